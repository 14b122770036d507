//! Naval invasion (9).

use gunbai_rules::Side;
use gunbai_rules::stored::Ending;
use gunbai_rules::view::{Position, Status};

use crate::story::Story;

/// The daimyo and three more at the water's edge, and a fifth just inland.
fn ashore(sketch: &str) -> Story {
    let army = "a1 daimyo 2,2.5 0; a2 Bd 4,2.5 0; a3 Bd 6,2.5 0; a4 Bd 20,2.5 0; a5 Bd 8,2.51 0";
    Story::on_table(&format!("landing; {army}; d1 Bd 12,14 180; {sketch}")).then("roll 6")
}

#[test]
fn the_attacker_deploys_first_then_the_defender_and_the_attacker_has_the_first_bound() {
    let mut story = Story::on_table("landing; a1 ronin; d1 ronin");
    story.orders("place a1 at 12,4 facing 0; end");
    story.refuses("place d1 at 12,10.9 facing 180", "deployment zone");
    story.orders("place d1 at 12,11 facing 180; end");
    assert_eq!((story.summary().bound, story.summary().side), (1, Side::Attacker));
}

#[test]
fn he_deploys_on_land_in_his_own_half_and_the_water_is_two_deep() {
    let mut story = Story::on_table("landing; a1 ronin; d1 ronin");
    story.refuses("place a1 at 12,2.49 facing 0", "impassable");
    story.refuses("place a1 at 12,8.01 facing 0", "deployment zone");
    story.orders("place a1 at 12,2.5 facing 0; place a1 at 0.5,8 facing 0");
    Story::on_table("landing; a1 ronin; d1 ronin; Waterway(edge: South, depth: 1)")
        .allows("place a1 at 12,1.5 facing 0");
}

#[test]
fn he_deploys_within_six_hundred_paces_of_the_water() {
    for (table, reach) in [("table: (width: 24, depth: 24)", 8.0), ("scale: Normal", 14.0)] {
        let mut story = Story::on_table(&format!("landing; a1 ronin; d1 ronin; {table}"));
        story.allows(&format!("place a1 at 12,{} facing 0", reach + 0.5));
        story.refuses(&format!("place a1 at 12,{} facing 0", reach + 0.51), "deployment zone");
    }
}

#[test]
fn his_daimyo_and_archers_fight_on_foot_and_ronin_stay_as_they_are() {
    let story = Story::on_table("landing; a1 daimyo; a2 archer; a3 ronin; a4 Ln(F); d1 daimyo; d2 archer");
    let labels: Vec<String> = story.ask(|battle| battle.pieces().into_iter().map(|it| it.label).collect());
    assert_eq!(labels, ["Bd(O)", "Bd(O)", "Bd(F)", "Ln(F)", "Ln(F)", "Ln(F)"]);
    assert_eq!(ashore("d2 Bd 2,2.5 180").factors("a1", "d2"), [6, 5]);
}

#[test]
fn an_element_that_began_its_bound_touching_the_water_is_evacuated_for_one_pip() {
    let mut story = ashore("");
    assert_eq!(story.cost("evacuate a2"), 1);
    story.refuses("evacuate a5", "touching the waterway");
    story.orders("evacuate a2; move a5 back 0.01");
    assert_eq!(story.status("a2"), Status::Evacuated);
    story.refuses("evacuate a5", "began this bound");
    story.refuses("move a2 forward 1", "not on the table");
    story.orders("end; roll 1; end; roll 1; evacuate a5");
    story.refuses("evacuate a3", "0 PIPs left");
}

#[test]
fn it_is_where_it_began_the_bound_that_counts_even_if_it_has_moved() {
    ashore("").then("move a2 slide left 0.5").allows("evacuate a2");
    let mut story = ashore("").then("move a2 forward 0.5; move a2 forward 0.5");
    story.allows("evacuate a2");
    story.orders("end; roll 1; end; roll 6");
    story.refuses("evacuate a2", "touching the waterway");
}

#[test]
fn only_a_landing_army_evacuates() {
    ashore("d2 Bd 14,2.5 0").then("end; roll 6").refuses("evacuate d2", "has landed");
    let mut story = Story::on_table("a1 Bd 4,2.5 0; d1 Bd 12,14 180; Waterway(edge: South)").then("roll 6");
    story.refuses("evacuate a1", "has landed");
}

