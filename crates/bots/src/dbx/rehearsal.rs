//! Playing a copy of a battle on, with make-believe dice, to see what may come of it.

use gunbai_rules::dbx::{Battle, Event, Fate, Odds, Order, Phase};
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::view::{Chances, PieceId, Position};
use gunbai_rules::{BySide, Game, Side, Turn};

use super::Commander;
use super::samurai::{Matchups, prospects};
use crate::seats::Bot;

/// Dice that fall the same way for the same element in the same bound, whatever else has happened. Two plans that are
/// tried with one set then differ by their merits, and little by luck.
#[derive(Clone, Copy)]
pub(crate) struct Dice {
    pub seed: u64,
    /// Over any six sets in a row, each throw of PIPs shows every face.
    pub set: u64,
}

impl Dice {
    fn word(self, set: u64, bound: u16, what: u64) -> u64 {
        // SplitMix64's finisher: a generator for each throw would cost more than the combat.
        let mix = |word: u64| {
            let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            word ^ word >> 31
        };
        [set, bound.into(), what]
            .into_iter()
            .fold(self.seed, |word, part| mix(word.wrapping_add(0x9e37_79b9_7f4a_7c15) ^ part))
    }

    fn pips(self, bound: u16, nth: u64) -> u8 {
        let word = self.word(self.set / 6, bound, nth << 32);
        let way = if word >> 63 == 0 { self.set % 6 } else { 5 - self.set % 6 };
        ((word % 6 + way) % 6) as u8 + 1
    }

    fn pair(self, bound: u16, what: u64) -> [u8; 2] {
        let word = self.word(self.set, bound, what);
        [word % 6, word / 6 % 6].map(|it| it as u8 + 1)
    }
}

pub(crate) struct Rehearsal<'a> {
    pub battle: Battle,
    pub commanders: BySide<Commander<'a>>,
    pub matchups: BySide<&'a Matchups>,
    dice: Dice,
    random: Random,
    /// What the dice of shots and fights have given the attacker beyond his due, in elements. It averages nothing.
    luck: f64,
    throws_this_bound: u64,
    log: Vec<Event>,
}

impl<'a> Rehearsal<'a> {
    pub fn new(battle: Battle, commanders: BySide<Commander<'a>>, matchups: &'a Matchups, dice: Dice) -> Rehearsal<'a> {
        let (matchups, random) = (BySide::new(|_| matchups), Random::new(dice.seed, Stream::Batch, dice.set));
        Rehearsal { battle, commanders, matchups, dice, random, luck: 0.0, throws_this_bound: 0, log: Vec::new() }
    }

    /// One side's own commander, who does not search while he imagines, against an enemy of whom nothing is known.
    pub fn commanders(own: &Commander<'a>, side: Side) -> BySide<Commander<'a>> {
        BySide::new(|it| if it == side { Commander { bot: Bot::Samurai, ..own.clone() } } else { Commander::unknown() })
    }

    /// Until a bound later than this one begins, or the battle is over.
    pub fn play_through(&mut self, bound: u16) {
        while self.battle.bound() <= bound && self.step() {}
    }

    /// Until dice are next wanted.
    pub fn finish_moves(&mut self) {
        while self.battle.phase() == Phase::Moves && self.step() {}
    }

    /// A side's chance of winning from here. `sway` is what an element of luck is taken to have been worth.
    pub fn chance(&self, side: Side, sway: f64) -> f64 {
        let attackers = prospects::attackers_chance(&self.battle, self.matchups[side]) - sway * self.luck;
        if side == Side::Attacker { attackers } else { 1.0 - attackers }
    }

    /// False if the battle is over.
    pub fn step(&mut self) -> bool {
        let (side, bound) = (self.battle.side(), self.battle.bound());
        match self.battle.phase() {
            Phase::Over(_) => return false,
            Phase::Deployment | Phase::Moves => {
                let order = self.commanders[side].order(&self.battle, self.matchups[side], &mut self.random);
                return order.is_some_and(|((order, _), _)| self.play(&order));
            }
            Phase::Shooting | Phase::Fighting => self.combat(),
            _ => {
                let Turn::Chance(throw) = self.battle.turn() else { return false };
                self.throws_this_bound += 1;
                let faces: Vec<u8> = match throw.purpose {
                    "pips" => vec![self.dice.pips(bound, self.throws_this_bound)],
                    _ => (0..throw.dice).map(|_| self.random.throw(&throw.faces)).collect(),
                };
                self.play(&Battle::thrown(&faces));
            }
        }
        true
    }

    pub fn play(&mut self, order: &Order) -> bool {
        let bound = self.battle.bound();
        self.log.clear();
        let played = self.battle.play(order, &mut self.log).is_ok();
        if self.battle.bound() != bound {
            self.throws_this_bound = 0;
        }
        played
    }

    fn combat(&mut self) {
        let (battle, side) = (&self.battle, self.battle.side());
        let shooting = battle.phase() == Phase::Shooting;
        let mut choice = None;
        let next = if shooting {
            battle.volleys().first().map(|it| (it.pair, battle.exchange(it).odds()))
        } else {
            let fights = battle.fights();
            if fights.len() > 1 {
                choice = self.commanders[side].order(battle, self.matchups[side], &mut self.random).map(|it| it.0.0);
            }
            let chosen = fights.iter().find(|pair| matches!(choice, Some(Order::Fight(id)) if pair.contains(&id)));
            chosen.or(fights.first()).map(|&pair| (pair, battle.close_combat(pair).odds()))
        };
        let Some((pair, odds)) = next else {
            self.play(&Battle::thrown(&[1, 1]));
            return;
        };
        let doomed = pair.map(|id| battle.recoil_doom(id).is_some());
        let dice = self.dice.pair(battle.bound(), 1 + 2 * pair[0].index() as u64 + u64::from(shooting));
        choice.iter().for_each(|it| _ = self.play(it));
        self.play(&Battle::thrown(&dice));

        let Some(Event::Shot { scores, .. } | Event::Fought { scores, .. }) = self.log.first() else { return };
        let certain = |fate| {
            let throws = |it| 36 * u32::from(fate == it);
            Chances { destroyed: throws(Fate::Destroyed), flees: throws(Fate::Flees), recoils: throws(Fate::Recoils) }
        };
        let fell = Odds { chances: [certain(scores[0].fate), certain(scores[1].fate)], no_effect: 0 };
        let gain =
            |odds| self.matchups[side].stakes(pair, odds, |id: PieceId| doomed[usize::from(id == pair[1])]).gain();
        self.luck += (gain(&fell) - gain(&odds)) * if side == Side::Attacker { 1.0 } else { -1.0 };
    }
}
