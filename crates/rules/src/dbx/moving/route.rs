//! Finding legs: detours, and the way into contact for `charge`. The rules only judge what is found here.

use smallvec::{SmallVec, smallvec};

use super::Move;
use crate::dbx::{Battle, Distance, Element, Face, Illegal, Leg, Legs, Obstacle};
use crate::table::{Hand, Pose, TOLERANCE, turn_between};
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
    fn waypoints(&self, id: PieceId, from: Pose, to: Pose, failure: Illegal) -> SmallVec<[Pose; 16]> {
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

    /// Into lined-up contact with one edge of an enemy, by whatever way there is.
    pub fn judge_charge(&self, id: PieceId, target: PieceId, face: Face) -> Result<Move, Illegal> {
        self.judge_movers(&[id], &[])?;
        let (element, enemy) = (self.element(id), self.element(target));
        if enemy.side == element.side {
            return Err(Illegal::NotAnEnemy(target));
        } else if !enemy.is_on_table() {
            return Err(Illegal::NotOnTable(target));
        } else if self.is_artillery(id) {
            return Err(Illegal::ArtilleryContact(id));
        } else if !enemy.is_open_to(face, &element.base()) {
            return Err(Illegal::NotBeyond { element: id, enemy: target, face });
        }
        let berth = enemy.lined_up_on(face);
        if self.overlap(id, target).map(Face::flank) == Some(face) {
            return self.judge_swing(element, berth);
        }

        let attempt = |legs: &[Leg]| {
            let judged = self.judge_legs(&[id], legs, Some((target, face)))?;
            let moved = judged.others.iter().rfind(|(other, ..)| *other == target);
            let enemy = Element { pose: moved.map_or(enemy.pose, |(_, pose, _)| *pose), ..*enemy };
            match enemy.face_lined_up_with(&judged.movers[0].end) {
                Some(reached) if reached == face => Ok(judged),
                _ => Err(Illegal::CannotLineUp { element: id, enemy: target, face }),
            }
        };
        let failure = match attempt(&[Leg::To(berth)]) {
            Err(failure @ (Illegal::TooFar { .. } | Illegal::Blocked(..) | Illegal::Pinned { .. })) => failure,
            settled => return settled,
        };
        let slack = self.rules().distance(Distance::LineUp) + self.rules().distance(Distance::MoveUp);
        if element.pose.corner_distance(&berth) > self.profile(id).speed.best() + slack {
            return Err(failure);
        }
        let detours = self
            .waypoints(id, element.pose, berth, failure)
            .into_iter()
            .map(|via| smallvec![Leg::To(via), Leg::To(berth)]);
        self.approaches(element, enemy, berth)
            .into_iter()
            .chain(detours)
            .find_map(|legs| attempt(&legs).ok())
            .ok_or(failure)
    }

    /// Ways just to reach an enemy, from where lining up is free (5.2).
    fn approaches(&self, element: &Element, enemy: &Element, berth: Pose) -> SmallVec<[Legs; 8]> {
        let mut ways = SmallVec::<[Legs; 8]>::new();
        let fences = self.palisades.iter().filter(|_| self.profile(element.id).mounted);
        let advance = |from: Pose| {
            let base = Element { pose: from, ..*element }.base();
            let things = fences.clone().map(|it| it.line()).chain([enemy.base()]);
            // Never nothing, so that horse already at a palisade still count as reaching it.
            things.filter_map(|it| base.gap_ahead(&it)).reduce(f64::min).map(|gap| gap.max(2.0 * TOLERANCE))
        };
        ways.extend(advance(element.pose).map(|gap| smallvec![Leg::Forward(gap)]));

        // Square on, but as far to one side as still touches.
        let start = berth.local(element.pose.at);
        for aside in [0.97, 0.47].map(|most| start.x.clamp(-most, most)) {
            ways.push(smallvec![Leg::To(berth.slid(aside))]);
        }
        // Without turning, to the nearest part of the enemy.
        let (_, nearest) = element.base().front_edge().nearest_points(&enemy.base());
        let across = element.pose.local(nearest).x;
        let lane = element.pose.slid(across - across.clamp(-0.45, 0.45));
        ways.extend(advance(lane).map(|gap| smallvec![Leg::To(lane.advanced(gap))]));
        // Half turned, so that the outer corner has less far to go.
        let turn = turn_between(berth.facing(), element.pose.facing()).clamp(-40.0, 40.0);
        ways.push(smallvec![Leg::To(berth.wheeled(berth.corner(Hand::of(-turn)), turn))]);
        // Up to a palisade, for the foot beyond to move up to.
        let gap = fences.clone().filter_map(|it| enemy.base().gap_ahead(&it.line())).reduce(f64::min);
        ways.extend(gap.map(|gap| smallvec![Leg::To(berth.advanced(-gap))]));
        ways
    }
}
