//! 2.8.

use gunbai_rules::Side::{Attacker, Defender};
use gunbai_rules::stored::Ending;
use gunbai_rules::view::Status;

use crate::honour::slain;
use crate::story::{Story, patch, point, scenario, village};

/// Four bases a side, half of them deployed.
fn with_reserves() -> Story {
    let forces = ["a", "d"].map(|it| format!("{it}1 hero; {it}2 samurai; {it}3 bowmen; {it}4 spearmen"));
    let mut story = Story::start(&scenario(&forces[0], &forces[1], ["", "", &village("HoldTheVillage")]));
    story.orders("place d1 at 9,17 d3 at 11,17; end");
    story
}

fn last_turn(story: &mut Story) -> &mut Story {
    story.umpire("next; next; next; next");
    assert_eq!((story.position().summary().bound, story.outcome()), (5, None));
    story.umpire("next")
}

#[test]
fn sides_deploy_within_six_inches_of_their_edge_the_defender_first() {
    let mut story = Story::new("a1 hero; a2 bowmen", "d1 hero");
    story.refuses("place a1 at 9,1", "is not of Takeda").refuses("place d1 at 18in,30.4in", "within 6\"");
    story.orders("place d1 at 18in,30.5in; end; place a1 at 9,1").refuses("end", "(a2) has still to be deployed");
    story.refuses("place a2 at 9.5,1", "is in the way").refuses("reserve a1", "nobody is held in reserve");
    assert_eq!(
        story.refuses("place ax at 3,1", "the scenario").orders("place a2 at 11,2; end").position().summary().bound,
        1
    );
}

#[test]
fn a_clash_is_won_by_cutting_down_the_enemy_hero() {
    let mut story = slain("d1 hero 18,14; d2 spearman 18,18", "", "");
    assert_eq!(story.orders("roll 0 0 0 0 0").winner(), Some(Attacker));
    assert!(story.told().ends_with("Oda wins: the enemy hero is lost"));
    story.refuses("roll fate", "the battle is over");
}

#[test]
fn a_hero_who_flees_loses_a_clash() {
    let mut story = slain("d1 samurai 18,14; d2 hero 18,18", "", "");
    assert_eq!(story.orders("roll 0 0 0 0; roll X 0 0 0 0").winner(), Some(Attacker));
}

#[test]
fn after_five_turns_with_no_objective_met_it_is_a_draw() {
    let mut story = Story::new("a1 spearman 18,6", "d1 spearman 18,30");
    for turn in 1..=5 {
        assert_eq!((story.position().summary().bound, story.outcome()), (turn, None));
        story.orders("roll fate; roll fate; roll fate");
    }
    assert_eq!(story.outcome().map(|it| (it.winner, it.ending)), Some((None, Ending::Nightfall)));
}

#[test]
fn half_of_each_force_starts_in_reserve_to_hold_the_village() {
    let mut story = with_reserves();
    story.refuses("place a1 at 3,1 a2 at 5,1 a3 at 7,1", "just 2 must be placed").orders("place a1 at 3,1");
    story.refuses("end", "just 2").orders("place a2 at 5,1").refuses("place a3 at 7,1", "`reserve` one");
    story.orders("reserve a2; place a3 at 7,1; end");
    assert_eq!(["a2", "a4", "d2", "d4"].map(|it| story.unit(it).status), [Status::InReserve; 4]);
    assert_eq!(story.bag(), [10, 4, 3]);
}

#[test]
fn a_reserve_enters_by_a_test_of_wits_and_from_turn_three_with_none() {
    let mut story = with_reserves();
    story.orders("place a1 at 3,1 a3 at 7,1; end").token("a2").refuses("move a2 to 9,1", "is not on the table");
    story.refuses("enter a2 at 24in,5.6in", "can move 6\"").refuses("enter a1", "is not in reserve");
    story.orders("enter a2 at 24in,5.5in").awaits("wits", 4).orders("roll 1 1 0 0").is_done();
    assert_eq!((story.unit("a2").status, story.unit("a2").actions), (Status::InReserve, 1));
    story.umpire("next").acts("enter a2 at 24in,5.5in; roll 1 1 1 0").stands("a2", 24.0, 5.5);
    story.umpire("next").acts("enter d4").is_done();
    assert!(story.unit("d4").is_on_table() && story.unit("d4").at.y >= 15.5 - 0.01);
}

