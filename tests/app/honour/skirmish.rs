//! Skirmishes on the table, alone and in a campaign.

use bevy::prelude::*;
use gunbai::app::Screen;
use gunbai::app::battle::{Battle, Shown};
use gunbai::app::honour::Club;
use gunbai_rules::honour::campaign::{Awaited, PlayerId};
use gunbai_rules::stored::Outcome;
use gunbai_rules::{Side, Turn};

use crate::app::battles::{army, assert_told_and_saved, briefed, orders_by};
use crate::app::rig::{Rig, relaunch};

/// Answers a question, or drags a warrior who may act onto the nearest enemy.
fn act(rig: &mut Rig, side: Side) {
    let (shown, steps) = (rig.get::<Shown>(), rig.game().steps());
    if shown.query(rig.get::<Battle>()).is_some() {
        return rig.tap(KeyCode::Enter);
    } else if shown.summary.deployment_zone.is_some() {
        return ["Deploy for me", "Finish deploying"].into_iter().for_each(|it| rig.press(it));
    }
    let ready = army(rig, side).into_iter().find(|it| it.ready).expect("someone may act");
    let from = rig.base(&ready.key).centre();
    let enemies = army(rig, side.enemy()).into_iter().filter_map(|it| it.footprint()).map(|it| it.centre());
    let nearest = enemies.min_by(|a, b| a.distance(from).total_cmp(&b.distance(from))).expect("an enemy");
    rig.tap(KeyCode::Digit1);
    rig.drag(from, nearest);
    if rig.game().steps() == steps {
        let choices = rig.get::<Shown>().position.choices(&[ready.id]);
        rig.game_order(&choices.last().expect("he can at least wait").order);
    }
    assert!(rig.game().steps() > steps);
}

impl Rig {
    /// As a button would.
    fn game_order(&mut self, order: &str) {
        self.world().write_message(gunbai::app::battle::Request::Order(order.into()));
        self.settle();
    }
}

fn fight(rig: &mut Rig, side: Side) -> Outcome {
    loop {
        match rig.get::<Shown>().turn {
            Turn::Over(outcome) => return outcome,
            _ => act(rig, side),
        }
    }
}

#[test]
fn a_skirmish_is_fought_by_dragging_from_deployment_to_the_result() {
    let mut rig = briefed("honour-even");
    rig.press("Begin");
    let outcome = fight(&mut rig, Side::Defender);
    let given = |verb| orders_by(&rig, Side::Defender, verb);
    assert!(given("move") > 0 && given("charge") + given("shoot") > 0);
    assert_told_and_saved(&rig, outcome);
}

#[test]
fn a_campaigns_skirmish_outlives_the_window_and_hands_back_its_result() {
    let (mut rig, own) = (Rig::at_menu(), PlayerId(0));
    ["A skirmish campaign", "Open the ledger", "Roll for Oda", "Roll for Oda"]
        .into_iter()
        .for_each(|it| rig.find_and_press(it));
    if matches!(rig.club().awaited_of(own)[0], Awaited::KeepOrReroll { .. }) {
        rig.find_and_press("Keep it for Oda");
    }
    ["Main Road", "Brief them", "Fight it on screen"].into_iter().for_each(|it| rig.find_and_press(it));
    assert_eq!(rig.game().header().scenario.armies.attacker.realm, rig.club().estate(own).realm);
    while rig.get::<Shown>().summary.bound == 0 {
        act(&mut rig, Side::Attacker);
    }
    let left = rig.game().save();

    let mut rig = relaunch(rig);
    ["Continue", "Go on with battle 1"].into_iter().for_each(|it| rig.find_and_press(it));
    assert_eq!(rig.game().save(), left);
    ["Menu", "Let my general finish the battle"].into_iter().for_each(|it| rig.press(it));
    let Turn::Over(outcome) = rig.get::<Shown>().turn else { panic!("the general finishes it") };
    rig.press("Back to the campaign");
    assert_eq!(*rig.get::<Screen>(), Screen::Honour);
    assert_eq!(rig.club().battle(1).unwrap().result().unwrap().winner, outcome.winner);
    assert_eq!(rig.get::<Club>().standings.battles, 2, "the other two bots have fought as well");
}
