//! Messengers: their journeys (1.3, 1.5), and where each stands.

use super::troop::MESSENGER;
use super::{Battle, Event, Illegal, Phase, Troop, Unit};
use crate::table::{Point, Pose, TOLERANCE, bearing};
use crate::view::{Figure, PieceId, Status, Track};

impl Battle {
    /// `to` is a unit, or the tent.
    pub(super) fn judge_journey(&self, id: PieceId, to: PieceId) -> Result<(), Illegal> {
        let (messenger, host) = (self.piece(id), self.piece(to));
        let is_deploying = self.phase == Phase::Deployment;
        let tent = self.tent(self.side).map(|it| it.id);
        self.judge_posting(id, to)?;
        if messenger.side != self.side {
            Err(Illegal::NotYours(id))
        } else if is_deploying {
            // With no tent, this is the only time that they can be shared out.
            let is_free = tent.is_none() && self.setup.recruits[id.index()].place.is_none();
            if is_free { Ok(()) } else { Err(Illegal::NotNow) }
        } else if tent.is_none() {
            Err(Illegal::NoTent)
        } else if self.active.is_some() {
            Err(Illegal::TooLateToRide)
        } else if messenger.done {
            Err(Illegal::HasRidden(id))
        } else if messenger.post != tent && Some(host.id) != tent {
            Err(Illegal::ThroughTheTent(id))
        } else {
            Ok(())
        }
    }

    /// What not even an umpire can allow.
    pub(super) fn judge_posting(&self, id: PieceId, to: PieceId) -> Result<(), Illegal> {
        let (messenger, host) = (self.piece(id), self.piece(to));
        if messenger.troop != Troop::Messenger {
            Err(Illegal::NotAMessenger(id))
        } else if let Some(lost) = [messenger, host].iter().find(|it| it.status == Status::Destroyed) {
            Err(Illegal::NotOnTable(lost.id))
        } else if !host.is_on_table() && messenger.is_on_table() {
            Err(Illegal::NotOnTable(to))
        } else if host.side != messenger.side {
            Err(Illegal::NotYours(to))
        } else if host.troop == Troop::Messenger {
            Err(Illegal::NotAUnit(to))
        } else if messenger.post == Some(to) {
            Err(Illegal::AlreadyThere(id))
        } else if host.troop.is_unit() && self.attending(to).next().is_some() {
            Err(Illegal::AlreadyAttended(to))
        } else {
            Ok(())
        }
    }

    pub(super) fn ride(&mut self, element: PieceId, to: PieceId, log: &mut Vec<Event>) {
        let tracks = self.piece(to).is_on_table().then(|| Track { element, path: self.gallop(element, to) });
        self.record(Event::Rode { element, to, tracks: tracks.into_iter().collect() }, log);
    }

    /// He turns his horse's head, gallops, and reins in at his new post.
    pub(super) fn gallop(&self, id: PieceId, to: PieceId) -> Vec<Pose> {
        let (messenger, end) = (self.piece(id), self.station(id, self.piece(to)));
        let (from, arrival) = (messenger.centre(), messenger.at(end).centre());
        if !messenger.is_on_table() || from.distance(arrival) <= TOLERANCE {
            return vec![end];
        }
        let on_the_way = |centre| messenger.centred(centre, bearing(arrival - from)).tidied();
        vec![messenger.pose, on_the_way(from), on_the_way(arrival), end]
    }

    /// Behind his unit, or in his own place at the picket line beside the tent. It matters only to the eye.
    pub(super) fn station(&self, id: PieceId, host: &Unit) -> Pose {
        let size = self.ground().size;
        let pose = if host.troop == Troop::Tent {
            let before = |it: &&Unit| it.side == host.side && it.troop == Troop::Messenger && it.id < id;
            let nth = self.pieces.iter().filter(before).count() % 8;
            let hand = if host.pose.local(size.centre()).x < 0.0 { -1.0 } else { 1.0 };
            host.pose.advanced(-0.2).slid(hand * (0.52 + Figure::Messenger.width() * (nth as f64 + 0.5)))
        } else {
            host.pose.advanced(-host.depth).slid(0.3)
        };
        let centre = self.piece(id).at(pose).centre();
        let on_table = centre.max(Point::splat(MESSENGER / 2.0)).min(size.far_corner() - MESSENGER / 2.0);
        pose.shifted(on_table - centre).tidied()
    }

    /// A piece's path, and then those of the messengers who go with it.
    pub(super) fn tracks(&self, id: PieceId, path: &[Pose]) -> Vec<Track> {
        let follow = |it: &Unit| Track {
            element: it.id,
            path: path.iter().map(|&pose| self.station(it.id, &self.piece(id).at(pose))).collect(),
        };
        [Track { element: id, path: path.to_vec() }].into_iter().chain(self.attending(id).map(follow)).collect()
    }
}
