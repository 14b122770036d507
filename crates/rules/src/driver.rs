//! Runs any [`Game`] as a [`Match`]: its steps, its dice, undo, and its save.

use std::sync::OnceLock;

use crate::dice::{Random, Stream};
use crate::save::{Damage, Saved};
use crate::stored::{Actor, FORMAT, Header, Remarks, Scenario, Seat, Step};
use crate::view::{Cue, Dictation, Position, Ruling, Telling, Tone};
use crate::{BySide, Fault, Game, Refusal, Side, Turn};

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

pub(crate) struct Driver<G: Game> {
    header: Header,
    start: G,
    now: G,
    /// Each with its line of the save, written once: the game is saved after every order.
    steps: Vec<(Step<G::Event>, OnceLock<String>)>,
    undone: Vec<Step<G::Event>>,
    dice_thrown: u64,
}

impl<G: Game> Driver<G> {
    pub fn start(scenario: Scenario, terms: Terms) -> Result<Self, Vec<Fault>> {
        let tables = G::tables(&scenario)?;
        let start = G::set_up(&scenario, &tables)?;
        let Terms { seats, seed, manual_dice } = terms;
        let tables = serde_json::to_value(tables).unwrap_or_default();
        let command_seats = Default::default();
        let header =
            Header { format: FORMAT, scenario, tables, seats, seed, manual_dice, command_seats, umpired: false };
        let mut driver = Self::new(header, start);
        let mut events = Vec::new();
        driver.now.begin(&mut events);
        driver.push(Step {
            actor: Actor::Umpire,
            command: None,
            order: "begin".into(),
            remarks: Remarks::default(),
            dice: 0,
            events,
        });
        Ok(driver)
    }

    pub fn open(header: Header, saved: &mut Saved) -> Result<Self, Damage> {
        let damaged = |cause: String| Damage::at(1, format!("the header is damaged: {cause}"));
        let tables = serde_json::from_value(header.tables.clone()).map_err(|error| damaged(error.to_string()))?;
        let start = G::set_up(&header.scenario, &tables)
            .map_err(|faults| damaged(faults.into_iter().map(|fault| fault.cause).collect::<Vec<_>>().join("; ")))?;
        let mut driver = Self::new(header, start);
        while let Some((line, step)) = saved.next_step::<Step<G::Event>>()? {
            for event in &step.events {
                driver.now.vet(event).map_err(|cause| Damage::at(line, cause))?;
                driver.now.apply(event);
            }
            driver.push(step);
        }
        if driver.steps.is_empty() {
            return Err(Damage::at(2, "the save ends before the game begins"));
        }
        Ok(driver)
    }

    fn new(header: Header, mut start: G) -> Self {
        start.set_umpired(header.umpired);
        Driver { header, now: start.clone(), start, steps: Vec::new(), undone: Vec::new(), dice_thrown: 0 }
    }

    fn push(&mut self, step: Step<G::Event>) {
        self.dice_thrown += u64::from(step.dice);
        self.steps.push((step, OnceLock::new()));
    }

    /// The side's acting command, if it has a seat of its own.
    fn own_seat(&self, side: Side) -> Option<(&String, &Seat)> {
        let (_, name) = self.now.commanding().filter(|(its, _)| *its == side)?;
        self.header.command_seats.get_key_value(name)
    }

    fn replay(&self, steps: usize) -> G {
        let mut game = self.start.clone();
        self.steps.iter().take(steps).flat_map(|(step, _)| &step.events).for_each(|event| game.apply(event));
        game
    }

    fn play(&mut self, order: &G::Order, actor: Actor, remarks: Remarks, dice: u8) -> Result<(), Refusal> {
        let command = match actor {
            Actor::Person(side) | Actor::Bot(side) => self.own_seat(side).map(|(name, _)| name.clone()),
            _ => None,
        };
        let mut events = Vec::new();
        self.now.play(order, &mut events).map_err(|illegal| self.now.explain(&illegal))?;
        self.push(Step { actor, command, order: self.now.notate(order), remarks, dice: dice.into(), events });
        self.undone.clear();
        Ok(())
    }

