//! What has happened: the news in brief, the whole chronicle, and a chart of each clan's fortunes.

use bevy_egui::egui::{self, Button, Ui};
use egui_plot::{LineStyle, Plot};
use gunbai_rules::campaign::{Fortune, Line, ProvinceId};

use super::{colours, crest};
use crate::app::campaign::Seen;
use crate::app::ui::{log, theme};

#[derive(Default)]
pub(super) struct Reading {
    page: Page,
    /// How many rounds back the chronicle is open.
    back: usize,
    /// Provinces, units or koku.
    measure: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    News,
    Chronicle,
    Chart,
}

/// Gives the province of a line that was clicked.
pub(super) fn pages(ui: &mut Ui, seen: &Seen, reading: &mut Reading) -> Option<ProvinceId> {
    ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (0.0, 6.0);
        for (page, label) in [(Page::News, "News"), (Page::Chronicle, "Chronicle"), (Page::Chart, "Chart")] {
            theme::tab(ui, &mut reading.page, page, label);
        }
    });
    match reading.page {
        Page::News | Page::Chart => lines(ui, "news", &seen.news),
        Page::Chronicle => {
            let last = seen.chronicle.len().saturating_sub(1);
            ui.horizontal(|ui| {
                reading.back +=
                    usize::from(ui.add_enabled(reading.back < last, Button::new("Earlier round")).clicked());
                reading.back -= usize::from(ui.add_enabled(reading.back > 0, Button::new("Later")).clicked());
            });
            lines(ui, "chronicle", seen.chronicle.get(last.saturating_sub(reading.back))?)
        }
    }
}

fn lines(ui: &mut Ui, id: &str, lines: &[Line]) -> Option<ProvinceId> {
    let area =
        egui::ScrollArea::vertical().id_salt(id).auto_shrink(false).min_scrolled_height(40.0).stick_to_bottom(true);
    let shown = area.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;

        let clicked = lines.iter().filter(|line| log::sentence(ui, &line.text, line.tone, line.at.is_some()));
        clicked.fold(None, |_, line| line.at)
    });
    shown.inner
}

/// Over the whole map, as the panel has no room for it.
pub(super) fn chart(ui: &Ui, seen: &Seen, reading: &mut Reading) {
    if reading.page != Page::Chart {
        return;
    }
    let room = ui.available_rect_before_wrap();
    let room = room.shrink(room.height() * 0.04);
    egui::Area::new("chart".into()).fixed_pos(room.min).show(ui.ctx(), |ui| {
        theme::sheet(ui, 16, |ui| {
            ui.set_max_size((room.size() - egui::Vec2::splat(32.0)).max(egui::Vec2::splat(120.0)));
            ui.horizontal(|ui| {
                (0..)
                    .zip(["Provinces", "Units", "Koku"])
                    .for_each(|(its, label)| theme::tab(ui, &mut reading.measure, its, label));
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    if ui.button("Close").clicked() {
                        reading.page = Page::News;
                    }
                });
            });
            fortunes(ui, seen, reading.measure);
        });
    });
}

fn fortunes(ui: &mut Ui, seen: &Seen, measure: usize) {
    let campaign = &seen.campaign;
    ui.horizontal_wrapped(|ui| {
        for clan in campaign.clans() {
            crest(ui, campaign, clan, 20.0);
            ui.label(campaign.clan_name(clan));
        }
    });
    let value = |it: &Fortune| f64::from([it.provinces, it.units, it.koku.into()][measure]);
    let plot = Plot::new(("fortunes", measure))
        .height(ui.available_height().max(90.0))
        .x_axis_label("Round")
        .include_y(0.0)
        .include_x(0.0)
        .include_x(4.0);
    plot.allow_zoom(false).allow_drag(false).allow_scroll(false).allow_boxed_zoom(false).show(ui, |plot| {
        for clan in campaign.clans() {
            let points: Vec<[f64; 2]> =
                (0..).zip(&seen.fortunes).map(|(round, all)| [f64::from(round), value(&all[clan.index()])]).collect();
            let (name, (field, mon)) = (campaign.clan_name(clan), colours(campaign, clan));
            // Edged in ink for the pale clans, and dashed in the mon's colour to tell neighbours apart.
            plot.line(egui_plot::Line::new(name, points.clone()).color(theme::INK).width(5.5));
            plot.line(egui_plot::Line::new(name, points.clone()).color(field).width(4.0));
            plot.line(
                egui_plot::Line::new(name, points)
                    .color(mon)
                    .width(0.8)
                    .style(LineStyle::Dotted { spacing: 6.0 + 5.0 * f32::from(clan.0) }),
            );
        }
    });
}
