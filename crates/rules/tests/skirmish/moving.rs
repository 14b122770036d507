//! 2.4, and the sergeant of 2.7.

use crate::story::{Story, barrier, ground};

const FAR: &str = "d1 hero 18,34";

#[test]
fn a_man_moves_six_inches_and_a_rider_nine() {
    let mut story = Story::new("a1 hero 18,6; a2 mounted-samurai 24,6", FAR);
    story.token("a1").refuses("move a1 to 18in,12.1in", "can move 6\", and the way there is 6.1\"");
    story.orders("move a1 to 18in,12in").stands("a1", 18.0, 12.0).is_done();
    story
        .token("a2")
        .refuses("move a2 to 24in,15.1in", "can move 9\"")
        .orders("move a2 to 12,7.5")
        .stands("a2", 24.0, 15.0);
}

#[test]
fn a_move_goes_any_way_but_stays_on_the_table() {
    let mut story = Story::new("a1 hero 18,5", FAR);
    story.token("a1").refuses("move a1 to 18in,0.4in", "table's edge").orders("move a1 to 18in,0.5in");
}

#[test]
fn trees_bamboo_and_rough_ground_limit_a_move_to_three_inches() {
    for kind in ["Wood", "Bamboo", "Rough", "Paddy", "Marsh"] {
        let mut story = Story::on("a1 mounted-hero 18,6", FAR, &ground(kind, [0.0, 7.0, 36.0, 8.0]));
        story.token("a1").refuses("move a1 to 18in,9.1in", "can move 3\" through trees").orders("move a1 to 18in,9in");
    }
}

#[test]
fn a_move_goes_round_trees_to_keep_its_pace() {
    let mut story = Story::on("a1 hero 18,6", FAR, &ground("Wood", [17.0, 8.0, 19.0, 9.0]));
    // By the wood's two corners it is 2.24 + 1 + 2.24.
    story.acts("move a1 to 18in,11in");
    assert!(story.told().contains("moved 5.5\""), "{}", story.told());
}

#[test]
fn a_low_barrier_costs_an_inch() {
    let mut story = Story::on("a1 hero 18,6", FAR, &barrier(8.0));
    story.token("a1").refuses("move a1 to 18in,11.1in", "the way there is 6.1\"").orders("move a1 to 18in,11in");
}

#[test]
fn a_move_goes_round_the_end_of_a_barrier_if_that_is_shorter() {
    let mut story = Story::on("a1 hero 18,6", FAR, "terrain: [Barrier(course: [(8.95, 4.5), (12, 4.5)])]");
    story.acts("move a1 to 18in,11.7in").stands("a1", 18.0, 11.7);
}

#[test]
fn a_move_finds_its_way_round_a_building_and_pays_for_it() {
    let mut story = Story::on("a1 mounted-hero 18,6", FAR, &ground("Building", [17.0, 8.0, 19.0, 10.0]));
    story.token("a1").refuses("move a1 to 18in,9in", "a building is in the way");
    // The straight line is 8.5", and a 2" base needs 9.9" to clear both corners.
    story.refuses("move a1 to 18in,14.5in", "can move 9\", and the way").orders("move a1 to 18in,13in");
}

#[test]
fn nobody_passes_through_a_friend() {
    let mut story = Story::new("a1 hero 18,6; a2 spearmen 18,9", FAR);
    story.token("a1").refuses("move a1 to 18in,10in", "(a2) is in the way");
    story.refuses("move a1 to 18in,12in", "can move 6\", and the way there is 6.").orders("move a1 to 19in,10.6in");
}

#[test]
fn a_warrior_keeps_an_inch_from_enemies_all_the_way() {
    let mut story = Story::new("a1 hero 18,6", "d1 hero 18,9");
    story.token("a1").refuses("move a1 to 18in,7.1in", "within 1\" of Takeda's hero (d1)");
    story.refuses("move a1 to 18in,11.5in", "the way there is 7.").orders("move a1 to 18in,7in");
}

