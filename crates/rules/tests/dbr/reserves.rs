//! Reserves (10.2).

use gunbai_rules::view::Status;

use crate::story::Story;

const ARMIES: &str = "a1 daimyo 2,2 0; a2 swordsman 3,2 0; d1 daimyo 2,14 180; d2 swordsman 3,14 180";

/// Three spearmen, a3 to a5, for the attacker.
fn with(fields: &str, rest: &str) -> Story {
    let reserve = format!("a.reserves: [(name: Sakai, {fields}, elements: [(troop: spearman, count: 3)])]");
    Story::on_table(&format!("{ARMIES}; {reserve}; {rest}"))
}

#[test]
fn a_reserve_arrives_at_the_start_of_its_own_sides_bound_in_line_and_touching_its_edge() {
    let mut story = with("when: Bound(2), edge: East, between: (2, 10)", "").then("roll 6");
    story.refuses("move a3 forward 1", "not on the table");
    story.orders("end; roll 1");
    assert_eq!(story.status("a3"), Status::InReserve);
    story.orders("end");
    for (key, y) in [("a3", 5.0), ("a4", 6.0), ("a5", 7.0)] {
        story.assert_at(key, 23.5, y, 270.0);
    }
}

#[test]
fn it_is_in_command_in_the_bound_that_it_arrives_and_not_after() {
    let mut story = with("when: Bound(1), edge: East", "").then("roll 6");
    assert_eq!(story.cost("move a3,a4,a5 forward 1"), 1);
    story.orders("end; roll 1; end; roll 6");
    assert_eq!(story.cost("move a3,a4,a5 forward 1"), 2);
}

#[test]
fn it_counts_toward_the_break_point_from_the_start_but_brings_no_palisades() {
    let story = with("when: Bound(40)", "a9 swordsman");
    let army = story.summary().armies.attacker;
    assert_eq!((army.start, army.break_point, story.summary().palisades_left), (6.0, 2.0, 0));
}

#[test]
fn it_is_not_deployed() {
    let mut story = with("when: Bound(40)", "a9 swordsman");
    story.refuses("place a3 at 12,3", "in reserve");
    story.orders("place a9 at 12,3; end; roll 1");
}

#[test]
fn each_element_takes_the_nearest_gap() {
    // a3 is wanted at x = 11, where a9 stands.
    let story = with("when: Bound(1)", "a9 swordsman 11.3,0.5 0");
    story.assert_at("a3", 10.3, 0.5, 0.0);
    story.assert_at("a4", 12.3, 0.5, 0.0);
    story.assert_at("a5", 13.3, 0.5, 0.0);
}

#[test]
fn it_never_arrives_in_close_combat() {
    let story = with("when: Bound(1)", "d9 swordsman 12,0.5 180").then("roll 1");
    assert_eq!((story.status("a4"), story.fights()), (Status::OnTable, vec![]));
}

#[test]
fn those_that_find_no_room_come_on_later_without_another_test() {
    let sketch = "table: (width: 4, depth: 16); a1 daimyo 0.5,0.75 0; a2 swordsman 1.5,0.5 0; d1 daimyo 2,14 180;
        a.reserves: [(when: Chance(0.5), elements: [(troop: spearman, count: 3)])]";
    let mut story = Story::on_table(sketch).then("roll 6");
    assert_eq!((story.status("a4"), story.status("a5")), (Status::OnTable, Status::InReserve));
    story.orders("roll 6; move a2 forward 1.5; end; roll 1; end");
    story.assert_at("a5", 1.5, 0.5, 0.0);
}

#[test]
fn its_chance_is_thrown_once_in_each_of_its_sides_bounds() {
    let mut story = with("when: All([Bound(3), Chance(0.5)])", "").then("roll 6; end; roll 6; end; roll 3");
    story.orders("roll 6; end; roll 6; end");
    assert_eq!((story.summary().bound, story.status("a3")), (5, Status::InReserve));
    story.orders("roll 4");
    assert_eq!(story.status("a3"), Status::OnTable);
}

#[test]
fn an_army_that_is_all_still_to_arrive_has_not_lost_and_throws_no_pips() {
    let sketch = "d1 daimyo 2,14 180; a.reserves: [(when: Bound(3), elements: [(troop: ronin)])]";
    let mut story = Story::on_table(sketch);
    assert_eq!((story.outcome(), story.summary().bound), (None, 2));
    story.orders("roll 1; end");
    story.assert_at("a1", 12.0, 0.5, 0.0);
}

#[test]
fn it_comes_ashore_if_its_edge_is_water() {
    with("when: Bound(1), edge: East", "Waterway(edge: East, depth: 2)").assert_at("a4", 21.5, 8.0, 270.0);
}
