//! A battle with its dice written out, and what its report says.

use gunbai_print::report::{self, Format, Options};
use gunbai_rules::Match;
use serde_json::{Value, json};

use crate::press::{FONTS, assert_holds, pages, played, quick_report, report_text};

const DUEL: &str = r#"Scenario(format: 1, title: "A duel",
    attacker: (name: "Takeda", elements: [(troop: "daimyo", name: "Katsuyori", at: (12, 11))]),
    defender: (name: "Oda", elements: [(troop: "swordsman", at: (12, 7))]))"#;

/// The lancers ride up, wait, and then ride the swordsmen down: 6 + 3 + 1 against 2 + 3.
fn duel() -> Box<dyn Match> {
    played(DUEL, "roll 5; move a1 forward 2; end; roll 1; end; roll 5; charge a1 d1 front; end; roll 6 2")
}

#[test]
fn the_story_has_the_armies_each_bound_that_mattered_the_dice_and_the_result() {
    let story = [
        "lost, bound",
        "Bounds 1 to 2",
        "Bound 3: Takeda",
        "Katsuyori (a1) charged Oda swordsmen (d1).",
        "10 to 5. Destroyed: Oda swordsmen (d1), doubled.",
        "3 thrown, averaging 5.33.",
        "2 thrown, averaging 1.50.",
        // 3.5 ± 1.96 × 1.708 / √3.
        "1.57 to 5.43",
        "Takeda wins: Oda is beaten. In 3 bounds, Takeda lost 0 elements and Oda lost 1 element.",
    ];
    let html = report_text(&*duel(), Format::Html);
    assert_holds(&html, &story);
    assert!(["http", "src=", "@import", "<script"].iter().all(|it| {
        !html.split("base64,").map(|it| it.split_once(')').map_or(it, |it| it.1)).any(|part| part.contains(it))
    }));
    assert_holds(&pages(&quick_report(&*duel(), Format::Pdf)).concat(), &story[5..]);
}

#[test]
fn the_bound_that_decided_it_is_a_turning_point() {
    // Two daimyo have even chances, until 6 + 3 + 1 doubles 1 + 3 + 1.
    let orders = "roll 5; move a1 forward 2; end; roll 1; end; roll 5; charge a1 d1 front; end; roll 6 1";
    let game = played(&DUEL.replace("swordsman", "daimyo"), orders);
    let html = String::from_utf8(report::print(&*game, &Options::default(), &FONTS).unwrap().bytes).unwrap();
    assert_holds(&html, &["Bound 3.</strong> Oda daimyo (d1) fell. The chance for Takeda rose from", "to 100%"]);
}

#[test]
fn a_game_that_has_not_begun_or_not_ended_is_reported_as_it_stands() {
    let undeployed = DUEL.replace(", at: (12, 7)", "");
    let html = report::print(&*played(&undeployed, ""), &Options::default(), &FONTS).unwrap().bytes;
    assert_holds(&String::from_utf8(html).unwrap(), &["the armies are still deploying"]);
    assert_holds(&report_text(&*played(DUEL, "roll 5; end"), Format::Html), &["It is bound 2, and Oda has the turn."]);
}

#[test]
fn the_events_export_flat_and_add_up() {
    let json: Value = serde_json::from_str(&report_text(&*duel(), Format::Json)).unwrap();
    assert_eq!(json["dice"], json!({ "attacker": [0, 0, 0, 0, 2, 1], "defender": [1, 1, 0, 0, 0, 0] }));
    assert_eq!((&json["winner"], &json["losses"]), (&json!("attacker"), &json!({ "attacker": 0, "defender": 1 })));
    let game = duel();
    let count = (0..game.steps()).map(|step| game.report(step).len()).sum::<usize>();
    assert_eq!(json["events"].as_array().unwrap().len(), count);

    let csv = report_text(&*game, Format::Csv);
    let rows: Vec<std::collections::HashMap<String, String>> =
        csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect();
    let column = |name: &str| rows.iter().map(|it| it[name].as_str()).filter(|it| !it.is_empty()).collect::<Vec<_>>();
    assert_eq!(
        (rows.len(), column("attacker_die"), column("defender_die")),
        (count, vec!["5", "5", "6"], vec!["1", "2"])
    );
    let cells = |kind: &str, names: &[&str]| {
        let row = rows.iter().find(|it| it["kind"] == kind).unwrap();
        names.iter().map(|it| row[*it].as_str()).collect::<Vec<_>>().join("|")
    };
    assert_eq!(
        cells("fought", &["bound", "element", "enemy", "total", "enemy_total", "enemy_fate"]),
        "3|a1|d1|10|5|destroyed"
    );
    assert_eq!(cells("destroyed", &["side", "name"]), "defender|Oda swordsmen (d1)");
    assert_eq!(cells("moved", &["element", "x", "y"]), "a1|12.0|9.0");
}
