//! 2.7: morale and rout, and a scenario's reserves and victory lines.

use gunbai_rules::Side;
use gunbai_rules::dux::Stage;
use gunbai_rules::stored::Ending;
use gunbai_rules::view::Status;

use crate::story::Story;

/// With the two in its corner, four formed units.
const ARMY: &str = "a1 mounted-companions 9,2; a2 shieldwall 12,2; a3 skirmishers 15,2; a4 skirmishers 18,2";

/// To the end of the first turn, or to its first morale test.
fn after_losing(lost: &str, extras: [&str; 3]) -> Story {
    let mut story = Story::with(ARMY, "d1 shieldwall 9,14; d2 shieldwall 12,14", extras);
    story.umpire(&format!("remove {lost}")).until(|it| it.battle().bound() > 1 || it.battle().stage() == Stage::Morale);
    story
}

fn result(story: &Story) -> Option<(Option<Side>, Ending)> {
    story.outcome().map(|it| (it.winner, it.ending))
}

#[test]
fn an_army_tests_from_half_its_units_or_its_companions_and_skirmishers_are_not_counted() {
    let tests = |lost| after_losing(lost, [""; 3]).battle().stage() == Stage::Morale;
    assert_eq!(["ax,a3,a4", "ax,ay", "a1"].map(tests), [false, true, true]);
    assert_eq!(after_losing("ax,ay", ["", "", "house_rules: (fearless: [Attacker])"]).battle().bound(), 2);
}

#[test]
fn every_unit_rolls_its_bravery_or_is_lost_and_at_three_quarters_the_army_routs() {
    let mut story = after_losing("ax,ay", [""; 3]);
    story.orders("roll 5 5; roll 3 4; roll 4 5; roll 4 4");
    assert_eq!(
        (["a1", "a2", "a3", "a4"].map(|it| story.is_lost(it)), result(&story)),
        ([false, false, true, false], None)
    );
    story.dice().orders("roll 5 5; roll 4 4; roll 1 1");
    assert_eq!(result(&story), Some((Some(Side::Defender), Ending::Beaten)));
}

#[test]
fn loyalty_adds_one_and_so_may_a_leader_point() {
    let mut story = after_losing("ax,ay,a3,a4", [r#"stratagems: ["loyal"]"#, "", ""]);
    story.orders("roll 5 6; roll 4 4; end; give a2 1").dice().orders("roll 1 1; roll 4 5; spend 1");
    assert_eq!((result(&story), story.battle().bound()), (None, 3));
}

#[test]
fn both_routing_together_or_the_thirtieth_turn_is_a_draw() {
    assert_eq!(result(&after_losing("ax,ay,a2,dx,dy,d1", [""; 3])), Some((None, Ending::Beaten)));
    let mut story = Story::new("", "");
    story.until(|it| it.outcome().is_some());
    assert_eq!((result(&story), story.battle().bound()), (Some((None, Ending::Nightfall)), 30));
}

#[test]
fn a_reserve_comes_on_in_line_as_its_turn_opens_and_a_victory_line_is_tested_as_one_ends() {
    let reserve = r#"reserves: [(when: Bound(2), edge: East, between: (6, 10), elements: [(id: r1, troop: riders), (id: r2, troop: riders)])]"#;
    let line = r#"areas: {"ford": [(18, 5), (21, 5), (21, 11), (18, 11)]}, victory: [(winner: Attacker, when: InArea(side: Attacker, area: "ford", count: 2))]"#;
    let mut story = Story::with("", "", [reserve, "", line]);
    assert_eq!(
        (story.unit("r1").status, story.game.position().plot(Default::default()).reserves.len()),
        (Status::InReserve, 1)
    );
    assert_eq!((story.turn_of("r1").battle().bound(), story.place("r1")), (2, [23.25, 7.5, 270.0]));
    assert_eq!(result(story.orders("move r1,r2 forward 4; roll 1 1")), None);
    assert_eq!(result(story.orders("end; end")), Some((Some(Side::Attacker), Ending::Objective(0))));
}
