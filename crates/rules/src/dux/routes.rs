//! Finding the legs of a move, for `charge`, the mouse and the bots. They are then judged like any others.

use super::moving::pivot;
use super::{Battle, Face, Illegal, Leg, March, Move, Obstacle, Quarter, Unit};
use crate::table::{Hand, Point, Pose, bearing, tidy, turn_between, within};
use crate::view::PieceId;

/// The least of a front that must meet a side of the enemy, in a charge that comes squarely.
const GRIP: f64 = 0.25;

type Route = Result<(Move, March), Illegal>;

impl Battle {
    fn attempt(&self, ids: &[PieceId], legs: Vec<Leg>) -> Route {
        let order = Move { elements: ids.to_vec(), legs };
        self.march(&order).map(|march| (order, march))
    }

    /// A way for one unit to a place: straight, or by a bend if a unit or a zone is in the way.
    pub fn route(&self, unit: &Unit, to: Pose) -> Route {
        let to = to.tidied();
        self.attempt(&[unit.id], vec![Leg::To(to)]).or_else(|why| {
            let (Illegal::Blocked(_, Obstacle::Unit(other)) | Illegal::Pinned(_, other)) = why else { return Err(why) };
            if self.obstruction(&unit.at(to), self.on_table()).is_some() {
                return Err(why);
            }
            let (from, local, base) = (unit.pose, unit.pose.local(to.at), self.unit(other).base());
            let aside = |hand: Hand| {
                from.slid(from.local(base.centre()).x + hand.sign() * (base.extent(from.right()) / 2.0 + 0.52))
            };
            let bends =
                [to.advanced(-0.3), from.advanced(local.y), from.slid(local.x), aside(Hand::Left), aside(Hand::Right)];
            let is_short = |it: &Pose| within(from.corner_distance(it) + it.corner_distance(&to), self.row(unit).speed);
            let bent = |it: Pose| self.attempt(&[unit.id], vec![Leg::To(it.tidied()), Leg::To(to)]).ok();
            bends.into_iter().filter(is_short).find_map(bent).ok_or(why)
        })
    }

    /// The furthest that one unit can go towards a place for its centre, to end with the facing that is given for there.
    pub fn furthest(&self, unit: &Unit, to: Point, facing: &dyn Fn(Point) -> f64, step: f64) -> Option<(Move, March)> {
        let (way, asked) = (to - unit.centre()).normalize_and_length();
        let (longest, speed) = (asked.min(self.row(unit).speed), self.row(unit).speed);
        let centres =
            (0..(longest / step).ceil() as u32).map(|nth| unit.centre() + way * (longest - step * f64::from(nth)));
        let poses =
            centres.map(|it| unit.centred(it, facing(it))).filter(|it| within(unit.pose.corner_distance(it), speed));
        poses.into_iter().find_map(|it| self.route(unit, it).ok())
    }

    /// A group's wheel by so many degrees, clockwise if positive, and then as much of an advance as it can make.
    pub fn sweep(&self, ids: &[PieceId], degrees: f64, far: f64, step: f64) -> Route {
        let speed = ids.iter().map(|&id| self.row(self.unit(id)).speed).fold(f64::INFINITY, f64::min);
        let most = (speed / ids.len() as f64).to_degrees().floor();
        let wheel = Some(tidy(degrees.abs().min(most))).filter(|&it| it >= 0.01);
        let longest = far.min(speed - wheel.unwrap_or(0.0).to_radians() * ids.len() as f64).max(0.0);
        let attempt = |nth: u32| {
            let ahead = Some(tidy(longest - step * f64::from(nth))).filter(|&it| it >= 0.01);
            self.attempt(
                ids,
                wheel.map(|it| Leg::Wheel(Hand::of(degrees), it)).into_iter().chain(ahead.map(Leg::Forward)).collect(),
            )
        };
        attempt(0)
            .or_else(|why| (1..=(longest / step).ceil().min(200.0) as u32).find_map(|nth| attempt(nth).ok()).ok_or(why))
    }

