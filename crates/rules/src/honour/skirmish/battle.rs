//! A skirmish at one moment.

use std::sync::Arc;

use super::setup::Setup;
use super::{Event, Length, Number, Rulebook, Task, Unit};
use crate::stored::honour::{Mission, Territory};
use crate::stored::{Army, Outcome, Recruit, same_name};
use crate::table::{Ground, within};
use crate::view::PieceId;
use crate::{BySide, Die, Side};

/// The spy's id.
pub(super) const SPY: &str = "spy";

#[derive(Clone, Debug)]
pub struct Battle {
    pub(super) setup: Arc<Setup>,
    /// In scenario order, and then any spy.
    pub(super) units: Vec<Unit>,
    /// The turn, which is 0 until the first.
    pub(super) bound: u16,
    /// All that is to be done before the next token is drawn, the most pressing last.
    pub(super) agenda: Vec<Task>,
    pub(super) drawer: Side,
    /// The fate tokens that have been drawn in this turn.
    pub(super) fates: u8,
    pub(super) dishonour: BySide<u8>,
    /// How often each territory has been used.
    pub(super) used: BySide<[u8; 16]>,
    pub(super) escort: Option<PieceId>,
    /// What was last thrown or drawn, so that its faces can be written down.
    pub(super) last_die: Die,
    pub(super) outcome: Option<Outcome>,
    /// The turn in which the umpire withdrew a result.
    pub(super) played_on: Option<u16>,
}

impl PartialEq for Battle {
    fn eq(&self, other: &Battle) -> bool {
        let turn = |it: &Battle| (it.bound, it.drawer, it.fates, it.last_die, it.outcome, it.played_on);
        let sides = |it: &Battle| (it.dishonour, it.used, it.escort);
        self.units == other.units
            && self.agenda == other.agenda
            && turn(self) == turn(other)
            && sides(self) == sides(other)
    }
}

impl Battle {
    pub fn rules(&self) -> &Rulebook {
        &self.setup.rules
    }

    pub fn ground(&self) -> &Ground {
        &self.setup.ground
    }

    pub fn army(&self, side: Side) -> &Army {
        &self.setup.scenario.armies[side]
    }

    pub fn mission(&self) -> Mission {
        self.setup.scenario.mission
    }

    pub fn bound_limit(&self) -> u16 {
        self.setup.scenario.bound_limit.unwrap_or(self.rules().number(Number::Turns).into())
    }

    /// What is awaited. With nothing, it is a token from the bag.
    pub fn task(&self) -> Option<&Task> {
        self.agenda.last()
    }

    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    pub fn unit(&self, id: PieceId) -> &Unit {
        &self.units[id.index()]
    }

    /// All of a side's warriors, wherever they are. The spy is never among these, nor among `troops` or `on_table`.
    pub fn force(&self, side: Side) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(move |it| it.side == side && !it.is_spy())
    }

    /// Those on the table.
    pub fn troops(&self, side: Side) -> impl Iterator<Item = &Unit> + Clone {
        self.on_table().filter(move |it| it.side == side)
    }

    pub fn on_table(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(|it| it.is_on_table() && !it.is_spy())
    }

    pub fn hero(&self, side: Side) -> Option<&Unit> {
        self.force(side).find(|it| it.warrior.is_hero())
    }

    /// His side's warriors within a length of him, himself among them.
    pub(super) fn near(&self, unit: &Unit, length: Length) -> impl Iterator<Item = &Unit> {
        let (unit, reach) = (*unit, self.rules().length(length));
        self.troops(unit.side).filter(move |it| it.id == unit.id || within(it.gap(&unit), reach))
    }

    pub fn dishonour(&self, side: Side) -> u8 {
        self.dishonour[side]
    }

    pub(super) fn holds(&self, side: Side, territory: Territory) -> u8 {
        self.setup.held[side][territory as usize]
    }

    pub(super) fn used(&self, side: Side, territory: Territory) -> u8 {
        self.used[side][territory as usize]
    }

    /// Of a territory that serves once a battle for each that is held.
    pub fn uses_left(&self, side: Side, territory: Territory) -> u8 {
        self.holds(side, territory).saturating_sub(self.used(side, territory))
    }

    pub(super) fn invoke(&mut self, side: Side, territory: Territory, log: &mut Vec<Event>) {
        self.record(Event::Invoked { side, territory, used: self.used(side, territory).saturating_add(1) }, log);
    }

    /// The spy has none.
    pub(super) fn recruit(&self, id: PieceId) -> Option<&Recruit> {
        self.setup.recruits.get(id.index())
    }

    pub fn key(&self, id: PieceId) -> &str {
        self.recruit(id).map_or(SPY, |it| &it.id)
    }

    pub fn find(&self, key: &str) -> Option<PieceId> {
        self.units.iter().map(|it| it.id).find(|&id| same_name(self.key(id), key))
    }
}
