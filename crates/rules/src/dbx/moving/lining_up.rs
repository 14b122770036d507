//! What happens when a move reaches the enemy (5.1 to 5.3).

use smallvec::SmallVec;

use super::Board;
use crate::dbx::{Distance, Element, Face, Illegal, Manner};
use crate::table::{Footprint, Pose, TOLERANCE, within};
use crate::view::PieceId;

/// One way for a mover to line up.
#[derive(Clone, Copy)]
struct Berth {
    mover: usize,
    enemy: Element,
    pose: Pose,
    /// How far the mover's front corners would go. Less than nothing, if this is the edge that was asked for.
    shift: f64,
}

/// Whether a mover that is lined up is so by more than the tolerance asks, and need not be snapped into place.
fn is_exact(mover: &Element, enemy: &Element, face: Face) -> bool {
    enemy.pose.local(mover.pose.at).distance_squared(enemy.berth_on(face)) < 1e-20
        && mover.pose.ahead().perp_dot(enemy.inward_on(face)).abs() < 1e-10
}

/// Whether a mover has come up against the edge that a berth lies along. A corner belongs to both its edges.
fn has_reached(mover: &Element, berth: Pose) -> bool {
    mover.base().front_edge().is_within(&Footprint::base(berth, 0.0), 2.0 * TOLERANCE)
}