    /// The charge that a unit or a group could make on an enemy, if it were its turn.
    pub fn charge(&self, ids: &[PieceId], enemy: &Unit, quarter: Option<Quarter>) -> Route {
        let away = |it: &&Unit| it.base().distance(&enemy.base());
        let unit =
            ids.iter().map(|&id| self.unit(id)).min_by(|a, b| away(a).total_cmp(&away(b))).ok_or(Illegal::NotAGroup)?;
        let (asked, allowed) = (away(&unit), self.row(unit).speed);
        if !within(asked, allowed) {
            return Err(Illegal::TooFar { unit: unit.id, asked, allowed, slowed: false });
        }
        let reaches = |march: &March| {
            march.ends.iter().any(|it| {
                it.strikes(enemy) && quarter.is_none_or(|wanted| wanted == enemy.quarter_towards(it.centre()))
            })
        };
        let mut objection = None;
        let mut keep =
            |route: Route| route.map_err(|it| _ = objection.get_or_insert(it)).ok().filter(|it| reaches(&it.1));
        let found = match ids {
            [_] => approaches(unit, enemy, quarter).into_iter().find_map(|it| keep(self.route(unit, it))),
            _ => {
                let line: Vec<Unit> = ids.iter().map(|&id| *self.unit(id)).collect();
                let square = turn_between(unit.pose.facing(), enemy.pose.facing() + 180.0);
                let middle = pivot(&line, Hand::Left).midpoint(pivot(&line, Hand::Right));
                let aim = turn_between(unit.pose.facing(), bearing(enemy.centre() - middle));
                [0.0, square, aim / 2.0, aim].into_iter().find_map(|it| keep(self.sweep(ids, it, allowed, 0.5)))
            }
        };
        found.ok_or(objection.unwrap_or(Illegal::NoWayTo(unit.id, enemy.id)))
    }

    /// 2.5: on the nearest enemy that it can reach.
    pub fn nearest_charge(&self, unit: &Unit) -> Option<(Move, March)> {
        let near = self.troops(unit.side.enemy()).filter(|it| it.base().is_within(&unit.base(), self.row(unit).speed));
        let mut enemies: Vec<(&Unit, [f64; 2])> = near
            .map(|it| (it, [it.base().distance(&unit.base()), it.centre().distance(unit.centre())].map(tidy)))
            .collect();
        enemies.sort_by(|a, b| a.1[0].total_cmp(&b.1[0]).then(a.1[1].total_cmp(&b.1[1])));
        enemies.into_iter().find_map(|(it, _)| self.charge(&[unit.id], it, None).ok())
    }
}

impl Unit {
    pub(super) fn quarter_towards(&self, from: Point) -> Quarter {
        match self.face_towards(from) {
            Face::Front => Quarter::Front,
            Face::Rear => Quarter::Rear,
            Face::Flank if self.pose.local(from).x < 0.0 => Quarter::Left,
            Face::Flank => Quarter::Right,
        }
    }
}

/// Places with a unit's front against an enemy: straight ahead first, and then the rest by how near they are.
pub(super) fn approaches(unit: &Unit, enemy: &Unit, quarter: Option<Quarter>) -> Vec<Pose> {
    let (target, centre) = (enemy.base(), unit.centre());
    let onward = |from: Pose| Some(from.advanced(unit.at(from).base().gap_ahead(&target)?));
    let aimed =
        [target.centre(), target.nearest(centre)].map(|at| onward(unit.centred(centre, bearing(at - centre).round())));
    let squarely = Quarter::ALL.into_iter().flat_map(|it| {
        let (turn, out, length) = match it {
            Quarter::Front => (180.0, enemy.depth, 1.0),
            Quarter::Rear => (0.0, enemy.depth, 1.0),
            Quarter::Left => (90.0, 1.0, enemy.depth),
            Quarter::Right => (270.0, 1.0, enemy.depth),
        };
        let (middle, most) =
            (Pose::new(target.centre(), enemy.pose.facing() + turn).advanced(-out / 2.0), 0.5 + length / 2.0 - GRIP);
        let (own, flush) = (middle.local(unit.pose.at).x.clamp(-most, most), (1.0 - length) / 2.0);
        [own, flush, -flush, 0.5, -0.5, most, -most].map(|it| middle.slid(it))
    });
    let mut poses: Vec<Pose> = aimed.into_iter().flatten().chain(squarely).collect();
    poses.sort_by(|a, b| unit.pose.corner_distance(a).total_cmp(&unit.pose.corner_distance(b)));
    poses.dedup_by(|a, b| a.coincides(b));
    let is_wanted = |it: &Pose| quarter.is_none_or(|wanted| wanted == enemy.quarter_towards(unit.at(*it).centre()));
    onward(unit.pose).into_iter().chain(poses).filter(is_wanted).collect()
}
