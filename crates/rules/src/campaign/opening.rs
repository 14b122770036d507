//! Setting up (2.1).

use super::umpire::{Ruling, Umpire};
use super::{Body, Campaign, ClanId, Daimyo, Event, Force, Host, Lots, Prompt, ProvinceId, Stage, Troops, Unit};

impl Campaign {
    fn has_one_unit(&self, clan: ClanId, at: ProvinceId) -> bool {
        self[at].field_of(clan).is_some_and(|it| it.host.len() == 1)
    }
}

impl Umpire {
    pub(super) fn deal(&mut self, drawn: &[u16]) {
        let each = drawn.len() / self.houses.len();
        for (clan, hand) in self.clans().zip(drawn.chunks_exact(each)) {
            for &at in hand {
                self[ProvinceId(at)].field = Some(Troops::new(clan, Host::of(Body::Provincial, Unit::Spearman.into())));
            }
            self.tell(Event::Dealt { clan, provinces: each as u16 });
        }
        self.stage = Stage::Lots(Lots::Precedence);
    }

    pub(super) fn begin_set_up(&mut self, order: Vec<ClanId>) {
        self.round.order = order;
        self.next_reinforcement(None, self.tables().reinforcements);
    }

    /// `times` round are still to be finished.
    fn next_reinforcement(&mut self, last: Option<ClanId>, times: u8) {
        let has_room = |clan| self.provinces().any(|at| self.has_one_unit(clan, at));
        match (times.checked_sub(1), self.next_clan(last, has_room)) {
            (None, _) => self.next_muster(None),
            (Some(left), Some(clan)) => self.ask(clan, Prompt::Reinforce(left)),
            (Some(left), None) => self.next_reinforcement(None, left),
        }
    }

    pub(super) fn reinforce(&mut self, clan: ClanId, at: ProvinceId, left: u8) -> Ruling {
        let name = self.province_name(at);
        insist!(
            self.has_one_unit(clan, at),
            "{name} cannot be reinforced; choose a province of yours with one spearman"
        );
        self.raise(clan, at, Body::Provincial, self.tables().reinforcement);
        self.next_reinforcement(Some(clan), left.saturating_add(1));
        Ok(())
    }

    fn next_muster(&mut self, last: Option<ClanId>) {
        let lacks = |clan: ClanId| self[clan].daimyo.len() < self.tables().units.daimyo.stock.into();
        match self.next_clan(last, lacks).or_else(|| self.next_clan(None, lacks)) {
            Some(clan) => self.ask(clan, Prompt::Muster),
            None => self.collect(),
        }
    }

    pub(super) fn muster(&mut self, clan: ClanId, at: ProvinceId) -> Ruling {
        let is_free = self[at].field_of(clan).is_some_and(|it| it.banner.is_none());
        insist!(is_free, "no army can start in {}; choose a province of yours that has none", self.province_name(at));
        let banner = self[clan].daimyo.len() as u8;
        self[clan].daimyo.push(Daimyo::default());
        self[at].field.iter_mut().for_each(|it| it.banner = Some(banner));
        self.raise(clan, at, Body::Army, self.tables().first_army);
        self.next_muster(Some(clan));
        Ok(())
    }

    pub(super) fn raise(&mut self, clan: ClanId, at: ProvinceId, body: Body, units: Force) {
        self[at].field.iter_mut().for_each(|it| it.host[body] += units);
        self.tell(Event::Raised { clan, at, units });
    }
}
