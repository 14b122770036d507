//! Borrows the computer's fonts for names in a script that Gunbai's own lack.

use std::collections::BTreeSet;

use bevy::prelude::{InMut, Local, Res, ResMut, World};
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{FontData, FontFamily, Ui};

use super::theme;
use crate::app::battle::Battle;
use crate::app::chores::Chores;
use crate::app::honour::Club;
use crate::store::{self, FONTS};

/// `met` has every letter that has been looked for.
pub(super) fn borrow(
    InMut(ui): InMut<Ui>,
    (battle, club): (Res<Battle>, Option<Res<Club>>),
    mut chores: ResMut<Chores>,
    mut met: Local<BTreeSet<char>>,
) {
    let scenario = &battle.game.header().scenario;
    let armies = [&scenario.title, &scenario.armies.attacker.name, &scenario.armies.defender.name];
    let troops = scenario.recruits().filter_map(|(_, it)| it.name.as_ref());
    let players = club.iter().flat_map(|it| it.books().players());
    let players = players.flat_map(|it| it.force.samurai.iter().map(|it| &it.name).chain([&it.name]));
    let names = armies.into_iter().chain(troops).chain(players).chain(club.iter().map(|it| &it.books().charter.title));
    let is_lacking = |letter: &char| {
        let has = |file| ttf_parser::Face::parse(file, 0).is_ok_and(|it| it.glyph_index(*letter).is_some());
        letter.is_alphabetic() && ![FONTS.text, FONTS.japanese].into_iter().any(has)
    };
    let new = names.filter(|it| !it.is_ascii()).flat_map(|it| it.chars()).filter(|it| met.insert(*it));
    let lacking: Vec<char> = new.filter(is_lacking).collect();
    if lacking.is_empty() {
        return;
    }
    let ctx = ui.ctx().clone();
    chores.start(
        move || store::fonts_with(lacking),
        move |_: &mut World, found| {
            for (file, index) in found {
                let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
                // One that is borrowed twice has the same name, and is added once.
                let name = format!("borrowed {} {index}", file.len());
                let families = [FontFamily::Proportional, theme::display()].map(last).into();
                ctx.add_font(FontInsert::new(&name, FontData { index, ..FontData::from_owned(file) }, families));
            }
        },
    );
}
