//! The pointer and the keys on the map.

use bevy::ecs::system::SystemParam;
use bevy::picking::pointer::{PointerAction, PointerButton, PointerId, PointerInput, PointerLocation};
use bevy::prelude::*;
use gunbai_rules::campaign::ProvinceId;
use gunbai_rules::table::Point;
use leafwing_input_manager::prelude::ActionState;

use super::{Board, Figurine, Hand, Leave, Petition, Seen, go_on, is_on_map};
use crate::app::table::{Framing, Lie, TableCamera};
use crate::app::{Action, Dialog, Frame, Layout};

/// A press that strays no further than this, in pixels, is a click. Further, it pans.
const CLICK: f32 = 6.0;

/// The province under the pointer, and where that is in the window.
#[derive(Resource, Default, PartialEq)]
pub struct Pointed(pub Option<(ProvinceId, Vec2)>);

/// Where each province's count and name were last drawn, in the window. In crowded parts they stray over a border.
#[derive(Resource, Default)]
pub struct Labels(pub Vec<(ProvinceId, Rect)>);

/// Between the window, in logical pixels, and the map.
#[derive(SystemParam)]
pub struct MapEye<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static Transform), With<TableCamera>>,
    pub board: Res<'w, Board>,
    figurines: Query<'w, 's, &'static Figurine>,
}

impl MapEye<'_, '_> {
    pub fn screen(&self, at: Point) -> Option<Vec2> {
        let (camera, transform) = *self.camera;
        camera.world_to_viewport(&(*transform).into(), self.board.lift(at)).ok()
    }

    /// A label or a figure stands for its province, even where it hides another.
    fn province(&self, screen: Vec2, labels: &Labels) -> Option<ProvinceId> {
        if let Some(&(at, _)) = labels.0.iter().find(|it| it.1.contains(screen)) {
            return Some(at);
        }
        let (camera, transform) = *self.camera;
        let ray = camera.viewport_to_world(&(*transform).into(), screen).ok().filter(|it| it.direction.y < -1e-3)?;
        let miss = |it: &Figurine| {
            let heart = it.goal.translation + Vec3::Y * 0.3 * it.goal.scale.y;
            (heart - ray.origin).reject_from(*ray.direction).length() / it.goal.scale.y
        };
        let figure = self.figurines.iter().filter(|it| miss(it) < 0.25).min_by(|a, b| miss(a).total_cmp(&miss(b)));
        let level = |height: f32| Lie::flatten(ray.get_point((height - ray.origin.y) / ray.direction.y));
        let ground = (0..4).fold(level(0.0), |at, _| level(self.board.atlas.height(at)));
        figure.map(|it| it.at).or(self.board.atlas.province_at(ground).map(|index| ProvinceId(index as u16)))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointed>()
        .init_resource::<Labels>()
        .init_resource::<Hand>()
        .add_systems(Update, (point, click, obey).run_if(is_on_map).in_set(Frame::Input));
}

fn point(
    pointers: Query<(&PointerId, &PointerLocation)>,
    (eye, layout, labels): (MapEye, Res<Layout>, Res<Labels>),
    mut pointed: ResMut<Pointed>,
) {
    let mouse = pointers.iter().find(|(id, _)| id.is_mouse()).and_then(|(_, it)| it.location());
    let screen = mouse.map(|it| it.position).filter(|&at| layout.is_over_table(at));
    pointed.set_if_neq(Pointed(screen.and_then(|at| Some((eye.province(at, &labels)?, at)))));
}

fn click(
    mut inputs: MessageReader<PointerInput>,
    (eye, layout, labels, seen): (MapEye, Res<Layout>, Res<Labels>, Res<Seen>),
    mut hand: ResMut<Hand>,
    mut pressed: Local<Option<Vec2>>,
    mut petitions: MessageWriter<Petition>,
) {
    for input in inputs.read() {
        let screen = input.location.position;
        pressed.take_if(|at| at.distance(screen) > CLICK);
        match input.action {
            PointerAction::Press(PointerButton::Primary) => {
                *pressed = Some(screen).filter(|&at| layout.is_over_table(at))
            }
            PointerAction::Release(PointerButton::Primary) if pressed.take().is_some() => {
                match eye.province(screen, &labels) {
                    Some(at) => drop(petitions.write_batch(hand.click(&seen, at).map(Petition::Order))),
                    None => hand.picked = None,
                }
            }
            _ => {}
        }
    }
}

fn obey(
    actions: Single<&ActionState<Action>>,
    (seen, board): (Res<Seen>, Res<Board>),
    mut hand: ResMut<Hand>,
    mut framing: ResMut<Framing>,
    mut dialog: ResMut<Dialog>,
    mut petitions: MessageWriter<Petition>,
) {
    for action in actions.get_just_pressed() {
        match action {
            Action::GoOn => drop(petitions.write_batch(go_on(&seen, &hand, &mut dialog))),
            Action::Undo if seen.asked.is_some() => drop(petitions.write(Petition::Undo)),
            Action::Suggest if seen.asked.is_some() => drop(petitions.write(Petition::Delegate(Leave::Question))),
            Action::Menu if hand.picked.is_some() => hand.picked = None,
            Action::Menu => *dialog = Dialog::Menu,
            Action::OwnSide | Action::Overhead => framing.glide_to(board.whole()),
            _ => {}
        }
    }
}
