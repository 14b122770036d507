//! The sequence of a bound (3), and PIPs (3.1).

use gunbai_rules::Side;
use gunbai_rules::view::Status;

use crate::story::Story;

const TWO_FIGHTS: &str = "a1 Bd 0,0 0; a2 Bd 1,0 0; d1 Bd 0,0 180; d2 Bd 1,0 180";

fn cost_of_a1(sketch: &str) -> u8 {
    Story::moving(sketch).cost("move a1 forward 0.5")
}

#[test]
fn sides_alternate_and_unspent_pips_are_lost() {
    let mut story = Story::new("a1 daimyo 0,0 0; d1 daimyo 0,9 180");
    story.refuses("move a1 forward 1", "PIPs first");
    story.refuses("roll 3 3", "one die");
    story.orders("roll 5; move a1 forward 1");
    assert_eq!(story.summary().pips, Some(4));
    story.refuses("move d1 forward 1", "cannot give orders");
    story.orders("end");
    assert_eq!((story.summary().bound, story.summary().side, story.summary().pips), (2, Side::Defender, None));
    story.orders("roll 3; end; roll 2");
    assert_eq!((story.summary().bound, story.summary().side, story.summary().pips), (3, Side::Attacker, Some(2)));
}

#[test]
fn moves_end_only_with_end_even_when_no_pip_is_left() {
    let mut story = Story::new("a1 daimyo 0,0 0; a2 Bd 2,0 0").then("roll 1; move a1 forward 1");
    story.refuses("move a2 forward 1", "0 PIPs left");
    assert_eq!(story.summary().bound, 1);
}

#[test]
fn shooting_comes_before_close_combat() {
    let mut story = Story::moving("a1 Bd 0,0 0; d1 Bd 0,0 180; a2 Sh 5,0 0; d2 Bd 5,2 180").then("end");
    story.refuses("fight a1", "shooting comes before");
    story.orders("roll 6 1");
    story.assert_at("d2", 5.0, 2.5, 180.0);
    story.orders("roll 1 6");
    story.assert_at("a1", 0.0, -0.5, 0.0);
}

#[test]
fn the_first_die_is_for_the_side_whose_bound_it_is() {
    let story = Story::moving("a1 Bd 0,0 0; d1 Bd 0,0 180; first: Defender").then("end; roll 6 1");
    story.assert_at("a1", 0.0, -0.5, 0.0);
}

#[test]
fn combats_come_in_scenario_order_unless_one_is_chosen_by_either_participant() {
    Story::moving(TWO_FIGHTS).then("end; roll 4 3").assert_at("d1", 0.0, 0.5, 180.0);
    for key in ["a2", "d2"] {
        let mut story = Story::moving(TWO_FIGHTS).then(&format!("end; fight {key}; roll 4 3"));
        story.assert_at("d2", 1.0, 0.5, 180.0);
        story.refuses("fight a2", "no combat left");
    }
}

#[test]
fn shots_can_be_chosen_too() {
    let story = Story::moving("a1 Sh 0,0 0; d1 Bd 0,2 180; a2 Sh 5,0 0; d2 Bd 5,2 180").then("end; fight d2; roll 6 1");
    story.assert_at("d2", 5.0, 2.5, 180.0);
    assert_eq!(story.shots(), ["a1 > d1"]);
}

#[test]
fn each_outcome_is_carried_out_before_the_next_roll() {
    let mut story = Story::moving(TWO_FIGHTS).then("end");
    assert_eq!(story.factors("a2", "d2"), [5, 5]);
    story.orders("roll 4 3");
    assert_eq!(story.factors("a2", "d2"), [5, 4]);
}

#[test]
fn a_move_by_an_element_or_a_group_costs_one() {
    let mut story = Story::moving("a0 daimyo 0,-2 0; a1 Bd 0,0 0; a2 Bd 1,0 0; a3 Bd 2,0 0");
    assert_eq!([story.cost("move a1 forward 1"), story.cost("move a1,a2,a3 forward 1")], [1, 1]);
}

#[test]
fn with_no_general_a_move_costs_one_more_and_no_distance_matters() {
    assert_eq!(cost_of_a1("a1 Bd 0,0 0"), 2);
    let mut story = Story::moving("a0 daimyo 15,0 0; d1 Pk 15,0 180; a1 Bd 0,0 0");
    story.orders("end; roll 1 6; roll 1; end; roll 6");
    assert_eq!(story.status("a0"), Status::Destroyed);
    assert_eq!(story.cost("move a1 forward 1"), 2);
}

