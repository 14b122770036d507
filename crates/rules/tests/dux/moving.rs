//! 2.4 and 2.5: the order of moves, Bravery, groups, zones, ground and uncontrolled charges.

use gunbai_rules::Side::{Attacker, Defender};
use gunbai_rules::dux::{Arm, Stage};

use crate::story::{Story, patch};

fn ready(attackers: &str, defenders: &str, fields: &str) -> Story {
    let mut story = Story::on(attackers, defenders, fields);
    story.turn_of("a1");
    story
}

#[test]
fn skirmishers_move_and_then_riders_and_then_foot_the_aggressors_first() {
    let mut story =
        ready("a1 mounted-skirmishers 9,2; a2 riders 12,2", "d1 skirmishers 9,14; d2 cataphracts 12,14", "");
    story.refuses("move a2 forward 1", "skirmishers that move now");
    for arm in [Arm::Skirmishers, Arm::Mounted, Arm::Foot] {
        for side in [Attacker, Defender] {
            assert_eq!((story.battle().stage(), story.battle().bound()), (Stage::Moving(side, arm), 1));
            story.orders("end");
        }
    }
    assert_eq!(story.battle().bound(), 2);
}

#[test]
fn a_move_needs_bravery_or_less_on_two_dice_and_is_tried_once() {
    let mut story = ready("a1 shieldwall 9,5; a2 shieldwall 12,5", "", "");
    story
        .orders("move a1 forward 2; roll 3 4; move a2 forward 2; roll 4 4")
        .refuses("move a2 forward 1", "no move left");
    assert_eq!((story.place("a1")[1], story.place("a2")[1]), (7.0, 5.0));
}

#[test]
fn a_unit_goes_any_way_as_far_as_its_further_front_corner_allows() {
    let mut story = ready("a1 shieldwall 9,5", "", "");
    story.refuses("move a1 forward 2.02", "can move 2 BW").refuses("move a1 to 9,6.8 facing 90", "can move 2 BW");
    story.refuses("move a1 forward 1.5 back 1", "not 2.5 BW").orders("move a1 to 10.2,3.4; roll 1 1");
    assert_eq!(story.place("a1"), [10.2, 3.4, 0.0]);
}

#[test]
fn a_group_only_advances_and_wheels_measured_along_the_outer_arc() {
    let mut story = ready("a1 riders 9,5; a2 riders 10,5", "", "");
    story
        .refuses("move a1,a2 back 1", "only goes straight ahead")
        .refuses("move a1,a2 to 9,6", "only goes straight ahead");
    story
        .refuses("move a1,a2 wheel left 90 forward 0.9", "not 4.04 BW")
        .orders("move a1,a2 wheel left 90 forward 0.5; roll 1 1");
    assert_eq!((story.place("a1"), story.place("a2")), ([8.0, 5.5, 270.0], [8.0, 6.5, 270.0]));
}

#[test]
fn a_group_stops_at_the_enemy_but_for_those_with_one_of_their_own_to_reach() {
    let mut story =
        ready("a1 riders 9,5; a2 riders 10,5; a3 riders 11,5", "d1 shieldwall 9,7; d2 shieldwall 10,7.5", "");
    story.orders("move a1,a2,a3 forward 4; roll 1 1");
    assert_eq!(
        ["a1", "a2", "a3"].map(|it| (story.place(it)[1], story.unit(it).charged)),
        [(7.0, true), (7.5, true), (7.0, false)]
    );
}

#[test]
fn close_in_front_of_an_enemy_a_move_goes_towards_him_or_straight_back() {
    let pinned = |gap: f64| ready("a1 riders 9,5", &format!("d1 shieldwall 9,{}", 5.0 + gap), "");
    pinned(1.0).refuses("move a1 to 11,5", "only move towards it").refuses("move a1 to 9.5,4", "only move towards it");
    for order in ["move a1 back 2", "move a1 to 9.4,5.4 facing 340", "charge a1 d1"] {
        pinned(1.0).orders(order);
    }
    pinned(1.02).orders("move a1 to 11,5");
    ready("a1 riders 7,5", "d1 shieldwall 9,5.5", "").refuses("move a1 to 11,5", "only move towards it");
}

