//! The log's sentences. Only those in view are laid out.

use std::collections::HashMap;

use bevy_egui::egui::{self, Id, Label, RichText, Sense, Ui};
use gunbai_rules::table::Point;
use gunbai_rules::view::Tone;

use super::{guide, theme};
use crate::app::battle::Line;
use crate::app::guide::Control;

/// Older lines are reached by the timeline, so that a long game costs no more to draw than a short one.
const LINES_KEPT: usize = 160;

/// How tall each line was when it was last laid out.
#[derive(Default)]
pub(super) struct Heights(HashMap<Id, f32>);

/// Gives back the place of a line that is clicked.
pub(super) fn lines(ui: &mut Ui, lines: &[Line], Heights(heights): &mut Heights) -> Option<Point> {
    if lines.len() > LINES_KEPT {
        ui.label(theme::faded("Drag the timeline back for earlier lines."));
    }
    if heights.len() > 8 * LINES_KEPT {
        heights.clear();
    }
    ui.spacing_mut().item_spacing.y = 3.0;
    let (view, mut clicked) = (ui.clip_rect().y_range(), None);
    let setting = Id::new([ui.available_width(), ui.pixels_per_point()].map(f32::to_bits));
    for alike in lines[lines.len().saturating_sub(LINES_KEPT)..].chunk_by(|a, b| a.text == b.text) {
        let (line, top) = (&alike[0], ui.cursor().top());
        let id = setting.with((&line.text, alike.len()));
        if let Some(&height) = heights.get(&id).filter(|&&height| top + height < view.min || top > view.max) {
            ui.add_space(height);
            ui.skip_ahead_auto_ids(1);
            continue;
        }
        let words = if alike.len() > 1 { format!("{} × {}", line.text, alike.len()) } else { line.text.clone() };
        if sentence(ui, &words, line.tone, line.at.is_some()) {
            clicked = line.at;
        }
        heights.insert(id, ui.cursor().top() - top);
    }
    clicked
}

/// Says whether it was clicked.
pub(super) fn sentence(ui: &mut Ui, words: &str, tone: Tone, has_a_place: bool) -> bool {
    let text = RichText::new(words).size(12.5);
    let text = match tone {
        Tone::Heading => {
            ui.add_space(7.0);
            theme::title(words, 13.5).color(theme::GOLD)
        }
        Tone::Plain => text,
        Tone::Detail => theme::faded(words),
        Tone::Grave => text.color(theme::ALARM),
        Tone::Speech => text.italics().color(theme::GOLD),
    };
    let label = ui.add(Label::new(text).wrap().sense(if has_a_place { Sense::click() } else { Sense::hover() }));
    if tone == Tone::Detail && words.starts_with("Die ") {
        guide::spot(ui, Control::Sum, label.rect);
    }
    if has_a_place && label.hovered() {
        ui.painter().vline(label.rect.left() - 3.0, label.rect.y_range(), (2.0, theme::GOLD));
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    label.clicked()
}
