//! The few dozen moves, of the endless legal ones, that are worth a thought. None has been put to the rules yet.

mod alone;
mod parts;
mod together;

use gunbai_rules::dbx::{Battle, Face, Group, Leg};
use gunbai_rules::table::{Pose, tidy};
use gunbai_rules::view::PieceId;

use super::Council;
use super::hunch::Outlook;
use crate::dbx::marching::{self, Judged, go_to, go_towards, judge, wheel_and_advance};

/// Further than this from the enemy, elements stay in their groups.
const CLOSE: f64 = 3.8;

pub(super) struct Idea {
    pub way: Way,
    pub reason: &'static str,
    pub hunch: f64,
}

pub(super) enum Way {
    /// A wheel of so many degrees, then an advance, going no further than this in all.
    InLine(Group, f64, f64),
    Towards(PieceId, Pose),
    To(PieceId, Pose),
    Charge(PieceId, PieceId, Face),
    BreakOff(PieceId),
}

impl Way {
    pub fn judge(&self, battle: &Battle) -> Option<Judged> {
        match *self {
            Way::InLine(ref group, degrees, most) => wheel_and_advance(battle, group, degrees, most),
            Way::Towards(id, place) => go_towards(battle, id, place),
            Way::To(id, place) => go_to(battle, id, place),
            Way::Charge(id, enemy, face) => marching::charge(battle, id, enemy, face),
            Way::BreakOff(id) => judge(battle, &[id], &[Leg::Back(tidy(battle.break_off_distance(id)))]).ok(),
        }
    }

    pub fn movers(&self) -> &[PieceId] {
        match self {
            Way::InLine(group, ..) => group,
            Way::Towards(id, _) | Way::To(id, _) | Way::Charge(id, ..) | Way::BreakOff(id) => std::slice::from_ref(id),
        }
    }
}

struct Ideas<'a> {
    council: &'a Council<'a>,
    battle: &'a Battle,
    found: Vec<Idea>,
}

/// The best hunch first.
pub(super) fn all(council: &Council) -> Vec<Idea> {
    let battle = council.battle;
    let mut ideas = Ideas { council, battle, found: Vec::with_capacity(128) };
    let free = battle.troops(battle.side()).filter(|it| battle.is_free_to_move(it.id));
    let free: Vec<Outlook> = free.map(|it| council.outlook(it)).collect();
    let links = parts::Links::among(&free);
    for group in links.runs(0..free.len(), |_, _| true) {
        for (is_clear, part) in ideas.parts(&free, &links, &group) {
            ideas.together(&part.iter().map(|&index| &free[index]).collect::<Vec<_>>(), is_clear);
        }
        group.iter().for_each(|&index| ideas.alone(&free[index], group.len()));
    }
    for element in battle.troops(battle.side()).filter(|it| it.moves() == 0 && battle.in_close_combat(it.id)) {
        let fight = council.now.fight_of(element.id);
        if fight < 0.0 {
            ideas.offer(Way::BreakOff(element.id), "breaks off a bad fight", -fight);
        }
    }
    ideas.found.sort_by(|a, b| b.hunch.total_cmp(&a.hunch));
    ideas.found
}

impl Ideas<'_> {
    fn offer(&mut self, way: Way, reason: &'static str, hunch: f64) {
        self.found.push(Idea { way, reason, hunch });
    }
}
