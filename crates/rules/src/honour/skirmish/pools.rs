//! The dice of each test (2.5, 2.6).

use super::odds::MOST_DICE;
use super::{Attack, Battle, Factor, Length, Pool, Trial, Unit};
use crate::stored::honour::{Ability, Arms, Face, Skill, Warrior};
use crate::table::within;

/// A warrior must stand this much higher to gain by it.
const RISE: f64 = 0.2;

/// Never less than one.
pub(super) fn count(pool: &Pool) -> u8 {
    pool.iter().map(|it| i32::from(it.1)).sum::<i32>().clamp(1, MOST_DICE.into()) as u8
}

impl Battle {
    /// How many dice he would throw now.
    pub fn dice(&self, unit: &Unit, trial: Trial) -> u8 {
        count(&self.pool(unit, trial))
    }

    pub(super) fn pool(&self, unit: &Unit, trial: Trial) -> Pool {
        match trial {
            Trial::Strike(attack) => self.strike_pool(unit, attack),
            Trial::Avoid(attack, _) => self.avoid_pool(self.unit(attack.element), attack),
            Trial::Damage(attack, fine) => self.damage_pool(unit, attack, fine),
            Trial::LastStand(_) | Trial::Nerve(_) | Trial::Shrine => self.honour_pool(unit),
            Trial::Target(_) | Trial::Entry(_) | Trial::Search => self.gather(own(unit, Ability::Wits), []),
        }
    }

    /// Each of the extras counts so many times.
    fn gather<const N: usize>(&self, own: (Factor, i8), extras: [(Factor, u8); N]) -> Pool {
        let worth =
            |(factor, times): (Factor, u8)| (factor, self.rules().dice(factor).saturating_mul(times.min(99) as i8));
        [own].into_iter().chain(extras.into_iter().map(worth).filter(|it| it.1 != 0)).collect()
    }

    fn has_near(&self, unit: &Unit, length: Length, is_it: impl Fn(&Unit) -> bool) -> u8 {
        (unit.is_commoner() && self.near(unit, length).any(is_it)).into()
    }

    pub(super) fn strike_pool(&self, unit: &Unit, attack: Attack) -> Pool {
        let (enemy, shooting) = (self.unit(attack.enemy), attack.shooting);
        let is_higher = self.ground().height(unit.at) > self.ground().height(enemy.at) + RISE;
        self.gather(
            own(unit, Ability::Aim),
            [
                (Factor::Hindrance, self.shelter(unit, enemy, shooting).hindrances),
                (Factor::Cautious, (shooting && enemy.cautious).into()),
                (Factor::Group, (unit.men() > 1).into()),
                (Factor::HigherGround, is_higher.into()),
                (Factor::Fallen, enemy.fallen.into()),
                (Factor::AtGroup, (shooting && enemy.men() > 1).into()),
                (Factor::Dishonourable, attack.dishonourable.into()),
                (Factor::KeenEye, (shooting && unit.skills.has(Skill::KeenEye)).into()),
                (Factor::Drillmaster, self.has_near(unit, Length::Card, |it| it.skills.has(Skill::Drillmaster))),
                (Factor::Training, if shooting { 0 } else { unit.trained[Face::Blank as usize] }),
            ],
        )
    }

    /// Of the target of this attacker.
    pub(super) fn avoid_pool(&self, attacker: &Unit, attack: Attack) -> Pool {
        let unit = self.unit(attack.enemy);
        let has_spears = matches!(unit.warrior, Warrior::Man(Arms::Spear) | Warrior::Group(Arms::Spear, _));
        self.gather(
            own(unit, Ability::Agility),
            [
                (Factor::Cover, self.shelter(attacker, unit, attack.shooting).cover.into()),
                (Factor::Spears, (has_spears && attacker.warrior.is_mounted() && !attack.shooting).into()),
                (Factor::Banner, self.has_near(unit, Length::Banner, |it| it.warrior == Warrior::BannerBearer)),
                (Factor::Nimble, unit.can_play(Skill::Nimble).into()),
                (Factor::Training, unit.trained[Face::One as usize]),
            ],
        )
    }

    pub(super) fn damage_pool(&self, unit: &Unit, attack: Attack, fine: bool) -> Pool {
        let (enemy, weapon) = (self.unit(attack.enemy), |factor| (factor, self.rules().dice(factor)));
        let force = match unit.warrior.missile().filter(|_| attack.shooting) {
            None => own(unit, Ability::Strength),
            Some(Arms::Musket) => weapon(Factor::Musket),
            Some(_) if within(unit.gap(enemy), self.rules().length(Length::NearBow)) => weapon(Factor::Bow),
            Some(_) => weapon(Factor::FarBow),
        };
        self.gather(
            force,
            [
                (Factor::FineStrike, fine.into()),
                (Factor::Wounds, enemy.blood),
                (Factor::Dishonourable, attack.dishonourable.into()),
                (Factor::MightyCharge, (!attack.shooting && unit.skills.has(Skill::MightyCharge)).into()),
                (Factor::Training, if attack.shooting { 0 } else { unit.trained[Face::Two as usize] }),
            ],
        )
    }

    fn honour_pool(&self, unit: &Unit) -> Pool {
        self.gather(
            own(unit, Ability::Honour),
            [
                (Factor::Blood, unit.blood),
                (Factor::Dishonour, self.dishonour(unit.side)),
                (Factor::FullGroup, (unit.men() == 3).into()),
                (Factor::Musician, self.has_near(unit, Length::Musician, |it| it.warrior == Warrior::Musician)),
                (Factor::Resolute, unit.skills.has(Skill::Resolute).into()),
            ],
        )
    }
}

fn own(unit: &Unit, ability: Ability) -> (Factor, i8) {
    let factors = [Factor::Aim, Factor::Agility, Factor::Strength, Factor::Wits, Factor::Honour];
    (factors[ability as usize], unit.ability(ability) as i8)
}
