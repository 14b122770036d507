//! The warriors' table, 2.1, varied abilities and house rules.

use crate::story::{Story, faults, scenario};

const LEGAL: &str = "d1 hero; d2 spearmen; d3 spearman";

fn wrong_with(force: &str, army: &str) -> String {
    faults(&scenario(force, LEGAL, [army, "", ""]))
}

#[test]
fn each_warrior_has_his_abilities_actions_and_base() {
    for (troops, abilities, actions, across) in [
        ("hero hero-with-bow", [5; 5], 3, 1.0),
        ("mounted-hero mounted-hero-with-bow", [5; 5], 3, 2.0),
        ("samurai samurai-with-bow", [4; 5], 2, 1.0),
        ("mounted-samurai mounted-samurai-with-bow", [4; 5], 2, 2.0),
        ("sergeant banner-bearer musician", [3, 3, 3, 3, 4], 1, 1.0),
        ("spearman bowman musketman", [3; 5], 1, 1.0),
        ("spearmen bowmen musketmen", [3, 3, 3, 3, 4], 1, 2.0),
        ("mounted-retainer mounted-bowman", [3; 5], 1, 2.0),
    ] {
        for troop in troops.split(' ') {
            let story = Story::new(&format!("a1 {troop} 18,6"), "d1 hero 18,30");
            let (unit, piece) = (story.unit("a1"), &story.position().pieces()[0]);
            assert_eq!(
                (unit.profile.abilities, unit.actions, piece.depth * 2.0),
                (abilities, actions, across),
                "{troop}"
            );
        }
    }
}

#[test]
fn a_force_has_one_hero_two_other_samurai_at_most_and_a_third_in_commoners() {
    assert_eq!(wrong_with("a1 hero; a2 samurai; a3 bowmen; a4 musketmen; a5 spearmen; a6 spearman", ""), "");
    assert!(wrong_with("a1 samurai; a2 spearmen", "").contains("it has no hero"));
    assert!(wrong_with("a1 hero; a2 hero; a3 bowmen; a4 bowmen", "").contains("it has 2 heroes"));
    let three = "a1 hero; a2 samurai; a3 samurai; a4 samurai; a5 bowmen; a6 bowmen; a7 bowmen";
    assert!(wrong_with(three, "points: 30").contains("3 samurai besides its hero"));
    assert!(wrong_with("a1 hero; a2 samurai; a3 samurai; a4 bowmen; a5 spearmen", "").contains("only 5 of its 18"));
}

#[test]
fn a_force_costs_eighteen_points_unless_the_scenario_says_otherwise() {
    let nineteen = "a1 hero; a2 samurai; a3 bowmen; a4 musketmen; a5 spearmen; a6 spearmen";
    assert!(wrong_with(nineteen, "").contains("it costs 19 points, and has 18"));
    assert_eq!(wrong_with(nineteen, "points: 19"), "");
}

#[test]
fn mistakes_in_a_warrior_are_named_with_their_cure() {
    assert!(wrong_with("a1 hero; a2 bowmem", "").contains("did you mean `bowm"));
    assert!(wrong_with("a1 hero; a2 bowmen skills: [Tough]", "").contains("a2 is a commoner"));
    assert!(wrong_with("a1 hero skills: [Tough, Tough]; a2 bowmen", "").contains("the same skill card twice"));
    assert!(wrong_with("a1 hero skills: [Tough, Nimble, KeenEye, Resolute]; a2 bowmen", "").contains("may hold 3"));
    assert!(wrong_with("a1 hero 9,9; a2 bowmen 10,9", "").contains("a2 cannot stand here"));
    assert!(
        faults(&scenario(LEGAL, "x1 hero; x2 bowmen", ["", "", "mission: TheSpy"])).contains("needs three buildings")
    );
}

#[test]
fn a_samurai_may_raise_one_ability_and_lower_another() {
    let mut story = Story::new("a1 samurai 18,10 varied: (up: Aim, down: Strength)", "d1 spearman 18,14");
    story.spent("d1").acts("charge a1 d1").awaits("strike", 5).orders("roll 1 1 1 0 0").awaits("damage", 3);
}

#[test]
fn house_rules_change_the_die_the_lengths_and_the_warriors() {
    let rules = r#"house_rules: (die: (crosses: 0, blanks: 3, ones: 2, twos: 1), lengths: {Move: 8},
        numbers: {Pass: 2}, dice: {Group: 2}, warriors: {"spearmen": (aim: 4)})"#;
    let mut story = Story::on("a1 spearmen 18,10", "d1 spearman 18,19.5", rules);
    story.acts("charge a1 d1").awaits("strike", 6).refuses("roll X 0 0 0 0 0", "there is no `X` on this die");
    story.orders("roll 2 0 0 0 0 0").awaits("avoid", 3);
    assert_eq!(story.game.header().tables["warriors"]["spearmen"]["abilities"][0], 4);
    assert_eq!(story.position().primer(&[story.id("a1")], &[]).house_rules.len(), 5);
}

#[test]
fn house_rules_that_cannot_be_played_are_refused() {
    for (rules, words) in [
        ("(lenghts: {})", "did you mean `lengths`"),
        ("(lengths: {Move: -1})", "must be from 0 to 72"),
        ("(numbers: {Bonus: 2})", "must be from 3 to 20"),
        ("(die: (crosses: 0, blanks: 0, ones: 0, twos: 0))", "the die's faces"),
        (r#"(warriors: {"heroe": (aim: 4)})"#, "did you mean `hero`"),
        (r#"(warriors: {"hero": (actions: 0)})"#, "must be from 1 to 6"),
        ("(dice: {Aim: 1})", "under `warriors`"),
    ] {
        let wrong = faults(&scenario("a1 hero; a2 bowmen", LEGAL, ["", "", &format!("house_rules: {rules}")]));
        assert!(wrong.contains(words), "{rules}: {wrong}");
    }
}
