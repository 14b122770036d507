//! What a rule system must do to be played.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::inquiry::{Switched, TroopKind};
use crate::stored::{Rules, Scale, Scenario};
use crate::table::Size;
use crate::view::primer::Primer;
use crate::view::{Cue, Idiom, Position};
use crate::{Fault, Refusal, Side};

/// One engine may play several systems, so whatever is asked with no scenario names the system.
pub trait Game: Position + Clone {
    type Order;
    type Event: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// The rule that an order breaks, as data.
    type Illegal;
    /// The numbers that the rules use.
    type Tables: Serialize + DeserializeOwned;

    const IDIOM: Idiom;

    /// In the lengths of its [`Idiom`], which need not be paces.
    fn paces_per_bw(rules: Rules, scale: Scale) -> f64;

    /// Where a scenario does not say.
    fn usual_table(scale: Scale) -> Size {
        scale.usual_table()
    }

    /// The bound after which night falls, where a scenario does not say.
    fn usual_bound_limit(rules: Rules) -> u16;

    /// All the rules with no scenario, short enough for one page.
    fn reference(rules: Rules) -> Primer;

    /// A scenario of another system, made over for one of this engine's. None if the two are too unlike.
    fn adopt(_scenario: &Scenario, _rules: Rules) -> Option<Result<Switched, Refusal>> {
        None
    }

    /// What an army can be made of. Neither this nor [`Game::troop_kind`] needs a sound scenario.
    fn troop_kinds(scenario: &Scenario, side: Side) -> Vec<TroopKind>;

    fn troop_kind(scenario: &Scenario, side: Side, typed: &str) -> Option<TroopKind>;

    /// The system's own tables, with the scenario's house rules.
    fn tables(scenario: &Scenario) -> Result<Self::Tables, Vec<Fault>>;

    /// Checks only what is needed to play without a panic, so that a later rules fix cannot lock a save out.
    fn set_up(scenario: &Scenario, tables: &Self::Tables) -> Result<Self, Vec<Fault>>;

    /// What is against the rules in a position that has just been set up.
    fn faults(&self) -> Vec<Fault>;

    /// The events that open a game, before anyone acts.
    fn begin(&mut self, log: &mut Vec<Self::Event>);

    fn parse(&self, text: &str) -> Result<Self::Order, Refusal>;

    /// Parses back to the same order.
    fn notate(&self, order: &Self::Order) -> String;

    /// The order that answers a [`Throw`](crate::Throw).
    fn thrown(faces: &[u8]) -> Self::Order;

    fn is_throw(order: &Self::Order) -> bool;

    /// Judges an order, then logs and applies its events. A refused order changes nothing.
    fn play(&mut self, order: &Self::Order, log: &mut Vec<Self::Event>) -> Result<(), Self::Illegal>;

    fn explain(&self, illegal: &Self::Illegal) -> Refusal;

    /// The only way that state changes. It assigns and never derives.
    fn apply(&mut self, event: &Self::Event);

    /// Whether an event from a file has known ids and sane numbers. Never whether it is legal.
    fn vet(&self, event: &Self::Event) -> Result<(), String>;

    /// Whether an event tells one side what the other had kept secret, which no undo can take from it.
    fn reveals(&self, _event: &Self::Event) -> bool {
        false
    }

    /// How to show an event. Any position of the same game gives the same cues.
    fn cues(&self, event: &Self::Event, into: &mut Vec<Cue>);

    /// An event for other programs to read: its `kind`, with the scenario's own ids.
    fn report(&self, event: &Self::Event) -> serde_json::Value;
}
