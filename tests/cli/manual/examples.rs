//! Loads each block that is a file, a part of one, a list of orders or JSON.

use std::any::Any;

use gunbai_rules::campaign::Ledger;
use gunbai_rules::honour::skirmish;
use gunbai_rules::stored::Seat;
use gunbai_rules::{BySide, Game, Refusal, Terms, dbx, dux, messengers, registry};
use serde_json::Value;

use super::commands::succeeded;
use super::page::{Block, Page, read};
use super::{extending, premises};
use crate::cli::desk::{Desk, ford};

pub fn faults(page: &Page) -> Vec<String> {
    page.blocks().iter().filter_map(|block| page.fault(block.line, load(page, block))).collect()
}

fn load(page: &Page, block: &Block) -> Result<(), String> {
    match block.language {
        "sh" | "console" => Ok(()),
        "json" | "jsonc" => json(block),
        "csv" => given("oda.csv", &block.text(), "roster import oda.csv --into ford.ron --side defender"),
        "ron" if extending::is_data(block) => extending::tables(block.files()[0], [block]).map(drop),
        "ron" => given("example.ron", &whole_file(page, block), "check example.ron"),
        "" if block.heading.to_lowercase().contains("orders") => orders(page, block),
        "" if block.text().contains("gunbai ") => Err("mark it `sh` or `console`, so that it is run".into()),
        // A diagram, or some of what is printed.
        "" => Ok(()),
        language => Err(format!("nothing here knows how to try {language}")),
    }
}

fn given(file: &str, text: &str, line: &str) -> Result<(), String> {
    let desk = Desk::new();
    desk.write(file, text);
    succeeded(desk.run(line)).map(drop)
}

fn json(block: &Block) -> Result<(), String> {
    let text: String = block.lines.iter().copied().filter(|it| !it.starts_with("//")).collect();
    let mut objects = serde_json::Deserializer::from_str(&text).into_iter::<Value>();
    objects.try_for_each(|it| it.map(drop).map_err(|error| error.to_string()))
}

/// A scenario in the rules that a page is about.
fn host(page: &Page) -> String {
    match page.name.as_str() {
        "docs/commands.md" => read("scenarios/nagashino.ron"),
        "docs/dux-bellorum.md" => read("scenarios/dux-even.ron"),
        "docs/messengers.md" => read("scenarios/messengers-even.ron"),
        "docs/test-of-honour.md" => read("scenarios/honour-even.ron"),
        _ => ford().into(),
    }
}

fn whole_file(page: &Page, block: &Block) -> String {
    match block.lines.iter().find(|it| !it.starts_with("//")).copied() {
        Some("Scenario(" | "Script(") => block.text(),
        Some("Map(") => with_more_provinces(&block.text()),
        _ => in_scenario(&host(page), block),
    }
}

/// The block's fields take the place of the host's.
fn in_scenario(host: &str, block: &Block) -> String {
    fn field(line: &str) -> Option<&str> {
        line.split_once(':').map(|it| it.0).filter(|it| it.chars().all(|it| it.is_ascii_lowercase() || it == '_'))
    }
    let (mut whole, mut is_replaced) = (String::new(), false);
    for line in host.lines().take_while(|it| *it != ")") {
        if let Some(name) = line.strip_prefix("    ").and_then(field) {
            is_replaced = block.lines.iter().any(|it| field(it) == Some(name));
        }
        whole.extend([line, "\n"].into_iter().filter(|_| !is_replaced));
    }
    whole + &block.text() + ")"
}

/// Those that its comment asks for, as a ring that is joined to the first province.
fn with_more_provinces(map: &str) -> String {
    let more = (1..=27).map(|nth| {
        let name = |nth| if nth % 28 == 0 { "harima".into() } else { format!("p{nth}") };
        format!("(id: {:?}, centre: ({nth}, 30), land: [{:?}, {:?}]),", name(nth), name(nth - 1), name(nth + 1))
    });
    map.replacen("land: [", r#"land: ["p1", "p27", "#, 1).replace("// and at least 27 more", &more.collect::<String>())
}

/// Such a list is no game, so each order has only to be understood.
fn orders(page: &Page, block: &Block) -> Result<(), String> {
    fn reads<G: Game>(position: &dyn Any, order: &str) -> Option<Result<(), Refusal>> {
        position.downcast_ref::<G>().map(|game| game.parse(order).map(drop))
    }
    let scenario = gunbai_rules::read::scenario(host(page).as_bytes()).ok().unwrap();
    let terms = Terms { seats: BySide::new(|_| Seat::Person), seed: 1, manual_dice: true };
    let (game, war) = (registry::start(&scenario, terms).unwrap(), Ledger::open(&read(premises::WAR)).unwrap().ledger);
    let systems = [reads::<dbx::Battle>, reads::<messengers::Battle>, reads::<dux::Battle>, reads::<skirmish::Battle>];
    block.typed().try_for_each(|(_, order)| {
        let read = if block.heading.contains("Campaign") {
            war.campaign().parse(order).map(drop)
        } else {
            systems.iter().find_map(|reads| reads(game.position() as &dyn Any, order)).unwrap()
        };
        read.map_err(|why| format!("`{order}`: {why}"))
    })
}
