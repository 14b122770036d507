//! Whether a move is legal, and what it would do.

use smallvec::SmallVec;

use super::path::{Motion, measure};
use super::{Board, Move, Mover};
use crate::dbx::{Battle, Distance, Element, Face, Illegal, Leg, Limit, Manner, Obstacle};
use crate::table::{Footprint, Going, Stride, Sweep, Sweeps, TOLERANCE, within};
use crate::view::PieceId;

impl Battle {
    pub fn judge_move(&self, ids: &[PieceId], legs: &[Leg]) -> Result<Move, Illegal> {
        self.judge_legs(ids, legs, None).or_else(|illegal| {
            let turns = legs.iter().any(|leg| matches!(leg, Leg::To(_) | Leg::Wheel(..)));
            let swing = turns.then(|| self.swing_of(ids, legs)).flatten().ok_or(illegal)?;
            self.judge_swing(self.element(ids[0]), swing)
        })
    }

    /// `wanted` is the edge to line up with, where there is a choice.
    pub(super) fn judge_legs(
        &self,
        ids: &[PieceId],
        legs: &[Leg],
        wanted: Option<(PieceId, Face)>,
    ) -> Result<Move, Illegal> {
        let mut manner = self.judge_movers(ids, legs)?;
        let mut motions = self.motions(ids, legs)?;
        let cost = self.afford(self.cost(ids))?;
        if let [Motion::Road(way, distance)] = motions[..] {
            manner = Manner::ByRoad;
            if !ids.iter().all(|&id| self.road_lasts(self.element(id), way, distance)) {
                return Err(Illegal::NotOnRoad);
            }
        }

        let stated: SmallVec<[(f64, f64); 8]> =
            ids.iter().map(|&id| measure(self.element(id).pose, &motions, ids.len() == 1)).collect();
        let reach = stated.iter().map(|(_, reach)| *reach).fold(0.0, f64::max);
        if reach <= TOLERANCE {
            return Err(Illegal::GoesNowhere);
        }
        let mut board = Board::new(self, ids, reach);
        let at_palisade = board.stop_at_enemy(&mut motions);
        let column = self.is_column(ids) || manner == Manner::ByRoad;

        let (mut movers, mut near) = (SmallVec::<[Mover; 8]>::new(), false);
        let mut sweeps = Sweeps::new();
        for (&id, &(distance, _)) in ids.iter().zip(&stated) {
            let element = self.element(id);
            let strides = self.strides(element, &motions);
            let end = strides.last().map_or(element.pose, |it| it.to);
            sweeps.clear();
            sweeps.push(Sweep::still(element.base()));
            strides.iter().for_each(|stride| stride.sweep(element.depth, &mut sweeps));
            sweeps.push(Sweep::still(Footprint::base(end, element.depth)));

            let on_road = || column && (manner == Manner::ByRoad || self.follows_road(&strides, element.depth));
            let (allowance, limit) = self.allowance(id, &strides, &sweeps, column, on_road)?;
            if !within(distance, allowance) {
                return Err(Illegal::TooFar { element: id, asked: distance, allowed: allowance, limit });
            }
            if let Some(obstacle) = board.first_obstacle(element, &strides) {
                return Err(Illegal::Blocked(id, obstacle));
            }
            near = near || self.comes_near_enemy(element, &sweeps, reach);
            movers.push(Mover { id, end, distance, allowance, limit });
        }
        if let Some(&marcher) = ids.iter().find(|&&id| near && self.element(id).moves() > 0) {
            return Err(Illegal::MarchTooNear(marcher));
        }

        board.movers.iter_mut().zip(&movers).for_each(|(element, mover)| element.pose = mover.end);
        board.judge_slide(&motions)?;
        let contact = board.make_contact(wanted)?;
        if let (Some(horse), false) = (at_palisade, contact) {
            return Err(Illegal::Blocked(horse, Obstacle::Palisade));
        }
        for (mover, element) in movers.iter_mut().zip(&board.movers) {
            mover.end = element.pose;
            if let Some(obstacle) = self.obstruction(mover.id, mover.end, &board.bystanders) {
                return Err(Illegal::Blocked(mover.id, obstacle));
            }
        }
        board.judge_zones(&motions)?;
        Ok(Move { movers, others: board.shifted, cost, near, contact, manner, motions })
    }

    /// Whether these elements may move at all, and whether they are breaking off.
    pub(super) fn judge_movers(&self, ids: &[PieceId], legs: &[Leg]) -> Result<Manner, Illegal> {
        let mut manner = Manner::Ordered;
        for (index, &id) in ids.iter().enumerate() {
            self.judge_own(id)?;
            if ids[..index].contains(&id) {
                return Err(Illegal::NamedTwice(id));
            } else if self.profile(id).speed.best() == 0.0 {
                return Err(Illegal::Immobile(id));
            } else if self.element(id).this_bound.came_near {
                return Err(Illegal::HasMoved(id));
            } else if self.in_close_combat(id) {
                self.judge_break_off(id, if ids.len() == 1 { legs } else { &[] })?;
                manner = Manner::BrokeOff;
            }
        }
        if ids.is_empty() { Err(Illegal::GoesNowhere) } else { Ok(manner) }
    }

