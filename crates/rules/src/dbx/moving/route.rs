//! Finding a detour for a single element. The rules only judge what is found here.

use smallvec::SmallVec;

use super::Move;
use crate::dbx::{Battle, Illegal, Leg, Legs, Obstacle};
use crate::table::{Pose, TOLERANCE};
use crate::view::PieceId;

impl Battle {
    /// Legs that take a single element to a pose, after any legs already in `first`, with a detour if need be.
    pub fn route(&self, id: PieceId, first: &[Leg], to: Pose) -> Result<(Legs, Move), Illegal> {
        let attempt = |via: Option<Pose>| {
            let legs: Legs =
                first.iter().copied().chain(via.map(|it| Leg::To(it.tidied()))).chain([Leg::To(to)]).collect();
            self.judge_move(&[id], &legs).map(|judged| (legs, judged))
        };
        attempt(None).or_else(|illegal| {
            let Illegal::Blocked(..) = illegal else { return Err(illegal) };
            let from = self.trace(&[id], first)?[0];
            self.waypoints(id, from, to, illegal).into_iter().find_map(|via| attempt(Some(via)).ok()).ok_or(illegal)
        })
    }

    /// Places to go by when the direct way fails like this, shortest first.
    pub(super) fn waypoints(&self, id: PieceId, from: Pose, to: Pose, failure: Illegal) -> SmallVec<[Pose; 16]> {
        let mut waypoints = SmallVec::<[Pose; 16]>::new();
        let (offset, back) = (from.local(to.at), to.local(from.at));
        let depth = self.element(id).depth;
        waypoints.extend([from.advanced(offset.y), from.slid(offset.x), to.advanced(back.y), to.slid(back.x)]);
        waypoints.extend([from.advanced(-depth), from.advanced(depth), to.advanced(-0.3), to.advanced(-depth)]);
        if let Illegal::Blocked(_, Obstacle::Element(other)) = failure {
            let corners = self.element(other).base().corners().map(|corner| from.local(corner));
            let (min, max) =
                corners.iter().fold((corners[0], corners[0]), |(min, max), &it| (min.min(it), max.max(it)));
            for x in [min.x - 0.5, max.x + 0.5] {
                waypoints.extend([min.y, max.y + depth].map(|y| from.slid(x).advanced(y)));
            }
        }
        let length = |via: &Pose| from.corner_distance(via) + via.corner_distance(&to);
        waypoints.retain(|via| {
            length(via) <= self.profile(id).speed.best() + TOLERANCE && !via.coincides(&from) && !via.coincides(&to)
        });
        waypoints.sort_by(|a, b| length(a).total_cmp(&length(b)));
        waypoints
    }
}
