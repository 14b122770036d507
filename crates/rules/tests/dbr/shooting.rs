//! Shooting (6).

use gunbai_rules::view::Status;

use crate::story::Story;

const NONE: [&str; 0] = [];

fn shots(sketch: &str) -> Vec<String> {
    Story::moving(sketch).shots()
}

#[test]
fn shot_and_bows_shoot_once_in_every_bound() {
    for troop in ["Sh", "Bw"] {
        let mut story = Story::moving(&format!("a1 {troop} 0,0 0; d1 Bd 0,2 180")).then("end; roll 1 6; roll 1");
        assert_eq!((story.summary().bound, story.shots()), (2, vec!["a1 > d1".to_owned()]));
        story.orders("end; roll 1 6");
        story.assert_at("d1", 0.0, 2.5, 180.0);
    }
}

#[test]
fn artillery_shoots_in_its_own_bound_if_it_did_not_move() {
    let sketch = "a1 Art 0,0 0; d1 Bd 0,6 180";
    assert_eq!(shots(sketch), ["a1 > d1"]);
    assert_eq!(shots(&format!("{sketch}; first: Defender")), NONE);
    assert_eq!(Story::moving(sketch).then("move a1 forward 0.1").shots(), NONE);
}

#[test]
fn a_shooter_may_move_but_not_march() {
    let sketch = "a1 Sh 0,0 0; d1 Bd 0,7 180; house_rules: (classes: {Sh: (range: 800)})";
    let story = Story::moving(sketch).then("move a1 forward 1");
    assert_eq!(story.shots(), ["a1 > d1"]);
    assert_eq!(story.then("move a1 forward 1").shots(), NONE);
}

#[test]
fn the_target_is_partly_within_a_base_width_to_either_side() {
    for (x, hit) in [(2.0, true), (-2.0, true), (2.01, false), (-2.01, false)] {
        assert_eq!(shots(&format!("a1 Sh 0,0 0; d1 Bd {x},1 180")).len(), usize::from(hit), "{x}");
    }
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 2.01,1 180; scale: Normal"), NONE);
}

#[test]
fn the_target_is_ahead() {
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 0,-1.5 0"), NONE);
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 1.5,0 0"), NONE);
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 1.5,0.1 0"), ["a1 > d1"]);
}

#[test]
fn the_line_to_its_nearest_point_crosses_no_element() {
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 0,2 180; a2 Bd 0.49,1 0"), NONE);
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 0,2 180; a2 Bd 0.5,1 0"), ["a1 > d1"]);
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 0,2 180; d2 Bd 0.3,1 180"), ["a1 > d2"]);
    assert_eq!(shots("a1 Sh 0,0 0; a2 Bd 1,0 0; d1 Bd 1.9,0.5 180"), ["a1 > d1"], "past a neighbour in line");
}

#[test]
fn neither_is_in_close_combat_or_an_overlap() {
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 0,1.5 0; a2 Bd 0,1.5 180"), NONE);
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 0,1.5 180; d2 Bd 0,-0.5 0"), NONE);
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 0,1.5 180; a2 Bd 1,0 0; d2 Bd 1,0 180"), NONE);
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 0,1.5 180; a2 Bd 1,1.5 0; d2 Bd 1,1.5 180"), NONE);
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 0,1.5 180; a2 Bd 1,1.5 0"), ["a1 > d1"], "a2 is fighting nobody");
}

#[test]
fn a_shooter_takes_an_enemy_that_can_shoot_back() {
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 0,1.5 180; d2 Bw 1.2,1.5 180"), ["a1 <> d2"]);
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 0,1.5 180; d2 Sh(I) 1.2,1.5 180"), ["a1 > d1"]);
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 0,1.5 180; d2 Bw 1.2,2 0"), ["a1 > d1"]);
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 0,1.5 180; d2 Art 1.2,1.5 180"), ["a1 > d1"]);
}

#[test]
fn otherwise_the_one_most_directly_ahead_and_then_the_nearest() {
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd -0.9,0.5 180; d2 Bd 0.8,1.9 180"), ["a1 > d2"]);
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd -0.8,1.9 180; d2 Bd 0.8,1.5 180"), ["a1 > d2"]);
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bw -0.9,1.5 180; d2 Bw 0.8,1.9 180"), ["a1 <> d2"]);
}

#[test]
fn a_pair_that_shoot_at_each_other_roll_once_for_both() {
    let story = Story::moving("a1 Sh 0,0 0; d1 Sh 0,2 180").then("end; roll 3 4");
    story.assert_at("a1", 0.0, -0.5, 0.0);
    assert_eq!(story.summary().bound, 2);
}

