//! The few good moves, of the endless legal ones, that are worth appraising.

use gunbai_rules::dbx::{Battle, Element, Face, Group, Leg};
use gunbai_rules::stored::Stance;
use gunbai_rules::table::{Footprint, Hand, Pose, bearing, tidy, turn_between};
use gunbai_rules::view::PieceId;

use super::Council;
use crate::dbx::formation::{centre, groups, middle, nearest_enemy, parts, unhindered};
use crate::dbx::marching::{self, Judged, go_to, go_towards, judge, wheel_and_advance};

/// Further than this from the enemy, elements stay in their groups.
const CLOSE: f64 = 3.5;
/// A wheel of fewer degrees than this is not worth the dressing of the line.
const SLIGHT: f64 = 4.0;

pub(super) struct Candidate {
    pub judged: Judged,
    pub reason: &'static str,
}

struct Candidates<'a> {
    council: &'a Council<'a>,
    battle: &'a Battle,
    found: Vec<Candidate>,
}

pub(super) fn all(council: &Council, battle: &Battle) -> Vec<Candidate> {
    let mut candidates = Candidates { council, battle, found: Vec::new() };
    for group in groups(battle) {
        for part in candidates.parts(&group) {
            candidates.together(&part);
        }
        for &id in &group {
            candidates.alone(battle.element(id), group.len());
        }
    }
    for element in battle.troops(battle.side()).filter(|it| it.moves() == 0 && battle.in_close_combat(it.id)) {
        let back = Leg::Back(tidy(battle.break_off_distance(element.id)));
        candidates.offer(judge(battle, &[element.id], &[back]).ok(), "breaks off a bad fight");
    }
    candidates.found
}

/// The charges by single elements near a place, to follow up a move that has ended there.
pub(super) fn charges_near(council: &Council, battle: &Battle, place: Pose) -> Vec<Candidate> {
    let mut candidates = Candidates { council, battle, found: Vec::new() };
    let near = |it: &&Element| it.pose.at.distance(place.at) < CLOSE && battle.is_free_to_move(it.id);
    for element in battle.troops(battle.side()).filter(near) {
        candidates.charges(element, |enemy| enemy.pose.at.distance(place.at) < 1.2);
    }
    candidates.found
}

impl Candidates<'_> {
    fn offer(&mut self, judged: Option<Judged>, reason: &'static str) {
        let Some(judged) = judged else { return };
        let movers = &judged.1.movers;
        let repeats = |it: &Candidate| {
            let theirs = &it.judged.1.movers;
            theirs.len() == movers.len() && theirs.iter().zip(movers).all(|(a, b)| a.id == b.id && a.end == b.end)
        };
        let forbidden = judged.1.contact && movers.iter().any(|it| self.council.shuns_contact(it.id));
        if !forbidden && !self.found.iter().rev().take(12).any(repeats) {
            self.found.push(Candidate { judged, reason });
        }
    }

    fn gap(&self, element: &Element) -> f64 {
        let at = element.pose.at;
        nearest_enemy(self.battle, at).map_or(f64::INFINITY, |it| it.base().distance_to(at))
    }

    /// The whole group; each wing, arm and class in it; and whatever of those has a clear way ahead.
    fn parts(&self, group: &Group) -> Vec<Group> {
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

    fn together(&mut self, group: &Group) {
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

    fn alone(&mut self, element: &Element, company: usize) {
        let (battle, id, from) = (self.battle, element.id, element.pose);
        let (gap, stance, goal) = (self.gap(element), self.council.stance(id), self.council.goal(element));
        let reason = match stance {
            Stance::Withdraw | Stance::CallOff if battle.army(element.side).landing => "makes for the boats",
            Stance::Withdraw | Stance::CallOff => "falls back",
            Stance::Flank(_) => "works round the flank",
            Stance::Screen => "screens the army",
            Stance::Reserve => "keeps its reserve in hand",
            Stance::Advance(_) => "moves up to its post",
            _ => "seeks a better match",
        };
        self.offer(go_towards(battle, id, goal.place), reason);
        if stance == Stance::Hold && !battle.profile(id).mounted {
            for palisade in battle.palisades().iter().filter(|it| it.side == element.side) {
                self.offer(go_to(battle, id, palisade.pose), "mans the palisade");
            }
        }
        if gap > CLOSE && company > 2 {
            return;
        }
        self.charges(element, |_| true);
        self.close_up(element);
        self.offer(wheel_and_advance(battle, &[id], 0.0, f64::INFINITY), "presses on");
        let heading = Pose::new(from.at, bearing(goal.place.at - from.at));
        for hand in Hand::BOTH {
            let aside = heading.turned(55.0 * hand.sign()).advanced(battle.profile(id).speed.good);
            self.offer(go_towards(battle, id, Pose::new(aside.at, heading.facing())), "works out to the side");
        }
        if let Some(enemy) = nearest_enemy(battle, from.at).filter(|_| gap < CLOSE) {
            let general = battle.profile(id).general;
            let back = go_towards(battle, id, from.advanced(-battle.profile(id).speed.good));
            self.offer(back, if general { "pulls its general out of danger" } else { "draws back out of reach" });
            let facing = Pose::new(from.at, bearing(enemy.base().centre() - from.at));
            if turn_between(from.facing(), facing.facing()).abs() > 30.0 {
                self.offer(go_towards(battle, id, facing), "turns to meet a threat");
            }
        }
    }

    fn charges(&mut self, element: &Element, wanted: impl Fn(&Element) -> bool) {
        let (battle, id) = (self.battle, element.id);
        let reach = battle.profile(id).speed.good;
        let near = |it: &&Element| wanted(it) && it.base().is_within(&element.base(), reach);
        for enemy in battle.troops(element.side.enemy()).filter(near) {
            let fighting = battle.in_close_combat_to_front(enemy.id);
            let ahead = enemy.pose.local(element.base().centre()).y > -0.5;
            for face in Face::ALL {
                let reason = match face {
                    Face::Front if fighting || !ahead => continue,
                    Face::Front => "charges where the odds are good",
                    Face::Rear => "falls on the enemy's rear",
                    Face::Left | Face::Right => "swings onto a flank",
                };
                if enemy.is_open_to(face, &element.base()) {
                    self.offer(marching::charge(battle, id, enemy.id, face), reason);
                }
            }
            for aside in [-1.0, 1.0].into_iter().filter(|_| fighting) {
                self.take_place(element, enemy.lined_up_on(Face::Front).slid(aside), "moves up to overlap");
            }
        }
    }

    /// Into the nearest gaps in the line, or onto its ends.
    fn close_up(&mut self, element: &Element) {
        let reach = self.battle.profile(element.id).speed.good;
        let friends = self.battle.troops(element.side).filter(|it| it.id != element.id);
        let mut places: Vec<(f64, Pose)> = friends
            .flat_map(|it| Hand::BOTH.map(|hand| it.pose.slid(hand.sign())))
            .map(|place| (element.pose.corner_distance(&place), place))
            .filter(|&(distance, place)| distance > 0.01 && distance <= reach && self.is_vacant(element, place))
            .collect();
        places.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, place) in places.into_iter().take(3) {
            self.take_place(element, place, "closes up the line");
        }
    }

    fn take_place(&mut self, element: &Element, place: Pose, reason: &'static str) {
        if self.is_vacant(element, place) {
            self.offer(go_to(self.battle, element.id, place), reason);
        }
    }

    fn is_vacant(&self, element: &Element, place: Pose) -> bool {
        let base = Footprint::base(place, element.depth);
        !self.battle.on_table().any(|it| it.id != element.id && it.base().overlaps(&base))
    }
}