#[test]
fn once_the_daimyo_has_gone_everything_costs_one_more() {
    let mut story = ashore("");
    assert_eq!(story.cost("evacuate a1"), 1);
    story.orders("evacuate a1");
    assert_eq!(["evacuate a2", "move a2 forward 1", "move a4 forward 1"].map(|order| story.cost(order)), [2, 2, 2]);
    story.orders("end; roll 1; end; roll 6");
    assert_eq!(story.cost("evacuate a2"), 2);
}

#[test]
fn it_may_leave_even_from_close_combat_and_pays_no_other_surcharge() {
    let mut story = ashore("d2 Ln 2,2.5 180; d3 Ln 20,2.5 180");
    assert_eq!(story.cost("evacuate a4"), 1);
    story.orders("evacuate a4");
    story.assert_at("d3", 20.0, 2.5, 180.0);
    let mut leaderless = Story::on_table("landing; a1 Art 4,3 0; a2 Bd 9,3 0; d1 Bd 12,14 180").then("roll 6");
    assert_eq!(leaderless.cost("evacuate a1"), 1);
}

#[test]
fn evacuated_elements_are_not_losses_and_the_break_point_stays() {
    let story = ashore("").then("evacuate a2; evacuate a3; evacuate a4; end");
    let army = story.summary().armies.attacker;
    assert_eq!((army.lost, army.break_point, story.outcome()), (0.0, 2.0, None));
}

#[test]
fn an_evacuation_ends_the_time_for_declarations_and_banzai_ends_evacuations() {
    ashore("").then("evacuate a2").refuses("call-off", "before any move");
    ashore("").then("banzai").refuses("evacuate a2", "Banzai");
}

#[test]
fn when_the_last_has_gone_the_attack_is_called_off() {
    let story = Story::on_table("landing; a1 Bd 4,2.5 0; d1 Bd 12,14 180").then("roll 1; evacuate a1");
    let outcome = story.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.ending), (Some(Side::Defender), Ending::CalledOff));
    assert_eq!(story.status("a1"), Status::Evacuated);
}

#[test]
fn a_side_with_nothing_left_on_the_table_has_lost() {
    let army = "a1 Pk 2,2.5 0; a2 Pk 4,2.5 0; a3 Pk 6,2.5 0; a4 Pk 12,6 0";
    let story = Story::on_table(&format!("landing; {army}; d1 Pk 12,6 180"));
    let outcome = story.then("roll 3; evacuate a1; evacuate a2; evacuate a3; end; roll 1 6").outcome().unwrap();
    assert_eq!((outcome.winner, outcome.losses.attacker), (Some(Side::Defender), 1));
}

#[test]
fn if_he_calls_off_every_element_still_on_the_table_is_destroyed() {
    let story = ashore("").then("evacuate a2; end; roll 1; end; roll 1; call-off");
    assert_eq!(
        ["a1", "a2", "d1"].map(|key| story.status(key)),
        [Status::Destroyed, Status::Evacuated, Status::OnTable]
    );
    assert_eq!(story.outcome().unwrap().losses.attacker, 0);
}

#[test]
fn so_too_if_he_is_beaten_but_not_at_nightfall() {
    let story = ashore("d2 Bd 4,2.5 180; d3 Bd 6,2.5 180").then("end; roll 3 4; roll 3 4");
    assert_eq!((story.status("a1"), story.outcome().unwrap().losses.attacker), (Status::Destroyed, 2));
    assert_eq!(ashore("bound_limit: 1").then("end").status("a1"), Status::OnTable);
}

#[test]
fn one_that_a_pursuer_draws_to_the_water_did_not_begin_its_bound_there() {
    // a3 leaves the warband no room to line up, so a2 lines up instead.
    let army = "a1 ronin 10,2.5 90; a2 Sh 9.5,2.8 90; a3 Bd 10,3.5 90";
    let mut story = Story::on_table(&format!("landing; {army}; d1 Wb 10,2.5 270")).then("roll 6; move a1 back 2");
    story.assert_at("a2", 9.5, 2.5, 90.0);
    story.refuses("evacuate a2", "touching the waterway");
}

#[test]
fn he_is_destroyed_too_if_both_are_beaten_together() {
    let sketch = "landing; a1 Pk 2,6 0; a2 Pk 5,6 0; a3 Pk 9,3 0; d1 Pk 2,6 180; d2 Pk 5,6 180; d3 Pk 9,14 180";
    let story = Story::on_table(sketch).then("roll 1; end; roll 6 1; roll 1 6");
    assert_eq!(story.outcome().map(|it| it.winner), Some(None));
    assert_eq!(["a3", "d3"].map(|key| story.status(key)), [Status::Destroyed, Status::OnTable]);
}
