//! From the legs of an order to the path of each base (4.1, 4.2).

use smallvec::SmallVec;

use super::group::outermost;
use super::road::Way;
use crate::dbx::{Battle, Element, Illegal, Leg};
use crate::table::{Hand, Point, Pose, Spin, Stride};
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
    Wheel(Point, Spin),
    To(Pose),
    Road(Way, f64),
}

impl Motion {
    #[inline]
    fn stride(self, from: Pose) -> Stride {
        match self {
            Motion::Forward(way, distance) => Stride::shift(from, way * distance),
            Motion::Road(_, distance) => Stride::slide(from, from.advanced(distance)),
            Motion::Shift(by) | Motion::FreeShift(by) => Stride::shift(from, by),
            Motion::Wheel(pivot, spin) => Stride::wheel(from, pivot, spin),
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
        // The order in which they are named makes no difference.
        let Some(leader) = ids.iter().min() else { return Err(Illegal::GoesNowhere) };
        let mut leader = self.element(*leader).pose;
        let mut motions = Motions::new();
        for leg in legs {
            if let Some(last) = motions.last() {
                leader = last.stride(leader).to;
            }
            let motion = match *leg {
                Leg::Forward(distance) => Motion::Forward(leader.ahead(), distance),
                Leg::Wheel(hand, degrees) => {
                    let outermost =
                        outermost(ids.iter().map(|&id| self.element(id)), hand).map_or(leader, |it| it.pose);
                    let now = motions.iter().fold(outermost, |pose, motion| motion.stride(pose).to);
                    Motion::Wheel(now.corner(hand), Spin::new(degrees * hand.sign()))
                }
                Leg::Slide(hand, distance) if single => Motion::Shift(leader.right() * distance * hand.sign()),
                Leg::Slide(hand, distance) => Motion::FreeShift(leader.right() * distance * hand.sign()),
                Leg::Back(distance) if single => Motion::Shift(leader.ahead() * -distance),
                Leg::To(pose) if single => Motion::To(pose),
                Leg::Back(_) | Leg::To(_) => return Err(Illegal::GroupGoesAhead),
                Leg::Road(_) => return Err(Illegal::NotOnRoad),
            };
            motions.push(motion);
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

/// The strides of every member of a move, worked out once.
#[derive(Default)]
pub(super) struct Paths {
    strides: SmallVec<[Stride; 24]>,
    each: usize,
}

impl Paths {
    pub fn lay(&mut self, battle: &Battle, ids: &[PieceId], motions: &[Motion]) {
        self.strides.clear();
        for element in ids.iter().map(|&id| battle.element(id)) {
            if let [Motion::Road(..)] = motions {
                self.strides.extend(battle.strides(element, motions));
                continue;
            }
            let mut pose = element.pose;
            for motion in motions {
                let stride = motion.stride(pose);
                pose = stride.to;
                self.strides.push(stride);
            }
        }
        self.each = self.strides.len() / ids.len();
    }

    /// By the member's place in the order.
    pub fn of(&self, member: usize) -> &[Stride] {
        &self.strides[member * self.each..][..self.each]
    }

    /// A box that every member's front stays in.
    pub fn bounds(&self) -> (Point, Point) {
        self.strides.iter().fold((Point::INFINITY, Point::NEG_INFINITY), |(min, max), stride| {
            let (from, to, bulge) = (stride.from.at, stride.to.at, stride.bulge(0.0));
            (min.min(from.min(to) - bulge), max.max(from.max(to) + bulge))
        })
    }
}

/// What a member is charged for, and the furthest that it could get from where it starts.
pub(super) fn measure(strides: &[Stride], motions: &[Motion], single: bool) -> (f64, f64) {
    if let [Motion::Road(_, distance) | Motion::Forward(_, distance)] = *motions {
        return (distance, distance);
    }
    let (mut chords, mut arcs, mut reach) = (0.0, [0.0; 2], 0.0);
    for (stride, motion) in strides.iter().zip(motions) {
        let (travel, chord) = match *motion {
            Motion::Forward(_, distance) => ([distance; 2], distance),
            Motion::Wheel(..) => {
                let chord = if single { stride.from.corner_distance(&stride.to) } else { 0.0 };
                (Hand::BOTH.map(|hand| stride.corner_travel(hand)), chord)
            }
            _ => {
                let chord = stride.from.corner_distance(&stride.to);
                ([chord; 2], chord)
            }
        };
        reach += travel[0].max(travel[1]);
        if !matches!(motion, Motion::FreeShift(_)) {
            chords += chord;
            arcs = [arcs[0] + travel[0], arcs[1] + travel[1]];
        }
    }
    (if single { chords } else { arcs[0].max(arcs[1]) }, reach)
}
