//! `gunbai plan`. What is on the pages is tested with the crate that prints them.

use std::fs;

use serde_json::json;

use super::desk::Desk;

#[test]
fn the_ending_of_the_name_chooses_between_pdf_and_svg_and_any_other_writes_nothing() {
    let desk = Desk::new();
    desk.run("plan ford.ron -o ford.PDF --for umpire").exits(0).prints(&["ford.PDF", "pages"]);
    assert!(fs::read(desk.path("ford.PDF")).unwrap().starts_with(b"%PDF"));
    desk.run("plan ford.ron -o ford.svg --for oda --paper letter").exits(0);
    assert!(desk.read("ford.svg").contains("<svg"));
    desk.run("plan ford.ron -o ford.doc").exits(2).complains(&["ford.doc", ".pdf or .svg"]);
    desk.run("plan ford.ron -o odo.pdf --for Takada").exits(1).complains(&["did you mean `Takeda`?"]);
    desk.run("plan ford.ron -o nowhere/ford.pdf").exits(1).complains(&["nowhere"]);
    assert!(!desk.path("ford.doc").exists() && !desk.path("odo.pdf").exists());
}

#[test]
fn it_is_refitted_to_other_bases_and_another_table_or_says_by_how_much_it_does_not_fit() {
    let desk = Desk::new();
    let fitted = desk.run("plan ford.ron -o a.svg --for umpire --base 60mm --table 6x4ft --json").exits(0).json();
    assert_eq!(fitted["base"], 60.0);
    assert_eq!(fitted["table"], "6 × 4 ft");
    desk.run("plan ford.ron -o b.svg --base 60mm --table 2x2ft").exits(1).complains(&["more width", "bases up to"]);
    desk.run("plan ford.ron -o b.svg --table big").exits(2).complains(&["6x4ft"]);
    assert!(!desk.path("b.svg").exists());
}

#[test]
fn the_box_is_counted_against_both_armies_with_or_without_a_plan() {
    let desk = Desk::new();
    // The ford needs two daimyo, three ronin, a Bd(I) and a gunner.
    desk.write("box.csv", "Troop;Count\ndaimyo;1\nronin;9\nBd(I);1\ngunners;1\n");
    let short = desk.run("plan ford.ron --box box.csv --json").exits(0).json();
    assert_eq!(short["shortfall"], json!([{ "troop": "daimyo", "needed": 2, "owned": 1 }]));
    desk.run("plan ford.ron --box box.csv -o ford.svg --for umpire").exits(0).prints(&["1 daimyo (it has 1 of 2)"]);
    assert!(desk.read("ford.svg").contains("Your box is short of"));
    desk.write("box.csv", "troop,count\ndaimyo,two\n");
    desk.run("plan ford.ron --box box.csv").exits(1).complains(&["box.csv", "row 2"]);
}
