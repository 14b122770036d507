//! Opens what was asked for at the start, a file that is chosen later, and the last game for Continue.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use gunbai_rules::stored::Scenario;

use super::backdrop::draw_up;
use super::briefing::{brief, choose};
use super::{Lobby, open_the_studio, play, play_campaign, play_honour, year};
use crate::app::battle::Battle;
use crate::app::campaign::{self, Campaign};
use crate::app::honour::{self, Club};
use crate::app::{Folders, Notice, Opening, Screen, show, studio};
use crate::store::{self, Loaded};

pub(in crate::app) fn open(world: &mut World, opening: Opening) -> Result<(), String> {
    let mut scenarios: Vec<Scenario> =
        store::bundled().map(|(_, it)| it.map_err(|failure| failure.to_string())).collect::<Result<_, _>>()?;
    // History, which is known to the day, in its order; then what is invented, smallest first.
    let is_history = |it: &Scenario| it.date.as_ref().is_some_and(|it| it.starts_with(char::is_numeric));
    scenarios.sort_by_key(|it| (!is_history(it), year(it), it.recruits().count()));
    let lobby = Lobby { scenarios, shelved: None, coming: None, written: None };
    let first = lobby.famous().cloned().ok_or("no scenario is bundled")?;
    world.insert_resource(lobby);
    match opening {
        Opening::Game { game, path, fresh, warning } => {
            warning.into_iter().for_each(|it| world.resource_mut::<Notice>().warn(it));
            if fresh { brief(world, game, Some(path)) } else { play(world, Battle::new(game, Some(path))) }
        }
        Opening::Campaign { ledger, battle, path, warning } => {
            warning.into_iter().for_each(|it| world.resource_mut::<Notice>().warn(it));
            draw_up(world, &first)?;
            play_campaign(world, Campaign::new(ledger, battle, path));
        }
        Opening::Honour { ledger, path, warning } => {
            warning.into_iter().for_each(|it| world.resource_mut::<Notice>().warn(it));
            draw_up(world, &first)?;
            play_honour(world, Club::new(ledger, path));
        }
        Opening::Show(programme) => drop(show::open(world, programme)),
        Opening::Studio(origin) => {
            open_the_studio(world);
            recall(world);
            origin.into_iter().for_each(|it| studio::ask_to_start_on(world, Some(it)));
        }
        Opening::Tableau(game, steps) => {
            show::stage(world, game, steps);
            world.insert_resource(Screen::Tableau);
        }
        Opening::Map(ledger) => {
            draw_up(world, &first)?;
            campaign::set_up(world, Some(Campaign::new(ledger, None, PathBuf::new())));
            campaign::resume(world);
            // With its books gone, nothing is played on or saved.
            world.remove_resource::<Campaign>();
            world.insert_resource(Screen::Tableau);
        }
        Opening::Menu => {
            draw_up(world, &first)?;
            recall(world);
        }
    }
    Ok(())
}

/// Finds the last game, for Continue.
pub(super) fn recall(world: &mut World) {
    let Some(path) = world.resource::<Folders>().last_game() else { return };
    let recalled = store::load(&path).map(|loaded| match loaded {
        Loaded::Save { game, .. } => world.resource_mut::<Lobby>().shelved = Some(Battle::new(game, Some(path))),
        Loaded::Campaign { ledger, battle, .. } => campaign::set_up(world, Some(Campaign::new(ledger, battle, path))),
        Loaded::Honour { ledger, .. } => honour::set_up(world, Some(Club::new(ledger, path))),
        Loaded::Scenario(_) => {}
    });
    if let Err(failure) = recalled {
        world.resource_mut::<Notice>().warn(format!("The last game cannot be continued.\n{failure}"));
    }
}

pub fn load(world: &mut World, path: &Path) {
    match store::load(path) {
        Ok(Loaded::Scenario(scenario)) => choose(world, &scenario),
        Ok(Loaded::Save { game, warning }) => {
            world.resource_mut::<Notice>().warning = warning;
            play(world, Battle::new(game, Some(path.to_owned())));
        }
        Ok(Loaded::Campaign { ledger, battle, warning }) => {
            world.resource_mut::<Notice>().warning = warning;
            play_campaign(world, Campaign::new(ledger, battle, path.to_owned()));
        }
        Ok(Loaded::Honour { ledger, warning }) => {
            world.resource_mut::<Notice>().warning = warning;
            play_honour(world, Club::new(ledger, path.to_owned()));
        }
        Err(failure) => world.resource_mut::<Notice>().warn(failure.to_string()),
    }
}
