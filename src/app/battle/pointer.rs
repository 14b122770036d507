//! Feeds the pointer and the keys to the gesture, has the rules judge it, and hands the order to the referee.

use bevy::picking::pointer::{PointerAction, PointerButton, PointerInput};
use bevy::prelude::*;
use gunbai_rules::view::{Intent, Piece, Preview};
use leafwing_input_manager::prelude::ActionState;

use super::gesture::Touch;
use super::{Battle, Eye, Gesture, Grip, Hover, Request, Shown, Sway, Target};
use crate::app::{Action, Frame, Layout, Notice, Screen};

/// A handle is caught from this far, in pixels.
const HANDLE_REACH: f32 = 12.0;
/// One press of a key turns by this many degrees.
const NOTCH: f64 = 15.0;

/// What the gesture in hand would do.
#[derive(Resource, Default)]
pub struct Proposal {
    intent: Option<Intent>,
    pub preview: Option<Preview>,
    /// It goes on from the last order, and costs no more PIPs than that did.
    pub amends: bool,
}

impl Proposal {
    fn of(intent: Intent, battle: &Battle) -> Proposal {
        let game = &battle.game;
        if battle.is_umpired() {
            return Proposal { preview: Some(game.position().nudge(&intent)), intent: Some(intent), amends: false };
        }
        let fresh = game.position().preview(&intent, None);
        // A move just made can still be finished off, by a turn or by what is left of its distance.
        let last = game.tell(game.steps() - 1).filter(|_| game.can_undo() && game.position().summary().bound > 0);
        let last = last.filter(|_| fresh.order.is_none() || !matches!(intent, Intent::Drag { .. }));
        let longer = last.map(|last| game.position_after(game.steps() - 1).preview(&intent, Some(&last.order)));
        // If neither can be done, what stops the longer move says more than "it has already moved".
        let longer = longer.filter(|it| it.order.is_some() || fresh.order.is_none() && it.objection.is_some());
        Proposal { intent: Some(intent), amends: longer.is_some(), preview: longer.or(Some(fresh)) }
    }

