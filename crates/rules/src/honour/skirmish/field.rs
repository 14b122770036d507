//! What is in one warrior's way, and where he may stand (2.4).

use std::sync::LazyLock;

use smallvec::SmallVec;

use super::scenery::{distance, grazes, skirting};
use super::{Battle, Length, Obstacle, Unit};
use crate::stored::honour::{Skill, Territory};
use crate::table::{Footprint, Going, Point, Pose, Sweep, TOLERANCE};

/// Bases may bite this deep, so that rounding a place does not spoil it.
const SLACK: f64 = TOLERANCE / 2.0;

/// Twelve ways, clockwise from north.
pub(super) static COMPASS: LazyLock<[Point; 12]> =
    LazyLock::new(|| std::array::from_fn(|nth| Pose::new(Point::ZERO, 30.0 * nth as f64).ahead()));
/// Lines between those points of a circle this much larger stay outside the circle.
const WIDER: f64 = 1.0353;

/// Something to go round, by its place in its own list.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Block {
    Base(usize),
    House(usize),
    Slow(usize),
    Barrier(usize),
    River,
}

pub(super) struct Field<'a> {
    battle: &'a Battle,
    pub unit: Unit,
    /// The circles that his centre keeps out of.
    discs: SmallVec<[(Point, f64); 24]>,
    /// The most that he can move, by the going.
    pub limits: [f64; 3],
    toll: f64,
}

