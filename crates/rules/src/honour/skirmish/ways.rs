//! Finding the shortest way round whatever is in it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::field::{Block, COMPASS, Field};
use crate::table::{Point, tidy, within};

/// However crowded the table, a search looks at no more turning points than this.
const MOST_TURNS: usize = 400;
/// Stands for the goal, where a turning point's index would be.
const GOAL: usize = usize::MAX;

/// Anywhere at this distance from a centre.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub centre: Point,
    pub radius: f64,
}

impl Goal {
    /// Rounded as it will be recorded, or a place that just clears a house might end up inside it.
    fn nearest(self, from: Point) -> Point {
        (self.centre + (from - self.centre).normalize_or(Point::Y) * self.radius).map(tidy)
    }

    fn distance(self, from: Point) -> f64 {
        (from.distance(self.centre) - self.radius).max(0.0)
    }
}

/// A* that learns of an obstacle's turning points only when a leg runs into it, as most moves meet none.
struct Search<'a> {
    field: &'a Field<'a>,
    goal: Goal,
    most: f64,
    /// Each with its cost and the point before it, once the best way to it is known.
    points: Vec<(Point, Option<(f64, usize)>)>,
    met: Vec<Block>,
    /// Legs to try: the bits of the least that the whole way could cost, from, to, and whether its tolls are counted.
    legs: BinaryHeap<Reverse<(u64, usize, usize, bool)>>,
}

impl Field<'_> {
    /// The cheapest path that costs no more than `most`, and keeps off ground whose limit is under `pace`.
    pub fn way(&self, goal: Goal, most: f64, pace: f64) -> Option<Vec<Point>> {
        let points = vec![(self.unit.at, Some((0.0, 0)))];
        let mut search = Search { field: self, goal, most, points, met: Vec::new(), legs: BinaryHeap::new() };
        search.offer(0, GOAL, 0.0);
        while let Some(Reverse((_, from, to, is_paid))) = search.legs.pop() {
            if to != GOAL && search.points[to].1.is_some() {
                continue;
            }
            let (start, end) = search.ends(from, to);
            let tolls: f64 = self.tolls(start, end).map(|it| it.1).sum();
            if !is_paid {
                let slow = || self.slows(start, end).filter(|it| it.1 < pace).map(|it| it.0);
                let block = self.blocks(start, end).or_else(slow);
                if block.is_some() || tolls > 0.0 || !self.holds(end) {
                    block.into_iter().chain(self.tolls(start, end).map(|it| it.0)).for_each(|it| search.meet(it));
                    search.surround_the_goal();
                    if block.is_none() && self.holds(end) {
                        search.offer(from, to, tolls);
                    }
                    continue;
                }
            }
            if to == GOAL {
                return Some(search.path(from, end));
            }
            search.points[to].1 = Some((search.cost(from) + start.distance(end) + tolls, from));
            (0..search.points.len()).chain([GOAL]).for_each(|next| search.offer(to, next, 0.0));
        }
        None
    }
}

impl Search<'_> {
    fn cost(&self, point: usize) -> f64 {
        self.points[point].1.map_or(f64::INFINITY, |it| it.0)
    }

    fn ends(&self, from: usize, to: usize) -> (Point, Point) {
        let start = self.points[from].0;
        (start, self.points.get(to).map_or_else(|| self.goal.nearest(start), |it| it.0))
    }

    fn offer(&mut self, from: usize, to: usize, tolls: f64) {
        let (start, end) = self.ends(from, to);
        let least = self.cost(from) + start.distance(end) + tolls + self.goal.distance(end);
        if within(least, self.most) && self.points.get(to).is_none_or(|it| it.1.is_none()) {
            // The bits of lengths sort as the lengths do.
            self.legs.push(Reverse((least.to_bits(), from, to, tolls > 0.0)));
        }
    }

    fn meet(&mut self, block: Block) {
        if !self.met.contains(&block) {
            self.met.push(block);
            self.field.way_round(block).into_iter().for_each(|it| self.add(it));
        }
    }

    /// A charge that cannot go straight in may end at any side of its target.
    fn surround_the_goal(&mut self) {
        let Goal { centre, radius } = self.goal;
        let first = centre + COMPASS[0] * radius;
        if radius > 0.0 && self.points.iter().all(|it| it.0 != first) {
            COMPASS.iter().for_each(|way| self.add(centre + *way * radius));
        }
    }

    fn add(&mut self, point: Point) {
        let is_of_use = within(self.field.unit.at.distance(point) + self.goal.distance(point), self.most);
        let is_new = || self.points.iter().all(|it| it.0 != point);
        if is_of_use
            && self.points.len() < MOST_TURNS
            && is_new()
            && self.field.holds(point)
            && self.field.blocks(point, point).is_none()
        {
            self.points.push((point, None));
            let new = self.points.len() - 1;
            (0..new).for_each(|from| self.offer(from, new, 0.0));
        }
    }

    fn path(&self, last: usize, end: Point) -> Vec<Point> {
        let before = |&point: &usize| self.points[point].1.map(|it| it.1).filter(|_| point != 0);
        let mut path: Vec<Point> = std::iter::successors(Some(last), before).map(|it| self.points[it].0).collect();
        path.reverse();
        path.push(end);
        path
    }
}
