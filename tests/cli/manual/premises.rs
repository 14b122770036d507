//! The files that a page takes its reader to have.

use super::page::{Page, read};
use crate::cli::desk::Desk;

/// Its battle 1 waits for the table.
pub const WAR: &str = "tests/saves/campaign-1/mid-landing.gunbai";

/// Readies the desk for one command. A file that an earlier command made is left as it is.
pub fn provide(desk: &Desk, page: &Page, line: &str) {
    let blocks = page.blocks();
    for name in line.split(' ').filter(|it| it.contains('.') && !desk.path(it).exists()) {
        let example = match name {
            "oda.csv" => blocks.iter().find(|it| it.language == "csv"),
            _ => blocks.iter().find(|it| it.files() == [name]),
        };
        match (name, example) {
            (_, Some(example)) => desk.write(name, example.text()),
            ("club.ron", _) => desk.write(name, desk.read("ford.ron")),
            ("my-map.ron", _) => desk.write(name, read("crates/rules/data/japan.ron")),
            ("figures.csv", _) => desk.write(name, "troop,count\ndaimyo,2\ngunner,6\n"),
            ("won.gunbai", _) => desk.write(name, read("tests/saves/1/even-10-finished.gunbai")),
            ("war.gunbai", _) if !line.starts_with("campaign new") => desk.write(name, read(WAR)),
            _ => {}
        }
    }
    if line.starts_with("campaign result war.gunbai") {
        await_a_result(desk, line);
    } else if line.starts_with("honour correct club.gunbai") {
        fight_four_battles(desk);
    }
}

/// The ways of giving one are alternatives, so each starts from the same battle.
fn await_a_result(desk: &Desk, line: &str) {
    desk.write("war.gunbai", read(WAR));
    if line.contains("--from battle.gunbai") {
        desk.run("campaign status war.gunbai --scenario battle.ron").exits(0);
        desk.run("fight battle.ron --seed 1 --save battle.gunbai").exits(0);
    }
}

fn fight_four_battles(desk: &Desk) {
    while !desk.run("honour history club.gunbai").exits(0).out.contains("Battle 4") {
        desk.run("honour result club.gunbai Ann Bob --rematch --keep").exits(0);
    }
}
