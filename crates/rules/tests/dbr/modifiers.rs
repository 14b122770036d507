//! What is added to the die (7.1).

use crate::story::Story;

fn close(own: &str, enemy: &str, sketch: &str) -> [i32; 2] {
    Story::moving(&format!("a1 {own} 0,0 0; d1 {enemy} 0,0 180; {sketch}")).factors("a1", "d1")
}

fn shooting(own: &str, enemy: &str, sketch: &str) -> [i32; 2] {
    Story::moving(&format!("a1 {own} 0,0 0; d1 {enemy} 0,2 180; {sketch}")).factors("a1", "d1")
}

#[test]
fn the_general_has_one_more_in_close_combat_or_shot_at() {
    assert_eq!(close("daimyo", "daimyo", ""), [4, 4]);
    assert_eq!(shooting("Sh", "daimyo", ""), [2, 4]);
    assert_eq!(Story::moving("a1 Sh 0,0 0 general; d1 Bd 0,2 180").factors("a1", "d1"), [4, 5]);
    assert_eq!(Story::moving("a1 Sh 0,0 0 general; d1 Sh 0,2 180").factors("a1", "d1"), [5, 4]);
}

#[test]
fn uphill_is_one_more_in_close_combat() {
    assert_eq!(close("Bd", "Bd", "Hill -5,-1 5,5"), [5, 6]);
    assert_eq!(close("Bd", "Bd", "Hill -5,-5 5,0"), [6, 5]);
    assert_eq!(close("Bd", "Bd", "Hill -5,-2 5,2"), [5, 5], "across the top");
    assert_eq!(close("Bd", "Bd", "Hill -1,-5 5,5"), [5, 5], "along the slope");
    assert_eq!(shooting("Sh", "Bd", "Hill -9,1 9,9"), [4, 5]);
}

#[test]
fn so_is_holding_a_river_bank_but_not_both_together() {
    assert_eq!(close("Bd", "Bd", "River -3,-0.25 3,-0.25"), [5, 6]);
    assert_eq!(close("Bd", "Bd", "River -3,-0.25 3,-0.25; Hill -5,0 5,5"), [5, 6]);
    assert_eq!(close("Bd", "Bd", "River 0,-3 0,3"), [5, 5]);
    assert_eq!(close("Bd", "Bd", "River -3,-0.75 3,-0.75"), [5, 5], "it is across");
    assert_eq!(shooting("Sh", "Bd", "River -3,-0.25 3,-0.25"), [4, 5]);
}

#[test]
fn a_wood_or_village_is_two_more_when_shot_at() {
    assert_eq!(shooting("Sh", "Bd", "Wood -3,1.8 3,5"), [4, 7]);
    assert_eq!(shooting("Sh", "Sh", "Village -3,-3 3,-0.4"), [6, 4]);
    assert_eq!(shooting("Sh", "Bd", "Village -3,-3 3,0.2"), [4, 5]);
    assert_eq!(shooting("Sh", "Bd", "Marsh -3,1.8 3,5"), [4, 5]);
    assert_eq!(close("Sh", "Wb", "Wood -3,-3 3,3"), [4, 3]);
}

#[test]
fn pikes_have_rear_support_from_up_to_two_ranks() {
    assert_eq!(close("Pk", "Bd", "a2 Pk(I) 0,-0.5 0"), [4, 5]);
    assert_eq!(close("Pk", "Bd", "a2 Pk 0,-0.5 0; a3 Pk 0,-1 0"), [5, 5]);
    assert_eq!(close("Pk", "Ln", "a2 Pk 0,-0.5 0; a3 Pk 0,-1 0; a4 Pk 0,-1.5 0"), [6, 3]);
    assert_eq!(shooting("Sh", "Pk", "d2 Pk 0,2.5 180"), [4, 3]);
}

