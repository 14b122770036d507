//! Whatever an organiser calls things stays text, in every format.

use gunbai_print::report::Format;

use crate::press::{assert_holds, pages, pdf, played, quick_report, report_text, svg};

const NAME: &str = r#"=O'Da "<b>&" 賤ヶ岳"#;

fn ron(name: &str) -> String {
    format!(
        r#"Scenario(format: 1, title: {name:?}, briefing: {name:?}, areas: {{ {name:?}: [(1, 1), (5, 1), (5, 5)] }},
            attacker: (name: {name:?}, elements: [(troop: "daimyo", name: {name:?}, at: (12, 8))]),
            defender: (elements: [(troop: "swordsman", at: (12, 8))]))"#
    )
}

fn texts(xml: &str, tag: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(xml).unwrap();
    assert!(!document.descendants().any(|it| it.has_tag_name("b")));
    document.descendants().filter(|it| it.has_tag_name(tag)).filter_map(|it| it.text().map(String::from)).collect()
}

#[test]
fn names_stay_text_in_a_plan() {
    let printed = pdf(&ron(NAME), "umpire");
    assert_eq!(printed.warnings, [""; 0]);
    assert_holds(&pages(&printed).concat(), &[&format!("a1 ★ {NAME} Daimyo")]);
    let svg = svg(&ron(NAME), "all");
    assert!(texts(&svg, "text").iter().filter(|it| *it == NAME).count() > 5);
    assert_eq!(texts(&svg, "title"), [NAME]);
    // It carries three kanji, not six thousand.
    assert!(svg.contains("font-family:Kanji") && svg.len() < 700_000, "{}", svg.len());
}

#[test]
fn names_stay_text_in_a_report() {
    let game = played(&ron(NAME), "roll 1; end; roll 1 6");
    let html = report_text(&*game, Format::Html);
    let body = &html[html.find("<body>").unwrap()..html.find("</html>").unwrap()];
    assert_eq!(texts(body, "h1"), [NAME]);
    assert!(texts(body, "td").contains(&format!("{NAME} ★")) && !html.contains("<b>"));
    assert_holds(&pages(&quick_report(&*game, Format::Pdf)).concat(), &[&format!("{NAME} ★")]);

    let csv = report_text(&*game, Format::Csv);
    let rows = csv::Reader::from_reader(csv.as_bytes()).into_records();
    let cells: Vec<String> = rows.flat_map(|row| row.unwrap().iter().map(String::from).collect::<Vec<_>>()).collect();
    assert!(cells.contains(&format!("'{NAME} (a1)")));
    assert!(!cells.iter().any(|it| it.starts_with(['=', '+', '-', '@'])));
}

#[test]
fn a_letter_that_no_font_has_is_warned_of_and_leaves_a_mark() {
    let printed = pdf(&ron("Yi 이 Sun-sin"), "attacker");
    assert_holds(&printed.warnings.concat(), &["이 (U+C774)", "□"]);
    assert_holds(&pages(&printed).concat(), &["Yi 이 Sun-sin"]);
    assert_holds(&quick_report(&*played(&ron("이"), ""), Format::Pdf).warnings.concat(), &["U+C774"]);
    assert_eq!(quick_report(&*played(&ron("이"), ""), Format::Html).warnings, [""; 0]);
}

#[test]
fn an_accent_typed_as_its_own_mark_joins_its_letter() {
    let joined = ron("Ōtani Nguyễn 関ガ原");
    let apart = joined.replace('Ō', "O\u{304}").replace('ễ', "e\u{302}\u{303}").replace('ガ', "カ\u{3099}");
    assert_eq!(pdf(&apart, "attacker").warnings, [""; 0]);
    assert!(svg(&apart, "attacker") == svg(&joined, "attacker"));
}
