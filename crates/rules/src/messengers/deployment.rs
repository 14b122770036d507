//! Putting the armies on the table (2.1).

use super::{Battle, Event, Illegal, Length, Order, Troop, Unit};
use crate::Side;
use crate::table::{Footprint, Point, Pose};
use crate::view::{PieceId, Status, Track};

impl Battle {
    /// Whether the player, and not the scenario, chooses where it starts. A messenger comes with his tent or unit.
    pub fn is_deployable(&self, id: PieceId) -> bool {
        let piece = self.piece(id);
        let is_free = self.setup.recruits[id.index()].place.is_none();
        is_free && piece.troop != Troop::Messenger && piece.status != Status::Destroyed
    }

    pub(super) fn waiting(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.pieces
            .iter()
            .filter(move |it| it.side == side && it.status == Status::OffTable && self.is_deployable(it.id))
    }

    pub fn must_deploy(&self, side: Side) -> bool {
        self.waiting(side).next().is_some()
    }

    pub(super) fn next_deployment(&mut self, log: &mut Vec<Event>) {
        match [Side::Defender, Side::Attacker].into_iter().find(|&side| self.must_deploy(side)) {
            Some(side) => self.record(Event::DeploymentBegan { side }, log),
            None => self.record(Event::BoundBegan { bound: 1, side: self.setup.scenario.first }, log),
        }
    }

    pub fn deployment_zone(&self, side: Side) -> Footprint {
        self.ground().home_strip(self.army(side).edge, self.rules().length(Length::Deployment))
    }

    pub(super) fn judge_places(&self, places: &[(PieceId, Pose)]) -> Result<(), Illegal> {
        let staying = |it: &&Unit| places.iter().all(|(id, _)| *id != it.id);
        let mut placed: Vec<Unit> = Vec::with_capacity(places.len());
        for &(id, pose) in places {
            let piece = self.piece(id).at(pose);
            if piece.side != self.side {
                return Err(Illegal::NotYours(id));
            } else if piece.troop == Troop::Messenger {
                return Err(Illegal::NotAUnit(id));
            } else if placed.iter().any(|it| it.id == id) {
                return Err(Illegal::NamedTwice(id));
            } else if !self.is_deployable(id) {
                return Err(Illegal::PlacedByScenario(id));
            } else if !self.deployment_zone(self.side).contains(&piece.base()) {
                return Err(Illegal::OutsideZone(id));
            } else if let Some(obstacle) = self.obstruction(&piece, self.solids().filter(staying).chain(&placed)) {
                return Err(Illegal::Blocked(id, obstacle));
            }
            placed.push(piece);
        }
        Ok(())
    }

    pub(super) fn place(&mut self, places: &[(PieceId, Pose)], log: &mut Vec<Event>) {
        let tracks: Vec<Track> = places.iter().flat_map(|&(id, pose)| self.tracks(id, &[pose])).collect();
        self.record(Event::Placed { tracks }, log);
    }

    /// The whole army, each with the middle of its front as near as it can be to where it is wanted, in that order.
    /// Any that are not named are packed from the zone's rear corner.
    pub fn deployment_near(&self, side: Side, wanted: &[(PieceId, Point)]) -> Option<Order> {
        let (zone, facing) = (self.deployment_zone(side), self.army(side).edge.inward());
        let is_own = |it: &&Unit| it.side == side && self.is_deployable(it.id);
        let mut rest: Vec<&Unit> =
            self.pieces.iter().filter(is_own).filter(|it| wanted.iter().all(|(id, _)| *id != it.id)).collect();
        rest.sort_by(|a, b| b.depth.total_cmp(&a.depth));
        let mut standing: Vec<Unit> = self.solids().filter(|it| !is_own(it)).copied().collect();
        let mut places = Vec::new();
        let named = wanted.iter().map(|&(id, at)| (self.piece(id), Some(at)));
        for (piece, near) in named.chain(rest.into_iter().map(|it| (it, None))) {
            // The latest are the likeliest to be in the way.
            let is_clear = |pose: &Pose| self.obstruction(&piece.at(*pose), standing.iter().rev()).is_none();
            let pose = zone.places(facing, piece.depth, near).find(is_clear)?;
            standing.push(piece.at(pose));
            places.push((piece.id, pose));
        }
        Some(Order::Place(places))
    }
}