#[test]
fn a_general_in_close_combat_makes_every_move_but_his_own_cost_one_more() {
    let mut story = Story::moving("a0 daimyo 3,0 0; d1 Bd 3,0 180; a1 Bd 0,0 0");
    assert_eq!([story.cost("move a1 forward 1"), story.cost("move a0 back 2.5")], [2, 1]);
    let mut charging = Story::moving("a0 daimyo 3,0 0; d1 Bd 3,1 180; a1 Bd 0,0 0");
    assert_eq!(charging.cost("move a1 forward 1"), 1);
    charging.orders("charge a0 d1 front");
    assert_eq!(charging.cost("move a1 forward 1"), 2);
}

#[test]
fn more_than_six_hundred_paces_from_the_general_costs_one_more() {
    assert_eq!(cost_of_a1("a0 daimyo 7,0 0; a1 Bd 0,0 0"), 1);
    assert_eq!(cost_of_a1("a0 daimyo 7.01,0 0; a1 Bd 0,0 0"), 2);
    assert_eq!(cost_of_a1("a0 daimyo 13,0 0; a1 Bd 0,0 0; scale: Normal"), 1);
    assert_eq!(cost_of_a1("a0 daimyo 13.01,0 0; a1 Bd 0,0 0; scale: Normal"), 2);
}

#[test]
fn so_does_more_than_three_hundred_and_out_of_his_sight() {
    assert_eq!(cost_of_a1("a0 daimyo 4,0 0; a1 Bd 0,0 0; Wood 1.5,-3 2.5,3"), 1);
    assert_eq!(cost_of_a1("a0 daimyo 4.01,0 0; a1 Bd 0,0 0; Wood 1.5,-3 2.5,3"), 2);
    assert_eq!(cost_of_a1("a0 daimyo 4.01,0 0; a1 Bd 0,0 0; Hill 1.5,-3 2.5,3"), 2);
    assert_eq!(cost_of_a1("a0 daimyo 9,0 0; a1 Bd 0,0 0; Wood 1.5,-3 2.5,3"), 2, "but not twice over");
}

#[test]
fn a_group_is_in_command_if_any_member_is() {
    let mut story = Story::moving("a0 daimyo -7,0 0; a1 Bd 0,0 0; a2 Bd 1,0 0");
    assert_eq!([story.cost("move a2,a1 forward 1"), story.cost("move a2 forward 1")], [1, 2]);
}

#[test]
fn artillery_costs_one_more_and_the_surcharges_add_up() {
    let mut story = Story::moving("a0 daimyo 0,-3 0; a1 Art 0,0 0; a2 Art 1,0 0; a3 Bd 2,0 0");
    assert_eq!([story.cost("move a1 forward 1"), story.cost("move a1,a2,a3 forward 1")], [2, 2]);
    assert_eq!(cost_of_a1("a0 daimyo 9,0 0; d1 Bd 9,0 180; a1 Art 0,0 0"), 4);
    Story::new("a1 Art 0,0 0").then("roll 2").refuses("move a1 forward 1", "costs 3 PIPs");
}

#[test]
fn three_hundred_paces_is_six_base_widths_in_normal_scale() {
    assert_eq!(cost_of_a1("a0 daimyo 7,0 0; a1 Bd 0,0 0; Wood 1.5,-3 2.5,3; scale: Normal"), 1);
    assert_eq!(cost_of_a1("a0 daimyo 7.01,0 0; a1 Bd 0,0 0; Wood 1.5,-3 2.5,3; scale: Normal"), 2);
}

#[test]
fn troops_do_not_hide_anyone_from_the_general() {
    assert_eq!(cost_of_a1("a0 daimyo 6,0 0; a1 Bd 0,0 0; a2 Bg 3,0.5 0"), 1);
}

#[test]
fn the_defender_pays_by_his_own_general() {
    let mut story = Story::moving("first: Defender; a0 daimyo 9,-2 0; d0 daimyo 0,0 180; d1 Bd 7,0 180; d2 Bd 9,0 180");
    assert_eq!([story.cost("move d1 forward 0.5"), story.cost("move d2 forward 0.5")], [1, 2]);
}

#[test]
fn the_general_looks_along_the_middle_one_of_the_shortest_lines() {
    for (wood, cost) in [("-3,-3 -0.3,-2", 1), ("0.3,-3 3,-2", 1), ("-0.2,-3 0.2,-2", 2)] {
        assert_eq!(cost_of_a1(&format!("a0 daimyo 0,-4.5 0; a1 Bd 0,0 0; Wood {wood}")), cost, "{wood}");
    }
}

#[test]
fn elements_turn_to_face_before_anyone_shoots() {
    // Until it turns, d1 stands between a1 and d2.
    let story = Story::moving("a1 Sh -0.25,-0.5 0; a2 Bd 0.5,0.5 270; d1 Bd 0,0 180; d2 Bd -0.25,1.4 180");
    story.then("end; roll 6 1").assert_at("d2", -0.25, 1.9, 180.0);
}
