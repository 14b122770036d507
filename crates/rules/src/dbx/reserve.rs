//! Bringing reserves onto the table (10.2).

use super::{Battle, Element, Event};
use crate::Side;
use crate::stored::{Recruit, Reserve};
use crate::table::Pose;
use crate::view::{PieceId, Status, Track};

/// No base whose front is further than this from an edge can be in the way there.
const NEAR_EDGE: f64 = 2.5;

impl Battle {
    /// An element as the scenario lists it.
    pub(super) fn recruit(&self, id: PieceId) -> &Recruit {
        let side = self.element(id).command.listed_side();
        &self.army(side).elements[id.index() - self.roster(side)[0].id.index()]
    }

    /// The reserve that an element is waiting in.
    pub fn reserve_of(&self, id: PieceId) -> Option<&Reserve> {
        let element = Some(self.element(id)).filter(|it| it.status == Status::InReserve)?;
        self.army(element.command.listed_side()).reserve_of(self.recruit(id))
    }

    /// Whether a reserve's condition has come true.
    pub(super) fn is_due(&self, side: Side, reserve: u8) -> bool {
        self.fortunes.due[side] >> reserve & 1 == 1
    }

    /// A reserve's elements, wherever they are.
    pub(super) fn reservists(&self, side: Side, reserve: u8) -> impl Iterator<Item = &Element> + Clone {
        self.roster(side).iter().filter(move |it| self.recruit(it.id).reserve == Some(reserve))
    }

    /// In line abreast in the middle of its stretch, each at the nearest gap. Any that find none wait.
    pub(super) fn bring_on(&mut self, side: Side, nth: u8, log: &mut Vec<Event>) {
        let reserve = &self.army(side).reserves[usize::from(nth)];
        let waiting: Vec<&Element> = self.reservists(side, nth).filter(|it| it.status == Status::InReserve).collect();
        let edge = self.ground().on_edge(reserve.edge, 0.0);
        let mut standing: Vec<Element> =
            self.on_table().filter(|it| edge.local(it.pose.at).y < NEAR_EDGE).copied().collect();
        let mut tracks = Vec::new();
        for (file, &element) in waiting.iter().enumerate() {
            let Some(pose) = self.nearest_gap(element, reserve, (file, waiting.len()), &standing) else { break };
            standing.push(Element { pose, ..*element });
            tracks.push(Track { element: element.id, path: vec![pose.advanced(-element.depth - 1.0).tidied(), pose] });
        }
        if !tracks.is_empty() || !self.is_due(side, nth) {
            self.record(Event::Arrived { side, reserve: nth, tracks }, log);
        }
    }

    /// Never in close combat.
    fn nearest_gap(
        &self,
        element: &Element,
        reserve: &Reserve,
        file: (usize, usize),
        standing: &[Element],
    ) -> Option<Pose> {
        let places = self.ground().entrances(reserve, file, standing.iter().map(Element::base));
        let is_free = |pose: &Pose| {
            let fights = |it: &Element| it.is_fighting(&Element { pose: *pose, ..*element });
            self.obstruction(element.id, *pose, standing).is_none() && !standing.iter().any(fights)
        };
        places.into_iter().map(|it| it.advanced(element.depth).tidied()).find(is_free)
    }
}
