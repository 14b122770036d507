//! What happens when a move reaches the enemy (5.1 to 5.3), or horse reach a palisade (2.3).

use smallvec::SmallVec;

use super::Board;
use crate::dbx::{Class, Distance, Element, Face, Illegal, Manner, Obstacle};
use crate::table::{Pose, TOLERANCE, within};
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

impl Board<'_> {
    /// Lines up whatever has reached the enemy. Says whether anything has.
    pub(in crate::dbx) fn make_contact(&mut self, wanted: Option<(PieceId, Face)>) -> Result<bool, Illegal> {
        if self.enemies().next().is_none() {
            return Ok(false);
        }
        self.move_up();
        if !self.movers.iter().any(|it| self.touched_by(it).next().is_some()) {
            return Ok(false);
        }
        let berths = self.berths(0..self.movers.len(), wanted);
        if let Some(poses) = berths.iter().find_map(|berth| self.carry_group(berth)) {
            self.movers.iter_mut().zip(poses).for_each(|(mover, pose)| mover.pose = pose);
        }
        for index in 0..self.movers.len() {
            let mover = self.movers[index];
            if self.touched_by(&mover).next().is_none() {
                continue;
            } else if self.battle.profile(mover.id).troop.class == Class::Art {
                return Err(Illegal::ArtilleryContact(mover.id));
            }
            self.line_up_alone(index, wanted)?;
        }
        Ok(true)
    }

    fn may_contact(&self, mover: PieceId, enemy: &Element, face: Face) -> bool {
        enemy.is_open_to(face, &self.battle.element(mover).base())
    }

    /// The ways for these movers to line up with what they touch, nearest first.
    fn berths(&self, movers: impl Iterator<Item = usize>, wanted: Option<(PieceId, Face)>) -> SmallVec<[Berth; 8]> {
        let mut berths = SmallVec::<[Berth; 8]>::new();
        for index in movers {
            let mover = &self.movers[index];
            for enemy in self.touched_by(mover) {
                for face in Face::ALL.into_iter().filter(|&face| self.may_contact(mover.id, enemy, face)) {
                    let pose = enemy.lined_up_on(face);
                    let shift = mover.pose.corner_distance(&pose);
                    if within(shift, self.battle.rules().distance(Distance::LineUp)) {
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
                && self.obstruction(mover, pose, &self.bystanders).is_none();
            fits.then_some(pose)
        };
        self.movers.iter().map(carry).collect()
    }

    fn line_up_alone(&mut self, index: usize, wanted: Option<(PieceId, Face)>) -> Result<(), Illegal> {
        let mover = self.movers[index];
        let lined_up = self.touched_by(&mover).find_map(|enemy| Some((enemy, enemy.face_lined_up_with(&mover.pose)?)));
        if lined_up.is_some_and(|(enemy, face)| self.may_contact(mover.id, enemy, face)) {
            return Ok(());
        }
        let berths = self.berths([index].into_iter(), wanted);
        if let Some(berth) = berths.iter().find(|it| self.obstruction(&mover, it.pose, self.everyone()).is_none()) {
            self.movers[index].pose = berth.pose;
            return Ok(());
        }
        if let Some((enemy, pose)) = berths.iter().find_map(|berth| self.conform(berth)) {
            self.shift_bystander(enemy, pose, Manner::LinedUp);
            return Ok(());
        }
        // They fight where they touch, but that is no way round 5.3.
        for enemy in self.touched_by(&mover) {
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

    /// Where the enemy goes to line up instead, if other enemy or terrain leave the mover no room.
    fn conform(&self, berth: &Berth) -> Option<(PieceId, Pose)> {
        let (mover, enemy) = (&self.movers[berth.mover], &berth.enemy);
        let crowded: Option<Obstacle> = self.obstruction(mover, berth.pose, self.enemies());
        let pose = enemy.pose.carried(berth.pose, mover.pose);
        let can = crowded.is_some()
            && !self.is_engaged(enemy, Some(mover.id))
            && within(enemy.pose.corner_distance(&pose), self.battle.rules().distance(Distance::LineUp))
            && self.obstruction(enemy, pose, self.everyone()).is_none();
        can.then_some((enemy.id, pose))
    }

    /// When horse reach a palisade, enemy foot that face it from just beyond move up and defend it.
    fn move_up(&mut self) {
        let battle = self.battle;
        for index in 0..self.movers.len() {
            let horse = self.movers[index];
            let reached = battle
                .palisades()
                .iter()
                .filter(|it| battle.profile(horse.id).mounted && horse.base().front_meets(&it.line()));
            for palisade in reached {
                let towards_horse = if palisade.pose.local(horse.base().centre()).y > 0.0 { 0.0 } else { 180.0 };
                let post = palisade.pose.turned(towards_horse);
                let facing_it = self.enemies().filter(|it| {
                    let profile = battle.profile(it.id);
                    !profile.mounted
                        && profile.speed.best() > 0.0
                        && it.pose.ahead().dot(post.ahead()) >= 0.7
                        && !self.is_engaged(it, None)
                });
                let reach = battle.rules().distance(Distance::MoveUp);
                let mut gaps: SmallVec<[(f64, Element); 4]> = facing_it
                    .filter_map(|it| {
                        Some((it.base().gap_ahead(&palisade.line()).filter(|&gap| within(gap, reach))?, *it))
                    })
                    .collect();
                gaps.sort_by(|a, b| a.0.total_cmp(&b.0));
                for (gap, foot) in gaps {
                    let clear_run = !self
                        .everyone()
                        .any(|it| it.id != foot.id && it.base().overlaps(&foot.base().strip_ahead(gap)));
                    let straight = Some(foot.pose.advanced(gap)).filter(|it| battle.is_along_palisade(it));
                    let mut posts = straight.into_iter().chain([post]);
                    let free = posts.find(|&pose| self.obstruction(&foot, pose, self.everyone()).is_none());
                    if let Some(pose) = free.filter(|pose| clear_run && !pose.coincides(&foot.pose)) {
                        self.shift_bystander(foot.id, pose, Manner::MovedUp);
                    }
                }
            }
        }
    }
}
