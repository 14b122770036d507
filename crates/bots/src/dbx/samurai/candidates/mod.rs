//! The few good moves, of the endless legal ones, that are worth appraising.

mod alone;
mod together;

use gunbai_rules::dbx::{Battle, Element, Leg};
use gunbai_rules::table::{Pose, tidy};

use super::Council;
use crate::dbx::formation::{groups, nearest_enemy};
use crate::dbx::marching::{Judged, judge};

/// Further than this from the enemy, elements stay in their groups.
const CLOSE: f64 = 3.5;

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
}
