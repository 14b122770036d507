//! What conditions (10.1) ask of a battle.

use super::{Battle, Element};
use crate::Side;
use crate::condition::{self, Soldier, Standing, Subject};
use crate::stored::{Condition, Scenario, Victory, same_name};
use crate::table::{Edge, Outline};
use crate::view::{PieceId, Status, Strength};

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
        condition::holds(self, condition, subject, chance)
    }

    /// A script's wing, or else a command, or else an arm. A script from its own file may name elements that this army lacks.
    pub fn wing(&self, subject: Subject, name: &str) -> Vec<PieceId> {
        if let Some(keys) = subject.listed(name) {
            let named = keys.iter().filter_map(|key| self.find(key));
            return named.filter(|&id| self.element(id).side == subject.side).collect();
        }
        let command = self.setup.scenario.commands().find(|(_, it)| same_name(&it.name, name));
        command.map_or_else(|| self.arm(subject.side, name), |(id, _)| self.members(id).map(|it| it.id).collect())
    }

    fn arm(&self, side: Side, name: &str) -> Vec<PieceId> {
        let soldier = |&Element { id, .. }: &Element| {
            let profile = self.profile(id);
            Soldier { id, general: profile.general, mounted: profile.mounted, shoots: profile.range > 0.0 }
        };
        condition::arm(&self.setup.scenario, side, self.host(side).map(soldier), name)
    }
}

impl Standing for Battle {
    fn scenario(&self) -> &Scenario {
        &self.setup.scenario
    }

    fn bound(&self) -> u16 {
        self.bound
    }

    fn strength(&self, side: Side) -> Strength {
        Battle::strength(self, side)
    }

    fn is_near(&self, id: PieceId, enemy: Side, distance: f64) -> bool {
        let it = self.element(id);
        it.is_on_table() && self.troops(enemy).any(|foe| foe.base().is_within(&it.base(), distance))
    }

    fn is_engaged(&self, id: PieceId) -> bool {
        self.element(id).is_on_table() && self.in_close_combat(id)
    }

    fn has_lost_general(&self, side: Side) -> bool {
        self.general(side).is_some_and(|it| it.status == Status::Destroyed)
    }

    fn is_destroyed(&self, key: &str) -> bool {
        self.find(key).is_some_and(|id| self.element(id).status == Status::Destroyed)
    }

    fn count_in(&self, side: Side, area: &str) -> usize {
        Battle::count_in(self, side, area)
    }

    fn exited(&self, side: Side, edge: Edge) -> u16 {
        Battle::exited(self, side, edge)
    }

    fn wing(&self, subject: Subject, name: &str) -> Vec<PieceId> {
        Battle::wing(self, subject, name)
    }

    fn name_of(&self, key: &str) -> String {
        let open = |&id: &PieceId| {
            let army = self.army(self.element(id).command.listed_side());
            army.reserve_of(self.recruit(id)).is_none_or(|it| !it.secret)
        };
        self.find(key).filter(open).map_or(key.to_owned(), |id| self.name(id))
    }

    fn measure(&self, bw: f64) -> String {
        self.rules().paces(bw)
    }
}

impl Element {
    /// Whether the centre of its base is inside an area, or on its outline.
    pub fn is_in(&self, area: &Outline) -> bool {
        area.includes(self.base().centre())
    }
}
