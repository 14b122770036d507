//! One small change to a scenario, and the list of those worth trying.

use gunbai_rules::stored::{Scenario, Script, Seat};
use gunbai_rules::view::{Piece, Position};
use gunbai_rules::{Side, read, registry};

use super::{elements, objectives, palisades, timing};
use crate::{Seating, batch};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    AddElement,
    RemoveElement,
    AddPalisade,
    RemovePalisade,
    ReserveBound,
    BoundLimit,
    ObjectiveCount,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub kind: Kind,
    /// The army that is changed. The bound limit is neither's.
    pub side: Option<Side>,
    /// "Give Oda one more element of gunners (d11), beside d4", with no full stop.
    pub words: String,
    /// The troop, reserve or place that it concerns.
    pub(super) subject: String,
    /// By how many elements, palisades or bounds.
    pub(super) by: i16,
}

impl Change {
    /// Two changes with the same gist are the same but for ids and places.
    pub(super) fn gist(&self) -> (Kind, Option<Side>, &str, i16) {
        (self.kind, self.side, &self.subject, self.by)
    }

    /// Whether making both would undo one of them, or set one figure twice.
    pub(super) fn clashes_with(&self, other: &Change) -> bool {
        let is_a_figure = matches!(self.kind, Kind::ReserveBound | Kind::BoundLimit | Kind::ObjectiveCount);
        (self.side, &self.subject) == (other.side, &other.subject) && (is_a_figure || self.kind != other.kind)
    }
}

/// A change, and the scenario with it made.
pub(super) type Changed = (Change, Scenario);

/// A scenario that is to be changed, as its rules see it.
pub(super) struct Patient<'a> {
    pub scenario: &'a Scenario,
    /// What it was before any change, so that the id of a removed element is not given to a new one.
    pub original: &'a Scenario,
    /// Those of the seats, which cannot be changed to suit.
    pub scripts: Vec<&'a Script>,
    pub opening: Box<dyn Position>,
    pieces: Vec<Piece>,
}

impl Patient<'_> {
    /// In the order of its `elements`.
    pub fn army(&self, side: Side) -> &[Piece] {
        let (attackers, defenders) = self.pieces.split_at(self.scenario.armies.attacker.elements.len());
        if side == Side::Attacker { attackers } else { defenders }
    }

    /// The scenario with an edit made, if it is then still sound.
    pub fn with(&self, edit: impl FnOnce(&mut Scenario)) -> Option<Scenario> {
        let mut scenario = self.scenario.clone();
        edit(&mut scenario);
        (read::limits(&scenario).is_empty() && registry::check(&scenario).is_empty()).then_some(scenario)
    }
}

/// The single changes that might help a side, each with the sound scenario that it makes.
pub fn changes(scenario: &Scenario, seating: &Seating, helping: Side) -> Vec<(Change, Scenario)> {
    further(scenario, scenario, seating, helping)
}

pub(super) fn further(original: &Scenario, scenario: &Scenario, seating: &Seating, helping: Side) -> Vec<Changed> {
    let Ok(game) = batch::start(scenario, seating, 0) else { return Vec::new() };
    let seats = Side::BOTH.map(|side| &seating.sides[side]).into_iter().chain(seating.commands.iter().map(|it| &it.1));
    let scripts = seats.filter_map(|it| if let Seat::Bot { script, .. } = it { script.as_ref() } else { None });
    let (opening, pieces) = (game.position().snapshot(), game.position().pieces());
    let patient = &Patient { scenario, original, scripts: scripts.collect(), opening, pieces };
    let lists = [
        elements::more(patient, helping),
        elements::fewer(patient, helping.enemy()),
        palisades::more(patient, helping),
        palisades::fewer(patient, helping.enemy()),
        timing::reserves(patient, helping, -1),
        timing::reserves(patient, helping.enemy(), 1),
        timing::limits(patient, helping),
        objectives::counts(patient, helping),
    ];
    lists.into_iter().flatten().collect()
}
