//! Hands the window to the panels, at a scale that suits its size.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::egui::{LayerId, Ui, UiBuilder};
use bevy_egui::{EguiContext, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext};

use super::clipboard::Clipboard;
use super::panels;
use crate::app::settings::Settings;
use crate::app::{Layout, Screen};

pub(in crate::app) fn drawing(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None }).add_systems(EguiPrimaryContextPass, fill_window);
    app.init_resource::<Clipboard>();
    // Or a letter that is new to the screen would be missing for a frame.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

fn fill_window(world: &mut World) {
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    let Ok(ctx) = contexts.single_mut(world).map(|mut it| it.get_mut().clone()) else { return };
    let mut cameras = world.query_filtered::<&Camera, With<PrimaryEguiContext>>();
    let Some(height) = cameras.single(world).ok().and_then(Camera::logical_target_size).map(|it| it.y) else { return };
    ctx.set_zoom_factor(Layout::zoom(height, world.resource::<Settings>().scale));
    // Four copies of each of the show's large letters would take tens of megabytes, and look no better.
    let is_small_print = *world.resource::<Screen>() != Screen::Show;
    if ctx.global_style().visuals.text_options.subpixel_binning != is_small_print {
        ctx.all_styles_mut(|style| style.visuals.text_options.subpixel_binning = is_small_print);
    }
    let whole = UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect());
    world.resource_mut::<Clipboard>().lend(&ctx);
    panels(&mut Ui::new(ctx.clone(), "window".into(), whole), world);
    world.resource_mut::<Clipboard>().keep(&ctx);
}
