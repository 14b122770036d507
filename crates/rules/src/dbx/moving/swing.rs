//! An overlap's swing onto the side that it overlaps, whatever the distance (5.3).

use smallvec::{SmallVec, smallvec};

use super::path::Motion;
use super::{Board, Move, Mover};
use crate::dbx::{Battle, Element, Face, Illegal, Leg, Limit, Manner};
use crate::table::{Going, Pose};
use crate::view::PieceId;

impl Battle {
    pub(super) fn judge_swing(&self, element: &Element, berth: Pose) -> Result<Move, Illegal> {
        let id = element.id;
        let cost = self.afford(self.cost(&[id]))?;
        let board = Board::around(self, id, 1.0);
        if element.moves() > 0 {
            return Err(Illegal::HasMoved(id));
        } else if let Some(obstacle) = board.obstruction(element, berth, board.bystanders()) {
            return Err(Illegal::Blocked(id, obstacle));
        } else if let Some(enemy) = board.pinned_by(element) {
            return Err(Illegal::Pinned { element: id, enemy });
        }
        let distance = element.pose.corner_distance(&berth);
        let limit = Limit::Going(Going::Good);
        let mover = Mover { id, end: berth, distance, allowance: distance, limit, near: true };
        self.judge_nerve(&[mover], true)?;
        Ok(Move {
            movers: smallvec![mover],
            others: SmallVec::new(),
            cost,
            near: true,
            contact: true,
            manner: Manner::Ordered,
            motions: smallvec![Motion::To(berth)],
        })
    }

    /// The swing that these legs come to, if they take an overlap onto the side that it overlaps.
    pub(super) fn swing_of(&self, ids: &[PieceId], legs: &[Leg]) -> Option<Pose> {
        let &[id] = ids else { return None };
        self.judge_movers(ids, &[]).ok().filter(|_| !self.is_artillery(id))?;
        let end = self.trace(ids, legs).ok()?[0];
        let enemies = self.troops(self.element(id).side.enemy());
        let mut berths = enemies.filter_map(|enemy| Some(enemy.lined_up_on(Face::flank(self.overlap(id, enemy.id)?))));
        berths.find(|berth| berth.coincides(&end))
    }
}
