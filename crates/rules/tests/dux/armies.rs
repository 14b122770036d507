//! 1.1 to 1.5: units, lists, points, stratagems and deployment.

use gunbai_rules::campaign::{Charter, Ledger};
use gunbai_rules::dux::{Stage, Troop};
use gunbai_rules::stored::{Clan, Seat};
use gunbai_rules::{Side, read, write};

use crate::story::{Story, text};

const BRITONS: &str = "d1 mounted-companions; d2 shieldwall; d3 shieldwall";
const SAXONS: &str = "a1 warrior-companions; a2 warriors; a3 warriors; a4 warriors";

fn problems(text: &str) -> Vec<String> {
    let found = read::scenario(text.as_bytes()).err().into_iter().flat_map(|it| it.list);
    found.map(|it| format!("{}; {}", it.cause, it.cure)).collect()
}

/// The least Saxon army with more units and more fields has just one problem, in these words.
#[track_caller]
fn refused(more: &str, fields: &str, words: &str) {
    let found = problems(&text(&format!("{SAXONS}; {more}"), BRITONS, [fields, "", ""]));
    assert!(found.len() == 1 && found[0].contains(words), "{found:?}");
}

#[test]
fn each_unit_has_the_numbers_of_the_table() {
    let story = Story::new("", "");
    let row = |troop| {
        let it = story.battle().rules().row(troop);
        [it.speed as u8, it.bravery, it.aggression, it.missiles, it.protection, it.cohesion, it.points]
    };
    let (foot, mounted, riders) = ([3, 8, 1, 2, 4, 2, 1], [4, 8, 2, 2, 4, 2, 2], [4, 7, 4, 0, 5, 4, 3]);
    let table = [
        [2, 10, 6, 0, 6, 6, 5],
        [3, 10, 6, 0, 6, 6, 5],
        [4, 10, 5, 0, 6, 6, 5],
        [2, 9, 4, 0, 6, 5, 5],
        [2, 7, 3, 0, 6, 4, 3],
        [3, 9, 6, 0, 5, 5, 5],
        [3, 8, 5, 0, 5, 4, 3],
        [4, 9, 5, 0, 5, 5, 5],
        riders,
        riders,
        [3, 9, 5, 0, 6, 5, 5],
        [2, 7, 2, 3, 4, 3, 3],
        foot,
        foot,
        mounted,
        mounted,
        [2, 7, 1, 0, 4, 2, 0],
    ];
    assert_eq!(Troop::all().map(row).collect::<Vec<_>>(), table);
}

#[test]
fn an_army_may_cost_32_points_or_the_total_that_is_agreed() {
    let more = "a5 noble-warriors; a6 noble-warriors; a7 noble-warriors; a8 warriors";
    assert_eq!(problems(&text(&format!("{SAXONS}; {more}"), BRITONS, ["", "", ""])), [""; 0]);
    refused(&format!("{more}; a9 skirmishers"), "", "costs 33 points, and may have 32; take out 1");
    refused(more, "stratagems: [\"loyal\"]", "costs 35 points");
    refused("", "points: 13", "agree on `points: 14`");
}

#[test]
fn an_army_keeps_to_its_list() {
    refused("a5 mounted-companions", "", "has 2 of Companions");
    refused("a5 riders; a6 riders", "", "the Saxon list has 0 to 1; take out 1");
    refused("a5 bows", "", "bows, which are not in the Saxon list");
    refused("a5 chariots", "", "chariots, which are not in the Saxon list");
    refused("a5 shieldwall", "", "both shieldwall and warriors");
    refused("", "list: \"Irsh\"", "did you mean \"Irish\"?");
    assert!(problems(&text(&format!("{SAXONS}; a5 chariots"), BRITONS, ["list: \"irish\"", "", ""])).is_empty());
    assert!(
        problems(&text("a1 warrior-companions", BRITONS, ["", "", ""]))[0]
            .contains("add 3 of `shieldwall` or `warriors`")
    );
}

