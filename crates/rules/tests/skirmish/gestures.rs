//! Playing by mouse.

use gunbai_rules::view::{Intent, Preview};

use crate::story::{Story, ground, point, village};

/// His centre is taken to a point.
fn intent(story: &Story, key: &str, [x, y]: [f64; 2], onto: Option<&str>) -> Intent {
    let unit = story.unit(key);
    Intent::Drag {
        pieces: vec![unit.id],
        to: point(x, y) + unit.pose().at - unit.at,
        onto: onto.map(|it| story.id(it)),
    }
}

fn drag(story: &Story, key: &str, to: [f64; 2], onto: Option<&str>) -> Preview {
    story.position().preview(&intent(story, key, to, onto), None)
}

fn labels(story: &Story, key: &str) -> Vec<String> {
    story.position().choices(&[story.id(key)]).into_iter().map(|it| it.label).collect()
}

#[test]
fn those_who_may_take_the_token_are_ready() {
    let mut story = Story::new("a1 hero 18,6; a2 samurai 22,6; a3 bowmen 14,6", "d1 hero 18,30");
    let ready = |story: &Story| {
        story.position().pieces().into_iter().filter(|it| it.ready).map(|it| it.key).collect::<Vec<_>>()
    };
    assert!(ready(&story).is_empty());
    assert_eq!(ready(story.spent("a2").orders("roll samurai")), ["a1"]);
    assert!(drag(&story, "a3", [14.0, 8.0], None).objection.is_some_and(|it| it.contains("samurai token")));
}

#[test]
fn a_drag_is_a_move_and_one_that_is_too_long_is_cut_short() {
    let mut story = Story::new("a1 hero 18,6", "d1 hero 18,30");
    let near = drag(story.token("a1"), "a1", [20.0, 6.0], None);
    assert_eq!(
        (near.order.as_deref(), near.facts.join("; ")),
        (Some("move a1 to 10,3"), "2\" of 6\"; Cautious".into())
    );
    assert_eq!((near.ghosts[0].1.at, near.ghosts[0].1.facing()), (point(20.5, 6.0), 90.0));
    let far = drag(&story, "a1", [18.0, 20.0], None);
    assert_eq!(far.order.as_deref(), Some("move a1 to 9,6"));
    assert!(far.objection.is_some_and(|it| it.contains("can move 6\"")) && far.reach.len() > 20);
}

#[test]
fn a_drag_beyond_a_building_sets_off_round_it() {
    let mut story = Story::on("a1 hero 18,6", "d1 hero 18,30", &ground("Building", [14.0, 8.0, 21.0, 12.0]));
    let preview = drag(story.token("a1"), "a1", [18.0, 16.0], None);
    let end = story.orders(&preview.order.expect("a move")).unit("a1").at * 2.0;
    assert!(preview.trail.len() > 2 && end.x > 21.4 && end.y > 9.5, "{end}");
}

#[test]
fn a_drag_onto_an_enemy_shoots_if_it_can_and_else_charges_or_closes() {
    for (warrior, y, order, forecasts) in [
        ("bowman", 11.0, "shoot a1 d1", 1),
        ("spearman", 11.0, "charge a1 d1", 1),
        ("spearman", 20.0, "move a1 to 9,6", 0),
    ] {
        let mut story = Story::new(&format!("a1 {warrior} 18,6"), &format!("d1 hero 18,{y}"));
        let preview = drag(story.token("a1"), "a1", [18.0, y], Some("d1"));
        assert_eq!((preview.order.as_deref(), preview.forecasts.len()), (Some(order), forecasts));
    }
}

#[test]
fn a_selected_warrior_has_a_button_for_each_thing_that_he_can_do() {
    let mut story = Story::new("a1 hero-with-bow 18,6; a2 musketman 22,6", "d1 hero 18,11");
    let all = [
        "Shoot their hero",
        "Shoot their hero dishonourably",
        "Charge their hero",
        "Charge their hero dishonourably",
        "Stay, cautiously",
        "Wait",
    ];
    assert_eq!(labels(story.token("a1"), "a1"), all);
    assert!(story.position().choices(&[story.id("a1")])[0].help.contains("Cuts down"));
    story.orders("wait a1").umpire("mark a2 unloaded").token("a2");
    assert_eq!(labels(&story, "a2"), ["Charge their hero", "Reload", "Stay, cautiously", "Wait"]);
    assert_eq!(labels(story.umpire("mark a2 fallen"), "a2"), ["Get up", "Wait"]);
}

#[test]
fn a_drag_deploys_inside_the_zone_and_brings_a_reserve_on() {
    let mut story = Story::on("a1 hero; a2 samurai; a3 bowmen", "d1 hero 18,30", &village("HoldTheVillage"));
    let placed = drag(&story, "a3", [10.0, 12.0], None);
    assert!(placed.objection.is_some_and(|it| it.contains("outside the deployment area")));
    story.orders(&placed.order.expect("a place")).stands("a3", 10.0, 5.0);
    assert_eq!(labels(&story, "a3"), ["Finish deploying", "Keep in reserve"]);
    assert_eq!(labels(story.orders("end").token("a1"), "a1"), ["Enter", "Wait"]);
    assert_eq!(drag(&story, "a1", [24.0, 12.0], None).order.as_deref(), Some("enter a1 at 12,2.75"));
}

