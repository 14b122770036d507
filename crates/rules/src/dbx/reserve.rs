//! Bringing reserves onto the table (10.2).

use super::{Battle, Element, Event};
use crate::Side;
use crate::stored::{Recruit, Reserve};
use crate::table::{Point, Pose, compare};
use crate::view::{PieceId, Status, Track};

/// Besides the places next to other bases, an edge is searched for a gap this often.
const STEP: f64 = 0.25;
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

    /// Where a reserve comes on: the two ends of its stretch of the edge, or of the shore.
    pub fn gateway(&self, reserve: &Reserve) -> [Point; 2] {
        let (from, to) = reserve.between.unwrap_or((0.0, self.ground().size.seen_from(reserve.edge).width));
        [from, to].map(|along| self.on_edge(reserve, along).at)
    }

    /// Facing in. `along` is x or y, whichever runs along the edge.
    fn on_edge(&self, reserve: &Reserve, along: f64) -> Pose {
        let shore = self.ground().waterway(reserve.edge).map_or(0.0, |water| water.depth);
        let middle = self.ground().size.baseline(reserve.edge).advanced(shore);
        let axis = middle.right().abs();
        middle.shifted(axis * (along - middle.at.dot(axis)))
    }

    /// In line abreast in the middle of its stretch, each at the nearest gap. Any that find none wait.
    pub(super) fn bring_on(&mut self, side: Side, nth: u8, log: &mut Vec<Event>) {
        let reserve = &self.army(side).reserves[usize::from(nth)];
        let waiting: Vec<&Element> = self.reservists(side, nth).filter(|it| it.status == Status::InReserve).collect();
        let edge = self.on_edge(reserve, 0.0);
        let [from, to] = self.gateway(reserve).map(|end| end.dot(edge.right().abs()));
        let mut standing: Vec<Element> =
            self.on_table().filter(|it| edge.local(it.pose.at).y < NEAR_EDGE).copied().collect();
        let mut tracks = Vec::new();
        for (file, &element) in waiting.iter().enumerate() {
            let wanted = from.midpoint(to) + file as f64 - (waiting.len() - 1) as f64 / 2.0;
            let Some(pose) = self.nearest_gap(element, reserve, wanted, (from, to), &standing) else { break };
            standing.push(Element { pose, ..*element });
            tracks.push(Track { element: element.id, path: vec![pose.advanced(-element.depth - 1.0).tidied(), pose] });
        }
        if !tracks.is_empty() || !self.is_due(side, nth) {
            self.record(Event::Arrived { side, reserve: nth, tracks }, log);
        }
    }

    /// Inside its stretch if it can be, and never in close combat.
    fn nearest_gap(
        &self,
        element: &Element,
        reserve: &Reserve,
        wanted: f64,
        (from, to): (f64, f64),
        standing: &[Element],
    ) -> Option<Pose> {
        let (axis, length) =
            (self.on_edge(reserve, 0.0).right().abs(), self.ground().size.seen_from(reserve.edge).width);
        let beside = standing
            .iter()
            .map(Element::base)
            .flat_map(|base| [-0.5, 0.5].map(|hand| base.centre().dot(axis) + hand * (base.extent(axis) + 1.0)));
        let steps = (0..=(length / STEP) as u16).map(|step| f64::from(step) * STEP);
        let mut places: Vec<f64> = [wanted, from + 0.5, to - 0.5].into_iter().chain(beside).chain(steps).collect();
        let outside = |along: f64| compare(along - 0.5, from).is_lt() || compare(along + 0.5, to).is_gt();
        places.sort_by(|&a, &b| outside(a).cmp(&outside(b)).then((a - wanted).abs().total_cmp(&(b - wanted).abs())));
        let is_free = |pose: &Pose| {
            let fights = |it: &Element| it.is_fighting(&Element { pose: *pose, ..*element });
            self.obstruction(element.id, *pose, standing).is_none() && !standing.iter().any(fights)
        };
        places.into_iter().map(|along| self.on_edge(reserve, along).advanced(element.depth).tidied()).find(is_free)
    }
}
