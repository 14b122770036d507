//! Assassination and revenge (8).

use super::umpire::{Ruling, Umpire};
use super::{Army, Campaign, Cast, ClanId, Daimyo, Event, Fate, Life, Prompt, ProvinceId, Stage, Unit};
use crate::Side;

impl Campaign {
    fn judge_mark(&self, victim: ClanId, at: ProvinceId) -> Ruling {
        let (name, place) = (self.clan_name(victim), self.province_name(at));
        insist!(self.round.number > 1, "no daimyo can be assassinated in the first round; keep the ninja to spy");
        let army = self.army(victim, at).filter(Army::is_led);
        insist!(army.is_some(), "{name} has no daimyo in {place}; name another");
        let is_alone = army.is_some_and(|it| it.units.regulars() == 1) && self.daimyo_left(victim) == 1;
        insist!(!is_alone, "a last daimyo with no troops cannot be named; name another");
        Ok(())
    }

    /// Where a clan has a daimyo who may be named.
    pub fn marks(&self, victim: ClanId) -> impl Iterator<Item = ProvinceId> {
        self.armies(victim).map(|it| it.at).filter(move |&at| self.judge_mark(victim, at).is_ok())
    }

    pub(super) fn has_a_mark(&self, hirer: ClanId) -> bool {
        self.clans().any(|victim| !self.are_friends(hirer, victim) && self.marks(victim).next().is_some())
    }

    /// Whether to offer him an attempt on a daimyo in the battle (7.2). The attacker has just had his chance.
    pub(super) fn may_strike_before_battle(&self, hirer: ClanId) -> bool {
        let Some((clash, battle)) = self.clash.zip(self.battle()) else { return false };
        let is_a_mark = |side: Side| {
            !self.are_friends(hirer, clash.clans[side])
                && battle.hosts[side].army.has(Unit::Daimyo)
                && self.judge_mark(clash.clans[side], clash.post(side).province()).is_ok()
        };
        let is_forced = !self.war.retreats.is_empty();
        let is_wanted = if hirer == clash.clans.attacker { is_forced } else { !self.round.ninja_rests };
        (is_wanted || self.are_friends(hirer, clash.clans.defender)) && Side::BOTH.into_iter().any(is_a_mark)
    }
}

impl Umpire {
    pub(super) fn spend_ninja(&mut self, clan: ClanId) -> Ruling {
        insist!(self.round.ninja.take() == Some(clan), "you do not hold the ninja; bid for him in the next plan");
        Ok(())
    }

    pub(super) fn send_ninja(&mut self, by: ClanId, victim: ClanId, at: ProvinceId) -> Ruling {
        self.spend_ninja(by)?;
        insist!(!self.are_friends(by, victim), "that daimyo is on your side; name a rival's");
        self.judge_mark(victim, at)?;
        self.stage = Stage::Dice(Cast::Attempt { by, victim, at, revenge: false });
        Ok(())
    }

    pub(super) fn avenge(&mut self, by: ClanId, hirer: ClanId, victim: ClanId, at: ProvinceId) -> Ruling {
        insist!(victim == hirer, "revenge is on the ninja's hirer; name a daimyo of {}", self.clan_name(hirer));
        self.judge_mark(victim, at)?;
        self.stage = Stage::Dice(Cast::Attempt { by, victim, at, revenge: true });
        Ok(())
    }

    pub(super) fn roll_attempt(&mut self, clan: ClanId, victim: ClanId, at: ProvinceId, revenge: bool, roll: u8) {
        let (killed, banner) = (roll <= self.tables().assassination, self.army(victim, at).map_or(0, |it| it.banner));
        self.tell(Event::Attempt { clan, victim, at, banner, roll, killed, revenge });
        if killed {
            self.assassinate(victim, at, banner);
        }
        match self.marks(clan).filter(|_| !killed && !revenge).collect::<Vec<_>>()[..] {
            [] => self.carry_on(),
            [at] => self.stage = Stage::Dice(Cast::Attempt { by: victim, victim: clan, at, revenge: true }),
            _ => self.ask(victim, Prompt::Revenge(clan)),
        }
    }

    fn assassinate(&mut self, clan: ClanId, at: ProvinceId, banner: u8) {
        let post = self.post_of(clan, at);
        let Some(mut troops) = self[post] else { return };
        troops.host.army -= Unit::Daimyo.into();
        troops.banner = troops.banner.filter(|_| !troops.host.army.is_empty());
        let life = if troops.banner.is_some() { Life::Assassinated } else { Life::Dead };
        self[clan].daimyo.get_mut(usize::from(banner)).into_iter().for_each(|it| *it = Daimyo { life, marks: 0 });
        self[post] = Some(troops).filter(|it| !it.host.is_empty());
        self.tell(Event::Lost { clan, at, units: Unit::Daimyo.into(), fate: Fate::Killed });
        self.pay_off_excess(at);
        if self[post].is_none() {
            self.lift_if_deserted(at);
        }
    }
}
