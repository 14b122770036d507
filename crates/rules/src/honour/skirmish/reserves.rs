//! Coming on from the table's edge (2.8).

use super::{Battle, Event, Illegal, Manner, Number, Route, Unit};
use crate::condition;
use crate::stored::Reserve;
use crate::table::{Edge, Point, Pose, tidy};
use crate::view::PieceId;

/// Places along the edge are tried this far apart.
const STEP: f64 = 0.5;

impl Battle {
    /// The reserve that the scenario lists him in, which may have a time and an edge of its own.
    pub(super) fn listed_reserve(&self, unit: &Unit) -> Option<&Reserve> {
        self.army(unit.side).reserve_of(self.recruit(unit.id)?)
    }

    pub(super) fn is_due(&self, unit: &Unit) -> bool {
        self.listed_reserve(unit)
            .is_none_or(|it| condition::surely_holds(self, &it.when, unit.side, &self.ids(unit.side)))
    }

    pub fn must_test_to_enter(&self) -> bool {
        self.bound < self.rules().number(Number::FreeEntry).into()
    }

    /// His edge, and the ends of the stretch of it where he may come on.
    pub(super) fn gateway(&self, unit: &Unit) -> (Edge, [Point; 2]) {
        let edge = self.army(unit.side).edge;
        let whole = [0.0, self.ground().size.seen_from(edge).width].map(|it| self.ground().on_edge(edge, it).at);
        self.listed_reserve(unit).map_or((edge, whole), |it| (it.edge, self.ground().gateway(it)))
    }

    /// Him, just on the table at each free place of that stretch, the nearest to a point first.
    fn gates(&self, unit: &Unit, near: Point) -> impl Iterator<Item = Unit> {
        let (edge, [from, to]) = self.gateway(unit);
        let (way, width) = ((to - from).normalize_or_zero(), from.distance(to));
        let (inward, margin) = (Pose::new(from, edge.inward()).ahead() * unit.radius(), unit.radius().min(width / 2.0));
        let best = (near - from).dot(way).min(width - margin).max(margin);
        let steps = (1..=(width / STEP) as u32).flat_map(move |nth| [-STEP, STEP].map(|it| best + it * f64::from(nth)));
        let along = [best].into_iter().chain(steps).filter(move |it| (margin..=width - margin).contains(it));
        along
            .map(move |it| unit.placed((from + way * it + inward).map(tidy)))
            .filter(|it| self.obstacle_at(it, it.at).is_none())
    }

    /// What is left of his move once his base is on the table.
    fn stride(&self, unit: &Unit) -> f64 {
        (self.speed(unit) - unit.warrior.diameter()).max(0.0)
    }

    /// A move that is measured from his edge.
    pub(super) fn entrance(&self, unit: &Unit, to: Point) -> Result<Route, Illegal> {
        let across = unit.warrior.diameter();
        let mut tries = self.gates(unit, to).take(5).map(|it| self.route(&it, to, self.stride(unit)));
        let first = tries.next().unwrap_or(Err(Illegal::NoWayOn(unit.id)));
        match first.or_else(|why| tries.find_map(Result::ok).ok_or(why)) {
            Ok(Route { path, cost, allowed }) => Ok(Route { path, cost: cost + across, allowed: allowed + across }),
            Err(Illegal::TooFar { unit, asked, allowed, slowed }) => {
                Err(Illegal::TooFar { unit, asked: asked.map(|it| it + across), allowed: allowed + across, slowed })
            }
            Err(why) => Err(why),
        }
    }

    /// Where a reserve can come on to, as near as he can to a point.
    pub fn entry_near(&self, unit: &Unit, wanted: Point) -> Option<Point> {
        let gate = self.gates(unit, wanted).next()?;
        let furthest = self.towards(&gate, wanted, self.stride(unit)).map(|it| it.end());
        furthest.into_iter().chain([gate.at]).find(|&to| self.entrance(unit, to).is_ok())
    }

    pub(super) fn enter(&mut self, id: PieceId, to: Point, log: &mut Vec<Event>) {
        let unit = self.unit(id);
        if let Ok(Route { mut path, .. }) = self.entrance(unit, to) {
            path.insert(0, Pose::new(path[0], self.gateway(unit).0.inward()).advanced(-unit.warrior.diameter()).at);
            self.walk(id, Manner::Entered, path, log);
            self.urge(id);
        }
    }
}
