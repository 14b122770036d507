//! What a Leader Point is worth to a unit or a group, and so who gets them.

use gunbai_rules::dux::{Blow, Exchange, Number, Order, Stage, Unit, chance_to_pass, hit_chances};
use gunbai_rules::view::PieceId;

use super::Reasoned;
use super::appraisal::Appraiser;

/// The chance of a fight in this turn, with an enemy whom one of the two can reach, and whom they can by both moving.
const IN_REACH: f64 = 0.7;
const CLOSING: f64 = 0.25;
/// A line that expects more hits than this is given points by halves, to get round the cap.
const HARD_PRESSED: f64 = 3.2;
/// A point that may fail is better left where any of the line can draw on it.
const HARD_PRESSED_WITH_SAVE_DICE: f64 = 7.0;

/// What is to be expected for the rest of this turn by those who share some points.
#[derive(Default)]
pub(super) struct Need {
    hits: f64,
    harm: f64,
    /// With `save_dice`, what a point must throw to cancel a hit.
    save: Option<u8>,
    /// What a point is worth that no hit calls for.
    otherwise: f64,
}

impl Need {
    /// The chance of more hits than so many. They are taken to come as Poisson had it.
    fn more_than(&self, hits: u8) -> f64 {
        let terms = (1..=hits).scan(1.0, |term, nth| {
            *term *= self.hits / f64::from(nth);
            Some(*term)
        });
        1.0 - libm::exp(-self.hits) * (1.0 + terms.sum::<f64>())
    }

    /// Of the nth point, counted from 1.
    pub fn worth(&self, nth: u8) -> f64 {
        // It is called for if more hits come than the points before it have cancelled.
        let before = nth.saturating_sub(1);
        let (called_for, sure) = match self.save {
            Some(needs) => (
                (0..).zip(hit_chances(before, needs)).map(|(saved, chance)| chance * self.more_than(saved)).sum(),
                f64::from(7 - needs) / 6.0,
            ),
            None => (self.more_than(before), 1.0),
        };
        let cancelling = called_for * sure * self.harm / self.hits.max(1e-9);
        self.otherwise.max(cancelling + (1.0 - called_for) * self.otherwise / 2.0)
    }

    /// Of the last so many of those that are held.
    pub fn cost(&self, held: u8, spent: u8) -> f64 {
        (held.saturating_sub(spent) + 1..=held).map(|it| self.worth(it)).sum()
    }
}

