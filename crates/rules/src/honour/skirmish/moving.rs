//! How far a warrior gets, and by what way (2.4).

use super::field::{Field, rings};
use super::ways::Goal;
use super::{Battle, Illegal, Length, Unit};
use crate::table::{Point, TOLERANCE, tidy, within};

/// A way is looked for that is this much longer than twice the straight line.
const DETOUR: f64 = 6.0;
/// A move that ends badly is shortened by steps of this.
const STEP: f64 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// Of his centre, from where he stands.
    pub path: Vec<Point>,
    /// Its length, and what barriers add.
    pub cost: f64,
    /// The most that it could cost over this ground.
    pub allowed: f64,
}

impl Route {
    pub fn end(&self) -> Point {
        self.path.last().copied().unwrap_or_default()
    }
}

impl Field<'_> {
    /// The limits that the ground could set on a move, the one that shuns the least first.
    fn paces(&self, allowance: f64) -> Vec<f64> {
        let mut paces: Vec<f64> = self.limits.map(|it| it.min(allowance)).into();
        paces.sort_by(f64::total_cmp);
        paces.dedup();
        paces
    }

    fn route(&self, goal: Goal, allowance: f64) -> Option<Route> {
        let path = self.paces(allowance).into_iter().find_map(|pace| self.way(goal, pace, pace))?;
        let (cost, limit) = self.measure(&path);
        Some(Route { path, cost, allowed: limit.min(allowance) })
    }

    /// How far along a path he can go.
    pub fn progress(&self, path: &[Point], allowance: f64) -> f64 {
        let can_go = |far: f64| {
            let part = shortened(path, far);
            let (cost, limit) = self.measure(&part);
            cost <= limit.min(allowance) + 1e-9
                && part.windows(2).all(|it| self.holds(it[1]) && self.blocks(it[0], it[1]).is_none())
        };
        let (mut can, mut cannot) = (0.0, length(path).min(allowance));
        if can_go(cannot) {
            return cannot;
        }
        while cannot - can > TOLERANCE / 2.0 {
            let far = can.midpoint(cannot);
            if can_go(far) { can = far } else { cannot = far }
        }
        can
    }

    /// The furthest that he can go in a straight line.
    pub fn stretch(&self, way: Point, allowance: f64) -> Point {
        self.unit.at + way * self.progress(&[self.unit.at, self.unit.at + way * allowance], allowance)
    }
}

impl Battle {
    /// A rider goes at a walk while he leads the spy.
    pub fn speed(&self, unit: &Unit) -> f64 {
        let rides = unit.warrior.is_mounted() && self.escort != Some(unit.id);
        self.rules().length(if rides { Length::Ride } else { Length::Move })
    }

    pub(super) fn field(&self, unit: &Unit) -> Field<'_> {
        Field::new(self, unit, self.rules().length(Length::Apart))
    }

    /// The shortest way for this copy of him to end a move at a place.
    pub fn route(&self, unit: &Unit, to: Point, allowance: f64) -> Result<Route, Illegal> {
        if unit.at.distance(to) <= TOLERANCE {
            return Ok(Route { path: vec![unit.at], cost: 0.0, allowed: allowance });
        } else if let Some(obstacle) = self.obstacle_at(unit, to) {
            return Err(Illegal::Blocked(unit.id, obstacle));
        }
        let (field, goal) = (self.field(unit), Goal { centre: to, radius: 0.0 });
        field.route(goal, allowance).ok_or_else(|| {
            // What is plainly too far is not worth a search.
            let is_far = !within(unit.at.distance(to), allowance);
            let path = if is_far { Some(vec![unit.at, to]) } else { field.way(goal, allowance + DETOUR, 0.0) };
            let (asked, limit) = path.map(|it| field.measure(&it)).map_or((None, allowance), |it| (Some(it.0), it.1));
            Illegal::TooFar { unit: unit.id, asked, allowed: limit.min(allowance), slowed: limit < allowance }
        })
    }

    /// Into contact. He need not keep away from other enemies.
    pub fn charge_route(&self, unit: &Unit, enemy: &Unit) -> Result<Route, Illegal> {
        let (allowed, goal) = (self.speed(unit), Goal { centre: enemy.at, radius: unit.radius() + enemy.radius() });
        let route = match unit.gap(enemy) {
            ..=TOLERANCE => Some(Route { path: vec![unit.at], cost: 0.0, allowed }),
            gap if within(gap, allowed) => Field::new(self, unit, 0.0).route(goal, allowed),
            _ => None,
        };
        route.ok_or(Illegal::OutOfReach { unit: unit.id, enemy: enemy.id, allowed })
    }

    /// The move that takes him to a place, or as far as it can along the way there. None if he cannot stir.
    pub fn towards(&self, unit: &Unit, wanted: Point, allowance: f64) -> Option<Route> {
        let room = Point::splat(unit.radius());
        let wanted = wanted.min(self.ground().size.far_corner() - room).max(room);
        let back = (unit.at - wanted).normalize_or(Point::Y);
        let to = rings(wanted, back, STEP, 40).find(|&at| self.obstacle_at(unit, at).is_none()).unwrap_or(wanted);
        let (field, goal) = (self.field(unit), Goal { centre: to, radius: 0.0 });
        let legal = |at: Point| {
            let is_free = unit.at.distance(at) > TOLERANCE && self.obstacle_at(unit, at).is_none();
            is_free.then(|| field.route(Goal { centre: at, radius: 0.0 }, allowance)).flatten()
        };
        legal(to).or_else(|| {
            let most = 2.0 * unit.at.distance(to) + DETOUR;
            let direct = field.way(goal, most, 0.0).unwrap_or_else(|| vec![unit.at, to]);
            let is_slow = field.measure(&direct).1 < allowance;
            let paths = is_slow.then(|| field.way(goal, most, allowance)).flatten().into_iter().chain([direct]);
            let left = |(path, far): &(Vec<Point>, f64)| length(path) - far;
            let (path, far) = paths
                .map(|it| (it.clone(), field.progress(&it, allowance)))
                .min_by(|a, b| left(a).total_cmp(&left(b)))?;
            let stops = (0..=(far / STEP) as u32).map(|nth| shortened(&path, far - STEP * f64::from(nth)));
            stops.filter_map(|it| it.last().map(|at| at.map(tidy))).find_map(legal)
        })
    }
}

pub(super) fn length(path: &[Point]) -> f64 {
    path.windows(2).map(|it| it[0].distance(it[1])).sum()
}

fn shortened(path: &[Point], mut far: f64) -> Vec<Point> {
    let mut part = path[..1].to_vec();
    for leg in path.windows(2) {
        part.push(leg[0].move_towards(leg[1], far.max(0.0)));
        far -= leg[0].distance(leg[1]);
        if far <= 0.0 {
            break;
        }
    }
    part
}
