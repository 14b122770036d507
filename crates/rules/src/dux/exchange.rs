//! Throwing for a volley or a close combat, with the Leader Points that are spent before and after (2.2, 2.3, 2.6).

use smallvec::SmallVec;

use super::{Battle, Blow, Dice, Doom, Event, Exchange, Phase, Stage, Use};
use crate::view::PieceId;

/// No house rule can have one side throw more.
const MOST_DICE: i32 = 60;

/// The chance of each number of hits from so many dice, from none up.
pub fn hit_chances(dice: u8, needs: u8) -> SmallVec<[f64; 12]> {
    let hit = f64::from(7 - needs.clamp(2, 6)) / 6.0;
    let (none, odds) = ((0..dice).fold(1.0, |all, _| all * (1.0 - hit)), hit / (1.0 - hit));
    let next = |chance: &mut f64, hits: u8| {
        Some(std::mem::replace(chance, *chance * odds * f64::from(dice - hits) / (f64::from(hits) + 1.0)))
    };
    (0..=dice).scan(none, next).collect()
}

impl Dice {
    /// Each with its reason, but for those that are the unit's own and its leader's.
    pub(super) fn modifiers(&self) -> [(&'static str, i8); 10] {
        [
            ("charging", self.charge),
            ("supported", self.support),
            ("striking a flank", self.flank),
            ("striking the rear", self.rear),
            ("hurled weapons", self.hurled),
            ("struck in flank or rear", self.outflanked),
            ("the enemy is uphill", self.uphill),
            ("the enemy is behind a bank", self.bank),
            ("in difficult ground", self.ground),
            ("the target has cover", self.cover),
        ]
    }

    fn sum(&self) -> i32 {
        i32::from(self.own) + self.modifiers().iter().map(|it| i32::from(it.1)).sum::<i32>()
    }

    pub fn to_shoot(&self) -> u8 {
        self.sum().clamp(0, MOST_DICE) as u8
    }

    /// Never fewer than one, and a Leader Point is never wasted on making that up.
    pub fn to_fight(&self) -> u8 {
        (self.sum().max(1) + i32::from(self.leader)).clamp(1, MOST_DICE) as u8
    }
}

impl Blow {
    pub fn strikers(&self) -> impl Iterator<Item = PieceId> + Clone {
        [self.element].into_iter().chain(self.friends.iter().copied())
    }
}

impl Exchange {
    pub fn blows(&self) -> &[Blow] {
        match self {
            Exchange::Volley(blow) => std::slice::from_ref(blow),
            Exchange::Fight(blows) => blows,
        }
    }

    pub(super) fn blows_mut(&mut self) -> &mut [Blow] {
        match self {
            Exchange::Volley(blow) => std::slice::from_mut(blow),
            Exchange::Fight(blows) => blows,
        }
    }

    /// The dice of one of its blows.
    pub fn count(&self, nth: usize) -> u8 {
        match self {
            Exchange::Volley(blow) if nth == 0 => blow.dice.to_shoot(),
            Exchange::Volley(_) => 0,
            Exchange::Fight(blows) => blows.get(nth).map_or(0, |it| it.dice.to_fight()),
        }
    }
}

impl Battle {
    /// Of the exchange in hand.
    pub fn blow(&self, nth: u8) -> Option<&Blow> {
        self.exchanges.first()?.blows().get(usize::from(nth))
    }

    /// Says whether there is anything to throw for.
    pub(super) fn array(&mut self, exchanges: Vec<Exchange>, log: &mut Vec<Event>) -> bool {
        if !exchanges.is_empty() {
            self.record(Event::Arrayed { exchanges }, log);
        }
        self.open_exchange(log)
    }

    /// Says whether there was another. After the last, any that were shot down are removed: all shooting is at once.
    pub(super) fn open_exchange(&mut self, log: &mut Vec<Event>) -> bool {
        // Only the umpire can have taken one of them off.
        while self.blow(0).is_some_and(|it| [it.element, it.enemy].iter().any(|&id| !self.unit(id).is_on_table())) {
            self.record(Event::Settled {}, log);
        }
        if self.exchanges.is_empty() {
            self.clear_the_field(log);
            return false;
        }
        self.ask_to_press(0, log);
        true
    }

    pub(super) fn ask_to_press(&mut self, from: u8, log: &mut Vec<Event>) {
        let is_fight = matches!(self.exchanges.first(), Some(Exchange::Fight(_)));
        let able = (from..2).find(|&nth| is_fight && self.blow(nth).is_some_and(|it| self.points(it.element) > 0));
        self.wait_for(able.map_or(Phase::Striking, Phase::Pressing), log);
    }

