//! Where a beaten defender goes (7.4, 7.6).

use crate::story::{ARMY_ATTACKS, ARMY_LANDS, Story};

const ARMY: &str = "daimyo,archer,2gunner -";
const WON: &str = "either; table; result 1 attacker all all";

fn beaten(defender: &str, neighbours: &str) -> Story {
    Story::new(&format!("owari oda daimyo,gunner -; mino takeda {defender}; {neighbours}")).then(ARMY_ATTACKS).then(WON)
}

/// Beaten in Mino, with a battle pending in Hida, the only refuge.
fn waiting(hida: &str) -> Story {
    let story =
        Story::new(&format!("owari oda daimyo -; mino takeda {ARMY}; kaga oda - archer; etchu oda - archer; {hida}"));
    story
        .then("end; attack mino from owari army; attack hida from kaga; attack hida from etchu; end; fight owari army")
        .then(WON)
}

#[test]
fn rule_7_4_all_go_to_one_friendly_neighbour_of_his_choice() {
    let story = beaten(
        "daimyo,archer gunner",
        "hida takeda - spearman; omi takeda - spearman; ise uesugi - gunner; kai takeda - gunner",
    );
    assert_eq!(story.waits(), "takeda retreat");
    ["retreat ise", "retreat kai", "retreat shinano", "retreat mino"]
        .into_iter()
        .for_each(|it| story.refuses(it, "cannot retreat"));
    story.refuses("dissolve omi", "as they are");
    let story = story.then("retreat omi");
    assert_eq!(
        ["mino", "omi", "hida"].map(|it| story.at(it)),
        ["", "takeda daimyo,archer gunner,spearman", "takeda - spearman"]
    );
}

#[test]
fn rule_7_4_with_no_refuge_he_is_destroyed() {
    let story = beaten(ARMY, "kai takeda - gunner; castle hida; hida uesugi - gunner; keep hida takeda - gunner");
    assert!(story.tells("With no retreat from Mino, Takeda loses a daimyo, an archer and 2 gunners"));
    assert_eq!((story.at("mino"), story.game.daimyo_left(story.clan("takeda"))), ("".into(), 1));
}

#[test]
fn rule_7_4_an_allys_province_is_no_refuge() {
    assert!(beaten(ARMY, "allies; hida tokugawa - gunner").tells("With no retreat"));
}

#[test]
fn rule_7_4_an_army_goes_to_another_daimyo_only_by_seppuku() {
    let story = beaten(ARMY, "hida takeda daimyo spearman; omi takeda - spearman");
    story.refuses("retreat hida", "cannot hold them as an army");
    let story = story.then("dissolve hida");
    assert_eq!(story.at("hida"), "takeda daimyo archer,2gunner,spearman");
    assert!(story.tells("Takeda Shingen commits seppuku"));
    assert_eq!(story.game.daimyo_left(story.clan("takeda")), 2);
}

#[test]
fn rule_7_4_if_stacking_blocks_it_the_army_is_dissolved_and_the_rest_are_lost() {
    let story = beaten("daimyo,10spearman 2spearman", "hida takeda - 4gunner; omi takeda - 4gunner");
    story.refuses("retreat hida", "cannot hold them as an army");
    assert_eq!(story.then("dissolve hida; disband 11spearman").at("hida"), "takeda - 4gunner,spearman");
}

#[test]
fn rule_7_4_a_provincial_force_loses_those_for_whom_there_is_no_room() {
    assert_eq!(beaten("- 4spearman", "hida takeda - 3spearman").at("hida"), "takeda - 5spearman");
}

#[test]
fn rule_7_4_just_as_many_as_the_limit_requires_join_an_army_that_is_there() {
    assert_eq!(beaten("- 4spearman", "hida takeda daimyo 3spearman").at("hida"), "takeda daimyo,2spearman 5spearman");
    assert_eq!(beaten("- 2spearman", "hida takeda daimyo 3spearman").at("hida"), "takeda daimyo 5spearman");
    let dissolved = beaten("daimyo,6spearman -", "hida takeda daimyo,9spearman 3spearman");
    assert_eq!(dissolved.at("hida"), "takeda daimyo,10spearman 5spearman");
}

#[test]
fn rule_7_4_the_retreating_army_may_be_the_one_that_they_join() {
    assert_eq!(beaten("daimyo 3spearman", "hida takeda - 3spearman").at("hida"), "takeda daimyo,spearman 5spearman");
}

#[test]
fn rule_7_4_a_battle_pending_at_the_refuge_is_fought_first_and_without_them() {
    let story = waiting("hida takeda - spearman");
    let battle = story.game.battle().unwrap();
    assert_eq!((story.waits(), battle.hosts.defender.len()), ("oda way".into(), 1));
}

#[test]
fn rule_7_4_if_the_refuge_holds_against_every_attack_the_retreat_goes_ahead() {
    let story = waiting("hida takeda - spearman").then("dice; press; roll 12; roll 1");
    assert_eq!([story.at("hida"), story.waits()], ["takeda - spearman", "oda way"]);
    assert_eq!(story.then("dice; call-off").at("hida"), "takeda daimyo,archer,2gunner spearman");
}

#[test]
fn rule_7_4_if_the_refuge_falls_the_retreating_force_is_destroyed() {
    let story = waiting("hida takeda - spearman").then("dice; press; roll 1");
    assert!(story.tells("With no retreat from Mino") && story.at("hida").is_empty());
    assert!(waiting("hida takeda - spearman; castle hida").then("shelter all").tells("With no retreat from Mino"));
}

#[test]
fn rule_7_4_the_refuges_own_defenders_may_still_get_away() {
    let story = waiting("hida takeda - spearman; noto takeda - gunner; echizen takeda - gunner").then("retreat hida");
    let story = story.then("table; table; result 2 attacker all all");
    assert!(story.tells("With no retreat from Mino"));
    assert_eq!(story.at("echizen"), "takeda - gunner,spearman");
}

#[test]
fn rule_7_6_a_retreat_may_follow_a_sea_line_but_not_the_invaders() {
    let story = Story::new("ise oda daimyo -; shima takeda daimyo -; mikawa takeda - gunner");
    let story = story.then("end; attack shima from ise army; end; fight ise army").then(WON);
    assert_eq!(story.at("mikawa"), "takeda daimyo gunner");
    let landed = Story::new("shima oda daimyo -; mikawa takeda daimyo -").then(ARMY_LANDS).then(WON);
    assert!(landed.tells("With no retreat"));
}

#[test]
fn rule_7_6_an_army_whose_daimyo_died_is_dissolved_where_it_ends_up() {
    let story =
        Story::new(&format!("owari oda daimyo -; mino takeda {ARMY}; hida takeda - 3spearman")).then(ARMY_ATTACKS);
    let story = story.then("table; result 1 attacker all archer,2gunner; disband spearman");
    assert_eq!(story.at("hida"), "takeda - archer,2gunner,2spearman");
}