#[test]
fn a_drag_past_his_own_edge_brings_the_spy_home() {
    let mut story = Story::on("a1 hero 18,15", "d1 hero 18,30", &village("TheSpy"));
    story.acts("search a1; roll 1 1 1 0 0").umpire("place a1 at 18in,4in").token("a1");
    assert!(labels(&story, "a1").contains(&"Lead the spy home".to_owned()));
    let preview = drag(&story, "a1", [18.0, -3.0], None);
    assert!(preview.facts.contains(&"This brings the spy home".to_owned()));
    assert!(story.orders(&preview.order.expect("a move")).outcome().is_some());
}

#[test]
fn the_umpires_drag_goes_where_it_is_asked_with_a_note() {
    let mut story = Story::new("a1 hero 18,6", "d1 hero 18,30");
    assert_eq!(
        story.position().nudge(&intent(&story, "d1", [4.0, 20.0], None)).order.as_deref(),
        Some("place d1 at 2,10")
    );
    let far = story.token("a1").position().snapshot().nudge(&intent(&story, "a1", [18.0, 20.0], None));
    assert_eq!(far.order.as_deref(), Some("move a1 to 9,10"));
    assert!(far.objection.is_some_and(|it| it.contains("can move 6\"")));
}

#[test]
fn zones_and_the_outlook_show_what_he_can_reach_and_shoot() {
    let story =
        Story::on("a1 bowman 18,6", "d1 hero 18,20; d2 spearman 8,6", &ground("Building", [11.0, 4.0, 13.0, 8.0]));
    let (zones, outlook) = (story.position().zones(story.id("a1")), story.position().outlook(story.id("a1")));
    assert_eq!(
        [zones.fire, zones.charge].map(|it| it.map(|it| (it.degrees, it.reach * 2.0))),
        [Some((180.0, 24.5)), Some((180.0, 6.5))]
    );
    assert_eq!((outlook.shoots, outlook.reach[1][0]), (vec![story.id("d1")], point(18.0, 18.0)));
    assert!(story.position().describe_ground(point(12.0, 6.0)).starts_with("Building: nobody enters"));
}

#[test]
fn a_button_has_an_id_only_where_two_would_read_alike() {
    let answers = |story: &Story| {
        story.position().query().expect("a question").answers.into_iter().map(|it| it.label).collect::<Vec<_>>()
    };
    let mut story = Story::new("a1 bowman 18,6", "d1 spearmen 18,11; d2 spearmen 24,20");
    assert_eq!(
        labels(story.token("a1"), "a1")[..3],
        ["Shoot their spearmen (d1)", "Shoot their spearmen (d2)", "Charge their spearmen"]
    );

    let mut story = Story::new(
        "a1 hero 18,6 skills: [BattleCry]; a2 bowmen 21,6; a3 musician 15,6; a4 bowmen 18,3",
        "d1 hero 18,30",
    );
    assert_eq!(
        labels(story.token("a1"), "a1")[2..],
        ["Battle Cry for your bowmen (a2)", "Battle Cry for your musician", "Battle Cry for your bowmen (a4)"]
    );

    let mut story =
        Story::new("a1 sergeant 18,4; a2 spearman 15,10; a3 spearman 21,10; a4 bowman 18,10", "d1 hero 18,14");
    assert_eq!(
        answers(story.acts("move a1 to 18in,8in")),
        [
            "Send your spearman (a2) at their hero",
            "Send your spearman (a3) at their hero",
            "Send your bowman at their hero",
            "None"
        ]
    );

    let story =
        Story::with("a1 bowmen; a2 spearmen; a3 spearmen", "d1 hero", ["territories: [TrainingGround]", "", ""]);
    assert_eq!(answers(&story), ["Oda's bowmen", "Oda's spearmen (a2)", "Oda's spearmen (a3)", "None"]);
}

#[test]
fn a_deployment_is_told_by_its_number_of_bases() {
    let mut story = Story::on(
        "a1 hero; a2 samurai; a3 bowmen; a4 bowmen; a5 musician",
        "d1 hero 18,30",
        &village("HoldTheVillage"),
    );
    assert_eq!(
        story.orders("place a1 at 4,1 a2 at 6,1").told(),
        "Oda's 2 bases took their positions. Held in reserve: Oda's 3 bases."
    );
}

#[test]
fn a_shot_that_cannot_be_made_costs_no_action() {
    // A musket carries 20".
    let mut story = Story::new("a1 musketman 18,6", "d1 hero 18,30");
    let preview = drag(story.token("a1"), "a1", [18.0, 30.0], Some("d1"));
    assert!(preview.order.is_none() && preview.objection.is_some(), "{preview:?}");
}
