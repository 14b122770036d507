//! The coach's figures, its advice, and its review of a battle.

use gunbai_bots::coach::{self, Review};
use gunbai_rules::stored::Seat;
use gunbai_rules::{Side, Turn};

use crate::staging::Story;

/// A person's lancers are in reach of a spearman, whose loss would break his army of three.
fn chance_to_win() -> Story {
    let army = "elements: [(troop: daimyo, at: (12, 6)), (troop: spearman, at: (3, 2)), (troop: spearman, at: (4, 2))], can_retreat: true";
    let enemy = "(troop: spearman, at: (12, 8)), (troop: daimyo, at: (4, 6.5)), (troop: archer, at: (3, 6.5))";
    let mut story = Story::of(
        &format!("attacker: (edge: South, {army}), defender: (can_retreat: true, elements: [{enemy}])"),
        Side::Attacker,
    );
    story.game.set_seat(Side::Attacker, Seat::Person);
    story.orders("roll 1");
    story
}

#[test]
fn the_advice_is_the_charge_and_its_chance_is_at_least_that_of_the_kill() {
    let advice = coach::advise(chance_to_win().game.position()).expect("advice");
    assert_eq!(advice.decision.order, "charge a1 d1 front");
    // The general's 4 against 3, graded inferior, wins with 26 throws of 36.
    let [taken, not] = advice.chances.expect("chances");
    assert!(taken > 26.0 / 36.0 - 0.08 && taken > not, "{taken} and {not}");
}

#[test]
fn the_chances_of_the_two_sides_add_up_to_one_and_end_in_certainty() {
    let mut story = chance_to_win();
    let chance = |story: &Story, side| coach::chance(story.game.position(), side).expect("a chance");
    assert!((chance(&story, Side::Attacker) + chance(&story, Side::Defender) - 1.0).abs() < 1e-9);
    story.orders("charge a1 d1 front; end; roll 6 1");
    assert!(matches!(story.game.position().turn(), Turn::Over(_)));
    assert_eq!(Side::BOTH.map(|side| chance(&story, side)), [1.0, 0.0]);
    assert_eq!(coach::milestones(story.game.as_ref()), [1, story.game.steps()]);
}

#[test]
fn a_missed_charge_is_a_turning_point_and_its_variation_makes_it() {
    let mut story = chance_to_win();
    story.orders("move a1 back 2; end");
    let saved = story.game.save();
    let [moment] = &Review::new(story.game.as_ref(), Side::Attacker).moments()[..] else {
        panic!("one bound was played")
    };
    assert!(moment.swing() < -0.1 && moment.headline().starts_with("Bound 1: lost"), "{moment:?}");

    let variation = Story { game: moment.variation(story.game.as_ref()).expect("legal moves") };
    assert!(variation.gap("a1", "d1") < 0.01 && story.game.save() == saved);
}

#[test]
fn bad_dice_are_not_held_against_good_moves() {
    let mut story = chance_to_win();
    story.orders("charge a1 d1 front; end; roll 1 6");
    let moments = Review::new(story.game.as_ref(), Side::Attacker).moments();
    assert_eq!(moments.iter().map(|it| it.swing()).collect::<Vec<_>>(), [0.0]);
}

#[test]
fn a_secret_reserve_changes_no_figure_even_when_it_comes_on_straight_after() {
    let figures = ["Bound(2)", "Bound(40)"].map(|when| {
        let reserve = format!("reserves: [(when: {when}, secret: true, elements: [(troop: archer, count: 3)])]");
        let attacker = "attacker: (edge: South, elements: [(troop: daimyo, at: (12, 6)), (troop: ronin, at: (11, 6))])";
        let mut story = Story::of(
            &format!("{attacker}, defender: (elements: [(troop: daimyo, at: (12, 12))], {reserve})"),
            Side::Attacker,
        );
        story.game.set_seat(Side::Attacker, Seat::Person);
        let chance = coach::chance(story.orders("roll 1").game.position(), Side::Attacker);
        (chance, Review::new(story.orders("end").game.as_ref(), Side::Attacker).moments())
    });
    assert_eq!(figures[0], figures[1]);
}