    /// How far an element may go over this ground (2.1, 2.3), and what sets that.
    pub(in crate::dbx) fn allowance(
        &self,
        id: PieceId,
        strides: &[Stride],
        sweeps: &[Sweep],
        column: bool,
        on_road: impl Fn() -> bool,
    ) -> Result<(f64, Limit), Illegal> {
        let (speed, depth) = (self.profile(id).speed, self.element(id).depth);
        let on_road = !self.ground().roads.is_empty() && on_road();
        let going = sweeps.iter().map(|sweep| self.going_over(sweep)).max().unwrap_or_default();
        let river = !on_road && sweeps.iter().any(|sweep| self.ground().in_river(sweep));
        let palisade = !self.profile(id).mounted
            && !self.palisades.is_empty()
            && sweeps
                .iter()
                .copied()
                .chain(strides.iter().map(|it| centre_line(it, depth)))
                .any(|it| self.crosses_palisade(&it));
        let ground = if on_road { (speed.road, Limit::Road) } else { (speed.through(going), Limit::Going(going)) };
        let crossings = [
            river.then_some((self.rules().distance(Distance::River), Limit::River)),
            palisade.then_some((speed.difficult, Limit::Palisade)),
        ];
        let awkward = crossings.into_iter().flatten().next().or((going == Going::Difficult).then_some(ground));
        match awkward {
            Some((_, limit)) if !column => Err(Illegal::OnlyAColumn(id, limit)),
            _ => Ok(crossings
                .into_iter()
                .flatten()
                .fold(ground, |least, next| if next.0 < least.0 { next } else { least })),
        }
    }

    /// 4.3
    fn comes_near_enemy(&self, element: &Element, sweeps: &[Sweep], reach: f64) -> bool {
        let limit = self.rules().distance(Distance::March);
        let mut enemies = self
            .troops(element.side.enemy())
            .map(Element::base)
            .filter(|it| it.may_be_within(&element.base(), limit + reach + 1.0));
        enemies.clone().any(|enemy| within(enemy.front.distance(element.pose.at), limit))
            || enemies.any(|enemy| sweeps.iter().any(|sweep| sweep.comes_within(&enemy, limit + TOLERANCE)))
    }

    /// Whether a mover may pass through a friend as it now faces (4.4).
    pub(in crate::dbx) fn passes_through(&self, mover: &Element, other: &Element) -> bool {
        mover.side == other.side
            && mover.pose.is_parallel(&other.pose)
            && self
                .rules()
                .class(self.profile(mover.id).troop.class)
                .passes
                .contains(&self.profile(other.id).troop.class)
    }
}

/// A turning front edge can slip across a palisade between two of its steps; the base's centre cannot.
fn centre_line(stride: &Stride, depth: f64) -> Sweep {
    let [from, to] = [stride.from, stride.to].map(|pose| Footprint::base(pose, depth).centre());
    Sweep::still(Footprint::line(from, to))
}

impl Board<'_> {
    /// The first thing in the way of a path. Whether it ends clear is another question.
    pub(in crate::dbx) fn first_obstacle(&self, element: &Element, strides: &[Stride]) -> Option<Obstacle> {
        let mut sweeps = Sweeps::new();
        for stride in strides {
            sweeps.clear();
            stride.sweep(element.depth, &mut sweeps);
            let centre = stride.turns().then(|| centre_line(stride, element.depth));
            let barrier = sweeps.iter().find_map(|sweep| self.battle.barrier(element.id, sweep));
            let jumps =
                || centre.and_then(|it| self.battle.barrier(element.id, &it)).filter(|it| *it == Obstacle::Palisade);
            if let Some(barrier) = barrier.or_else(jumps) {
                return Some(barrier);
            }
            let mover = Element { pose: stride.from, ..*element };
            let (base, reach) =
                (mover.base(), stride.from.corner_distance(&stride.to) + if stride.turns() { 1.0 } else { 0.0 });
            for other in self.bystanders.iter().filter(|it| it.base().may_be_within(&base, reach)) {
                let theirs = other.base();
                if !sweeps.iter().any(|sweep| sweep.hits(&theirs)) {
                    continue;
                }
                let passes = !stride.turns() && self.battle.passes_through(&mover, other);
                let leaves_a_bend = element.in_file && element.base().overlaps(&theirs);
                // A turn may have swung its rear over a neighbour. Then its front edge alone must stay clear.
                let front_only = || Sweep { from: base.front_edge(), travel: stride.to.at - stride.from.at };
                let swung_over = !stride.turns() && base.overlaps(&theirs) && !front_only().hits(&theirs);
                if !(passes || leaves_a_bend || swung_over) {
                    return Some(Obstacle::Element(other.id));
                }
            }
        }
        None
    }

    /// A group's free slide is short, and must line it up with enemy just ahead (4.2).
    fn judge_slide(&self, motions: &[Motion]) -> Result<(), Illegal> {
        let slid: f64 = motions.iter().map(|it| if let Motion::FreeShift(by) = it { by.length() } else { 0.0 }).sum();
        let distance = |distance| self.battle.rules().distance(distance);
        let opposite = |mover: &Element, enemy: &Element| {
            mover.pose.local(enemy.pose.at).x.abs() <= TOLERANCE
                && mover.pose.is_parallel(&enemy.pose)
                && mover.base().gap_ahead(&enemy.base()).is_some_and(|gap| within(gap, distance(Distance::SlideAhead)))
        };
        let lines_up = || self.movers.iter().any(|mover| self.enemies().any(|enemy| opposite(mover, enemy)));
        if slid == 0.0 || within(slid, distance(Distance::Slide)) && lines_up() {
            Ok(())
        } else {
            Err(Illegal::BadSlide)
        }
    }
}
