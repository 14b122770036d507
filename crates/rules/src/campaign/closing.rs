//! The end of a turn, of a round and of the game (2.2, 3, 4).

use std::cmp::Reverse;

use super::casualties::Post;
use super::umpire::{Ruling, Umpire};
use super::{
    Army, Campaign, ClanId, Daimyo, Event, Exertion, Fate, Force, Host, Life, Prompt, ProvinceId, Stage, Triumph, Unit,
    Victory, War,
};

impl Campaign {
    /// Most provinces, then most units.
    fn leader(&self) -> Option<ClanId> {
        let score = |clan| {
            let friends = self.clans().filter(|&it| self.are_friends(it, clan));
            (self.conquests(clan), friends.map(|it| self.units(it).regulars()).sum::<usize>())
        };
        let best = self.clans_in_play().min_by_key(|&clan| Reverse(score(clan)))?;
        self.clans_in_play().all(|it| self.are_friends(it, best) || score(it) < score(best)).then_some(best)
    }

    fn victory(&self) -> Option<Victory> {
        let first = self.clans_in_play().next();
        let (winner, by) = if first.is_none_or(|first| self.clans_in_play().all(|it| self.are_friends(it, first))) {
            (first, Triumph::LastStanding)
        } else if let Some(clan) = self.clans_in_play().find(|&clan| self.conquests(clan) >= self.goal()) {
            (Some(clan), Triumph::Conquest)
        } else if self.charter().first_out && self.houses.iter().any(|it| it.out) {
            (self.leader(), Triumph::FirstOut)
        } else {
            return None;
        };
        Some(Victory { winner, by })
    }
}

impl Umpire {
    pub(super) fn end_turn(&mut self) {
        self.open_gates(|_, _| true);
        let clan = self.war.clan;
        let War { exertions, .. } = std::mem::replace(&mut self.war, War { clan, ..War::default() });
        for Exertion { banner, .. } in exertions.into_iter().filter(|it| it.marked) {
            let before = self.level(clan, banner);
            let daimyo = self[clan].daimyo.get_mut(usize::from(banner)).filter(|it| it.life == Life::Alive);
            daimyo.into_iter().for_each(|it| it.marks = it.marks.saturating_add(1));
            if self.level(clan, banner) > before {
                self.tell(Event::Seasoned { clan, banner, level: before + 1 });
            }
        }
        match self.victory() {
            Some(victory) => self.finish(victory),
            None => self.next_turn(Some(clan)),
        }
    }

    pub(super) fn end_round(&mut self) {
        for post in self.posts() {
            let ronin = |force: Force| Force::of(force[Unit::Ronin], Unit::Ronin);
            let Host { army, provincial, .. } = self[post].map_or(Host::NONE, |it| it.host);
            self.remove(post, Host { army: ronin(army), provincial: ronin(provincial), ..Host::NONE }, Fate::PaidOff);
        }
        self.houses.iter_mut().for_each(|house| (house.ronin, house.plan) = (0, None));
        self.next_successor();
    }

    fn next_successor(&mut self) {
        let leaderless = self.clans().find_map(|clan| Some((clan, self.armies(clan).find(|it| !it.is_led())?)));
        let Some((clan, army)) = leaderless else { return self.collect() };
        match army.units.counts().collect::<Vec<_>>()[..] {
            [(unit, _)] => self.promote(clan, army, unit),
            _ => self.ask(clan, Prompt::Promote(army.at)),
        }
    }

    pub(super) fn choose_successor(&mut self, clan: ClanId, at: ProvinceId, unit: Unit) -> Ruling {
        let army = self.army(clan, at).filter(|it| it.units.has(unit));
        insist!(army.is_some(), "the army in {} has no {unit}; promote one of its units", self.province_name(at));
        army.into_iter().for_each(|army| self.promote(clan, army, unit));
        Ok(())
    }

    fn promote(&mut self, clan: ClanId, Army { at, banner, units, .. }: Army, unit: Unit) {
        for post in Post::both(at) {
            let troops = self[post].iter_mut().filter(|it| it.clan == clan);
            troops.for_each(|it| it.host.army = units - unit.into() + Unit::Daimyo.into());
        }
        self[clan].daimyo.get_mut(usize::from(banner)).into_iter().for_each(|it| *it = Daimyo::default());
        self.tell(Event::Promoted { clan, at, banner, unit });
        self.next_successor();
    }

    pub(super) fn collect(&mut self) {
        if self.round.number >= self.charter().rounds {
            return self.finish(Victory { winner: self.leader(), by: Triumph::LastRound });
        }
        for clan in self.clans() {
            self[clan].koku = self.income(clan);
        }
        self.reckon();
        self.begin_round();
    }

    fn reckon(&mut self) {
        let fortunes = self.clans().map(|clan| self.fortune(clan)).collect();
        self.tell(Event::Reckoned { round: self.round.number, fortunes });
    }

    fn finish(&mut self, victory: Victory) {
        self.reckon();
        self.tell(Event::Ended { victory });
        self.stage = Stage::Over(victory);
    }
}
