//! Between games: which one has the table, and which one Continue returns to.

mod backdrop;
mod briefing;
mod detours;
mod opening;

use std::path::PathBuf;

use bevy::prelude::*;
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::{BySide, Match, Terms, registry};

pub(super) use backdrop::set_the_scene;
pub(super) use briefing::{begin, choose, switch};
pub(super) use detours::{begin_the_guide, leave_the_show, leave_the_studio, open_the_studio, run_the_show, watch};
pub use opening::load;
pub(super) use opening::open;

use super::battle::{self, Battle};
use super::campaign::{self, Campaign};
use super::honour::{self, Club};
use super::{Screen, Seeds};

/// The battle that stands behind the menu, and that a new player is sent on to.
const FAMOUS: &str = "Nagashino";

#[derive(Resource)]
pub(super) struct Lobby {
    pub scenarios: Vec<Scenario>,
    /// The game that Continue returns to, while a backdrop has the table.
    pub shelved: Option<Battle>,
    /// The game that the briefing is for, and where it is to be saved if that has been said.
    pub coming: Option<(Box<dyn Match>, Option<PathBuf>)>,
    /// Its scenario under its own rules, as a switch to others and back would lose something.
    pub written: Option<Scenario>,
}

impl Lobby {
    pub fn famous(&self) -> Option<&Scenario> {
        self.scenarios.iter().find(|it| it.title == FAMOUS)
    }
}

pub(super) fn year(scenario: &Scenario) -> Option<u16> {
    scenario.date.as_ref()?.rsplit(' ').next()?.parse().ok()
}

fn start(world: &mut World, scenario: &Scenario) -> Result<Box<dyn Match>, String> {
    let seed = world.resource_mut::<Seeds>().draw();
    let terms = Terms { seats: BySide::new(|_| Seat::Person), seed, manual_dice: false };
    registry::start(scenario, terms)
        .map_err(|faults| faults.into_iter().map(|it| it.cause).collect::<Vec<_>>().join("; "))
}

/// Keeps a battle that has been cleared from the table, if Continue is to return to it.
fn shelve(world: &mut World, last: Option<Battle>) {
    match (last, world.get_resource_mut::<Campaign>()) {
        (Some(last), Some(mut campaign)) if last.handoff().is_some() => campaign.shelved = Some(last.game),
        (Some(last), _) if last.path.is_some() => world.resource_mut::<Lobby>().shelved = Some(last),
        _ => {}
    }
}

pub(super) fn resume(world: &mut World) {
    match world.resource_mut::<Lobby>().shelved.take() {
        Some(battle) => play(world, battle),
        None if world.contains_resource::<Campaign>() => campaign::resume(world),
        None if world.contains_resource::<Club>() => honour::resume(world),
        None => world.insert_resource(Screen::Battle),
    }
}

/// Whatever is on the table was saved with its last order, and is only a backdrop now.
fn put_games_away(world: &mut World) {
    let mut battle = world.resource_mut::<Battle>();
    (battle.path, battle.errand) = (None, None);
    world.resource_mut::<Lobby>().shelved = None;
    campaign::set_up(world, None);
    honour::set_up(world, None);
}

pub(super) fn play_campaign(world: &mut World, campaign: Campaign) {
    put_games_away(world);
    campaign::set_up(world, Some(campaign));
    campaign::resume(world);
}

pub(super) fn play_honour(world: &mut World, club: Club) {
    put_games_away(world);
    honour::set_up(world, Some(club));
    honour::resume(world);
}

/// A battle that is fought for its own sake, and for no campaign.
fn play(world: &mut World, battle: Battle) {
    campaign::set_up(world, None);
    honour::set_up(world, None);
    world.resource_mut::<Lobby>().shelved = None;
    battle::play(world, battle);
}
