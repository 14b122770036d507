//! Whether a move is legal, and what it would do.

use smallvec::SmallVec;

use super::path::{Motion, measure};
use super::{Board, Move, Mover};
use crate::dbx::{Battle, Distance, Element, Face, Illegal, Leg, Manner, Obstacle};
use crate::table::{Sweep, Sweeps, TOLERANCE, within};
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

        let mut movers = SmallVec::<[Mover; 8]>::new();
        let mut sweeps = Sweeps::new();
        for (&id, &(distance, _)) in ids.iter().zip(&stated) {
            let element = self.element(id);
            let strides = self.strides(element, &motions);
            let end = strides.last().map_or(element.pose, |it| it.to);
            sweeps.clear();
            sweeps.push(Sweep::still(element.base()));
            strides.iter().for_each(|stride| stride.tread(element.depth, &mut sweeps));

            let on_road = match manner {
                Manner::ByRoad => true,
                // Its full move is the one for the going (4.6), and it may go no further.
                Manner::BrokeOff => false,
                _ => column && self.follows_road(&strides, element.depth),
            };
            let terrain = self.terrain_crossed(id, &strides, &sweeps, on_road);
            if let Some(limit) = terrain.needs_a_column().filter(|_| !column) {
                return Err(Illegal::OnlyAColumn(id, limit));
            }
            let (allowance, limit) = self.allowance(id, terrain);
            if !within(distance, allowance) {
                return Err(Illegal::TooFar { element: id, asked: distance, allowed: allowance, limit });
            }
            if let Some(obstacle) = board.first_obstacle(element, &strides) {
                return Err(Illegal::Blocked(id, obstacle));
            }
            let near = self.comes_near_enemy(element, &sweeps, reach);
            if near && element.moves() > 0 {
                return Err(Illegal::MarchTooNear(id));
            }
            movers.push(Mover { id, end, distance, allowance, limit, near });
        }

        board.movers.iter_mut().zip(&movers).for_each(|(element, mover)| element.pose = mover.end);
        board.judge_slide(&motions)?;
        let contact = board.make_contact(wanted)?;
        if let (Some(horse), false) = (at_palisade, contact) {
            return Err(Illegal::Blocked(horse, Obstacle::Palisade));
        }
        board.judge_ends()?;
        board.judge_zones(&motions)?;
        movers.iter_mut().zip(&board.movers).for_each(|(mover, element)| mover.end = element.pose);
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
}

impl Board<'_> {
    /// The whole base ends clear (4.1), and artillery out of contact (5.1).
    fn judge_ends(&self) -> Result<(), Illegal> {
        for mover in &self.movers {
            if let Some(obstacle) = self.battle.obstruction(mover.id, mover.pose, &self.bystanders) {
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
        let lines_up = || self.movers.iter().any(|mover| self.enemies().any(|enemy| opposite(mover, enemy)));
        if slid == 0.0 || within(slid, distance(Distance::Slide)) && lines_up() {
            Ok(())
        } else {
            Err(Illegal::BadSlide)
        }
    }
}
