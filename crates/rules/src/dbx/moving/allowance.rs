//! How far the ground lets an element go (2.1, 2.3).

use crate::dbx::{Battle, Distance, Element, Limit};
use crate::table::{Footprint, Going, Stride, Sweep, Sweeps, TOLERANCE};
use crate::view::PieceId;

/// The terrain that bears on one element's move.
#[derive(Clone, Copy)]
pub(super) struct Crossed {
    going: Going,
    on_road: bool,
    river: bool,
    palisade: bool,
}

impl Crossed {
    /// What a group may cross only as a column (4.2).
    pub fn needs_a_column(self) -> Option<Limit> {
        [
            (self.river, Limit::River),
            (self.palisade, Limit::Palisade),
            (self.going == Going::Difficult, Limit::Going(Going::Difficult)),
        ]
        .into_iter()
        .find_map(|(applies, limit)| applies.then_some(limit))
    }
}

impl Battle {
    /// `sweeps` is the ground that the whole base covers in these strides.
    pub(super) fn terrain_crossed(&self, id: PieceId, strides: &[Stride], sweeps: &[Sweep], on_road: bool) -> Crossed {
        Crossed {
            going: sweeps.iter().map(|sweep| self.going_over(sweep)).max().unwrap_or_default(),
            on_road,
            river: !on_road && sweeps.iter().any(|sweep| self.ground().in_river(sweep)),
            palisade: !self.profile(id).mounted
                && sweeps.iter().any(|sweep| self.crosses_palisade(sweep))
                && self.climbs_palisade(id, strides),
        }
    }

    /// A rear that only swings over one as the base turns does not cross it (4.1).
    fn climbs_palisade(&self, id: PieceId, strides: &[Stride]) -> bool {
        let depth = self.element(id).depth;
        let ends = strides.first().map(|it| it.from).into_iter().chain(strides.last().map(|it| it.to));
        let mut sweeps: Sweeps = ends.map(|pose| Sweep::still(Footprint::base(pose, depth))).collect();
        for stride in strides {
            stride.sweep(depth, &mut sweeps);
            sweeps.push(stride.centre_line(depth));
        }
        sweeps.iter().any(|it| self.crosses_palisade(it))
    }

    /// How far an element may go over this terrain, and what sets that.
    pub(super) fn allowance(&self, id: PieceId, crossed: Crossed) -> (f64, Limit) {
        let speed = self.profile(id).speed;
        let ground = match crossed.on_road {
            true => (speed.road, Limit::Road),
            false => (speed.through(crossed.going), Limit::Going(crossed.going)),
        };
        let river = crossed.river.then_some((self.rules().distance(Distance::River), Limit::River));
        let palisade = crossed.palisade.then_some((speed.difficult, Limit::Palisade));
        river.into_iter().chain(palisade).fold(ground, |least, next| if next.0 < least.0 { next } else { least })
    }

    /// The furthest that an element may go straight ahead, as far as the going is concerned.
    pub fn full_move(&self, element: &Element) -> f64 {
        let allowed = |distance: f64| {
            let sweep = Sweep { from: element.base(), travel: element.pose.ahead() * distance };
            let stride = Stride::slide(element.pose, element.pose.advanced(distance));
            self.allowance(element.id, self.terrain_crossed(element.id, &[stride], &[sweep], false)).0
        };
        let most = allowed(0.0);
        let least = allowed(most);
        if least >= most {
            return most;
        }
        // Worse going lies ahead: it goes at that speed, or as far as the edge of it, whichever is further.
        let (mut near, mut far) = (least, most);
        for _ in 0..14 {
            let middle = near.midpoint(far);
            *(if middle <= allowed(middle) { &mut near } else { &mut far }) = middle;
        }
        // Short of the tolerance, which let it bite into the worse going.
        let edge = ((near - TOLERANCE) * 1e3).round() / 1e3;
        if allowed(near) <= near + 0.001 { allowed(near) } else { edge.max(least) }
    }
}
