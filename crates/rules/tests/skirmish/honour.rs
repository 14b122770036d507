//! 2.6.

use gunbai_rules::view::Status;

use crate::story::Story;

/// A hero at 18,13 has just cut down d1 at 18,14, by the umpire's leave to set some markers first.
pub fn slain(defenders: &str, army: &str, calls: &str) -> Story {
    let mut story = Story::with("a1 hero 18,10", defenders, ["", army, ""]);
    story.umpire(&format!("mark d1 actions 0{calls}")).acts("charge a1 d1; roll 1 1 1 0 0; roll 1 1 1 0 0");
    story
}

#[test]
fn a_warrior_tests_when_a_friend_within_six_inches_is_cut_down() {
    slain("d1 spearman 18,14; d2 spearman 18,21", "", "")
        .awaits("honour", 3)
        .orders("roll 1 1 1")
        .stands("d2", 18.0, 21.0)
        .is_done();
    slain("d1 spearman 18,14; d2 spearman 18,21.1", "", "").is_done();
}

#[test]
fn on_a_fail_he_retreats_six_inches_and_on_a_fumble_he_leaves() {
    let start = || slain("d1 spearman 18,14; d2 spearman 18,18", "", "");
    start().orders("roll 1 1 0").stands("d2", 18.0, 24.0).is_done();
    assert_eq!(start().orders("roll X 0 0").is_done().unit("d2").status, Status::Destroyed);
}

#[test]
fn a_retreat_swerves_from_a_friend_in_its_way() {
    let mut story = slain("d1 spearman 18,14; d2 spearman 18,18; d3 samurai 18,21", "", "");
    let run = story.orders("roll 0 0 0").unit("d2").at * 2.0 - crate::story::point(36.0, 36.0);
    assert!((run.length() - 6.0).abs() < 0.02 && run.y > 5.0 && run.x.abs() > 1.0, "{run}");
}

#[test]
fn samurai_ignore_commoners_and_test_for_samurai() {
    slain("d1 spearman 18,14; d2 samurai 18,18", "", "").is_done();
    let mut story = slain("d1 samurai 18,14; d2 hero 18,18; d3 spearman 21,18", "", "");
    story.orders("roll 0 0 0 0").awaits("honour", 5).orders("roll 1 1 1 0 0").awaits("honour", 3);
}

#[test]
fn blood_drops_and_dishonour_cards_each_cost_a_die() {
    slain("d1 spearman 18,14; d2 sergeant 18,18", "", "").awaits("honour", 4);
    slain("d1 spearman 18,14; d2 sergeant 18,18", "", "; hits d2 2").awaits("honour", 2);
    slain("d1 spearman 18,14; d2 sergeant 18,18", "dishonour: 2", "; hits d2 1").awaits("honour", 1);
}

#[test]
fn a_full_group_and_a_musician_within_twelve_inches_each_add_a_die() {
    slain("d1 spearman 18,14; d2 bowmen 18,18", "", "").awaits("honour", 5);
    slain("d1 spearman 18,14; d2 bowmen 18,18", "", "; mark d2 men 2").awaits("honour", 4);
    slain("d1 spearman 18,14; d2 bowmen 18,18", "", "; mark d2 men 1").awaits("honour", 4);
    slain("d1 spearman 18,14; d2 spearman 18,18; d3 musician 18,31", "", "").awaits("honour", 4);
    slain("d1 spearman 18,14; d2 spearman 18,18; d3 musician 18,31.1", "", "").awaits("honour", 3);
    slain("d1 samurai 18,14; d3 musician 18,24", "", "").awaits("honour", 4);
}

#[test]
fn a_group_tests_for_its_own_man() {
    slain("d1 spearmen 18,14.5", "", "").awaits("honour", 4).orders("roll 0 0 0 0").stands("d1", 18.0, 20.5).is_done();
}

#[test]
fn once_a_battle_a_samurai_who_is_cut_down_may_stay_up_with_a_blood_drop() {
    let mut story = slain("d1 samurai 18,14", "", "");
    assert_eq!(story.awaits("honour", 4).orders("roll 1 1 1 0").is_done().unit("d1").blood, 1);
    story.umpire("next").spent("d1").acts("charge a1 d1; roll 1 1 1 0 0; roll 1 1 1 0 0 0").is_done();
    assert_eq!(story.unit("d1").status, Status::Destroyed);
    assert_eq!(slain("d1 samurai 18,14", "", "").orders("roll 1 1 0 0").unit("d1").status, Status::Destroyed);
}
