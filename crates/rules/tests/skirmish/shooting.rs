//! 2.4 and 2.5, for bows and muskets.

use crate::story::{Story, barrier, ground};

/// The dice to strike and to avoid, of a bowman 10" from a spearman.
fn shot(friends: &str, fields: &str, strike: u8, avoid: u8) {
    let mut story = Story::on(&format!("a1 bowman 18,6{friends}"), "d1 spearman 18,17", fields);
    story
        .acts("shoot a1 d1")
        .awaits("strike", strike)
        .orders(&format!("roll{}", " 2".repeat(strike.into())))
        .awaits("avoid", avoid);
}

#[test]
fn a_bow_reaches_twenty_four_inches_and_does_less_damage_beyond_twelve() {
    for (y, dice) in [(19.0, 3), (19.1, 2), (31.0, 2)] {
        let mut story = Story::new("a1 hero-with-bow 18,6", &format!("d1 spearman 18,{y}"));
        story.spent("d1").acts("shoot a1 d1").awaits("strike", 5).orders("roll 1 1 1 0 0").awaits("damage", dice);
    }
    Story::new("a1 bowman 18,6", "d1 spearman 18,31.1").token("a1").refuses("shoot a1 d1", "can shoot 24\"");
    Story::new("a1 hero 18,6", "d1 spearman 18,16").token("a1").refuses("shoot a1 d1", "has no bow or musket");
}

#[test]
fn a_musket_reaches_twenty_inches_with_four_dice_and_must_reload() {
    Story::new("a1 musketman 18,6", "d1 spearman 18,27.1").token("a1").refuses("shoot a1 d1", "can shoot 20\"");
    let mut story = Story::new("a1 musketman 18,6", "d1 spearman 18,27");
    story.spent("d1").token("a1").refuses("reload a1", "nothing to reload");
    story.orders("shoot a1 d1; roll 1 1 1").awaits("damage", 4).orders("roll 0 0 0 0").stands("a1", 18.0, 6.0);
    story.umpire("next").token("a1").refuses("shoot a1 d1", "must first reload").orders("reload a1").is_done();
    story.umpire("next").acts("shoot a1 d1");
}

#[test]
fn a_shooter_may_first_move_three_inches() {
    let start = || Story::new("a1 bowman 18,6", "d1 spearman 18,17");
    let mut story = start();
    story.token("a1").refuses("shoot a1 d1 from 18in,9.1in", "can move 3\"");
    story.orders("shoot a1 d1 from 18in,9in").stands("a1", 18.0, 9.0).awaits("strike", 3);
    start().acts("move a1 to 18in,9.1in").is_done();
    let mut story = start();
    assert_eq!(story.acts("move a1 to 18in,9in").answers(), ["shoot a1 d1", "end"]);
    assert!(!story.orders("shoot a1 d1").awaits("strike", 3).unit("a1").cautious);
    assert!(start().acts("move a1 to 18in,9in; pass").is_done().unit("a1").cautious);
}

#[test]
fn shots_at_a_cautious_man_lose_a_die_until_he_next_acts() {
    let mut story = Story::new("a1 hero-with-bow 18,6", "d1 hero 18,14");
    story
        .token("d1")
        .refuses("move d1 to 18in,10.9in cautiously", "can move 3\"")
        .orders("move d1 to 18in,11in cautiously");
    story.acts("shoot a1 d1").awaits("strike", 4).orders("roll 0 0 0 0");
    story.umpire("next").acts("charge a1 d1").awaits("strike", 5).orders("roll 0 0 0 0 0");
    story.acts("shoot a1 d1").awaits("strike", 4).orders("roll 0 0 0 0");
    story.acts("move d1 to 18in,15in").acts("shoot a1 d1").awaits("strike", 5);
}

#[test]
fn shooting_at_a_group_adds_a_die() {
    Story::new("a1 bowman 18,6", "d1 spearmen 18,17").acts("shoot a1 d1").awaits("strike", 4);
    Story::new("a1 bowmen 18,6", "d1 spearmen 18,17").acts("shoot a1 d1").awaits("strike", 5);
}

#[test]
fn each_hindrance_costs_a_die_and_cover_helps_to_avoid() {
    shot("", "", 3, 3);
    shot("", &barrier(16.0), 2, 4);
    shot("", &barrier(12.0), 2, 3);
    shot("", &barrier(7.0), 3, 3);
    shot("", &ground("Bamboo", [10.0, 16.0, 26.0, 26.0]), 2, 4);
    shot("", &ground("Building", [17.9, 14.0, 22.0, 16.0]), 2, 4);
    shot("; a2 spearman 18,9", "", 2, 3);
    let mut story = Story::on("a1 hero-with-bow 18,6; a2 spearman 18,9", "d1 spearman 18,17", &barrier(12.0));
    story.acts("shoot a1 d1").awaits("strike", 3);
}

#[test]
fn nobody_sees_through_a_building_or_a_wood() {
    for kind in ["Building", "Wood"] {
        let mut story = Story::on("a1 bowman 18,6", "d1 spearman 18,17", &ground(kind, [16.0, 10.0, 20.0, 12.0]));
        story.token("a1").refuses("shoot a1 d1", "cannot see");
    }
}

#[test]
fn the_nearest_enemy_is_the_nearest_that_can_be_shot() {
    let (enemies, house) = ("d1 spearman 18,17; d2 spearman 10,6", ground("Building", [12.0, 4.0, 15.0, 8.0]));
    Story::new("a1 bowman 18,6", enemies).acts("shoot a1 d1").awaits("wits", 3);
    Story::on("a1 bowman 18,6", enemies, &house).acts("shoot a1 d1").awaits("strike", 3);
}

#[test]
fn a_bonus_to_avoid_does_not_wound_a_shooter() {
    let mut story = Story::new("a1 mounted-bowman 18,6", "d1 spearman 18,17");
    assert_eq!(
        story.acts("shoot a1 d1; roll 1 1 1").awaits("avoid", 3).orders("roll 2 2 2").is_done().unit("a1").blood,
        0
    );
}
