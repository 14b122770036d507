//! What a battle is expected to gain.

use gunbai_rules::campaign::*;
use gunbai_rules::{BySide, Side};

use super::Lord;
use crate::campaign::recruiting::present;
use crate::campaign::roads::neighbours;
use crate::campaign::table_chance;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Price {
    pub chance: f64,
    pub gain: f64,
}

/// A battle that this clan might begin, perhaps from where its army has yet to march.
#[derive(Clone, Copy)]
pub(super) struct Venture {
    pub attack: Attack,
    pub prospect: Prospect,
    /// The worth of its own daimyo, if he goes in.
    pub head: f64,
}

struct Forecast {
    chance: f64,
    losses: BySide<f64>,
    /// The chance that a side's daimyo dies, if it has one.
    deaths: BySide<f64>,
}

impl Lord<'_> {
    /// None if there is no rival to fight.
    pub(super) fn venture(&self, attack: Attack) -> Option<Venture> {
        let is_hostile = self.map[attack.target].troops().any(|it| self.is_rival(it.clan));
        let prospect = is_hostile.then(|| self.map.prospect(self.clan, attack))??;
        let army = self.map.army(self.clan, attack.from).filter(|_| attack.body == Body::Army);
        let is_spared = self.map.round().number == 1 && !prospect.hosts.defender.army.is_empty();
        let head = army.map_or(0.0, |it| self.head(self.clan, it.level));
        (self.is_rival(prospect.clans.defender) && !is_spared).then_some(Venture { attack, prospect, head })
    }

    pub(super) fn price(&self, venture: &Venture) -> Price {
        self.price_by(venture, venture.prospect.usual_way())
    }

    pub(super) fn price_by(&self, venture: &Venture, way: Way) -> Price {
        let Venture { attack: Attack { from, body, target }, prospect, head } = *venture;
        let Forecast { chance, losses, deaths } = match way {
            Way::Dice => self.with_dice(&prospect),
            Way::Table => self.on_the_table(venture),
        };
        let (own, rival) = (prospect.hosts.attacker.total(), prospect.clans.defender);
        let their_head = self.map.army(rival, target).map_or(0.0, |it| self.head(rival, it.level));
        let mark = if body == Body::Army { self.weights.mark } else { 0.0 };
        // Ronin leave as the round ends, so they are little missed.
        let missed = (own.regulars() as f64 / own.len().max(1) as f64).sqrt();
        let all = present(self.map, self.clan, from);
        let home = if all.contains(own) { all } else { own };
        let left = home
            - own.cheapest((losses.attacker.round() as usize).min(home.len().saturating_sub(1)), self.map.tables());
        let weakening = self.weights.holding * (self.peril(from, left) - self.peril(from, home));
        let emptying = if home == own { deaths.attacker } else { 0.0 };
        let gain = chance * (self.spoils(venture, home.regulars() as f64 - losses.attacker) + mark)
            + self.weights.kill * losses.defender
            + deaths.defender * their_head
            - missed * losses.attacker
            - deaths.attacker * head
            - (weakening + emptying) * self.prizes[from.index()]
            - weakening * head * self.weights.caution;
        Price { chance, gain }
    }

    /// Winning takes nothing unless somebody can move in.
    fn spoils(&self, venture: &Venture, survivors: f64) -> f64 {
        let Attack { from, target, .. } = venture.attack;
        let has_spare = |at| at != from && present(self.map, self.clan, at).regulars() > 1;
        let frees_a_friend = self.map[target].keep.is_some_and(|it| !self.is_rival(it.clan));
        let is_taken =
            from == target || frees_a_friend || survivors > 1.3 || neighbours(self.map, target).any(has_spare);
        let shut_in = self.map.army(self.clan, target).filter(|it| it.besieged);
        let rescue = shut_in.map_or(0.0, |it| self.weights.caution * self.head(self.clan, it.level));
        self.prizes[target.index()] * if is_taken { 1.0 } else { self.weights.denial } + rescue
    }

    fn with_dice(&self, prospect: &Prospect) -> Forecast {
        let Odds { wins, neither, losses } = odds(prospect.hosts, prospect.first_shot, self.map.tables());
        // A large force can call off long before its last man falls.
        let committed = (2.0 / prospect.hosts.attacker.len() as f64).min(1.0);
        let deaths = BySide { attacker: (wins.defender + neither) * committed, defender: wins.attacker + neither };
        Forecast { chance: wins.attacker, losses, deaths }
    }

    fn on_the_table(&self, venture: &Venture) -> Forecast {
        let (mut prospect, rival, weights) = (venture.prospect, venture.prospect.clans.defender, self.weights);
        prospect.hosts.defender.army += self.lurking(rival, prospect.hosts.defender.army);
        let (chance, hosts) = (table_chance(&prospect), prospect.hosts);
        let smaller = hosts.attacker.len().min(hosts.defender.len()) as f64;
        let is_cornered = neighbours(self.map, venture.attack.target).all(|at| self.map[at].field_of(rival).is_none());
        let doomed = BySide { attacker: prospect.kind == Kind::Landing, defender: is_cornered };
        let beaten = |side| if side == Side::Attacker { 1.0 - chance } else { chance };
        let rout = |side| if doomed[side] { hosts[side].len() as f64 } else { weights.loser_toll * smaller };
        Forecast {
            chance,
            losses: BySide::new(|side| {
                beaten(side) * rout(side) + beaten(side.enemy()) * weights.victor_toll * smaller
            }),
            deaths: BySide::new(|side| beaten(side) * if doomed[side] { 1.0 } else { weights.loser_daimyo }),
        }
    }
}
