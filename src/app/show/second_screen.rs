//! A second window with the director's view and no panels, while the first keeps the controls.

use bevy::camera::{NormalizedRenderTarget, RenderTarget};
use bevy::picking::PickingSystems;
use bevy::picking::pointer::PointerInput;
use bevy::prelude::*;
use bevy::window::{WindowMode, WindowRef};

use super::Director;
use crate::app::Frame;
use crate::app::table::{Lens, Showing, TableCamera};

/// On its camera.
#[derive(Component)]
#[require(Lens)]
pub struct SecondScreen(Entity);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, deafen.in_set(PickingSystems::PostInput))
        .add_systems(Update, follow.in_set(Frame::Sculpting));
}

/// With no such monitor it is an ordinary window.
pub(in crate::app) fn open(world: &mut World, monitor: Option<Entity>) {
    let mode =
        monitor.map_or(WindowMode::Windowed, |it| WindowMode::BorderlessFullscreen(MonitorSelection::Entity(it)));
    let window = Window { title: "Gunbai: the onlookers' view".into(), mode, focused: false, ..default() };
    let window = world.spawn(window).id();
    world.spawn((SecondScreen(window), RenderTarget::Window(WindowRef::Entity(window))));
}

/// A click on it must not move troops in the other window, so it is sent far off the table.
fn deafen(screen: Single<&SecondScreen>, mut inputs: MessageMutator<PointerInput>) {
    for input in inputs.read() {
        if matches!(&input.location.target, NormalizedRenderTarget::Window(it) if it.entity() == screen.0) {
            input.location.position = Vec2::splat(-1e4);
        }
    }
}

fn follow(
    mut commands: Commands,
    (director, showing): (Res<Director>, Res<Showing>),
    first: Single<&Transform, With<TableCamera>>,
    second: Single<(Entity, &SecondScreen, &mut Transform), Without<TableCamera>>,
    windows: Query<(), With<Window>>,
) {
    let (camera, SecondScreen(window), mut transform) = second.into_inner();
    if !windows.contains(*window) {
        return commands.entity(camera).despawn();
    }
    transform.set_if_neq(director.shot().filter(|_| *showing == Showing::Table).map_or(**first, |it| it.transform()));
}
