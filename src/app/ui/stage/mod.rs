//! What the show writes over the table. It is sized by the window's height, to be read from across a hall.

mod cards;
mod lectern;
mod story;
mod visitor;

use bevy::prelude::World;
use bevy_egui::egui::{self, Color32, Frame, Mesh, Rect, RichText, Ui};

use super::{odds, outcomes, show, theme};
use crate::app::show::{Act, Kiosk, Show};
use crate::app::{Dialog, Screen};

pub(super) fn panels(ui: &mut Ui, world: &mut World) {
    let Some(&Show { act, paused, menu_open, .. }) = world.get_resource::<Show>() else { return };
    let visit = world.get_resource::<Kiosk>().and_then(|it| it.visit.as_ref());
    let is_asking = visit.is_some_and(|it| it.side.is_none() || !it.offers.is_empty());
    let is_weighing = visit.is_some_and(|it| it.awaits_offers());
    if world.resource::<Show>().interval.is_some() {
        ui.painter().rect_filled(ui.ctx().content_rect(), 0, theme::INK);
    } else if paused {
        show(world, ui, lectern::hints);
        show(world, ui, super::annotations::paint);
        show(world, ui, super::tallies::paint);
        show(world, ui, odds::card);
    } else if act == Act::Battle || is_asking {
        show(world, ui, story::score);
        if is_asking {
            show(world, ui, visitor::choices)
        } else if is_weighing {
            visitor::interlude(ui)
        } else {
            show(world, ui, story::captions)
        }
        show(world, ui, super::tallies::paint);
        show(world, ui, outcomes::paint);
    } else {
        show(world, ui, cards::card);
    }
    if world.contains_resource::<Kiosk>() {
        show(world, ui, visitor::invitation);
    }
    if menu_open {
        show(world, ui, lectern::menu);
    } else if !paused && !is_asking && *world.resource::<Dialog>() == Dialog::None {
        ui.ctx().set_cursor_icon(egui::CursorIcon::None);
    }
}

/// Whether onlookers, and not somebody who could act on a warning, are at the screen.
pub(super) fn is_public(world: &World) -> bool {
    *world.resource::<Screen>() == Screen::Tableau
        || world.get_resource::<Show>().is_some_and(|it| !it.paused && !it.menu_open)
}

/// A hundredth of the window's height, or less in a narrow one.
fn unit(ui: &Ui) -> f32 {
    let window = ui.ctx().content_rect();
    (window.height() / 100.0).min(window.width() / 150.0)
}

fn plain(words: impl Into<String>, size: f32, colour: Color32) -> RichText {
    RichText::new(words).size(size.round().max(1.0)).color(colour)
}

fn grand(words: impl Into<String>, size: f32, colour: Color32) -> RichText {
    RichText::new(words).font(theme::display_font(size)).color(colour)
}

/// A band of the window, so many units high, which darkens the table towards the edge that it is on.
fn band(ui: &mut Ui, at_top: bool, units: f32, contents: impl FnOnce(&mut Ui)) {
    let (unit, window) = (unit(ui), ui.ctx().content_rect());
    let (edge, inward) = if at_top { (window.top(), unit) } else { (window.bottom(), -unit) };
    let mut shade = Mesh::default();
    for (row, (depth, strength)) in (0..).zip([(0.0, 0.97), (units * 0.92, 0.88), (units + 5.0, 0.0)]) {
        for x in [window.left(), window.right()] {
            shade.colored_vertex(egui::pos2(x, edge + inward * depth), theme::INK.gamma_multiply(strength));
        }
        shade.indices.extend([0, 1, 2, 1, 2, 3].into_iter().filter(|_| row < 2).map(|corner| corner + 2 * row));
    }
    ui.painter().with_clip_rect(window).add(shade);
    let panel = if at_top { egui::Panel::top("score") } else { egui::Panel::bottom("story") };
    let panel = panel.resizable(false).show_separator_line(false).exact_size(units * unit).frame(Frame::NONE);
    panel.show(ui, |ui| {
        let room: Rect = ui.max_rect().shrink2(egui::vec2(4.0 * unit, 1.2 * unit));
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(room));
        ui.spacing_mut().item_spacing = egui::vec2(1.6, 0.5) * unit;
        ui.spacing_mut().interact_size.y = 0.0;
        contents(ui);
    });
}