impl Board<'_> {
    /// Lines up whatever has reached the enemy. Says whether anything has.
    pub(in crate::dbx) fn make_contact(&mut self, wanted: Option<(PieceId, Face)>) -> Result<bool, Illegal> {
        if self.enemies.is_empty() {
            return Ok(false);
        }
        self.move_up();
        let (mut touching, mut square) = (false, self.shifted.is_empty());
        for mover in &self.movers {
            for enemy in self.touched_by(mover) {
                let face = enemy.face_lined_up_with(&mover.pose).filter(|&it| self.may_contact(mover.id, enemy, it));
                touching = true;
                square &= face.is_some_and(|it| {
                    wanted.is_none_or(|wanted| wanted == (enemy.id, it)) && is_exact(mover, enemy, it)
                });
            }
        }
        // Most charges end exactly where they should.
        if !touching || square {
            return Ok(touching);
        }
        // The group lines up as a whole if it can.
        if let Some(poses) = self.berths(wanted, |_| true).iter().find_map(|berth| self.carry_group(berth)) {
            self.movers.iter_mut().zip(poses).for_each(|(mover, pose)| mover.pose = pose);
            self.clear.fill(true);
        }
        // Otherwise the elements that touch do, or their enemies. Each may make room for the next.
        let loose = self.movers.iter().any(|it| !self.is_lined_up(it) && self.touched_by(it).next().is_some());
        while loose && self.line_up_one(wanted) {}
        // Lining up may bring more horse to a palisade (2.3).
        let shifted = self.shifted.len();
        self.move_up();
        if !loose && self.shifted.len() == shifted {
            return Ok(true);
        }
        while self.shifted.len() > shifted && self.line_up_one(wanted) {}
        self.movers.iter().filter(|it| !self.is_lined_up(it)).try_for_each(|it| self.judge_touch(it))?;
        Ok(true)
    }

    fn is_lined_up(&self, mover: &Element) -> bool {
        self.enemies.iter().filter(|it| it.may_touch(mover)).any(|enemy| {
            enemy.face_lined_up_with(&mover.pose).is_some_and(|face| self.may_contact(mover.id, enemy, face))
        })
    }

    /// 5.3, by where both stood before the move.
    fn may_contact(&self, mover: PieceId, enemy: &Element, face: Face) -> bool {
        self.battle.element(enemy.id).is_open_to(face, &self.battle.element(mover).base())
    }

    /// The ways for the movers that are `seeking` one to line up with what they touch, nearest first.
    fn berths(&self, wanted: Option<(PieceId, Face)>, seeking: impl Fn(&Element) -> bool) -> SmallVec<[Berth; 8]> {
        let mut berths = SmallVec::<[Berth; 8]>::new();
        for (index, mover) in self.movers.iter().enumerate().filter(|(_, it)| seeking(it)) {
            for enemy in self.touched_by(mover) {
                let faces =
                    Face::ALL.into_iter().filter(|&face| mover.pose.ahead().dot(enemy.inward_on(face)) > TOLERANCE);
                for face in faces.filter(|&face| self.may_contact(mover.id, enemy, face)) {
                    let pose = enemy.lined_up_on(face);
                    let shift = mover.pose.corner_distance(&pose);
                    if within(shift, self.battle.rules().distance(Distance::LineUp)) && has_reached(mover, pose) {
                        let shift = if wanted == Some((enemy.id, face)) { -1.0 } else { shift };
                        berths.push(Berth { mover: index, enemy: *enemy, pose, shift });
                    }
                }
            }
        }
        // Rounded, so that a tie goes to the element earlier in the scenario.
        berths.sort_by_key(|it| ((it.shift / TOLERANCE).round() as i64, self.movers[it.mover].id, it.enemy.id));
        berths
    }

    /// Where the movers end if they all go with the one that takes this berth, if there is room.
    fn carry_group(&self, berth: &Berth) -> Option<SmallVec<[Pose; 8]>> {
        let from = self.movers[berth.mover].pose;
        let carry = |mover: &Element| {
            let pose = mover.pose.carried(from, berth.pose);
            let fits = within(mover.pose.corner_distance(&pose), self.battle.rules().distance(Distance::LineUp))
                && self.obstruction(mover, pose, self.bystanders()).is_none();
            fits.then_some(pose)
        };
        let mut poses = SmallVec::new();
        for mover in &self.movers {
            poses.push(carry(mover)?);
        }
        Some(poses)
    }

    /// Lines up one more mover, if any can be.
    fn line_up_one(&mut self, wanted: Option<(PieceId, Face)>) -> bool {
        let berths = self.berths(wanted, |mover| !self.is_lined_up(mover));
        let has_room = |it: &&Berth| self.obstruction(&self.movers[it.mover], it.pose, self.everyone()).is_none();
        if let Some(berth) = berths.iter().find(has_room) {
            (self.movers[berth.mover].pose, self.clear[berth.mover]) = (berth.pose, true);
        } else if let Some((enemy, pose)) = berths.iter().find_map(|berth| self.conform(berth)) {
            self.shift_enemy(enemy, pose, Manner::LinedUp);
        } else {
            return false;
        }
        true
    }

    /// Where the enemy goes to line up instead, if other enemy or terrain leave the mover no room.
    fn conform(&self, berth: &Berth) -> Option<(PieceId, Pose)> {
        let (mover, enemy) = (&self.movers[berth.mover], &berth.enemy);
        let pose = enemy.pose.carried(berth.pose, mover.pose);
        let crowded = self.obstruction(mover, berth.pose, self.enemies.iter()).is_some();
        // It gives way once in a move, and never leaves a fight that it is already in.
        let held = self.shifted.iter().any(|&(id, _, manner)| id == enemy.id && manner == Manner::LinedUp)
            || self.bystanders().any(|it| enemy.is_fighting(it))
            || self.movers.iter().any(|it| enemy.face_lined_up_with(&it.pose).is_some());
        let can = crowded
            && !held
            && within(enemy.pose.corner_distance(&pose), self.battle.rules().distance(Distance::LineUp))
            && self.obstruction(enemy, pose, self.everyone()).is_none();
        can.then_some((enemy.id, pose))
    }

    /// Those that cannot line up fight where they touch, but that is no way round 5.3.
    fn judge_touch(&self, mover: &Element) -> Result<(), Illegal> {
        for enemy in self.touched_by(mover) {
            let face = enemy.face_touched_by(&mover.base());
            let round_the_side =
                || [Face::Left, Face::Right].into_iter().any(|it| self.may_contact(mover.id, enemy, it));
            let at_rear_corner = face == Face::Rear && !mover.pose.is_parallel(&enemy.pose) && round_the_side();
            if !self.may_contact(mover.id, enemy, face) && !at_rear_corner {
                return Err(Illegal::NotBeyond { element: mover.id, enemy: enemy.id, face });
            }
        }
        Ok(())
    }
}
