//! Dux Bellorum, by pointer and buttons alone.

use bevy::prelude::KeyCode;
use bevy_egui::egui::pos2;
use egui_kittest::kittest::{NodeT, Queryable};
use gunbai::app::battle::{Battle, Shown};
use gunbai_rules::stored::{Clan, Rules};
use gunbai_rules::view::{DarkAge, Figure, Piece, Rank, Status};
use gunbai_rules::{Side, Turn};

use super::battles::{army, assert_told_and_saved, briefed, orders_by};
use super::rig::Rig;

const OWN: Side = Side::Defender;

fn deployed() -> Rig {
    let mut rig = briefed("dux-even");
    ["Begin", "Deploy for me", "Finish deploying"].into_iter().for_each(|it| rig.press(it));
    rig
}

fn units(rig: &Rig, side: Side) -> Vec<Piece> {
    army(rig, side).into_iter().filter(|it| it.status == Status::OnTable).collect()
}

/// Drags so many rings from the bar.
fn give(rig: &mut Rig, points: u8, onto: &Piece) {
    let from = rig.harness.get_by_label(&format!("Give {points}")).rect().center();
    let base = rig.base(&onto.key).centre();
    let to = rig.screen(base);
    rig.harness.hover_at(from);
    rig.harness.drag_at(from);
    rig.harness.run_steps(2);
    rig.harness.hover_at(pos2(to.x, to.y));
    rig.harness.run_steps(2);
    rig.harness.event(bevy_egui::egui::Event::PointerButton {
        pos: pos2(to.x, to.y),
        button: bevy_egui::egui::PointerButton::Primary,
        pressed: false,
        modifiers: Default::default(),
    });
    rig.settle();
}

#[test]
fn rings_that_are_dragged_onto_a_unit_go_to_its_group_and_no_more_than_three() {
    let mut rig = deployed();
    let is_ordinary = |it: &Piece| it.figure == Figure::DarkAge(DarkAge::Warriors(Rank::Ordinary));
    let unit = units(&rig, OWN).into_iter().find(is_ordinary).expect("warriors");
    give(&mut rig, 5, &unit);
    let purse = rig.get::<Shown>().purse.clone().expect("a purse");
    let stack = purse.stacks.iter().find(|it| it.pieces.contains(&unit.id)).expect("it has a stack");
    assert_eq!((stack.points, purse.in_hand[OWN]), (3, 3));
    assert!(stack.pieces.len() > 1);
}

#[test]
fn a_battle_is_fought_with_every_question_answered_from_its_card() {
    let (mut rig, mut answered) = (deployed(), 0);
    let outcome = loop {
        let shown = rig.get::<Shown>();
        let in_hand = shown.purse.as_ref().filter(|it| it.giving == Some(OWN)).map(|it| it.in_hand[OWN]);
        let steps = rig.game().steps();
        if let Turn::Over(outcome) = shown.turn {
            break outcome;
        } else if let Some(query) = shown.query(rig.get::<Battle>()) {
            let first = query.answers.iter().find(|it| it.legal).expect("an answer").label.clone();
            rig.press(&first);
            assert!(rig.game().steps() > steps, "{first}");
            answered += 1;
        } else if let Some(points) = in_hand {
            let leader = units(&rig, OWN).remove(0);
            give(&mut rig, points, &leader);
        } else if let Some(base) = units(&rig, OWN).iter().filter(|it| it.ready).find_map(Piece::footprint) {
            let enemies = units(&rig, OWN.enemy()).into_iter().filter_map(|it| it.footprint());
            let nearest = enemies.min_by(|a, b| a.distance(&base).total_cmp(&b.distance(&base))).expect("an enemy");
            let is_near = nearest.distance(&base) < 3.0;
            rig.drag(base.centre(), if is_near { nearest.centre() } else { base.centre() + base.ahead * 2.0 });
        }
        if rig.game().steps() == steps {
            rig.tap(KeyCode::Enter);
        }
        assert!(rig.game().steps() > steps);
    };
    assert!(answered > 0 && orders_by(&rig, OWN, "move") > 0 && orders_by(&rig, OWN, "give") > 0);
    assert_told_and_saved(&rig, outcome);
}

#[test]
fn an_army_over_its_points_cannot_take_the_field_until_it_is_trimmed() {
    let mut rig = Rig::at_menu();
    for label in ["Dux Bellorum", "Quick battle: choose the armies", "Defender: more Monks"] {
        rig.press(label);
    }
    assert!(rig.shows("costs 35 points, and may have 32"));
    assert!(rig.harness.get_by_label("Take the field").accesskit_node().is_disabled());
    ["Defender: fewer Shieldwall", "Take the field", "Begin"].into_iter().for_each(|it| rig.press(it));
    let scenario = &rig.game().header().scenario;
    assert_eq!((scenario.rules, scenario.armies.defender.clan), (Rules::DuxBellorum, Clan::Britons));
    assert!(army(&rig, OWN).iter().any(|it| it.figure == Figure::DarkAge(DarkAge::Monks)));
}
