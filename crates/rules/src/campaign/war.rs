//! The four phases of a clan's turn, and declaring its battles (4).

use super::umpire::{Ruling, Umpire};
use super::{Attack, Body, Campaign, ClanId, Event, Exertion, Order, Phase, Prompt, ProvinceId, War};
use crate::Refusal;

impl Campaign {
    /// Of an army of the clan whose turn it is.
    pub fn exertion(&self, banner: u8) -> Exertion {
        let found = self.war.exertions.iter().find(|it| it.banner == banner);
        found.copied().unwrap_or(Exertion { banner, ..Exertion::default() })
    }

    /// What must hold both when an attack is declared and when it is fought.
    pub(super) fn judge_attack(&self, Attack { from, body, target }: Attack) -> Ruling {
        let (clan, home, name) = (self.war.clan, self.province_name(from), self.province_name(target));
        let what = if body == Body::Army { "army" } else { "provincial force" };
        let has_them = self[from].troops_of(clan).is_some_and(|it| !it.host[body].is_empty());
        insist!(has_them, "you have no {what} in {home}; attack with another force");
        let is_led = body != Body::Army || self.army(clan, from).is_some_and(|it| it.is_led());
        insist!(is_led, "the army in {home} has no daimyo; it cannot attack until next round");
        let holder = self[target].field;
        if from == target {
            insist!(self[from].besieger().is_some(), "{home} is not under siege; attack a neighbour");
        } else {
            let is_free = self[from].field_of(clan).is_some();
            insist!(is_free, "you are besieged in {home}; you can only sortie, against {home}");
            insist!(self.border(from, target).is_some(), "{name} is not next to {home}; attack a neighbour");
            insist!(holder.is_none_or(|it| !self.are_friends(it.clan, clan)), "{name} is friendly; attack an enemy");
        }
        let is_spared = self.round.number == 1 && holder.is_some_and(|it| it.clan != clan && it.banner.is_some());
        insist!(!is_spared, "{name} holds an army, so it cannot be attacked in the first round; choose another");
        Ok(())
    }
}

impl Umpire {
    pub(super) fn next_turn(&mut self, last: Option<ClanId>) {
        let Some(clan) = self.next_clan(last, |_| true) else { return self.end_round() };
        self.war = War { clan, ..War::default() };
        self.tell(Event::TurnBegan { clan });
        match self.round.ninja.filter(|&hirer| hirer != clan && !self.round.ninja_rests && self.has_a_mark(hirer)) {
            Some(hirer) => self.ask(hirer, Prompt::Ninja),
            None => self.carry_on(),
        }
    }

    pub(super) fn wage(&mut self, order: &Order) -> Ruling {
        match (self.war.phase, order) {
            (Phase::March | Phase::Fight | Phase::Final, &Order::March { from, to, with }) => {
                self.march(from, to, with)
            }
            (Phase::March | Phase::Final, &Order::Regroup { at, army }) => self.regroup(at, army),
            (Phase::Final, &Order::Move { from, to, units }) => self.move_units(from, to, units),
            (Phase::Declare | Phase::Fight, &Order::Attack(attack)) => self.declare(attack),
            (Phase::Declare, &Order::Betray(at)) => self.betray(at),
            (Phase::Fight, &Order::Reduce(at)) => self.reduce(at),
            (Phase::Fight, &Order::Fight { from, body }) => {
                let declared = self.war.attacks.iter().copied().find(|it| (it.from, it.body) == (from, body));
                let home = self.province_name(from);
                let cure = "name one that has, with `army` after it for an army";
                let attack =
                    declared.ok_or_else(|| Refusal(format!("that force in {home} has no battle to fight; {cure}")))?;
                self.judge_assault(attack)?;
                self.begin_battle(attack);
                Ok(())
            }
            (_, Order::End) => {
                self.end_phase();
                Ok(())
            }
            _ => Err(self.out_of_turn()),
        }
    }

    fn end_phase(&mut self) {
        self.war.phase = match self.war.phase {
            Phase::March => Phase::Declare,
            Phase::Declare if !self.war.attacks.is_empty() => Phase::Fight,
            Phase::Declare | Phase::Fight => Phase::Final,
            Phase::Final => return self.end_turn(),
        };
        if self.war.phase == Phase::Final {
            self.war.attacks.clear();
            self.war.exertions.iter_mut().for_each(|it| it.steps = 0);
            let clan = self.war.clan;
            self.open_gates(|campaign, sheltering| campaign.are_friends(sheltering, clan));
        }
    }

    /// A force that declares again changes its mind.
    fn declare(&mut self, attack: Attack) -> Ruling {
        self.judge_attack(attack)?;
        let clan = self.war.clan;
        if self.war.phase == Phase::Fight {
            let army = self.army(clan, attack.from).filter(|_| attack.body == Body::Army);
            let is_pressing = army.is_some_and(|it| self.exertion(it.banner).pressing);
            insist!(is_pressing, "battles have been declared; only an army that has just stepped in may name another");
        }
        self.war.attacks.retain(|it| (it.from, it.body) != (attack.from, attack.body));
        self.war.attacks.push(attack);
        self.tell(Event::Declared { clan, attack });
        Ok(())
    }

    /// Notes a deed of the army in a province.
    pub(super) fn exert(&mut self, at: ProvinceId, deed: impl FnOnce(&mut Exertion)) {
        let Some(army) = self.army(self.war.clan, at) else { return };
        let mut exertion = self.exertion(army.banner);
        deed(&mut exertion);
        self.war.exertions.retain(|it| it.banner != army.banner);
        self.war.exertions.push(exertion);
    }

    /// Those whose force has gone, or whose target has become friendly.
    pub(super) fn drop_void_attacks(&mut self) {
        self.war.attacks = self.war.attacks.iter().copied().filter(|&it| self.judge_attack(it).is_ok()).collect();
    }

    /// Settles whatever is pending, the most pressing first, and at last hands the turn back to its clan.
    pub(super) fn carry_on(&mut self) {
        if self.clash.is_some() {
            return self.take_the_field();
        }
        self.bury_fallen_clans();
        if let Some((clan, at)) = self.shake_down() {
            return self.ask(clan, Prompt::Disband(at));
        }
        self.drop_void_attacks();
        let clan = self.war.clan;
        if let Some(&retreat) = self.war.retreats.last() {
            self.go_on_retreating(retreat);
        } else if self[clan].out || self.clans_in_play().all(|it| self.are_friends(it, clan)) {
            self.end_turn();
        } else {
            self.ask(clan, Prompt::War);
        }
    }
}
