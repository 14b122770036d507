//! What the network is told of a sketch. Any change here needs it to be trained again.

use arrayvec::ArrayVec;
use gunbai_rules::honour::skirmish::{Length, Unit};
use gunbai_rules::stored::honour::{Ability, Skill, Warrior};

use super::attacks::OF_ATTACKS;
use super::sketch::Sketch;

const OF_TIME: usize = 8;
const OF_HERO: usize = 20;
const OF_FOLLOWERS: usize = 14;
const OF_ORDER: usize = 6;
const OF_FORCE: usize = OF_HERO + OF_FOLLOWERS + OF_ATTACKS;

pub const SIGNS: usize = OF_TIME + 2 * OF_FORCE + OF_ORDER;
/// Each is seldom far outside 0 to 1.
pub type Signs = [f32; SIGNS];

pub(super) fn flag(is_so: bool) -> f32 {
    f32::from(u8::from(is_so))
}

pub(super) fn add<const N: usize>(sums: &mut [f32; N], more: [f32; N]) {
    sums.iter_mut().zip(more).for_each(|(sum, it)| *sum += it);
}

impl Sketch<'_> {
    pub fn signs(&self) -> Signs {
        let mut signs: ArrayVec<f32, SIGNS> = ArrayVec::new();
        signs.extend([1, 2, 3, 4].map(|it| flag(self.turns_left >= it)));
        signs.extend([2, 3].map(|it| flag(self.fates_left >= it)));
        let time = f32::from(self.turns_left.min(4)) + f32::from(self.fates_left) / 3.0;
        signs.extend([flag(self.we_draw), time / 5.0]);
        for force in 0..2 {
            signs.extend(self.of_hero(force));
            signs.extend(self.of_followers(force));
            let (hunts, brawls, peril) = self.of_attacks(force);
            signs.extend(hunts.as_flattened().iter().chain(brawls.as_flattened()).copied());
            signs.extend(peril);
        }
        signs.extend(self.of_order());
        signs.into_inner().expect("every sign is read")
    }

    pub fn passes(&self, dice: i32) -> f32 {
        self.battle.rules().chance_to_pass(dice.clamp(1, 12) as u8) as f32
    }

    pub fn dice(unit: &Unit, ability: Ability) -> i32 {
        unit.ability(ability).into()
    }

    /// The chance that a hero who is cut down stays up.
    pub fn stays_up(&self, force: usize) -> f32 {
        let hero = self.unit((force, 0));
        let dice = Self::dice(hero, Ability::Honour) + i32::from(hero.skills.has(Skill::Resolute));
        flag(!hero.stood) * self.passes(dice - i32::from(hero.blood) - i32::from(self.dishonour[force]))
    }

    pub fn is_near(&self, unit: &Unit, friend: &Unit, length: Length) -> bool {
        let reach = self.battle.rules().length(length) + unit.radius() + friend.radius();
        unit.id != friend.id && unit.at.distance_squared(friend.at) <= reach * reach
    }

    fn of_hero(&self, force: usize) -> [f32; OF_HERO] {
        let hero = self.unit((force, 0));
        let near = self.troops(force).filter(|it| self.is_near(hero, it.1, Length::Witness));
        let nearest = self.troops(1 - force).map(|it| self.way((force, 0), it.0).gap).fold(99.0, f32::min);
        [
            flag(hero.actions >= 1),
            flag(hero.actions >= 2),
            flag(hero.actions >= 3),
            flag(hero.blood >= 1),
            flag(hero.blood >= 2),
            f32::from(hero.blood.min(6)) / 3.0,
            flag(hero.stood),
            self.stays_up(force),
            flag(hero.fallen),
            flag(hero.cautious),
            (Self::dice(hero, Ability::Agility) - 5 + i32::from(hero.can_play(Skill::Nimble))) as f32,
            flag(hero.can_play(Skill::SwordMaster)),
            flag(hero.skills.has(Skill::SwordMaster)),
            flag(hero.can_play(Skill::Tough)),
            flag(hero.warrior.is_mounted()),
            f32::from(self.dishonour[force].min(6)) / 3.0,
            near.clone().filter(|it| it.1.is_commoner()).count() as f32 / 3.0,
            flag(near.clone().any(|it| !it.1.is_commoner())),
            flag(near.clone().any(|it| it.1.skills.has(Skill::Inspiring))),
            1.0 / (1.0 + nearest.max(0.0)),
        ]
    }

    fn of_followers(&self, force: usize) -> [f32; OF_FOLLOWERS] {
        let (mut samurai, mut commoners, mut cries) = ([0.0; 5], [0.0; 8], 0.0);
        for (nth, unit) in self.troops(force) {
            let (actions, blood, fallen) = (f32::from(unit.actions), f32::from(unit.blood.min(4)), flag(unit.fallen));
            cries += flag(unit.can_play(Skill::BattleCry));
            if unit.is_commoner() {
                let led =
                    || self.troops(force).any(|it| it.1.is_commoner() && self.is_near(unit, it.1, Length::Sergeant));
                let (is_sergeant, men) = (unit.warrior == Warrior::Sergeant, f32::from(unit.men()));
                let leads = flag(is_sergeant && led());
                let signs = [
                    0.25,
                    men / 9.0,
                    actions / 4.0,
                    blood / 3.0,
                    fallen,
                    flag(unit.unloaded),
                    leads,
                    flag(is_sergeant),
                ];
                add(&mut commoners, signs);
            } else if nth > 0 {
                add(&mut samurai, [1.0, actions / 2.0, blood / 2.0, fallen, flag(unit.stood)]);
            }
        }
        let mut signs = [cries; OF_FOLLOWERS];
        signs[..5].copy_from_slice(&samurai);
        signs[5..13].copy_from_slice(&commoners);
        signs
    }

    /// How the enemy keeps together and comes on, which tells what kind of player he is.
    fn of_order(&self) -> [f32; OF_ORDER] {
        let (hero, (front, ahead), mut sums) = (self.unit((1, 0)), self.fronts[1], [0.0; 4]);
        let advance = |unit: &Unit| ((unit.at - front).dot(ahead) / 6.0) as f32;
        for (_, unit) in self.troops(1) {
            let aside = ((unit.at - hero.at).perp_dot(ahead).abs() / 4.0) as f32;
            add(&mut sums, [aside, (advance(unit) - advance(hero)).abs(), advance(unit), flag(advance(unit) < -0.12)]);
        }
        let [aside, strung_out, advanced, behind] = sums.map(|it| it / self.troops(1).count() as f32);
        [aside, strung_out, advanced, behind, advance(hero), flag(self.dishonour[1] > 0)]
    }
}
