//! Who gets a pack, and what is in it.

use gunbai_print::plan::{self, Player, Reader, readers};
use gunbai_rules::Side;
use gunbai_rules::stored::Rules;

use crate::press::{FONTS, assert_holds, options, pages, pdf, poppler, scenario};

const ALLIES: &str = r#"Scenario(format: 1,
    attacker: (name: "Mōri", elements: [(troop: "daimyo"), (troop: "swordsman", count: 5)]),
    defender: (name: "Allies", commands: [(name: "Oda", player: "left seat"), (name: "Tokugawa"), (name: "Sakai", player: "Left seat")],
        elements: [(troop: "gunner", count: 3), (troop: "spearman", command: "Tokugawa"), (troop: "ronin", command: "Sakai")]))"#;

#[test]
fn a_reader_is_named_by_side_army_command_or_player() {
    let scenario = scenario(ALLIES);
    let player = |side, commands: &[&str]| {
        Ok(Reader::Player(Player { side, commands: commands.iter().map(|it| it.to_string()).collect() }))
    };
    assert_eq!(Reader::named("DEFENDER", &scenario), player(Side::Defender, &[]));
    assert_eq!(Reader::named("mori", &scenario), player(Side::Attacker, &[]));
    assert_eq!(Reader::named("tokugawa", &scenario), player(Side::Defender, &["Tokugawa"]));
    assert_eq!(Reader::named("left seat", &scenario), player(Side::Defender, &["Oda", "Sakai"]));
    assert_holds(&Reader::named("Tokugwa", &scenario).unwrap_err().0, &["did you mean `Tokugawa`"]);
    let names: Vec<String> = readers(&scenario).into_iter().map(|it| it.0).collect();
    assert_eq!(names, ["Everyone", "The umpire", "Mōri", "Allies", "Oda and Sakai (left seat)", "Tokugawa"]);
}

#[test]
fn a_name_that_is_on_both_sides_is_refused() {
    let scenario = scenario(&ALLIES.replace("Mōri", "Tokugawa"));
    assert_holds(&Reader::named("Tokugawa", &scenario).unwrap_err().0, &["on both sides"]);
}

#[test]
fn armies_with_no_places_are_given_their_zones() {
    // 2.4: 2 BW from the sides and 3 from the centre line. 2.3: a palisade for each of four ashigaru.
    let expected = [
        "Allies deploys in its hatched zone and may put up 4 palisades. Then Mōri",
        "Deployment zone 8.0 to 88.0 cm 44.0 to 64.0 cm Mōri",
        "Deployment zone 8.0 to 88.0 cm 0.0 to 20.0 cm Allies",
        "Swordsmen Bd(O) 40 × 20 mm 5 – 5",
        "Palisade 4 each 40 mm long",
    ];
    assert_holds(&pages(&pdf(ALLIES, "umpire")).concat(), &expected);
}

#[test]
fn the_rules_of_each_bundled_scenario_take_one_page() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scenarios")).unwrap() {
        let scenario = scenario(&std::fs::read_to_string(file.unwrap().path()).unwrap());
        for side in ["attacker", "defender"] {
            let options = plan::Options { paper: plan::Paper::Letter, ..options(&scenario, side) };
            let printed = plan::pdf(&scenario, &options, &FONTS).unwrap();
            let ends = match scenario.rules {
                Rules::Messengers => ["The rules that you need", "A side loses"],
                Rules::DuxBellorum => ["The rules that you need", "Morale."],
                Rules::TestOfHonour => ["The rules that you need", "After turn 5"],
                _ => ["v mounted", "Banzai,"],
            };
            let is_whole = |page: &String| ends.iter().all(|it| page.to_lowercase().contains(&it.to_lowercase()));
            assert!(pages(&printed).iter().any(is_whole), "{}, {side}", scenario.title);
            assert_eq!(printed.warnings, [""; 0], "{}", scenario.title);
        }
    }
}

#[test]
fn five_hundred_elements_with_long_names_flow_over_pages_and_stay_inside_the_margins() {
    let army = |y: usize| {
        let name = |nth| {
            if nth % 50 == 0 {
                format!("{} {}", "Takeda".repeat(15), "武田信玄 ".repeat(20))
            } else {
                format!("Company {nth}")
            }
        };
        let element = |nth: usize| {
            format!("(troop: \"ronin\", name: {:?}, at: ({}, {}))", name(nth), 10 + nth % 125, y + nth / 125)
        };
        (0..250).map(element).collect::<Vec<_>>().join(",")
    };
    let ron = format!(
        "Scenario(format: 1, table: (width: 150, depth: 60), attacker: (elements: [{}]), defender: (elements: [{}]))",
        army(50),
        army(8)
    );
    let printed = pdf(&ron, "umpire");
    let pages = pages(&printed);
    let (maps, lists): (Vec<&String>, Vec<&String>) = pages.iter().partition(|it| it.contains("Scale 1:"));
    let on = |pages: &[&String], id: &str| pages.iter().flat_map(|it| it.split(' ')).filter(|it| *it == id).count();
    // Once in the roster and once on a label.
    assert!((1..=250).all(|nth| on(&lists, &format!("a{nth}")) == 2 && on(&lists, &format!("d{nth}")) == 2));
    assert!(["a1", "a250", "d1", "d250"].iter().all(|id| maps.iter().any(|it| it.contains(id))));
    assert!(lists.iter().filter(|it| it.contains(" cm north")).all(|it| it.contains("Id Name Troops")));

    let boxes = poppler("pdftotext", &["-bbox"], &printed);
    let boxes = &boxes[boxes.find("<doc>").unwrap()..boxes.find("</body>").unwrap()];
    for word in roxmltree::Document::parse(boxes).unwrap().descendants().filter(|it| it.has_tag_name("word")) {
        let number = |node: roxmltree::Node, name| node.attribute(name).unwrap().parse::<f64>().unwrap();
        let page = word.parent().unwrap();
        let gaps = [
            number(word, "xMin"),
            number(word, "yMin"),
            number(page, "width") - number(word, "xMax"),
            number(page, "height") - number(word, "yMax"),
        ];
        assert!(gaps.iter().all(|&points| points > 28.0), "{:?} {gaps:?}", word.text());
    }
}

#[test]
fn a_pack_gives_an_enemys_name_once_and_no_row_for_a_bound_that_is_never_played() {
    let ron = r#"Scenario(format: 1, victory: [(winner: Defender, when: Bound(13))],
        attacker: (name: "Mōri", elements: [(troop: "daimyo"), (troop: "swordsman", count: 5)]),
        defender: (name: "Amago", elements: [(troop: "daimyo"), (troop: "spearman", name: "Izumo yari", count: 3)]))"#;
    assert_eq!(pages(&pdf(ron, "attacker")).concat().matches("Izumo yari").count(), 1);
    let pages = pages(&pdf(ron, "all"));
    let record = pages.iter().find(|it| it.contains("What happened")).expect("a record sheet");
    assert!(record.contains("13 Mōri") && !record.contains("14 Amago"), "{record}");
}
