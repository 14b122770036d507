//! From the legs of an order to the path of each base (4.1, 4.2).

use smallvec::SmallVec;

use super::Board;
use super::group::pivot;
use super::road::Way;
use crate::dbx::{Battle, Element, Illegal, Leg};
use crate::table::{Footprint, Hand, Point, Pose, Stride, Sweep, TOLERANCE};
use crate::view::PieceId;

pub(super) type Motions = SmallVec<[Motion; 4]>;
pub(super) type Strides = SmallVec<[Stride; 4]>;

/// One leg, as it acts on every member.
#[derive(Clone, Copy, Debug)]
pub(super) enum Motion {
    /// One way for all, as members whose facings differ within the tolerance would drift into each other.
    Forward(Point, f64),
    Shift(Point),
    /// A group's slide to line up, which costs nothing.
    FreeShift(Point),
    Wheel(Point, f64),
    To(Pose),
    Road(Way, f64),
}

impl Motion {
    fn stride(self, from: Pose) -> Stride {
        match self {
            Motion::Forward(way, distance) => Stride::slide(from, from.shifted(way * distance)),
            Motion::Road(_, distance) => Stride::slide(from, from.advanced(distance)),
            Motion::Shift(by) | Motion::FreeShift(by) => Stride::slide(from, from.shifted(by)),
            Motion::Wheel(pivot, degrees) => Stride::wheel(from, pivot, degrees),
            Motion::To(pose) => Stride::slide(from, pose),
        }
    }
}

impl Battle {
    /// The legs as stated, with nothing in their way.
    pub(super) fn motions(&self, ids: &[PieceId], legs: &[Leg]) -> Result<Motions, Illegal> {
        let single = ids.len() == 1;
        if let [Leg::Road(distance)] = legs {
            return Ok(Motions::from_slice(&[Motion::Road(
                self.road_column(ids).ok_or(Illegal::NotOnRoad)?,
                *distance,
            )]));
        } else if !single && !self.is_group(ids) {
            // A column that has bent along a road goes forward by following it.
            return match (legs, self.road_column(ids)) {
                ([Leg::Forward(distance)], Some(way)) => Ok(Motions::from_slice(&[Motion::Road(way, *distance)])),
                _ => Err(Illegal::NotAGroup),
            };
        }
        let mut members: SmallVec<[Element; 8]> = ids.iter().map(|&id| *self.element(id)).collect();
        // The order in which they are named makes no difference.
        members.sort_unstable_by_key(|it| it.id);
        let mut motions = Motions::new();
        for leg in legs {
            let leader = members[0].pose;
            let motion = match *leg {
                Leg::Forward(distance) => Motion::Forward(leader.ahead(), distance),
                Leg::Wheel(hand, degrees) => Motion::Wheel(pivot(members.iter(), hand), degrees * hand.sign()),
                Leg::Slide(hand, distance) if single => Motion::Shift(leader.right() * distance * hand.sign()),
                Leg::Slide(hand, distance) => Motion::FreeShift(leader.right() * distance * hand.sign()),
                Leg::Back(distance) if single => Motion::Shift(leader.ahead() * -distance),
                Leg::To(pose) if single => Motion::To(pose),
                Leg::Back(_) | Leg::To(_) => return Err(Illegal::GroupGoesAhead),
                Leg::Road(_) => return Err(Illegal::NotOnRoad),
            };
            motions.push(motion);
            if motions.len() < legs.len() {
                members.iter_mut().for_each(|it| it.pose = motion.stride(it.pose).to);
            }
        }
        Ok(motions)
    }

    pub(super) fn strides(&self, element: &Element, motions: &[Motion]) -> Strides {
        if let [Motion::Road(way, distance)] = motions {
            return self.road_strides(element, *way, *distance);
        }
        let step = |pose: &mut Pose, motion: &Motion| {
            let stride = motion.stride(*pose);
            *pose = stride.to;
            Some(stride)
        };
        motions.iter().scan(element.pose, step).collect()
    }

    /// Where each of these elements would end after these legs, with nothing in the way.
    pub fn trace(&self, ids: &[PieceId], legs: &[Leg]) -> Result<SmallVec<[Pose; 8]>, Illegal> {
        let motions = self.motions(ids, legs)?;
        let end = |element: &Element| self.strides(element, &motions).last().map_or(element.pose, |it| it.to);
        Ok(ids.iter().map(|&id| end(self.element(id))).collect())
    }
}

/// What a member is charged for, and the furthest that it could get from where it starts.
pub(super) fn measure(start: Pose, motions: &[Motion], single: bool) -> (f64, f64) {
    let (mut pose, mut chords, mut arcs, mut reach) = (start, 0.0, [0.0; 2], 0.0);
    for motion in motions {
        let stride = motion.stride(pose);
        let travel = Hand::BOTH.map(|hand| stride.corner_travel(hand));
        reach += travel[0].max(travel[1]);
        if !matches!(motion, Motion::FreeShift(_)) {
            chords += pose.corner_distance(&stride.to);
            arcs = [arcs[0] + travel[0], arcs[1] + travel[1]];
        }
        pose = stride.to;
    }
    (if single { chords } else { arcs[0].max(arcs[1]) }, reach)
}

