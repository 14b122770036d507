//! The card in the corner: an element's particulars, and the exact odds of a fight with every modifier.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{self, Align, Align2, Label, Rect, RichText, Sense, Ui, vec2};
use gunbai_rules::view::{Card, Forecast, Prospect};
use gunbai_rules::words::percent;

use super::{skirmish, theme};
use crate::app::Layout;
use crate::app::battle::{Battle, Counsel, Hover, Proposal, Shown, Target};

const WIDTH: f32 = 330.0;
/// More than this would cover the table.
const FORECASTS_SHOWN: usize = 2;

pub(super) fn card(
    InMut(ui): InMut<Ui>,
    (battle, shown, layout): (Res<Battle>, Res<Shown>, Res<Layout>),
    (hover, proposal, counsel): (Res<Hover>, Res<Proposal>, Res<Counsel>),
) {
    let hovered = if let Target::Piece(id) = hover.target { Some(id) } else { None };
    let pointer = hover.screen.map(|it| layout.to_points(it));
    let badge = super::annotations::badges_drawn(ui).into_iter().find(|it| pointer.is_some_and(|at| it.1.contains(at)));
    let pointed_at = |it: &&Forecast| badge.is_some_and(|(at, _)| at == it.at);
    let mut forecasts: Vec<&Forecast> = match (&proposal.preview, shown.forecasts.iter().find(pointed_at)) {
        (Some(preview), _) => preview.forecasts.iter().collect(),
        (None, Some(forecast)) => vec![forecast],
        (None, None) => hovered.into_iter().flat_map(|id| shown.forecasts_of(id)).collect(),
    };
    forecasts.sort_by_key(|it| (!it.sides.iter().any(|side| Some(side.piece) == hovered), it.shooting));
    let element = hovered.filter(|_| proposal.preview.is_none() && forecasts.is_empty());
    if element.is_none() && forecasts.is_empty() {
        return;
    }

    // In whichever corner the pointer is not. A suggestion has the top.
    let room = ui.available_rect_before_wrap().shrink(8.0);
    let across = if pointer.is_none_or(|at| at.x > room.center().x) { Align::Min } else { Align::Max };
    let pivot = Align2([across, if counsel.suggestion.is_some() { Align::Max } else { Align::Min }]);
    let corner = pivot.pos_in_rect(&room);
    let area =
        egui::Area::new("card".into()).order(egui::Order::Tooltip).interactable(false).pivot(pivot).fixed_pos(corner);
    area.show(ui.ctx(), |ui| {
        theme::sheet(ui, 12, |ui| {
            ui.set_width(WIDTH.min(room.width() - 24.0).max(100.0));
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.spacing_mut().interact_size.y = 14.0;
            element.into_iter().for_each(|id| particulars(ui, &shown.position.card(id)));
            for (nth, it) in forecasts.iter().take(FORECASTS_SHOWN).enumerate() {
                if nth > 0 {
                    ui.separator();
                }
                forecast(ui, it, &battle, &shown);
            }
            if forecasts.len() > FORECASTS_SHOWN {
                ui.label(theme::faded(format!("And {} more, marked on the table.", forecasts.len() - FORECASTS_SHOWN)));
            }
        });
    });
}

fn particulars(ui: &mut Ui, card: &Card) {
    ui.label(theme::title(&card.title, 15.0));
    ui.label(theme::faded(&card.subtitle));
    for (name, value) in &card.facts {
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(*name).size(12.5).color(theme::accent(ui)));
            ui.label(RichText::new(value).size(12.5));
        });
    }
    for note in &card.notes {
        ui.label(RichText::new(note).small());
    }
}

/// So many of all the throws, as a percentage.
pub(super) fn share(count: u32, throws: u32) -> String {
    percent(f64::from(count) / f64::from(throws))
}

fn forecast(ui: &mut Ui, forecast: &Forecast, battle: &Battle, shown: &Shown) {
    if !forecast.tests.is_empty() {
        return skirmish::attack::odds(ui, forecast);
    }
    let mut sides = forecast.sides.each_ref();
    sides.sort_by_key(|it| shown.piece(it.piece).side != battle.near_side());
    let colours = sides.map(|it| theme::colours(battle.kit(shown.piece(it.piece).side)).0);
    let tie = if forecast.sides.iter().all(|it| !it.hits.is_empty()) { "both stand" } else { "no effect" };
    ui.horizontal(|ui| {
        ui.label(theme::title(forecast.title, 13.0).color(theme::accent(ui)));
        ui.label(theme::faded(format!("{tie} {}", share(forecast.no_effect, forecast.throws))));
    });

    // Each side's share of the bar is the throws that it wins.
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 7.0), Sense::hover());
    let [lost, won] = sides.map(|it| forecast.beaten(it));
    let shares = [(won, colours[0]), (forecast.throws.saturating_sub(won + lost), theme::FADED), (lost, colours[1])];
    let (mut left, all) = (bar.left(), shares.iter().map(|it| f64::from(it.0)).sum::<f64>().max(1.0));
    for (count, colour) in shares {
        let right = left + bar.width() * (f64::from(count) / all) as f32;
        ui.painter().rect_filled(Rect::from_x_y_ranges(left..=right, bar.y_range()), 0, colour);
        left = right;
    }
    ui.painter().rect_stroke(bar, 0, theme::RULE, egui::StrokeKind::Outside);
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (column, side) in columns.iter_mut().zip(sides) {
            column.vertical(|ui| prospect(ui, side, forecast));
        }
    });
}

fn prospect(ui: &mut Ui, prospect: &Prospect, forecast: &Forecast) {
    let throws = forecast.throws;
    ui.add(Label::new(RichText::new(&prospect.name).size(12.5)).wrap());
    for (words, value) in &prospect.modifiers {
        ui.label(theme::faded(format!("{value:+} {words}")));
    }
    prospect.grading.into_iter().for_each(|grading| drop(ui.label(theme::faded(grading))));
    let chances = prospect.chances;
    for &(hits, count) in prospect.hits.iter().filter(|it| f64::from(it.1) >= 0.005 * f64::from(throws)) {
        let plural = if hits == 1 { "" } else { "s" };
        ui.label(RichText::new(format!("{} takes {hits} hit{plural}", share(count, throws))).size(12.5));
    }
    for (count, fate, colour) in [
        (chances.destroyed, "destroyed", theme::alarm(ui)),
        (chances.flees, "flees", ui.visuals().text_color()),
        (chances.recoils, "recoils", ui.visuals().text_color()),
    ] {
        if count > 0 {
            let exactly = if forecast.counts_hits() { String::new() } else { format!(" ({count}/{throws})") };
            ui.label(RichText::new(format!("{} {fate}{exactly}", share(count, throws))).size(12.5).color(colour));
        }
    }
    if prospect.harmed() == 0 {
        ui.label(RichText::new("safe").size(12.5));
    }
}