    /// Its events are taken as those of a save are, so the game is sure to open again.
    fn accept(&mut self, Ruling { order, events }: Ruling, actor: Actor, remarks: Remarks) -> Result<(), Refusal> {
        let unsound = |why: String| Refusal(format!("the game cannot record that: {why}"));
        let events: Vec<G::Event> = serde_json::from_value(events).map_err(|error| unsound(error.to_string()))?;
        let mut after = self.now.clone();
        for event in &events {
            after.vet(event).map_err(unsound)?;
            after.apply(event);
        }
        self.now = after;
        self.push(Step { actor, command: None, order, remarks, dice: 0, events });
        self.undone.clear();
        Ok(())
    }

    fn submit_umpired(&mut self, order: &str, author: Author) -> Result<(), Refusal> {
        let (actor, remarks) = match &author {
            Author::Person if order.trim().eq_ignore_ascii_case("roll") => return self.roll(),
            Author::Person => (Actor::Umpire, Remarks::default()),
            // A bot keeps to the rules, unless the umpire has left it no way to.
            Author::Bot(_) if self.submit_strictly(order, author.clone()).is_ok() => return Ok(()),
            Author::Bot(remarks) => (Actor::Bot(self.now.summary().side), remarks.clone()),
        };
        match self.now.rule(order)? {
            Some(ruling) => self.accept(ruling, actor, remarks),
            None => self.submit_strictly(order, author),
        }
    }

    fn submit_strictly(&mut self, order: &str, author: Author) -> Result<(), Refusal> {
        let order = self.now.parse(order)?;
        if G::is_throw(&order) {
            if !self.header.manual_dice && !self.header.umpired {
                return Err(Refusal("the seed throws the dice in this game; use --manual-dice to type them in".into()));
            }
            return self.play(&order, Actor::Dice, Remarks::default(), 0);
        }
        let side = match self.now.turn() {
            Turn::Player(side, _) => side,
            Turn::Chance(_) | Turn::Over(_) => self.now.summary().side,
        };
        match author {
            Author::Person => self.play(&order, Actor::Person(side), Remarks::default(), 0),
            Author::Bot(remarks) => self.play(&order, Actor::Bot(side), remarks, 0),
        }
    }
}

impl<G: Game> Match for Driver<G> {
    fn header(&self) -> &Header {
        &self.header
    }

    fn position(&self) -> &dyn Position {
        &self.now
    }

    fn position_after(&self, steps: usize) -> Box<dyn Position> {
        Box::new(if steps >= self.steps.len() { self.now.clone() } else { self.replay(steps) })
    }

    fn steps(&self) -> usize {
        self.steps.len()
    }

    fn tell(&self, step: usize) -> Option<Telling> {
        let (Step { actor, command, order, remarks, events, .. }, _) = self.steps.get(step)?;
        let say = |text: String, tone| Cue::Say { text, tone, at: None };
        let mut cues: Vec<Cue> = remarks.say.iter().map(|words| say(format!("“{words}”"), Tone::Speech)).collect();
        if *actor == Actor::TakeBack {
            cues.push(say("The game is taken back to this point. Fresh dice follow.".into(), Tone::Grave));
        }
        events.iter().for_each(|event| self.now.cues(event, &mut cues));
        if let (Actor::Bot(side), false) = (actor, remarks.reason.is_empty()) {
            let army = command.as_ref().unwrap_or(&self.header.scenario.armies[*side].name);
            // Straight after the order's own sentence, and before any heading that it leads to.
            let is_told =
                |cue: &Cue| matches!(cue, Cue::Say { tone, .. } if !matches!(tone, Tone::Speech | Tone::Detail));
            let told = cues.iter().position(is_told);
            let at = told
                .map_or(cues.len(), |at| at + usize::from(!matches!(cues[at], Cue::Say { tone: Tone::Heading, .. })));
            cues.insert(at, say(format!("{army} {}.", remarks.reason), Tone::Detail));
        }
        Some(Telling { actor: *actor, order: order.clone(), remarks: remarks.clone(), cues })
    }

    fn dictate(&self, step: usize) -> Vec<Dictation> {
        let Some((Step { actor, order, events, .. }, _)) = self.steps.get(step) else { return Vec::new() };
        let ruling = Ruling { order: order.clone(), events: serde_json::to_value(events).unwrap_or_default() };
        self.replay(step).dictate(*actor, ruling)
    }

