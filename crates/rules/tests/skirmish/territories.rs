//! 1.4, 1.6 and 1.7: what each of the sixteen territories does in a skirmish.

use gunbai_rules::Side::Attacker;
use gunbai_rules::stored::honour::Skill;

use crate::honour::slain;
use crate::story::{Story, faults, ground, scenario, village};

fn holding(territories: &str, attackers: &str, defenders: &str) -> Story {
    Story::with(attackers, defenders, [&format!("territories: [{territories}]"), "", ""])
}

/// Whether a force may take the field with these territories, against an enemy with those.
fn is_legal(force: &str, territories: &str, enemys: &str) -> bool {
    let force: Vec<String> = force.split(' ').enumerate().map(|(nth, it)| format!("a{nth} {it}")).collect();
    let realms = [territories, enemys].map(|it| format!("territories: [{it}]"));
    faults(&scenario(&force.join(";"), "d1 hero; d2 bowmen", [&realms[0], &realms[1], ""])).is_empty()
}

/// Nineteen points each: with spearmen, with only missiles among its commoners, and with a rider.
const SPEARS: &str = "hero samurai spearmen spearmen spearmen spearmen spearmen";
const MISSILES: &str = "hero samurai bowmen musketmen bowman musketman";
const RIDERS: &str = "mounted-hero samurai spearmen spearmen bowmen";

/// The same seeded game comes of it as of holding nothing.
fn changes_nothing(territory: &str) {
    let told = |territories: &str| {
        let mut story = holding(territories, "a1 hero 18,10; a2 musketmen 14,10", "d1 hero 18,14; d2 spearmen 14,15");
        crate::promises::play_out(&mut story, 3);
        (0..story.game.steps()).map(|it| story.game.report(it)).collect::<Vec<_>>()
    };
    assert_eq!(told(territory), told(""));
    assert_ne!(told("Magazine, Temple, Castle"), told(""));
    assert!(!is_legal(SPEARS, territory, ""));
}

#[test]
fn a_swamp_does_nothing_but_count_towards_the_enemys_free_sergeant() {
    changes_nothing("Swamp");
    let with_a_ronin = "hero samurai bowmen bowmen bowmen sergeant";
    assert!(is_legal(with_a_ronin, "", "Forest, Forest, Swamp") && !is_legal(with_a_ronin, "", "Forest, Forest"));
    assert!(!is_legal(with_a_ronin, "Swamp", "Forest, Forest, Swamp"));
}

#[test]
fn a_force_that_is_three_behind_need_not_take_its_sergeant_for_free() {
    // Six of its eighteen points are in commoners, but only if the sergeant is paid for.
    let force = "mounted-hero samurai spearmen spearmen sergeant";
    assert!(is_legal(force, "", "") && is_legal(force, "", "Swamp, Swamp, Swamp"));
    assert!(!is_legal("mounted-hero samurai-with-bow spearmen spearmen sergeant", "", "Swamp, Swamp, Swamp"));
}

#[test]
fn the_temple_lets_the_first_failed_test_of_honour_be_retaken() {
    let start = |realm: &str| {
        slain("d1 spearman 18,14; d2 spearman 18,18; d3 spearman 21,15", &format!("territories: [{realm}]"), "")
    };
    let mut story = start("Temple");
    assert_eq!(story.orders("roll 0 0 0").answers(), ["reroll", "end"]);
    story.orders("reroll; roll 1 1 1").stands("d2", 18.0, 18.0).orders("roll X 0 0").is_done();
    // Declined, it is gone. After a fumble there is nothing to lose, so nobody is asked.
    start("Temple").orders("roll 0 0 0; pass").stands("d2", 18.0, 24.0).orders("roll X 0 0").is_done();
    start("Temple, Castle").orders("roll 0 0 0; pass").stands("d2", 18.0, 24.0);
    start("Temple, Temple").orders("roll X 0 0; roll 1 1 1; roll X 0 0; roll 1 1 1").stands("d3", 21.0, 15.0).is_done();
    assert_eq!(
        slain("d1 samurai 18,14", "territories: [Temple]", "").orders("roll 0 0 0 0; roll 1 1 1 0").unit("d1").blood,
        1
    );
}

