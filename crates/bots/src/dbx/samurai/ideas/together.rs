//! The moves that a group, or a sensible part of one, might make.

use gunbai_rules::dbx::{Face, Group};
use gunbai_rules::table::{Footprint, Hand, Pose, Spin, bearing, turn_between};
use smallvec::SmallVec;

use super::{CLOSE, Ideas, Way};
use crate::dbx::formation::{centre, nearest_enemy};
use crate::dbx::samurai::hunch::Outlook;
use crate::dbx::samurai::threats::Placed;

/// A wheel of fewer degrees than this is not worth the dressing of the line.
const SLIGHT: f64 = 4.0;

/// The first enemy straight ahead of an element if it stood there, and how far off he is.
pub(super) fn ahead_of<'a>(outlook: &Outlook<'a>, pose: Pose) -> Option<(f64, Placed<'a>)> {
    let in_lane = outlook.enemies.iter().filter(|it| pose.local(it.0.pose.at).x.abs() < 1.3);
    let gaps = in_lane.filter_map(|&it| Some((Footprint::base(pose, 0.0).gap_ahead(&it.0.base())?, it)));
    // Of two abreast, it lines up with the one more nearly opposite.
    let nearness = |(gap, enemy): &(f64, Placed)| gap + 0.01 * pose.local(enemy.0.pose.at).x.abs();
    gaps.min_by(|a, b| nearness(a).total_cmp(&nearness(b)))
}

/// A group that is being thought about.
struct Line<'a, 'b> {
    members: &'b [&'b Outlook<'a>],
    ids: Group,
    /// For each member, whether a friend at its left and at its right would come with it.
    shoulders: SmallVec<[[bool; 2]; 12]>,
    speed: f64,
    /// Nothing but the enemy is in its way.
    is_clear: bool,
}

impl Ideas<'_> {
    pub(super) fn together(&mut self, members: &[&Outlook], is_clear: bool) {
        let (battle, council, first) = (self.battle, self.council, members[0].element.pose);
        let middle = first.shifted(centre(members.iter().map(|it| it.element.pose.at)) - first.at);
        let Some(enemy) = nearest_enemy(battle, middle.at) else { return };
        let across = |it: &Outlook| first.local(it.element.pose.at).x;
        let (left, right) =
            members.iter().fold((0.0_f64, 0.0_f64), |(left, right), it| (left.min(across(it)), right.max(across(it))));
        let kept = |it: &&Outlook| {
            [it.footing.shoulders[0] && across(it) > left + 0.5, it.footing.shoulders[1] && across(it) < right - 0.5]
        };
        let speeds = members.iter().map(|it| battle.profile(it.element.id).speed.through(it.footing.going));
        let line = Line {
            members,
            is_clear,
            ids: members.iter().map(|it| it.element.id).collect(),
            shoulders: members.iter().map(kept).collect(),
            speed: speeds.fold(f64::INFINITY, f64::min),
        };
        let way = centre(line.ids.iter().map(|id| council.goals[id.index()].place.at)) - middle.at;
        let turn = |facing| turn_between(middle.facing(), facing);
        let gap = members.iter().map(|it| it.gap).fold(f64::INFINITY, f64::min);

        self.in_line(&line, 0.0, f64::INFINITY, "advances in line");
        let to_post = middle.local(middle.at + way).y;
        if way.length() < line.speed && to_post > 0.1 {
            self.in_line(&line, 0.0, to_post, "moves up to its post");
        }
        if gap < CLOSE + 1.5 {
            for (share, reason) in [(0.33, "edges forward in line"), (0.67, "closes with care")] {
                self.in_line(&line, 0.0, share * line.speed, reason);
            }
        }
        let (oblique, square) = (turn(bearing(way)), turn(enemy.pose.facing() + 180.0));
        if oblique.abs() > SLIGHT && way.length() > 1.0 {
            self.in_line(&line, oblique, f64::INFINITY, "wheels towards its goal");
        }
        if square.abs() > 0.1 && square.abs() < 100.0 {
            self.in_line(&line, square, f64::INFINITY, "wheels to face the enemy's line");
        }
    }

    fn in_line(&mut self, line: &Line, degrees: f64, most: f64, reason: &'static str) {
        let mut poses: SmallVec<[Pose; 12]> = line.members.iter().map(|it| it.element.pose).collect();
        let mut forward = line.speed.min(most);
        if degrees != 0.0 {
            let pivot = self.battle.pivot(&line.ids, Hand::of(degrees));
            let arc_a_degree = poses.iter().map(|it| it.at.distance(pivot) + 0.5).fold(1.0, f64::max).to_radians();
            let wheel = degrees.abs().min(forward / arc_a_degree);
            let spin = Spin::new(wheel.copysign(degrees));
            poses.iter_mut().for_each(|it| *it = it.spun(pivot, spin));
            forward -= wheel * arc_a_degree;
        }
        let met: SmallVec<[_; 12]> = line.members.iter().zip(&poses).map(|(it, &pose)| ahead_of(it, pose)).collect();
        let stop = met.iter().flatten().map(|it| it.0).fold(f64::INFINITY, f64::min);
        let contact = stop <= forward + 0.005;
        if contact && (most.is_finite() || line.ids.iter().any(|&id| self.council.shuns_contact(id))) {
            return;
        }
        let mut hunch = 0.0;
        for (index, (outlook, &shoulders)) in line.members.iter().zip(&line.shoulders).enumerate() {
            hunch += match met[index].filter(|it| contact && it.0 < stop + 0.2) {
                Some((_, enemy)) => self.council.hunch_of_charge(outlook, enemy, Face::Front, shoulders),
                None => self.council.hunch(outlook, poses[index].advanced(forward.min(stop)), shoulders),
            };
        }
        self.offer(
            Way::InLine(line.ids.clone(), degrees, most),
            reason,
            if line.is_clear || contact { hunch } else { hunch.min(hunch / 3.0) },
        );
    }
}
