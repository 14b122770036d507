//! Finding the spy, and walking him home (2.8).

use super::field::rings;
use super::{Battle, Event, Illegal, Length, Manner, Unit};
use crate::table::{Point, within};
use crate::view::{PieceId, Status};

/// A base this near to an edge is at it.
const AT_THE_EDGE: f64 = 0.05;

impl Battle {
    /// In that mission. He is in reserve until he is found.
    pub fn spy(&self) -> Option<&Unit> {
        self.units.last().filter(|it| it.is_spy())
    }

    pub fn escort(&self) -> Option<PieceId> {
        self.escort
    }

    pub(super) fn judge_search(&self, unit: &Unit) -> Result<(), Illegal> {
        self.spy().filter(|it| it.status == Status::InReserve).ok_or(Illegal::NobodyToFind)?;
        let reach = self.rules().length(Length::Search) + unit.radius();
        let is_there = self.objectives().iter().any(|it| within(it.distance_to_edge(unit.at), reach));
        is_there.then_some(()).ok_or(Illegal::NotAtABuilding(unit.id))
    }

    pub(super) fn find_the_spy(&mut self, finder: PieceId, log: &mut Vec<Event>) {
        if let Some(&spy) = self.spy() {
            self.record(Event::Escorted { element: Some(finder) }, log);
            self.place(&[(spy.id, self.beside(&spy, self.unit(finder)))], log);
        }
    }

    /// Behind him, or as near to that as there is room.
    fn beside(&self, spy: &Unit, unit: &Unit) -> Point {
        let back = -unit.pose().ahead();
        self.room_near(spy, unit.at + back * (unit.radius() + spy.radius()), back)
    }

    fn room_near(&self, spy: &Unit, near: Point, way: Point) -> Point {
        rings(near, way, 0.125, 80)
            .find(|&at| self.obstruction(&spy.placed(at), self.on_table(), 0.0).is_none())
            .unwrap_or(near)
    }

    /// After a warrior has moved: the spy joins him, follows him round the same corners, or gets out of his way.
    pub(super) fn tend_the_spy(&mut self, mover: PieceId, corners: &[Point], log: &mut Vec<Event>) {
        let (Some(&spy), unit) = (self.spy().filter(|it| it.is_on_table()), *self.unit(mover)) else { return };
        let corners = if self.escort == Some(mover) { corners } else { &[] };
        if self.escort.is_none() && within(spy.gap(&unit), self.rules().length(Length::Search)) {
            self.record(Event::Escorted { element: Some(mover) }, log);
        }
        let to =
            if self.escort == Some(mover) { self.beside(&spy, &unit) } else { self.room_near(&spy, spy.at, Point::Y) };
        self.walk(spy.id, Manner::Followed, [&[spy.at], corners, &[to]].concat(), log);
    }

    /// The nearest place at which he would touch his own edge.
    pub fn home(&self, unit: &Unit) -> Point {
        let shore = self.ground().on_edge(self.army(unit.side).edge, 0.0);
        unit.at - shore.ahead() * (shore.local(unit.at).y - unit.radius())
    }

    pub(super) fn is_home_with_the_spy(&self, unit: &Unit) -> bool {
        self.escort == Some(unit.id) && unit.at.distance(self.home(unit)) <= AT_THE_EDGE
    }

    pub(super) fn lead_home(&mut self, id: PieceId, log: &mut Vec<Event>) {
        if self.is_home_with_the_spy(self.unit(id)) && self.played_on.is_none() {
            self.fulfil(self.unit(id).side, log);
        }
    }
}
