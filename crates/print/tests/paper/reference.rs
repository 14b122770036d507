//! The reference sheets.

use gunbai_print::Paper;
use gunbai_print::plan::reference;
use gunbai_rules::registry::SYSTEMS;
use gunbai_rules::stored::Rules;

use crate::press::{FONTS, assert_holds, pages, pdf};

#[test]
fn every_system_fits_one_page_of_either_paper() {
    for (system, paper) in SYSTEMS.into_iter().flat_map(|it| [(it, Paper::A4), (it, Paper::Letter)]) {
        let printed = reference::pdf(system.rules, paper, &FONTS).unwrap();
        assert_eq!((printed.pages, printed.warnings), (Some(1), vec![]), "{} on {paper:?}", system.title);
    }
}

#[test]
fn a_sheet_has_its_own_systems_numbers() {
    let page = |rules| pages(&reference::pdf(rules, Paper::A4, &FONTS).unwrap()).remove(0);
    assert_holds(&page(Rules::Dba), &["Cavalry Cv 400p 200p 400p +3 +3", "160 paces", "spearman Sp"]);
    assert_holds(&page(Rules::Dbm), &["Cavalry Cv 200p 150p 200p +3 +3", "80 paces", "spearman Bd(I)"]);
}

#[test]
fn a_pack_says_how_its_own_rules_beat_an_army() {
    let ron = r#"Scenario(format: 1, rules: Dba, attacker: (elements: [(troop: "Sp", count: 12)]),
        defender: (elements: [(troop: "Kn", count: 12)]))"#;
    let pack = pages(&pdf(ron, "attacker")).concat();
    assert_holds(&pack, &["has lost its general or 4 of its elements", "De Bellis Antiquitatis", "Sp, Spears"]);
    assert!(!pack.contains("4 of its 12"));
}
