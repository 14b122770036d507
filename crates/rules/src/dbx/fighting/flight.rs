//! Fleeing (7.6).

use crate::dbx::moving::Board;
use crate::dbx::{Battle, Doom, Element, Event, Manner, Obstacle};
use crate::table::{Pose, Stride, Sweep};
use crate::view::{PieceId, Track};

/// Bends are tried in steps of this many degrees, up to a right angle each way.
const BEND: u8 = 5;

impl Battle {
    pub(super) fn flee(&mut self, id: PieceId, log: &mut Vec<Event>) {
        self.recoil(id, log);
        let element = *self.element(id);
        if !element.is_on_table() {
            return;
        }
        let about = Element { pose: element.pose.turned_about(element.depth), ..element };
        let (turned, end) = self.escape(&about);
        let path = vec![element.pose.tidied(), turned.tidied(), end];
        self.record(Event::Moved { manner: Manner::Fled, tracks: vec![Track { element: id, path }] }, log);
        if !self.ground().size.holds(&Sweep::still(self.element(id).base())) {
            self.destroy(id, Doom::FledOffTable, log);
        }
    }

    /// The way that it sets off and where it ends: the least bend that lets it make a full move, or else the longest run.
    fn escape(&self, element: &Element) -> (Pose, Pose) {
        let board = Board::around(self, element.id, self.profile(element.id).speed.best());
        let runs = |from: Pose, distance: f64| {
            let to = from.advanced(distance);
            let (runner, end) = (Element { pose: from, ..*element }, Element { pose: to, ..*element });
            // The table's edge does not stop it, but whatever it would meet before then does.
            let sweep = Sweep { from: runner.base(), travel: to.at - from.at };
            let front = Sweep { from: runner.base().front_edge(), ..sweep };
            let stops = |it: &Element| {
                // A neighbour that its rear swung over as it bent need only be clear of its front.
                let path = if runner.base().overlaps(&it.base()) { front } else { sweep };
                path.hits(&it.base()) && !self.passes_through(&runner, it) || end.base().overlaps(&it.base())
            };
            let bend = [Stride::slide(element.pose, from)];
            let turn = board.judge_path(element, &bend, &Stride::swath(element.pose, &bend, element.depth));
            let stopped = turn.is_err_and(|it| it != Obstacle::TableEdge)
                || self.ground().in_waterway(&sweep)
                || self.profile(element.id).mounted && self.crosses_palisade(&sweep)
                || board.bystanders().any(stops)
                || board.touched_by(&end).next().is_some();
            !stopped
        };
        let bends = (0..=90).step_by(BEND.into()).flat_map(|bend| [-f64::from(bend), f64::from(bend)]).skip(1);
        let ways = bends
            .map(|bend| element.pose.turned(bend))
            .map(|from| (from, self.full_move(&Element { pose: from, ..*element })));
        let shares = (1..=10).rev().map(|tenths| f64::from(tenths) / 10.0);
        let mut tries = shares.flat_map(|share| ways.clone().map(move |(from, full)| (from, full * share)));
        let found = tries.find(|&(from, distance)| runs(from, distance));
        found.map_or((element.pose, element.pose), |(from, distance)| (from, from.advanced(distance)))
    }
}
