//! What is shown beforehand is what then happens, in any position.

use gunbai_rules::dbx::{Battle, Event, Fate, Order, Phase};
use gunbai_rules::table::{Hand, Point};
use gunbai_rules::view::{Chances, Intent, Position, Status};
use gunbai_rules::{Author, Game};
use proptest::prelude::*;

use crate::skirmish::{Skirmish, cases};
use crate::story::{Story, battle};

fn any_gesture(skirmish: &mut Skirmish) -> Intent {
    let pieces = skirmish.movers();
    let (battle, random) = (battle(skirmish.game.position()), &mut skirmish.random);
    let to = battle.element(pieces[0]).pose.at + Point::new(random.between(-3.0, 3.0), random.between(-3.0, 3.0));
    let onto = battle.on_table().find(|it| it.base().distance_to(to) < 0.5).map(|it| it.id);
    match random.below(4) {
        0 => Intent::Wheel { pieces, corner: Hand::BOTH[random.below(2)], towards: to },
        1 => Intent::Turn { pieces, degrees: random.between(-180.0, 180.0) },
        _ => Intent::Drag { pieces, to, onto },
    }
}

/// The forecast of the next roll, against what becomes of each side over all 36 throws.
fn assert_forecast_comes_true(battle: &Battle) {
    let forecast = &battle.forecasts()[0];
    let (mut found, mut no_effect) = ([Chances::default(); 2], 0);
    for throw in 0..36 {
        let (mut after, mut log) = (battle.clone(), Vec::new());
        after.play(&Battle::thrown(&[1 + throw / 6, 1 + throw % 6]), &mut log).expect("dice are awaited");
        let (Event::Fought { scores, .. } | Event::Shot { scores, .. }) = &log[0] else { panic!("{log:?}") };
        assert_eq!(scores.each_ref().map(|it| it.element), forecast.sides.each_ref().map(|it| it.piece));
        let Some(side) = scores.iter().position(|it| it.fate != Fate::Stands) else {
            no_effect += 1;
            continue;
        };
        match (after.element(scores[side].element).status, scores[side].fate) {
            (Status::Destroyed, _) => found[side].destroyed += 1,
            (_, Fate::Flees) => found[side].flees += 1,
            _ => found[side].recoils += 1,
        }
    }
    assert_eq!((forecast.sides.each_ref().map(|it| it.chances), forecast.no_effect), (found, no_effect));
}

#[test]
fn a_forecast_counts_a_fatal_recoil_or_flight_as_death() {
    let destroyed = |story: Story| story.ask(|battle| battle.forecasts()[0].sides[1].chances.destroyed);
    // A difference of 1 wins 21 throws.
    assert_eq!(destroyed(Story::moving("a1 Bd 0,0 0; d1 Bd 0,0 180; a2 Bd 0.5,0.5 270")), 21);
    // 5 against 2 doubles on 1 + 1 + 2 + 2 + 3 + 3 throws: they flee, and here off the table.
    assert_eq!(destroyed(Story::on_table("a1 Bd 5,14 0; d1 Sk 5,14 180").then("roll 1")), 12);
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn no_order_breaks_the_table_and_a_refused_one_changes_nothing(seed: u64) {
        let mut skirmish = Skirmish::new(seed, None);
        while !skirmish.is_over() {
            let (order, before) = (skirmish.any_order(), skirmish.battle().clone());
            let accepted = skirmish.game.submit(&order, Author::Person).is_ok();
            prop_assert!(accepted || before == *skirmish.battle(), "{}", order);
            prop_assert_eq!(skirmish.battle().breaches(), [""; 0], "{}", order);
        }
    }

    #[test]
    fn forecast_odds_are_those_of_throwing_all_thirty_six(seed: u64) {
        let mut skirmish = Skirmish::new(seed, None);
        while !skirmish.is_over() {
            if matches!(skirmish.battle().phase(), Phase::Shooting | Phase::Fighting) {
                assert_forecast_comes_true(skirmish.battle());
            }
            skirmish.step();
        }
    }

    #[test]
    fn an_imagined_move_is_the_move_as_played(seed: u64) {
        let mut skirmish = Skirmish::new(seed, None);
        while !skirmish.is_over() {
            let (before, order) = (skirmish.battle().clone(), skirmish.step());
            let judged = match before.parse(&order)? {
                Order::Move(movers, legs) => before.judge_move(&movers, &legs),
                Order::Charge(id, enemy, face) => before.judge_charge(id, enemy, face),
                _ => continue,
            };
            prop_assert!(judged.is_ok_and(|it| before.imagine(&it) == *skirmish.battle()), "{}", order);
        }
    }

    #[test]
    fn a_choice_is_legal_exactly_if_it_is_accepted(seed: u64) {
        let mut skirmish = Skirmish::new(seed, None);
        while !skirmish.is_over() {
            for choice in skirmish.battle().choices(&[]) {
                let mut battle = skirmish.battle().clone();
                let order = battle.parse(&choice.order)?;
                prop_assert_eq!(battle.play(&order, &mut Vec::new()).is_ok(), choice.legal, "{}", choice.order);
            }
            skirmish.step();
        }
    }
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn every_move_that_a_preview_offers_is_accepted_and_ends_where_it_was_shown(seed: u64) {
        let (mut skirmish, mut offers) = (Skirmish::new(seed, None), 0);
        while !skirmish.is_over() {
            if skirmish.battle().phase() == Phase::Moves {
                let gesture = any_gesture(&mut skirmish);
                let preview = skirmish.battle().preview(&gesture, None);
                if let Some(order) = preview.order {
                    offers += 1;
                    prop_assert_eq!(skirmish.game.submit(&order, Author::Person), Ok(()), "{}", order);
                    prop_assert_eq!(skirmish.battle().breaches(), [""; 0], "{}", order);
                    for (id, ghost) in preview.ghosts {
                        prop_assert!(skirmish.battle().element(id).pose.coincides(&ghost), "{}", order);
                    }
                }
            }
            skirmish.step();
        }
        prop_assert!(offers > 0);
    }

    #[test]
    fn so_is_every_placing(seed: u64) {
        let mut skirmish = Skirmish::deploying(seed);
        for _ in 0..30 {
            let (battle, random) = (battle(skirmish.game.position()), &mut skirmish.random);
            let to = Point::new(random.between(0.0, 24.0), random.between(9.0, 17.0));
            let (own, turn) = (battle.roster(battle.side()), random.between(-90.0, 90.0));
            let pieces = battle.group(own[random.below(own.len())].id);
            let gesture = match random.below(4) {
                0 => Intent::Palisade { marker: random.chance(0.5).then_some(0), to, turn },
                1 => Intent::Turn { pieces, degrees: turn },
                _ => Intent::Drag { pieces, to, onto: None },
            };
            if let Some(order) = battle.preview(&gesture, None).order {
                prop_assert_eq!(skirmish.game.submit(&order, Author::Person), Ok(()), "{}", order);
            }
        }
        prop_assert!(skirmish.game.steps() > 10);
    }
}
