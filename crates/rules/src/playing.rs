//! A game in progress, as the window, the terminal and the batches hold it.

use crate::stored::{Actor, Header, Remarks, Seat};
use crate::view::{Dictation, Position, Telling};
use crate::{BySide, Refusal, Side};

/// How a game is to be played.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub seats: BySide<Seat>,
    pub seed: u64,
    pub manual_dice: bool,
}

/// Who gives an order.
#[derive(Clone, Debug, PartialEq)]
pub enum Author {
    Person,
    Bot(Remarks),
}

/// A game in progress, whatever its rules.
pub trait Match: Send + Sync {
    fn header(&self) -> &Header;

    fn position(&self) -> &dyn Position;

    /// The position after so many steps.
    fn position_after(&self, steps: usize) -> Box<dyn Position>;

    /// How many steps there have been. The first sets the game going, and cannot be undone.
    fn steps(&self) -> usize;

    fn tell(&self, step: usize) -> Option<Telling>;

    /// What a step asks of whoever moves the miniatures, in his own units. It leaves out what he has done himself.
    fn dictate(&self, step: usize) -> Vec<Dictation>;

    /// A step's events as JSON objects, each with its `kind`.
    fn report(&self, step: usize) -> Vec<serde_json::Value>;

    fn actor(&self, step: usize) -> Option<Actor>;

    /// Who gives a side's orders now: the acting command's own seat, if it has one.
    fn seat(&self, side: Side) -> &Seat;

    /// What the bot in that seat asked to be reminded of with its last order.
    fn memory(&self, side: Side) -> &[u16];

    /// Plays an order in the notation of `referee`. `roll 4` needs manual dice.
    ///
    /// An umpired game also takes the umpire's orders, notes a breach where another game would refuse it, and takes
    /// any dice: `roll 4` as thrown, and a bare `roll` from the seed.
    fn submit(&mut self, order: &str, author: Author) -> Result<(), Refusal>;

    /// Throws the seed's next dice, if dice are awaited.
    fn roll(&mut self) -> Result<(), Refusal>;

    /// Whether the dice wait for a person to type them in or ask for them. In an umpired game they do in his bounds.
    fn dice_wait(&self) -> bool;

    /// Whether the last step is a person's or the umpire's order, with no roll or reply since.
    fn can_undo(&self) -> bool;

    fn undo(&mut self) -> Result<(), Refusal>;

    fn can_redo(&self) -> bool;

    fn redo(&mut self) -> Result<(), Refusal>;

    /// Goes back to the position after so many steps. It is recorded, and fresh dice follow.
    fn take_back(&mut self, steps: usize) -> Result<(), Refusal>;

    fn set_seat(&mut self, side: Side, seat: Seat);

    /// With no seat, the command goes back to whoever holds its side.
    fn set_command_seat(&mut self, command: &str, seat: Option<Seat>);

    fn set_manual_dice(&mut self, manual: bool);

    fn set_umpired(&mut self, umpired: bool);

    /// The whole game as JSON Lines.
    fn save(&self) -> String;
}