#[test]
fn a_scenarios_own_reserve_waits_for_its_turn_and_uses_its_edge() {
    let reserve =
        r#"reserves: [(name: "Relief", when: Bound(3), edge: West, elements: [(id: "r1", troop: "samurai")])]"#;
    let mut story = Story::with("a1 hero 18,6", "d1 hero 18,30", [reserve, "", ""]);
    assert_eq!(story.bag(), [6, 2, 3]);
    story.token("a1").refuses("enter r1 at 1,9", "whose time has not come").umpire("next; next");
    story.acts("enter r1 at 2in,18in").stands("r1", 2.0, 18.0);
}

#[test]
fn the_village_goes_to_the_most_men_within_three_inches_of_two_buildings() {
    let result = |attackers: &str, defenders: &str| {
        last_turn(&mut Story::on(attackers, defenders, &village("HoldTheVillage"))).winner()
    };
    let two_samurai = "d1 hero 18,22; d2 samurai 16,22";
    assert_eq!(result("a1 hero 6,12.5; a2 spearmen 18,12", two_samurai), Some(Attacker));
    assert_eq!(result("a1 hero 6,12.4; a2 spearmen 18,12", two_samurai), None);
    assert_eq!(result("a1 hero 6,14; a2 spearman 18,14", &format!("{two_samurai}; d3 bowman 30,22")), Some(Defender));
    assert_eq!(result("a1 hero 6,14; a2 spearman 18,14; a3 spearman 20,14", two_samurai), None);
}

#[test]
fn the_objectives_are_the_three_buildings_nearest_the_middle() {
    let fields = village("HoldTheVillage")
        .replace("[Building", &format!("[{} Building", patch("Building", [1.0, 26.0, 4.0, 29.0])));
    let mut story = Story::on("a1 spearmen 18,14", "d1 hero 18,22", &fields);
    let objectives = story.umpire("remove d1").position().skirmishing().expect("objectives").objectives;
    assert_eq!(objectives.iter().map(|it| it.at).collect::<Vec<_>>(), [18.0, 6.0, 30.0].map(|x| point(x, 18.0)));
    assert_eq!(
        (objectives[0].holder, objectives[0].label.as_str(), story.outcome()),
        (Some(Attacker), "Oda 3, Takeda 0", None)
    );
}

#[test]
fn the_spy_is_found_by_wits_at_a_building_and_walked_off_the_finders_edge() {
    let mut story = Story::on("a1 mounted-hero 18,14; a2 samurai 6,14.4", "d1 hero 30,21", &village("TheSpy"));
    story.token("a2").refuses("search a2", "within 1\" of one of the three buildings");
    story.orders("search a1").awaits("wits", 5).orders("roll 1 1 0 0 0").is_done();
    assert!(!story.unit("spy").is_on_table());
    story
        .acts("search a1; roll 1 1 1 0 0")
        .stands("spy", 18.0, 12.5)
        .token("d1")
        .refuses("search d1", "no spy is in hiding");
    story.refuses("charge d1 spy", "cannot be attacked").umpire("next").token("a1");
    story.refuses("move a1 to 18in,7.9in", "can move 6\"").orders("move a1 to 18in,8in").stands("spy", 18.0, 9.5);
    assert_eq!(story.acts("move a1 to 18in,2in").outcome(), None);
    assert_eq!(story.acts("move a1 to 18in,1in").winner(), Some(Attacker));
    assert!(story.told().ends_with("the spy is safely away"));
}

#[test]
fn a_spy_whose_escort_is_cut_down_joins_whoever_comes_to_him() {
    let mut story = Story::on("a1 spearman 18,15", "d1 hero 23,14", &village("TheSpy"));
    story.acts("search a1; roll 1 1 1").acts("charge d1 a1; roll 1 1 1 0 0; roll 1 1 1 0 0");
    assert_eq!(story.battle().escort(), Some(story.id("d1")));
    assert_eq!(story.position().pieces().last().map(|it| (it.side, it.with)), Some((Defender, Some(story.id("d1")))));
    assert_eq!(last_turn(&mut story).winner(), None);
}

#[test]
fn a_side_with_nobody_left_loses_any_mission() {
    assert_eq!(
        Story::on("a1 hero 18,6", "d1 hero 18,30", &village("TheSpy")).umpire("remove a1,ax").winner(),
        Some(Defender)
    );
}

#[test]
fn a_scenarios_own_victory_line_is_tested_as_each_turn_ends() {
    let mut story = Story::on("a1 hero 18,6", "d1 hero 18,30", "victory: [(winner: Defender, when: Bound(2))]");
    assert_eq!(story.umpire("next").outcome(), None);
    assert_eq!(
        story.umpire("next").outcome().map(|it| (it.winner, it.ending)),
        Some((Some(Defender), Ending::Objective(0)))
    );
}
