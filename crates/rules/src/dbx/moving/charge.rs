//! Finding the way into contact for `charge`. The rules only judge what is found here.

use smallvec::{SmallVec, smallvec};

use super::Move;
use crate::dbx::{Battle, Distance, Element, Face, Illegal, Leg, Legs};
use crate::table::{Footprint, Pose, TOLERANCE, turn_between, within};
use crate::view::PieceId;

/// A base this far to one side of another still touches it.
const BARELY: f64 = 0.99;

impl Battle {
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
        let succeeds = |legs: Legs| attempt(&legs).ok();
        let touches = || self.touches(element, enemy, berth).into_iter().map(|it| smallvec![Leg::To(it)]);
        let waypoints = || self.waypoints(id, element.pose, berth, failure).into_iter();
        (self.advances(element, enemy, berth).into_iter().find_map(succeeds))
            .or_else(|| touches().find_map(succeeds))
            .or_else(|| waypoints().map(|via| smallvec![Leg::To(via), Leg::To(berth)]).find_map(succeeds))
            .ok_or(failure)
    }

    /// Straight at the enemy; and for horse, up to a palisade that the foot beyond will move up to (2.3).
    fn advances(&self, element: &Element, enemy: &Element, berth: Pose) -> SmallVec<[Legs; 2]> {
        let profile = self.profile(element.id);
        let fences = || self.palisades.iter().filter(|_| profile.mounted).map(|it| it.line());
        let ahead = fences().chain([enemy.base()]).filter_map(|it| element.base().gap_ahead(&it)).reduce(f64::min);
        let to_fence = fences().filter_map(|it| enemy.base().gap_ahead(&it)).reduce(f64::min);
        // Never nothing, so that horse already at a palisade still count as reaching it.
        let straight = ahead.filter(|&gap| within(gap, profile.speed.best())).map(|gap| gap.max(2.0 * TOLERANCE));
        let legs = straight.map(Leg::Forward).into_iter().chain(to_fence.map(|gap| Leg::To(berth.advanced(-gap))));
        legs.map(|leg| smallvec![leg]).collect()
    }

    /// Places that just touch the enemy, from where lining up is free (5.2): the nearest on each of several facings.
    fn touches(&self, element: &Element, enemy: &Element, berth: Pose) -> SmallVec<[Pose; 8]> {
        let (start, reach) = (element.pose, self.profile(element.id).speed.best());
        if !element.base().front_edge().is_within(&Footprint::base(berth, 0.0), reach) {
            return SmallVec::new();
        }
        let cost = |pose: &Pose| start.corner_distance(pose);
        let nearest_on = |heading: Pose| {
            let own_lane = heading.local(start.at).x.clamp(-BARELY, BARELY);
            let lanes = (-16..=16).map(|step| BARELY * f64::from(step) / 16.0).chain([own_lane]);
            let runs = lanes.map(|aside| heading.slid(aside).advanced(-1.5));
            let ends = runs.filter_map(|it| Some(it.advanced(Footprint::base(it, 0.0).gap_ahead(&enemy.base())?)));
            ends.filter(|it| within(it.corner_distance(&berth), self.rules().distance(Distance::LineUp)))
                .min_by(|a, b| cost(a).total_cmp(&cost(b)))
        };
        // From square on to as it now faces: the less it turns, the less far its outer corner goes.
        let turn = turn_between(berth.facing(), start.facing()).clamp(-75.0, 75.0);
        let steps = (turn.abs() / 15.0).ceil() as u8;
        let headings = (0..=steps).map(|step| berth.turned(turn * f64::from(step) / f64::from(steps.max(1))));
        // Square on and half across, too, in case the very corner is in another enemy's way.
        let halfway = berth.slid(berth.local(start.at).x.clamp(-0.47, 0.47));
        headings.filter_map(nearest_on).chain([halfway]).filter(|it| within(cost(it), reach)).collect()
    }
}
