//! The forecast, against every way that the dice can fall.

use gunbai_rules::honour::skirmish::{Attack, Battle, Order};
use gunbai_rules::registry::{self, Question};
use gunbai_rules::stored::Rules;
use gunbai_rules::view::Position;
use gunbai_rules::{Game, Turn};

use crate::story::{Story, barrier};

/// The six faces, as swords and crosses.
const DIE: [(u8, u8); 6] = [(0, 1), (0, 0), (0, 0), (1, 0), (1, 0), (2, 0)];

/// For a fumble, a failure, a pass and a bonus: its chance, from every throw, and one throw that brings it.
fn every_throw(dice: u8) -> [(f64, Vec<u8>); 4] {
    let (mut grades, throws) = (<[(f64, Vec<u8>); 4]>::default(), 6_usize.pow(dice.into()));
    for throw in 0..throws {
        let faces = (0..dice).map(|nth| DIE[throw / 6_usize.pow(nth.into()) % 6]);
        let (swords, crosses) = faces.clone().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        let grade =
            &mut grades[if crosses > swords { 0 } else { 1 + usize::from(swords >= 3) + usize::from(swords >= 5) }];
        if grade.1.is_empty() {
            grade.1 = faces.map(|(swords, crosses)| 2 + swords - crosses).collect();
        }
        grade.0 += 1.0 / throws as f64;
    }
    grades
}

/// Plays an attack out down every branch: the chances that d1 loses a man, that he bleeds, and that a1 does.
fn played_out(start: &Battle, battle: &Battle, throws: &[[(f64, Vec<u8>); 4]]) -> [f64; 3] {
    let unit = |it: &Battle, key| *it.unit(it.find(key).expect("an id"));
    let (was, is) = (unit(start, "d1"), unit(battle, "d1"));
    match battle.turn() {
        _ if !is.is_on_table() || is.men() < was.men() => [1.0, 0.0, 0.0],
        Turn::Chance(throw) if throw.purpose != "token" => {
            throws[usize::from(throw.dice)].iter().filter(|it| it.0 > 0.0).fold([0.0; 3], |sum, (chance, faces)| {
                let mut next = battle.clone();
                next.play(&Battle::thrown(faces), &mut Vec::new()).expect("a fair throw");
                let ends = played_out(start, &next, throws);
                [0, 1, 2].map(|nth| sum[nth] + chance * ends[nth])
            })
        }
        _ => [false, is.blood > was.blood, unit(battle, "a1").blood > unit(start, "a1").blood].map(f64::from),
    }
}

#[test]
fn the_odds_of_an_attack_are_those_of_playing_out_every_throw() {
    let throws: Vec<_> = (0..=7).map(every_throw).collect();
    let inspired = "d1 samurai 18,14 skills: [Nimble]; d2 hero 18,19 skills: [Inspiring]";
    for (attacker, defenders, realm, fields, calls, order) in [
        ("hero 18,10", "d1 spearmen 18,14", "", "", "", "charge a1 d1"),
        ("spearmen 18,10", "d1 hero 18,14", "dishonour: 1", "", "; hits d1 1", "charge a1 d1"),
        (
            "samurai 18,10 skills: [SwordMaster, Tough]",
            inspired,
            "territories: [Temple]",
            "",
            "",
            "charge a1 d1 dishonourably",
        ),
        (
            "hero 18,10",
            "d1 samurai 18,15 skills: [Tough]; d2 bowman 21,10",
            "",
            "",
            "; mark d1 actions 0",
            "charge a1 d1",
        ),
        ("musketmen 18,4", "d1 spearman 18,20", "", &barrier(19.0), "; mark d1 fallen", "shoot a1 d1"),
        ("bowman 18,4", "d1 hero 18,20", "territories: [Temple], dishonour: 4", "", "", "shoot a1 d1"),
    ] {
        let mut story = Story::with(&format!("a1 {attacker}"), defenders, ["", realm, fields]);
        let start = story.umpire(&format!("say go{calls}")).token("a1").battle().clone();
        let Ok(Order::Attack(attack)) = start.parse(order) else { panic!("{order}") };
        let odds = start.odds(start.unit(attack.element), attack).expect("a legal attack");
        let counted = played_out(&start, story.orders(order).battle(), &throws);
        let forecast = &story.position().forecasts()[0];
        let shown = [
            forecast.sides[1].chances.destroyed,
            forecast.sides[1].hits.iter().map(|it| it.1).sum(),
            forecast.sides[0].hits.iter().map(|it| it.1).sum(),
        ];
        for ((odds, counted), shown) in [odds.cut_down, odds.wounds, odds.backfires].into_iter().zip(counted).zip(shown)
        {
            assert!((odds - counted).abs() < 1e-9, "{attacker}: {odds} against {counted}");
            assert!((f64::from(shown) - 1e6 * counted).abs() <= 1.0, "{attacker}: {shown} against {counted}");
        }
    }
}

#[test]
fn there_are_no_odds_for_an_attack_that_cannot_be_made() {
    let story = Story::new("a1 hero 18,6", "d1 hero 18,30");
    assert_eq!(story.battle().odds(story.unit("a1"), Attack::charge(story.id("a1"), story.id("d1"))), None);
}

#[test]
fn two_warriors_can_be_asked_about_with_no_game() {
    let ask = |troops: [&str; 2], shooting, palisade| {
        let question = Question { troops: troops.map(String::from), shooting, palisade, ..Question::default() };
        registry::system(Rules::TestOfHonour).odds(&question)
    };
    let dice = |troops, shooting, palisade| {
        ask(troops, shooting, palisade).unwrap().tests.iter().map(|it| (it.name, it.dice)).collect::<Vec<_>>()
    };
    assert_eq!(dice(["hero", "spearmen"], false, false), [("Strike", 5), ("Avoid", 3), ("Damage", 5)]);
    assert_eq!(dice(["musketmen", "Samurai"], true, true), [("Strike", 3), ("Avoid", 5), ("Damage", 4), ("Honour", 4)]);
    // Three dice pass on 72 throws of 216.
    assert!((ask(["spearman", "spearman"], false, false).unwrap().tests[0].passes - 1.0 / 3.0).abs() < 1e-12);
    assert!(ask(["hero", "spearmen"], true, false).unwrap_err().0.contains("no bow or musket"));
    assert!(ask(["heros", "spearmen"], false, false).unwrap_err().0.contains("did you mean `hero`"));
}
