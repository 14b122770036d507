//! Asking a bot for its next order, and playing it.

use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::{Remarks, Seat};
use gunbai_rules::view::Position;
use gunbai_rules::{Author, Match, Refusal, Side, Turn};

use crate::registry::{Mind, playable};
use crate::seats::Bot;

/// All that a bot may know. It can be sent to another thread.
pub struct Brief {
    position: Box<dyn Position>,
    side: Side,
    seat: Seat,
    steps: usize,
    memory: Vec<u16>,
    random: Random,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// In the notation of `referee`.
    pub order: String,
    pub remarks: Remarks,
}

impl Decision {
    pub(crate) fn new(order: String, reason: &str) -> Decision {
        Decision { order, remarks: Remarks { reason: reason.into(), ..Remarks::default() } }
    }
}

impl Brief {
    /// If a person holds the side's acting command, `samurai` answers for him.
    pub fn new(game: &dyn Match, side: Side) -> Brief {
        let (header, steps) = (game.header(), game.steps());
        Brief {
            position: game.position().seen_by(side),
            side,
            seat: game.seat(side).clone(),
            steps,
            memory: game.memory(side).to_vec(),
            random: Random::new(header.seed, Stream::Bot(side), steps as u64),
        }
    }

    /// How many steps the game had when it was made. If that has changed, the decision is stale.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// None if the side has no order to give, or no preference among the throws to come.
    pub fn decide(mut self) -> Option<Decision> {
        if side_to_act(self.position.turn()) != Some(self.side) {
            return None;
        }
        let game = playable(self.position.as_ref())?;
        let own = if let Seat::Bot { script, .. } = &self.seat { script.as_ref() } else { None };
        let mind = Mind { bot: Bot::in_seat(&self.seat), script: own.or(game.script(self.side)), memory: &self.memory };
        game.decide(mind, &mut self.random)
    }
}

fn side_to_act(turn: Turn) -> Option<Side> {
    match turn {
        Turn::Player(side, _) => Some(side),
        Turn::Chance(throw) => throw.chooser,
        Turn::Over(_) => None,
    }
}

/// Takes one step, if it is a bot's or the seeded dice's to take, and says whether it did.
pub fn advance(game: &mut dyn Match) -> Result<bool, Refusal> {
    let turn = game.position().turn();
    if let Some(side) = side_to_act(turn) {
        if game.seat(side).is_person() {
            return Ok(false);
        }
        if let Some(Decision { order, remarks }) = Brief::new(game, side).decide() {
            let blame = |why| Refusal(format!("the {side}'s bot gave the order `{order}`, which was refused: {why}"));
            return game.submit(&order, Author::Bot(remarks)).map(|()| true).map_err(blame);
        }
    }
    match turn {
        Turn::Chance(_) if !game.dice_wait() => game.roll().map(|()| true),
        _ => Ok(false),
    }
}
