//! A question that play waits on, such as whether to interrupt a move.

use bevy::prelude::{InMut, MessageWriter, Res};
use bevy_egui::egui::{self, Align2, Button, RichText, Ui, vec2};
use gunbai_rules::view::Query;

use super::{journal, pointing, theme};
use crate::app::Layout;
use crate::app::battle::{Battle, Eye, Request, Shown};
use crate::app::settings::Settings;

pub(super) fn card(ui: &mut Ui, query: &Query, battle: &Battle, width: f32) -> Option<Request> {
    theme::sheet(ui, 12, |ui| {
        ui.set_width(width.min(ui.available_width()));
        ui.horizontal_top(|ui| {
            theme::crest(ui, battle.kit(query.side), 26.0);
            ui.add(egui::Label::new(RichText::new(&query.text).size(14.0)).wrap());
        });
        let mut request = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            for answer in &query.answers {
                let (button, help) =
                    (Button::new(&answer.label).min_size(vec2(70.0, 28.0)), theme::sentence(&answer.help));
                let button = ui.add_enabled(answer.legal, button).on_hover_text(&help).on_disabled_hover_text(&help);
                pointing::at_those_named(&button, answer);
                request = button.clicked().then(|| Request::Order(answer.order.clone())).or(request.take());
            }
        });
        request
    })
}

/// With the log folded away, the question has to lie on the table.
pub(super) fn floating(
    InMut(ui): InMut<Ui>,
    (battle, shown, layout, settings): (Res<Battle>, Res<Shown>, Res<Layout>, Res<Settings>),
    mut requests: MessageWriter<Request>,
    eye: Eye,
) {
    let Some(query) = shown.query(&battle).filter(|_| !journal::has_room(ui, &settings, &battle)) else { return };
    let room = ui.available_rect_before_wrap().shrink2(vec2(8.0, 34.0));
    // Questions come in runs, so the card keeps its place unless it would hide what it asks about.
    let spot = query.at.and_then(|at| eye.screen(at, 0.0)).map(|it| layout.to_points(it));
    let is_low = spot.is_some_and(|it| it.y > room.bottom() - 150.0 && (it.x - room.center().x).abs() < 280.0);
    let pivot = if is_low { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
    egui::Area::new("query".into()).pivot(pivot).fixed_pos(pivot.pos_in_rect(&room)).show(ui.ctx(), |ui| {
        requests.write_batch(card(ui, query, &battle, (room.width() - 40.0).clamp(120.0, 440.0)));
    });
}
