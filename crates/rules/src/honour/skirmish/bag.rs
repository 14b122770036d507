//! The bag of tokens (2.3), and the skill cards that fate brings (2.9).

use super::{Battle, Event, Number, Task, Unit};
use crate::stored::honour::Skill;
use crate::view::{Status, Token};
use crate::{Side, Weights};

impl Battle {
    /// The warriors of a side who could be given this token.
    pub fn takers(&self, side: Side, token: Token) -> impl Iterator<Item = &Unit> {
        let can_come = |it: &Unit| it.status == Status::InReserve && self.is_due(it);
        self.force(side).filter(move |it| it.token() == token && it.actions > 0 && (it.is_on_table() || can_come(it)))
    }

    /// Who is to draw the next token.
    pub fn drawer(&self) -> Side {
        self.drawer
    }

    /// The token that is waiting to be used, and who is to use it.
    pub fn drawn(&self) -> Option<(Token, Side)> {
        self.agenda.iter().find_map(|it| if let Task::Acting(side, token) = *it { Some((token, side)) } else { None })
    }

    /// A token for each action that is left, so that those of the slain go with them.
    pub fn in_bag(&self, token: Token) -> u16 {
        if token == Token::Fate {
            return self.rules().number(Number::Fates).saturating_sub(self.fates).into();
        }
        let takers = Side::BOTH.into_iter().flat_map(|side| self.takers(side, token));
        let actions = takers.fold(0_u16, |sum, it| sum.saturating_add(it.actions.into()));
        actions.saturating_sub(self.drawn().is_some_and(|it| it.0 == token).into())
    }

    pub(super) fn bag_weights(&self) -> Weights {
        let [samurai, commoners, fates] = [Token::Samurai, Token::Commoner, Token::Fate].map(|it| self.in_bag(it));
        [samurai, commoners, fates.max(1), 0, 0, 0, 0, 0, 0, 0]
    }

    pub(super) fn draw(&mut self, token: Token, log: &mut Vec<Event>) {
        let (side, is_fate) = (self.drawer, token == Token::Fate);
        let user = if is_fate || self.takers(side, token).next().is_some() { side } else { side.enemy() };
        self.record(Event::Drew { side, token, user, fates: self.fates.saturating_add(is_fate.into()) }, log);
        self.agenda.push(match token {
            Token::Fate if self.in_bag(Token::Fate) == 0 => Task::Turning,
            Token::Fate => Task::Dealing(side),
            _ => Task::Acting(user, token),
        });
    }

    pub(super) fn turn_over(&mut self, log: &mut Vec<Event>) {
        self.hold_back(self.units.iter().filter(|it| it.status == Status::OffTable).map(|it| it.id).collect(), log);
        if self.bound == 0 || !self.close_turn(log) {
            self.record(Event::TurnBegan { turn: self.bound.saturating_add(1) }, log);
        }
    }

    /// Each side has one of each card, less those that its samurai hold.
    pub(super) fn deck(&self, side: Side) -> Weights {
        Skill::ALL.map(|skill| self.force(side).all(|it| !it.skills.has(skill)).into())
    }

    /// The samurai who could be given a card.
    pub(super) fn pupils(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.force(side).filter(|it| it.is_in_play() && it.has_room_for_a_card())
    }

    pub(super) fn can_deal(&self, side: Side) -> bool {
        self.pupils(side).next().is_some() && self.deck(side).contains(&1)
    }

    pub(super) fn deal(&mut self, side: Side, nth: usize, log: &mut Vec<Event>) {
        self.record(Event::Dealt { side, skill: Skill::ALL[nth] }, log);
        self.agenda.push(Task::Giving(side, Skill::ALL[nth]));
    }
}
