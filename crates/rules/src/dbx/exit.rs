//! Leaving the table by an edge that the scenario opens (10.4).

use super::{Battle, Cost, Element, Event, Illegal, Leg, Manner, Obstacle};
use crate::stored::{Condition, Scenario};
use crate::table::{Edge, Point, Pose, TOLERANCE};
use crate::view::{PieceId, Track};
use crate::{BySide, Side};

/// The cosine of an angle too small to matter.
const SQUARE: f64 = 1.0 - 1e-9;

/// A legal exit.
#[derive(Clone, Debug)]
pub struct Departure {
    pub edge: Edge,
    pub cost: Cost,
    /// Where each element meets the edge, the nearest first.
    pub ends: Vec<(PieceId, Pose)>,
}

/// The edges that an `Exited` names for each side.
pub(super) fn exits(scenario: &Scenario) -> BySide<Vec<Edge>> {
    let mut exits = BySide::<Vec<Edge>>::default();
    for part in scenario.conditions().flat_map(Condition::parts) {
        if let Condition::Exited { side, edge, .. } = *part
            && !exits[side].contains(&edge)
        {
            exits[side].push(edge);
        }
    }
    exits
}

impl Battle {
    /// The edges that a side may leave by.
    pub fn exits(&self, side: Side) -> &[Edge] {
        &self.setup.exits[side]
    }

    pub fn exited(&self, side: Side, edge: Edge) -> u16 {
        self.fortunes.exited[side][edge as usize]
    }

    pub(super) fn has_exited(&self, side: Side) -> bool {
        self.fortunes.exited[side] != [0; 4]
    }

    /// How far the nearest corner of a base is from an edge.
    pub fn gap_to_edge(&self, element: &Element, edge: Edge) -> f64 {
        let baseline = self.ground().size.baseline(edge);
        element.base().corners().into_iter().map(|it| baseline.local(it).y).fold(f64::INFINITY, f64::min).max(0.0)
    }

    /// It is one move, in which each element must be able to reach the edge.
    pub fn judge_exit(&self, ids: &[PieceId]) -> Result<Departure, Illegal> {
        let first = self.element(*ids.first().ok_or(Illegal::GoesNowhere)?);
        for (index, &id) in ids.iter().enumerate() {
            self.judge_own(id)?;
            match id {
                _ if ids[..index].contains(&id) => return Err(Illegal::NamedTwice(id)),
                _ if self.in_close_combat(id) => return Err(Illegal::InCloseCombat(id)),
                _ if self.element(id).this_bound.came_near => return Err(Illegal::HasMoved(id)),
                _ if !self.is_free_to_move(id) => return Err(Illegal::Immobile(id)),
                _ => {}
            }
        }
        let mut edges = self.exits(self.side).to_vec();
        edges.sort_by(|&a, &b| self.gap_to_edge(first, a).total_cmp(&self.gap_to_edge(first, b)));
        let tries = edges.into_iter().map(|edge| self.judge_exit_by(ids, edge));
        tries.reduce(|nearer, next| nearer.or_else(|illegal| next.or(Err(illegal)))).unwrap_or(Err(Illegal::NoExit))
    }

    fn judge_exit_by(&self, ids: &[PieceId], edge: Edge) -> Result<Departure, Illegal> {
        let out = -self.ground().size.baseline(edge).ahead();
        let outward = self.element(ids[0]).pose.ahead().dot(out);
        if !self.is_group(ids) {
            return Err(Illegal::NotAGroup);
        } else if ids.len() > 1 && outward < TOLERANCE {
            return Err(Illegal::NotFacingExit(edge));
        }
        let cost = self.afford(self.cost(ids))?;
        let mut gaps: Vec<(f64, PieceId)> =
            ids.iter().map(|&id| (self.gap_to_edge(self.element(id), edge), id)).collect();
        gaps.sort_by(|a, b| a.0.total_cmp(&b.0));
        if ids.len() > 1 && gaps[0].0 > TOLERANCE {
            self.judge_move(ids, &[Leg::Forward(gaps[0].0 / outward)])?;
        }
        // Each follows those in front of it, once they are gone.
        let (mut after, mut ends) = (self.clone(), Vec::new());
        after.pips = Some(u8::MAX);
        for (gap, id) in gaps {
            let leg = match outward {
                _ if ids.len() > 1 || outward > SQUARE => Leg::Forward(gap / outward),
                _ if outward < -SQUARE => Leg::Back(gap),
                _ => Leg::To(self.element(id).pose.shifted(out * gap)),
            };
            ends.push((id, after.judge_way_out(self.element(id), gap, leg)?));
            after.change(&Event::Exited { element: id, edge, at: Point::ZERO });
        }
        Ok(Departure { edge, cost, ends })
    }

    fn judge_way_out(&self, element: &Element, gap: f64, leg: Leg) -> Result<Pose, Illegal> {
        let mut enemies = self.troops(element.side.enemy());
        if gap <= TOLERANCE {
            // It has no way to go for the judge of moves to look at, but a zone of control still holds it (4.5).
            let pins = |it: &&Element| {
                it.base().gap_ahead(&element.base()).is_some()
                    && self.zone_of_control(it.id).is_some_and(|zone| zone.is_within(&element.base(), 0.0))
            };
            return match enemies.find(pins).filter(|_| !matches!(leg, Leg::Back(_))) {
                Some(enemy) => Err(Illegal::Pinned { element: element.id, enemy: enemy.id }),
                None => Ok(element.pose),
            };
        }
        let judged = self.judge_move(&[element.id], &[leg])?;
        let end = Element { pose: judged.movers[0].end, ..*element };
        match enemies.find(|it| judged.contact && end.base().is_within(&it.base(), 0.0)) {
            Some(enemy) => Err(Illegal::Blocked(element.id, Obstacle::Element(enemy.id))),
            None => Ok(end.pose),
        }
    }

    pub(super) fn depart(&mut self, Departure { edge, cost, ends }: Departure, log: &mut Vec<Event>) {
        self.pay(ends.iter().map(|it| it.0).collect(), cost, Vec::new(), log);
        let track =
            |&(element, end): &(PieceId, Pose)| Track { element, path: vec![self.element(element).pose.tidied(), end] };
        let tracks: Vec<Track> = ends.iter().map(track).collect();
        if tracks.iter().any(|it| !it.path[0].coincides(&it.path[1])) {
            self.record(Event::Moved { manner: Manner::Ordered, tracks }, log);
        }
        for (element, end) in ends {
            self.record(Event::Exited { element, edge, at: end.tidied().at }, log);
        }
    }
}
