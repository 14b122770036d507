//! The troops of `docs/extending.md` do what it says of them.

use gunbai_rules::dbx::{Battle, Rulebook, Tables};
use gunbai_rules::stored::{Rules, Scale};
use gunbai_rules::view::{Figure, Position};
use gunbai_rules::{Game, read};
use ron::extensions::Extensions;

use super::page::{self, Block, Page};
use crate::cli::desk::Desk;

const BOOKS: [(&str, Rules); 3] = [("dbr.ron", Rules::Dbr), ("dba.ron", Rules::Dba), ("dbm.ron", Rules::Dbm)];

/// Whether it is to be added to a rule system's tables.
pub fn is_data(block: &Block) -> bool {
    BOOKS.iter().any(|(file, _)| block.files().contains(file))
}

/// One of [`BOOKS`], with each block put into the map whose name ends its first line.
pub fn tables<'a>(file: &str, blocks: impl IntoIterator<Item = &'a Block<'a>>) -> Result<Tables, String> {
    let mut text = page::read(&format!("crates/rules/data/{file}"));
    for block in blocks.into_iter().filter(|it| it.files().contains(&file)) {
        let opening = format!("    {}: {{\n", block.lines[0].rsplit(' ').next().unwrap());
        let at = text.find(&opening).ok_or(format!("{file} has no {opening}"))?;
        text.insert_str(at + opening.len(), &block.text());
    }
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(&text).map_err(|error| error.to_string())
}

#[test]
fn the_monks_shoot_only_with_their_house_rule() {
    let (page, desk) = (Page::open("docs/extending.md"), Desk::new());
    let negoro = page.blocks().iter().find(|it| it.files() == ["negoro.ron"]).unwrap().text();
    let without: String = negoro.split_inclusive('\n').filter(|it| !it.contains("house_rules")).collect();
    for (scenario, awaited) in [(negoro, "roll"), (without, "pips")] {
        desk.write("negoro.ron", scenario);
        let run = desk.orders("referee negoro.ron --manual-dice --json", "roll 1; end").exits(0);
        assert_eq!(run.all("awaiting").last().unwrap(), awaited);
    }
}

#[test]
fn the_jizamurai_outpace_swordsmen_in_a_paddy() {
    let field = r#"Scenario(format: 1, terrain: [Paddy(outline: [(1, 1), (23, 1), (23, 15), (1, 15)])],
        attacker: (elements: [(troop: "swordsman", at: (5, 12)), (troop: "swordsman", at: (9, 12))]),
        defender: (elements: [(troop: "swordsman", at: (20, 2))]))"#;
    let mut scenario = read::scenario(field.as_bytes()).ok().unwrap();
    scenario.armies.attacker.elements[0].troop = "jizamurai".into();
    assert!(Battle::set_up(&scenario, &tables("dbr.ron", []).unwrap()).is_err(), "they are new");

    let page = Page::open("docs/extending.md");
    let mut battle = Battle::set_up(&scenario, &tables("dbr.ron", &page.blocks()).unwrap()).unwrap();
    battle.begin(&mut Vec::new());
    assert_eq!(battle.pieces()[0].figure, Figure::Spearman);
    let mut allows = |order| battle.play(&battle.parse(order).unwrap(), &mut Vec::new()).is_ok();
    assert!(allows("roll 6") && allows("move a1 forward 150p"));
    assert!(!allows("move a2 forward 150p") && allows("move a2 forward 100p"));
}

#[test]
fn and_are_known_in_all_three_rule_books() {
    let page = Page::open("docs/extending.md");
    for (file, rules) in BOOKS {
        let book = Rulebook::new(rules, &tables(file, &page.blocks()).unwrap(), Scale::default()).unwrap();
        assert!(book.profile("jizamurai", false).is_ok(), "{file}");
    }
}