#[test]
fn a_forest_lets_a_move_through_trees_and_bamboo_be_five_inches() {
    for (realm, kind, far) in
        [("Forest", "Wood", 5), ("Forest", "Bamboo", 5), ("Forest", "Rough", 3), ("Forest, Forest", "Wood", 7)]
    {
        let (realm, trees) = (format!("territories: [{realm}]"), ground(kind, [0.0, 7.0, 36.0, 29.0]));
        let mut story = Story::with("a1 mounted-hero 18,6", "d1 hero 18,30", [&realm, "", &trees]);
        story.token("a1").refuses(&format!("move a1 to 18in,{}.1in", 6 + far), &format!("can move {far}\""));
        story
            .orders(&format!("move a1 to 18in,{}in", 6 + far))
            .token("d1")
            .refuses("move d1 to 18in,26in", "can move 3\"");
    }
}

#[test]
fn a_shrine_may_be_rid_of_a_retained_dishonour_card() {
    let start = |realm: &str| Story::with("a1 hero 18,6", "d1 hero 18,30", [realm, "", ""]);
    let cards = |realm, dice| start(realm).awaits("honour", 4).orders(dice).is_done().battle().dishonour(Attacker);
    assert_eq!(cards("territories: [Shrine], dishonour: 1", "roll 1 1 1 0"), 0);
    assert_eq!(cards("territories: [Shrine], dishonour: 1", "roll X 0 0 0"), 1);
    assert_eq!(cards("territories: [Shrine, Shrine], dishonour: 1", "roll 0 0 0 0; roll 1 1 1 0"), 0);
    assert_eq!(cards("territories: [Shrine, Shrine], dishonour: 1", "roll 1 1 1 0"), 0);
    start("territories: [Shrine]").is_done();
}

#[test]
fn a_training_ground_rolls_for_one_group_before_deploying() {
    for (face, strike, damage, avoid) in [("X", 4, 3, 3), ("0", 5, 3, 3), ("1", 4, 3, 4), ("2", 4, 4, 3)] {
        let mut story =
            holding("TrainingGround", "a1 spearmen 18,10; a2 bowmen 8,6; a3 spearman 4,6", "d1 spearman 18,14");
        assert_eq!(story.answers(), ["choose a1", "choose a2", "end"]);
        story.orders("choose a1").awaits("training", 1).orders(&format!("roll {face}"));
        story.acts("charge d1 a1; roll 1 1 1").awaits("avoid", avoid).umpire("next").spent("d1");
        story
            .acts("charge a1 d1")
            .awaits("strike", strike)
            .orders(&format!("roll 2 1{}", " 0".repeat(usize::from(strike) - 2)));
        story.awaits("damage", damage);
    }
    let mut story = holding("TrainingGround, TrainingGround", "a1 bowmen", "d1 spearman 18,10");
    story.orders("roll 0; roll 0; place a1 at 18in,5in; end").acts("shoot a1 d1").awaits("strike", 4);
    story.umpire("next").acts("charge a1 d1").awaits("strike", 6);
}

#[test]
fn a_magazine_spares_the_first_muskets_their_reload_marker() {
    for (realm, unloaded) in [("Magazine", [false, true, true]), ("Magazine, Magazine", [false, false, true])] {
        let mut story = holding(realm, "a1 musketman 18,6; a2 musketman 14,6; a3 musketman 22,6", "d1 musketman 18,16");
        assert!(story.acts("shoot d1 a1; roll 0 0 0").unit("d1").unloaded);
        assert_eq!(
            ["a1", "a2", "a3"].map(|it| story.acts(&format!("shoot {it} d1; roll 0 0 0")).unit(it).unloaded),
            unloaded
        );
    }
}

#[test]
fn a_gambling_house_pays_for_commoners_without_missiles() {
    assert!(
        is_legal(SPEARS, "GamblingHouse", "") && !is_legal(SPEARS, "", "") && !is_legal(MISSILES, "GamblingHouse", "")
    );
}

#[test]
fn a_main_road_deploys_three_inches_further() {
    for (realm, deep) in [("", 6), ("MainRoad", 9), ("MainRoad, MainRoad", 12)] {
        let mut story = holding(realm, "a1 spearmen", "d1 hero 18,30");
        story.refuses(&format!("place a1 at 18in,{}.1in", deep - 1), &format!("within {deep}\" of your edge"));
        story.orders(&format!("place a1 at 18in,{}in; end", deep - 1)).is_done();
    }
}

#[test]
fn scouts_retake_the_first_reserve_roll_to_fail() {
    let mut story = Story::with(
        "a1 hero; a2 samurai; a3 spearman",
        "d1 hero 18,30",
        ["territories: [Scouts]", "", &village("HoldTheVillage")],
    );
    story.orders("place a3 at 5,1; end").acts("enter a1 at 18in,3in; roll 0 0 0 0 0").awaits("wits", 5);
    story.orders("roll 1 1 1 0 0").stands("a1", 18.0, 3.0).acts("enter a2 at 22in,3in; roll 0 0 0 0").is_done();
}

