//! Cuts an outline into triangles that each lie within one triangle of a grid, so neighbours meet without a crack.

use std::collections::HashMap;

use glam::Vec2;

use super::ring::{Ring, area, bounds, sides};

#[derive(Default)]
pub struct Mesh {
    pub points: Vec<Vec2>,
    pub triangles: Vec<[u32; 3]>,
    known: HashMap<[i32; 2], u32>,
}

impl Mesh {
    /// Cutting before triangulating leaves far fewer slivers than the other way about.
    pub fn fill(&mut self, ring: &[Vec2], step: Vec2) {
        let ring: Ring = ring.iter().map(|&at| at / step).collect();
        for (row, strip) in strips(&ring, 1) {
            for (column, cell) in strips(&strip, 0) {
                let corner = Vec2::new(column, row);
                let cell: Ring = cell.iter().map(|&at| at - corner).collect();
                for side in [-1.0, 1.0] {
                    let half = clip(&cell, |at| (at.x - at.y) * side, |at| Vec2::splat(at.x));
                    self.triangulate(&half, |at| (corner + at) * step);
                }
            }
        }
    }

    fn triangulate(&mut self, ring: &[Vec2], place: impl Fn(Vec2) -> Vec2) {
        if area(ring) < 1e-6 {
            return;
        }
        let flat: Vec<f64> = ring.iter().flat_map(|at| at.as_dvec2().to_array()).collect();
        for corners in earcutr::earcut(&flat, &[], 2).unwrap_or_default().chunks_exact(3) {
            let mut corners = [0, 1, 2].map(|corner| ring[corners[corner]]);
            if area(&corners) < 0.0 {
                corners.reverse();
            }
            if area(&corners) > 1e-7 {
                let triangle = corners.map(|at| self.point(place(at)));
                self.triangles.push(triangle);
            }
        }
    }

    fn point(&mut self, at: Vec2) -> u32 {
        *self.known.entry((at * 4096.0).round().as_ivec2().into()).or_insert_with(|| {
            self.points.push(at);
            self.points.len() as u32 - 1
        })
    }
}

/// The parts of a ring between one whole number and the next, along an axis.
fn strips(ring: &[Vec2], axis: usize) -> impl Iterator<Item = (f32, Ring)> {
    let (min, max) = bounds(ring.iter().copied());
    let onto = move |line: f32| move |at: Vec2| if axis == 0 { at.with_x(line) } else { at.with_y(line) };
    (min[axis].floor() as i32..max[axis].ceil() as i32).map(move |line| {
        let (low, high) = (line as f32, line as f32 + 1.0);
        (low, clip(&clip(ring, |at| at[axis] - low, onto(low)), |at| high - at[axis], onto(high)))
    })
}

/// Keeps the part where `inside` is positive. `snap` puts new corners exactly on the line, for a triangulator must see
/// that the threads left along it have no width.
pub fn clip(ring: &[Vec2], inside: impl Fn(Vec2) -> f32, snap: impl Fn(Vec2) -> Vec2) -> Ring {
    let mut kept = Vec::with_capacity(8);
    for (a, b) in sides(ring) {
        let (here, there) = (inside(a), inside(b));
        if here >= 0.0 {
            kept.push(a);
        }
        if here * there < 0.0 {
            kept.push(snap(a + (b - a) * (here / (here - there))));
        }
    }
    kept
}
