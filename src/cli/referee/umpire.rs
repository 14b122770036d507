//! Carries out one line of input, and lets the bots and the dice have their turns.

use std::io::{IsTerminal, stdin};

use gunbai_rules::stored::Actor;
use gunbai_rules::view::{Cue, PieceId};
use gunbai_rules::{Author, Match, Refusal, Throw, Turn};
use serde_json::json;

use super::{dictation, prompt};
use crate::cli::scribe::Scribe;
use crate::cli::stop::Stop;
use crate::cli::terminal::Terminal;
use crate::cli::{state, story};

/// A refused order, unlike a [`Stop`], lets the reading go on.
type Verdict = Result<(), Refusal>;

pub(super) struct Umpire {
    game: Box<dyn Match>,
    /// How many steps have been told.
    told: usize,
    scribe: Scribe,
    /// Those in throws that were made without asking, as there was nothing to choose. Their `fight` may yet come.
    unasked: Vec<PieceId>,
    /// A person is moving the miniatures as he has been told to, and nothing happens until he presses Enter.
    waiting: bool,
}

impl Umpire {
    pub fn new(game: Box<dyn Match>, told: usize, scribe: Scribe) -> Umpire {
        Umpire { game, told, scribe, unasked: Vec::new(), waiting: false }
    }

    pub fn game(&self) -> &dyn Match {
        &*self.game
    }

    pub fn is_saved(&self) -> bool {
        !self.scribe.failed
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    /// The umpire may yet withdraw a result.
    pub fn is_done(&self) -> bool {
        story::outcome(&*self.game).is_some() && !self.game.header().umpired
    }

    pub fn obey(&mut self, order: &str, terminal: &mut Terminal) -> Result<Verdict, Stop> {
        let lower = order.to_lowercase();
        match lower.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {
                self.waiting = false;
                self.play_on(terminal)?;
            }
            ["help" | "?"] if terminal.json => prompt::help(&*self.game).for_each(|line| terminal.note(line)),
            ["help" | "?"] => prompt::help(&*self.game).try_for_each(|line| terminal.line(line))?,
            [verb, ..] if self.waiting && !self.game.header().umpired && !["state", "take-back"].contains(&verb) => {
                return Ok(Err(Refusal("it is the bot's turn; press Enter for its next order".into())));
            }
            ["roll"] if self.open_choice().is_some() => self.throw_while(|_| true, terminal)?,
            ["fight", id] if !self.game.dice_wait() => return self.choose(order, id, terminal),
            _ => {
                self.throw_while(|_| true, terminal)?;
                return self.command(order, &lower, terminal);
            }
        }
        Ok(Ok(()))
    }

    /// Saves and tells what has just been done, and then each step that needs no person.
    pub fn play_on(&mut self, terminal: &mut Terminal) -> Result<(), Stop> {
        loop {
            self.record(terminal)?;
            let persons_bound = self.game.seat(self.game.position().summary().side).is_person();
            if self.waiting || !gunbai_bots::advance(&mut *self.game)? {
                return Ok(());
            }
            if persons_bound {
                self.unasked.extend(self.last_fighters());
            }
        }
    }

    /// Throws in scenario order, for as long as a person could choose otherwise and the throw is of the right kind.
    pub fn throw_while(&mut self, wanted: impl Fn(Throw) -> bool, terminal: &mut Terminal) -> Result<(), Stop> {
        while self.open_choice().is_some_and(&wanted) {
            self.game.roll()?;
            self.play_on(terminal)?;
        }
        Ok(())
    }

    fn command(&mut self, order: &str, lower: &str, terminal: &mut Terminal) -> Result<Verdict, Stop> {
        crate::store::crash::attempting(order);
        let verdict = match lower {
            "state" => return state::show(&*self.game, terminal).map(Ok),
            "undo" => self.undo(terminal)?,
            "redo" => self.game.redo(),
            "take-back" => self.take_back(),
            _ => self.game.submit(order, Author::Person),
        };
        if verdict.is_ok() {
            self.unasked.clear();
            self.play_on(terminal)?;
        }
        Ok(verdict)
    }

