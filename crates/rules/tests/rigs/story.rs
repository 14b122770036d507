//! What a little game can be told and asked under any rules. The module that takes this in says what a `Battle` is.

use std::any::Any;

use gunbai_rules::stored::{Outcome, Scenario, Seat};
use gunbai_rules::view::{Cue, PieceId};
use gunbai_rules::{Author, BySide, Match, Terms, Turn, registry};

use super::Battle;

pub struct Story {
    pub game: Box<dyn Match>,
}

impl Story {
    /// Between two people, who type their dice in.
    pub fn start(scenario: &Scenario) -> Story {
        let terms = Terms { seats: BySide::new(|_| Seat::Person), seed: 1, manual_dice: true };
        Story { game: registry::start(scenario, terms).expect("a sound scenario") }
    }

    #[track_caller]
    pub fn orders(&mut self, orders: &str) -> &mut Story {
        for order in orders.split(';') {
            if let Err(why) = self.game.submit(order, Author::Person) {
                panic!("{order}: {why}");
            }
        }
        self
    }

    /// The order is refused with these words, and nothing changes.
    #[track_caller]
    pub fn refuses(&mut self, order: &str, words: &str) -> &mut Story {
        let before = self.battle().clone();
        let why = self.game.submit(order, Author::Person).expect_err(order).0;
        assert!(why.contains(words), "{order}: {why}");
        assert!(*self.battle() == before, "{order} left a mark");
        self
    }

    /// By the umpire's word, and then back to the rules.
    #[track_caller]
    pub fn umpire(&mut self, calls: &str) -> &mut Story {
        self.game.set_umpired(true);
        self.orders(calls).game.set_umpired(false);
        self
    }

    pub fn battle(&self) -> &Battle {
        (self.game.position() as &dyn Any).downcast_ref().expect("a game of these rules")
    }

    pub fn id(&self, key: &str) -> PieceId {
        self.battle().find(key).expect("an id")
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Turn::Over(outcome) = self.game.position().turn() { Some(outcome) } else { None }
    }

    pub fn cues(&self) -> Vec<Cue> {
        self.game.tell(self.game.steps() - 1).expect("a step").cues
    }

    /// The sentences of the last step.
    pub fn told(&self) -> String {
        let said = |cue| if let Cue::Say { text, .. } = cue { Some(text) } else { None };
        self.cues().into_iter().filter_map(said).collect::<Vec<_>>().join(" ")
    }
}