#[test]
fn any_other_target_is_rolled_against_once_by_its_nearest_shooter() {
    let story = Story::moving("a1 Bw 0,0 0; a2 Sh 1,0.2 0; d1 Bd 0,2 180");
    assert_eq!((story.shots(), story.factors("a2", "d1")), (vec!["a2 > d1".to_owned()], [4, 4]));
    assert_eq!(story.then("end; roll 1 6").summary().bound, 2);
}

#[test]
fn a_second_and_a_third_shooter_each_give_minus_one_and_a_fourth_nothing() {
    let three = "d1 Bd 0,1.5 180; a1 Sh 0,0 0; a2 Sh 1,0 0; a3 Sh -1,0 0";
    assert_eq!(Story::moving(three).factors("a1", "d1"), [4, 3]);
    let four = Story::moving(&format!("{three}; a4 Sh 0,3.8 180"));
    assert_eq!(four.factors("a1", "d1"), [4, 3]);
    assert_eq!(four.then("end; roll 1 6").summary().bound, 2);
}

#[test]
fn others_aid_one_of_a_pair_even_if_they_are_nearer() {
    let story = Story::moving("a1 Sh 0,0 0; a2 Sh 1,0.5 0; d1 Sh 0,2 180");
    assert_eq!((story.shots(), story.factors("a1", "d1")), (vec!["a1 <> d1".to_owned()], [4, 3]));
}

#[test]
fn a_shooter_that_is_not_shot_back_at_ignores_a_loss() {
    Story::moving("a1 Bw 0,0 0; d1 Bd 0,2 180").then("end; roll 1 6").assert_at("a1", 0.0, 0.0, 0.0);
    let answered = Story::moving("a1 Bw 0,0 0; d1 Sh 0,2 180").then("end; roll 1 6");
    assert_eq!(answered.status("a1"), Status::Destroyed);
}

#[test]
fn a_shooter_that_is_driven_out_of_range_or_destroyed_loses_its_shot() {
    // d1 shoots a1 from the flank, while a1 has d2 at the limit of its range.
    let sketch = "a1 Sh 0,0 0; d1 Sh 2,-0.25 270; d2 Bd 0,2 180";
    assert_eq!(shots(sketch), ["d1 > a1", "a1 > d2"]);
    assert_eq!(Story::moving(sketch).then("end; fight d1; roll 3 4").summary().bound, 2);
    assert_eq!(Story::moving(sketch).then("end; fight d1; roll 1 6").summary().bound, 2);
    assert_eq!(Story::moving(sketch).then("end; fight d1; roll 4 4").shots(), ["a1 > d2"]);
}

#[test]
fn targets_are_fixed_when_shooting_begins() {
    // Once a1 has destroyed d1, a2 could see d2 behind it.
    let story = Story::moving("a1 Sh 0,0 0; a2 Sh 1,0 0; d1 Hd 0.5,1 180; d2 Bd 0.5,1.5 180").then("end; roll 6 1");
    assert_eq!((story.status("d1"), story.summary().bound), (Status::Destroyed, 2));
}

#[test]
fn no_shot_passes_between_two_bases_that_touch() {
    let pair = "a1 Sh 0,0 0; d1 Sh 0,2 180";
    assert_eq!(shots(&format!("{pair}; a2 Bd -0.5,0.5 0; a3 Bd 0.5,0.5 0")), ["d1 > a2"]);
    assert_eq!(shots(&format!("{pair}; d2 Bd -0.5,1 180; d3 Bd 0.5,1 180")), ["a1 > d2"]);
    assert_eq!(shots(&format!("{pair}; a2 Bd -0.5,0.5 0; a3 Bd 0.51,0.5 0")), ["a1 <> d1"], "through a gap");
    assert_eq!(shots(&format!("{pair}; a2 Bd -0.5,0.5 0; a3 Bd 0.5,1.2 0")), ["a1 <> d1"], "past each in turn");
}

#[test]
fn artillery_can_shoot_back_only_in_its_own_bound() {
    assert_eq!(shots("a1 Sh 0,0 0; d1 Bd 0,1.5 180; d2 Art 1.2,1.5 180; first: Defender"), ["d2 <> a1"]);
}

#[test]
fn a_shooter_ignores_a_loss_if_its_target_could_shoot_back_but_has_taken_another() {
    let story = Story::moving("a1 Bw 1.2,0 0; a2 Sh -0.3,0 0; d1 Sh 0,2 180");
    assert_eq!(story.shots(), ["a2 <> d1"]);
    let story = story.then("end; roll 1 6");
    story.assert_at("a1", 1.2, 0.0, 0.0);
    assert_eq!(story.summary().bound, 2);
}
