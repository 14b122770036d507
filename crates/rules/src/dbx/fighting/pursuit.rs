//! Pursuing (7.7).

use crate::dbx::moving::Board;
use crate::dbx::{Battle, Element, Event, Manner};
use crate::table::{Sweep, TOLERANCE};
use crate::view::{PieceId, Track};

impl Battle {
    pub(in crate::dbx) fn pursue(&mut self, id: PieceId, log: &mut Vec<Event>) {
        let element = *self.element(id);
        if !self.rules().class(self.profile(id).troop.class).pursues || !element.is_on_table() {
            return;
        }
        let mut board = Board::around(self, id, element.depth);
        let distance = self.room_ahead(&element, &board);
        if distance <= TOLERANCE {
            return;
        }
        let reached = element.pose.advanced(distance);
        board.movers[0].pose = reached;
        // A pursuer has no choice, so if it may not line up it stays where it touches.
        let lined_up = board.make_contact(None).is_ok();
        let end = if lined_up { board.movers[0].pose } else { reached };
        let others = board.shifted.clone();
        drop(board);
        let swerve = Some(reached.tidied()).filter(|it| !it.coincides(&end));
        let path = [element.pose.tidied()].into_iter().chain(swerve).chain([end]).collect();
        self.record(Event::Moved { manner: Manner::Pursued, tracks: vec![Track { element: id, path }] }, log);
        for (other, pose, manner) in others {
            self.step(other, pose, manner, log);
        }
    }

    /// Its own depth, or as far as the first element, palisade, water or table edge.
    fn room_ahead(&self, element: &Element, board: &Board) -> f64 {
        let base = element.base();
        let water = self.ground().waterways.iter().map(|(_, water)| *water);
        let things =
            board.bystanders().map(Element::base).chain(self.palisades.iter().map(|it| it.line())).chain(water);
        let spans = things.filter_map(|it| base.span_ahead(&it)).filter(|&(_, far)| far >= -TOLERANCE);
        let most = element.depth.min(self.ground().size.room_ahead(&base));
        let room = spans.map(|(near, _)| near.max(0.0)).fold(most, f64::min);
        let end = Sweep::still(base.shifted(base.ahead * room));
        let grazes = board.bystanders().any(|it| end.hits(&it.base()) && !base.overlaps(&it.base()));
        if grazes || self.barrier(element.id, &end).is_some() { 0.0 } else { room }
    }
}
