//! Fleeing (7.6) and pursuing (7.7).

use gunbai_rules::view::Status;

use crate::story::Story;

/// Blades double d1.
fn routed(loser: &str, sketch: &str) -> Story {
    Story::moving(&format!("a1 Bd 0,0 0; d1 {loser} 0,0 180; {sketch}")).then("end; roll 6 1")
}

/// a1 beats d1 in the first combat.
fn won_by(winner: &str, loser: &str, sketch: &str) -> Story {
    Story::moving(&format!("a1 {winner} 0,0 0; d1 {loser} 0,0 180; {sketch}")).then("end; roll 5 3")
}

/// How far d1 has bent from straight away, to the nearest degree.
fn bend(story: &Story) -> f64 {
    story.ask(|battle| {
        let [winner, loser] = ["a1", "d1"].map(|key| battle.element(battle.find(key).expect("it is in the story")));
        gunbai_rules::table::turn_between(winner.pose.facing(), loser.pose.facing()).round()
    })
}

#[test]
fn to_flee_is_to_recoil_turn_about_and_make_a_full_move() {
    routed("Sk", "").assert_at("d1", 0.0, 0.5 + 0.5 + 1.5, 0.0);
    routed("LH", "").assert_at("d1", 0.0, 0.75 + 0.75 + 2.5, 0.0);
    routed("LH", "scale: Normal").assert_at("d1", 0.0, 0.75 + 0.75 + 5.0, 0.0);
    routed("LH", "Rough -9,2 9,9").assert_at("d1", 0.0, 0.75 + 0.75 + 2.0, 0.0);
}

#[test]
fn one_that_cannot_recoil_cannot_flee() {
    assert_eq!(routed("Sk", "a2 Bd 0.5,0.5 270").status("d1"), Status::Destroyed);
}

#[test]
fn it_runs_through_friends_that_it_may() {
    routed("Sk", "d2 Bd 0,1.3 180").assert_at("d1", 0.0, 2.5, 0.0);
}

#[test]
fn it_bends_as_little_as_possible_around_obstacles() {
    // Each reaches 0.1 into its lane, 1.5 beyond where it turns.
    assert_eq!(bend(&routed("LH", "d2 Bd 0.9,3 180")), -5.0);
    assert_eq!(bend(&routed("LH", "a2 Bd -0.9,3 180")), 5.0);
    assert_eq!(bend(&routed("LH", "palisade d 0.9,3 180")), -5.0);
    assert_eq!(bend(&routed("LH", "d2 Bd 1,3 180")), 0.0);
}

#[test]
fn an_element_that_flees_off_the_table_is_destroyed() {
    for (y, status) in [(13.5, Status::OnTable), (13.51, Status::Destroyed)] {
        let story = Story::on_table(&format!("a1 Bd 5,{y} 0; d1 Sk 5,{y} 180")).then("roll 1; end; roll 6 1");
        assert_eq!(story.status("d1"), status);
    }
}

#[test]
fn lancers_and_warband_pursue_by_their_own_depth() {
    won_by("Ln", "Ln", "").assert_at("a1", 0.0, 0.75, 0.0);
    won_by("Ln", "Bd", "").assert_at("a1", 0.0, 0.75, 0.0);
    won_by("Wb", "Wb", "").assert_at("a1", 0.0, 0.5, 0.0);
    Story::moving("a1 Wb 0,0 0; d1 Sk 0,0 180").then("end; roll 6 1").assert_at("a1", 0.0, 0.5, 0.0);
    Story::moving("a1 Ln 0,0 0; d1 Ln 0,0 180").then("end; roll 3 4").assert_at("d1", 0.0, -0.75, 180.0);
}

#[test]
fn nobody_else_pursues_and_nobody_pursues_an_enemy_that_stands() {
    for troop in ["Si", "LH", "Bd", "Pk", "Sh", "Sk"] {
        won_by(troop, "Wb", "").assert_at("a1", 0.0, 0.0, 0.0);
    }
    won_by("Ln", "Hd", "Rough -3,0 3,3").assert_at("a1", 0.0, 0.0, 0.0);
}

#[test]
fn neither_a_rear_rank_nor_a_flanker_pursues() {
    won_by("Wb", "Wb", "a2 Wb 0,-0.5 0").assert_at("a2", 0.0, -0.5, 0.0);
    won_by("Bd", "Bd", "a2 Ln 0.5,0.5 270").assert_at("a2", 0.5, 0.5, 270.0);
}

#[test]
fn a_pursuer_stops_when_its_front_is_blocked() {
    won_by("Ln", "Bd", "Rough -3,0.1 3,3").assert_at("a1", 0.0, 0.5, 0.0);
    won_by("Ln", "Bd", "a2 Bd 0.5,1.1 0").assert_at("a1", 0.0, 0.6, 0.0);
}

#[test]
fn one_that_meets_enemy_lines_up_and_fights_in_the_next_bound() {
    let mut story = won_by("Ln", "Bd", "d2 Bd 0.4,0.6 180");
    story.assert_at("a1", 0.4, 0.6, 0.0);
    assert_eq!(story.summary().bound, 2);
    story.orders("roll 1");
    assert_eq!(story.fights(), ["d2 a1"]);
}

#[test]
fn no_element_fights_twice_in_a_bound() {
    let story = won_by("Ln", "Ln", "");
    assert_eq!((story.summary().bound, story.then("roll 1").fights()), (2, vec!["d1 a1".to_owned()]));
}

#[test]
fn a_pursuer_crosses_no_palisade_and_stops_at_the_water_or_the_edge() {
    won_by("Ln", "Bd", "palisade d 0,0.3 180").assert_at("a1", 0.0, 0.3, 0.0);
    won_by("Wb", "Pk", "palisade d 0,0.3 180").assert_at("a1", 0.0, 0.3, 0.0);
    for (water, edge) in [("", 16.0), ("Waterway(edge: North, depth: 2)", 14.0)] {
        let y = edge - 0.6;
        let story = Story::on_table(&format!("a1 Ln 5,{y} 0; d1 Bd 5,{y} 180; {water}")).then("roll 1; end; roll 5 3");
        story.assert_at("a1", 5.0, edge, 0.0);
    }
}

#[test]
fn hemmed_in_it_runs_as_far_as_it_can() {
    let pen = "palisade d 0,2.75 0; palisade d 0.5,2.25 90; palisade d -0.5,2.25 90; palisade d 0.5,1.25 90; palisade d -0.5,1.25 90";
    routed("LH", pen).assert_at("d1", 0.0, 2.75, 0.0);
}

#[test]
fn a_river_limits_a_flight_as_it_does_any_move() {
    routed("Sk", "River -9,1.25 9,1.25").assert_at("d1", 0.0, 0.5 + 0.5 + 0.5, 0.0);
}

#[test]
fn it_bends_along_a_waterway_and_is_not_lost_in_it() {
    let story = Story::on_table("a1 Bd 12,12 0; d1 Sk 12,12 180; Waterway(edge: North, depth: 2)");
    // From 1 short of the water, its outer corner goes 1.5 cos b + 0.5 sin b, which is first below 1 at 70°.
    let story = story.then("roll 1; end; roll 6 1");
    assert_eq!((story.status("d1"), bend(&story)), (Status::OnTable, -70.0));
}

#[test]
fn warband_pursue_one_that_breaks_off() {
    Story::moving("a1 ronin 0,0 0; d1 Wb 0,0 180").then("move a1 back 2").assert_at("d1", 0.0, -0.5, 180.0);
}
