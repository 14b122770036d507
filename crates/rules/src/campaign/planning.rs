//! The start of a round: the spy, the secret plans and the swords (3, 8).

use std::cmp::Reverse;

use super::umpire::{Ruling, Umpire};
use super::{Campaign, ClanId, Event, Lots, Plan, Prompt, Round, Stage};

impl Plan {
    pub fn total(self) -> usize {
        [self.swords, self.build, self.levy, self.ronin, self.ninja].into_iter().map(usize::from).sum()
    }
}

impl Campaign {
    /// Nothing, if it has none.
    pub fn plan_of(&self, clan: ClanId) -> Plan {
        self[clan].plan.unwrap_or_default()
    }

    fn may_spy_on(&self, clan: ClanId, rival: ClanId) -> bool {
        !self.are_friends(clan, rival) && self[rival].koku > 0
    }
}

impl Umpire {
    pub(super) fn begin_round(&mut self) {
        let (number, spy) = (self.round.number.saturating_add(1), self.round.ninja);
        self.round = Round { number, table_battles: self.round.table_battles, ..Round::default() };
        self.tell(Event::RoundBegan { round: number });
        match spy.filter(|&clan| self[clan].koku > 0 && self.clans().any(|rival| self.may_spy_on(clan, rival))) {
            Some(clan) => self.ask(clan, Prompt::Spy),
            None => self.next_plan(),
        }
    }

    pub(super) fn spy(&mut self, clan: ClanId, rival: ClanId) -> Ruling {
        insist!(
            self.may_spy_on(clan, rival),
            "{} has no plan to spy on; name a rival with koku",
            self.clan_name(rival)
        );
        self.round.spying = Some((clan, rival));
        self.tell(Event::Spied { clan, rival });
        self.next_plan();
        Ok(())
    }

    pub(super) fn next_plan(&mut self) {
        let is_spy = |clan: &ClanId| self.round.spying.is_some_and(|(spy, _)| self.are_friends(spy, *clan));
        if let Some(clan) = self.clans_in_play().filter(|&clan| self[clan].koku > 0).min_by_key(is_spy) {
            return self.ask(clan, Prompt::Plan);
        }
        self.round.planned = true;
        for clan in self.clans() {
            self[clan].plan.into_iter().for_each(|plan| self.tell(Event::PlanShown { clan, plan }));
        }
        self.stage = Stage::Lots(Lots::Swords);
    }

    pub(super) fn plan(&mut self, clan: ClanId, plan: Plan) -> Ruling {
        let (koku, cost, spent) = (self[clan].koku, self.tables().build_cost, plan.total());
        insist!(spent == usize::from(koku), "the plan spends {spent} koku; it must spend all {koku}, and no more");
        insist!([0, cost].contains(&plan.build), "building takes {cost} koku; spend that, or none");
        (self[clan].koku, self[clan].plan) = (0, Some(plan));
        self.next_plan();
        Ok(())
    }

    /// One draw settles both the ties and the places of those who made no bid.
    pub(super) fn rank_bids(&mut self, mut drawn: Vec<ClanId>) {
        drawn.retain(|&clan| !self[clan].out);
        drawn.sort_by_key(|&clan| Reverse(self.plan_of(clan).swords));
        (self.round.swords, self.round.choosers) = (vec![None; drawn.len()], drawn);
        self.next_sword();
    }

    fn next_sword(&mut self) {
        if let [clan, _, ..] = self.round.choosers[..]
            && self.plan_of(clan).swords > 0
        {
            return self.ask(clan, Prompt::Sword);
        }
        let mut rest = std::mem::take(&mut self.round.choosers).into_iter();
        let swords = std::mem::take(&mut self.round.swords);
        self.round.order = swords.into_iter().filter_map(|place| place.or_else(|| rest.next())).collect();
        self.tell(Event::OrderSet { order: self.round.order.clone() });
        self.next_building(None);
    }

    pub(super) fn take_sword(&mut self, clan: ClanId, place: u8) -> Ruling {
        let (index, places) = (usize::from(place).wrapping_sub(1), self.round.swords.len());
        insist!(
            self.round.swords.get(index) == Some(&None),
            "place {place} is not free; choose another of the {places}"
        );
        self.round.swords[index] = Some(clan);
        self.round.choosers.retain(|&it| it != clan);
        self.next_sword();
        Ok(())
    }
}
