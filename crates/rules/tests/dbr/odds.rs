//! The published odds, and the whole of 7.3 and 7.4 worked out again from the manual's words.

use gunbai_rules::registry::{self, Question};
use gunbai_rules::stored::Rules;
use gunbai_rules::table::Going::{self, Difficult, Good, Rough};
use gunbai_rules::view::Forecast;

const CLASSES: [&str; 12] = ["Ln", "Si", "LH", "Bd", "Pk", "Sh", "Bw", "Wb", "Sk", "Hd", "Art", "Bg"];

fn ask(first: &str, second: &str, rest: &Question) -> Forecast {
    let question = Question { troops: [first.into(), second.into()], ..rest.clone() };
    registry::system(Rules::Dbr).odds(&question).expect("a fair question")
}

/// Each side's destroyed, flees and recoils.
fn counts(forecast: &Forecast) -> [[u32; 3]; 2] {
    forecast.sides.each_ref().map(|it| [it.chances.destroyed, it.chances.flees, it.chances.recoils])
}

fn factors(forecast: &Forecast) -> [i32; 2] {
    forecast.sides.each_ref().map(|it| it.factor())
}

#[test]
fn four_against_two_doubles_nine_beats_seventeen_ties_four_and_is_beaten_six() {
    let forecast = ask("Sh", "Bw", &Question::default());
    assert_eq!((factors(&forecast), counts(&forecast), forecast.no_effect), ([4, 2], [[0, 0, 6], [9, 0, 17]], 4));
}

#[test]
fn win_tie_and_lose_go_by_the_difference_in_factors() {
    let published = [[15, 6, 15], [21, 5, 10], [26, 4, 6], [30, 3, 3], [33, 2, 1]];
    for ((enemy, overlaps), odds) in [("Bd", 0), ("Bd", 1), ("Pk", 0), ("Pk", 1), ("Pk", 2)].into_iter().zip(published)
    {
        let forecast = ask("Bd", enemy, &Question { overlaps: [0, overlaps], ..Question::default() });
        assert_eq!([forecast.sides[1].chances.any(), forecast.no_effect, forecast.sides[0].chances.any()], odds);
    }
}

#[test]
fn swordsmen_against_swordsmen_never_kill() {
    assert_eq!(counts(&ask("swordsman", "swordsman", &Question::default())), [[0, 0, 15], [0, 0, 15]]);
}

#[test]
fn archers_that_charge_swordsmen_kill_fifteen_times_and_die_twice() {
    let forecast = ask("archer", "swordsman", &Question::default());
    assert_eq!((factors(&forecast), counts(&forecast), forecast.no_effect), ([3, 3], [[2, 0, 13], [15, 0, 0]], 6));
}

#[test]
fn a_question_has_the_general_the_palisade_and_the_overlaps_in_its_factors() {
    let question = Question { palisade: true, overlaps: [1, 2], ..Question::default() };
    assert_eq!(factors(&ask("Daimyo", "gunner", &question)), [3 + 1 - 2 - 1, 2 + 1 - 2]);
    assert_eq!(
        factors(&ask("gunner", "gunner", &Question { shooting: true, palisade: true, ..Question::default() })),
        [4, 5]
    );
}

#[test]
fn a_question_that_makes_no_sense_is_refused() {
    let refusal = |first: &str, second: &str, rest: Question| {
        let question = Question { troops: [first.into(), second.into()], ..rest };
        registry::system(Rules::Dbr).odds(&question).unwrap_err().0
    };
    assert!(refusal("guner", "Bd", Question::default()).contains("did you mean `gunner`"));
    assert!(refusal("Bd", "Sh", Question { shooting: true, ..Question::default() }).contains("does not shoot"));
    assert!(refusal("Bd", "Ln", Question { palisade: true, ..Question::default() }).contains("only foot"));
    assert!(refusal("Bd", "Bd", Question { overlaps: [3, 0], ..Question::default() }).contains("two flanks"));
}

/// One side of a question.
struct Fighter {
    class: &'static str,
    grade: char,
    going: Going,
    close: bool,
    shoots: bool,
    shot_at: bool,
    own_bound: bool,
    open: bool,
}

const DESTROYED: Option<usize> = Some(0);
const FLEES: Option<usize> = Some(1);
const RECOILS: Option<usize> = Some(2);

