//! Overlaps, and who rolls against whom (7.2).

use gunbai_rules::view::Status;

use crate::story::Story;

fn duel(sketch: &str) -> Story {
    Story::moving(&format!("a1 Bd 0,0 0; d1 Bd 0,0 180; {sketch}"))
}

fn overlaps(sketch: &str) -> bool {
    duel(sketch).factors("a1", "d1")[1] == 4
}

#[test]
fn side_edge_to_side_edge_is_an_overlap_either_way_round_and_even_when_fighting() {
    assert!(overlaps("a2 Bd 1,0.3 0"));
    assert!(overlaps("a2 Bd 1,0.9 0"));
    assert!(overlaps("a2 Bd -1,0.2 180"));
    assert!(overlaps("a2 Bd 1,0.5 0; d2 Bd 1,0.5 180"));
    assert!(!overlaps("a2 Bd 1.01,0.3 0"));
    assert!(!overlaps("a2 Bd 1,1 0"), "rear corner to rear corner");
    assert!(!overlaps("a2 Bd 1,0.5 90"), "its rear edge is against the side");
}

#[test]
fn front_corner_to_front_corner_is_one_if_it_faces_the_other_way_and_is_free_to_its_front() {
    assert!(overlaps("a2 Bd 1,0 0"));
    assert!(!overlaps("a2 Bd 1,-0.01 0"));
    assert!(!overlaps("a2 Bd 1,0 0; d2 Bd 1,0 180"));
    assert!(!overlaps("a2 Bd 0.9924,0.0868 350"));
}

#[test]
fn one_element_overlaps_two_enemies() {
    let story = duel("a2 Bd 1,0 0; a3 Bd 2,0 0; d3 Bd 2,0 180");
    assert_eq!([story.factors("a1", "d1"), story.factors("a3", "d3")], [[5, 4], [5, 4]]);
}

#[test]
fn only_the_two_elements_front_to_front_roll() {
    let mut story = duel("a2 Bd 0.5,0.5 270; a3 Bd 0,0.5 180; a4 Bd -1,0 0").then("end");
    assert_eq!(story.fights(), ["a1 d1"]);
    story.refuses("fight a2", "no combat");
    assert_eq!(story.then("roll 1 4").summary().bound, 2);
}

#[test]
fn an_element_with_no_frontal_opponent_rolls_against_the_first_enemy_that_touched_it() {
    // The enemy on its rear leaves it no room to turn to the flank.
    let story = Story::moving("d1 Bd 0,0 180; a1 Bd 0,1.5 180; a2 Bd 1.5,0.5 270");
    let story = story.then("charge a2 d1 left; charge a1 d1 rear; end");
    story.assert_at("d1", 0.0, 0.0, 180.0);
    assert_eq!((story.fights(), story.factors("a2", "d1")), (vec!["a2 d1".to_owned()], [5, 3]));
}

#[test]
fn one_on_a_flank_or_rear_recoils_if_its_friend_in_front_recoils_flees_or_dies() {
    for (friend, left) in [("Bd", Status::OnTable), ("Sk", Status::OnTable), ("Sh", Status::Destroyed)] {
        let sketch = format!("a1 {friend} 0,0 0; d1 Bd 0,0 180; a2 Bd 0.5,0.5 270; a3 Ln 0,0.5 180");
        let story = Story::moving(&sketch).then("end; roll 1 6");
        assert_eq!(story.status("a1"), left);
        story.assert_at("a2", 1.0, 0.5, 270.0);
        story.assert_at("a3", 0.0, 1.25, 180.0);
        assert_eq!(story.summary().bound, 2);
    }
}

#[test]
fn an_overlap_stays_where_it_is_and_so_does_a_flanker_whose_friend_stands() {
    duel("a2 Bd 1,0 0").then("end; roll 1 6").assert_at("a2", 1.0, 0.0, 0.0);
    let hordes = Story::moving("a1 Hd 0,0 0; d1 Bd 0,0 180; a2 Bd 0.5,0.5 270").then("end; roll 4 3");
    hordes.assert_at("a2", 0.5, 0.5, 270.0);
}

/// a2 is lined up with the side of d1, and its front reaches the side of d2 too.
const TWO_RANKS: &str = "a1 Bd 0,0 0; d1 Bd 0,0 180; d2 ronin 0,0.5 180; a2 Bd 0.5,0.5 270";

#[test]
fn a_second_rank_touched_in_the_side_cannot_turn_and_rolls_against_the_flanker() {
    let story = Story::moving(TWO_RANKS).then("end");
    story.assert_at("d2", 0.0, 0.5, 180.0);
    assert_eq!(story.fights(), ["a1 d1", "a2 d2"]);
    assert_eq!([story.factors("a1", "d1"), story.factors("a2", "d2")], [[5, 4], [5, 4]]);
}

#[test]
fn it_is_still_flanked_once_the_first_rank_has_fallen() {
    let mut story = Story::moving(TWO_RANKS).then("end; roll 3 3");
    assert_eq!((story.status("d1"), story.factors("a2", "d2")), (Status::Destroyed, [5, 4]));
    story.orders("roll 3 3");
    assert_eq!(story.status("d2"), Status::Destroyed);

    let mut story = Story::moving(TWO_RANKS).then("end; roll 3 3; roll 3 4; roll 6");
    story.refuses("move d2 back 2", "in close combat");
    story.then("end").assert_at("d2", 0.5, 0.5, 90.0);
}

#[test]
fn a_side_is_a_side_even_if_the_fight_in_front_is_not_lined_up() {
    let mut story = Story::moving("a1 Bd -0.3,0 0; d1 Bd 0,0 180; a2 Bd 0.5,0.7 270").then("end");
    assert_eq!((story.fights(), story.factors("a1", "d1")), (vec!["a1 d1".to_owned()], [5, 4]));
    story.orders("roll 3 3");
    assert_eq!(story.status("d1"), Status::Destroyed);
}