#[test]
fn an_army_has_three_stratagems_at_most_and_ten_points_a_turn() {
    refused("a5 monks", r#"stratagems: ["loyal", "veterans", "swift deployment"]"#, "has 4 stratagems");
    refused("", &format!("stratagems: [{}]", "\"experienced warlord\",".repeat(5)), "the most is 4");
    refused("a5 veteran-warriors; a6 veteran-warriors", "", "has veterans 2 times");
    refused("", r#"stratagems: ["loyl"]"#, "did you mean `loyal`?");
    refused("", r#"stratagems: ["monks"]"#, "add (troop: \"monks\")");
}

#[test]
fn hurled_weapons_are_not_sold_to_an_army_with_no_shieldwall() {
    refused("a5 warriors", r#"stratagems: ["hurled weapons"],"#, "no shieldwall to throw them");
}

#[test]
fn nothing_of_another_age_or_another_rule_book_is_let_in() {
    refused("a5 ashigaru", "", "Dux Bellorum has no troop `ashigaru`");
    refused("", "clan: Oda", "`Oda` is of another age than Dux Bellorum; make the attacker's `clan` one of Romans");
    let japanese = |fields| {
        problems(&format!(
            "(format: 1, attacker: (elements: [(troop: ronin)], {fields}), defender: (elements: [(troop: ronin)]))"
        ))
    };
    assert!(japanese("clan: Saxons")[0].contains("`Saxons` is of another age"));
    assert!(japanese("points: 32")[0].contains("has no army lists"));
    assert!(japanese("name: \"Saxons\"").is_empty());
    let charter = Charter::new(3, &[Clan::Picts]);
    let refusal = Ledger::start(charter, &vec![Seat::Person; 3], 1).err().expect("a refusal");
    assert!(refusal.0.contains("the Picts take no part in Japan's wars"));
}

#[test]
fn a_list_a_total_and_stratagems_survive_being_written() {
    let typed = text(SAXONS, BRITONS, [r#"list: "Irish", points: 20, stratagems: ["loyal"]"#, "", ""]);
    let scenario = read::scenario(typed.as_bytes()).unwrap();
    assert_eq!(scenario.armies.attacker.points, Some(20));
    assert_eq!(read::scenario(write::scenario(&scenario).as_bytes()).unwrap(), scenario);
}

#[test]
fn the_repeller_deploys_first_and_both_within_three_base_widths() {
    let mut story = Story::new("a1 warriors", "d1 shieldwall");
    story
        .refuses("place a1 at 9,2", "whose turn")
        .refuses("place d1 at 9,12.9", "within 3 BW")
        .refuses("end", "still to be deployed");
    story.orders("place d1 at 9,13; end").refuses("place a1 at 9,3.1", "within 3 BW").orders("place a1 at 9,3; end");
    assert_eq!(story.battle().bound(), 1);
    assert_eq!(
        Story::on("a1 warriors", "d1 shieldwall", "first: Defender").battle().stage(),
        Stage::Deployment(Side::Attacker)
    );
}

#[test]
fn swift_deployment_is_one_free_move_before_the_first_turn() {
    let mut story = Story::with(
        "a1 warriors 9,3; a2 riders 12,3",
        "d1 shieldwall 9,13",
        [r#"stratagems: ["swift deployment"]"#, "", ""],
    );
    story.orders("move a1 forward 3").refuses("move a1 forward 1", "no move left").orders("move a2 forward 4; end");
    assert_eq!((story.place("a1"), story.battle().bound(), story.unit("a1").done), ([9.0, 6.0, 0.0], 1, false));
}

#[test]
fn veterans_have_one_more_die_and_are_the_companions_unless_another_is_named() {
    let fight =
        |attackers| Story::with(attackers, "d1 shieldwall 9,5", [r#"stratagems: ["veterans"]"#, "", ""]).counts()[0];
    assert_eq!(fight("a1 mounted-companions 9,5; a2 riders 20,1"), 5 + 1);
    assert_eq!(fight("a1 mounted-companions 9,5; a2 veteran-riders 20,1"), 5);
    assert_eq!(fight("a1 mounted-companions 20,1; a2 veteran-riders 9,5"), 4 + 1);
}

#[test]
fn hurled_weapons_add_a_die_only_when_shieldwall_are_charged_in_front() {
    let charged = |attacker, order| {
        let mut story = Story::with(attacker, "d1 shieldwall 9,7", ["", r#"stratagems: ["hurled weapons"]"#, ""]);
        story.turn_of("a1").orders(order).orders("roll 1 1");
        [story.counts()[1], story.sixes([0, 0]).counts()[1]]
    };
    assert_eq!(charged("a1 riders 9,5", "charge a1 d1"), [3 + 1, 3]);
    assert_eq!(charged("a1 riders 9,9 180", "charge a1 d1"), [3 - 1, 3 - 1]);
}