impl Fighter {
    /// 7.3
    fn graded(&self, own: i32, other: i32) -> i32 {
        match self.grade {
            'S' if own < other || own > other && self.shoots => own + 1,
            'I' if own <= other => own - 1,
            'F' if own < other && (self.shot_at || self.close && !self.own_bound) => own - 1,
            _ => own,
        }
    }

    /// 7.4, as a place in the counts.
    fn fate(&self, by: &str, doubled: bool) -> Option<usize> {
        let Fighter { close, open, shot_at, .. } = *self;
        let (by_mounted, by_shooters) = (["Ln", "Si", "LH"].contains(&by), ["Sh", "Bw"].contains(&by));
        let (difficult, charged) = (self.going == Difficult, close && self.own_bound);
        match (self.class, doubled) {
            _ if !close && !shot_at => None,
            ("Si", true) if by == "Pk" && self.going == Good => FLEES,
            ("LH", true) if !(by_mounted || by_shooters || difficult) => FLEES,
            ("Sk", true) if !(by_mounted && open || by_shooters || by == "Sk") => FLEES,
            (_, true) => DESTROYED,
            ("Ln", _) if close && difficult || charged && by_shooters || by == "LH" => DESTROYED,
            ("Bd" | "Pk" | "Wb" | "Hd", _) if by == "Ln" && open => DESTROYED,
            ("Bd" | "Pk" | "Hd", _) if by == "Wb" => DESTROYED,
            ("Hd", _) if close => None,
            ("Sh" | "Bw", _) if close && (by_mounted && open || ["Bd", "Pk", "Wb"].contains(&by)) => DESTROYED,
            ("Si", _) if difficult => FLEES,
            ("LH", _) if shot_at || difficult => FLEES,
            ("Sk", _) if by_mounted && open => DESTROYED,
            ("Art" | "Bg", _) => DESTROYED.filter(|_| close),
            _ => RECOILS,
        }
    }
}

fn assert_as_the_manual_says(troops: [(&'static str, char); 2], question: &Question) {
    let Question { shooting, palisade, going, .. } = *question;
    let replies = shooting && ["Sh", "Bw"].contains(&troops[1].0);
    let fighters = [0, 1].map(|side| Fighter {
        class: troops[side].0,
        grade: troops[side].1,
        going,
        close: !shooting,
        shoots: [shooting, replies][side],
        shot_at: [replies, shooting][side],
        own_bound: side == 0,
        open: going == Good && !(palisade && side == 1),
    });
    let names = troops.map(|(class, grade)| format!("{class}({grade})"));
    let forecast = ask(&names[0], &names[1], question);
    let mut expected = [[0; 3]; 2];
    for throw in 0..36 {
        let scored = [factors(&forecast)[0] + 1 + throw / 6, factors(&forecast)[1] + 1 + throw % 6];
        let totals = [0, 1].map(|side| fighters[side].graded(scored[side], scored[1 - side]));
        for loser in (0..2).filter(|&side| totals[side] < totals[1 - side]) {
            let fate = fighters[loser].fate(troops[1 - loser].0, 2 * totals[loser] <= totals[1 - loser]);
            fate.into_iter().for_each(|fate| expected[loser][fate] += 1);
        }
    }
    assert_eq!(counts(&forecast), expected, "{names:?} {question:?}");
}

#[test]
fn every_class_meets_its_fate_against_every_other() {
    for (first, second) in CLASSES.into_iter().flat_map(|first| CLASSES.map(|second| (first, second))) {
        for (going, palisade) in [(Good, false), (Good, true), (Rough, false), (Difficult, false)] {
            for shooting in [false, true] {
                if (!shooting || ["Sh", "Bw", "Art"].contains(&first)) && !(palisade && CLASSES[..3].contains(&second))
                {
                    let question = Question { going, palisade, shooting, ..Question::default() };
                    assert_as_the_manual_says([(first, 'O'), (second, 'O')], &question);
                }
            }
        }
    }
}

#[test]
fn every_grade_counts_against_every_other() {
    for (first, second) in "SOIF".chars().flat_map(|first| "SOIF".chars().map(move |second| (first, second))) {
        for (own, enemy, shooting) in [("Pk", "Bd", false), ("Sh", "Pk", true), ("Sh", "Bw", true)] {
            assert_as_the_manual_says([(own, first), (enemy, second)], &Question { shooting, ..Question::default() });
        }
    }
}
