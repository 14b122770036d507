//! Victory lines, their conditions, and chances (10.1).

use gunbai_rules::stored::Ending;
use gunbai_rules::view::Position;
use gunbai_rules::{Side, Turn};

use crate::story::Story;

const ARMIES: &str = "a1 daimyo 5,2 0; a2 swordsman 6,2 0; a3 swordsman 7,2 0; a4 swordsman 20,2 0;
    d1 daimyo 5,14 180; d2 swordsman 6,14 180; d3 swordsman 7,14 180; d4 swordsman 8,14 180;
    areas: {\"the ford\": [(4, 3), (9, 3), (9, 5), (4, 5)]}";

fn with(victory: &str) -> Story {
    Story::on_table(&format!("{ARMIES}; victory: [{victory}]"))
}

fn result(story: &Story) -> Option<(Option<Side>, Ending)> {
    story.outcome().map(|it| (it.winner, it.ending))
}

fn awaited(story: &Story) -> &'static str {
    story.ask(|battle| if let Turn::Chance(throw) = battle.turn() { throw.purpose } else { "nothing" })
}

#[test]
fn enough_elements_in_an_area_win_at_the_end_of_the_bound() {
    let mut story = with("(winner: Attacker, when: InArea(side: Attacker, area: \"The Ford\", count: 2))");
    story.orders("roll 6; move a2 forward 1.5; end; roll 1; end; roll 6; move a3 forward 1.5");
    assert_eq!(result(&story), None);
    story.orders("end");
    assert_eq!(result(&story), Some((Some(Side::Attacker), Ending::Objective(0))));
}

#[test]
fn an_element_is_where_the_centre_of_its_base_is() {
    // The base is 0.5 deep, so its centre reaches y = 3 after 1.25.
    let line = "(winner: Attacker, when: InArea(Attacker, \"the ford\"))";
    assert_eq!(result(&with(line).then("roll 6; move a2 forward 1.2; end")), None);
    assert!(result(&with(line).then("roll 6; move a2 forward 1.25; end")).is_some());
}

#[test]
fn the_first_line_that_holds_wins_and_does_so_before_night_falls() {
    let lines =
        "(winner: Attacker, when: GeneralLost), (winner: Defender, when: Bound(2)), (winner: Attacker, when: Bound(2))";
    let mut story = Story::on_table(&format!("{ARMIES}; bound_limit: 2; victory: [{lines}]")).then("roll 1; end");
    assert_eq!(result(&story), None);
    story.orders("roll 1; end");
    assert_eq!(result(&story), Some((Some(Side::Defender), Ending::Objective(1))));
}

/// Lancers on the point of riding down d1, with so many more defenders far away.
fn ride_down(others: usize, victory: &str) -> Story {
    let far: String = (0..others).map(|x| format!("dr{x} spearman {},15 180;", x + 1)).collect();
    let sketch = format!("a1 Ln(F) 12,8 0; d1 swordsman 12,8 180 general; {far} victory: [{victory}]");
    Story::on_table(&sketch).then("roll 1; end; roll 6 1")
}

#[test]
fn a_beaten_army_loses_whatever_the_lines_say() {
    let story = ride_down(2, "(winner: Defender, when: Bound(1))");
    assert_eq!(result(&story), Some((Some(Side::Attacker), Ending::Beaten)));
}

#[test]
fn losses_are_seen_from_the_winners_side() {
    let holds = |winner, when| result(&ride_down(4, &format!("(winner: {winner}, when: {when})"))).is_some();
    assert!(holds("Attacker", "Destroyed(\"D1\")") && !holds("Attacker", "Destroyed(\"a1\")"));
    assert!(holds("Attacker", "EnemyLossesReach(0.2)") && !holds("Attacker", "EnemyLossesReach(0.21)"));
    assert!(holds("Defender", "LossesReach(0.2)") && !holds("Attacker", "LossesReach(0.2)"));
    assert!(holds("Defender", "GeneralLost") && !holds("Attacker", "GeneralLost"));
}

#[test]
fn an_army_that_loses_by_a_line_is_not_wiped_out_even_after_banzai() {
    let story = with("(winner: Defender, when: Bound(1))").then("roll 1; banzai; end");
    assert_eq!(story.summary().armies.attacker.lost, 0.0);
}

#[test]
fn an_even_chance_needs_a_four() {
    let mut story = with("(winner: Defender, when: Chance(0.5))").then("roll 1; end");
    assert_eq!(awaited(&story), "chance");
    story.refuses("roll 4 4", "one die");
    story.orders("roll 3");
    assert_eq!((awaited(&story), story.summary().bound), ("pips", 2));
    story.orders("roll 1; end; roll 4");
    assert_eq!(result(&story), Some((Some(Side::Defender), Ending::Objective(0))));
}

#[test]
fn a_chance_between_sixths_is_exact() {
    // A quarter is 9 of the 36 throws of two dice.
    let wins = |[first, second]: [u8; 2]| {
        let mut story = with("(winner: Defender, when: Chance(0.25))").then(&format!("roll 1; end; roll {first}"));
        if awaited(&story) == "chance" {
            story.orders(&format!("roll {second}"));
        }
        result(&story).is_some()
    };
    assert_eq!((1..=6).flat_map(|first| (1..=6).map(move |second| [first, second])).filter(|&it| wins(it)).count(), 9);
}

#[test]
fn no_die_is_thrown_that_could_not_matter() {
    for when in ["All([Chance(0.5), Bound(9)])", "Chance(0)"] {
        assert_eq!(awaited(&with(&format!("(winner: Defender, when: {when})")).then("roll 1; end")), "pips");
    }
    for when in ["Any([Chance(0.5), Bound(1)])", "Chance(1)"] {
        assert!(result(&with(&format!("(winner: Defender, when: {when})")).then("roll 1; end")).is_some());
    }
}

#[test]
fn each_chance_has_its_own_die() {
    let lines = "(winner: Defender, when: All([Chance(0.5), Chance(0.5)])), (winner: Attacker, when: Chance(0.5))";
    let winner = |dice: &str| result(&with(lines).then("roll 1; end").then(dice)).and_then(|it| it.0);
    assert_eq!(winner("roll 6; roll 6"), Some(Side::Defender));
    assert_eq!(winner("roll 6; roll 1; roll 6"), Some(Side::Attacker));
    assert_eq!(winner("roll 1; roll 6"), Some(Side::Attacker));
    assert_eq!(winner("roll 1; roll 1"), None);
}
