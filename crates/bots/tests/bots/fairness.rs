//! Studies of a scenario: endings, lengths, survival, the heat map and the samples.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Mutex;

use gunbai_bots::fairness::{Sample, Study, refight, study};
use gunbai_bots::simulate;
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::{Ending, Scenario, Seat};
use gunbai_rules::view::Status;
use gunbai_rules::{BySide, Match, Side, Turn};

use crate::staging::{bots, bundled, scenario};

fn studied(scenario: &Scenario, seats: &BySide<Seat>, games: u64, threads: usize) -> Study {
    study(scenario, seats, games, 5, Some(threads), &|_| Continue(())).expect("a study")
}

fn sample(game: &dyn Match) -> Sample {
    let Turn::Over(outcome) = game.position().turn() else { panic!("it is not over") };
    Sample { seed: game.header().seed, outcome, bounds: game.position().summary().bound }
}

#[test]
fn a_study_is_of_the_battles_that_simulate_fights_on_any_number_of_threads() {
    let (scenario, seats) = (bundled("even-10"), bots("charge", "charge"));
    let alone = studied(&scenario, &seats, 12, 1);
    assert_eq!(alone, studied(&scenario, &seats, 12, 3));
    assert_eq!(alone.tally, simulate(&scenario, &seats, 12, 5, None, &|| ()).unwrap());
}

#[test]
fn a_study_adds_up_to_its_battles_fought_one_by_one() {
    for name in ["even-10", "mikuni", "miyajima"] {
        let (scenario, seats) = (bundled(name), bots("samurai", "samurai"));
        let study = studied(&scenario, &seats, 8, 2);
        let fought = |nth| refight(&scenario, &seats, Random::new(5, Stream::Batch, nth).word()).unwrap();
        let all: Vec<Sample> = (0..8).map(|nth| sample(fought(nth).as_ref())).collect();
        let count = |is: &dyn Fn(&Sample) -> bool| all.iter().filter(|it| is(it)).count() as u64;
        for end in study.endings() {
            assert_eq!(end.games, count(&|it| (it.outcome.winner, it.outcome.ending) == (end.winner, end.ending)));
        }
        assert_eq!(study.endings().iter().map(|it| it.games).sum::<u64>(), 8);
        assert_eq!(study.lengths().iter().sum::<u64>(), 8);
        (0..).zip(study.lengths()).for_each(|(bound, games)| assert_eq!(games, count(&|it| it.bounds == bound)));
        let lost = BySide::new(|side| all.iter().map(|it| u64::from(it.outcome.losses[side])).sum::<u64>());
        assert_eq!(BySide::new(|side| study.heat.cells().map(|(_, dead)| dead[side]).sum::<u64>()), lost, "{name}");
        assert_eq!(study.elements.iter().map(|it| it.deaths).sum::<u64>(), lost.attacker + lost.defender);

        let typical = study.typical().unwrap();
        assert!(all.contains(&typical) && typical.outcome.ending == study.endings()[0].ending);
        for side in Side::BOTH {
            let margin = |it: &Sample| i32::from(it.outcome.losses[side.enemy()]) - i32::from(it.outcome.losses[side]);
            let (best, wins) = (study.best(side).unwrap(), all.iter().filter(|it| it.outcome.winner == Some(side)));
            assert!(all.contains(&best));
            wins.for_each(|win| assert!(best.outcome.winner == Some(side) && margin(&best) >= margin(win)));
        }
    }
}

/// The gunners are caught front and flank by the south-west corner. The swordsmen are too far off to fight.
const AMBUSH: &str = r#"Scenario(format: 1, bound_limit: 4, first: Defender,
    attacker: (name: "Mori", edge: South, landing: true, elements: [
        (troop: "gunner", at: (3, 4), facing: 0), (troop: "swordsman", at: (22, 4), facing: 0),
    ], script: (plan: [(order: Hold)])),
    defender: (name: "Sue", elements: [
        (troop: "swordsman", at: (3, 4), facing: 180), (troop: "swordsman", at: (3.5, 3.5), facing: 270),
    ]),
)"#;

#[test]
fn those_wiped_out_with_a_beaten_army_are_not_counted_among_the_dead() {
    let (scenario, seats) = (scenario(AMBUSH), bots("samurai", "charge"));
    let study = studied(&scenario, &seats, 10, 1);
    let rout = study.best(Side::Defender).unwrap();
    assert_eq!((rout.outcome.ending, study.words(&rout).as_str()), (Ending::Beaten, "Sue wins by breaking Mori"));
    assert_eq!(refight(&scenario, &seats, rout.seed).unwrap().position().pieces()[1].status, Status::Destroyed);
    assert!(study.survival(&study.elements[0]) <= 0.5);
    assert_eq!((study.elements[1].key.as_str(), study.survival(&study.elements[1])), ("a2", 1.0));
    assert!(study.heat.cells().all(|(at, _)| (at.x - 3.0).abs() < 2.0 && (at.y - 4.0).abs() < 2.0));
}

#[test]
fn the_watcher_sees_every_battle_and_can_stop_the_study() {
    let seen = Mutex::new(Vec::new());
    let watch = |study: &Study| {
        seen.lock().unwrap().push(study.tally.games);
        if study.tally.games == 4 { Break(()) } else { Continue(()) }
    };
    let cut = study(&bundled("even-10"), &bots("charge", "charge"), 1 << 40, 1, Some(2), &watch).unwrap();
    let mut seen = seen.into_inner().unwrap();
    seen.retain(|&games| games > 0);
    seen.dedup();
    assert_eq!((cut.tally.games, seen), (4, vec![1, 2, 3, 4]));
}

#[test]
fn a_study_can_be_stopped_within_its_first_battle() {
    let cut = study(&bundled("even-20"), &bots("daimyo", "daimyo"), 5, 1, Some(1), &|_| Break(())).unwrap();
    assert_eq!((cut.tally.games, cut.typical(), cut.lengths(), cut.elements.len()), (0, None, vec![], 40));
}

#[test]
fn a_lopsided_result_is_doubted_only_if_a_bot_placed_the_loser() {
    // The attacker wins as the first bound ends, so the defender scores 0 of 20: at most 16%, by Wilson's interval.
    let doubt = |place: &str, games| {
        let scenario = scenario(&format!(
            r#"(format: 1, victory: [(winner: Attacker, when: Bound(1))], attacker: (elements: [(troop: "daimyo")]),
                defender: (name: "Amago", elements: [(troop: "daimyo", {place})]))"#
        ));
        studied(&scenario, &bots("charge", "charge"), games, 1).doubt(&scenario)
    };
    assert!(doubt("", 20).is_some_and(|it| it.contains("where Amago stands")));
    assert_eq!(doubt("at: (12, 2)", 20), None);
    assert_eq!(doubt("", 10), None, "0 of 10 could still be 28%");
}