impl<'a> Field<'a> {
    /// He keeps `apart` from enemies, or as far as he already is.
    pub fn new(battle: &'a Battle, unit: &Unit, apart: f64) -> Field<'a> {
        let disc = |it: &Unit| {
            let off = it.radius() + unit.radius() + if it.side == unit.side { 0.0 } else { apart };
            (it.at, off.min(it.at.distance(unit.at) + 0.999 * SLACK))
        };
        let discs = battle.on_table().filter(|it| it.id != unit.id).map(disc).collect();
        Field { discs, ..Field::empty(battle, unit) }
    }

    /// With nobody else on the table.
    pub fn empty(battle: &'a Battle, unit: &Unit) -> Field<'a> {
        let (length, is_sure) = (|it| battle.rules().length(it), unit.skills.has(Skill::SureFooted));
        let trees =
            length(Length::Slow) + length(Length::Forest) * f64::from(battle.holds(unit.side, Territory::Forest));
        let (rough, toll) =
            if is_sure { (f64::INFINITY, 0.0) } else { (length(Length::Slow), length(Length::Barrier)) };
        Field { battle, unit: *unit, discs: SmallVec::new(), limits: [f64::INFINITY, rough, trees], toll }
    }

    pub fn holds(&self, at: Point) -> bool {
        self.battle.beyond_the_table(&self.unit.placed(at)).is_none()
    }

    pub fn blocks(&self, from: Point, to: Point) -> Option<Block> {
        let base = self.discs.iter().position(|&(centre, off)| distance(centre, (from, to)) < off - SLACK);
        let mut houses = self.battle.setup.scenery.houses.iter();
        // One whom the umpire has put in a house may walk out of it.
        let is_hit = |it: &crate::table::Outline| {
            grazes(it, (from, to), self.unit.radius() - SLACK)
                && !it.contains(self.unit.at)
                && it.distance_to_edge(self.unit.at) >= self.unit.radius() - TOLERANCE
        };
        base.map(Block::Base).or_else(|| houses.position(is_hit).map(Block::House))
    }

    /// The worst ground that his centre would pass over, with the limit that it sets.
    pub fn slows(&self, from: Point, to: Point) -> Option<(Block, f64)> {
        let areas = self.battle.setup.scenery.slow.iter().enumerate();
        let crossed = areas.filter(|(_, it)| !it.0.stretches_inside(from, to).is_empty());
        let ground = self.battle.ground();
        let wades =
            !ground.rivers.is_empty() && from != to && ground.in_river(&Sweep::still(Footprint::line(from, to)));
        let all =
            crossed.map(|(nth, it)| (Block::Slow(nth), it.1)).chain(wades.then_some((Block::River, Going::Rough)));
        all.map(|(block, going)| (block, self.limits[going as usize])).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The barriers that he would climb, each with what it costs.
    pub fn tolls(&self, from: Point, to: Point) -> impl Iterator<Item = (Block, f64)> {
        self.battle
            .setup
            .scenery
            .crossings(from, to)
            .filter(|_| self.toll > 0.0)
            .map(|it| (Block::Barrier(it.0), self.toll))
    }

    /// What a path costs, and the limit that its ground sets.
    pub fn measure(&self, path: &[Point]) -> (f64, f64) {
        path.windows(2).fold((0.0, f64::INFINITY), |(cost, limit), leg| {
            let tolls: f64 = self.tolls(leg[0], leg[1]).map(|it| it.1).sum();
            (cost + leg[0].distance(leg[1]) + tolls, self.slows(leg[0], leg[1]).map_or(limit, |it| it.1.min(limit)))
        })
    }

    /// The points by which to go round something.
    pub fn way_round(&self, block: Block) -> Vec<Point> {
        let scenery = &self.battle.setup.scenery;
        match block {
            Block::Base(nth) => COMPASS.map(|way| self.discs[nth].0 + way * self.discs[nth].1 * WIDER).into(),
            Block::House(nth) => skirting(&scenery.houses[nth], self.unit.radius()),
            Block::Slow(nth) => skirting(&scenery.slow[nth].0, 2.0 * TOLERANCE),
            Block::Barrier(nth) => {
                let course = &scenery.barriers[nth];
                let ends = [(course[0], course[1]), (course[course.len() - 1], course[course.len() - 2])];
                ends.map(|(end, inner)| end + (end - inner).normalize_or_zero() * self.unit.radius()).into()
            }
            Block::River => Vec::new(),
        }
    }
}

impl Battle {
    fn beyond_the_table(&self, unit: &Unit) -> Option<Obstacle> {
        let room = unit.radius() - SLACK;
        if !(unit.at.min_element() >= room && (self.ground().size.far_corner() - unit.at).min_element() >= room) {
            return Some(Obstacle::TableEdge);
        }
        self.ground().waterways.iter().any(|it| it.1.distance_to(unit.at) < room).then_some(Obstacle::Waterway)
    }

    /// Why he cannot stand where this copy of him does, among these others, keeping `apart` from enemies.
    pub(super) fn obstruction<'a>(
        &self,
        unit: &Unit,
        others: impl IntoIterator<Item = &'a Unit>,
        apart: f64,
    ) -> Option<Obstacle> {
        let spot = (unit.at, unit.at);
        let mut houses = self.setup.scenery.houses.iter();
        let crowds = |it: &Unit| match it.gap(unit) + SLACK {
            _ if it.id == unit.id => None,
            ..0.0 => Some(Obstacle::Base(it.id)),
            gap => (it.side != unit.side && gap < apart).then_some(Obstacle::Enemy(it.id)),
        };
        (self.beyond_the_table(unit))
            .or_else(|| {
                houses
                    .any(|it| it.contains(unit.at) || grazes(it, spot, unit.radius() - SLACK))
                    .then_some(Obstacle::Building)
            })
            .or_else(|| others.into_iter().find_map(crowds))
    }

    /// Why he could not end a move here.
    pub fn obstacle_at(&self, unit: &Unit, at: Point) -> Option<Obstacle> {
        self.obstruction(&unit.placed(at), self.on_table(), self.rules().length(Length::Apart))
    }
}

/// A point, and then others in widening rings about it, each ring starting from one way.
pub(super) fn rings(centre: Point, way: Point, step: f64, count: u8) -> impl Iterator<Item = Point> {
    let turns = [0, 1, 11, 2, 10, 3, 9, 4, 8, 5, 7, 6].map(|nth| COMPASS[nth].perp().rotate(-way));
    let ring = move |nth: u8| turns.map(|it| centre + it * step * f64::from(nth));
    [centre].into_iter().chain((1..=count).flat_map(ring)).map(|it| it.map(crate::table::tidy))
}
