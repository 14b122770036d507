//! A few provinces laid out by hand, in the second round. The rest belong to an ally, who threatens nothing.

use gunbai_bots::campaign::{Advice, Council};
use gunbai_rules::campaign::*;
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::Seat;

pub const OURS: ClanId = ClanId(0);
pub const THEIRS: ClanId = ClanId(2);
pub const ARMY: &str = "daimyo,3archer,3gunner,6spearman";

pub struct Scene {
    pub map: Campaign,
    pub bot: &'static str,
}

impl Scene {
    pub fn new(prompt: Prompt) -> Scene {
        Scene::of(Charter::new(2, &[]), prompt)
    }

    pub fn war(phase: Phase) -> Scene {
        Scene::new(Prompt::War).changed(|it| it.war = Some(War { clan: OURS, phase, ..War::default() }))
    }

    pub fn of(charter: Charter, prompt: Prompt) -> Scene {
        let map = Campaign::new(charter).expect("a sound charter");
        let ally = Holding { field: Some(troops(ClanId(1), "spearman")), ..Holding::default() };
        let house = House { daimyo: vec![Daimyo::default(); 3], ..House::default() };
        let (provinces, clans) = (map.provinces(), map.clans());
        Scene { map, bot: "samurai" }.changed(|it| {
            it.provinces = provinces.map(|at| (at, ally)).collect();
            it.houses = clans.clone().map(|clan| (clan, house.clone())).collect();
            it.round = Some(Round { number: 2, order: clans.collect(), planned: true, ..Round::default() });
            it.stage = Stage::Ask(OURS, prompt);
        })
    }

    pub fn changed(mut self, change: impl FnOnce(&mut Changes)) -> Scene {
        let (clash, stage) = (self.map.clash().copied(), self.map.stage());
        let mut changes = Changes { provinces: vec![], houses: vec![], round: None, war: None, clash, stage };
        change(&mut changes);
        self.map.apply(&changes);
        self
    }

    pub fn holding(self, name: &str, change: impl FnOnce(&mut Holding)) -> Scene {
        let at = self.map.find_province(name).expect("a province");
        let mut holding = self.map[at];
        change(&mut holding);
        self.changed(|it| it.provinces.push((at, holding)))
    }

    pub fn house(self, clan: ClanId, change: impl FnOnce(&mut House)) -> Scene {
        let mut house = self.map[clan].clone();
        change(&mut house);
        self.changed(|it| it.houses.push((clan, house)))
    }

    pub fn round(self, change: impl FnOnce(&mut Round)) -> Scene {
        let mut round = self.map.round().clone();
        change(&mut round);
        self.changed(|it| it.round = Some(round))
    }

    pub fn with(self, clan: ClanId, name: &str, units: &str) -> Scene {
        self.holding(name, |it| it.field = Some(troops(clan, units)))
    }

    pub fn within(self, clan: ClanId, name: &str, fort: Fort, units: &str) -> Scene {
        self.holding(name, |it| (it.fort, it.keep) = (Some(fort), Some(troops(clan, units))))
    }

    /// Plays these orders, whoever's they are.
    pub fn after(mut self, orders: &str) -> Scene {
        for order in orders.split("; ") {
            self.map.play(&self.map.parse(order).expect("an order")).expect("a legal order");
        }
        self
    }

    pub fn advice(&self) -> Advice {
        let council = Council::of(&self.map, &Seat::bot(self.bot), Random::new(1, Stream::Lord(OURS), 0));
        council.expect("somebody is asked").decide()
    }

    pub fn order(&self) -> String {
        self.map.notate(&self.advice().order)
    }

    /// The orders of the rest of the turn, in which every die hits.
    pub fn turn(mut self) -> String {
        let (clan, mut orders) = (self.map.war().clan, Vec::new());
        while self.map.war().clan == clan {
            let order = match (self.map.stage(), self.map.chance()) {
                (_, Some(Chance::Dice(count))) => Order::Roll(vec![1; count]),
                (Stage::Ask(..), _) => self.advice().order,
                _ => break,
            };
            orders.push(self.map.notate(&order));
            self.map.play(&order).expect("a legal order");
        }
        orders.join("; ")
    }
}

/// An army if it has a daimyo, and otherwise a provincial force.
fn troops(clan: ClanId, units: &str) -> Troops {
    let units: Force = units.parse().expect("some units");
    let banner = units.has(Unit::Daimyo).then_some(0);
    Troops { banner, ..Troops::new(clan, Host::of(banner.map_or(Body::Provincial, |_| Body::Army), units)) }
}

#[track_caller]
pub fn says(orders: &str, expected: &str) {
    assert!(orders.contains(expected), "`{expected}` is not in `{orders}`");
}
