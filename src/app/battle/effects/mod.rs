//! Gun smoke, and dice that land showing what was thrown.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use gunbai_rules::table::Point;
use gunbai_rules::view::{Cue, Figure};

use super::Shown;
use super::playback::Begun;
use crate::app::Frame;
use crate::app::settings::Settings;
use crate::app::table::{Finish, Lie, Sculpt};

const DIE_SIZE: f32 = 0.5;

/// Something that runs its course and is gone.
#[derive(Component)]
pub(super) struct Fleeting {
    age: f32,
    life: f32,
    from: Vec3,
    to: Vec3,
    course: Course,
}

#[derive(Clone, Copy)]
enum Course {
    /// Swells to this size and thins away.
    Puff(f32),
    /// Tumbles, and comes to rest turned like this.
    Tumble(Quat),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (start, run).chain().in_set(Frame::Overlays));
}

fn start(
    mut commands: Commands,
    mut begun: MessageReader<Begun>,
    shown: Res<Shown>,
    lie: Res<Lie>,
    lying: Query<(Entity, &Sculpt), With<Fleeting>>,
) {
    let fleeting =
        |life, from, to, course| (Fleeting { age: 0.0, life, from, to, course }, Transform::from_scale(Vec3::ZERO));
    for Begun(cue) in begun.read() {
        match cue {
            Cue::Shoot { shooters, .. } => {
                let pieces = shooters.iter().filter_map(|id| shown.pieces.get(id.index()));
                let guns =
                    pieces.filter(|it| matches!(it.figure, Figure::Gunner | Figure::Cannon)).filter_map(|it| it.pose);
                for (pose, file) in guns.flat_map(|pose| [-0.37, -0.12, 0.13, 0.38].map(|file| (pose, file))) {
                    let muzzle = lie.lift(pose.slid(file).advanced(0.15).at) + Vec3::Y * 0.32;
                    let drift = lie.lift(pose.slid(file * 1.5).advanced(0.9 - file.abs()).at) + Vec3::Y * 0.6;
                    commands.spawn((Sculpt::Flash, fleeting(0.25, muzzle, muzzle, Course::Puff(0.1))));
                    commands.spawn((Sculpt::Smoke, Finish::Ghostly, fleeting(1.7, muzzle, drift, Course::Puff(0.27))));
                }
            }
            Cue::Roll { dice, at } => {
                lying
                    .iter()
                    .filter(|(_, it)| matches!(it, Sculpt::Die(_)))
                    .for_each(|(die, _)| commands.entity(die).try_despawn());
                for &(side, face) in dice {
                    let baseline = lie.size.baseline(lie.edges[side]);
                    let spot: Point = at
                        .map_or(lie.size.centre() + baseline.right() * 3.0, |at| at + baseline.right() * 0.3)
                        - baseline.ahead() * 1.5;
                    let to = lie.lift(spot) + Vec3::Y * DIE_SIZE / 2.0;
                    let from = lie.lift(spot - baseline.ahead() * 1.5) + Vec3::Y * 1.6;
                    let lands = Quat::from_rotation_y(spot.x as f32) * face_up(face);
                    commands.spawn((Sculpt::Die(side), fleeting(2.0, from, to, Course::Tumble(lands))));
                }
            }
            _ => {}
        }
    }
}

/// The model has 1 on top, 2 to the east and 3 to the south.
fn face_up(face: u8) -> Quat {
    match face {
        2 => Quat::from_rotation_z(FRAC_PI_2),
        3 => Quat::from_rotation_x(-FRAC_PI_2),
        4 => Quat::from_rotation_x(FRAC_PI_2),
        5 => Quat::from_rotation_z(-FRAC_PI_2),
        6 => Quat::from_rotation_x(PI),
        _ => Quat::IDENTITY,
    }
}

fn run(
    mut commands: Commands,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut effects: Query<(Entity, &mut Fleeting, &mut Transform)>,
) {
    for (entity, mut effect, mut transform) in &mut effects {
        effect.age += time.delta_secs().min(0.2) * settings.speed;
        let progress = effect.age / effect.life;
        match effect.course {
            _ if progress >= 1.0 => commands.entity(entity).try_despawn(),
            Course::Puff(size) => {
                transform.translation = effect.from.lerp(effect.to, progress.sqrt());
                transform.scale = Vec3::splat(size * (progress.sqrt() * PI).sin().max(0.01));
            }
            Course::Tumble(lands) => {
                let left = (1.0 - effect.age / 0.5).max(0.0);
                let bounce = (left * 1.5 * PI).sin().abs() * left;
                transform.translation =
                    effect.to.lerp(effect.from, left * left).with_y(effect.to.y.lerp(effect.from.y, bounce));
                transform.rotation = Quat::from_axis_angle(Vec3::new(0.8, 0.0, 0.6), left * 9.0) * lands;
                transform.scale = Vec3::splat(DIE_SIZE);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_die_lands_with_the_thrown_face_on_top() {
        for (face, side) in (1..).zip([Vec3::Y, Vec3::X, Vec3::Z, Vec3::NEG_Z, Vec3::NEG_X, Vec3::NEG_Y]) {
            assert!((face_up(face) * side).abs_diff_eq(Vec3::Y, 1e-5), "face {face}");
        }
    }
}
