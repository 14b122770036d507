//! An entity for each element and palisade, kept where the game has it or a cue is taking it.

use std::f32::consts::PI;

use bevy::prelude::*;
use gunbai_rules::Side;
use gunbai_rules::stored::Scenario;
use gunbai_rules::table::{Footprint, Pose, Stride};
use gunbai_rules::view::{Cue, Piece, PieceId, Status, Track};

use super::playback;
use super::tempo::length;
use super::{Playback, Shown};
use crate::app::Frame;
use crate::app::table::{Lie, Sculpt};

#[derive(Component)]
pub struct Element {
    pub id: PieceId,
    pub(super) is_round: bool,
    /// Its place on the shelf.
    slot: Pose,
}

/// Where a base is drawn now, on the table or on a shelf.
#[derive(Component, PartialEq)]
pub struct Standing(pub Footprint);

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Palisade {
    /// The marker with this index.
    Placed(usize),
    /// On the shelf, waiting to be dragged on.
    Spare,
}

pub(super) fn plugin(app: &mut App) {
    let fences = put_up_palisades.run_if(resource_changed::<Shown>);
    app.add_systems(Update, (stand_elements, fences).after(playback::play).in_set(Frame::Playback));
}

pub(super) fn spawn(world: &mut World, shown: &Shown, scenario: &Scenario) {
    for side in Side::BOTH {
        // One that changes side keeps its place on the shelf.
        // A skirmish's spy is on nobody's list.
        let lists = scenario.recruits().map(|(its, _)| its).chain(std::iter::repeat(Side::Attacker));
        let listed = shown.pieces.iter().zip(lists).filter(|(_, its)| *its == side);
        for (nth, (piece, _)) in listed.enumerate() {
            let slot = world.resource::<Lie>().slot(side, nth);
            let base = piece.base_at(piece.pose.unwrap_or(slot));
            world.spawn((
                Element { id: piece.id, is_round: piece.figure.is_round(), slot },
                Standing(base),
                Sculpt::of(piece, world.resource()),
            ));
        }
    }
}

fn put_up_palisades(
    mut commands: Commands,
    shown: Res<Shown>,
    lie: Res<Lie>,
    standing: Query<(Entity, &Palisade, &Standing)>,
) {
    let placed =
        shown.markers.iter().enumerate().map(|(index, marker)| (Palisade::Placed(index), marker.pose, marker.length));
    let stack = lie.stack(shown.summary.side);
    let spare =
        (0..shown.summary.palisades_left.min(4)).map(|nth| (Palisade::Spare, stack.advanced(-0.2 * nth as f64), 1.0));
    let mut wanted: Vec<(Palisade, Pose, f64)> = placed.chain(spare).collect();
    let line_of = |pose, width| Footprint { width, ..Footprint::base(pose, 0.0) };
    for (entity, palisade, Standing(line)) in &standing {
        match wanted.iter().position(|&(its, pose, length)| its == *palisade && line_of(pose, length) == *line) {
            Some(already) => drop(wanted.swap_remove(already)),
            None => commands.entity(entity).despawn(),
        }
    }
    for (palisade, pose, length) in wanted {
        let variant =
            if let Palisade::Placed(index) = palisade { index % usize::from(gunbai_models::VARIANTS) } else { 0 };
        commands.spawn((
            palisade,
            Standing(line_of(pose, length)),
            Sculpt::Palisade(variant as u8),
            lie.stand(pose, 0.0).with_scale(Vec3::new(length as f32, 1.0, 1.0)),
        ));
    }
}

fn stand_elements(
    shown: Res<Shown>,
    playback: Res<Playback>,
    lie: Res<Lie>,
    mut elements: Query<(&Element, &mut Standing, &mut Transform, &mut Sculpt, &mut Visibility)>,
) {
    for (element, mut standing, mut transform, mut sculpt, mut visibility) in &mut elements {
        let piece = shown.piece(element.id);
        let mut hidden = shown.hides(piece.id);
        let mut pose = piece.pose.unwrap_or(element.slot);
        let mut stood = resting(piece, piece.status, pose, &lie);
        if piece.pose.is_some() && shown.plight(piece.id).is_some_and(|it| it.fallen) {
            stood = knocked_down(stood, piece);
        }
        for (cue, progress) in playback.so_far() {
            match cue {
                Cue::Move { tracks, .. } => {
                    if let Some(along) =
                        tracks.iter().find(|it| it.element == piece.id).and_then(|it| along(it, ease(progress)))
                    {
                        (pose, stood, hidden) = (along, lie.stand(along, piece.depth), false);
                    }
                }
                Cue::Clash { pieces } if pieces.contains(&piece.id) && progress < 1.0 => {
                    stood = lie.stand(pose.advanced(f64::from((progress * 5.0 * PI).sin().abs()) * -0.07), piece.depth);
                    stood.rotate_local_z((progress * 9.0 * PI).sin() * 0.05);
                }
                &Cue::Remove { piece: id, status } if id == piece.id => {
                    let fallen = if status == Status::Destroyed { toppled(stood, piece) } else { stood };
                    stood = carried_off(fallen, stood, resting(piece, status, element.slot, &lie), progress);
                    pose = if progress > 0.5 { element.slot } else { pose };
                }
                _ => {}
            }
        }
        standing.set_if_neq(Standing(piece.base_at(pose)));
        transform.set_if_neq(stood);
        sculpt.set_if_neq(Sculpt::of(piece, &lie));
        visibility.set_if_neq(if hidden { Visibility::Hidden } else { Visibility::Inherited });
    }
}

/// The destroyed lie on their backs.
fn resting(piece: &Piece, status: Status, pose: Pose, lie: &Lie) -> Transform {
    let mut transform = lie.stand(pose, piece.depth);
    if status == Status::Destroyed {
        transform.translation.y += piece.depth as f32;
        transform.rotate_local_x(1.35);
    }
    transform
}

/// Sideways, as a fall backwards cannot be seen from in front or behind.
fn toppled(mut stood: Transform, piece: &Piece) -> Transform {
    let edge = stood.translation + stood.right() * piece.figure.width() as f32 / 2.0;
    stood.rotate_around(edge, Quat::from_axis_angle(*stood.forward(), 1.1));
    stood
}

/// On his side, but still over his own base.
fn knocked_down(stood: Transform, piece: &Piece) -> Transform {
    let lying = toppled(stood, piece);
    lying.with_translation(lying.translation - stood.right() * piece.figure.width() as f32 * 0.7)
}

/// Topples where it stood, then is lifted to the shelf.
fn carried_off(toppled: Transform, stood: Transform, shelved: Transform, progress: f32) -> Transform {
    let blend = |from: Transform, to: Transform, share: f32| Transform {
        translation: from.translation.lerp(to.translation, share),
        rotation: from.rotation.slerp(to.rotation, share),
        ..from
    };
    if progress < 0.45 {
        return blend(stood, toppled, (progress / 0.3).min(1.0).powi(2));
    }
    let share = ease((progress - 0.45) / 0.55);
    let mut carried = blend(toppled, shelved, share);
    carried.translation.y += (share * PI).sin() * 2.0;
    carried
}

fn ease(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

fn along(track: &Track, share: f32) -> Option<Pose> {
    let mut left = length(track) * f64::from(share);
    for pair in track.path.windows(2) {
        let step = pair[0].corner_distance(&pair[1]);
        if left < step {
            return Some(Stride::slide(pair[0], pair[1]).at(left / step));
        }
        left -= step;
    }
    track.path.last().copied()
}
