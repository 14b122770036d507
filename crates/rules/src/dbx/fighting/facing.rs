//! Turning to face an enemy on the flank or rear (5.4).

use crate::dbx::{Battle, Element, Event, Face, Manner};
use crate::view::PieceId;

impl Battle {
    pub(in crate::dbx) fn turn_to_face(&mut self, log: &mut Vec<Event>) {
        let mut flanked: Vec<PieceId> =
            self.all_contacts().iter().filter(|it| it.face != Face::Front).map(|it| it.on).collect();
        flanked.sort();
        flanked.dedup();
        for id in flanked {
            self.turn_one(id, log);
        }
    }

    fn turn_one(&mut self, id: PieceId, log: &mut Vec<Event>) -> Option<()> {
        let element = *self.element(id);
        if self.contacts(id).iter().any(|it| it.face == Face::Front) {
            return None;
        }
        // Of two that an enemy touches, it is the one lined up with it that turns.
        let first = self.flankers(id).filter(|it| it.lined_up).min_by_key(|it| (self.element(it.by).arrived, it.by))?;
        let enemy = self.element(first.by);
        let turned = Element { pose: enemy.lined_up_on(Face::Front), ..element };

        let way = -element.pose.ahead();
        let second = self
            .contacts(enemy.id)
            .into_iter()
            .find(|it| it.by == enemy.id && it.on != id)
            .map(|it| self.element(it.on));
        let chain = match second.filter(|it| it.pose.is_parallel(&element.pose) && it.base().overlaps(&turned.base())) {
            Some(second) => {
                let nearest = second
                    .base()
                    .corners()
                    .map(|corner| -element.pose.local(corner).y)
                    .into_iter()
                    .fold(f64::INFINITY, f64::min);
                self.push(second, way, 1.0 - nearest, Some(id))?
            }
            None => Default::default(),
        };
        let staying = self.on_table().filter(|it| chain.iter().all(|(pushed, _)| *pushed != it.id));
        let pushed: Vec<Element> = chain
            .iter()
            .map(|&(it, by)| Element { pose: self.element(it).pose.shifted(way * by), ..*self.element(it) })
            .collect();
        if self.obstruction(id, turned.pose, staying.chain(&pushed)).is_some() {
            return None;
        }
        if !chain.is_empty() {
            self.shove(&chain, way, Manner::PushedBack, log);
        }
        self.step(id, turned.pose, Manner::TurnedToFace, log);
        Some(())
    }
}
