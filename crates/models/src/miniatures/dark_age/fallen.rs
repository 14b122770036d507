//! The dead, and the shield that says whose they were.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Vec3};
use gunbai_rules::view::DarkAge;

use super::attire::Attire;
use super::head::Head;
use super::rank;
use super::shield::{Carry, Paint, Shield};
use crate::Livery;
use crate::miniatures::Stand;
use crate::miniatures::fallen::lying_body;
use crate::sculpt::{Sculpt, placed};

/// Face down about the origin, with his head to -Z.
pub fn slain(sculpt: &mut Sculpt, stand: &Stand, unit: DarkAge, file: usize) {
    let attire = match unit {
        DarkAge::Monks => Attire::monk(&stand.livery, stand.lot(file)),
        DarkAge::Bows => Attire::archer(&stand.livery, stand.lot(file)),
        _ => Attire::of(rank(unit), &stand.livery, stand.lot(file)),
    };
    let Attire { tunic, trousers, skin, hair, cloak, .. } = attire;
    let head = lying_body(sculpt, [cloak.unwrap_or(attire.body()), tunic, attire.body(), trousers, trousers, skin]);
    let crown = match attire.head {
        Head::Bare | Head::Cap => [skin, hair],
        Head::Tonsure => [hair, skin],
        Head::Hood(colour) | Head::Helmet { metal: colour, .. } => [colour * 0.5, colour],
    };
    sculpt.ball(5, head, 0.04, crown);
}

/// Face up, and larger than life.
pub fn dropped_shield(sculpt: &mut Sculpt, livery: &Livery, unit: DarkAge) {
    let shield = Shield { radius: 0.145, paint: Paint::Device, rank: rank(unit), carry: Carry::Slung };
    let lying = placed(Vec3::Y * 0.04, 0.0) * Affine3A::from_rotation_x(0.15 - FRAC_PI_2);
    sculpt.within(lying, |sculpt| shield.carve(sculpt, livery));
}
