//! Putting elements where they stand on the real table, and telling what that was (11.1).

use crate::Side;
use crate::dbx::{Battle, Contact, Element, Event, Group, Illegal, Manner, Matter, Phase, Subject};
use crate::table::{Footprint, Pose};
use crate::view::{PieceId, Status, Track};

/// What putting an element down amounts to.
#[derive(Clone, Copy, PartialEq)]
enum Handling {
    Restored,
    /// Deployed, or brought on.
    Placed,
    Moved(Manner),
}

impl Battle {
    pub(super) fn put_down(&mut self, asked: &[(PieceId, Pose)], log: &mut Vec<Event>) {
        let (before, places) = (self.clone(), self.snapped(asked, self.slack()));
        let those = |handling: Handling| -> Vec<(PieceId, Pose)> {
            places.iter().copied().filter(|&(id, pose)| before.handling(before.element(id), pose) == handling).collect()
        };
        those(Handling::Restored).into_iter().for_each(|(id, pose)| self.restore(id, Some(pose), log));
        self.deploy_by_hand(&those(Handling::Placed), log);
        self.slide(&those(Handling::Moved(Manner::Nudged)), Manner::Nudged, log);
        for manner in [Manner::Recoiled, Manner::Pursued] {
            those(Handling::Moved(manner)).into_iter().for_each(|(id, pose)| self.step(id, pose, manner, log));
        }
        let mut movers = those(Handling::Moved(Manner::Ordered));
        let closing: Group = movers.iter().chain(&those(Handling::Moved(Manner::Nudged))).map(|it| it.0).collect();
        while let Some(&(lead, _)) = movers.first() {
            let group = before.joined(lead, movers.iter().map(|it| before.element(it.0)));
            let ends: Vec<_> = movers.extract_if(.., |it| group.contains(&it.0)).collect();
            self.move_by_hand(&ends, log);
        }
        self.record_contacts(&before, &closing, log);
        self.note_footing(&places.iter().map(|it| it.0).collect::<Group>(), log);
    }

    /// With no dice, a recoil or a pursuit can only be known by its shape.
    fn handling(&self, element: &Element, to: Pose) -> Handling {
        let (from, slack) = (element.pose, self.slack());
        let goes = |way: f64| from.advanced(way * element.depth).corner_distance(&to) <= slack;
        let has_ordered = element.side != self.side || element.moves() > 0 || !self.is_moving();
        let pursues = self.rules().class(self.profile(element.id).troop.class).pursues;
        match element.status {
            _ if element.is_gone() => Handling::Restored,
            Status::OnTable if from.corner_distance(&to) <= slack => Handling::Moved(Manner::Nudged),
            Status::OnTable if self.bound == 0 => Handling::Placed,
            Status::OnTable if goes(-1.0) && self.is_in_the_fighting(element) => Handling::Moved(Manner::Recoiled),
            Status::OnTable if goes(1.0) && pursues && has_ordered => Handling::Moved(Manner::Pursued),
            Status::OnTable => Handling::Moved(Manner::Ordered),
            _ => Handling::Placed,
        }
    }

    /// Whether it could be driven back: it fights, or is shot at, or stands behind one that does.
    fn is_in_the_fighting(&self, element: &Element) -> bool {
        let is_at_risk =
            |it: &Element| it.engaged || self.troops(it.side.enemy()).any(|enemy| self.can_hit(enemy.id, it.id));
        is_at_risk(element) || self.troops(element.side).any(|it| element.is_behind(it) && is_at_risk(it))
    }

    fn deploy_by_hand(&mut self, places: &[(PieceId, Pose)], log: &mut Vec<Event>) {
        let mut own = self.clone();
        for side in Side::BOTH {
            // Notes of a deployment zone are worded for the side that is deploying.
            own.side = side;
            let places: Vec<_> = places.iter().copied().filter(|it| self.element(it.0).side == side).collect();
            if !places.is_empty() {
                let fault = places.iter().find_map(|&(id, pose)| Some((id, own.fault_of_placing(id, pose)?)));
                self.place(&places, log);
                fault.into_iter().for_each(|(id, illegal)| self.note_all(vec![own.note_of(illegal)], &[id], log));
            }
        }
    }

    fn fault_of_placing(&self, id: PieceId, pose: Pose) -> Option<Illegal> {
        let element = self.element(id);
        if let Some(nth) = self.recruit(id).reserve.filter(|_| element.status == Status::InReserve) {
            let side = element.command.listed_side();
            let wing: Group = self.troops(side).map(|it| it.id).collect();
            let subject = Subject { side, wing: &wing, script: self.army(side).script.as_ref() };
            // Its die may have been thrown on the real table.
            let may_come = |(when, _)| self.holds(when, subject, &mut |chance| chance > 0.0);
            let on_time = self.is_due(side, nth) || self.at_issue(Matter::Reserve(side, nth)).is_some_and(may_come);
            (!on_time).then_some(Illegal::PlacedByScenario(id))
        } else if !self.is_deployable(id) {
            Some(Illegal::PlacedByScenario(id))
        } else {
            (!self.in_zone(self.side, &Footprint::base(pose, element.depth))).then_some(Illegal::OutsideZone(Some(id)))
        }
    }

    fn move_by_hand(&mut self, ends: &[(PieceId, Pose)], log: &mut Vec<Event>) {
        let ids: Group = ends.iter().map(|it| it.0).collect();
        let cost = self.cost(&ids);
        let notes = self.out_of_turn(&ids, cost).into_iter().chain(self.faults_of_move(ends)).collect();
        self.count_move(ends, cost, log);
        self.slide(ends, Manner::Ordered, log);
        self.note_all(notes, &ids, log);
    }

    fn slide(&mut self, ends: &[(PieceId, Pose)], manner: Manner, log: &mut Vec<Event>) {
        let track =
            |&(element, end): &(PieceId, Pose)| Track { element, path: vec![self.element(element).pose.tidied(), end] };
        if !ends.is_empty() {
            self.record(Event::Moved { manner, tracks: ends.iter().map(track).collect() }, log);
        }
    }

    /// Those that the movers have made since `before`. A charge counts in the fight that follows (7.4).
    pub(super) fn record_contacts(&mut self, before: &Battle, movers: &[PieceId], log: &mut Vec<Event>) {
        for &id in movers.iter().filter(|_| !matches!(before.phase, Phase::Weather | Phase::Deployment)) {
            let is_new = |it: &Contact| it.by == id && !before.element(id).is_fighting(before.element(it.on));
            for Contact { on: enemy, face, lined_up, .. } in self.contacts(id).into_iter().filter(is_new) {
                let at = self.element(id).pose.at;
                self.record(Event::Contacted { element: id, enemy, face, lined_up, at }, log);
            }
        }
    }
}
