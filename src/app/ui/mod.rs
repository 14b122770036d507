//! The panels. Each is a system that takes an `egui::Ui`, so they run with or without a window.

mod annotations;
mod banner;
mod briefing;
mod campaign;
mod clipboard;
mod coach;
mod column;
mod commands;
mod dialogs;
mod dice;
mod files;
mod guide;
mod help;
mod honour;
mod journal;
mod lettering;
mod levy;
mod log;
mod menu;
mod muster;
mod notice;
mod odds;
mod options;
mod outcomes;
mod pen;
mod plot;
mod pointing;
mod purse;
mod query;
mod real_table;
mod recap;
mod reporting;
mod result;
mod rulebook;
mod seats;
mod shortcuts;
mod skirmish;
mod stage;
mod studio;
mod suggestion;
mod tallies;
mod theme;
mod timeline;
mod window;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

pub(super) use window::drawing;

use super::settings::Settings;
use super::table::Showing;
use super::{Dialog, Layout, Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<journal::Tab>()
        .init_resource::<files::Files>()
        .init_resource::<muster::Draft>()
        .init_resource::<campaign::founding::Founding>()
        .add_plugins((shortcuts::plugin, honour::plugin));
}

/// Draws every panel of the current screen.
pub fn panels(ui: &mut Ui, world: &mut World) {
    if !theme::is_ready(ui.ctx()) {
        return;
    }
    let window = ui.max_rect();
    match *world.resource::<Screen>() {
        Screen::Menu => show(world, ui, menu::panel),
        Screen::Muster => show(world, ui, muster::panel),
        Screen::Briefing => show(world, ui, briefing::panel),
        Screen::Founding => show(world, ui, campaign::founding::panel),
        Screen::Campaign => campaign::panels(ui, world),
        Screen::Charter => show(world, ui, honour::charter::panel),
        Screen::Honour => honour::panels(ui, world),
        Screen::Studio => studio::panels(ui, world),
        Screen::Show => stage::panels(ui, world),
        Screen::Tableau if !world.resource::<Settings>().labels => {}
        Screen::Tableau if *world.resource::<Showing>() == Showing::Table => {
            show(world, ui, annotations::paint);
            show(world, ui, tallies::paint);
        }
        Screen::Tableau => show(world, ui, campaign::labels::paint),
        Screen::Battle => {
            show(world, ui, banner::panel);
            show(world, ui, commands::panel);
            show(world, ui, journal::panel);
            show(world, ui, annotations::paint);
            show(world, ui, tallies::paint);
            show(world, ui, outcomes::paint);
            show(world, ui, purse::carry);
            theme::border(ui);
            if is_unobstructed(world) {
                show(world, ui, odds::card);
                show(world, ui, query::floating);
            }
            show(world, ui, pointing::paint);
            show(world, ui, suggestion::card);
            show(world, ui, coach::variation);
        }
    }
    guide::panels(ui, world);
    show(world, ui, studio::way_back);
    if !stage::is_public(world) && !world.resource::<files::Files>().is_open() {
        show(world, ui, notice::banner);
    }
    show(world, ui, dialogs::modal);
    show(world, ui, files::dialog);
    show(world, ui, lettering::borrow);

    let scale = ui.ctx().zoom_factor();
    let pixels = |it: egui::Rect| Rect::new(it.min.x * scale, it.min.y * scale, it.max.x * scale, it.max.y * scale);
    let floating = ui.memory(|memory| {
        let layers = memory.areas().visible_layer_ids().into_iter();
        let solid = layers.filter(|it| matches!(it.order, egui::Order::Middle | egui::Order::Foreground));
        solid
            .filter_map(|it| memory.area_rect(it.id))
            .chain(memory.top_modal_layer().map(|_| window))
            .map(pixels)
            .collect()
    });
    let (table, has_the_keys) =
        (pixels(ui.available_rect_before_wrap()), ui.ctx().text_edit_focused() || !is_unobstructed(world));
    let layout = Layout { window: pixels(window).max, table, floating, scale, has_the_keys };
    world.insert_resource(layout);
}

/// Cards are drawn over everything, so they give way to a dialog.
fn is_unobstructed(world: &World) -> bool {
    *world.resource::<Dialog>() == Dialog::None && !world.resource::<files::Files>().is_open()
}

fn show<Marker>(world: &mut World, ui: &mut Ui, panel: impl IntoSystem<InMut<'static, Ui>, (), Marker> + 'static) {
    if let Err(error) = world.run_system_cached_with(panel, ui) {
        error!("a panel could not be drawn: {error}");
    }
}
