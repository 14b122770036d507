//! Placing palisades (2.3) and troops (2.4).

use gunbai_rules::view::Position;
use gunbai_rules::{Prompt, Side, Turn};

use crate::sketch;
use crate::story::Story;

#[test]
fn the_defender_deploys_then_the_attacker_who_takes_the_first_bound() {
    let mut story = Story::on_table("a1 ronin; d1 ronin; d2 gunner");
    assert_eq!(story.ask(|battle| battle.turn()), Turn::Player(Side::Defender, Prompt::Deployment));
    story.refuses("place a1 at 12,3 facing 0", "cannot give orders");
    story.orders("place d1 at 12,12 facing 180");
    story.refuses("end", "still to be placed");
    story.refuses("move d1 forward 1", "is deploying");
    story.orders("place d2 at 13,12 facing 180; end");
    assert_eq!(story.ask(|battle| battle.turn()), Turn::Player(Side::Attacker, Prompt::Deployment));
    assert_eq!(story.summary().bound, 0);
    story.orders("place a1 at 12,3 facing 0; end");
    assert_eq!((story.summary().bound, story.summary().side, story.summary().pips), (1, Side::Attacker, None));
}

#[test]
fn a_zone_is_three_from_the_centre_line_and_two_from_the_sides() {
    for (scale, width, centre) in [("Condensed", 24.0, 8.0), ("Normal", 45.0, 15.0)] {
        let mut story = Story::on_table(&format!("a1 ronin; d1 ronin; scale: {scale}"));
        for (key, front, out, facing) in [("d1", centre + 3.0, -0.01, 180), ("a1", centre - 3.0, 0.01, 0)] {
            let place = |x: f64, y: f64| format!("place {key} at {x},{y} facing {facing}");
            for outside in [place(2.49, front), place(width - 2.49, front), place(12.0, front + out)] {
                story.refuses(&outside, "deployment zone");
            }
            story.orders(&format!("{}; {}; end", place(2.5, front), place(width - 2.5, front)));
        }
    }
}

#[test]
fn the_whole_base_is_in_the_zone_and_clear_of_others() {
    let mut story = Story::on_table("a1 ronin; d1 ronin; d2 archer").then("place d1 at 12,12 facing 180");
    story.refuses("place d2 at 8,11.5 facing 0", "deployment zone");
    story.refuses("place d2 at 8,15.3 facing 180", "deployment zone");
    story.refuses("place d2 at 12.9,12 facing 180", "in the way");
    story.allows("place d2 at 13,12 facing 180");
}

#[test]
fn what_the_scenario_places_stays_and_a_side_with_every_place_given_does_not_deploy() {
    let mut story = Story::on_table("a1 gunner 1,8 90; a2 gunner; palisade a 5,8 0; d1 gunner 12,9 180");
    assert_eq!(story.summary().side, Side::Attacker);
    story.refuses("place a1 at 12,3 facing 0", "the scenario fixes");
    story.refuses("lift 1", "has placed");
}

#[test]
fn a_side_has_one_palisade_for_each_ashigaru() {
    let mut story = Story::on_table("a1 ronin; d1 spearman; d2 gunner; d3 swordsman; d4 ronin; d5 daimyo; d6 archer");
    story.orders("palisade at 10,11 facing 180; palisade at 11,11 facing 180");
    story.refuses("palisade at 12,11 facing 180", "may place 2");
    story.orders("lift 1; palisade at 12,11 facing 180; palisade 1 at 14,12 facing 90");
    let places: Vec<_> = story.ask(|battle| battle.markers().iter().map(|it| it.pose.at.to_array()).collect());
    assert_eq!(places, [[14.0, 12.0], [12.0, 11.0]]);
    assert!(sketch::problems("a1 ronin; d1 ronin; palisade d 12,12 180").contains("may have 0 palisades"));
}

#[test]
fn the_attacker_has_palisades_too_but_not_the_defenders() {
    let mut story = Story::on_table("a1 gunner; d1 gunner");
    story.orders("palisade at 12,11 facing 180; place d1 at 12,11 facing 180; end");
    story.refuses("lift 1", "has placed");
    story.orders("palisade at 12,5 facing 0; place a1 at 12,5 facing 0; end; roll 3");
    story.refuses("palisade 2 at 11,5 facing 0", "is moving");
}

#[test]
fn a_palisade_stands_in_the_zone_clear_of_others_and_of_horse() {
    let mut story = Story::on_table("a1 ronin; d1 gunner; d2 gunner; d3 archer");
    story.refuses("palisade at 12,10.99 facing 180", "deployment zone");
    story.refuses("palisade at 2.4,12 facing 180", "deployment zone");
    story.orders("palisade at 12,12 facing 180; place d3 at 8,12 facing 180");
    story.refuses("palisade at 12.5,12 facing 180", "a palisade is in the way");
    story.refuses("palisade at 12,12 facing 90", "a palisade is in the way");
    story.refuses("palisade at 8,12.3 facing 180", "in the way");
    story.refuses("place d3 at 12,11.7 facing 180", "a palisade is in the way");
}
