//! What stands in the way of a move, and the friends that do not (4.1, 4.4).

use super::Board;
use crate::dbx::{Battle, Element, Obstacle};
use crate::table::{Stride, Sweep, Sweeps};

impl Battle {
    /// Whether a mover may pass through a friend as it now faces.
    pub(in crate::dbx) fn passes_through(&self, mover: &Element, other: &Element) -> bool {
        let class = |it: &Element| self.profile(it.id).troop.class;
        mover.side == other.side
            && mover.pose.is_parallel(&other.pose)
            && self.rules().class(class(mover)).passes.contains(&class(other))
    }
}

impl Board<'_> {
    /// The first thing in the way of a path. Whether it ends clear is another question.
    pub(in crate::dbx) fn first_obstacle(&self, element: &Element, strides: &[Stride]) -> Option<Obstacle> {
        let mut sweeps = Sweeps::new();
        strides.iter().find_map(|stride| {
            sweeps.clear();
            stride.sweep(element.depth, &mut sweeps);
            self.barrier_to(element, stride, &sweeps).or_else(|| self.base_in_the_way(element, stride, &sweeps))
        })
    }

    fn barrier_to(&self, element: &Element, stride: &Stride, sweeps: &[Sweep]) -> Option<Obstacle> {
        let battle = self.battle;
        let jumps = || {
            stride.turns()
                && battle.profile(element.id).mounted
                && battle.crosses_palisade(&stride.centre_line(element.depth))
        };
        sweeps
            .iter()
            .find_map(|sweep| battle.barrier(element.id, sweep))
            .or_else(|| jumps().then_some(Obstacle::Palisade))
    }

    fn base_in_the_way(&self, element: &Element, stride: &Stride, sweeps: &[Sweep]) -> Option<Obstacle> {
        let mover = Element { pose: stride.from, ..*element };
        let base = mover.base();
        let reach = stride.from.corner_distance(&stride.to) + if stride.turns() { 1.0 } else { 0.0 };
        let front = Sweep { from: base.front_edge(), travel: stride.to.at - stride.from.at };
        let blocks = |other: &&Element| {
            let theirs = other.base();
            let passes = || !stride.turns() && self.battle.passes_through(&mover, other);
            let leaves_a_bend = || element.in_file && element.base().overlaps(&theirs);
            // A turn may have swung its rear over a neighbour. Then its front edge alone must stay clear.
            let swung_over = || !stride.turns() && base.overlaps(&theirs) && !front.hits(&theirs);
            theirs.may_be_within(&base, reach)
                && sweeps.iter().any(|sweep| sweep.hits(&theirs))
                && !(passes() || leaves_a_bend() || swung_over())
        };
        self.bystanders.iter().find(blocks).map(|it| Obstacle::Element(it.id))
    }
}
