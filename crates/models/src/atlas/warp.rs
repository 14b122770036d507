//! A smooth stretching of the map that makes room in small provinces, as the artist of a board game would.

use glam::Vec2;

use super::ring::{Ring, heart, way_out};

/// Stretches the ground near a place in one direction. It cannot fold the map while `power` is between -1 and 8.
#[derive(Clone, Copy)]
pub struct Lens {
    pub at: Vec2,
    pub along: Vec2,
    pub reach: f32,
    pub power: f32,
}

impl Lens {
    fn shift(self, at: Vec2) -> Vec2 {
        let offset = at - self.at;
        let fading = 1.0 + offset.length_squared() / (self.reach * self.reach);
        self.along * (self.power * offset.dot(self.along) / fading)
    }
}

#[derive(Default)]
pub struct Warp(Vec<Lens>);

impl Warp {
    /// Adds a lens, and moves the provinces under it.
    pub fn bend(&mut self, lens: Lens, provinces: &mut [Vec<Ring>]) {
        provinces.iter_mut().flatten().flatten().for_each(|at| *at += lens.shift(*at));
        self.0.push(lens);
    }

    /// Pushes back each cramped province's nearest border, a little at a time so that neighbours share the strain.
    pub fn make_room(&mut self, wanted: f32, provinces: &mut [Vec<Ring>]) {
        let mut cramped: Vec<usize> = (0..provinces.len()).collect();
        for _ in 0..20 {
            cramped.retain(|&province| {
                let Some(ring) = provinces[province].first() else { return false };
                let (at, room) = heart(ring);
                if room < wanted {
                    let (along, power) = (way_out(ring, at).normalize_or(Vec2::X), (wanted / room - 0.94).min(0.2));
                    self.bend(Lens { at, along, reach: 0.7 + room, power }, provinces);
                }
                room < wanted * 1.15
            });
        }
    }

    pub fn apply(&self, at: Vec2) -> Vec2 {
        self.0.iter().fold(at, |at, lens| at + lens.shift(at))
    }

    /// Moves places back to where they came from, near enough: every lens is weak.
    pub fn undo(&self, places: &mut [Vec2]) {
        for lens in self.0.iter().rev() {
            places.iter_mut().for_each(|at| *at -= lens.shift(*at - lens.shift(*at)));
        }
    }
}
