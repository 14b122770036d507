//! Whether a step from a file names only clans and provinces that exist. Never whether it is legal.

use super::{Actor, Campaign, Cast, Changes, ClanId, Clash, Event, Prompt, ProvinceId, Retreat, Stage, Step};

/// The clans and provinces that something names, its subject first.
#[derive(Default)]
pub(super) struct Mentions {
    pub clans: Vec<ClanId>,
    pub provinces: Vec<ProvinceId>,
}

impl Mentions {
    fn add(&mut self, clans: impl IntoIterator<Item = ClanId>, provinces: impl IntoIterator<Item = ProvinceId>) {
        self.clans.extend(clans);
        self.provinces.extend(provinces);
    }

    pub fn event(&mut self, event: &Event) {
        use Event::*;
        match *event {
            Reckoned { .. } | RoundBegan { .. } => {}
            OrderSet { ref order } => self.add(order.iter().copied(), []),
            Dealt { clan, .. } | PlanShown { clan, .. } | NinjaHired { clan } | TurnBegan { clan } => {
                self.add([clan], [])
            }
            Seasoned { clan, .. } => self.add([clan], []),
            Raised { clan, at, .. } | Hired { clan, at, .. } | Lost { clan, at, .. } => self.add([clan], [at]),
            Built { clan, at, .. } | Took { clan, at } | Sheltered { clan, at, .. } => self.add([clan], [at]),
            SiegeEnded { clan, at } | Fell { clan, at, .. } | Promoted { clan, at, .. } => self.add([clan], [at]),
            Spied { clan, rival } => self.add([clan, rival], []),
            Marched { clan, from, at, .. } | Retreated { clan, from, at, .. } => self.add([clan], [at, from]),
            Declared { clan, attack } => self.add([clan], [attack.target, attack.from]),
            Attempt { clan, victim, at, .. } | Treachery { clan, victim, at, .. } => self.add([clan, victim], [at]),
            Besieged { clan, victim, at } | Reduced { clan, victim, at } => self.add([clan, victim], [at]),
            Joined { clans, at, .. } | Decided { clans, at, .. } => self.add([clans.attacker, clans.defender], [at]),
            Rolled { clans, .. } => self.add([clans.attacker, clans.defender], []),
            Out { clan, heir } => self.add([clan].into_iter().chain(heir), []),
            Ended { victory } => self.add(victory.winner, []),
        }
    }

    fn changes(&mut self, Changes { provinces, houses, round, war, clash, stage }: &Changes) {
        provinces.iter().for_each(|(at, holding)| self.add(holding.troops().map(|it| it.clan), [*at]));
        houses.iter().for_each(|(clan, house)| self.add([*clan].into_iter().chain(house.beaten_by), []));
        if let Some(round) = round {
            let clans =
                round.order.iter().chain(&round.choosers).chain(round.swords.iter().flatten()).chain(&round.ninja);
            self.add(clans.copied(), round.levied.iter().map(|it| it.0));
            round.spying.into_iter().for_each(|(spy, rival)| self.add([spy, rival], []));
        }
        if let Some(war) = war {
            self.add([war.clan], war.attacks.iter().flat_map(|it| [it.from, it.target]));
            self.add([], war.exertions.iter().filter_map(|it| it.cleared).chain(war.works.iter().map(|it| it.0)));
            self.add([], war.arrivals.iter().chain(&war.garrisons).map(|it| it.0));
            for Retreat { troops, from, barred, refuge } in &war.retreats {
                self.add([troops.clan], [Some(*from), *barred, *refuge].into_iter().flatten());
            }
        }
        if let Some(Clash { clans, attack, .. }) = clash {
            self.add([clans.attacker, clans.defender], [attack.from, attack.target]);
        }
        match *stage {
            Stage::Ask(clan, Prompt::Revenge(hirer)) => self.add([clan, hirer], []),
            Stage::Ask(clan, Prompt::Disband(at) | Prompt::Promote(at)) => self.add([clan], [at]),
            Stage::Ask(clan, _) => self.add([clan], []),
            Stage::Dice(Cast::Attempt { by, victim, at, .. }) => self.add([by, victim], [at]),
            Stage::Dice(Cast::Treachery { at }) => self.add([], [at]),
            Stage::Over(victory) => self.add(victory.winner, []),
            Stage::Lots(_) | Stage::Dice(Cast::Volley) | Stage::Table => {}
        }
    }
}

impl Campaign {
    pub(super) fn vet(&self, step: &Step) -> Result<(), String> {
        let mut named = Mentions::default();
        step.events.iter().for_each(|event| named.event(event));
        named.changes(&step.changes);
        if let Actor::Person(clan) | Actor::Bot(clan) = step.actor {
            named.clans.push(clan);
        }
        let is_whole =
            |event: &Event| !matches!(event, Event::Reckoned { fortunes, .. } if fortunes.len() != self.houses.len());
        if named.clans.iter().any(|it| it.index() >= self.houses.len()) || !step.events.iter().all(is_whole) {
            Err("this step names a clan that is not in the campaign".into())
        } else if named.provinces.iter().any(|it| it.index() >= self.provinces.len()) {
            Err("this step names a province that is not on the map".into())
        } else {
            Ok(())
        }
    }
}