#[test]
fn stables_pay_for_mounted_warriors() {
    assert!(is_legal(RIDERS, "Stables", "") && !is_legal(RIDERS, "", "") && !is_legal(SPEARS, "Stables", ""));
}

#[test]
fn a_farming_village_pays_for_commoners_with_missiles() {
    assert!(
        is_legal(MISSILES, "FarmingVillage", "")
            && !is_legal(MISSILES, "", "")
            && !is_legal(SPEARS, "FarmingVillage", "")
    );
}

#[test]
fn a_network_of_spies_rolls_the_spys_die() {
    let start = |realm| holding(realm, "a1 hero 18,6", "d1 hero 18,30; d2 samurai 14,30; d3 samurai 22,30");
    assert_eq!(start("Spies").awaits("spy", 1).orders("roll X").is_done().battle().dishonour(Attacker), 1);

    let mut story = start("Spies");
    assert_eq!(story.orders("roll 0").answers(), ["choose d2", "choose d3", "end"]);
    assert_eq!((story.orders("choose d3").bag(), story.unit("d3").actions), ([9, 2, 3], 1));
    assert_eq!(story.umpire("next").bag(), [10, 2, 3]);

    assert_eq!(start("Spies").orders("roll 1").is_done().unit("d1").actions, 2);
    assert_eq!(start("Spies, Spies").orders("roll 1; roll 1").is_done().unit("d1").actions, 1);
    assert_eq!(
        start("Spies").orders("roll 2").refuses("choose d1", "`choose d2`").orders("choose d2").unit("d2").blood,
        1
    );
    assert_eq!(holding("Spies", "a1 hero 18,6", "d1 hero 18,30").orders("roll 2").is_done().unit("d1").blood, 0);
}

#[test]
fn a_mine_pays_for_anyone() {
    assert!([SPEARS, MISSILES, RIDERS].iter().all(|it| is_legal(it, "Mine", "")));
    let twenty = format!("{SPEARS} spearman");
    assert!(is_legal(&twenty, "Mine, Mine", "") && !is_legal(&twenty, "Mine", ""));
}

#[test]
fn a_friend_at_court_does_nothing_on_the_table() {
    changes_nothing("FriendAtCourt");
}

#[test]
fn a_fort_lends_the_hero_a_commander_card_beyond_his_limit() {
    let force = "a1 hero 18,8 skills: [Tough, Nimble, KeenEye]; a2 spearman 18,10";
    let mut story = holding("Fort", force, "d1 hero 18,14");
    assert_eq!(story.answers(), ["take battle-cry", "take drillmaster", "end"]);
    story
        .refuses("take resolute", "Commander card")
        .orders("take drillmaster")
        .acts("charge a2 d1")
        .awaits("strike", 4);
    let skills = holding("Fort, Fort", force, "d1 hero 18,14").is_done().unit("a1").skills;
    assert!(skills.has(Skill::BattleCry) && skills.has(Skill::Drillmaster));
}

#[test]
fn a_castle_gives_a_point_and_one_re_roll_of_any_roll() {
    assert!(is_legal(SPEARS, "Castle", ""));
    let mut story = holding("Castle", "a1 hero 18,10", "d1 spearman 18,14");
    story.acts("charge d1 a1; roll 0 0 0").is_done().acts("charge a1 d1; roll 0 0 0 0 0; pass").is_done();
    assert_eq!(story.acts("charge a1 d1; roll 1 1 1 0 0; roll X 0 0 0 0").answers(), ["reroll", "end"]);
    assert_eq!(story.orders("reroll; roll 0 0 0 0 0").is_done().unit("d1").blood, 1);

    let mut story = holding("Castle, Castle, Spies", "a1 hero 18,6", "d1 hero 18,30");
    story.orders("roll X; reroll; roll X; reroll; roll 1").is_done();
    assert_eq!((story.battle().dishonour(Attacker), story.unit("d1").actions), (0, 2));

    // A 2 does nothing to a hero who is the only samurai.
    let mut story = holding("Castle, Spies", "a1 hero 18,6", "d1 hero 18,30");
    assert_eq!(story.orders("roll 2; reroll; roll 1").is_done().unit("d1").actions, 2);
    let mut story = holding("Castle, TrainingGround", "a1 bowmen 18,6", "d1 hero 18,30");
    assert_eq!(story.orders("roll 2").answers(), ["reroll", "end"]);
}
