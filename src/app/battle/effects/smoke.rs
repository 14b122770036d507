//! Guns flash and leave smoke, arrows fly, and hooves and melee raise dust.

use bevy::prelude::*;
use gunbai_rules::stored::Season;
use gunbai_rules::table::Pose;
use gunbai_rules::view::{Cue, Figure, Gait, PieceId, Track};

use super::Fleeting;
use crate::app::battle::{Begun, Shown};
use crate::app::table::{Lie, Puff, Sculpt};

const SMOKE: Srgba = Srgba::new(0.98, 0.97, 0.95, 0.9);
const FLASH: Srgba = Srgba::new(1.0, 0.72, 0.25, 1.0);
const DUST: Srgba = Srgba::new(0.8, 0.72, 0.58, 0.5);
const WIND: Vec3 = Vec3::new(0.5, 0.0, 0.15);
/// Where the men of a rank stand, from its middle.
const FILES: [f64; 4] = [-0.36, -0.12, 0.12, 0.36];
/// More would hide the fight, and slow a fast replay.
const MOST: usize = 160;

/// Swells to its size as it drifts, and thins away.
#[derive(Component)]
pub(super) struct Cloud {
    from: Vec3,
    to: Vec3,
    size: f32,
    colour: Srgba,
}

#[derive(Component)]
pub(super) struct Flight(Vec3, Vec3);

struct Blower<'a, 'w, 's> {
    commands: Commands<'w, 's>,
    lie: &'a Lie,
    room: usize,
}

impl Blower<'_, '_, '_> {
    fn spawn(&mut self, effect: impl Bundle, delay: f32, life: f32) {
        if let Some(room) = self.room.checked_sub(1) {
            self.room = room;
            self.commands.spawn((effect, Fleeting::new(delay, life)));
        }
    }

    fn above(&self, pose: Pose, height: f32) -> Vec3 {
        self.lie.lift(pose.at) + Vec3::Y * height
    }

    fn cloud(&mut self, colour: Srgba, [from, to]: [Vec3; 2], size: f32, [delay, life]: [f32; 2]) {
        self.spawn((Puff(colour), Cloud { from, to, size, colour }), delay, life);
    }

    fn fire(&mut self, gun: Pose, bore: f32, delay: f32) {
        let muzzle = self.above(gun.advanced(0.22), 0.36);
        let reach = f64::from(bore + delay * 2.0);
        self.cloud(FLASH, [muzzle, self.above(gun.advanced(0.45), 0.36)], 0.17 * bore, [delay, 0.22]);
        self.cloud(SMOKE, [muzzle, self.above(gun.advanced(0.9 * reach), 0.55) + WIND], 0.5 * bore, [delay, 3.6]);
        self.cloud(SMOKE, [muzzle, self.above(gun.advanced(0.35), 0.9) + WIND], 0.3 * bore, [delay + 0.1, 2.6]);
    }

    fn shoot(&mut self, figure: Figure, shooter: Pose, target: Pose) {
        if figure == Figure::Cannon {
            return self.fire(shooter, 2.0, 0.0);
        }
        let rank = FILES.into_iter().map(|it| it * figure.width()).zip([0.05, 0.0, 0.14, 0.09]);
        for (file, delay) in rank.take(if figure.width() < 1.0 { 1 } else { FILES.len() }) {
            if figure.has_guns() {
                self.fire(shooter.slid(file), 1.0, delay);
                continue;
            }
            for (late, long) in [(0.0, 0.1), (0.2, 0.35)] {
                let flight =
                    Flight(self.above(shooter.slid(file), 0.5), self.above(target.slid(-file).advanced(-long), 0.1));
                self.spawn((Sculpt::Arrow, flight), delay + late, 0.7);
            }
        }
    }

    fn dust(&mut self, at: Pose, delay: f32) {
        let colour = if self.lie.season == Season::Winter { SMOKE.with_alpha(DUST.alpha) } else { DUST };
        self.cloud(colour, [self.above(at, 0.08), self.above(at, 0.4) + WIND * 0.4], 0.36, [delay, 1.4]);
    }

    fn clash(&mut self, front: Pose) {
        for (file, delay) in FILES.into_iter().zip([0.1, 0.3, 0.0, 0.2]) {
            let blades = self.above(front.slid(file), 0.5 + delay * 0.4);
            self.cloud(FLASH, [blades, blades + Vec3::Y * 0.1], 0.075, [delay, 0.18]);
            self.dust(front.slid(file * 1.2), delay);
        }
    }

    fn gallop(&mut self, track: &Track) {
        if let Some((start, end)) = track.path.first().zip(track.path.last()) {
            for share in [0.0, 0.3, 0.6] {
                self.dust(start.shifted((end.at - start.at) * share).advanced(-0.6), 0.15 + share as f32 * 0.7);
            }
        }
    }
}

pub(super) fn start(
    commands: Commands,
    mut begun: MessageReader<Begun>,
    (shown, lie): (Res<Shown>, Res<Lie>),
    in_the_air: Query<(), With<Fleeting>>,
) {
    let mut blower = Blower { commands, lie: &lie, room: MOST.saturating_sub(in_the_air.count()) };
    let standing = |id: &PieceId| shown.pieces.get(id.index()).and_then(|it| Some((it.figure, it.pose?)));
    for Begun(cue) in begun.read() {
        match cue {
            Cue::Shoot { shooters, target } => {
                let Some((_, target)) = standing(target) else { continue };
                shooters.iter().filter_map(standing).for_each(|(figure, pose)| blower.shoot(figure, pose, target));
            }
            Cue::Clash { pieces } => standing(&pieces[0]).into_iter().for_each(|(_, front)| blower.clash(front)),
            Cue::Move { gait: Gait::Marching | Gait::Driven, tracks } => {
                let riders =
                    tracks.iter().filter(|it| standing(&it.element).is_some_and(|(figure, _)| figure.is_mounted()));
                riders.for_each(|track| blower.gallop(track));
            }
            _ => {}
        }
    }
}

pub(super) fn drift(mut clouds: Query<(&Cloud, &Fleeting, &mut Puff, &mut Transform)>) {
    for (cloud, fleeting, mut puff, mut transform) in &mut clouds {
        let Some(progress) = fleeting.progress() else { continue };
        let spread = progress.powf(0.35);
        transform.translation = cloud.from.lerp(cloud.to, spread);
        transform.scale = Vec3::splat(cloud.size * (0.25 + 0.9 * spread));
        puff.0 = cloud.colour.with_alpha(cloud.colour.alpha * (1.0 - progress).powf(1.3));
    }
}

pub(super) fn fly(mut arrows: Query<(&Flight, &Fleeting, &mut Transform)>) {
    for (&Flight(from, to), fleeting, mut transform) in &mut arrows {
        let Some(progress) = fleeting.progress() else { continue };
        let at = |share: f32| from.lerp(to, share) + Vec3::Y * from.distance(to) * 1.4 * share * (1.0 - share);
        *transform = Transform::from_translation(at(progress)).looking_at(at(progress + 0.01), Vec3::Y);
    }
}