    pub(super) fn strike(&mut self, mut dice: &[u8], log: &mut Vec<Event>) {
        let Some(exchange) = self.exchanges.first().cloned() else { return self.carry_on(log) };
        for (nth, blow) in exchange.blows().iter().enumerate() {
            let thrown;
            (thrown, dice) = dice.split_at(usize::from(exchange.count(nth)).min(dice.len()));
            let blow = Blow { hits: thrown.iter().filter(|&&it| it >= blow.needs).count() as u8, ..blow.clone() };
            let at = self.unit(blow.enemy).base().nearest(self.unit(blow.element).centre());
            self.record(
                Event::Struck { blow, shooting: exchange.blows().len() == 1, thrown: thrown.to_vec(), at },
                log,
            );
        }
        self.ask_to_parry(2, log);
    }

    /// Of the blows before this one, from the last: so the aggressor answers first here too.
    pub(super) fn ask_to_parry(&mut self, before: u8, log: &mut Vec<Event>) {
        match (0..before).rfind(|&nth| self.blow(nth).is_some_and(|it| it.hits > 0 && self.points(it.enemy) > 0)) {
            Some(nth) => self.wait_for(Phase::Parrying(nth), log),
            None => self.settle(log),
        }
    }

    pub(super) fn parry(&mut self, nth: u8, points: u8, log: &mut Vec<Event>) {
        let Some(element) = self.blow(nth).map(|it| it.enemy).filter(|_| points > 0) else {
            return self.ask_to_parry(nth, log);
        };
        self.spend(element, points, Use::Cancel, log);
        if self.rules().tables.save_dice {
            self.wait_for(Phase::Saving(nth, points), log);
        } else {
            self.cancel(nth, points, &[], log);
        }
    }

    pub(super) fn save(&mut self, nth: u8, thrown: &[u8], log: &mut Vec<Event>) {
        let needs = self.blow(nth).map_or(6, |it| self.row(self.unit(it.enemy)).protection);
        self.cancel(nth, thrown.iter().filter(|&&it| it >= needs).count() as u8, thrown, log);
    }

    fn cancel(&mut self, nth: u8, count: u8, thrown: &[u8], log: &mut Vec<Event>) {
        if let Some(&Blow { enemy: element, hits, .. }) = self.blow(nth) {
            let (cancelled, at) = (count.min(hits), self.unit(element).centre());
            self.record(
                Event::Cancelled { element, cancelled, hits: hits - cancelled, thrown: thrown.to_vec(), at },
                log,
            );
        }
        self.ask_to_parry(nth, log);
    }

    fn settle(&mut self, log: &mut Vec<Event>) {
        let Some(exchange) = self.exchanges.first().cloned() else { return self.carry_on(log) };
        self.record(Event::Settled {}, log);
        exchange.blows().iter().for_each(|it| self.hurt(it.enemy, it.hits, log));
        if let Exchange::Fight([first, second]) = &exchange
            && first.hits != second.hits
        {
            self.retreat(if first.hits < second.hits { first } else { second }, log);
        }
        self.carry_on(log);
    }

    pub(super) fn hurt(&mut self, element: PieceId, hits: u8, log: &mut Vec<Event>) {
        let unit = self.unit(element);
        if hits > 0 && unit.is_on_table() {
            self.record(
                Event::Marked { element, hits: unit.hits.saturating_add(hits).min(self.row(unit).cohesion) },
                log,
            );
        }
        if self.stage != Stage::Shooting {
            self.clear_the_field(log);
        }
    }

    /// 1.2: those with no Cohesion left.
    pub(super) fn clear_the_field(&mut self, log: &mut Vec<Event>) {
        let broken: Vec<PieceId> = self.on_table().filter(|it| self.cohesion(it) == 0).map(|it| it.id).collect();
        broken.into_iter().for_each(|id| self.destroy(id, Doom::Hits, log));
    }

    pub(super) fn destroy(&mut self, element: PieceId, doom: Doom, log: &mut Vec<Event>) {
        if self.unit(element).is_on_table() {
            let mut blows = self.exchanges.iter().take(1).flat_map(|it| it.blows());
            let blow = blows.find(|it| it.enemy == element && doom == Doom::Hits && self.stage != Stage::Shooting);
            let enemy = blow.map(|it| it.element);
            self.record(Event::Destroyed { element, doom, enemy, at: self.unit(element).centre() }, log);
        }
    }
}
