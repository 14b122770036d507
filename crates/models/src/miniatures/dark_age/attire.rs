//! Tunics, mail and cloaks, and who wears which.

use glam::{Vec3, vec3};
use gunbai_rules::stored::Clan;
use gunbai_rules::view::Rank;

use super::head::Head;
use crate::Livery;
use crate::colour::{Colour, GOLD, LEATHER, STEEL, hex};
use crate::miniatures::garb::CHEST;
use crate::noise::Noise;
use crate::sculpt::Sculpt;

pub const MAIL: Colour = hex(0x7E868F);

#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    Tunic,
    /// Stripped to the waist.
    Bare,
    Mail,
    /// A monk's, down to the ankles.
    Habit,
}

#[derive(Clone, Copy)]
pub struct Attire {
    pub cut: Cut,
    pub head: Head,
    pub tunic: Colour,
    /// The braid at the hem of a tunic or a cloak.
    pub braid: Colour,
    pub trousers: Colour,
    pub cloak: Option<Colour>,
    pub skin: Colour,
    pub hair: Colour,
    pub bearded: bool,
}

impl Attire {
    pub fn of(rank: Rank, livery: &Livery, lot: Noise) -> Attire {
        let is_roman = livery.kit.clan == Clan::Romans;
        let homespun = lot.pick(4, [0x9A8662, 0x6E5A44, 0x7C7C70].map(hex));
        let plain = Attire {
            cut: Cut::Tunic,
            head: if is_roman { Head::Cap } else { Head::Bare },
            tunic: livery.cloth.lerp(livery.field(), 0.5).lerp(homespun, lot.between(1, 0.0, 0.15))
                * lot.between(5, 0.85, 1.15),
            braid: livery.ink().lerp(homespun, 0.3),
            trousers: lot.pick(2, [0x6A5A44, 0x4C5260, 0x8A7A5C, 0x5C3E30].map(hex)),
            cloak: None,
            skin: hex(0xF0BC9A) * lot.between(3, 0.85, 1.05),
            hair: lot.pick(6, [0x5A3820, 0xA85424, 0x7A5230, 0x34261E, 0xB88C48].map(hex)),
            bearded: !is_roman && lot.pick(7, [true, true, false]),
        };
        let cloak = livery.field().lerp(livery.cloth, lot.between(10, 0.0, 0.7)) * lot.between(11, 0.75, 1.0);
        let mailed = Attire { cut: Cut::Mail, cloak: Some(cloak), braid: livery.ink(), ..plain };
        match rank {
            Rank::Ordinary => plain,
            Rank::Noble => Attire { head: Head::Helmet { metal: STEEL * 0.66, plume: None }, ..mailed },
            Rank::Companions => {
                Attire { head: Head::Helmet { metal: GOLD, plume: Some(livery.ink()) }, braid: GOLD, ..mailed }
            }
        }
    }

    pub fn leader(livery: &Livery, lot: Noise) -> Attire {
        let head = Head::Helmet { metal: GOLD, plume: Some(hex(0xE02C1C)) };
        Attire { head, tunic: GOLD * 0.8, ..Attire::of(Rank::Companions, livery, lot) }
    }

    pub fn archer(livery: &Livery, lot: Noise) -> Attire {
        let hood = lot.pick(12, [0x7A5634, 0x66603A, 0x8E7048].map(hex));
        Attire {
            head: Head::Hood(hood),
            tunic: livery.field().lerp(livery.cloth, 0.3),
            ..Attire::of(Rank::Ordinary, livery, lot)
        }
    }

    /// Undyed wool, under a cape that tells whom he prays for.
    pub fn monk(livery: &Livery, lot: Noise) -> Attire {
        let tunic = lot.pick(9, [0xD8CCB0, 0xC4B494, 0xCFC6B4].map(hex));
        let plain = Attire::of(Rank::Ordinary, livery, lot);
        Attire { cut: Cut::Habit, head: Head::Tonsure, tunic, trousers: tunic * 0.6, braid: livery.field(), ..plain }
    }

    /// The colour of his chest and shoulders.
    pub fn body(&self) -> Colour {
        match self.cut {
            Cut::Tunic | Cut::Habit => self.tunic,
            Cut::Bare => self.skin * 0.9,
            Cut::Mail => MAIL,
        }
    }

    /// From the neck to the knees. A rider's cloak flies out behind him.
    pub fn clothe(&self, sculpt: &mut Sculpt, riding: bool) {
        let (Attire { tunic, braid, .. }, body) = (*self, self.body());
        let skirt: &[_] = match self.cut {
            Cut::Tunic => &[(0.112, 0.084, braid), (0.132, 0.08, braid), (0.205, 0.059, tunic)],
            Cut::Bare => &[(0.125, 0.084, braid), (0.14, 0.08, braid), (0.205, 0.059, tunic)],
            Cut::Mail => &[(0.115, 0.084, tunic), (0.205, 0.061, tunic)],
            Cut::Habit => &[(0.025, 0.09, tunic), (0.19, 0.064, tunic), (0.205, 0.063, LEATHER)],
        };
        sculpt.banded(5, Vec3::ZERO, CHEST, skirt);
        let belt = if self.cut == Cut::Habit { body * 0.6 } else { LEATHER * 0.6 };
        if self.cut == Cut::Mail {
            // In rows, each of which catches the light.
            let rows = [(0.205, 0.06), (0.252, 0.072), (0.298, 0.075), (0.326, 0.0)];
            sculpt.banded(5, Vec3::ZERO, 0.88, &rows.map(|(y, radius)| (y, radius, body * (y * 5.0 - 0.2))));
        } else {
            sculpt.turned(5, Vec3::ZERO, &[(0.205, 0.055, belt), (0.296, 0.072, body * 1.1), (0.326, 0.0, body * 1.2)]);
        }
        if self.cut == Cut::Habit {
            sculpt.banded(
                7,
                Vec3::Z * 0.004,
                0.85,
                &[(0.25, 0.096, braid), (0.305, 0.076, braid), (0.335, 0.0, braid)],
            );
        }
        if let Some(cloak) = self.cloak {
            drape(sculpt, [cloak, braid], if riding { vec3(0.105, 0.215, 0.18) } else { vec3(0.095, 0.115, 0.135) });
        }
    }
}

/// A cloak in four folds, swept clear of the sword arm. The `hem` is how far out, up and back it ends.
fn drape(sculpt: &mut Sculpt, [cloth, braid]: [Colour; 2], hem: Vec3) {
    let point = |pleat: usize, down: f32| {
        let across = pleat as f32 / 2.0 - 1.0;
        let (top, tuck) =
            (vec3(across * 0.07, 0.325 - 0.012 * across.abs(), 0.066 - 0.06 * across * across), pleat % 2);
        top.lerp(
            vec3(across * hem.x - 0.02, hem.y + 0.028 * across, hem.z - 0.06 * across * across + 0.025 * tuck as f32),
            down,
        )
    };
    for pleat in 0..4 {
        let fold =
            |edge: usize, down, colour: Colour| (point(pleat + edge, down), colour * [0.5, 1.2][(pleat + edge) % 2]);
        sculpt.shaded_face(&[fold(0, 0.88, cloth), fold(1, 0.88, cloth), fold(1, 0.0, cloth), fold(0, 0.0, cloth)]);
        sculpt.shaded_face(&[fold(0, 1.0, braid), fold(1, 1.0, braid), fold(1, 0.88, braid), fold(0, 0.88, braid)]);
    }
    sculpt.face([point(4, 1.0), point(0, 1.0), point(0, 0.0), point(4, 0.0)], cloth * 0.6);
}
