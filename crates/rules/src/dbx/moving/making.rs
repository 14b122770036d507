//! Carrying out a move that has been judged.

use super::{Move, Mover};
use crate::dbx::{Battle, Contact, Event, Manner};
use crate::table::Pose;
use crate::view::{PieceId, Track};

impl Battle {
    /// A mover's path, from where it stands to where it ends.
    pub(in crate::dbx) fn path(&self, judged: &Move, mover: &Mover) -> Vec<Pose> {
        let element = self.element(mover.id);
        let strides = self.strides(element, &judged.motions);
        // Only the end must be exact. Rounding the rest keeps saves small.
        let mut path = vec![element.pose.tidied()];
        path.extend(strides.iter().flat_map(|stride| stride.poses()).map(Pose::tidied));
        if path.len() > 1 && path.last().is_some_and(|last| last.coincides(&mover.end)) {
            path.pop();
        }
        path.push(mover.end);
        path
    }

    pub(in crate::dbx) fn make_move(&mut self, judged: &Move, log: &mut Vec<Event>) {
        let ids: Vec<PieceId> = judged.movers.iter().map(|it| it.id).collect();
        let left_behind = if judged.manner == Manner::BrokeOff { self.contacts(ids[0]) } else { Default::default() };
        let tracks = judged.movers.iter().map(|it| Track { element: it.id, path: self.path(judged, it) }).collect();
        let near = judged.movers.iter().filter(|it| it.near).map(|it| it.id).collect();
        self.pay(ids.clone(), judged.cost, near, log);
        self.record(Event::Moved { manner: judged.manner, tracks }, log);
        for &(id, pose, manner) in &judged.others {
            self.step(id, pose, manner, log);
        }
        for &id in ids.iter().filter(|_| judged.contact) {
            let at = self.element(id).pose.at;
            for Contact { on: enemy, face, lined_up, .. } in self.contacts(id).into_iter().filter(|it| it.by == id) {
                self.record(Event::Contacted { element: id, enemy, face, lined_up, at }, log);
            }
        }
        for contact in left_behind.into_iter().filter(|it| it.on == ids[0]) {
            self.pursue(contact.by, log);
        }
    }

    /// Moves one element straight to a pose.
    pub(in crate::dbx) fn step(&mut self, element: PieceId, to: Pose, manner: Manner, log: &mut Vec<Event>) {
        let tracks = vec![Track { element, path: vec![self.element(element).pose.tidied(), to] }];
        self.record(Event::Moved { manner, tracks }, log);
    }

    /// The battle as it would stand after a move. Quicker than playing it, as no paths are drawn.
    pub fn imagine(&self, judged: &Move) -> Battle {
        let mut battle = self.clone();
        if judged.manner == Manner::BrokeOff {
            battle.make_move(judged, &mut Vec::new());
            return battle;
        }
        battle.spend(judged.movers.iter().map(|it| (it.id, it.near)), self.pips().saturating_sub(judged.cost.pips));
        battle.shift(judged.manner, judged.movers.iter().map(|it| (it.id, it.end)));
        judged.others.iter().for_each(|&(id, pose, manner)| battle.shift(manner, [(id, pose)]));
        for mover in judged.movers.iter().filter(|_| judged.contact) {
            for contact in battle.contacts(mover.id).into_iter().filter(|it| it.by == mover.id) {
                battle.note_contact(contact.by, contact.on, contact.face);
            }
        }
        battle
    }
}
