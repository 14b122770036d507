//! Play, pause, and the thread that scrubs through the game.

use bevy::prelude::ResMut;
use bevy_egui::egui::{self, Button, Sense, Ui, vec2};

use super::theme;
use crate::app::battle::{Battle, Playback, Shown};

pub(super) fn timeline(ui: &mut Ui, battle: &Battle, shown: &mut ResMut<Shown>, playback: &mut Playback) {
    let (mut steps, last) = (shown.steps, battle.game.steps());
    if ui.add(Button::new(if playback.paused { "Play" } else { "Pause" }).min_size(vec2(54.0, 0.0))).clicked() {
        playback.paused = !playback.paused;
    }
    for (label, help, to) in
        [("◀", "One step back", steps - 1), ("▶", "One step on", steps + 1), ("Now", "Back to the present", last)]
    {
        if ui
            .add_enabled((1..=last).contains(&to) && to != shown.steps, Button::new(label))
            .on_hover_text(help)
            .clicked()
        {
            steps = to;
        }
    }
    let steps = thread(ui, steps, last);
    if steps != shown.steps {
        playback.seek(battle, shown, steps);
    }
}

/// A gold thread with a bead at the step that is shown. Gives back the step that it is pressed or dragged to.
fn thread(ui: &mut Ui, steps: usize, last: usize) -> usize {
    let (rect, response) = ui.allocate_exact_size(vec2((ui.available_width() - 4.0).max(30.0), 22.0), Sense::drag());
    response.widget_info(|| egui::WidgetInfo::slider(true, steps as f64, "Timeline"));
    let (span, count) = (rect.x_range().shrink(7.0), last.saturating_sub(1).max(1) as f32);
    // A press and its release can come in one slow frame, with the pointer already gone.
    let pressed = ui.input(|input| {
        input.events.iter().rev().find_map(|event| match *event {
            egui::Event::PointerButton { pos, pressed: true, button: egui::PointerButton::Primary, .. } => Some(pos),
            _ => None,
        })
    });
    let is_clear = |at: &egui::Pos2| rect.contains(*at) && ui.memory(|it| it.top_modal_layer().is_none());
    let held = pressed.filter(is_clear).or(response.interact_pointer_pos().filter(|_| response.dragged()));
    let steps = held.map_or(steps, |at| (1 + egui::remap_clamp(at.x, span, 0.0..=count).round() as usize).min(last));

    let bead = egui::pos2(egui::lerp(span, (steps - 1) as f32 / count), rect.center().y);
    ui.painter().hline(span, bead.y, theme::RULE);
    ui.painter().hline(span.min..=bead.x, bead.y, (2.0, theme::GOLD));
    ui.painter().circle(bead, if response.hovered() { 7.0 } else { 5.5 }, theme::VERMILION, (1.0, theme::GOLD));
    steps
}
