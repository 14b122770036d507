//! Whether a move is legal, and what it would do.

use smallvec::SmallVec;

use super::path::{Motion, Paths, measure};
use super::stopping::Stop;
use super::{Board, Move, Mover};
use crate::dbx::{Battle, Distance, Element, Face, Illegal, Leg, Limit, Manner, Obstacle};
use crate::table::{Footprint, Stride, Sweep, Sweeps, TOLERANCE, within};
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

        let mut paths = Paths::default();
        paths.lay(self, ids, &motions);
        let mut movers = SmallVec::<[Mover; 6]>::new();
        let mut reach = 0.0;
        for (member, &id) in ids.iter().enumerate() {
            let (distance, furthest) = measure(paths.of(member), &motions, ids.len() == 1);
            movers.push(Mover {
                id,
                end: self.element(id).pose,
                distance,
                allowance: 0.0,
                limit: Limit::Road,
                near: false,
            });
            reach = furthest.max(reach);
        }
        if reach <= TOLERANCE {
            return Err(Illegal::GoesNowhere);
        }
        let mut board = Board::empty(self);
        board.gather(ids, paths.bounds());
        let stop = board.stop_at_enemy(&mut motions, &paths);
        if stop.is_some() {
            paths.lay(self, ids, &motions);
        }
        let column = self.is_column(ids) || manner == Manner::ByRoad;

        let mut swaths = SmallVec::<[Footprint; 12]>::new();
        for (member, mover) in movers.iter_mut().enumerate() {
            let Mover { id, distance, .. } = *mover;
            let (element, strides) = (self.element(id), paths.of(member));
            let swath = Stride::swath(element.pose, strides, element.depth);
            let on_road = match manner {
                Manner::ByRoad => true,
                // Its full move is the one for the going (4.6), and it may go no further.
                Manner::BrokeOff => false,
                _ => column && self.follows_road(strides, element.depth),
            };
            let terrain = self.terrain_crossed(id, strides, &swath, on_road);
            if let Some(limit) = terrain.needs_a_column().filter(|_| !column) {
                return Err(Illegal::OnlyAColumn(id, limit));
            }
            let (allowance, limit) = self.allowance(id, terrain);
            if !within(distance, allowance) {
                return Err(Illegal::TooFar { element: id, asked: distance, allowed: allowance, limit });
            }
            board.clear[member] = board.judge_path(element, strides, &swath).map_err(|it| Illegal::Blocked(id, it))?;
            let near = !self.rules().marches() || board.comes_near_enemy(element, strides, &swath);
            if near && element.moves() > 0 {
                return Err(Illegal::MarchTooNear(id));
            }
            *mover = Mover { id, end: strides[strides.len() - 1].to, distance, allowance, limit, near };
            swaths.push(swath);
        }

        board.movers.iter_mut().zip(&movers).for_each(|(element, mover)| element.pose = mover.end);
        board.judge_slide(&motions)?;
        let contact = board.make_contact(wanted)?;
        if let (Some(Stop::Palisade(horse)), false) = (stop, contact) {
            return Err(Illegal::Blocked(horse, Obstacle::Palisade));
        }
        board.judge_ends()?;
        board.judge_zones(&motions, &paths, &swaths)?;
        movers.iter_mut().zip(&board.movers).for_each(|(mover, element)| mover.end = element.pose);
        self.judge_nerve(&movers, contact)?;
        let near = movers.iter().any(|it| it.near);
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
}

impl Board<'_> {
    /// 4.3
    fn comes_near_enemy(&self, element: &Element, strides: &[Stride], swath: &Footprint) -> bool {
        let (limit, end) = (self.battle.rules().distance(Distance::March), strides[strides.len() - 1].to.at);
        if self.enemies.iter().any(|enemy| enemy.pose.at.distance_squared(end) <= limit * limit) {
            return true;
        }
        let mut sweeps = Sweeps::new();
        let enemies = self.battle.troops(element.side.enemy()).map(Element::base);
        enemies.filter(|it| swath.is_within(it, limit)).any(|enemy| {
            if sweeps.is_empty() {
                sweeps.push(Sweep::still(element.base()));
                strides.iter().for_each(|stride| stride.tread(element.depth, &mut sweeps));
            }
            sweeps.iter().rev().any(|sweep| sweep.comes_within(&enemy, limit + TOLERANCE))
        })
    }

    /// The whole base ends clear (4.1), and artillery out of contact (5.1).
    fn judge_ends(&self) -> Result<(), Illegal> {
        for (mover, clear) in self.movers.iter().zip(&self.clear) {
            let near = self.bystanders().filter(|it| it.may_touch(mover));
            if !clear && let Some(obstacle) = self.battle.obstruction(mover.id, mover.pose, near) {
                return Err(Illegal::Blocked(mover.id, obstacle));
            } else if self.battle.is_artillery(mover.id) && self.is_engaged(mover) {
                return Err(Illegal::ArtilleryContact(mover.id));
            }
        }
        Ok(())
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
        let lines_up = || self.movers.iter().any(|mover| self.enemies.iter().any(|enemy| opposite(mover, enemy)));
        if slid == 0.0 || within(slid, distance(Distance::Slide)) && lines_up() {
            Ok(())
        } else {
            Err(Illegal::BadSlide)
        }
    }
}