    /// `fight X`, when the seed throws the dice.
    fn choose(&mut self, order: &str, id: &str, terminal: &mut Terminal) -> Result<Verdict, Stop> {
        let piece = self.game.position().pieces().into_iter().find(|it| it.key.to_lowercase() == id).map(|it| it.id);
        let forecasts = self.game.position().forecasts();
        let mut combats = forecasts.iter().filter(|it| !it.shooting).flat_map(|it| &it.sides);
        if combats.any(|side| Some(side.piece) == piece) {
            // Choosing a combat leaves the shots, which come first, as they fall.
            self.throw_while(|throw| throw.purpose == "shot", terminal)?;
        }
        let verdict = self.game.submit(order, Author::Person);
        if verdict.is_ok() {
            self.record(terminal)?;
            self.game.roll()?;
            self.play_on(terminal)?;
        }
        Ok(if piece.is_some_and(|piece| self.unasked.contains(&piece)) { Ok(()) } else { verdict })
    }

    fn undo(&mut self, terminal: &mut Terminal) -> Result<Verdict, Stop> {
        let order = self.game.tell(self.game.steps() - 1).map(|telling| telling.order).unwrap_or_default();
        let verdict = self.game.undo();
        if verdict.is_ok() {
            self.told = self.game.steps();
            let text = format!("`{order}` is undone.");
            if terminal.json {
                terminal.object(&json!({ "event": { "kind": "undo", "order": order, "text": text } }))?;
            } else {
                terminal.line(&format!("  {text}"))?;
            }
        }
        Ok(verdict)
    }

    fn take_back(&mut self) -> Verdict {
        let typed = |step: &usize| match self.game.actor(*step) {
            Some(Actor::Person(_) | Actor::Umpire) => true,
            Some(Actor::Dice) => self.game.header().manual_dice || self.was_asked_for(*step),
            _ => false,
        };
        let last = (0..self.game.steps()).rev().find(typed).unwrap_or(0);
        self.game.take_back(last)?;
        self.told = last;
        Ok(())
    }

    /// Whether an umpired game's dice were thrown in a person's bound, where they wait for him.
    fn was_asked_for(&self, step: usize) -> bool {
        let header = self.game.header();
        header.umpired && header.has_person(self.game.position_after(step).summary().side)
    }

    fn record(&mut self, terminal: &mut Terminal) -> Result<(), Stop> {
        self.scribe.record(&*self.game, terminal);
        let untold = std::mem::replace(&mut self.told, self.game.steps())..self.game.steps();
        for step in untold {
            story::tell(&*self.game, step, terminal)?;
            self.waiting |= dictation::tell(&*self.game, step, terminal)? && stdin().is_terminal();
        }
        // Where a person is asked for something anyway, that is wait enough.
        self.waiting &= self.goes_on_alone();
        Ok(())
    }

    fn goes_on_alone(&self) -> bool {
        match self.game.position().turn() {
            Turn::Player(side, _) | Turn::Chance(Throw { chooser: Some(side), .. }) => {
                !self.game.seat(side).is_person()
            }
            Turn::Chance(_) => !self.game.dice_wait(),
            Turn::Over(_) => false,
        }
    }

    /// The seed's next throw, if it waits only because a person may say what it is for.
    fn open_choice(&self) -> Option<Throw> {
        match self.game.position().turn() {
            Turn::Chance(throw) if !self.game.dice_wait() && !self.waiting && throw.chooser.is_some() => Some(throw),
            _ => None,
        }
    }

    fn last_fighters(&self) -> Vec<PieceId> {
        let cues = self.game.tell(self.game.steps() - 1).map(|telling| telling.cues).unwrap_or_default();
        let fighters = |cue| match cue {
            Cue::Clash { pieces } => pieces.to_vec(),
            Cue::Shoot { shooters, target } => [shooters, vec![target]].concat(),
            _ => Vec::new(),
        };
        cues.into_iter().flat_map(fighters).collect()
    }
}
