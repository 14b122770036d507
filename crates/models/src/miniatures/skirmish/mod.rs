//! Figures for a skirmish: half as tall again as those on elements, finer, and on round bases.

mod armour;
mod base;
mod body;
mod cast;
mod head;
mod pose;
mod regalia;
mod shooting;
mod slain;
mod tack;
mod weapon;

use glam::{Affine3A, Vec3, vec2, vec3};
use gunbai_rules::stored::Season;
use gunbai_rules::stored::honour::Warrior;

use super::base::TOP;
use super::horse::Horse;
use super::{Stand, command};
use crate::Model;
use crate::sculpt::{Sculpt, placed, scaled};

pub use regalia::taiko;
pub use slain::fallen;

/// How much larger a horse is than one on an element.
const HORSE: f32 = 1.5;

pub fn element(stand: Stand, warrior: Warrior, season: Season) -> Model {
    based(stand, warrior, season, placed(Vec3::Z * warrior.diameter() as f32 / 2.0, 0.0))
}

pub fn token(stand: Stand, warrior: Warrior, season: Season) -> Model {
    based(stand, warrior, season, scaled(0.64))
}

fn based(mut stand: Stand, warrior: Warrior, season: Season, frame: Affine3A) -> Model {
    let floor = if warrior.is_hero() { TOP + base::CRAG } else { TOP };
    for (file, &(x, z)) in places(warrior).iter().enumerate() {
        let fighter = cast::fighter(&stand, warrior, file);
        let mut spot = placed(vec3(x, floor, z), fighter.yaw) * scaled(if warrior.is_hero() { 1.06 } else { 1.0 });
        stand.shadows.push(vec2(x, z));
        if warrior.is_mounted() {
            steed(&mut stand, spot * scaled(HORSE), warrior);
            spot *= placed(Vec3::Y * 0.245, 0.0);
        }
        let lot = stand.lot(file);
        stand.sculpt.within(spot, |sculpt| fighter.carve(sculpt, &stand.livery, lot));
    }
    stand.sculpt.drybrush(0.36);
    base::flock(&mut stand, warrior, season);
    let mut whole = Sculpt::default();
    whole.add(frame, &stand.sculpt.finish());
    whole.finish()
}

/// Where each man stands, in x and z from the middle of the base.
fn places(warrior: Warrior) -> &'static [(f32, f32)] {
    match warrior {
        Warrior::Group(_, 3..) => &[(0.0, -0.2), (-0.235, 0.13), (0.235, 0.13)],
        Warrior::Group(_, 2) => &[(0.17, -0.12), (-0.19, 0.1)],
        _ => &[(0.0, 0.0)],
    }
}

fn steed(stand: &mut Stand, spot: Affine3A, warrior: Warrior) {
    let coat =
        if warrior.is_hero() { command::grey(stand) } else { stand.horse(usize::from(!warrior.is_samurai()), true) };
    let (horse, lot) = (Horse { galloping: true, ..coat }, stand.lot(0));
    stand.shade_hooves(spot);
    stand.sculpt.within(spot, |sculpt| {
        let head = sculpt.finely(|sculpt| horse.carve_bare(sculpt, lot));
        tack::harness(sculpt, &stand.livery, head, warrior.is_samurai());
    });
}
