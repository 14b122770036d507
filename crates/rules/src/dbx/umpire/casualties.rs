//! Taking elements off the table and putting them back (11.3).

use crate::Refusal;
use crate::dbx::{Battle, Doom, Element, Event, Illegal};
use crate::table::{Edge, Point, Pose};
use crate::view::{PieceId, Status};

impl Element {
    /// Whether it has left the battle, by death or otherwise.
    pub(in crate::dbx) fn is_gone(&self) -> bool {
        matches!(self.status, Status::Destroyed | Status::Evacuated | Status::Exited)
    }

    /// One that is still to be placed has no pose to speak of.
    fn has_stood(&self) -> bool {
        self.is_on_table() || self.pose != Pose::new(Point::ZERO, 0.0)
    }
}

impl Battle {
    /// As it last stood, or else away from the edge that it comes by.
    pub(in crate::dbx) fn usual_facing(&self, id: PieceId) -> f64 {
        let (element, army) = (self.element(id), self.army(self.element(id).command.listed_side()));
        let edge = army.reserve_of(self.recruit(id)).map_or(army.edge, |it| it.edge);
        if element.has_stood() { element.pose.facing() } else { edge.inward() }
    }

    pub(super) fn take_off(&mut self, id: PieceId, log: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.element(id).is_gone() {
            return Err(self.absence(id));
        }
        self.destroy(id, Doom::Removed, log);
        Ok(())
    }

    /// Why an element that is not on the table can take no order.
    pub(super) fn absence(&self, id: PieceId) -> Refusal {
        let cure = if self.element(id).is_gone() { "`restore` puts it back" } else { "`place` it first" };
        Refusal(format!("{}; {cure}", self.objection(&Illegal::NotOnTable(id))))
    }

    pub(super) fn restore_all(&mut self, ids: &[PieceId], log: &mut Vec<Event>) -> Result<(), Refusal> {
        for &id in ids {
            let element = *self.element(id);
            if !element.is_gone() {
                return Err(Refusal(format!("{} has not been lost; `place` puts it where it should be", self.key(id))));
            }
            self.restore(id, element.has_stood().then(|| self.back_on_table(&element)), log);
        }
        self.note_footing(ids, log);
        Ok(())
    }

    pub(super) fn restore(&mut self, id: PieceId, pose: Option<Pose>, log: &mut Vec<Event>) {
        let element = *self.element(id);
        let used = [Edge::North, Edge::East, Edge::South, Edge::West].into_iter();
        let used = used.filter(|&edge| element.status == Status::Exited && self.exited(element.side, edge) > 0);
        self.record(Event::Restored { element: id, pose, edge: self.nearest_edge(&element, used) }, log);
        let (lost, third) = self.command_losses(element.command);
        if self.is_shaken(element.command) && lost < third {
            self.record(Event::Rallied { command: element.command }, log);
        }
    }

    pub(super) fn nearest_edge(&self, element: &Element, among: impl Iterator<Item = Edge>) -> Option<Edge> {
        among.min_by(|&a, &b| self.gap_to_edge(element, a).total_cmp(&self.gap_to_edge(element, b)))
    }

    /// Where it last stood, but one that fled off the table is brought back inside the edge.
    fn back_on_table(&self, element: &Element) -> Pose {
        let (min, max) = element.base().bounds();
        let inward = (-min).max(Point::ZERO) + (self.ground().size.far_corner() - max).min(Point::ZERO);
        element.pose.shifted(inward)
    }
}
