//! 2.2, 2.5 in melee, and fighting dishonourably (2.7).

use gunbai_rules::Side::Attacker;
use gunbai_rules::view::{Cue, Status};

use crate::story::{Story, barrier, ground, patch};

/// A hero has charged a spearman, and is about to strike.
fn charged() -> Story {
    let mut story = Story::new("a1 hero 18,10", "d1 spearman 18,14");
    story.acts("charge a1 d1").awaits("strike", 5);
    story
}

/// And has struck, and the spearman has not avoided it.
fn struck() -> Story {
    let mut story = charged();
    story.orders("roll 1 1 1 0 0; roll 0 0 0").awaits("damage", 5);
    story
}

#[test]
fn three_swords_pass_and_two_fail() {
    charged().orders("roll 2 1 0 0 0").awaits("avoid", 3);
    let mut story = charged();
    assert_eq!((story.orders("roll 2 0 0 0 0").is_done().unit("a1").blood, story.unit("d1").actions), (0, 1));
}

#[test]
fn more_crosses_than_swords_is_a_fumble_even_with_three_swords() {
    assert_eq!(charged().orders("roll X X 2 0 0").unit("a1").blood, 0);
    assert_eq!(charged().orders("roll X X 1 0 0").is_done().unit("a1").blood, 1);
    charged().orders("roll X X X 2 1").awaits("avoid", 3);
    let mut story = Story::new("a1 hero 18,10", "d1 spearman 18,14");
    assert_eq!(story.acts("charge a1 d1 dishonourably; roll X X X X 2 1").is_done().unit("a1").blood, 1);
}

#[test]
fn a_test_has_at_least_one_die_and_just_so_many_are_taken() {
    charged().refuses("roll 1 1 1", "this throw is 5 dice").refuses("roll 1 1 1 1 3", "not a face of a sword die");
    let mut story = Story::with("a1 hero 18,6", "d1 hero 18,30", ["territories: [Shrine], dishonour: 7", "", ""]);
    story.awaits("honour", 1);
}

#[test]
fn five_swords_to_strike_add_a_damage_die() {
    charged().orders("roll 2 2 0 0 0; roll 0 0 0").awaits("damage", 5);
    charged().orders("roll 2 2 1 0 0; roll 0 0 0").awaits("damage", 6);
}

#[test]
fn a_group_of_two_or_three_strikes_with_another_die() {
    for (men, dice) in [(3, 4), (2, 4), (1, 3)] {
        let mut story = Story::new("a1 spearmen 18,10", "d1 spearmen 18,14");
        story.umpire(&format!("mark a1 men {men}")).acts("charge a1 d1").awaits("strike", dice);
    }
}

#[test]
fn higher_ground_and_a_fallen_target_each_add_a_die() {
    let hill = || Story::on("a1 hero 18,12", "d1 hero 18,16", &ground("Hill", [8.0, 4.0, 28.0, 16.5]));
    hill().acts("charge a1 d1").awaits("strike", 6);
    hill().acts("charge d1 a1").awaits("strike", 5);
    hill().umpire("mark d1 fallen").acts("charge a1 d1").awaits("strike", 7);
}

#[test]
fn a_barrier_between_hinders_the_strike_and_covers_the_target() {
    let mut story = Story::on("a1 hero 18,10", "d1 spearman 18,14", &barrier(13.5));
    story.acts("charge a1 d1").awaits("strike", 4).orders("roll 1 1 1 0").awaits("avoid", 4);
}

#[test]
fn a_target_with_an_action_must_spend_it_and_its_token_to_avoid() {
    let mut story = charged();
    assert_eq!(story.bag(), [2, 3, 3]);
    story.orders("roll 1 1 1 0 0").awaits("avoid", 3).orders("roll 1 1 1").is_done();
    assert_eq!((story.bag(), story.unit("d1").actions, story.unit("d1").blood), ([2, 2, 3], 0, 0));
    story.acts("charge a1 d1; roll 1 1 1 0 0").awaits("damage", 5);
}

#[test]
fn a_bonus_to_avoid_wounds_the_attacker_and_a_fumble_falls() {
    assert_eq!(charged().orders("roll 1 1 1 0 0; roll 2 2 1").is_done().unit("a1").blood, 1);
    assert!(charged().orders("roll 1 1 1 0 0; roll X 0 0").awaits("damage", 5).unit("d1").fallen);
}

