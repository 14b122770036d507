//! What stands in the way of a move, and the friends that do not (4.1, 4.4).

use smallvec::SmallVec;

use super::Board;
use super::board::CORNER;
use crate::dbx::{Battle, Element, Obstacle};
use crate::table::{Footprint, Stride, Sweep, Sweeps};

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
    /// Fails with the first thing in the way of a path. Says whether its swath is so empty that it must end clear too.
    pub(in crate::dbx) fn judge_path(
        &self,
        element: &Element,
        strides: &[Stride],
        swath: &Footprint,
    ) -> Result<bool, Obstacle> {
        let hemmed = self.battle.barrier(element.id, &Sweep::still(*swath)).is_some();
        let mut near = SmallVec::<[&Element; 8]>::new();
        let (min, max) = swath.bounds();
        let (middle, half) = (min.midpoint(max), (max - min) / 2.0 + CORNER);
        let is_near = |it: &Element| {
            let apart = (it.pose.at - middle).abs() - half;
            apart.x < it.depth && apart.y < it.depth && swath.overlaps(&it.base())
        };
        self.enemies.iter().filter(|it| is_near(it)).for_each(|it| near.push(it));
        self.friends.iter().filter(|it| is_near(it)).for_each(|it| near.push(it));
        if near.is_empty() && !hemmed {
            return Ok(true);
        }
        let obstacle = strides.iter().find_map(|stride| {
            let barrier = if hemmed { self.barrier_to(element, stride) } else { None };
            barrier.or_else(|| {
                let blocking = near.iter().filter(|it| self.blocks(it, element, stride));
                blocking.map(|it| it.id).min().map(Obstacle::Element)
            })
        });
        obstacle.map_or(Ok(false), Err)
    }

    fn barrier_to(&self, element: &Element, stride: &Stride) -> Option<Obstacle> {
        let (battle, mut sweeps) = (self.battle, Sweeps::new());
        stride.sweep(element.depth, &mut sweeps);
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

    fn blocks(&self, other: &Element, element: &Element, stride: &Stride) -> bool {
        let (mover, theirs) = (Element { pose: stride.from, ..*element }, other.base());
        let front = Sweep { from: mover.base().front_edge(), travel: stride.to.at - stride.from.at };
        let passes = || !stride.turns() && self.battle.passes_through(&mover, other);
        let leaves_a_bend = || element.in_file && element.base().overlaps(&theirs);
        // A turn may have swung its rear over a neighbour. Then its front edge alone must stay clear.
        let swung_over = || !stride.turns() && mover.base().overlaps(&theirs) && !front.hits(&theirs);
        stride.hits(element.depth, &theirs) && !(passes() || leaves_a_bend() || swung_over())
    }
}
