//! The moves that one element might make by itself.

use gunbai_rules::dbx::{Element, Face};
use gunbai_rules::stored::Stance;
use gunbai_rules::table::{Footprint, Hand, Pose, bearing, turn_between};

use super::{CLOSE, Candidates};
use crate::dbx::formation::nearest_enemy;
use crate::dbx::marching::{self, go_to, go_towards, wheel_and_advance};

impl Candidates<'_> {
    /// `company` is the size of its group.
    pub(super) fn alone(&mut self, element: &Element, company: usize) {
        let (battle, id, from) = (self.battle, element.id, element.pose);
        let (gap, stance, goal) = (self.gap(element), self.council.stance(id), self.council.goal(element));
        let reason = match stance {
            Stance::Withdraw | Stance::CallOff if battle.army(element.side).landing => "makes for the boats",
            Stance::Withdraw | Stance::CallOff => "falls back",
            Stance::Flank(_) => "works round the flank",
            Stance::Screen => "screens the army",
            Stance::Reserve => "keeps its reserve in hand",
            Stance::Advance(_) => "moves up to its post",
            _ if gap > CLOSE => "brings up a straggler",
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

    pub(super) fn charges(&mut self, element: &Element, wanted: impl Fn(&Element) -> bool) {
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
                // The rules try many ways round before they refuse a charge, so the hopeless are not put to them.
                let berth = enemy.lined_up_on(face);
                if enemy.is_open_to(face, &element.base())
                    && element.pose.corner_distance(&berth) <= reach + 1.0
                    && !self.is_crowded(element, berth)
                {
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

    /// Whether another stands squarely there. One that only clips the place may be made to line up instead.
    fn is_crowded(&self, element: &Element, place: Pose) -> bool {
        let centre = Footprint::base(place, element.depth).centre();
        self.battle.on_table().any(|it| it.id != element.id && it.base().centre().distance_squared(centre) < 0.25)
    }

    fn is_vacant(&self, element: &Element, place: Pose) -> bool {
        let base = Footprint::base(place, element.depth);
        !self.battle.on_table().any(|it| it.id != element.id && it.base().overlaps(&base))
    }
}
