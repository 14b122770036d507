//! Turning to face an enemy on the flank or rear (5.4).

use super::recoil::Chain;
use crate::dbx::{Battle, Contact, Element, Event, Face, Manner};
use crate::table::TOLERANCE;
use crate::view::PieceId;

impl Battle {
    pub(in crate::dbx) fn turn_to_face(&mut self, log: &mut Vec<Event>) {
        let mut flanked: Vec<PieceId> =
            self.all_contacts().iter().filter(|it| self.is_from_flank_or_rear(it)).map(|it| it.on).collect();
        flanked.sort();
        flanked.dedup();
        for id in flanked {
            let element = *self.element(id);
            if let Some((turned, pushed)) = self.turn_of(&element) {
                if !pushed.is_empty() {
                    self.shove(&pushed, -element.pose.ahead(), Manner::PushedBack, log);
                }
                self.step(id, turned.pose, Manner::TurnedToFace, log);
            }
        }
    }

    /// By where the bases really touch, even if they would fight as if front to front.
    fn is_from_flank_or_rear(&self, contact: &Contact) -> bool {
        self.element(contact.on).face_touched_by(&self.element(contact.by).base()) != Face::Front
    }

    /// An element as it stands once it has turned, and the friends that it pushes back. None if it does not turn.
    fn turn_of(&self, element: &Element) -> Option<(Element, Chain)> {
        let contacts = self.contacts(element.id);
        let is_frontal = |it: &Contact| match it.on == element.id {
            true => !self.is_from_flank_or_rear(it),
            false => it.face == Face::Front,
        };
        if contacts.iter().any(is_frontal) {
            return None;
        }
        // Of two that an enemy touches, it is the one lined up with it that turns.
        let is_its_own = |it: &&Contact| {
            it.lined_up || !self.contacts(it.by).iter().any(|other| other.by == it.by && other.lined_up)
        };
        let touching = contacts.iter().filter(|it| it.on == element.id).filter(is_its_own);
        let enemy = touching.map(|it| self.element(it.by)).min_by_key(|it| (it.arrived, it.id))?;
        let turned = Element { pose: enemy.lined_up_on(Face::Front), ..*element };

        let chain = self.make_room(element, &turned, enemy)?;
        let after = |it: &Element| {
            let distance = chain.iter().find(|(id, _)| *id == it.id).map_or(0.0, |(_, distance)| *distance);
            Element { pose: it.pose.shifted(element.pose.ahead() * -distance), ..*it }
        };
        let others: Vec<Element> = self.on_table().map(after).collect();
        self.obstruction(element.id, turned.pose, &others).is_none().then_some((turned, chain))
    }

    /// If the enemy touches the sides of two, the second is pushed back.
    fn make_room(&self, first: &Element, turned: &Element, enemy: &Element) -> Option<Chain> {
        let touched = self.contacts(enemy.id).into_iter().filter(|it| it.by == enemy.id && it.on != first.id);
        let in_the_way = |it: &&Element| it.pose.is_parallel(&first.pose) && it.base().overlaps(&turned.base());
        let Some(second) = touched.map(|it| self.element(it.on)).find(in_the_way) else { return Some(Chain::new()) };
        let behind = |it: &Element| it.base().corners().map(|corner| -first.pose.local(corner).y).into_iter();
        let (starts, needed) = (behind(second).fold(f64::INFINITY, f64::min), behind(turned).fold(0.0, f64::max));
        if starts < first.depth - TOLERANCE {
            return None;
        }
        self.push(second, -first.pose.ahead(), needed - starts, Some(first.id))
    }
}