#[test]
fn an_enemy_who_is_struck_from_behind_keeps_his_zone_and_one_who_fights_to_his_front_has_none() {
    ready("a1 riders 9,5; a2 warriors 9,6.5 180", "d1 shieldwall 9,6", "")
        .refuses("move a1 to 11,5", "only move towards it");
    ready("a1 riders 9,5.5; a2 warriors 9,6", "d1 shieldwall 9,6", "").orders("move a1 to 11,5.2");
}

#[test]
fn only_skirmishers_pass_or_are_passed_through() {
    ready("a1 riders 9,5; a2 shieldwall 9,6", "", "").refuses("move a1 forward 3", "in the way");
    ready("a1 riders 9,5; a2 skirmishers 9,6", "", "")
        .refuses("move a1 forward 1", "in the way")
        .orders("move a1 forward 3");
    ready("a1 skirmishers 9,5; a2 riders 9,6", "", "").orders("move a1 forward 3");
}

#[test]
fn woods_marsh_and_villages_halve_all_but_foot_skirmishers_and_forbid_groups() {
    for ground in ["Wood", "Marsh", "Village"].map(|it| patch(it, [7.0, 5.2, 12.0, 9.0])) {
        let mut story = ready("a1 riders 9,5; a2 riders 10,5", "", &ground);
        story
            .refuses("move a1,a2 forward 1", "no group can move")
            .refuses("move a1 forward 2.1", "2 BW in bad ground")
            .orders("move a1 forward 2");
        ready("a1 mounted-skirmishers 9,5", "", &ground).refuses("move a1 forward 2.1", "2 BW in bad ground");
        ready("a1 skirmishers 9,5", "", &ground).orders("move a1 forward 3");
    }
}

#[test]
fn a_bank_slows_foot_and_stops_horses_and_a_road_fords_a_river() {
    let bank = "terrain: [Fence(course: [(5, 5.2), (13, 5.2)])]";
    ready("a1 riders 9,5", "", bank).refuses("move a1 forward 2", "horses cannot cross");
    ready("a1 shieldwall 9,5", "", bank)
        .refuses("move a1 forward 1.1", "1 BW in bad ground")
        .orders("move a1 forward 1");
    let river = "terrain: [River(width: 1, course: [(0, 6), (24, 6)]), Road(course: [(9, 0), (9, 16)])]";
    ready("a1 riders 9,5; a2 riders 14,5", "", river)
        .refuses("move a2 forward 4", "bad ground")
        .orders("move a1 forward 4");
}

#[test]
fn a_unit_in_close_combat_cannot_move() {
    ready("a1 riders 15,5; a2 riders 9,5", "d1 shieldwall 9,5", "").refuses("move a2 back 1", "in close combat");
}

const WARBAND: &str = "a1 warriors 9,5; a2 warrior-companions 10,5; a3 warriors 20,5";

#[test]
fn warriors_in_reach_test_singly_and_charge_the_nearest_enemy_if_they_pass() {
    let mut story = Story::new(WARBAND, "d1 shieldwall 9,7; d2 shieldwall 10.3,7.5");
    story.dice().orders("roll 4 5; roll 5 5");
    assert_eq!((story.place("a1")[1], story.unit("a2").charged, story.unit("a3").done), (5.0, true, false));
    assert!(story.told().contains("charged Britain's shieldwall (d1)"), "{}", story.told());
    story.refuses("move a1 back 1", "no move left");
    assert!(Story::new("a1 warriors 9,5", "d1 shieldwall 9,8.02").turn_of("a1").battle().bound() == 1);
}

#[test]
fn a_point_moves_an_uncontrolled_charges_roll_either_way() {
    let charges = |orders| {
        Story::new("a1 warriors 9,5", "d1 shieldwall 9,8")
            .orders("end; give a1 1")
            .dice()
            .orders(orders)
            .unit("a1")
            .charged
    };
    assert_eq!(
        ["roll 4 4; pass", "roll 4 4; spend 1", "roll 4 5; pass", "roll 4 5; spend 1", "roll 3 4"].map(charges),
        [true, false, false, true, true]
    );
}
