//! Messengers, by pointer and buttons alone.

use gunbai::app::battle::Shown;
use gunbai_rules::view::{Figure, Piece, Status};
use gunbai_rules::{Side, Turn};

use super::battles::{army, assert_told_and_saved, briefed, orders_by};
use super::rig::Rig;

const OWN: Side = Side::Defender;

fn deployed() -> Rig {
    let mut rig = briefed("messengers-even");
    ["Begin", "Deploy for me", "Finish deploying"].into_iter().for_each(|it| rig.press(it));
    rig
}

fn units(rig: &Rig, side: Side) -> Vec<Piece> {
    army(rig, side).into_iter().filter(|it| it.figure.counts() && it.status == Status::OnTable).collect()
}

#[test]
fn a_messenger_is_dragged_to_a_unit_and_cannot_come_back_in_the_same_turn() {
    let mut rig = deployed();
    let find = |figure| army(&rig, OWN).into_iter().find(|it| it.figure == figure).expect("the army has one");
    let [rider, unit, tent] = [Figure::Messenger, Figure::Ashigaru, Figure::Tent].map(find);
    for onto in [&unit, &tent] {
        let [from, to] = [&rider, onto].map(|it| rig.base(&it.key).centre());
        rig.drag(from, to);
        assert_eq!(rig.piece(&rider.key).with, Some(unit.id));
    }
}

#[test]
fn a_battle_is_fought_unit_by_unit_to_the_result() {
    let mut rig = deployed();
    let outcome = loop {
        if let Turn::Over(outcome) = rig.get::<Shown>().turn {
            break outcome;
        } else if rig.shows("Accept, or refuse") {
            rig.press("Accept");
            continue;
        }
        for unit in units(&rig, OWN).iter().flat_map(|it| [&it.key; 2]) {
            let unit = rig.piece(unit);
            let Some(base) = unit.footprint().filter(|_| unit.ready) else { continue };
            let enemies = units(&rig, OWN.enemy()).into_iter().filter_map(|it| it.footprint());
            let nearest = enemies.min_by(|a, b| a.distance(&base).total_cmp(&b.distance(&base))).expect("an enemy");
            rig.drag(base.centre(), nearest.centre());
        }
        if !matches!(rig.get::<Shown>().turn, Turn::Over(_)) {
            rig.press("End turn");
        }
    };
    assert!(orders_by(&rig, OWN, "shoot") > 0 && orders_by(&rig, OWN, "charge") > 0);
    assert_told_and_saved(&rig, outcome);
}
