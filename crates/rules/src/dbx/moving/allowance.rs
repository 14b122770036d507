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
    /// `swath` holds all the ground that the base covers in these strides, which are not none.
    pub(super) fn terrain_crossed(&self, id: PieceId, strides: &[Stride], swath: &Footprint, on_road: bool) -> Crossed {
        let (bounds, ground, depth) = (swath.bounds(), self.ground(), self.element(id).depth);
        let mut crossed = Crossed { going: Going::Good, on_road, river: false, palisade: false };
        // Only traced once something is near.
        let mut sweeps = Sweeps::new();
        let mut treads = |test: &dyn Fn(&Sweep) -> bool| {
            let ends = [strides[0].from, strides[strides.len() - 1].to];
            ends.iter().any(|&pose| test(&Sweep::still(Footprint::base(pose, depth)))) || {
                if sweeps.is_empty() {
                    strides.iter().for_each(|stride| stride.tread(depth, &mut sweeps));
                }
                sweeps.iter().any(test)
            }
        };
        for area in ground.areas.iter().filter(|it| it.outline.may_meet(bounds)) {
            let going = self.rules().going(area.cover);
            if going > crossed.going
                && area.outline.is_entered_by(&Sweep::still(*swath))
                && treads(&|it| area.outline.is_entered_by(it))
            {
                crossed.going = going;
            }
        }
        crossed.river = !on_road && ground.in_river(&Sweep::still(*swath)) && treads(&|it| ground.in_river(it));
        crossed.palisade = !self.profile(id).mounted
            && self.crosses_palisade(&Sweep::still(*swath))
            && treads(&|it| self.crosses_palisade(it))
            && self.climbs_palisade(id, strides);
        crossed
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
            let strides = [Stride::shift(element.pose, element.pose.ahead() * distance)];
            let swath = Stride::swath(element.pose, &strides, element.depth);
            self.allowance(element.id, self.terrain_crossed(element.id, &strides, &swath, false)).0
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