#[test]
fn warband_have_it_against_foot_and_shot_when_shooting() {
    assert_eq!(close("Wb", "Bd", "a2 Wb 0,-0.5 0; a3 Wb 0,-1 0"), [4, 5]);
    assert_eq!(close("Wb", "Ln", "a2 Wb 0,-0.5 0"), [2, 3]);
    assert_eq!(shooting("Sh", "Bd", "a2 Sh 0,-0.5 0; a3 Sh 0,-1 0"), [5, 5]);
    assert_eq!(close("Sh", "Bd", "a2 Sh 0,-0.5 0"), [4, 5]);
    assert_eq!(shooting("Bw", "Bd", "a2 Bw 0,-0.5 0"), [2, 5]);
    assert_eq!(close("Bd", "Bd", "a2 Bd 0,-0.5 0"), [5, 5]);
}

#[test]
fn support_is_from_the_same_class_lined_up_behind_in_good_going() {
    for behind in ["a2 Bd 0,-0.5 0; a3 Wb 0,-1 0", "a2 Wb 0.1,-0.5 0", "a2 Wb 0,-0.51 0", "a2 Wb 0,-1 180"] {
        assert_eq!(close("Wb", "Bd", behind), [3, 5], "{behind}");
    }
    assert_eq!(close("Wb", "Bd", "a2 Wb 0,-0.5 0; Rough -3,-0.3 3,0"), [3, 5]);
    assert_eq!(close("Wb", "Bd", "a2 Wb 0,-0.5 0; Rough -3,-3 3,-0.8"), [3, 5]);
}

#[test]
fn each_flank_overlapped_or_contacted_and_the_rear_contacted_is_one_less() {
    assert_eq!(close("Bd", "Bd", "a2 Bd 1,0 0"), [5, 4]);
    assert_eq!(close("Bd", "Bd", "a2 Bd 1,0 0; a3 Bd -1,0 0"), [5, 3]);
    assert_eq!(close("Bd", "Bd", "a2 Bd 0.5,0.5 270; a3 Bd -1,0 0"), [5, 3]);
    assert_eq!(close("Bd", "Bd", "a2 Bd 0,0.5 180"), [5, 4]);
    assert_eq!(close("Bd", "Bd", "a2 Bd 0.5,0.5 270; a3 Bd -0.5,0.5 90; a4 Bd 0,0.5 180"), [5, 2]);
    assert_eq!(close("Bd", "Bd", "a2 Bd 0.5,0.5 270; a3 Bd 1,0 0"), [5, 4], "one flank counts once");
}

#[test]
fn mounted_suffer_in_or_against_enemy_in_bad_going() {
    assert_eq!(close("Ln", "Wb", "Rough -3,-3 3,0"), [2, 2]);
    assert_eq!(close("Ln", "Wb", "Paddy -3,0 3,3"), [2, 2]);
    assert_eq!(close("Ln", "Wb", "Wood -3,0.4 3,3"), [1, 2]);
    assert_eq!(close("Ln", "LH", "Rough -3,-3 3,0; Marsh -3,0 3,3"), [1, 0]);
    assert_eq!(shooting("Sh", "Ln", "Marsh -3,1 3,4"), [2, 3]);
}

#[test]
fn pikes_suffer_in_any_bad_going_and_blades_in_difficult() {
    assert_eq!(close("Pk", "Bd", "Rough -3,-3 3,3"), [1, 5]);
    assert_eq!(close("Pk", "Bd", "Marsh -3,-3 3,3"), [1, 3]);
    assert_eq!(close("spearman", "ronin", "Marsh -3,-3 3,3"), [3, 4]);
    assert_eq!(close("Pk", "Bd", "Marsh -3,0 3,3"), [3, 3]);
    assert_eq!(shooting("Sh", "Pk", "Marsh -3,1 3,4"), [4, 3]);
}

#[test]
fn neither_holds_the_bank_when_they_meet_in_midstream() {
    for y in [-0.004, 0.0, 0.004] {
        assert_eq!(close("Bd", "Bd", &format!("River -3,{y} 3,{y}")), [5, 5], "{y}");
    }
    assert_eq!(close("Bd", "Bd", "River -3,-0.01 3,-0.01"), [5, 6]);
}

#[test]
fn uphill_is_more_than_a_tenth_of_a_base_width_further_in() {
    for (y, factors) in [(0.15, [5, 5]), (0.146, [5, 5]), (0.14, [5, 6])] {
        assert_eq!(close("Bd", "Bd", &format!("Hill -5,{y} 5,5")), factors, "{y}");
    }
}
