//! Finding the way into contact for `charge`. The rules only judge what is found here.

use smallvec::SmallVec;

use super::Move;
use crate::dbx::{Battle, Distance, Element, Face, Illegal, Leg};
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
        let direct = || attempt(&[Leg::To(berth)]);
        let is_curable =
            |it: &Illegal| matches!(it, Illegal::TooFar { .. } | Illegal::Blocked(..) | Illegal::Pinned { .. });
        // Where the direct way is plainly too far, it is only judged if a refusal is wanted.
        let failure = match within(element.pose.corner_distance(&berth), self.profile(id).speed.best()).then(direct) {
            Some(Err(failure)) if is_curable(&failure) => Some(failure),
            Some(settled) => return settled,
            None => None,
        };
        let advances = self.advances(element, enemy, berth).into_iter();
        let touches = std::iter::once_with(|| self.touches(element, enemy, berth)).flatten().map(Leg::To);
        if let Some(judged) = advances.chain(touches).find_map(|leg| attempt(&[leg]).ok()) {
            return Ok(judged);
        }
        let Some(failure) = failure else { return direct() };
        let mut waypoints = self.waypoints(id, element.pose, berth, failure).into_iter();
        waypoints.find_map(|via| attempt(&[Leg::To(via), Leg::To(berth)]).ok()).ok_or(failure)
    }

    /// Straight at the enemy; and for horse, up to a palisade that the foot beyond will move up to (2.3).
    fn advances(&self, element: &Element, enemy: &Element, berth: Pose) -> SmallVec<[Leg; 2]> {
        let profile = self.profile(element.id);
        let fences = || self.palisades.iter().filter(|_| profile.mounted).map(|it| it.line());
        let ahead = fences().chain([enemy.base()]).filter_map(|it| element.base().gap_ahead(&it)).reduce(f64::min);
        let to_fence = fences().filter_map(|it| enemy.base().gap_ahead(&it)).reduce(f64::min);
        // Never nothing, so that horse already at a palisade still count as reaching it.
        let straight = ahead.filter(|&gap| within(gap, profile.speed.best())).map(|gap| gap.max(2.0 * TOLERANCE));
        straight.map(Leg::Forward).into_iter().chain(to_fence.map(|gap| Leg::To(berth.advanced(-gap)))).collect()
    }

    /// Places that just touch the enemy, from where lining up is free (5.2): the nearest on each of several facings.
    fn touches(&self, element: &Element, enemy: &Element, berth: Pose) -> impl Iterator<Item = Pose> {
        let (start, reach) = (element.pose, self.profile(element.id).speed.best());
        let in_reach = element.base().front_edge().is_within(&Footprint::base(berth, 0.0), reach);
        let (enemy, line_up) = (enemy.base(), self.rules().distance(Distance::LineUp));
        let nearest_on = move |heading: Pose| {
            let touch = |aside: f64| {
                let run = heading.slid(aside).advanced(-1.5);
                let end = run.advanced(Footprint::base(run, 0.0).gap_ahead(&enemy)?);
                within(end.corner_distance(&berth), line_up).then(|| (start.corner_distance(&end), aside, end))
            };
            let nearest = |a: &(f64, f64, Pose), b: &(f64, f64, Pose)| a.0.total_cmp(&b.0);
            // Lanes a quarter of a base apart, then finer ones beside the best.
            let own_lane = heading.local(start.at).x.clamp(-BARELY, BARELY);
            let lanes = (-4..=4).map(|step| BARELY * f64::from(step) / 4.0).chain([own_lane]);
            let best = [8.0, 16.0].into_iter().fold(lanes.filter_map(touch).min_by(nearest), |best, parts| {
                let beside = [-BARELY, BARELY].map(|by| touch((best?.1 + by / parts).clamp(-BARELY, BARELY)));
                best.into_iter().chain(beside.into_iter().flatten()).min_by(nearest)
            });
            best.map(|(.., end)| end)
        };
        // From square on to as it now faces: the less it turns, the less far its outer corner goes.
        let turn = turn_between(berth.facing(), start.facing()).clamp(-75.0, 75.0);
        let steps = (turn.abs() / 15.0).ceil() as u8;
        let headings = (0..=steps).map(move |step| berth.turned(turn * f64::from(step) / f64::from(steps.max(1))));
        // Square on and half across, too, in case the very corner is in another enemy's way.
        let halfway = berth.slid(berth.local(start.at).x.clamp(-0.47, 0.47));
        let places = headings.take_while(move |_| in_reach).filter_map(nearest_on).chain([halfway]);
        places.filter(move |it| within(start.corner_distance(it), reach))
    }
}
