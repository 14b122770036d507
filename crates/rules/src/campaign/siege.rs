//! Castles: garrisons, sheltering, and the work of a siege (9).

use super::umpire::{Ruling, Umpire};
use super::{
    Attack, Body, Campaign, Cast, Castles, ClanId, Event, Force, Fort, Host, Prompt, ProvinceId, Stage, Troops, Unit,
    Work,
};
use crate::{Refusal, Side};

impl Campaign {
    /// The bonus units that would join the defence now.
    pub fn garrison(&self, at: ProvinceId) -> Force {
        let whole = match self[at].fort.filter(|_| self.charter().castles == Castles::Garrisons) {
            None => Force::NONE,
            Some(Fort::Castle) => self.tables().castle_garrison,
            Some(Fort::Fortress) => self.tables().fortress_garrison,
        };
        self.war.garrisons.iter().find(|it| it.0 == at).map_or(whole, |it| it.1)
    }

    pub fn has_seen(&self, at: ProvinceId, work: Work) -> bool {
        self.war.works.contains(&(at, work))
    }

    /// Treachery turns it round only against a castle (9.6).
    pub(super) fn first_shot_at_the_walls(&self, at: ProvinceId) -> Side {
        if self.has_seen(at, Work::Betrayed) && self[at].fort == Some(Fort::Castle) {
            Side::Attacker
        } else {
            Side::Defender
        }
    }

    fn judge_siege_work(&self, at: ProvinceId) -> Ruling {
        let name = self.province_name(at);
        insist!(
            self[at].besieger() == Some(self.war.clan),
            "you are not besieging {name}; name a province where you are"
        );
        insist!(
            !self.has_seen(at, Work::Foiled),
            "the treachery in {name} failed; nothing more can be done there this turn"
        );
        insist!(!self.has_seen(at, Work::Reduced), "{name} has just been reduced; assault it next turn");
        Ok(())
    }

    pub(super) fn judge_assault(&self, attack: Attack) -> Ruling {
        let at = attack.target;
        if attack.from == at && self[at].besieger() == Some(self.war.clan) {
            self.judge_siege_work(at)?;
            let is_open = self[at].fort != Some(Fort::Fortress) || self.has_seen(at, Work::Betrayed);
            insist!(is_open, "the fortress of {} cannot be assaulted; `reduce` it", self.province_name(at));
        }
        Ok(())
    }
}

impl Umpire {
    pub(super) fn shelter(&mut self, units: Force) -> Ruling {
        let clash = self.clash_in_hand()?;
        let at = clash.attack.target;
        let troops = self[at].field.unwrap_or(Troops::new(clash.clans.defender, Host::NONE));
        // Those who stay with the daimyo stay in his army.
        let first = if units.has(Unit::Daimyo) { Body::Army } else { Body::Provincial };
        let order = [first, if first == Body::Army { Body::Provincial } else { Body::Army }, Body::Bonus];
        let too_many = || Refusal(format!("you have only {}; shelter some of those", troops.host.total().in_words()));
        let inside = troops.host.pick(units, order).ok_or_else(too_many)?;
        let outside = troops.host - inside;
        let is_lawful = [inside, outside].iter().all(|it| it.total().excess_ronin() == 0);
        insist!(
            is_lawful,
            "ronin must be fewer than the other units, both in the field and in the castle; divide them otherwise"
        );

        let keeps_banner = !inside.army.is_empty() && !outside.army.has(Unit::Daimyo);
        let keep = Troops { banner: troops.banner.filter(|_| keeps_banner), ..troops.with(inside) };
        let field = Troops {
            banner: troops.banner.xor(keep.banner),
            host: outside,
            hidden: troops.hidden - keep.hidden,
            ..troops
        };
        [self[at].field, self[at].keep] = [field, keep].map(|it| Some(it).filter(|it| !it.host.is_empty()));
        if !inside.is_empty() {
            self.tell(Event::Sheltered { clan: troops.clan, at, units: units.without(Unit::Ronin) });
        }
        match outside.is_empty() {
            true => self.take_the_field(),
            false => self.ask(clash.clans.attacker, Prompt::Way),
        }
        Ok(())
    }

    pub(super) fn come_out(&mut self, at: ProvinceId) {
        if let Some(keep) = self[at].keep.take() {
            self[at].field = Some(keep.joined(self[at].field));
        }
    }

    /// With no besieger left, the siege is over (9.3).
    pub(super) fn lift_if_deserted(&mut self, at: ProvinceId) {
        if let (None, Some(keep)) = (self[at].field, self[at].keep) {
            self.come_out(at);
            self.tell(Event::SiegeEnded { clan: keep.clan, at });
        }
    }

    /// The troops of these clans come out wherever nobody is outside.
    pub(super) fn open_gates(&mut self, whose: impl Fn(&Campaign, ClanId) -> bool) {
        for at in self.provinces() {
            if self[at].keep.is_some_and(|keep| whose(self, keep.clan)) {
                self.lift_if_deserted(at);
            }
        }
    }

    pub(super) fn reduce(&mut self, at: ProvinceId) -> Ruling {
        self.judge_siege_work(at)?;
        let (name, is_there) = (self.province_name(at), |it: &Attack| (it.from, it.target) == (at, at));
        insist!(self[at].fort == Some(Fort::Fortress), "{name} has no fortress to reduce; assault its castle");
        insist!(!self.has_seen(at, Work::Assaulted), "{name} has just been assaulted; reduce it next turn");
        insist!(
            self.war.attacks.iter().any(is_there),
            "no attack on the fortress of {name} was declared; declare one next turn"
        );
        self.war.attacks.retain(|it| !is_there(it));
        self.war.works.push((at, Work::Reduced));
        self[at].fort = Some(Fort::Castle);
        let clan = self.war.clan;
        self[at].owner().into_iter().for_each(|victim| self.tell(Event::Reduced { clan, victim, at }));
        Ok(())
    }

    pub(super) fn betray(&mut self, at: ProvinceId) -> Ruling {
        self.judge_siege_work(at)?;
        self.spend_ninja(self.war.clan)?;
        self.stage = Stage::Dice(Cast::Treachery { at });
        Ok(())
    }

    pub(super) fn roll_treachery(&mut self, at: ProvinceId, roll: u8) {
        let (clan, succeeded) = (self.war.clan, roll <= self.tables().treachery);
        self.war.works.push((at, if succeeded { Work::Betrayed } else { Work::Foiled }));
        self[at]
            .owner()
            .into_iter()
            .for_each(|victim| self.tell(Event::Treachery { clan, victim, at, roll, succeeded }));
        self.carry_on();
    }
}
