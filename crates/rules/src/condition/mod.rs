//! Conditions, whatever the rules. Victory lines, reserves, changes of side and the bots' scripts are all tested here.

mod wording;

use crate::Side;
use crate::stored::{Condition, Scenario, Script, same_name};
use crate::table::Edge;
use crate::view::{PieceId, Strength};

pub(crate) use wording::{aims, clause, early_end, triumph};

/// Whom a condition is about.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub side: Side,
    /// Those that `EnemyWithin` measures from.
    pub wing: &'a [PieceId],
    /// Where `Engaged` finds its wings.
    pub script: Option<&'a Script>,
}

impl<'a> Subject<'a> {
    /// The ids that the script lists for a wing.
    pub fn listed(self, name: &str) -> Option<&'a [String]> {
        let mut wings = self.script.into_iter().flat_map(|it| &it.wings);
        let wing = wings.clone().find(|it| it.0 == name).or_else(|| wings.find(|it| same_name(it.0, name)));
        wing.map(|(_, keys)| keys.as_slice())
    }
}

/// What conditions ask of a position.
pub trait Standing {
    fn scenario(&self) -> &Scenario;

    fn bound(&self) -> u16;

    /// The rule book's word for one.
    fn bound_word(&self) -> &'static str {
        "bound"
    }

    fn strength(&self, side: Side) -> Strength;

    /// False of a piece that is not on the table, as is [`Standing::is_engaged`].
    fn is_near(&self, id: PieceId, enemy: Side, distance: f64) -> bool;

    fn is_engaged(&self, id: PieceId) -> bool;

    fn has_lost_general(&self, side: Side) -> bool;

    fn is_destroyed(&self, key: &str) -> bool;

    fn count_in(&self, side: Side, area: &str) -> usize;

    /// In rules that let troops leave the table.
    fn exited(&self, _side: Side, _edge: Edge) -> u16 {
        0
    }

    fn wing(&self, subject: Subject, name: &str) -> Vec<PieceId>;

    /// A piece's name, or only its id if it is a secret.
    fn name_of(&self, key: &str) -> String;

    /// A length as the rule book gives it.
    fn measure(&self, bw: f64) -> String;
}

/// `chance` settles each `Chance` that is reached, from left to right.
pub fn holds(game: &impl Standing, when: &Condition, subject: Subject, chance: &mut dyn FnMut(f64) -> bool) -> bool {
    let has_lost = |side, share: f64| game.strength(side).lost >= share * game.strength(side).start - 1e-9;
    match when {
        Condition::Bound(bound) => game.bound() >= *bound,
        Condition::EnemyWithin(gap) => subject.wing.iter().any(|&id| game.is_near(id, subject.side.enemy(), *gap)),
        Condition::Engaged(name) => game.wing(subject, name).into_iter().any(|id| game.is_engaged(id)),
        Condition::LossesReach(share) => has_lost(subject.side, *share),
        Condition::EnemyLossesReach(share) => has_lost(subject.side.enemy(), *share),
        Condition::GeneralLost => game.has_lost_general(subject.side),
        Condition::Chance(probability) => chance(*probability),
        Condition::All(parts) => parts.iter().all(|it| holds(game, it, subject, chance)),
        Condition::Any(parts) => parts.iter().any(|it| holds(game, it, subject, chance)),
        Condition::InArea { side, area, count } => game.count_in(*side, area) >= usize::from(*count),
        Condition::Destroyed(key) => game.is_destroyed(key),
        Condition::Exited { side, edge, count } => game.exited(*side, *edge) >= *count,
    }
}

/// The first victory line that holds, in rules that never throw for one. `army` gives the pieces on the table.
pub(crate) fn line_won(game: &impl Standing, army: &dyn Fn(Side) -> Vec<PieceId>) -> Option<(u8, Side)> {
    let mut lines = (0..).zip(&game.scenario().victory);
    lines.find(|(_, it)| surely_holds(game, &it.when, it.winner, &army(it.winner))).map(|(line, it)| (line, it.winner))
}

/// With no throw for any `Chance`.
pub(crate) fn surely_holds(game: &impl Standing, when: &Condition, side: Side, wing: &[PieceId]) -> bool {
    holds(game, when, Subject { side, wing, script: game.scenario().armies[side].script.as_ref() }, &mut |_| false)
}

/// What decides which of a script's arms a piece is in.
#[derive(Clone, Copy)]
pub(crate) struct Soldier {
    pub id: PieceId,
    pub general: bool,
    pub mounted: bool,
    pub shoots: bool,
}

/// One of a script's arms. Horse that start on the table are left or right by their places, and the rest by their order.
pub(crate) fn arm(scenario: &Scenario, side: Side, army: impl Iterator<Item = Soldier>, name: &str) -> Vec<PieceId> {
    let units: Vec<Soldier> = army.filter(|it| it.general == same_name(name, "general")).collect();
    let (mut horse, foot): (Vec<Soldier>, Vec<Soldier>) = units.iter().partition(|it| it.mounted);
    let home = scenario.table.baseline(scenario.armies[side].edge);
    let place = |it: &Soldier| scenario.recruits().nth(it.id.index())?.1.place;
    let across = |it: &Soldier| place(it).map_or(0.0, |it| home.local(it.at).x);
    horse.sort_by(|a, b| across(a).total_cmp(&across(b)));
    let (left, right) = horse.split_at(horse.len() / 2);
    let arm = match name.to_lowercase().as_str() {
        "general" => units,
        "left horse" => left.to_vec(),
        "right horse" => right.to_vec(),
        "horse" => horse,
        "foot" => foot,
        "shot" => units.into_iter().filter(|it| it.shoots).collect(),
        _ => Vec::new(),
    };
    arm.iter().map(|it| it.id).collect()
}
