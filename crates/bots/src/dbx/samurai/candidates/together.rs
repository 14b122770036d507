//! The moves that a group, or a sensible part of one, might make.

use gunbai_rules::dbx::Group;
use gunbai_rules::table::{Pose, bearing, turn_between};
use gunbai_rules::view::PieceId;

use super::{CLOSE, Candidates};
use crate::dbx::formation::{centre, middle, nearest_enemy, parts, unhindered};
use crate::dbx::marching::wheel_and_advance;

/// A wheel of fewer degrees than this is not worth the dressing of the line.
const SLIGHT: f64 = 4.0;

impl Candidates<'_> {
    /// The whole group; each wing, arm and class in it; and whatever of those has a clear way ahead.
    pub(super) fn parts(&self, group: &Group) -> Vec<Group> {
        let (battle, council) = (self.battle, self.council);
        let mut found = vec![group.clone()];
        let mut split = |alike: &dyn Fn(PieceId, PieceId) -> bool| {
            for (index, &id) in group.iter().enumerate() {
                if !group[..index].iter().any(|&earlier| alike(earlier, id)) {
                    found.extend(parts(battle, group, |it| alike(id, it)));
                }
            }
        };
        let wing = |a, b| council.stance(a) == council.stance(b);
        split(&wing);
        split(&|a, b| wing(a, b) && battle.profile(a).mounted == battle.profile(b).mounted);
        if group.iter().any(|&id| self.gap(battle.element(id)) < CLOSE) {
            split(&|a, b| wing(a, b) && battle.profile(a).troop.class == battle.profile(b).troop.class);
        }
        found.extend(unhindered(battle, group));
        found.retain(|it| it.len() > 1);
        found.sort();
        found.dedup();
        found
    }

    pub(super) fn together(&mut self, group: &Group) {
        let (battle, middle) = (self.battle, middle(self.battle, group));
        let Some(enemy) = nearest_enemy(battle, middle.at) else { return };
        let goals: Vec<Pose> = group.iter().map(|&id| self.council.goal(battle.element(id)).place).collect();
        let way = centre(goals.iter().map(|it| it.at)) - middle.at;
        let turn = |facing| turn_between(middle.facing(), facing);
        let gap = group.iter().map(|&id| self.gap(battle.element(id))).fold(f64::INFINITY, f64::min);
        let mut offer = |degrees, most, reason| {
            let judged = wheel_and_advance(battle, group, degrees, most);
            let contact = judged.as_ref().is_some_and(|it| it.1.contact);
            self.offer(judged, if contact { "charges in line" } else { reason });
        };
        offer(0.0, f64::INFINITY, "advances in line");
        if way.length() < battle.profile(group[0]).speed.good {
            offer(0.0, middle.local(middle.at + way).y, "moves up to its post");
        }
        if gap < CLOSE + 1.5 {
            offer(0.0, 0.5, "edges forward in line");
            offer(0.0, 1.0, "closes with care");
        }
        let (oblique, square) = (turn(bearing(way)), turn(enemy.pose.facing() + 180.0));
        if oblique.abs() > SLIGHT && way.length() > 1.0 {
            offer(oblique, f64::INFINITY, "wheels towards its goal");
        }
        if square.abs() > 0.1 && square.abs() < 100.0 {
            offer(square, f64::INFINITY, "wheels to face the enemy's line");
        }
    }
}
