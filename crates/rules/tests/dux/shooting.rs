//! 2.3: shooting.

use gunbai_rules::dux::Phase;

use crate::story::{Story, patch};

fn target(attackers: &str, defenders: &str) -> Option<String> {
    let story = Story::new(attackers, defenders);
    story.battle().target(story.unit("a1")).map(|it| story.battle().key(it.id).to_owned())
}

#[test]
fn missiles_are_added_up_and_five_or_six_hits_whatever_the_target() {
    let mut story = Story::new("a1 bows 9,5; a2 skirmishers-with-bows 11,5", "d1 noble-shieldwall 10,8");
    assert_eq!(story.counts(), [3 + 2, 0]);
    assert_eq!(story.orders("roll 4 5 6 1 5").hits("d1"), 3);
}

#[test]
fn ranges_are_four_for_bows_two_from_the_saddle_and_one_for_javelins() {
    let ranges = [
        ("bows", 4.0),
        ("skirmishers-with-bows", 4.0),
        ("mounted-skirmishers-with-bows", 2.0),
        ("skirmishers", 1.0),
        ("mounted-skirmishers", 1.0),
    ];
    for (troop, range) in ranges {
        let reaches = |gap: f64| target(&format!("a1 {troop} 9,5"), &format!("d1 riders 9,{}", 5.0 + gap)).is_some();
        assert!(reaches(range) && !reaches(range + 0.02), "{troop}");
    }
}

#[test]
fn bows_shoot_ahead_and_skirmishers_all_round() {
    assert!(
        target("a1 bows 9,5", "d1 riders 11.5,6.5").is_some() && target("a1 bows 9,5", "d1 riders 12.5,6").is_none()
    );
    assert!(target("a1 skirmishers-with-bows 9,5", "d1 riders 9,2 0").is_some());
}

#[test]
fn the_target_is_the_nearest_in_sight_that_is_not_in_close_combat() {
    let enemies = "d1 riders 9,7; d2 riders 11,8";
    assert_eq!(target("a1 bows 9,5", enemies).unwrap(), "d1");
    assert_eq!(target("a1 bows 9,5; a2 riders 8.5,7.3 90", enemies).unwrap(), "d2");
    assert_eq!(target("a1 bows 9,5; a2 riders 9,6", "d1 riders 9,8"), None);
}

#[test]
fn cover_takes_away_a_die() {
    assert_eq!(
        Story::on("a1 bows 9,5", "d1 warriors 9,8.1", &patch("Wood", [7.0, 8.0, 11.0, 11.0])).counts()[0],
        3 - 1
    );
}

#[test]
fn a_bank_is_cover_only_if_it_hides_the_target_from_every_shooter() {
    let dice =
        |attackers| Story::on(attackers, "d1 warriors 9,8", "terrain: [Fence(course: [(8, 8), (10, 8)])]").counts();
    assert_eq!([dice("a1 bows 9,5")[0], dice("a1 bows 9,5; a2 bows 9,11 180")[0]], [3 - 1, 3 + 3]);
}

#[test]
fn nobody_in_close_combat_shoots() {
    assert_eq!(target("a1 bows 9,5", "d1 riders 9,7; d2 riders 9,4.5 0"), None);
}

#[test]
fn foot_skirmishers_move_after_throwing_javelins_but_not_after_shooting_bows() {
    let has_moved = |troop| Story::new(&format!("a1 {troop} 9,5"), "d1 riders 9,6").sixes([0, 0]).unit("a1").done;
    assert_eq!(["skirmishers", "skirmishers-with-bows"].map(has_moved), [false, true]);
}

#[test]
fn foot_with_bows_shoot_or_move_and_the_rest_do_both() {
    let archers =
        || Story::new("a1 bows 9,5; a2 mounted-skirmishers-with-bows 15,5", "d1 shieldwall 9,8; d2 shieldwall 15,7");
    let mut story = archers();
    assert_eq!(story.question().answers(), ["hold a1", "end"]);
    story
        .orders("shoot")
        .sixes([0, 0])
        .sixes([0, 0])
        .orders("move a2 back 1; roll 1 1")
        .refuses("move a1 back 1", "no move left");
    let mut story = archers();
    assert_eq!(story.question().orders("hold a1").counts()[0], 2);
    assert_eq!(story.sixes([0, 0]).turn_of("a1").orders("move a1 back 1; roll 1 1").place("a1")[1], 4.0);
}

#[test]
fn points_cancel_shots_but_never_add_to_them_and_both_sides_shoot_at_once() {
    let mut story = Story::new("a1 bows 9,5", "d1 skirmishers-with-bows 9,8");
    story.orders("end; give a1 3; end; shoot; shoot");
    assert_eq!(story.battle().phase(), Phase::Striking);
    story.orders("roll 6 6 1; roll 6 6; spend 1");
    assert!(story.is_lost("d1") && story.hits("a1") == 1);
}
