//! During a battle: the score at the top, the story at the bottom, and a rule in the corner.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{self, Align, Align2, Color32, Label, Layout, Rect, Sense, Ui, UiBuilder, vec2};
use gunbai_rules::Side;
use gunbai_rules::view::Tone;

use super::{band, grand, plain, theme, unit};
use crate::app::battle::{Battle, Shown};
use crate::app::show::Captions;

pub(super) fn score(InMut(ui): InMut<Ui>, battle: Res<Battle>, shown: Res<Shown>) {
    let unit = unit(ui);
    band(ui, true, 11.0, |ui| {
        let (whole, summary) = (ui.max_rect(), &shown.summary);
        let wing = whole.width() * 0.38;
        for (side, from, layout, align) in [
            (Side::Attacker, whole.left(), Layout::left_to_right(Align::Center), Align::Min),
            (Side::Defender, whole.right() - wing, Layout::right_to_left(Align::Center), Align::Max),
        ] {
            let ui = &mut ui.new_child(
                UiBuilder::new().max_rect(Rect::from_x_y_ranges(from..=from + wing, whole.y_range())).layout(layout),
            );
            theme::crest(ui, battle.kit(side), 8.0 * unit);
            ui.with_layout(Layout::top_down(align), |ui| {
                let colour = if summary.side == side { theme::GOLD } else { theme::PAPER };
                ui.add(Label::new(grand(battle.army(side), 4.0 * unit, colour)).truncate());
                let strength = summary.armies[side];
                let left = (1.0 - strength.lost / strength.break_point).clamp(0.0, 1.0) as f32;
                let (bar, _) = ui.allocate_exact_size(vec2(34.0, 1.5) * unit, Sense::hover());
                ui.painter().rect_filled(bar, 1, theme::VERMILION);
                let holding =
                    Align2([align, Align::Center]).align_size_within_rect(vec2(bar.width() * left, bar.height()), bar);
                ui.painter().rect_filled(holding, 1, theme::PAPER);
            });
        }
        ui.painter().text(
            whole.center_top(),
            Align2::CENTER_TOP,
            battle.numbered(summary.bound),
            theme::display_font(3.6 * unit),
            theme::PAPER,
        );
    });
}

pub(super) fn captions(InMut(ui): InMut<Ui>, captions: Res<Captions>) {
    let unit = unit(ui);
    band(ui, false, 17.0, |ui| {
        ui.with_layout(Layout::bottom_up(Align::Center), |ui| {
            let mut is_long = false;
            for (line, is_latest) in captions.story.iter().rev().zip([true, false]) {
                let Some((words, tone)) = line.as_ref().filter(|_| !is_long) else { continue };
                let colour = match tone {
                    Tone::Grave => theme::ALARM,
                    Tone::Speech => theme::GOLD,
                    _ => Color32::WHITE,
                };
                let text = if is_latest {
                    plain(words, 5.0 * unit, colour)
                } else {
                    plain(words, 3.7 * unit, colour.gamma_multiply(0.75))
                };
                let label = ui.add(if is_latest { Label::new(text).wrap() } else { Label::new(text).truncate() });
                is_long = label.rect.height() > 9.0 * unit;
            }
        });
    });
    let Some(topic) = captions.rule().map(|it| it.topic()) else { return };
    let corner = ui.available_rect_before_wrap().left_top() + vec2(2.0, 2.0) * unit;
    egui::Area::new(egui::Id::new(("rule", topic.title)))
        .order(egui::Order::Tooltip)
        .interactable(false)
        .fixed_pos(corner)
        .show(ui.ctx(), |ui| {
            let paper =
                egui::Frame::new().fill(theme::PAPER).stroke((0.3 * unit, theme::VERMILION)).inner_margin(1.6 * unit);
            paper.show(ui, |ui| {
                ui.set_width(54.0 * unit);
                ui.label(grand(topic.title, 4.0 * unit, theme::VERMILION));
                ui.label(plain(topic.caption, 3.5 * unit, theme::INK));
            });
        });
}
