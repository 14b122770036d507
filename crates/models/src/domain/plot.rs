//! One tile while its scene is being modelled. Places are x and z from its middle, and its ground is at y = 0.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use gunbai_rules::stored::Season;

use super::plinth::{CORNER, corner, edging};
use crate::colour::{Colour, SNOW, STONE, TIMBER, hex};
use crate::heraldry::{Detail, Flag};
use crate::miniatures::{Bystander, bystander};
use crate::noise::{Noise, ramp};
use crate::palette::Palette;
use crate::scenery::houses::Building;
use crate::sculpt::{Sculpt, placed, scaled};
use crate::{Kit, Livery, Model, PropKind, livery, prop};

pub const WATER: Colour = hex(0x4C8894);
pub const SAND: Colour = hex(0xC8B48C);

pub struct Plot {
    pub sculpt: Sculpt,
    /// Whatever snow lies on.
    pub roofs: Sculpt,
    pub kit: Kit,
    pub livery: Livery,
    pub season: Season,
    pub palette: Palette,
    pub noise: Noise,
    /// How many things have been set down, so that each can differ.
    count: u32,
    patches: f32,
}

pub fn spot(x: f32, z: f32, yaw: f32, scale: f32) -> Affine3A {
    placed(vec3(x, 0.0, z), yaw) * scaled(scale)
}

impl Plot {
    pub fn new(kit: Kit, season: Season, seed: u32) -> Plot {
        let (sculpt, roofs, palette) = (Sculpt::default(), Sculpt::default(), Palette::of(season));
        Plot { sculpt, roofs, kit, livery: livery(kit), season, palette, noise: Noise(seed), count: 0, patches: 0.0 }
    }

    pub fn finish(mut self) -> Model {
        if self.season == Season::Winter {
            self.roofs.snow(0.45);
        }
        self.roofs.drybrush(0.12);
        self.sculpt.add(Affine3A::IDENTITY, &self.roofs.finish());
        edging(&mut self.sculpt, self.livery.field());
        self.sculpt.finish()
    }

    pub fn lot(&mut self) -> Noise {
        self.count += 1;
        self.noise.fork(self.count)
    }

    pub fn turf(&mut self) {
        let Palette { lush, dry, tuft, .. } = self.palette;
        self.ground([lush, dry]);
        for nth in 0..22 {
            let (lot, side) = (self.lot(), nth % 6);
            let root = corner(side).lerp(corner(side + 1), lot.between(0, 0.0, 1.0)) * lot.between(1, 0.95, 1.05);
            self.sculpt.tuft(5, root, lot.between(2, 0.05, 0.09), tuft, lot);
        }
    }

    /// The whole hexagon, mottled between two colours.
    pub fn ground(&mut self, [dark, light]: [Colour; 2]) {
        const STEPS: usize = 5;
        for (side, ring) in (0..6).flat_map(|side| (0..STEPS).map(move |ring| (side, ring))) {
            let at = |out: usize, on: usize| {
                let at =
                    (corner(side) * (out - on) as f32 + corner(side + 1) * on as f32) * (CORNER - 0.03) / STEPS as f32;
                (at, dark.lerp(light, ramp(0.2, 0.9, self.noise.cloud(vec2(at.x, at.z) * 3.0))))
            };
            for on in 0..=ring {
                self.sculpt.fan(Vec3::Y, [at(ring, on), at(ring + 1, on), at(ring + 1, on + 1)]);
                if on < ring {
                    self.sculpt.fan(Vec3::Y, [at(ring, on), at(ring + 1, on + 1), at(ring, on + 1)]);
                }
            }
        }
    }

    /// The height for the next thing painted on the ground, just over the last.
    pub fn layer(&mut self) -> f32 {
        self.patches += 0.002;
        self.patches
    }

    /// A ragged oval of bare earth, gravel or water.
    pub fn patch(&mut self, (x, z): (f32, f32), (wide, deep): (f32, f32), colour: Colour) {
        let (lot, y) = (self.lot(), self.layer());
        let edge = (0..=20).map(|step| {
            let way = Vec2::from_angle(-TAU * step as f32 / 20.0);
            let out = way * vec2(wide, deep) * (0.85 + 0.25 * lot.blotch(way * 1.5));
            (vec3(x + out.x, y, z + out.y), colour * 0.72)
        });
        self.sculpt.fan(Vec3::Y, [(vec3(x, y, z), colour * 1.1)].into_iter().chain(edge));
    }

    pub fn pond(&mut self, at: (f32, f32), (wide, deep): (f32, f32), water: Colour) {
        self.patch(at, (wide + 0.06, deep + 0.06), self.palette.earth * 0.6);
        self.patch(at, (wide, deep), water);
    }

    pub fn rock(&mut self, at: Vec3, size: Vec3) {
        let (lot, top) = (self.lot(), if self.season == Season::Winter { SNOW } else { STONE * 1.15 });
        self.sculpt.clump(6, at + Vec3::Y * size.y * 0.3, size, [STONE * 0.22, top], lot);
    }

    pub fn tree(&mut self, kind: PropKind, x: f32, z: f32, scale: f32) {
        let yaw = self.lot().between(0, 0.0, TAU);
        self.sculpt.add(spot(x, z, yaw, scale), &prop(kind, self.season));
    }

    pub fn house(&mut self, building: Building, frame: Affine3A, half: Vec2) {
        let lot = self.lot();
        self.roofs.within(frame, |sculpt| building.build(sculpt, half, lot));
    }

    /// Facing +Z when `yaw` is 0.
    pub fn figure(&mut self, who: Bystander, at: Vec3, yaw: f32) {
        self.count += 1;
        self.sculpt.add(placed(at, yaw + PI) * scaled(0.72), &bystander(who, self.kit, self.count as usize));
    }

    pub fn banner(&mut self, at: Vec3, scale: f32) {
        let flag = Flag { detail: Detail::Banner, width: 0.2, ..Flag::NOBORI };
        self.sculpt.within(placed(at, 0.0) * scaled(scale), |sculpt| flag.raise(sculpt, &self.livery, 0.06));
    }

    /// Posts and two rails.
    pub fn fence(&mut self, line: &[(f32, f32)]) {
        for ends in line.windows(2) {
            let [from, to] = [ends[0], ends[1]].map(|(x, z)| vec3(x, 0.0, z));
            for post in [from, from.midpoint(to), to] {
                self.sculpt.log(4, post, post + Vec3::Y * 0.17, 0.016, TIMBER);
            }
            for up in [0.07, 0.135].map(|y| Vec3::Y * y) {
                self.sculpt.pole(from + up, to + up, 0.011, TIMBER * 1.9);
            }
        }
    }
}
