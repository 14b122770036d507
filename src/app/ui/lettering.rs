//! Borrows the computer's fonts for whatever is written in a script that Gunbai's own lack.

use std::collections::BTreeSet;

use bevy::prelude::{InMut, Local, ResMut, World};
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{FontData, FontFamily, Shape, Ui};

use super::theme;
use crate::app::chores::Chores;
use crate::store::{self, FONTS};

/// It must follow every panel. `met` has each letter that has been looked for.
pub(super) fn borrow(InMut(ui): InMut<Ui>, mut chores: ResMut<Chores>, mut met: Local<BTreeSet<char>>) {
    let lacking: Vec<char> = written(ui).into_iter().filter(|it| met.insert(*it) && is_lacking(*it)).collect();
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

/// The letters beyond ASCII in all that has been drawn in this frame.
fn written(ui: &Ui) -> BTreeSet<char> {
    let layers: Vec<_> = ui.memory(|it| it.layer_ids().chain([ui.layer_id()]).collect());
    ui.ctx().graphics(|graphics| {
        let shapes = layers.into_iter().filter_map(|it| graphics.get(it)).flat_map(|it| it.all_entries());
        let texts =
            shapes.filter_map(|it| if let Shape::Text(text) = &it.shape { Some(text.galley.text()) } else { None });
        texts.flat_map(str::chars).filter(|it| !it.is_ascii() && it.is_alphabetic()).collect()
    })
}

fn is_lacking(letter: char) -> bool {
    let has = |file| ttf_parser::Face::parse(file, 0).is_ok_and(|it| it.glyph_index(letter).is_some());
    ![FONTS.text, FONTS.japanese].into_iter().any(has)
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Area, Context, RawInput};

    use super::*;

    #[test]
    fn letters_are_found_in_panels_and_in_whatever_floats_over_them() {
        let (ctx, mut lacking) = (Context::default(), Vec::new());
        // An area is only measured in its first frame.
        for _ in 0..3 {
            let frame = ctx.run_ui(RawInput::default(), |ui| {
                ui.label("武田 · 이");
                Area::new("card".into()).show(ui.ctx(), |ui| ui.label("ก"));
                lacking = written(ui).into_iter().filter(|it| is_lacking(*it)).collect();
            });
            frame.drop_without_applying_deltas();
        }
        assert_eq!(lacking, ['ก', '이']);
    }
}
