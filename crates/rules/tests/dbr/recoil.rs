//! Recoiling (7.5).

use gunbai_rules::view::Status;

use crate::story::Story;

/// Hordes kill nobody quickly, and here beat d1 by one.
fn beaten(loser: &str, sketch: &str) -> Story {
    let story = Story::moving(&format!("a1 Hd 0,0 0; d1 {loser} 0,0 180; {sketch}"));
    let [own, theirs] = story.factors("a1", "d1");
    story.then(&format!("end; fight a1; roll 6 {}", own + 5 - theirs))
}

#[track_caller]
fn assert_dies(loser: &str, sketch: &str) {
    assert_eq!(beaten(loser, sketch).status("d1"), Status::Destroyed, "{sketch}");
}

#[test]
fn a_recoil_is_straight_back_by_the_elements_own_depth() {
    beaten("Bd", "").assert_at("d1", 0.0, 0.5, 180.0);
    beaten("Ln", "").assert_at("d1", 0.0, 0.75, 180.0);
    beaten("Bd", "Wood -3,0.6 3,3; River -3,0.9 3,0.9; scale: Normal").assert_at("d1", 0.0, 0.5, 180.0);
}

#[test]
fn it_passes_through_friends_that_it_may_ending_just_behind_them() {
    let story = beaten("Sh", "d2 Bd 0,0.5 180");
    story.assert_at("d1", 0.0, 1.0, 180.0);
    story.assert_at("d2", 0.0, 0.5, 180.0);
    beaten("Bd", "d2 Bw 0.4,1.3 0").assert_at("d1", 0.0, 1.3, 180.0);
    beaten("Sh", "d2 Bd 0,0.5 180; d3 Pk 0,1 180").assert_at("d1", 0.0, 1.5, 180.0);
    beaten("Sh", "d2 Bd 0,1 180").assert_at("d1", 0.0, 0.5, 180.0);
}

#[test]
fn with_no_room_behind_them_it_pushes_them_instead() {
    let story = beaten("Sh", "d2 Bd 0,0.5 180; d3 Wb 0,1.2 180");
    story.assert_at("d1", 0.0, 0.5, 180.0);
    story.assert_at("d2", 0.0, 1.0, 180.0);
    story.assert_at("d3", 0.0, 1.5, 180.0);
}

#[test]
fn it_pushes_back_friends_that_face_the_same_way_as_a_chain() {
    let story = beaten("Bd", "d2 Bd -0.5,0.5 180; d3 Ln 0.5,0.7 180; d4 Bd 1.2,1.45 180; d5 Bd -0.5,1.5 180");
    story.assert_at("d2", -0.5, 1.0, 180.0);
    story.assert_at("d3", 0.5, 1.0, 180.0);
    story.assert_at("d4", 1.2, 1.75, 180.0);
    story.assert_at("d5", -0.5, 1.5, 180.0);
}

#[test]
fn it_is_destroyed_if_an_enemy_front_touches_its_side_or_rear() {
    assert_dies("Bd", "a2 Bd 0.5,0.5 270");
    assert_dies("Bd", "a2 Bd -0.5,0.2 90");
    assert_dies("Bd", "a2 Bd 0,0.5 180");
    beaten("Bd", "a2 Bd 1,0.5 0; a3 Bd -1,0 0").assert_at("d1", 0.0, 0.5, 180.0);
}

#[test]
fn it_is_destroyed_if_it_meets_enemy_or_friends_that_can_be_neither_passed_nor_pushed() {
    assert_dies("Bd", "a2 Bd 0.9,1.49 0");
    assert_dies("Bd", "d2 Bd 0,1.2 0");
    assert_dies("Bd", "d2 Bd 0,0.8 175");
    assert_dies("Sh", "d2 Bd 0.3,1.2 90");
}

#[test]
fn so_too_if_the_chain_does_and_then_the_chain_stays_put() {
    let story = beaten("Bd", "d2 Bd 0,0.5 180; d3 Bd 0,1.8 0");
    assert_eq!(story.status("d1"), Status::Destroyed);
    story.assert_at("d2", 0.0, 0.5, 180.0);
    assert_dies("Bd", "d2 Bd 0,0.5 180; a2 Bd 0,1.8 0");
    assert_dies("Bd", "d2 Ln 0,0.5 180; palisade d 0,1.5 0");
}

#[test]
fn it_is_destroyed_at_the_tables_edge_or_a_waterway() {
    for (water, edge) in [("", 16.0), ("Waterway(edge: North, depth: 2)", 14.0)] {
        for (gap, status) in [(0.5, Status::OnTable), (0.49, Status::Destroyed)] {
            let y = edge - 0.5 - gap;
            let story = Story::on_table(&format!("a1 Bd 5,{y} 0; d1 Bd 5,{y} 180; {water}"));
            assert_eq!(story.then("roll 1; end; roll 4 3").status("d1"), status);
        }
    }
}

#[test]
fn ending_in_touch_or_sliding_along_an_edge_is_harmless() {
    for sketch in ["a2 Bd 0,1.5 0", "d2 Bd 0,1.5 0", "a2 Bd 1,1.2 0", "d2 Bd -0.5,1 90; d3 Bd 0.5,1 270"] {
        beaten("Bd", sketch).assert_at("d1", 0.0, 0.5, 180.0);
    }
    let story = Story::on_table("a1 Bd 0.5,5 0; d1 Bd 0.5,5 180").then("roll 1; end; roll 4 3");
    story.assert_at("d1", 0.5, 5.5, 180.0);
}

#[test]
fn one_shot_at_from_behind_its_rear_edge_turns_about_first() {
    let shot_from = |place: &str| Story::moving(&format!("a1 Sh {place}; d1 Bd 0,0 180")).then("end; roll 5 3");
    shot_from("0,2 180").assert_at("d1", 0.0, 0.0, 0.0);
    shot_from("2,0.6 270").assert_at("d1", 0.0, 0.0, 0.0);
    shot_from("2,0.4 270").assert_at("d1", 0.0, 0.5, 180.0);
    Story::moving("a1 Sh 0,2 180; d1 Bd 0,0 180").then("end; roll 3 3").assert_at("d1", 0.0, 0.0, 180.0);
}

#[test]
fn one_shot_from_behind_flees_away_from_the_shooter() {
    let story = Story::moving("a1 Sh 0,2 180; d1 LH 0,0 180").then("end; roll 4 3");
    story.assert_at("d1", 0.0, -0.75 - 2.5, 180.0);
}

#[test]
fn mounted_recoil_through_skirmishers_and_skirmishers_through_anyone() {
    beaten("Ln", "d2 Sk 0,0.75 180").assert_at("d1", 0.0, 1.25, 180.0);
    beaten("Sk", "d2 Bg 0,0.5 180").assert_at("d1", 0.0, 1.5, 180.0);
}
