//! The moves that one element might make by itself.

use gunbai_rules::dbx::{Class, Element, Face};
use gunbai_rules::stored::Stance;
use gunbai_rules::table::{Footprint, Hand, Pose, bearing, turn_between};
use smallvec::SmallVec;

use super::{CLOSE, Ideas, Way};
use crate::dbx::marching::step_towards;
use crate::dbx::samurai::hunch::Outlook;
use crate::dbx::samurai::threats::{is_blocked, is_pinned, likelihood, open_faces};

const ALONE: [bool; 2] = [false; 2];

impl Ideas<'_> {
    /// `company` is the size of its group.
    pub(super) fn alone(&mut self, outlook: &Outlook, company: usize) {
        let (battle, council, element) = (self.battle, self.council, outlook.element);
        let (id, from, speed) = (element.id, element.pose, battle.profile(element.id).speed.good);
        let (stance, goal) = (council.stance(id), council.goals[id.index()]);
        let pinned = outlook.enemies.iter().any(|&it| is_pinned(element, it));
        let reason = match stance {
            _ if council.mission.task(id).is_some() => "makes for its objective",
            Stance::Withdraw | Stance::CallOff if battle.army(element.side).landing => "makes for the boats",
            Stance::Withdraw | Stance::CallOff => "falls back",
            Stance::Flank(_) => "works round the flank",
            Stance::Screen => "screens the army",
            Stance::Reserve => "keeps its reserve in hand",
            Stance::Advance(_) => "moves up to its post",
            _ if outlook.footing.in_file => "brings its second rank out",
            _ if outlook.gap > CLOSE => "brings up a straggler",
            _ => "seeks a better match",
        };
        if goal.urgency > 0.0 {
            self.towards(outlook, goal.place, reason);
        }
        if stance == Stance::Hold && !battle.profile(id).mounted && !outlook.footing.fenced {
            for palisade in battle.palisades().iter().filter(|it| it.side == element.side) {
                self.take_place(outlook, palisade.pose, ALONE, 0.0, "mans the palisade");
            }
        }
        if outlook.gap > CLOSE && company > 2 && !outlook.footing.in_file {
            return;
        }
        if !council.shuns_contact(id) && battle.profile(id).troop.class != Class::Art {
            self.charges(outlook, pinned);
        }
        if !outlook.footing.in_file {
            self.towards(outlook, from.advanced(speed), "presses on");
        }
        if outlook.gap < CLOSE {
            let reason =
                if battle.profile(id).general { "pulls its general out of danger" } else { "draws back out of reach" };
            self.towards(outlook, from.advanced(-speed), reason);
            self.towards(outlook, from.advanced(-0.45 * speed), reason);
        }
        if pinned {
            return;
        }
        self.close_up(outlook);
        let heading = if goal.urgency > 0.0 { Pose::new(from.at, bearing(goal.place.at - from.at)) } else { from };
        for hand in Hand::BOTH {
            let aside = (heading.ahead() * 0.55 + heading.right() * (0.85 * hand.sign())) * speed;
            self.towards(outlook, heading.shifted(aside), "works out to the side");
        }
        let away = |it: &Element| it.pose.at.distance_squared(from.at);
        if let Some((enemy, _)) = outlook.enemies.iter().min_by(|a, b| away(a.0).total_cmp(&away(b.0))) {
            let facing = Pose::new(from.at, bearing(enemy.base().centre() - from.at));
            if outlook.gap < CLOSE && turn_between(from.facing(), facing.facing()).abs() > 30.0 {
                self.towards(outlook, facing, "turns to meet a threat");
            }
        }
    }

    fn towards(&mut self, outlook: &Outlook, place: Pose, reason: &'static str) {
        let Element { id, pose, .. } = *outlook.element;
        let end = step_towards(pose, place, self.battle.profile(id).speed.through(outlook.footing.going));
        let size = self.battle.ground().size.far_corner();
        let is_free = self.is_vacant(outlook.element, end) && end.at.min(size - end.at).min_element() > 0.3;
        let hunch = self.council.hunch(outlook, end, ALONE);
        // Where the place is taken it may still get halfway.
        self.offer(Way::Towards(id, place), reason, if is_free { hunch } else { hunch.min(hunch / 3.0) - 0.01 });
    }

    fn charges(&mut self, outlook: &Outlook, pinned: bool) {
        let (battle, council, element) = (self.battle, self.council, outlook.element);
        let furthest = battle.profile(element.id).speed.good + 1.3;
        for &target @ (enemy, footing) in &outlook.enemies {
            if enemy.pose.at.distance_squared(element.pose.at) > furthest * furthest
                || pinned && !is_pinned(element, target)
            {
                continue;
            }
            let swings = battle.overlap(element.id, enemy.id).is_some();
            let only_flanked = footing.fighting && !battle.in_close_combat_to_front(enemy.id);
            let [front, round] = open_faces(element, target);
            for face in front.or(only_flanked.then_some(Face::Front)).into_iter().chain(round) {
                let chance = if swings && face != Face::Front {
                    1.0
                } else {
                    likelihood(battle, (element, outlook.footing), target, face)
                };
                if chance == 0.0 {
                    continue;
                }
                let hunch = match only_flanked {
                    true => council.weights.flank,
                    false => council.hunch_of_charge(outlook, target, face, ALONE),
                };
                // The rules try many ways round before they refuse a charge, so the doubtful go to the back.
                let doubt =
                    if !swings && is_blocked(battle, element, enemy, face) { 0.25 * chance } else { chance.sqrt() };
                let reason = match face {
                    Face::Front => "charges where the odds are good",
                    Face::Rear => "falls on the enemy's rear",
                    Face::Left | Face::Right => "swings onto a flank",
                };
                if doubt > 0.15 {
                    self.offer(Way::Charge(element.id, enemy.id, face), reason, hunch.min(hunch * doubt));
                }
            }
            if footing.fighting && !swings {
                let front = enemy.lined_up_on(Face::Front);
                for aside in [-1.0, 1.0] {
                    self.take_place(outlook, front.slid(aside), [aside > 0.0, aside < 0.0], 0.1, "moves up to overlap");
                }
            }
        }
    }

    /// Into the nearest gaps in the line, or onto its ends.
    fn close_up(&mut self, outlook: &Outlook) {
        let (element, reach) = (outlook.element, self.battle.profile(outlook.element.id).speed.good);
        let mut places = SmallVec::<[(f64, Pose, usize); 8]>::new();
        for friend in self
            .battle
            .troops(element.side)
            .filter(|it| it.pose.at.distance_squared(element.pose.at) < (reach + 1.0).powi(2))
        {
            let shoulders = self.council.now.footing(friend.id).shoulders;
            for hand in (0..2).filter(|&hand| !shoulders[hand] && friend.id != element.id) {
                let place = friend.pose.slid(Hand::BOTH[hand].sign());
                places.push((element.pose.corner_distance(&place), place, hand));
            }
        }
        places.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        for (index, &(_, place, hand)) in places.iter().enumerate().take(3) {
            let plugs = |it: &(f64, Pose, usize)| it.2 != hand && it.1.coincides(&place);
            if places[index..].iter().any(plugs) {
                self.take_place(outlook, place, [true; 2], 0.0, "plugs a gap in the line");
            } else if !places[..index].iter().any(plugs) {
                self.take_place(outlook, place, [hand == 1, hand == 0], 0.0, "closes up the line");
            }
        }
    }

    fn take_place(&mut self, outlook: &Outlook, place: Pose, shoulders: [bool; 2], bonus: f64, reason: &'static str) {
        let element = outlook.element;
        let distance = element.pose.corner_distance(&place);
        if distance > 0.01 && distance <= self.battle.profile(element.id).speed.good && self.is_vacant(element, place) {
            self.offer(Way::To(element.id, place), reason, bonus + self.council.hunch(outlook, place, shoulders));
        }
    }

    fn is_vacant(&self, element: &Element, place: Pose) -> bool {
        let base = Footprint::base(place, element.depth);
        let is_there = |it: &Element| {
            it.pose.at.distance_squared(place.at) < 2.5
                && it.is_on_table()
                && it.id != element.id
                && it.base().overlaps(&base)
        };
        !self.battle.elements().iter().any(is_there)
    }
}
