//! From choosing a scenario to beginning its battle.

use std::path::PathBuf;

use bevy::prelude::*;
use gunbai_rules::registry::Switched;
use gunbai_rules::stored::{Rules, Scenario, Seat};
use gunbai_rules::{Match, Side, Terms, registry};

use super::backdrop::backdrop;
use super::{Lobby, play, start};
use crate::app::battle::Battle;
use crate::app::table::{Framing, View};
use crate::app::{Folders, Notice, Screen};

pub(in crate::app) fn choose(world: &mut World, scenario: &Scenario) {
    match start(world, scenario) {
        Ok(game) => brief(world, game, None),
        Err(cause) => world.resource_mut::<Notice>().warn(cause),
    }
}

pub(super) fn brief(world: &mut World, mut game: Box<dyn Match>, path: Option<PathBuf>) {
    // The side with the more unusual job is the one worth learning.
    let player = if game.header().scenario.armies.attacker.landing { Side::Attacker } else { Side::Defender };
    game.set_seat(player, Seat::Person);
    game.set_seat(player.enemy(), Seat::bot("samurai"));
    world.resource_mut::<Lobby>().written = Some(game.header().scenario.clone());
    announce(world, game, path);
}

fn announce(world: &mut World, game: Box<dyn Match>, path: Option<PathBuf>) {
    let side = if game.header().has_person(Side::Defender) { Side::Defender } else { Side::Attacker };
    backdrop(world, game.as_ref());
    world.resource_mut::<Framing>().cut_to(View::Behind { side, shelf: false });
    world.resource_mut::<Lobby>().coming = Some((game, path));
    world.insert_resource(Screen::Briefing);
}

/// The coming game under other rules, with the same players.
pub(in crate::app) fn switch(world: &mut World, rules: Rules) {
    let Lobby { coming: Some((old, path)), written: Some(written), .. } = world.resource::<Lobby>() else { return };
    let Ok(Switched { scenario, notes }) = registry::switch(written, rules) else { return };
    let (old, path) = (old.header(), path.clone());
    let terms = Terms { seats: old.seats.clone(), seed: old.seed, manual_dice: old.manual_dice };
    let Ok(mut game) = registry::start(&scenario, terms) else { return };
    old.command_seats.iter().for_each(|(command, seat)| game.set_command_seat(command, Some(seat.clone())));
    game.set_umpired(old.umpired);
    announce(world, game, path);
    world.resource_mut::<Notice>().passing = (!notes.is_empty()).then(|| notes.join(" "));
}

pub(in crate::app) fn begin(world: &mut World) {
    if let Some((game, path)) = world.resource_mut::<Lobby>().coming.take() {
        let path = path.unwrap_or_else(|| world.resource::<Folders>().new_save(&game.header().scenario.title));
        play(world, Battle::new(game, Some(path)));
    }
}
