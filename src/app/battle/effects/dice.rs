//! Dice that land showing what was thrown, each behind its own side.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use gunbai_rules::table::{Point, Pose};
use gunbai_rules::view::Cue;

use super::Fleeting;
use crate::app::battle::{Battle, Begun, Standing};
use crate::app::table::{Lie, Prop, Sculpt};

const SIZE: f32 = 0.36;
const ROW: usize = 4;
const APART: f64 = 0.52;
/// In seconds.
const TUMBLING: f32 = 0.55;
const LYING: f32 = 3.2;

#[derive(Component)]
pub(super) struct Die {
    from: Vec3,
    to: Vec3,
    lands: Quat,
}

pub(super) fn throw(
    mut commands: Commands,
    mut begun: MessageReader<Begun>,
    (lie, battle): (Res<Lie>, Res<Battle>),
    (bases, props): (Query<&Standing>, Query<&Prop>),
    lying: Query<Entity, With<Die>>,
) {
    let rolls = begun.read().filter_map(|it| if let Cue::Roll { dice, at } = &it.0 { Some((dice, at)) } else { None });
    let Some((dice, at)) = rolls.last() else { return };
    lying.iter().for_each(|die| commands.entity(die).try_despawn());
    let is_clear = |at: &Point| {
        lie.holds(*at)
            && bases.iter().all(|Standing(base)| base.distance_to(*at) > 0.5)
            && props.iter().all(|it| it.at.distance(*at) > it.radius)
    };
    for (nth, &(side, face)) in dice.iter().enumerate() {
        let thrower = Pose::new(at.unwrap_or(lie.size.centre()), lie.edges[side].inward());
        // To one side, so as not to be in the way of a recoil.
        let spots = [1.3, 1.9, 2.6]
            .into_iter()
            .flat_map(|back| [0.85, -0.85, 1.6].map(|across| thrower.advanced(-back).slid(across)));
        let first = spots.clone().find(|it| is_clear(&it.at)).unwrap_or(thrower.advanced(-1.5));
        // A handful lands in loose rows.
        let before = dice[..nth].iter().filter(|it| it.0 == side).count();
        let (file, row) = ((before % ROW) as f64, (before / ROW) as f64);
        let outward = thrower.local(first.at).x.signum();
        let spot = first.slid(outward * (file + row * 0.4) * APART).advanced(-(row + file % 2.0 * 0.25) * APART).at;
        let to = lie.lift(spot) + Vec3::Y * SIZE / 2.0;
        let from = lie.lift(spot - thrower.ahead() * 1.5) + Vec3::Y * 1.6;
        let lands = Quat::from_rotation_y(spot.x as f32 * 3.0) * face_up(side_with(battle.idiom().die, face));
        commands.spawn((Sculpt::Die(side, battle.idiom().die), Die { from, to, lands }, Fleeting::new(0.0, LYING)));
    }
}

pub(super) fn tumble(mut dice: Query<(&Die, &Fleeting, &mut Transform)>) {
    for (&Die { from, to, lands }, die, mut transform) in &mut dice {
        let left = (1.0 - die.age / TUMBLING).max(0.0);
        let bounce = (left * 1.5 * PI).sin().abs() * left;
        transform.translation = to.lerp(from, left * left).with_y(to.y.lerp(from.y, bounce));
        transform.rotation = Quat::from_axis_angle(Vec3::new(0.8, 0.0, 0.6), left * 9.0) * lands;
        transform.scale = Vec3::splat(SIZE * ((die.life - die.age) / 0.15).clamp(0.01, 1.0));
    }
}

/// Which side of a plain die has this face's place. A sword die has X, 0, 1 and 2 where that has 1, 2, 3 and 6.
fn side_with(die: gunbai_rules::Die, face: u8) -> u8 {
    if die == gunbai_rules::Die::Swords && face == 4 { 6 } else { face }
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
