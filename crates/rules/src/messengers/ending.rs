//! How a game ends (2.5), and what the scenario's conditions ask of it.

use super::rulebook::inches;
use super::{Battle, Event, Length, Phase, Unit};
use crate::condition::{self, Soldier, Standing, Subject};
use crate::stored::{Ending, Outcome, Scenario, Weather, same_name};
use crate::table::Outline;
use crate::view::{PieceId, Status, Strength};
use crate::{BySide, Side};

impl Battle {
    pub(super) fn weather(&self) -> Weather {
        self.setup.scenario.weather.at_first()
    }

    /// A side's units, wherever they are.
    fn host(&self, side: Side) -> impl Iterator<Item = &Unit> + Clone {
        self.pieces.iter().filter(move |it| it.side == side && it.troop.is_unit())
    }

    fn losses(&self, side: Side) -> u16 {
        self.host(side).filter(|it| it.status == Status::Destroyed).count() as u16
    }

    fn is_beaten(&self, side: Side) -> bool {
        self.has_lost_general(side) || 2 * usize::from(self.losses(side)) > self.host(side).count()
    }

    /// An army is beaten at once, whoever's turn it is.
    pub(super) fn test_armies(&mut self, log: &mut Vec<Event>) {
        let beaten = BySide::new(|side| self.is_beaten(side));
        if (beaten.attacker || beaten.defender) && self.played_on.is_none() && !matches!(self.phase, Phase::Over(_)) {
            self.finish(Side::BOTH.into_iter().find(|&side| !beaten[side]), Ending::Beaten, false, log);
        }
    }

    pub(super) fn end_turn(&mut self, log: &mut Vec<Event>) {
        match condition::line_won(self, &|side| self.units(side).map(|it| it.id).collect()) {
            Some((line, winner)) if self.played_on.is_none() => {
                self.finish(Some(winner), Ending::Objective(line), false, log)
            }
            _ if self.is_night() => self.finish(None, Ending::Nightfall, false, log),
            _ => self.record(Event::BoundBegan { bound: self.bound.saturating_add(1), side: self.side.enemy() }, log),
        }
    }

    fn is_night(&self) -> bool {
        self.bound >= self.bound_limit().saturating_add(self.played_on.unwrap_or(0))
    }

    pub(super) fn finish(&mut self, winner: Option<Side>, ending: Ending, declared: bool, log: &mut Vec<Event>) {
        let outcome = Outcome { winner, ending, losses: BySide::new(|side| self.losses(side)) };
        self.record(Event::Ended { outcome, declared }, log);
    }

    pub fn area(&self, name: &str) -> Option<&Outline> {
        self.setup.areas.iter().find(|(its, _)| same_name(its, name)).map(|(_, outline)| outline)
    }

    fn arm(&self, side: Side, name: &str) -> Vec<PieceId> {
        let soldier = |it: &Unit| Soldier {
            id: it.id,
            general: it.daimyo,
            mounted: it.troop.is_mounted(),
            shoots: self.range(it) > 0.0,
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
        let start = self.host(side).count();
        Strength {
            start: start as f64,
            lost: self.losses(side).into(),
            break_point: (start / 2 + 1) as f64,
            banzai: false,
        }
    }

    fn is_near(&self, id: PieceId, enemy: Side, distance: f64) -> bool {
        let piece = self.piece(id);
        piece.is_on_table() && self.units(enemy).any(|it| it.base().is_within(&piece.base(), distance))
    }

    /// No fight lasts, so it is as near to an enemy as a charge leaves it.
    fn is_engaged(&self, id: PieceId) -> bool {
        self.is_near(id, self.piece(id).side.enemy(), self.rules().length(Length::FallBack))
    }

    fn has_lost_general(&self, side: Side) -> bool {
        self.host(side).any(|it| it.daimyo && it.status == Status::Destroyed)
    }

    fn is_destroyed(&self, key: &str) -> bool {
        self.find(key).is_some_and(|id| self.piece(id).status == Status::Destroyed)
    }

    fn count_in(&self, side: Side, area: &str) -> usize {
        self.area(area).map_or(0, |area| self.units(side).filter(|it| area.includes(it.centre())).count())
    }

    fn wing(&self, subject: Subject, name: &str) -> Vec<PieceId> {
        let Some(keys) = subject.listed(name) else { return self.arm(subject.side, name) };
        keys.iter().filter_map(|key| self.find(key)).filter(|&id| self.piece(id).side == subject.side).collect()
    }

    fn name_of(&self, key: &str) -> String {
        self.find(key).map_or(key.to_owned(), |id| self.name(id))
    }

    fn measure(&self, bw: f64) -> String {
        inches(bw)
    }
}