    fn report(&self, step: usize) -> Vec<serde_json::Value> {
        self.steps.get(step).iter().flat_map(|(step, _)| &step.events).map(|event| self.now.report(event)).collect()
    }

    fn actor(&self, step: usize) -> Option<Actor> {
        self.steps.get(step).map(|(step, _)| step.actor)
    }

    fn seat(&self, side: Side) -> &Seat {
        self.own_seat(side).map_or(&self.header.seats[side], |(_, seat)| seat)
    }

    fn memory(&self, side: Side) -> &[u16] {
        let command = self.own_seat(side).map(|(name, _)| name);
        let last = self
            .steps
            .iter()
            .rev()
            .find(|(step, _)| step.actor == Actor::Bot(side) && step.command.as_ref() == command);
        last.map_or(&[], |(step, _)| &step.remarks.memory)
    }

    fn submit(&mut self, order: &str, author: Author) -> Result<(), Refusal> {
        if self.header.umpired { self.submit_umpired(order, author) } else { self.submit_strictly(order, author) }
    }

    fn roll(&mut self) -> Result<(), Refusal> {
        let Turn::Chance(throw) = self.now.turn() else {
            return Err(Refusal("no dice are awaited".into()));
        };
        let die = |nth| Random::new(self.header.seed, Stream::Dice, self.dice_thrown + nth).throw(&throw.faces);
        let faces: Vec<u8> = (0..u64::from(throw.dice)).map(die).collect();
        self.play(&G::thrown(&faces), Actor::Dice, Remarks::default(), throw.dice)
    }

    fn dice_wait(&self) -> bool {
        self.header.manual_dice || self.header.umpired && self.seat(self.now.summary().side).is_person()
    }

    fn can_undo(&self) -> bool {
        let [_, .., (last, _)] = &self.steps[..] else { return false };
        // An umpire knew every secret already.
        let revealed = !self.header.umpired && last.events.iter().any(|it| self.now.reveals(it));
        matches!(last.actor, Actor::Person(_) | Actor::Umpire) && !revealed
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        if !self.can_undo() {
            let why = "there is nothing to undo since the last roll, secret revealed or order of the opponent's";
            return Err(Refusal(format!("{why}; `take-back` goes further, and is recorded")));
        }
        if let Some((step, _)) = self.steps.pop() {
            self.dice_thrown -= u64::from(step.dice);
            self.undone.push(step);
        }
        self.now = self.replay(self.steps.len());
        Ok(())
    }

    fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        let step = self.undone.pop().ok_or_else(|| Refusal("nothing has been undone".into()))?;
        step.events.iter().for_each(|event| self.now.apply(event));
        self.push(step);
        Ok(())
    }

    fn take_back(&mut self, steps: usize) -> Result<(), Refusal> {
        if !(1..self.steps.len()).contains(&steps) {
            return Err(Refusal("there is nothing to take back".into()));
        }
        let dice = self.steps.drain(steps..).fold(0_u32, |sum, (step, _)| sum.saturating_add(step.dice));
        self.dice_thrown = self.steps.iter().map(|(step, _)| u64::from(step.dice)).sum();
        self.now = self.replay(steps);
        self.undone.clear();
        let order = "take-back".into();
        self.push(Step {
            actor: Actor::TakeBack,
            command: None,
            order,
            remarks: Remarks::default(),
            dice,
            events: Vec::new(),
        });
        Ok(())
    }

    fn set_seat(&mut self, side: Side, seat: Seat) {
        self.header.seats[side] = seat;
    }

    fn set_command_seat(&mut self, command: &str, seat: Option<Seat>) {
        match seat {
            Some(seat) => self.header.command_seats.insert(command.to_owned(), seat),
            None => self.header.command_seats.remove(command),
        };
    }

    fn set_manual_dice(&mut self, manual: bool) {
        self.header.manual_dice = manual;
    }

    fn set_umpired(&mut self, umpired: bool) {
        self.header.umpired = umpired;
        self.start.set_umpired(umpired);
        self.now.set_umpired(umpired);
    }

    fn save(&self) -> String {
        let mut text = crate::save::line(&self.header);
        text.extend(self.steps.iter().map(|(step, line)| line.get_or_init(|| crate::save::line(step)).as_str()));
        text
    }
}
