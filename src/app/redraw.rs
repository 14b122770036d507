//! Draws frames only while something is happening.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiInput, egui};

use super::Busy;
use super::show::Show;
use super::studio::Studio;
use super::table::Lens;

/// Input takes this many frames to pass through the panels, the referee and the renderer.
const SETTLING: u8 = 5;

/// Lets another thread ask for one frame. It does nothing where there is no window.
#[derive(Resource, Clone, Default)]
pub struct Waker(Option<Arc<dyn Fn() + Send + Sync>>);

impl Waker {
    pub fn wake(&self) {
        self.0.iter().for_each(|wake| wake());
    }
}

pub(super) fn plugin(app: &mut App) {
    if let Some(proxy) = app.world().get_resource::<EventLoopProxyWrapper>().map(|it| (**it).clone()) {
        app.insert_resource(Waker(Some(Arc::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp)))));
    }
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
    (busy, show, studio): (Busy, Option<Res<Show>>, Option<Res<Studio>>),
    mut drawn: Local<Option<(u64, bool)>>,
    keys: Res<ButtonInput<KeyCode>>,
    moved: Query<(), (With<Lens>, Changed<Transform>)>,
    mut quiet_frames: Local<u8>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let drafted = studio.map(|it| (it.draft.revision(), it.trial.is_running()));
    let is_on = show.is_some_and(|it| !it.paused) | (std::mem::replace(&mut *drawn, drafted) != drafted);
    let stirred =
        input.read().count() > 0 || is_on || busy.is_busy() || keys.get_pressed().len() > 0 || !moved.is_empty();
    *quiet_frames = if stirred { 0 } else { quiet_frames.saturating_add(1) };
    if *quiet_frames < SETTLING {
        redraw.write(RequestRedraw);
    }
}
