//! Stopping an advance or a wheel at the first enemy (5.1).

use smallvec::SmallVec;

use super::Board;
use super::path::{Motion, Motions, Paths};
use crate::dbx::Element;
use crate::table::{Footprint, Point, Pose, Spin, Stride, Sweep, TOLERANCE};
use crate::view::PieceId;

/// Why a move ends sooner than it was ordered to.
#[derive(Clone, Copy)]
pub(super) enum Stop {
    Enemy,
    /// It stops this element of horse.
    Palisade(PieceId),
}

impl Board<'_> {
    /// Cuts an advance, by road or not, or a wheel short.
    pub(super) fn stop_at_enemy(&self, motions: &mut Motions, paths: &Paths) -> Option<Stop> {
        let (leg, (motion, stop)) = motions.iter().enumerate().find_map(|(leg, &motion)| {
            let strides = (0..self.movers.len()).map(|member| &paths.of(member)[leg]);
            let cut = match motion {
                Motion::Forward(way, distance) => self.stop_advance(strides, way, distance),
                Motion::Wheel(pivot, spin) => self
                    .share_of_wheel(strides, pivot, spin.degrees)
                    .map(|share| (Motion::Wheel(pivot, Spin::new(spin.degrees * share)), Stop::Enemy)),
                Motion::Road(way, distance) => {
                    let after = |it: &Element, share: f64| self.battle.along_road(it, way)(distance * share);
                    // At a bend, the outer corner goes further than the road does.
                    let share = self.share_to_enemy(&self.movers, distance + 1.0, after);
                    share.map(|it| (Motion::Road(way, distance * it), Stop::Enemy))
                }
                _ => None,
            };
            Some(leg).zip(cut)
        })?;
        motions[leg] = motion;
        motions.truncate(leg + 1);
        Some(stop)
    }

    fn stop_advance<'s>(
        &self,
        strides: impl Iterator<Item = &'s Stride>,
        way: Point,
        distance: f64,
    ) -> Option<(Motion, Stop)> {
        let (mut to_enemy, mut to_fence) = (f64::INFINITY, (f64::INFINITY, Stop::Enemy));
        for (mover, stride) in self.movers.iter().zip(strides) {
            let front = Footprint::base(stride.from, 0.0);
            let in_lane = self.enemies.iter().filter(|it| front.local(it.pose.at).x.abs() < it.depth + 0.8);
            to_enemy = in_lane.filter_map(|it| front.gap_ahead(&it.base())).fold(to_enemy, f64::min);
            if self.battle.profile(mover.id).mounted {
                for gap in self.battle.palisades().iter().filter_map(|it| front.gap_ahead(&it.line())) {
                    to_fence = if gap < to_fence.0 { (gap, Stop::Palisade(mover.id)) } else { to_fence };
                }
            }
        }
        if to_fence.0 < distance.min(to_enemy) - TOLERANCE {
            return Some((Motion::Forward(way, to_fence.0), to_fence.1));
        }
        (to_enemy <= distance + TOLERANCE).then_some((Motion::Forward(way, to_enemy), Stop::Enemy))
    }

    fn share_of_wheel<'s>(
        &self,
        strides: impl Iterator<Item = &'s Stride> + Clone,
        pivot: Point,
        degrees: f64,
    ) -> Option<f64> {
        let mut at_risk = SmallVec::<[Element; 4]>::new();
        for (mover, stride) in self.movers.iter().zip(strides.clone()) {
            let swath = Stride::swath(stride.from, std::slice::from_ref(stride), 0.0);
            if self.enemies.iter().any(|it| swath.bites_deeper(&it.base(), -2.0 * TOLERANCE)) {
                at_risk.push(Element { pose: stride.from, ..*mover });
            }
        }
        at_risk.first()?;
        let radius = strides.map(|it| it.from.at.distance(pivot) + 0.5).fold(0.0, f64::max);
        let after = |it: &Element, share: f64| it.pose.wheeled(pivot, degrees * share);
        self.share_to_enemy(&at_risk, radius * degrees.abs().to_radians(), after)
    }

    /// How much of a curved path, no longer than `arc`, is behind them when a front first meets the enemy.
    fn share_to_enemy(&self, members: &[Element], arc: f64, after: impl Fn(&Element, f64) -> Pose) -> Option<f64> {
        let in_reach = |enemy: &&Element| members.iter().any(|it| it.base().may_be_within(&enemy.base(), arc));
        let enemies: SmallVec<[Footprint; 16]> = self.enemies.iter().filter(in_reach).map(Element::base).collect();
        enemies.first()?;
        let any = |share: f64, test: &dyn Fn(&Footprint, &Footprint) -> bool| {
            let mut fronts = members.iter().map(|it| Footprint::base(after(it, share), 0.0));
            fronts.any(|front| enemies.iter().any(|enemy| front.may_be_within(enemy, 0.0) && test(&front, enemy)))
        };
        let bites = |share| any(share, &|front, enemy| Sweep::still(*front).bites_deeper(enemy, 0.8 * TOLERANCE));
        let steps = (arc / 0.2).ceil().clamp(1.0, 64.0);
        let first = (1..=steps as u32).find(|&step| bites(f64::from(step) / steps))?;
        let (mut clear, mut blocked) = (f64::from(first - 1) / steps, f64::from(first) / steps);
        for _ in 0..10 {
            let middle = clear.midpoint(blocked);
            *(if bites(middle) { &mut blocked } else { &mut clear }) = middle;
        }
        any(clear, &Footprint::front_meets).then_some(clear)
    }
}
