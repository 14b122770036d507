//! Draws frames only while something is happening.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiInput, egui};

use super::battle::Busy;
use super::show::Show;
use super::table::Lens;

/// Input takes this many frames to pass through the panels, the referee and the renderer.
const SETTLING: u8 = 5;

pub(super) fn plugin(app: &mut App) {
    let at_rest = UpdateMode::reactive_low_power(Duration::from_secs(24 * 60 * 60));
    app.insert_resource(WinitSettings { focused_mode: at_rest, unfocused_mode: at_rest })
        .add_systems(Update, drop_idle_input)
        .add_systems(Last, keep_drawing);
}

/// `bevy_egui` reports the modifier keys in every frame, and egui asks for another frame after any input.
fn drop_idle_input(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}

fn keep_drawing(
    mut input: MessageReader<WindowEvent>,
    (busy, show): (Busy, Option<Res<Show>>),
    keys: Res<ButtonInput<KeyCode>>,
    moved: Query<(), (With<Lens>, Changed<Transform>)>,
    mut quiet_frames: Local<u8>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_on = show.is_some_and(|it| !it.paused);
    let stirred =
        input.read().count() > 0 || is_on || busy.is_busy() || keys.get_pressed().len() > 0 || !moved.is_empty();
    *quiet_frames = if stirred { 0 } else { quiet_frames.saturating_add(1) };
    if *quiet_frames < SETTLING {
        redraw.write(RequestRedraw);
    }
}
