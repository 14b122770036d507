//! Personal challenges (2.4).

use super::fighting::d3;
use super::{Battle, Doom, Event, Illegal, Length, Number, Rulebook, Unit};
use crate::table::{Point, within};
use crate::view::PieceId;

/// What one throw of a duel comes to. Each names the loser: 0 for the challenger, and 1 for the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duel {
    Tie,
    Wounded(usize),
    Slain(usize),
}

impl Rulebook {
    fn totals(&self, pair: [&Unit; 2], dice: [u8; 2]) -> [i8; 2] {
        [0, 1].map(|nth| dice[nth] as i8 + if pair[nth].daimyo { self.number(Number::DaimyoDuel) } else { 0 })
    }

    pub fn duel(&self, pair: [&Unit; 2], dice: [u8; 2]) -> Duel {
        let [first, second] = self.totals(pair, dice);
        let loser = usize::from(second < first);
        match first.abs_diff(second) {
            0 => Duel::Tie,
            margin if pair[loser].daimyo && margin >= self.count(Number::Death) => Duel::Slain(loser),
            _ => Duel::Wounded(loser),
        }
    }

    /// The loser's hits, for a D3 that shows 1, 2 and 3.
    pub fn wounds(&self) -> [u8; 3] {
        [1, 2, 3].map(|it| it + self.count(Number::Wound))
    }
}

impl Battle {
    pub fn judge_challenge(&self, unit: &Unit, enemy: &Unit) -> Result<(), Illegal> {
        if let Some(commoner) = [unit, enemy].iter().find(|it| !it.troop.is_samurai()) {
            return Err(Illegal::NotSamurai(commoner.id));
        }
        let (gap, range) = (unit.base().distance(&enemy.base()), self.rules().length(Length::Challenge));
        if within(gap, range) {
            Ok(())
        } else {
            Err(Illegal::OutOfRange { unit: unit.id, enemy: enemy.id, gap, range })
        }
    }

    pub(super) fn between(&self, [first, second]: [PieceId; 2]) -> Point {
        self.piece(first).centre().midpoint(self.piece(second).centre())
    }

    pub(super) fn answer(&mut self, [element, enemy]: [PieceId; 2], accepted: bool, log: &mut Vec<Event>) {
        self.record(Event::Answered { element, enemy, accepted }, log);
        if !accepted {
            self.hurt(enemy, self.rules().count(Number::Refusal), log);
        }
    }

    pub(super) fn fight_duel(&mut self, ids: [PieceId; 2], dice: [u8; 2], log: &mut Vec<Event>) {
        let pair = ids.map(|id| self.piece(id));
        let (totals, duel) = (self.rules().totals(pair, dice), self.rules().duel(pair, dice));
        self.record(Event::Duelled { element: ids[0], enemy: ids[1], dice, totals, at: self.between(ids) }, log);
        match duel {
            Duel::Tie => ids.into_iter().for_each(|id| self.hurt(id, self.rules().count(Number::Tie), log)),
            Duel::Wounded(loser) => self.record(Event::Bested { element: ids[1 - loser], enemy: ids[loser] }, log),
            Duel::Slain(loser) => {
                self.destroy(ids[loser], Doom::Slain, log);
                self.recover(ids[1 - loser], log);
            }
        }
    }

    pub(super) fn wound(&mut self, [winner, loser]: [PieceId; 2], die: u8, log: &mut Vec<Event>) {
        let hits = self.rules().wounds()[usize::from(d3(die)) - 1];
        self.record(Event::Wounded { element: loser, die, hits, at: self.piece(loser).centre() }, log);
        self.hurt(loser, hits, log);
        self.recover(winner, log);
    }

    fn recover(&mut self, id: PieceId, log: &mut Vec<Event>) {
        let hits = self.piece(id).hits.saturating_sub(self.rules().count(Number::Recovery));
        if hits != self.piece(id).hits {
            self.mark(id, hits, log);
        }
    }
}
