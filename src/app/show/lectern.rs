//! The demonstrator's controls: a pause that frees the camera, and a pointer for talking over the table.

use bevy::prelude::*;
use gunbai_rules::table::Point;
use leafwing_input_manager::prelude::ActionState;

use super::{Kiosk, Show};
use crate::app::battle::Hover;
use crate::app::table::{Chalk, Mark};
use crate::app::{Action, Frame};

const POINTER: Srgba = Srgba::rgb(0.45, 1.0, 0.95);

/// With the strokes that it has drawn.
#[derive(Component, Default)]
#[require(Chalk)]
struct Pointer(Vec<Vec<Point>>);

pub(super) fn plugin(app: &mut App) {
    let is_attended = resource_exists::<Show>.and_then(not(resource_exists::<Kiosk>));
    app.add_systems(Update, (obey.run_if(is_attended).in_set(Frame::Input), point.in_set(Frame::Overlays)));
}

fn obey(actions: Single<&ActionState<Action>>, mut show: ResMut<Show>) {
    for action in actions.get_just_pressed() {
        match action {
            Action::Pause => (show.paused, show.menu_open) = (!show.paused, false),
            Action::Menu => show.menu_open = !show.menu_open,
            Action::GoOn => show.skip(),
            _ => {}
        }
    }
}

fn point(
    mut commands: Commands,
    (show, hover, buttons): (Option<Res<Show>>, Res<Hover>, Res<ButtonInput<MouseButton>>),
    pointer: Option<Single<(Entity, &mut Pointer, &mut Chalk)>>,
) {
    let (mut pointer, mut chalk) = match (show.is_some_and(|it| it.paused), pointer.map(Single::into_inner)) {
        (true, Some((_, pointer, chalk))) => (pointer, chalk),
        (true, None) => {
            commands.spawn(Pointer::default());
            return;
        }
        (false, Some((entity, ..))) => return commands.entity(entity).despawn(),
        (false, None) => return,
    };
    if buttons.just_pressed(MouseButton::Left) {
        pointer.0.push(Vec::new());
    }
    if let Some((stroke, at)) = pointer.0.last_mut().zip(hover.ground).filter(|_| buttons.pressed(MouseButton::Left)) {
        stroke.extend(stroke.last().is_none_or(|last| last.distance(at) > 0.15).then_some(at));
    }
    let strokes = pointer.0.iter().map(|it| Mark::Line { points: it.clone(), width: 0.12, colour: POINTER });
    chalk.set_if_neq(Chalk(strokes.chain(hover.ground.map(|at| Mark::circle(at, 0.7, 0.11, POINTER))).collect()));
}