impl Appraiser<'_> {
    /// From these exchanges, and from any fights that moves may yet bring about.
    pub fn need(&self, ids: &[PieceId], exchanges: &[Exchange]) -> Need {
        let (battle, mut need) = (self.battle, Need::default());
        let will_move = matches!(battle.stage(), Stage::Giving | Stage::Shooting | Stage::Moving(..));
        let mut suffer = |blow: &Blow, dice: u8, chance: f64| {
            let (unit, hits) = (battle.unit(blow.enemy), chance * f64::from(dice) * f64::from(7 - blow.needs) / 6.0);
            let left = battle.cohesion(unit).clamp(1, 3);
            (need.hits, need.harm) = (need.hits + hits, need.harm + hits * self.harm(unit, left) / f64::from(left));
            need.save = battle.rules().tables.save_dice.then(|| battle.row(unit).protection);
        };
        let mut die = 0.0_f64;
        let is_in_hand = |it: &Exchange| battle.exchanges().first() == Some(it);
        let fighters =
            exchanges.iter().filter(|it| it.blows().len() == 2).flat_map(Exchange::blows).flat_map(Blow::strikers);
        for (exchange, nth, blow) in
            exchanges.iter().flat_map(|it| it.blows().iter().enumerate().map(move |(nth, blow)| (it, nth, blow)))
        {
            if ids.contains(&blow.enemy) {
                suffer(blow, exchange.count(nth), 1.0);
            } else if ids.contains(&blow.element) && exchange.blows().len() == 2 && !is_in_hand(exchange) {
                die = die.max(self.bite(blow, exchange.count(nth) + 1) - self.bite(blow, exchange.count(nth)));
            }
        }
        for unit in
            ids.iter().map(|&id| battle.unit(id)).filter(|it| will_move && fighters.clone().all(|id| id != it.id))
        {
            let chance = |&(enemy, is_engaged): &(&Unit, bool)| {
                let speed = |it: &Unit| if it.done || battle.row(it).missiles > 0 { 0.0 } else { battle.row(it).speed };
                let (own, his, gap) = (speed(unit), speed(enemy), enemy.base().distance(&unit.base()));
                match gap {
                    _ if is_engaged => 0.0,
                    _ if gap <= own.max(his) => IN_REACH * if unit.troop.skirmishes() { 0.4 } else { 1.0 },
                    _ if gap <= own + his && !unit.troop.skirmishes() => CLOSING,
                    _ => 0.0,
                }
            };
            if let Some((chance, enemy)) = self
                .enemies
                .iter()
                .map(|it| (chance(it), it.0))
                .filter(|it| it.0 > 0.0)
                .max_by(|a, b| a.0.total_cmp(&b.0))
            {
                let [his, own] = self.supposed(enemy, unit);
                suffer(&his, his.dice.to_fight(), chance);
                die = die.max(chance * self.bite(&own, 1));
            }
        }
        let first = ids.first().map(|&id| battle.unit(id));
        let morale = first.filter(|it| battle.is_shaken(it.side)).map_or(0.0, |it| 0.1 * self.worth(it));
        Need { otherwise: die.max(morale), ..need }
    }

    /// The volleys and fights that are still to come in this turn, as things stand.
    pub fn to_come(&self) -> Vec<Exchange> {
        match self.battle.stage() {
            Stage::Giving => [self.battle.volleys(), self.fights.clone()].concat(),
            Stage::Shooting => [self.battle.exchanges(), &self.fights].concat(),
            Stage::Moving(..) => self.fights.clone(),
            _ => self.battle.exchanges().to_vec(),
        }
    }

    /// Shares out the whole hand, a point at a time, and offers the gifts that come of it, the most pressing first.
    pub fn gifts(&self) -> Vec<Reasoned> {
        let (battle, side, coming) = (self.battle, self.plan.side, self.to_come());
        let most = if battle.rules().tables.save_dice { HARD_PRESSED_WITH_SAVE_DICE } else { HARD_PRESSED };
        let mut sets: Vec<Vec<PieceId>> = Vec::new();
        for unit in battle.troops(side) {
            if !sets.iter().flatten().any(|&id| id == unit.id) {
                let line = battle.recipients(unit.id, false);
                let splits = unit.keeper.is_none() && self.need(&line, &coming).hits > most;
                sets.extend(line.chunks(if splits { line.len().div_ceil(2) } else { line.len() }).map(<[_]>::to_vec));
            }
        }
        // Those who have since parted can be given more through any one of them.
        let named = |ids: &[PieceId]| if battle.unit(ids[0]).keeper.is_some() { vec![ids[0]] } else { ids.to_vec() };
        let needs: Vec<Need> = sets.iter().map(|it| self.need(it, &coming)).collect();
        let worth = |set: usize, nth: u8| {
            let (ids, bravery) = (&sets[set], battle.bravery(&sets[set]) + nth);
            let movers =
                ids.iter().map(|&id| battle.unit(id)).filter(|it| battle.is_free(it) && !it.troop.skirmishes()).count();
            needs[set].worth(nth)
                + self.plan.weights.march * movers as f64 * (chance_to_pass(bravery) - chance_to_pass(bravery - 1))
        };
        let mut given: Vec<(usize, u8)> = Vec::new();
        for _ in 0..battle.in_hand(side) {
            let next =
                |set: usize| battle.points(sets[set][0]) + given.iter().find(|it| it.0 == set).map_or(0, |it| it.1) + 1;
            let open = (0..sets.len()).filter(|&set| next(set) <= battle.rules().count(Number::Cap));
            let Some(best) = open.rev().max_by(|&a, &b| worth(a, next(a)).total_cmp(&worth(b, next(b)))) else { break };
            match given.iter_mut().find(|it| it.0 == best) {
                Some(gift) => gift.1 += 1,
                None => given.push((best, 1)),
            }
        }
        let gift = |&(set, points): &(usize, u8)| {
            let reason = if needs[set].hits > 0.3 {
                "puts its points where the blows will fall"
            } else {
                "urges its men forward"
            };
            (Order::Give(named(&sets[set]), points), reason)
        };
        given.iter().take(3).map(gift).collect()
    }
}
