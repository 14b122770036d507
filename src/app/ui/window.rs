//! Hands the window to the panels, at a scale that suits its size.

use bevy::prelude::*;
use bevy_egui::egui::{LayerId, Ui, UiBuilder};
use bevy_egui::{EguiContext, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext};

use super::panels;
use crate::app::settings::Settings;

pub(in crate::app) fn drawing(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None }).add_systems(EguiPrimaryContextPass, fill_window);
}

fn fill_window(world: &mut World) {
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    let Ok(ctx) = contexts.single_mut(world).map(|mut it| it.get_mut().clone()) else { return };
    let Ok(height) = world.query::<&Window>().single(world).map(Window::height) else { return };
    // A large window gets larger panels, as well as a larger table.
    let grown = ((height / 900.0).max(1.0) * 4.0).round() / 4.0;
    ctx.set_zoom_factor(world.resource::<Settings>().scale * grown);
    let whole = UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect());
    panels(&mut Ui::new(ctx, "window".into(), whole), world);
}
