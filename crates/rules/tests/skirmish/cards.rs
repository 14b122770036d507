//! 2.9: the ten skill cards, and what a side takes home.

use gunbai_rules::honour::skirmish::aftermath;
use gunbai_rules::stored::honour::Skill;

use crate::honour::slain;
use crate::story::{Story, barrier, ground};

fn holding(skill: &str) -> Story {
    Story::new(&format!("a1 hero-with-bow 18,10 skills: [{skill}]"), "d1 spearman 18,14")
}

#[test]
fn sword_master_re_rolls_a_melee_strike_once_a_turn() {
    let mut story = holding("SwordMaster");
    story.acts("shoot a1 d1; roll 0 0 0 0 0").is_done();
    story.acts("charge a1 d1; roll X 0 0 0 0").awaits("strike", 5).orders("roll 0 0 0 0 0").is_done();
    assert_eq!(story.acts("charge a1 d1; roll 0 0 0 0 0").is_done().unit("a1").blood, 0);
    story.umpire("next").acts("charge a1 d1; roll 0 0 0 0 0; roll 1 1 1 0 0").awaits("avoid", 3);
}

#[test]
fn keen_eye_adds_a_die_to_shoot() {
    holding("KeenEye").acts("shoot a1 d1").awaits("strike", 6);
    holding("KeenEye").acts("charge a1 d1").awaits("strike", 5);
}

#[test]
fn nimble_adds_a_die_to_avoid_once_a_turn() {
    let mut story = holding("Nimble");
    story.acts("charge d1 a1; roll 1 1 1").awaits("avoid", 6).orders("roll 1 1 1 0 0 0");
    story.umpire("mark d1 actions 1").acts("charge d1 a1; roll 1 1 1").awaits("avoid", 5).orders("roll 1 1 1 0 0");
    story.umpire("next").acts("charge d1 a1; roll 1 1 1").awaits("avoid", 6);
}

#[test]
fn sure_footed_ignores_barriers_and_rough_ground_but_not_trees() {
    let on = |fields: &str| Story::on("a1 hero 18,6 skills: [SureFooted]", "d1 hero 18,30", fields);
    on(&barrier(8.0)).acts("move a1 to 18in,12in");
    on(&ground("Rough", [0.0, 7.0, 36.0, 9.0])).acts("move a1 to 18in,12in");
    on(&ground("Wood", [0.0, 7.0, 36.0, 9.0])).token("a1").refuses("move a1 to 18in,12in", "can move 3\"");
}

#[test]
fn a_barrier_still_hinders_the_blow_of_the_sure_footed() {
    let mut story = Story::on("a1 hero 18,10 skills: [SureFooted]", "d1 spearman 18,14", &barrier(13.5));
    story.acts("charge a1 d1").awaits("strike", 4);
}

#[test]
fn mighty_charge_adds_a_damage_die_on_a_charge() {
    holding("MightyCharge").spent("d1").acts("charge a1 d1; roll 1 1 1 0 0").awaits("damage", 6);
    holding("MightyCharge").spent("d1").acts("shoot a1 d1; roll 1 1 1 0 0").awaits("damage", 3);
}

#[test]
fn tough_cancels_one_blood_drop_in_a_battle() {
    let mut story = holding("Tough");
    assert_eq!(story.acts("charge a1 d1; roll X 0 0 0 0").unit("a1").blood, 0);
    assert_eq!(story.umpire("next").acts("charge a1 d1; roll X 0 0 0 0").unit("a1").blood, 1);
}

#[test]
fn inspiring_has_a_friend_within_six_inches_retake_a_test_of_honour_once_a_turn() {
    let friends =
        |y: f64| format!("d1 spearman 18,14; d2 spearman 18,18; d3 spearman 20,18; d4 hero 18,{y} skills: [Inspiring]");
    let mut story = slain(&friends(24.0), "", "");
    story.orders("roll 0 0 0; roll 1 1 1").stands("d2", 18.0, 18.0).orders("roll X 0 0").is_done();
    assert!(!story.unit("d3").is_on_table());
    assert!(!slain(&friends(25.1), "", "").orders("roll X 0 0").unit("d2").is_on_table());
}

#[test]
fn resolute_adds_one_to_honour() {
    slain("d1 samurai 18,14 skills: [Resolute]", "", "").awaits("honour", 5);
}

#[test]
fn battle_cry_has_a_commoner_within_six_inches_act_for_free_once_a_battle() {
    let mut story =
        Story::new("a1 hero 18,6 skills: [BattleCry]; a2 spearman 25,6; a3 spearman 10.9,6", "d1 hero 18,30");
    story.token("a1").refuses("cry a3", "within 6\"").orders("cry a2").refuses("wait a1", "a free action");
    story.orders("move a2 to 21in,8in; wait a1").is_done();
    assert_eq!(story.unit("a2").actions, 1);
    story.umpire("next").token("a1").refuses("cry a2", "with a Battle Cry to play");
}

#[test]
fn drillmaster_adds_a_die_to_the_strikes_of_commoners_within_six_inches() {
    for (y, dice) in [(6.0, 4), (5.9, 3)] {
        let mut story =
            Story::new(&format!("a1 hero 18,{y} skills: [Drillmaster]; a2 spearman 18,10"), "d1 hero 18,14");
        story.acts("charge a2 d1").awaits("strike", dice);
    }
    holding("Drillmaster").acts("charge a1 d1").awaits("strike", 5);
}

#[test]
fn a_samurai_holds_as_many_cards_as_he_has_actions() {
    let force = "a1 hero 18,6 skills: [Tough, Nimble]; a2 samurai 22,6 skills: [KeenEye, Resolute]";
    let mut story = Story::new(force, "d1 spearman 18,30");
    story
        .orders("roll fate")
        .refuses("roll tough", "no `tough` in this side's deck")
        .orders("roll inspiring")
        .is_done();
    assert!(story.unit("a1").skills.has(Skill::Inspiring));
    story.orders("roll commoner; wait d1; roll fate").is_done();
}

#[test]
fn the_aftermath_has_the_new_cards_and_the_dishonour() {
    let realm = "territories: [Fort, Spies]";
    let mut story = Story::with("a1 hero 18,10 skills: [Tough]", "d1 hero 18,14", [realm, "", ""]);
    story
        .orders("roll X; take drillmaster; roll fate; roll nimble")
        .acts("charge a1 d1 dishonourably; roll 0 0 0 0 0 0");
    assert_eq!(aftermath(story.position()), None);
    let aftermath = aftermath(story.umpire("remove d1").position()).expect("it is over");
    let legacy = &aftermath.sides.attacker;
    assert_eq!((aftermath.winner, legacy.dishonour, legacy.spies_caught), (Some(gunbai_rules::Side::Attacker), 2, 1));
    assert_eq!(legacy.new_cards, [("a1".to_owned(), vec![Skill::Nimble])]);
}
