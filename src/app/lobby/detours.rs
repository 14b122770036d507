//! To the guided battle, the studio or the show and back, with the game that Continue returns to kept safe.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};
use gunbai_rules::Match;

use super::backdrop::draw_up;
use super::opening::recall;
use super::{Lobby, play, shelve, start};
use crate::app::battle::{self, Battle, Coach, Playback};
use crate::app::campaign::{self, Campaign};
use crate::app::guide::Course;
use crate::app::honour::{self, Club};
use crate::app::settings::Settings;
use crate::app::show::{self, Playlist, Programme};
use crate::app::{Dialog, Notice, Screen, Seeds, studio};

/// The battle has no file, and whatever Continue led to before is put back for it.
pub(in crate::app) fn begin_the_guide(world: &mut World) {
    let (course, game) = match Course::start() {
        Ok(started) => started,
        Err(cause) => return world.resource_mut::<Notice>().warn(format!("The guided battle cannot start: {cause}")),
    };
    let (mut war, club) = (world.remove_resource::<Campaign>(), world.remove_resource::<Club>());
    let mut shelved = world.resource_mut::<Lobby>().shelved.take();
    let real = world.resource_mut::<Coach>().real.take().map(|it| it.0);
    match (real.or(world.remove_resource::<Battle>()), &mut war) {
        (Some(last), Some(war)) if last.handoff().is_some() => war.shelved = Some(last.game),
        (Some(last), _) if last.path.is_some() => shelved = Some(last),
        _ => {}
    }
    play(world, Battle::new(game, None));
    campaign::set_up(world, war);
    honour::set_up(world, club);
    world.resource_mut::<Lobby>().shelved = shelved;
    world.resource_mut::<Settings>().offer_battle = false;
    world.insert_resource(course);
}

pub(in crate::app) fn open_the_studio(world: &mut World) {
    // With no weather and nothing to play back, this battle leaves the table to the studio.
    if let Ok(game) = start(world, &studio::blank()) {
        let last = battle::set_up(world, Battle::new(game, None));
        shelve(world, last);
        world.insert_resource(Dialog::None);
        studio::enter(world);
    }
}

pub(in crate::app) fn leave_the_studio(world: &mut World) {
    if let Some(famous) = world.resource::<Lobby>().famous().cloned() {
        let _ = draw_up(world, &famous);
    }
    world.insert_resource(Screen::Menu);
}

/// Plays a finished battle back from its first bound. It is not saved.
pub(in crate::app) fn watch(world: &mut World, game: Box<dyn Match>) {
    let step = show::step_at(game.as_ref(), 1);
    show::stage(world, game, step);
    world.resource_mut::<Playback>().paused = false;
    world.insert_resource(Screen::Battle);
}

pub(in crate::app) fn run_the_show(world: &mut World) {
    let mut playlist = Playlist::new(Vec::new(), world.resource_mut::<Seeds>().draw());
    if let Some(first) = playlist.next_file() {
        let last =
            show::open(world, Programme { first, bound: None, playlist: Some(playlist), speed: 1.0, kiosk: false });
        shelve(world, last);
    }
}

pub(in crate::app) fn leave_the_show(world: &mut World) {
    show::close(world);
    world
        .query_filtered::<&mut Window, With<PrimaryWindow>>()
        .iter_mut(world)
        .for_each(|mut it| it.mode = WindowMode::Windowed);
    if world.resource::<Lobby>().shelved.is_none()
        && !world.contains_resource::<Campaign>()
        && !world.contains_resource::<Club>()
    {
        recall(world);
    }
}
