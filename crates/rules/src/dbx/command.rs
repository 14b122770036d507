//! Commands (10.3): whose turn it is within a bound, being shaken, standing idle and changing side.

use super::{Battle, Element, Event, Illegal, Mover, Phase, Profile};
use crate::stored::{Command, CommandId, PART_LIMIT, Scenario, same_name};
use crate::table::{Footprint, TOLERANCE};
use crate::view::{PieceId, Status};
use crate::{BySide, Side};

/// The general of each command, by its id.
pub(super) type Generals = [Option<PieceId>; 2 * PART_LIMIT];

/// How the commands and reserves stand. Each set has a bit for a command, or for one of a side's reserves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fortunes {
    pub acting: CommandId,
    pub shaken: u32,
    pub idle: u32,
    pub defected: u32,
    /// The reserves whose conditions have come true.
    pub due: BySide<u32>,
    /// How many elements have left by each edge.
    pub exited: BySide<[u16; 4]>,
}

impl Fortunes {
    pub fn new(scenario: &Scenario) -> Fortunes {
        Fortunes {
            acting: CommandId::new(scenario.first, 0),
            shaken: 0,
            idle: scenario.commands().filter(|(_, it)| it.idle).map(|(id, _)| 1 << id.0).sum(),
            defected: 0,
            due: BySide::default(),
            exited: BySide::default(),
        }
    }
}

/// In each command: the element that it names, or else one marked as general, or else its first daimyo.
pub(super) fn generals(scenario: &Scenario, profiles: &[Profile]) -> Generals {
    let mut claims = [None; 2 * PART_LIMIT];
    for (index, ((side, recruit), profile)) in (0..).zip(scenario.recruits().zip(profiles)) {
        let (army, nth) = (&scenario.armies[side], scenario.armies[side].command_of(recruit));
        let named =
            army.commands.get(nth).and_then(|it| it.general.as_ref()).is_some_and(|it| same_name(it, &recruit.id));
        let rank = [named, recruit.general, profile.general].iter().position(|&holds| holds);
        let best = &mut claims[CommandId::new(side, nth).index()];
        *best = best.iter().copied().chain(rank.map(|rank| (rank, PieceId(index)))).min();
    }
    claims.map(|claim| claim.map(|(_, id)| id))
}

impl Battle {
    /// The command that has the PIP die, or last had it.
    #[inline]
    pub fn acting_command(&self) -> CommandId {
        self.fortunes.acting
    }

    /// As the scenario lists it. None for an army that is all one command.
    pub fn command(&self, command: CommandId) -> Option<&Command> {
        self.army(command.listed_side()).commands.get(command.nth())
    }

    pub fn command_name(&self, command: CommandId) -> &str {
        self.command(command).map_or(&self.army(command.listed_side()).name, |it| &it.name)
    }

    /// The listed command that is throwing for its PIPs or spending them.
    pub(super) fn command_in_hand(&self) -> Option<&Command> {
        self.command(self.fortunes.acting).filter(|_| matches!(self.phase, Phase::Pips | Phase::Moves))
    }

    /// A command's elements, wherever they are.
    pub fn members(&self, command: CommandId) -> impl Iterator<Item = &Element> + Clone {
        self.roster(command.listed_side()).iter().filter(move |it| it.command == command)
    }

    #[inline]
    pub fn commander(&self, command: CommandId) -> Option<&Element> {
        self.setup.generals[command.index()].map(|id| self.element(id))
    }

    #[inline]
    pub fn is_shaken(&self, command: CommandId) -> bool {
        self.fortunes.shaken >> command.0 & 1 == 1
    }

    #[inline]
    pub fn is_idle(&self, command: CommandId) -> bool {
        self.fortunes.idle >> command.0 & 1 == 1
    }

    pub fn has_defected(&self, command: CommandId) -> bool {
        self.fortunes.defected >> command.0 & 1 == 1
    }

    /// The side that a command now fights for.
    pub fn allegiance(&self, command: CommandId) -> Side {
        if self.has_defected(command) { command.listed_side().enemy() } else { command.listed_side() }
    }

    /// The elements that count in a side's army, wherever they are.
    #[inline]
    pub fn host(&self, side: Side) -> impl Iterator<Item = &Element> + Clone {
        let among = if self.fortunes.defected == 0 { self.roster(side) } else { self.elements() };
        among.iter().filter(move |it| it.side == side)
    }

    /// The command that acts next in this bound. A side's own come before any that have joined it.
    pub fn next_command(&self, after: Option<CommandId>) -> Option<CommandId> {
        let rank = |command: CommandId| (command.listed_side() != self.side, command);
        let able = self.troops(self.side).map(|it| it.command).filter(|&it| !self.is_idle(it));
        able.filter(|&it| after.is_none_or(|after| rank(it) > rank(after))).min_by_key(|&it| rank(it))
    }

    /// Hands the PIP die on, and says whether there was a command to take it.
    pub(super) fn call_command(&mut self, after: Option<CommandId>, log: &mut Vec<Event>) -> bool {
        let Some(command) = self.next_command(after) else { return false };
        if self.command(command).is_some() {
            self.record(Event::CommandBegan { command }, log);
        }
        true
    }

    /// What a command has lost, and the loss that shakes it, in half elements.
    pub(super) fn command_losses(&self, command: CommandId) -> (u32, u32) {
        let halves = |it: &Element| u32::from(self.profile(it.id).halves);
        let lost = self.members(command).filter(|it| it.status == Status::Destroyed).map(halves).sum();
        (lost, self.members(command).map(halves).sum::<u32>().div_ceil(3))
    }

    pub(super) fn test_nerve(&mut self, command: CommandId, log: &mut Vec<Event>) {
        if self.command(command).is_some() && !self.is_shaken(command) {
            let (lost, third) = self.command_losses(command);
            if lost >= third {
                self.record(Event::Shaken { command }, log);
            }
        }
    }

    /// No element of a shaken command ends a move nearer the enemy than it began, or in contact.
    #[inline]
    pub(super) fn judge_nerve(&self, movers: &[Mover], contact: bool) -> Result<(), Illegal> {
        if !self.is_shaken(self.fortunes.acting) {
            return Ok(());
        }
        let gap = |base: Footprint| {
            self.troops(self.side.enemy()).map(|it| it.base().distance(&base)).fold(f64::INFINITY, f64::min)
        };
        let nearer = |mover: &&Mover| {
            let element = self.element(mover.id);
            gap(Footprint::base(mover.end, element.depth)) < gap(element.base()) - TOLERANCE
        };
        let bold = movers.iter().find(nearer).or(movers.first().filter(|_| contact));
        bold.map_or(Ok(()), |it| Err(Illegal::Shaken(it.id)))
    }

    /// An idle command only shoots back.
    pub(super) fn willing_aims(&self) -> Vec<(PieceId, PieceId)> {
        let mut aims = self.aims();
        if self.fortunes.idle != 0 {
            let idle = |id| self.is_idle(self.element(id).command);
            let all = aims.clone();
            aims.retain(|&(shooter, target)| !idle(shooter) || !idle(target) && all.contains(&(target, shooter)));
        }
        aims
    }
}
