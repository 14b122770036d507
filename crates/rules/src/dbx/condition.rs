//! Conditions (10.1). Victory lines, reserves, changes of side and the bots' scripts are all tested here.

use super::{Battle, Element};
use crate::Side;
use crate::stored::{Condition, Script, Victory, same_name};
use crate::table::Outline;
use crate::view::{PieceId, Status};

/// Whom a condition is about.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub side: Side,
    /// Those that `EnemyWithin` measures from.
    pub wing: &'a [PieceId],
    /// Where `Engaged` finds its wings.
    pub script: Option<&'a Script>,
}

impl Battle {
    /// The scenario's own ways to win, in the order in which they are tested.
    pub fn victory(&self) -> &[Victory] {
        &self.setup.scenario.victory
    }

    pub fn areas(&self) -> &[(String, Outline)] {
        &self.setup.areas
    }

    pub fn area(&self, name: &str) -> Option<&Outline> {
        self.areas().iter().find(|(its, _)| same_name(its, name)).map(|(_, outline)| outline)
    }

    /// How many of a side's elements are in a named area.
    pub fn count_in(&self, side: Side, area: &str) -> usize {
        self.area(area).map_or(0, |area| self.troops(side).filter(|it| it.is_in(area)).count())
    }

    /// `chance` settles each `Chance` that is reached, from left to right.
    pub fn holds(&self, condition: &Condition, subject: Subject, chance: &mut dyn FnMut(f64) -> bool) -> bool {
        let has_lost = |side, share: f64| self.strength(side).lost >= share * self.strength(side).start - 1e-9;
        let is_destroyed = |it: &Element| it.status == Status::Destroyed;
        match condition {
            Condition::Bound(bound) => self.bound() >= *bound,
            Condition::EnemyWithin(distance) => {
                let mut wing = subject.wing.iter().map(|&id| self.element(id)).filter(|it| it.is_on_table());
                wing.any(|it| self.troops(subject.side.enemy()).any(|foe| foe.base().is_within(&it.base(), *distance)))
            }
            Condition::Engaged(name) => self
                .wing(subject, name)
                .into_iter()
                .any(|id| self.element(id).is_on_table() && self.in_close_combat(id)),
            Condition::LossesReach(share) => has_lost(subject.side, *share),
            Condition::EnemyLossesReach(share) => has_lost(subject.side.enemy(), *share),
            Condition::GeneralLost => self.general(subject.side).is_some_and(is_destroyed),
            Condition::Chance(probability) => chance(*probability),
            Condition::All(parts) => parts.iter().all(|it| self.holds(it, subject, chance)),
            Condition::Any(parts) => parts.iter().any(|it| self.holds(it, subject, chance)),
            Condition::InArea { side, area, count } => self.count_in(*side, area) >= usize::from(*count),
            Condition::Destroyed(key) => self.find(key).is_some_and(|id| is_destroyed(self.element(id))),
            Condition::Exited { side, edge, count } => self.exited(*side, *edge) >= *count,
        }
    }

    /// A script's wing, or else a command, or else an arm. A script from its own file may name elements that this army lacks.
    pub fn wing(&self, subject: Subject, name: &str) -> Vec<PieceId> {
        let mut wings = subject.script.into_iter().flat_map(|it| &it.wings);
        if let Some((_, keys)) =
            wings.clone().find(|it| it.0 == name).or_else(|| wings.find(|it| same_name(it.0, name)))
        {
            let named = keys.iter().filter_map(|key| self.find(key));
            return named.filter(|&id| self.element(id).side == subject.side).collect();
        }
        let command = self.setup.scenario.commands().find(|(_, it)| same_name(&it.name, name));
        command.map_or_else(|| self.arm(subject.side, name), |(id, _)| self.members(id).map(|it| it.id).collect())
    }

    /// One of [`Script::ARMS`]. Horse that start on the table are left or right by their places, and the rest by their order.
    fn arm(&self, side: Side, name: &str) -> Vec<PieceId> {
        let troops =
            self.host(side).map(|it| it.id).filter(|&id| self.profile(id).general == same_name(name, "general"));
        let (mut horse, foot): (Vec<PieceId>, Vec<PieceId>) = troops.clone().partition(|&id| self.profile(id).mounted);
        let home = self.ground().size.baseline(self.army(side).edge);
        let across = |id: &PieceId| self.recruit(*id).place.map_or(0.0, |it| home.local(it.at).x);
        horse.sort_by(|a, b| across(a).total_cmp(&across(b)));
        let (left, right) = horse.split_at(horse.len() / 2);
        match name.to_lowercase().as_str() {
            "general" => troops.collect(),
            "left horse" => left.to_vec(),
            "right horse" => right.to_vec(),
            "horse" => horse,
            "foot" => foot,
            "shot" => troops.filter(|&id| self.profile(id).range > 0.0).collect(),
            _ => Vec::new(),
        }
    }
}

impl Element {
    /// Whether the centre of its base is inside an area, or on its outline.
    pub fn is_in(&self, area: &Outline) -> bool {
        let centre = self.base().centre();
        area.contains(centre) || crate::table::within(area.distance_to_edge(centre), 0.0)
    }
}
