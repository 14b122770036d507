//! Conditions, whatever the rules. Victory lines, reserves, changes of side and the bots' scripts are all tested here.

use crate::Side;
use crate::stored::{Condition, Scenario, Script, same_name};
use crate::table::Edge;
use crate::view::{PieceId, Strength};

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

    fn strength(&self, side: Side) -> Strength;

    /// False of a piece that is not on the table, as is [`Standing::is_engaged`].
    fn is_near(&self, id: PieceId, enemy: Side, distance: f64) -> bool;

    fn is_engaged(&self, id: PieceId) -> bool;

    fn has_lost_general(&self, side: Side) -> bool;

    fn is_destroyed(&self, key: &str) -> bool;

    fn count_in(&self, side: Side, area: &str) -> usize;

    fn exited(&self, side: Side, edge: Edge) -> u16;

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

/// Why a victory line has won the game.
pub(crate) fn triumph(game: &impl Standing, winner: Side, line: u8) -> String {
    let army = &game.scenario().armies[winner].name;
    match game.scenario().victory.get(usize::from(line)).map(|it| &it.when) {
        Some(Condition::Bound(_)) | None => format!("{army} wins: it has held out"),
        Some(when) => format!("{army} wins: {}", clause(game, when, winner, false)),
    }
}

/// Each of the scenario's ways to win, as a sentence.
pub(crate) fn aims(game: &impl Standing) -> Vec<(Side, String)> {
    let aim = |side: Side, when: &Condition| {
        let army = &game.scenario().armies[side].name;
        match when {
            Condition::Bound(bound) => format!("{army} wins by holding out to the end of bound {bound}."),
            _ => format!("{army} wins when {}.", clause(game, when, side, game.bound() > 1)),
        }
    };
    game.scenario().victory.iter().map(|it| (it.winner, aim(it.winner, &it.when))).collect()
}

/// "2 Takeda elements are in “the ford”". With `tally`, counts say how they stand now.
pub(crate) fn clause(game: &impl Standing, condition: &Condition, side: Side, tally: bool) -> String {
    let army = |side: Side| &game.scenario().armies[side].name;
    let so_many = |count: u16, side: Side, [one, more]: [&str; 2]| match count {
        1 => format!("1 {} element {one}", army(side)),
        _ => format!("{count} {} elements {more}", army(side)),
    };
    let so_far = |count: usize| if tally { format!(" (now {count})") } else { String::new() };
    let joined = |parts: &[Condition], word: &str| {
        let clause = |part: &Condition| match part {
            Condition::All(inner) | Condition::Any(inner) if inner.len() > 1 => {
                format!("({})", clause(game, part, side, tally))
            }
            _ => clause(game, part, side, tally),
        };
        parts.iter().map(clause).collect::<Vec<_>>().join(word)
    };
    match condition {
        Condition::Bound(bound) => format!("bound {bound} is reached"),
        Condition::EnemyWithin(distance) => format!("the enemy is within {}", game.measure(*distance)),
        Condition::Engaged(wing) => format!("“{wing}” is in close combat"),
        Condition::LossesReach(share) => format!("{} has lost {}", army(side), percent(*share)),
        Condition::EnemyLossesReach(share) => format!("{} has lost {}", army(side.enemy()), percent(*share)),
        Condition::GeneralLost => format!("the {} general is destroyed", army(side)),
        Condition::Chance(chance) => format!("a chance of {} comes off", percent(*chance)),
        Condition::All(parts) if parts.is_empty() => "the battle has begun".into(),
        Condition::Any(parts) if parts.is_empty() => "the impossible happens".into(),
        Condition::All(parts) => joined(parts, " and "),
        Condition::Any(parts) => joined(parts, " or "),
        Condition::InArea { side, area, count } => {
            format!("{} in “{area}”{}", so_many(*count, *side, ["is", "are"]), so_far(game.count_in(*side, area)))
        }
        Condition::Destroyed(key) => format!("{} is destroyed", game.name_of(key)),
        Condition::Exited { side, edge, count } => {
            let (who, gone) = (so_many(*count, *side, ["has", "have"]), game.exited(*side, *edge));
            format!("{who} left by the {} edge{}", edge.name(), so_far(gone.into()))
        }
    }
}

fn percent(share: f64) -> String {
    format!("{}%", (share * 1000.0).round() / 10.0)
}