impl Board<'_> {
    /// Cuts an advance, by road or not, or a wheel short at the first enemy. Says which horse a palisade stopped.
    pub(super) fn stop_at_enemy(&self, motions: &mut Motions) -> Option<PieceId> {
        self.enemies().next()?;
        let mut members = self.movers.clone();
        for index in 0..motions.len() {
            let (stop, horse) = match motions[index] {
                Motion::Forward(way, distance) => {
                    let to_enemy = members.iter().filter_map(|it| self.gap_to_enemy(it)).fold(f64::INFINITY, f64::min);
                    let fence = members.iter().filter_map(|it| Some((self.gap_to_palisade(it)?, it.id)));
                    match fence
                        .min_by(|a, b| a.0.total_cmp(&b.0))
                        .filter(|it| it.0 < distance.min(to_enemy) - TOLERANCE)
                    {
                        Some((gap, horse)) => (Some(Motion::Forward(way, gap)), Some(horse)),
                        None => ((to_enemy <= distance + TOLERANCE).then_some(Motion::Forward(way, to_enemy)), None),
                    }
                }
                Motion::Wheel(pivot, degrees) => {
                    (self.wheel_to_enemy(&members, pivot, degrees).map(|it| Motion::Wheel(pivot, it)), None)
                }
                Motion::Road(way, distance) => {
                    let after = |it: &Element, share: f64| self.battle.along_road(it, way)(distance * share);
                    // At a bend, the outer corner goes further than the road does.
                    let share = self.share_to_enemy(&members, distance + 1.0, after);
                    (share.map(|it| Motion::Road(way, distance * it)), None)
                }
                _ => (None, None),
            };
            if let Some(stop) = stop {
                motions[index] = stop;
                motions.truncate(index + 1);
                return horse;
            }
            members.iter_mut().for_each(|it| it.pose = motions[index].stride(it.pose).to);
        }
        None
    }

    fn gap_to_enemy(&self, mover: &Element) -> Option<f64> {
        let base = mover.base();
        let in_lane = self.enemies().filter(|it| base.local(it.pose.at).x.abs() < 1.7);
        in_lane.filter_map(|it| base.gap_ahead(&it.base())).reduce(f64::min)
    }

    pub(in crate::dbx) fn gap_to_palisade(&self, mover: &Element) -> Option<f64> {
        let palisades = self.battle.palisades().iter().filter(|_| self.battle.profile(mover.id).mounted);
        palisades.filter_map(|it| mover.base().gap_ahead(&it.line())).reduce(f64::min)
    }

    /// The angle at which a wheeling front first meets the enemy.
    fn wheel_to_enemy(&self, members: &[Element], pivot: Point, degrees: f64) -> Option<f64> {
        let radius = members.iter().map(|it| it.pose.at.distance(pivot) + 0.5).fold(0.0, f64::max);
        let arc = radius * degrees.abs().to_radians();
        self.share_to_enemy(members, arc, |it, share| it.pose.wheeled(pivot, degrees * share)).map(|it| degrees * it)
    }

    /// How much of a curved path, no longer than `arc`, is behind them when a front first meets the enemy.
    fn share_to_enemy(&self, members: &[Element], arc: f64, after: impl Fn(&Element, f64) -> Pose) -> Option<f64> {
        let in_reach = |enemy: &&Element| members.iter().any(|it| it.base().may_be_within(&enemy.base(), arc));
        let enemies: SmallVec<[Footprint; 16]> = self.enemies().filter(in_reach).map(Element::base).collect();
        if enemies.is_empty() {
            return None;
        }
        let any = |share: f64, test: fn(&Footprint, &Footprint) -> bool| {
            let mut fronts = members.iter().map(|it| Footprint::base(after(it, share), 0.0));
            fronts.any(|front| enemies.iter().any(|enemy| front.may_be_within(enemy, 0.0) && test(&front, enemy)))
        };
        let bites = |share| any(share, |front, enemy| Sweep::still(*front).bites_deeper(enemy, 0.8 * TOLERANCE));
        let steps = (arc / 0.2).ceil().clamp(1.0, 64.0);
        let first = (1..=steps as u32).find(|&step| bites(f64::from(step) / steps))?;
        let (mut clear, mut blocked) = (f64::from(first - 1) / steps, f64::from(first) / steps);
        for _ in 0..10 {
            let middle = clear.midpoint(blocked);
            *(if bites(middle) { &mut blocked } else { &mut clear }) = middle;
        }
        any(clear, Footprint::front_meets).then_some(clear)
    }
}
