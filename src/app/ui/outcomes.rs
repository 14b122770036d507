//! A word over each element that has just been beaten.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Align2, Color32, Rect, StrokeKind, Ui, vec2};
use gunbai_rules::words::counted;

use super::pen::clear_place;
use super::theme;
use crate::app::Layout;
use crate::app::battle::{Aftermath, Audience, Blow, Eye, Fate, Playback, Shown};

pub(super) fn paint(
    InMut(ui): InMut<Ui>,
    (aftermath, shown, playback): (Res<Aftermath>, Res<Shown>, Res<Playback>),
    (layout, audience): (Res<Layout>, Option<Res<Audience>>),
    eye: Eye,
) {
    let painter = ui.painter().with_clip_rect(ui.available_rect_before_wrap());
    let size = if audience.is_some() { ui.ctx().content_rect().height() * 0.036 } else { 14.0 };
    // Nothing moves to show a hit, so its word stays until play goes on.
    let is_fresh = |it: &Blow| {
        it.step + 1 >= shown.steps && (!playback.cues().is_empty() || matches!(it.fate, Fate::Hit(_) | Fate::Bloodied))
    };
    let mut taken: Vec<Rect> = Vec::new();
    for blow in aftermath.recent().iter().rev().take_while(|it| is_fresh(it)).take(4) {
        let (word, fill, ink) = match blow.fate {
            Fate::Bloodied => ("Blood drawn".to_owned(), theme::ALARM, theme::INK),
            Fate::Thinned => ("A man down".to_owned(), theme::VERMILION, Color32::WHITE),
            Fate::Fell => ("Falls".to_owned(), theme::GOLD, theme::INK),
            Fate::Recoiled | Fate::Fled if !shown.manner.marks_blows => continue,
            Fate::Hit(hits) => (counted(hits, "hit"), theme::ALARM, theme::INK),
            Fate::Recoiled => ("Driven back".to_owned(), theme::PAPER, theme::INK),
            Fate::Fled => ("Flees".to_owned(), theme::GOLD, theme::INK),
            Fate::Destroyed => (shown.manner.destroyed.to_owned(), theme::VERMILION, Color32::WHITE),
        };
        let Some(at) = eye.screen(blow.to.advanced(-shown.piece(blow.piece).depth / 2.0).at, 1.05) else { continue };
        let galley = painter.layout_no_wrap(word, theme::display_font(size), ink);
        let wanted = Align2::CENTER_BOTTOM.anchor_size(layout.to_points(at), galley.size());
        let padding = vec2(size * 0.4, size * 0.08);
        if let Some(tag) = clear_place(wanted.expand2(padding), &taken, size * 1.6) {
            painter.rect(tag, 2, fill, (1.0, theme::INK), StrokeKind::Outside);
            painter.galley(tag.min + padding, galley, ink);
            taken.push(tag);
        }
    }
}
