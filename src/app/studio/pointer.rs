//! Feeds the pointer and the keys to the studio's hand.

use bevy::picking::pointer::{PointerAction, PointerButton, PointerInput};
use bevy::prelude::*;
use leafwing_input_manager::prelude::ActionState;

use super::hand::{Grasp, Model, Tool, Touch};
use super::{Chosen, Studio};
use crate::app::battle::{Eye, Standing};
use crate::app::table::{Framing, View};
use crate::app::{Action, Layout};

/// A handle is caught from this far, in points.
const HANDLE_REACH: f32 = 10.0;
const NOTCH: f64 = 15.0;

/// Reads each input in turn, at its own place, so that a whole stroke within one slow frame still works.
pub(super) fn follow(
    mut inputs: MessageReader<PointerInput>,
    (keys, layout): (Res<ButtonInput<KeyCode>>, Res<Layout>),
    eye: Eye,
    models: Query<(&Model, &Standing)>,
    mut studio: ResMut<Studio>,
) {
    let adding = keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    let mut inputs = inputs.read().peekable();
    while let Some(input) = inputs.next() {
        let screen = input.location.position;
        let is_a_move = |it: &PointerInput| matches!(it.action, PointerAction::Move { .. });
        let is_drawing = studio.hand.gesture.is_some() && matches!(studio.hand.tool, Tool::Pen(_));
        // Only the pen needs every point of the way.
        if is_a_move(input) && inputs.peek().is_some_and(|it| is_a_move(it)) && !is_drawing {
            continue;
        }
        let touch = eye.ground(screen).map(|ground| Touch {
            screen,
            ground,
            reach: eye.ground(screen + Vec2::X * HANDLE_REACH * layout.scale).map_or(0.2, |it| it.distance(ground)),
            model: eye.nearest(screen).and_then(|(entity, _)| models.get(entity).ok()).map(|(model, _)| *model),
        });
        studio.pointer = touch.filter(|_| layout.is_over_table(screen));
        match (input.action, studio.pointer) {
            (PointerAction::Press(PointerButton::Primary), Some(touch)) => studio.press(touch, adding),
            (PointerAction::Move { .. }, _) => touch.into_iter().for_each(|it| studio.drag(it)),
            (PointerAction::Release(PointerButton::Primary), _) => {
                touch.into_iter().for_each(|it| studio.drag(it));
                let boxing = studio.hand.gesture.as_ref().filter(|it| it.grasp == Grasp::Boxing && it.is_a_drag);
                let drawn = boxing.map(|it| Rect::from_corners(it.start.screen, screen));
                let boxed = models.iter().filter_map(|(model, Standing(base))| {
                    let Model::Element(side, index) = *model else { return None };
                    drawn?.contains(eye.screen(base.centre(), 0.1)?).then_some((side, index))
                });
                let mut boxed: Vec<_> = boxed.collect();
                boxed.sort();
                studio.release(adding, &boxed);
            }
            (PointerAction::Press(PointerButton::Secondary) | PointerAction::Cancel, _) => studio.let_go(),
            _ => {}
        }
    }
}

pub(super) fn obey_keys(
    actions: Single<&ActionState<Action>>,
    (keys, layout): (Res<ButtonInput<KeyCode>>, Res<Layout>),
    mut studio: ResMut<Studio>,
    mut framing: ResMut<Framing>,
) {
    let studio = &mut *studio;
    let is_free = studio.hand.gesture.is_none() && studio.question.is_none() && !studio.is_pinning;
    if is_free && !layout.has_the_keys && keys.any_just_pressed([KeyCode::Delete, KeyCode::Backspace]) {
        studio.draft.edit(|it| studio.chosen.remove(it));
    }
    for action in actions.get_just_pressed() {
        let mut turn = |degrees| studio.draft.edit(|it| studio.chosen.turn(it, degrees));
        match action {
            Action::Menu if studio.hand.tool == Tool::Pointer && is_free => studio.chosen = Chosen::Nothing,
            Action::Menu => studio.take_up(Tool::Pointer),
            Action::Overhead => framing.glide_to(View::Plan),
            Action::OwnSide => framing.glide_to(View::Table(studio.side)),
            Action::EnemySide => framing.glide_to(View::Table(studio.side.enemy())),
            _ if !is_free => {}
            Action::TurnLeft => turn(-NOTCH),
            Action::TurnRight => turn(NOTCH),
            Action::TurnAbout => turn(180.0),
            Action::GoOn => studio.finish_stroke(),
            Action::Undo if keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]) => studio.redo(),
            Action::Undo => studio.undo(),
            Action::Redo => studio.redo(),
            _ => {}
        }
    }
}
