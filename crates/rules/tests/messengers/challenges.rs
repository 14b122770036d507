//! 2.4: personal challenges.

use gunbai_rules::{Prompt, Side, Turn};

use crate::story::Story;

/// Each has taken 2 hits already.
fn challenged(attacker: &str, defender: &str) -> Story {
    let mut story = Story::new(&format!("a1 {attacker} 7,5"), &format!("d1 {defender} 7,6.5"));
    story.worn("a1", 2).worn("d1", 2).orders("challenge a1 d1; roll 5");
    story
}

fn hits(story: &Story) -> [u8; 2] {
    [story.hits("a1"), story.hits("d1")]
}

#[test]
fn samurai_challenge_samurai_within_6_inches_whichever_way_they_face() {
    let mut story =
        Story::new("a1 foot-samurai 7,5; a2 ashigaru 8.2,5", "d1 mounted 7,6.6; d2 teppo 8.2,6; d3 daimyo 7,3.5");
    story.refuses("challenge a1 d1", "within 6\"").refuses("challenge a1 d2", "not samurai");
    story.refuses("challenge a2 d1", "not samurai").orders("challenge a1 d3; roll 6");
    assert_eq!(story.game.position().turn(), Turn::Player(Side::Defender, Prompt::Orders));
    story.refuses("end", "`accept` or `refuse`");
}

#[test]
fn a_challenge_that_throws_one_action_is_said_to_fail() {
    let mut story = Story::new("a1 foot-samurai 7,5", "d1 daimyo 7,3.5");
    assert!(story.orders("challenge a1 d1; roll 4").told().contains("1 action, too few for its challenge"));
}

#[test]
fn an_even_duel_is_lost_on_15_throws_of_36() {
    let forecast = &challenged("mounted", "mounted").game.position().forecasts()[0];
    assert_eq!(forecast.sides.each_ref().map(|it| forecast.beaten(it) * 36 / forecast.throws), [15, 15]);
}

#[test]
fn to_refuse_costs_1_hit() {
    assert_eq!(hits(challenged("mounted", "mounted").orders("refuse")), [2, 3]);
}

#[test]
fn the_loser_takes_d3_plus_1_hits_and_the_winner_recovers_1() {
    for (die, taken) in [(1, 2), (4, 3), (6, 4)] {
        assert_eq!(
            hits(challenged("mounted", "foot-samurai").orders(&format!("accept; roll 6 1; roll {die}"))),
            [1, 2 + taken]
        );
        assert_eq!(
            hits(challenged("mounted", "foot-samurai").orders(&format!("accept; roll 2 3; roll {die}"))),
            [2 + taken, 1]
        );
    }
}

#[test]
fn a_tie_costs_each_1_and_the_daimyo_adds_1_to_his_die() {
    assert_eq!(hits(challenged("mounted", "mounted").orders("accept; roll 3 3")), [3, 3]);
    assert_eq!(hits(challenged("daimyo", "mounted").orders("accept; roll 3 4")), [3, 3]);
    assert_eq!(hits(challenged("mounted", "daimyo").orders("accept; roll 3 3; roll 1")), [4, 1]);
}

#[test]
fn a_daimyo_who_loses_by_4_or_more_dies() {
    assert_eq!(hits(challenged("mounted", "daimyo").orders("accept; roll 5 1; roll 1")), [1, 4]);
    let mut story = challenged("mounted", "daimyo");
    assert!(story.orders("accept; roll 6 1").is_lost("d1"));
    assert_eq!(story.outcome().unwrap().winner, Some(Side::Attacker));
}

#[test]
fn the_forecast_of_a_duel_counts_every_throw() {
    let forecast = challenged("mounted", "daimyo").game.position().forecasts().remove(0);
    // Of 36 pairs the daimyo wins 21 and ties 5. He loses 10, and dies of the 6 against 1.
    assert_eq!(forecast.sides[0].hits, [(1, 15), (2, 21), (3, 21), (4, 21)]);
    assert_eq!(forecast.sides[1].hits, [(1, 15), (2, 9), (3, 9), (4, 9), (8, 3)]);
    assert_eq!((forecast.throws, forecast.sides[1].chances.destroyed), (108, 3));
}