    fn submit(self, requests: &mut MessageWriter<Request>, notice: &mut Notice) {
        match self.preview {
            Some(Preview { order: Some(order), .. }) => {
                requests.write(if self.amends { Request::Amend(order) } else { Request::Order(order) });
            }
            Some(Preview { objection: Some(objection), .. }) => notice.tell(objection),
            _ => {}
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let in_battle = || resource_equals(Screen::Battle);
    app.add_systems(Update, (follow_pointer, turn_by_key).run_if(in_battle()).in_set(Frame::Input))
        .add_systems(Update, judge.in_set(Frame::Preview));
}

/// Reads each input in turn, at its own place, so that a whole drag within one slow frame still works.
fn follow_pointer(
    mut inputs: MessageReader<PointerInput>,
    keys: Res<ButtonInput<KeyCode>>,
    eye: Eye,
    layout: Res<Layout>,
    battle: Res<Battle>,
    shown: Res<Shown>,
    mut grip: ResMut<Grip>,
    mut requests: MessageWriter<Request>,
    mut notice: ResMut<Notice>,
) {
    let sway = shown.sway(&battle);
    let adding = keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    for input in inputs.read() {
        let screen = input.location.position;
        let touch = || Some(Touch { screen, ground: eye.ground(screen)?, target: eye.target(screen) });
        match input.action {
            PointerAction::Press(PointerButton::Primary) if layout.is_over_table(screen) => {
                let Some(mut touch) = touch() else { continue };
                let caught = |at: Vec2| at.distance(screen) <= HANDLE_REACH * layout.scale;
                let handle =
                    grip.handles(&shown, sway).into_iter().find(|(_, it)| eye.screen(it.at, 0.0).is_some_and(caught));
                touch.target = handle.map_or(touch.target, |(hand, _)| Target::Handle(hand));
                if let (Some(_), Target::Piece(id)) =
                    (shown.chooser(&battle).filter(|_| sway != Sway::Everything), touch.target)
                {
                    requests.write_batch(shown.forecasts_of(id).find_map(|it| it.order.clone()).map(Request::Order));
                }
                grip.press(touch, adding, &shown, sway);
            }
            PointerAction::Move { .. } if grip.gesture.is_some() => {
                touch().into_iter().for_each(|it| grip.drag(it, &shown, sway))
            }
            PointerAction::Release(PointerButton::Primary) if grip.gesture.is_some() => {
                touch().into_iter().for_each(|it| grip.drag(it, &shown, sway));
                // Letting go over a panel is a change of mind.
                if let Some(intent) =
                    grip.intent(&shown).filter(|_| sway != Sway::Nothing && layout.is_over_table(screen))
                {
                    Proposal::of(intent, &battle).submit(&mut requests, &mut notice);
                }
                let drawn = grip
                    .gesture
                    .filter(|it| it.0 == Gesture::Boxing)
                    .map(|(_, start, _)| Rect::from_corners(start.screen, screen));
                let inside = |base: &gunbai_rules::table::Footprint| {
                    drawn.zip(eye.screen(base.centre(), 0.1)).is_some_and(|(drawn, at)| drawn.contains(at))
                };
                let is_movable =
                    |it: &Piece| sway.covers(it.side) && (it.ready || sway == Sway::Everything && it.pose.is_some());
                let mut boxed: Vec<_> = eye
                    .bases()
                    .filter(|(it, base)| is_movable(shown.piece(it.id)) && inside(base))
                    .map(|(it, _)| it.id)
                    .collect();
                boxed.sort();
                grip.release(adding, &shown, boxed);
            }
            PointerAction::Press(PointerButton::Secondary) | PointerAction::Cancel => grip.gesture = None,
            _ => {}
        }
    }
}

fn turn_by_key(
    actions: Single<&ActionState<Action>>,
    battle: Res<Battle>,
    shown: Res<Shown>,
    grip: Res<Grip>,
    hover: Res<Hover>,
    mut requests: MessageWriter<Request>,
    mut notice: ResMut<Notice>,
) {
    let turns = [(Action::TurnLeft, -NOTCH), (Action::TurnRight, NOTCH), (Action::TurnAbout, 180.0)];
    let Some((_, degrees)) = turns.into_iter().find(|(action, _)| actions.just_pressed(action)) else { return };
    if shown.sway(&battle) == Sway::Nothing || grip.gesture.is_some() {
        return;
    }
    let palisade = if let Target::Palisade(Some(index)) = hover.target {
        shown.markers.get(index).map(|it| (index, it))
    } else {
        None
    };
    let intent = match palisade.filter(|(_, marker)| marker.ready || battle.is_umpired()) {
        Some((index, marker)) => Intent::Palisade { marker: Some(index), to: marker.pose.at, turn: degrees },
        None if grip.selected.iter().all(|&id| shown.piece(id).pose.is_some()) => {
            Intent::Turn { pieces: grip.selected.clone(), degrees }
        }
        None => return,
    };
    Proposal::of(intent, &battle).submit(&mut requests, &mut notice);
}

fn judge(
    battle: Res<Battle>,
    shown: Res<Shown>,
    mut grip: ResMut<Grip>,
    mut proposal: ResMut<Proposal>,
    mut turn: Local<Option<(u16, gunbai_rules::Side, Option<usize>)>>,
) {
    let intent = grip.intent(&shown).filter(|_| shown.sway(&battle) != Sway::Nothing);
    if intent != proposal.intent || shown.is_changed() {
        *proposal = intent.map(|it| Proposal::of(it, &battle)).unwrap_or_default();
    }
    // A group may not be one any more by its next bound.
    let now = (shown.summary.bound, shown.summary.side, shown.plot.commands.iter().position(|it| it.acting));
    if turn.replace(now).is_some_and(|last| last != now) {
        grip.selected.clear();
    }
}
