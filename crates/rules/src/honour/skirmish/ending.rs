//! The missions, and the end of a skirmish (2.8).

use super::scenery::OBJECTIVES;
use super::{Battle, Event, Length, Unit};
use crate::stored::honour::Mission;
use crate::stored::{Ending, Outcome};
use crate::table::{Outline, within};
use crate::view::{PieceId, Status};
use crate::{BySide, Side, condition};

impl Battle {
    /// The three buildings nearest to the middle of the table, in a mission that has a use for them.
    pub fn objectives(&self) -> &[Outline] {
        let houses = &self.setup.scenery.houses;
        &houses[..if self.mission() == Mission::Clash { 0 } else { houses.len().min(OBJECTIVES) }]
    }

    /// The men of each side who count towards holding a building.
    pub fn garrisons(&self, building: &Outline) -> BySide<u16> {
        let is_there =
            |it: &&Unit| within(building.distance_to_edge(it.at) - it.radius(), self.rules().length(Length::Hold));
        BySide::new(|side| self.troops(side).filter(is_there).map(|it| u16::from(it.men())).sum())
    }

    pub fn holder(&self, building: &Outline) -> Option<Side> {
        let men = self.garrisons(building);
        Side::BOTH.into_iter().find(|&side| men[side] > men[side.enemy()])
    }

    pub(super) fn ids(&self, side: Side) -> Vec<PieceId> {
        self.troops(side).map(|it| it.id).collect()
    }

    pub(super) fn losses(&self, side: Side) -> u16 {
        self.force(side).filter(|it| it.status == Status::Destroyed).count() as u16
    }

    pub(super) fn has_lost_its_hero(&self, side: Side) -> bool {
        self.hero(side).is_some_and(|it| it.status == Status::Destroyed)
    }

    /// Ends the game if a side is beaten, and says whether it is over.
    pub(super) fn decide(&mut self, log: &mut Vec<Event>) -> bool {
        let is_beaten = BySide::new(|side| {
            self.mission() == Mission::Clash && self.has_lost_its_hero(side) || !self.force(side).any(Unit::is_in_play)
        });
        if self.outcome.is_none() && self.played_on.is_none() && (is_beaten.attacker || is_beaten.defender) {
            self.finish(Side::BOTH.into_iter().find(|&side| !is_beaten[side]), Ending::Beaten, false, log);
        }
        self.outcome.is_some()
    }

    /// Ends the game if the end of this turn does, and says whether it did.
    pub(super) fn close_turn(&mut self, log: &mut Vec<Event>) -> bool {
        let held = |side| self.objectives().iter().filter(|it| self.holder(it) == Some(side)).count();
        let has_village =
            |side: &Side| self.mission() == Mission::HoldTheVillage && 2 * held(*side) > self.objectives().len();
        let line = condition::line_won(self, &|side| self.ids(side)).filter(|_| self.played_on.is_none());
        match (line, Side::BOTH.into_iter().find(has_village)) {
            (Some((line, winner)), _) => self.finish(Some(winner), Ending::Objective(line), false, log),
            _ if self.bound < self.bound_limit().saturating_add(self.played_on.unwrap_or(0)) => return false,
            (_, Some(winner)) => self.fulfil(winner, log),
            _ => self.finish(None, Ending::Nightfall, false, log),
        }
        true
    }

    /// The mission's two aims are counted after the scenario's own victory lines.
    pub(super) fn fulfil(&mut self, winner: Side, log: &mut Vec<Event>) {
        let line = self.setup.scenario.victory.len() + winner as usize;
        self.finish(Some(winner), Ending::Objective(line.min(255) as u8), false, log);
    }

    pub(super) fn finish(&mut self, winner: Option<Side>, ending: Ending, declared: bool, log: &mut Vec<Event>) {
        let outcome = Outcome { winner, ending, losses: BySide::new(|side| self.losses(side)) };
        self.record(Event::Ended { outcome, declared }, log);
    }
}
