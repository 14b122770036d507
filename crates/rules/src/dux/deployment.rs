//! Putting the armies on the table (1.5), and bringing reserves on.

use super::{Battle, Event, Illegal, Length, Order, Unit};
use crate::table::{Footprint, Point, Pose};
use crate::view::{PieceId, Status, Track};
use crate::{Side, condition};

impl Battle {
    /// Whether the player, and not the scenario, chooses where it starts.
    pub fn is_deployable(&self, id: PieceId) -> bool {
        let recruit = &self.setup.recruits[id.index()];
        recruit.place.is_none() && recruit.reserve.is_none() && self.unit(id).status != Status::Destroyed
    }

    pub(super) fn waiting(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.host(side).filter(|it| it.status == Status::OffTable && self.is_deployable(it.id))
    }

    pub fn must_deploy(&self, side: Side) -> bool {
        self.waiting(side).next().is_some()
    }

    pub fn deployment_zone(&self, side: Side) -> Footprint {
        self.ground().home_strip(self.army(side).edge, self.rules().length(Length::Deployment))
    }

    pub(super) fn judge_places(&self, side: Side, places: &[(PieceId, Pose)]) -> Result<(), Illegal> {
        let staying = |it: &&Unit| places.iter().all(|(id, _)| *id != it.id);
        let mut placed: Vec<Unit> = Vec::with_capacity(places.len());
        for &(id, pose) in places {
            let unit = self.unit(id).at(pose);
            if unit.side != side {
                return Err(Illegal::NotYours(id));
            } else if placed.iter().any(|it| it.id == id) {
                return Err(Illegal::NamedTwice(id));
            } else if !self.is_deployable(id) {
                return Err(Illegal::PlacedByScenario(id));
            } else if !self.deployment_zone(side).contains(&unit.base()) {
                return Err(Illegal::OutsideZone(id));
            } else if let Some(obstacle) = self.obstruction(&unit, self.on_table().filter(staying).chain(&placed)) {
                return Err(Illegal::Blocked(id, obstacle));
            }
            placed.push(unit);
        }
        Ok(())
    }

    pub(super) fn place(&mut self, places: &[(PieceId, Pose)], log: &mut Vec<Event>) {
        let tracks = places.iter().map(|&(element, pose)| Track { element, path: vec![pose] }).collect();
        self.record(Event::Placed { tracks }, log);
    }

    /// The whole army, each with the middle of its front as near as it can be to where it is wanted, in that order.
    /// Any that are not named are packed from the zone's rear corner.
    pub fn deployment_near(&self, side: Side, wanted: &[(PieceId, Point)]) -> Option<Order> {
        let (zone, facing) = (self.deployment_zone(side), self.army(side).edge.inward());
        let is_own = |it: &&Unit| it.side == side && self.is_deployable(it.id);
        let rest = self.units.iter().filter(is_own).filter(|it| wanted.iter().all(|(id, _)| *id != it.id));
        let (mut standing, mut places) =
            (self.on_table().filter(|it| !is_own(it)).copied().collect::<Vec<_>>(), Vec::new());
        for (unit, near) in wanted.iter().map(|&(id, at)| (self.unit(id), Some(at))).chain(rest.map(|it| (it, None))) {
            let is_clear = |pose: &Pose| self.obstruction(&unit.at(*pose), standing.iter().rev()).is_none();
            let pose = zone.places(facing, unit.depth, near).find(is_clear)?;
            standing.push(unit.at(pose));
            places.push((unit.id, pose));
        }
        Some(Order::Place(places))
    }

    /// Those of a reserve that have still to come.
    pub(super) fn reservists(&self, side: Side, reserve: u8) -> impl Iterator<Item = &Unit> {
        let is_its = move |it: &&Unit| self.setup.recruits[it.id.index()].reserve == Some(reserve);
        self.host(side).filter(|it| it.status == Status::InReserve).filter(is_its)
    }

    pub(super) fn is_due(&self, side: Side, reserve: u8) -> bool {
        self.leaders[side].due >> reserve & 1 == 1
    }

    /// Each reserve whose time has come, in line abreast, and never into contact. Any that find no room wait.
    pub(super) fn bring_on(&mut self, side: Side, log: &mut Vec<Event>) {
        for nth in 0..self.army(side).reserves.len().min(32) as u8 {
            let (reserve, is_due) = (&self.army(side).reserves[usize::from(nth)], self.is_due(side, nth));
            let waiting: Vec<&Unit> = self.reservists(side, nth).collect();
            if waiting.is_empty() || !is_due && !condition::surely_holds(self, &reserve.when, side, &self.ids(side)) {
                continue;
            }
            let (mut standing, mut tracks) = (self.on_table().copied().collect::<Vec<_>>(), Vec::new());
            for (file, unit) in waiting.iter().enumerate() {
                let places = self.ground().entrances(reserve, (file, waiting.len()), standing.iter().map(Unit::base));
                let is_free = |it: &Unit| {
                    self.obstruction(it, &standing).is_none() && !standing.iter().any(|other| it.fights(other))
                };
                let Some(unit) = places.iter().map(|it| unit.at(it.advanced(unit.depth).tidied())).find(is_free) else {
                    break;
                };
                tracks.push(Track {
                    element: unit.id,
                    path: vec![unit.pose.advanced(-unit.depth - 1.0).tidied(), unit.pose],
                });
                standing.push(unit);
            }
            if !tracks.is_empty() || !is_due {
                self.record(Event::Arrived { side, reserve: nth, tracks }, log);
            }
        }
    }
}
