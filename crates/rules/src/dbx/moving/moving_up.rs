//! Foot that move up to defend a palisade when horse reach it (2.3).

use smallvec::SmallVec;

use super::Board;
use crate::dbx::{Distance, Element, Manner};
use crate::table::{Footprint, Pose, within};

/// The cosine of 45°, less a little: foot turned further than that from a palisade do not face it.
const FACING: f64 = 0.7;

impl Board<'_> {
    pub(super) fn move_up(&mut self) {
        let battle = self.battle;
        for index in 0..self.movers.len() {
            let horse = self.movers[index].base();
            if !battle.profile(self.movers[index].id).mounted {
                continue;
            }
            for palisade in battle.palisades().iter().filter(|it| horse.front_meets(&it.line())) {
                let towards_horse = if palisade.pose.local(horse.centre()).y > 0.0 { 0.0 } else { 180.0 };
                let post = palisade.pose.turned(towards_horse);
                for (gap, foot) in self.foot_facing(post) {
                    if let Some(pose) = self.place_at(post, &foot, gap) {
                        self.shift_enemy(foot.id, pose, Manner::MovedUp);
                    }
                }
            }
        }
    }

    /// The enemy foot that face a palisade from near enough, each with how far it is, nearest first.
    fn foot_facing(&self, post: Pose) -> SmallVec<[(f64, Element); 4]> {
        let (battle, line) = (self.battle, Footprint::base(post, 0.0));
        let able = |it: &&Element| {
            let profile = battle.profile(it.id);
            !profile.mounted && profile.speed.best() > 0.0 && !battle.is_artillery(it.id) && !self.is_engaged(it)
        };
        let facing = self.enemies.iter().filter(|it| it.pose.ahead().dot(post.ahead()) >= FACING).filter(able);
        let gaps = facing.filter_map(|it| Some((it.base().gap_ahead(&line)?, *it)));
        let mut near: SmallVec<[_; 4]> =
            gaps.filter(|(gap, _)| within(*gap, battle.rules().distance(Distance::MoveUp))).collect();
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        near
    }

    /// Straight ahead if that mans the palisade, or else squarely behind it. None if it is blocked, or there already.
    fn place_at(&self, post: Pose, foot: &Element, gap: f64) -> Option<Pose> {
        let run = foot.base().strip_ahead(gap);
        if self.everyone().any(|it| it.id != foot.id && it.base().overlaps(&run)) {
            return None;
        }
        let straight = Some(foot.pose.advanced(gap)).filter(|it| self.battle.is_along_palisade(it));
        let free = straight.into_iter().chain([post]).find(|&it| self.obstruction(foot, it, self.everyone()).is_none());
        free.filter(|it| !it.coincides(&foot.pose))
    }
}
