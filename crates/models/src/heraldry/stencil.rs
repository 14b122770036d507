//! Flat shapes laid one over another, from which a mon is cut.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, vec2};

/// How many corners a mon can afford.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Badge,
    BackFlag,
    Banner,
    Print,
}

/// Anticlockwise, and wholly in sight of its first corner so that it can be drawn as a fan.
pub struct Patch {
    pub corners: Vec<Vec2>,
    /// Otherwise it restores the field.
    pub inked: bool,
}

pub struct Stencil {
    pub patches: Vec<Patch>,
    pub detail: Detail,
    frame: Affine2,
    inked: bool,
}

impl Stencil {
    pub fn new(detail: Detail) -> Stencil {
        Stencil { patches: Vec::new(), detail, frame: Affine2::IDENTITY, inked: true }
    }

    pub fn ink(&mut self) -> &mut Stencil {
        self.inked = true;
        self
    }

    pub fn cut(&mut self) -> &mut Stencil {
        self.inked = false;
        self
    }

    pub fn within(&mut self, frame: Affine2, draw: impl FnOnce(&mut Stencil)) {
        let outer = self.frame;
        self.frame = outer * frame;
        draw(self);
        self.frame = outer;
    }

    pub fn at(&mut self, (x, y): (f32, f32), scale: (f32, f32), draw: impl FnOnce(&mut Stencil)) {
        self.within(Affine2::from_scale_angle_translation(scale.into(), 0.0, vec2(x, y)), draw);
    }

    /// Repeats a drawing evenly about the origin.
    pub fn around(&mut self, times: usize, draw: impl Fn(&mut Stencil)) {
        for time in 0..times {
            self.within(Affine2::from_angle(TAU * time as f32 / times as f32), &draw);
        }
    }

    /// Draws something too small to show on a flag.
    pub fn finely(&mut self, draw: impl FnOnce(&mut Stencil)) {
        if self.detail == Detail::Print {
            draw(self);
        }
    }

    pub fn polygon(&mut self, corners: &[(f32, f32)]) {
        let mut corners: Vec<Vec2> = corners.iter().map(|&corner| self.frame.transform_point2(corner.into())).collect();
        let area: f32 = corners.iter().zip(corners.iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b)).sum();
        if area < 0.0 {
            corners[1..].reverse();
        }
        self.patches.push(Patch { corners, inked: self.inked });
    }

    /// A polygon whose corners are rounded off in print, all but the first.
    pub fn curve(&mut self, corners: &[(f32, f32)]) {
        self.polygon(&self.rounded(corners));
    }

    fn rounded(&self, corners: &[(f32, f32)]) -> Vec<(f32, f32)> {
        let mut line: Vec<Vec2> = corners.iter().chain(corners.first()).map(|&corner| corner.into()).collect();
        for _ in 0..if self.detail == Detail::Print { 3 } else { 0 } {
            let cuts = line.windows(2).flat_map(|side| [side[0].lerp(side[1], 0.2), side[0].lerp(side[1], 0.8)]);
            line = [line[0]].into_iter().chain(cuts).chain([line[0]]).collect();
        }
        line.pop();
        line.into_iter().map(Into::into).collect()
    }

    /// A [`Stencil::curve`] of any shape, however it winds.
    pub fn silhouette(&mut self, corners: &[(f32, f32)]) {
        let outline = self.rounded(corners);
        let flat: Vec<f32> = outline.iter().flat_map(|&(x, y)| [x, y]).collect();
        for triangle in earcutr::earcut(&flat, &[], 2).unwrap_or_default().chunks_exact(3) {
            self.polygon(&[0, 1, 2].map(|corner| outline[triangle[corner]]));
        }
    }

    /// A line bent about the origin, given as its bearing, its distance and its width at each part of the way.
    pub fn sweep(&mut self, fewest_steps: usize, course: impl Fn(f32) -> (f32, f32, f32)) {
        let steps = fewest_steps * [1, 1, 2, 12][self.detail as usize];
        let edge = |step: usize, side: f32| {
            let (bearing, distance, width) = course(step as f32 / steps as f32);
            (Vec2::from(bearing.sin_cos()) * (distance + side * width / 2.0)).into()
        };
        for step in 0..steps {
            self.polygon(&[edge(step, -1.0), edge(step, 1.0), edge(step + 1, 1.0), edge(step + 1, -1.0)]);
        }
    }

    /// With a corner at the top.
    pub fn regular(&mut self, sides: usize, (x, y): (f32, f32), radius: f32) {
        let corner = |side| (TAU * side as f32 / sides as f32).sin_cos();
        let corners: Vec<_> = (0..sides).map(corner).map(|(sin, cos)| (x + sin * radius, y + cos * radius)).collect();
        self.polygon(&corners);
    }

    pub fn disc(&mut self, centre: (f32, f32), radius: f32) {
        let [small, large] = match self.detail {
            Detail::Badge => [5, 6],
            Detail::BackFlag => [6, 11],
            Detail::Banner => [9, 18],
            Detail::Print => [40, 96],
        };
        self.regular(if radius > 0.6 { large } else { small }, centre, radius);
    }

    pub fn ring(&mut self, inner: f32, outer: f32) {
        self.ink().disc((0.0, 0.0), outer);
        // Thickened on flags, where a fine line would vanish.
        let inner = if self.detail == Detail::Print { inner } else { inner - 0.05 };
        self.cut().disc((0.0, 0.0), inner);
        self.ink();
    }

    pub fn bar(&mut self, from: (f32, f32), to: (f32, f32), width: f32) {
        let (from, to) = (Vec2::from(from), Vec2::from(to));
        let across = (to - from).normalize_or_zero().perp() * width / 2.0;
        self.polygon(&[from - across, to - across, to + across, from + across].map(Into::into));
    }

    /// A stroke of the brush, which on a back flag is a single wedge.
    pub fn stroke(&mut self, from: (f32, f32), to: (f32, f32), width: f32) {
        if self.detail > Detail::BackFlag {
            return self.bar(from, to, width);
        }
        let (from, to) = (Vec2::from(from), Vec2::from(to));
        let across = (to - from).normalize_or_zero().perp() * width;
        self.polygon(&[from - across, to, from + across].map(Into::into));
    }

    pub fn leaf(&mut self, stalk: (f32, f32), tip: (f32, f32), width: f32) {
        let (stalk, tip) = (Vec2::from(stalk), Vec2::from(tip));
        let (belly, across) = (stalk.lerp(tip, 0.4), (tip - stalk).normalize_or_zero().perp() * width / 2.0);
        self.curve(&[tip, belly + across, stalk, belly - across].map(Into::into));
    }

    /// Petals about the origin. A flag gets a plain spot.
    pub fn flower(&mut self, petals: usize, radius: f32) {
        if self.detail < Detail::Print {
            return self.regular(petals, (0.0, 0.0), radius * 0.9);
        }
        let wide = 2.3 / petals as f32;
        let petal = [(0.0, 1.0), (wide * 0.5, 0.88), (wide, 0.66), (0.0, 0.16), (-wide, 0.66), (-wide * 0.5, 0.88)];
        self.at((0.0, 0.0), (radius, radius), |it| it.around(petals, |it| it.curve(&petal)));
        self.disc((0.0, 0.0), radius * 0.14);
    }
}