#[test]
fn a_charge_goes_as_far_as_a_move_and_ends_in_contact() {
    Story::new("a1 hero 18,6", "d1 hero 18,13.1").token("a1").refuses("charge a1 d1", "can charge 6\"");
    Story::new("a1 hero 18,6", "d1 hero 18,13").acts("charge a1 d1").stands("a1", 18.0, 12.0).awaits("strike", 5);
    Story::new("a1 mounted-hero 18,6", "d1 hero 18,16.5").acts("charge a1 d1").stands("a1", 18.0, 15.0);
    let mut wooded = Story::on("a1 hero 18,6", "d1 hero 18,11", &ground("Wood", [0.0, 7.0, 36.0, 8.0]));
    wooded.token("a1").refuses("charge a1 d1", "slows the way");
}

#[test]
fn a_charge_goes_round_a_friend_and_may_pass_close_to_other_enemies() {
    let mut story = Story::new("a1 hero 18,6; a2 spearman 18,8.5", "d1 hero 18,10.5; d2 spearman 19.2,11");
    story.acts("charge a1 d1").awaits("strike", 5);
    assert!(story.unit("a1").gap(story.unit("d1")).abs() < 0.005 && story.position().breaches().is_empty());
}

#[test]
fn any_enemy_but_the_nearest_needs_a_test_of_wits() {
    let start = || Story::new("a1 samurai 18,6", "d1 spearman 18,9; d2 spearman 23,6");
    start().acts("charge a1 d1").awaits("strike", 4);
    start().acts("charge a1 d2").awaits("wits", 4).orders("roll 1 1 1 0").stands("a1", 22.0, 6.0).awaits("strike", 4);
    let mut failed = start();
    failed.acts("charge a1 d2; roll 1 1 0 0").stands("a1", 18.0, 6.0).is_done();
    assert_eq!(failed.unit("a1").actions, 1);
}

#[test]
fn nobody_is_locked_in_combat() {
    Story::new("a1 hero 18,6", "d1 hero 18,7").acts("move a1 to 18in,1in").stands("a1", 18.0, 1.0).is_done();
}

#[test]
fn one_who_has_fallen_must_get_up() {
    let mut story = Story::new("a1 hero 18,6", "d1 hero 18,10");
    story.umpire("mark a1 fallen").token("a1").refuses("move a1 to 18in,5in", "must first get up");
    story.refuses("charge a1 d1", "`rise a1`").orders("rise a1").token("a1").refuses("rise a1", "has not fallen");
    story.orders("charge a1 d1");
}

#[test]
fn after_a_sergeant_moves_one_commoner_within_six_inches_may_charge_for_free() {
    let force = "a1 sergeant 10,6; a2 spearman 17,10; a3 spearman 10,17.1; a4 samurai 14,13";
    let mut story = Story::new(force, "d1 spearman 15,15");
    story.spent("a2").acts("move a1 to 10in,10in");
    assert_eq!(story.answers(), ["charge a2 d1", "end"]);
    story.refuses("charge a3 d1", "within 6\" of the sergeant").orders("charge a2 d1; roll 0 0 0").is_done();
}

#[test]
fn a_sergeant_who_stays_or_has_nobody_to_send_in_asks_nothing() {
    Story::new("a1 sergeant 10,10; a2 spearman 12,10", "d1 spearman 15,14").acts("move a1 cautiously").is_done();
    Story::new("a1 sergeant 10,10; a2 spearman 12,10", FAR).acts("move a1 to 10in,14in").is_done();
}

#[test]
fn a_sergeant_also_sends_a_commoner_in_after_a_free_move_and_after_coming_on() {
    let mut story = Story::new("a1 sergeant 10,10; a2 spearman 17,10", "d1 spearman 10,14; d2 spearman 20,15");
    story.spent("d1").acts("charge a1 d1; roll 1 1 1; roll 2 2 1; move a1 to 13in,11in");
    assert_eq!(story.answers(), ["charge a2 d2", "end"]);

    let mut story =
        Story::on("a1 sergeant; a2 spearman 18,8", "d1 spearman 18,13", &crate::story::village("HoldTheVillage"));
    story.orders("end").acts("enter a1 at 18in,4in; roll 1 1 1");
    assert_eq!(story.answers(), ["charge a2 d1", "end"]);
}
