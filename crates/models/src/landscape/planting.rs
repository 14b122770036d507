//! Where the houses, gates and trees go.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec2;
use gunbai_rules::stored::Cover;
use gunbai_rules::table::Ground;
use gunbai_rules::view::Period;

use super::chart::{Chart, Insets, Layer};
use super::country::Country;
use super::{allowance, sow};
use crate::noise::Noise;
use crate::{Prop, PropKind, VARIANTS};

/// The most on a usual table. Beyond these, they are spread more thinly.
const TREES: f32 = 70.0;
const HOUSES: f32 = 14.0;
const CANES: f32 = 60.0;
/// How much larger everything is on a table laid out for skirmishers.
const SKIRMISH: f32 = 1.5;

struct Plan<'a> {
    country: Country,
    chart: &'a Chart,
    noise: Noise,
    /// Of the figures, against those on elements.
    scale: f32,
    props: Vec<Prop>,
}

pub fn plant(ground: &Ground, chart: &Chart, period: Period, noise: Noise) -> Vec<Prop> {
    let is_skirmish = !ground.barriers.is_empty()
        || ground.areas.iter().any(|area| matches!(area.cover, Cover::Building | Cover::Bamboo));
    let scale = if is_skirmish { SKIRMISH } else { 1.0 };
    let mut plan = Plan { country: Country::of(period), chart, noise, scale, props: Vec::new() };
    plan.houses();
    plan.outskirts(ground);
    plan.landmark();
    plan.trees();
    plan.canes();
    plan.props
}

impl Plan<'_> {
    /// Places for something, in no order.
    fn sites(&self, spacing: f32, suits: impl Fn(&Insets) -> bool) -> Vec<(Vec2, Noise)> {
        let all = sow(self.chart.size, spacing, self.noise.fork(spacing.to_bits()));
        let mut sites: Vec<_> = all.filter(|&(at, _)| suits(&self.chart.sample(at))).collect();
        sites.sort_by_key(|(_, lot)| lot.0);
        sites
    }

    /// Adds a prop if it is on the table and keeps its distance, which is 1 where props just touch.
    fn place(&mut self, kind: PropKind, at: Vec2, yaw: f32, scale: f32, distance: f32) -> bool {
        let radius = kind.size().0 * scale;
        let apart = |other: &Prop| other.at.as_vec2().distance(at) > (other.radius + radius) * distance;
        let fits = at.min(self.chart.size - at).min_element() > radius * 0.7 && self.props.iter().all(apart);
        if fits {
            self.props.push(Prop { kind, at: at.as_dvec2(), yaw, scale, radius });
        }
        fits
    }

    fn houses(&mut self) {
        let most = (HOUSES * allowance(self.chart.size)) as usize;
        // Full-sized houses first, and then cottages in what room is left.
        for scale in [self.scale, 0.8 * self.scale] {
            let room = 0.47 * scale;
            for (at, lot) in self.sites(0.13, |insets| insets[Layer::Village] > room && insets.is_clear(room - 0.05)) {
                let street = self.noise.between(1, -0.4, 0.4) + lot.pick(0, [0.0, 0.0, FRAC_PI_2]);
                if self.props.len() < most {
                    let kind = self.country.houses[self.props.len() % 5];
                    self.place(kind, at, street + lot.between(1, -0.1, 0.1), scale, 0.98);
                }
            }
        }
    }

    fn outskirts(&mut self, ground: &Ground) {
        let sites = self.sites(0.14, |insets| (0.15..0.35).contains(&insets[Layer::Village]) && insets.is_clear(0.3));
        for village in ground.areas.iter().filter(|area| area.cover == Cover::Village).take(8) {
            let mut sites = sites.iter().filter(|(at, _)| village.outline.contains(at.as_dvec2()));
            let (min, max) = village.outline.bounds();
            for kind in self.country.outskirts {
                sites.any(|&(at, _)| {
                    let outward = at - min.midpoint(max).as_vec2();
                    self.place(kind, at, outward.x.atan2(-outward.y), 0.9 * self.scale, 0.9)
                });
            }
        }
    }

    fn landmark(&mut self) {
        let Some(kind) = self.country.landmark else { return };
        let mut sites = self.sites(0.16, |insets| (0.4..0.55).contains(&insets[Layer::Wood]) && insets.is_clear(0.5));
        // On the side that faces the battle, where it will be seen.
        let middle = self.chart.size / 2.0;
        sites.sort_by(|a, b| a.0.distance(middle).total_cmp(&b.0.distance(middle)));
        sites.into_iter().any(|(at, lot)| self.place(kind, at, lot.between(0, 0.0, TAU), 1.15, 1.0));
    }

    fn trees(&mut self) {
        let room = 0.2 * self.scale * self.scale;
        let suits =
            |insets: &Insets| insets[Layer::Wood] > 0.17 && insets[Layer::Village] < 0.0 && insets.is_clear(room);
        let sites = self.sites(0.15, suits);
        let wooded = self.chart.values.iter().filter(|insets| suits(insets)).count() as f32;
        let most = TREES * allowance(self.chart.size);
        let distance = ((wooded * self.chart.step.element_product() / most).sqrt() * 1.1).max(if self.scale > 1.0 {
            0.95
        } else {
            0.8
        });
        let most = self.props.len() + most as usize;
        for (at, lot) in sites {
            if self.props.len() >= most {
                break;
            }
            // Like grows with like.
            let grove = self.noise.fork(6).blotch(at * 0.9) * 0.45 + lot.between(0, 0.0, 0.55);
            let species = (self.country.species)(grove);
            let kind = species(lot.between(1, 0.0, f32::from(VARIANTS)) as u8);
            let scale = lot.between(2, 0.8, 1.1) + 0.25 * self.chart.sample(at)[Layer::Wood].min(1.0);
            let kind = if self.scale > 1.0 { kind.great() } else { kind };
            self.place(kind, at, lot.between(3, 0.0, TAU), scale * self.scale, distance);
        }
    }

    fn canes(&mut self) {
        let suits = |insets: &Insets| insets[Layer::Bamboo] > 0.12 && insets.is_clear(0.2);
        let grown = self.chart.values.iter().filter(|insets| suits(insets)).count() as f32;
        if grown == 0.0 {
            return;
        }
        let most = CANES * allowance(self.chart.size);
        let distance = ((grown * self.chart.step.element_product() / most).sqrt() * 1.8).max(1.6);
        for (at, lot) in self.sites(0.17, suits) {
            let kind = PropKind::Canes(lot.between(1, 0.0, f32::from(VARIANTS)) as u8);
            self.place(kind, at, lot.between(3, 0.0, TAU), lot.between(2, 0.85, 1.1), distance);
        }
    }
}