#[test]
fn spears_against_a_rider_and_a_banner_within_six_inches_help_to_avoid() {
    for (attacker, defenders, dice) in [
        ("mounted-hero", "d1 spearmen 18,14", 4),
        ("mounted-hero", "d1 bowmen 18,14", 3),
        ("hero", "d1 spearmen 18,14", 3),
        ("hero", "d1 spearman 18,14; d2 banner-bearer 18,21", 4),
        ("hero", "d1 spearman 18,14; d2 banner-bearer 18,21.1", 3),
        ("hero", "d1 samurai 18,14; d2 banner-bearer 18,18", 4),
    ] {
        Story::new(&format!("a1 {attacker} 18,10"), defenders)
            .acts("charge a1 d1; roll 1 1 1 0 0")
            .awaits("avoid", dice);
    }
}

#[test]
fn damage_that_passes_cuts_down_and_that_fails_leaves_a_blood_drop() {
    assert_eq!(struck().orders("roll 1 1 1 0 0").is_done().unit("d1").status, Status::Destroyed);
    assert_eq!(struck().orders("roll 1 1 0 0 0").is_done().unit("d1").blood, 1);
    let mut fumbled = struck();
    assert_eq!((fumbled.orders("roll X X 1 0 0").is_done().unit("d1").blood, fumbled.unit("a1").blood), (0, 0));
}

#[test]
fn each_blood_drop_on_the_target_adds_a_damage_die() {
    let mut story = Story::new("a1 hero 18,10", "d1 spearman 18,14");
    story.umpire("hits d1 2").spent("d1").acts("charge a1 d1; roll 1 1 1 0 0").awaits("damage", 7);
}

#[test]
fn a_bonus_to_damage_is_a_free_move() {
    let mut story = struck();
    story
        .orders("roll 2 2 1 0 0")
        .refuses("charge a1 dx", "for free, or `pass`")
        .orders("move a1 to 18in,19in")
        .is_done();
    assert_eq!(story.unit("a1").actions, 2);
    struck().orders("roll 2 2 1 0 0; pass").stands("a1", 18.0, 13.0).is_done();
}

#[test]
fn a_group_loses_a_man_and_his_blood_drops() {
    let mut story = Story::new("a1 hero 18,10", "d1 spearmen 18,14");
    story.umpire("hits d1 1").spent("d1").acts("charge a1 d1; roll 1 1 1 0 0; roll 1 1 1 0 0 0");
    assert_eq!((story.unit("d1").men(), story.unit("d1").blood), (2, 0));
}

#[test]
fn after_a_melee_the_two_are_parted_by_an_inch() {
    charged().orders("roll 0 0 0 0 0").stands("a1", 18.0, 12.0).stands("d1", 18.0, 14.0);
    charged().orders("roll 1 1 1 0 0; roll 1 1 1").stands("a1", 18.0, 12.0);
    struck().orders("roll 0 0 0 0 0").stands("a1", 18.0, 12.0);
}

#[test]
fn an_attacker_with_no_room_to_step_back_stays() {
    let [west, east] = [[12.0, 8.0, 17.4, 18.0], [18.6, 8.0, 24.0, 18.0]].map(|it| patch("Building", it));
    let alley = format!("terrain: [{west} {east}]");
    let mut story = Story::on("a1 hero 18,4", "d1 spearman 18,14; d2 spearman 18,12", &alley);
    story.umpire("place a1 at 18in,13in").acts("charge a1 d1; roll 0 0 0 0 0").stands("a1", 18.0, 13.0).is_done();
}

#[test]
fn a_samurai_who_fights_dishonourably_gains_two_dice_and_a_card() {
    let mut story = Story::new("a1 samurai 18,10; a2 spearman 21,12", "d1 spearman 18,14");
    story
        .spent("d1")
        .acts("charge a1 d1 dishonourably")
        .awaits("strike", 5)
        .orders("roll 1 1 1 0 0")
        .awaits("damage", 5);
    assert_eq!(story.orders("roll X 0 0 0 0").battle().dishonour(Attacker), 1);
    story.acts("charge a1 d1").awaits("strike", 4).orders("roll 0 0 0 0");
    story.token("a2").refuses("charge a2 d1 dishonourably", "is no samurai");
}

#[test]
fn a_test_is_told_with_its_dice_and_its_sums() {
    let mut story = Story::new("a1 spearmen 18,10", "d1 spearman 18,14");
    story.acts("charge a1 d1");
    assert!(matches!(story.cues()[..], [Cue::Move { .. }, Cue::Say { .. }, Cue::Clash { .. }, Cue::Say { .. }]));
    story.orders("roll X 0 1 2");
    assert!(matches!(&story.cues()[0], Cue::Roll { dice, .. } if *dice == [1, 2, 3, 4].map(|it| (Attacker, it))));
    let sums = "Strike, 4 dice (Aim 3, +1 group): X 0 1 2, for 3 swords and 1 cross.";
    assert_eq!(story.told(), format!("Oda's spearmen (a1) struck true. {sums}"));
}
