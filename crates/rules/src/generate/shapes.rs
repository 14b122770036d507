//! Natural outlines and winding lines, and how near they come to each other.

use std::f64::consts::TAU;

use super::country::GAP;
use crate::dice::Random;
use crate::table::{Course, Outline, Point};

/// A rounded, irregular outline about the origin. `boxiness` runs from 0, for a hill, to 1, for fields and houses.
pub(super) fn blob(random: &mut Random, radii: Point, boxiness: f64) -> Vec<Point> {
    let count = 12 + random.below(5);
    let tilt = direction(random.between(0.0, TAU));
    // Slow waves make lobes and bays; noise at each point would make a star.
    let waves = [(1.0, 0.10), (2.0, 0.10), (3.0, 0.17), (4.0, 0.09)].map(|(lobes, most)| {
        (lobes, random.between(0.3, 1.0) * most * (1.0 - 0.6 * boxiness), random.between(0.0, TAU))
    });
    let corner = |index: usize| {
        let angle = TAU * (index as f64 + random.between(-0.15, 0.15)) / count as f64;
        let swell: f64 = waves.iter().map(|(lobes, size, phase)| size * libm::sin(lobes * angle + phase)).sum();
        let round = direction(angle);
        let square = round / round.abs().max_element();
        tilt.rotate(round.lerp(square * 0.9, 0.7 * boxiness) * radii * (1.0 + swell))
    };
    (0..count).map(corner).collect()
}

/// Points from one end to the other, swinging up to `sway` to either side about every `wavelength`.
pub(super) fn meander(random: &mut Random, from: Point, to: Point, sway: f64, wavelength: f64) -> Vec<Point> {
    let (length, across) = (from.distance(to), (to - from).normalize_or_zero().perp());
    let stretches = ((length / wavelength * 10.0) as usize).clamp(8, 120);
    let waves = [(1.0, 0.75), (2.3, 0.25)]
        .map(|(pace, size)| (pace * random.between(0.8, 1.2), size, random.between(0.0, TAU)));
    let point = |index: usize| {
        let share = index as f64 / stretches as f64;
        let angle = TAU * share * length / wavelength;
        let swing: f64 = waves.iter().map(|(pace, size, phase)| size * libm::sin(pace * angle + phase)).sum();
        from.lerp(to, share) + across * sway * swing
    };
    (0..=stretches).map(point).collect()
}

pub(super) fn direction(radians: f64) -> Point {
    Point::new(libm::cos(radians), libm::sin(radians))
}

pub(super) fn runs_near(course: &Course, at: Point, distance: f64) -> bool {
    course.may_be_within((at, at), distance) && course.distance_to(at) < distance
}

pub(super) fn is_near(outline: &Outline, at: Point, distance: f64) -> bool {
    outline.may_meet((at - distance, at + distance))
        && (outline.contains(at) || outline.distance_to_edge(at) < distance)
}

/// Points all along a line, too close together for anything to slip between them.
pub(super) fn along(line: &[Point]) -> impl Iterator<Item = Point> {
    line.windows(2).flat_map(|pair| {
        let steps = (pair[0].distance(pair[1]) / (GAP / 2.0)) as usize + 1;
        (0..=steps).map(move |step| pair[0].lerp(pair[1], step as f64 / steps as f64))
    })
}
