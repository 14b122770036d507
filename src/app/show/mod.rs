//! The show: battle after battle for onlookers, with nobody at the keyboard.

mod captions;
mod director;
mod kiosk;
mod lectern;
mod playlist;
mod programme;
mod pulse;
mod second_screen;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use gunbai_rules::{Match, Side, Turn};

pub use captions::Captions;
pub use director::Director;
pub use kiosk::{Kiosk, Offer, Pick, Visit};
pub use playlist::{Playlist, finish, step_at};
pub use programme::Programme;
pub use pulse::THRIFT;
pub(super) use pulse::plugin as pulse;
pub use second_screen::SecondScreen;
pub(super) use second_screen::open as open_second_screen;

use super::battle::{self, Audience, Battle, Playback, Shown, Tempo};
use super::{Dialog, Frame, Screen, table};

/// A battle that has not moved for this many seconds, and waits for no person, is given up for the next.
const STUCK: f32 = 60.0;
const INTERVAL_FRAMES: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Title,
    Army(Side),
    Battle,
    Result,
}

impl Act {
    /// In seconds. A battle takes as long as it takes.
    pub fn length(self) -> f32 {
        match self {
            Act::Title => 9.0,
            Act::Army(_) => 7.0,
            Act::Battle => 0.0,
            Act::Result => 9.0,
        }
    }
}

#[derive(Resource)]
pub struct Show {
    pub act: Act,
    /// Into the act.
    pub seconds: f32,
    /// The demonstrator has the camera.
    pub paused: bool,
    pub menu_open: bool,
    /// How many have been shown to their end.
    pub battles: u64,
    /// Why files were last passed over.
    pub skipped: Vec<String>,
    pub speed: f32,
    /// The next battle, being fought off the main thread.
    coming: Option<Task<(Playlist, Option<Box<dyn Match>>)>>,
    pub interval: Option<Interval>,
    /// The steps shown when the table last moved, and the real seconds since.
    still: (usize, f32),
}

/// A few dark frames between two battles, in which the graphics card gives back all that the last one held. Laid out
/// while that was still there, the next would be scattered over more of its memory.
pub struct Interval {
    pub next: Box<dyn Match>,
    frames: u8,
}

impl Show {
    /// Goes on to the next battle as soon as that is ready.
    pub fn skip(&mut self) {
        (self.act, self.seconds, self.paused, self.menu_open) = (Act::Result, f32::INFINITY, false, false);
    }

    fn turn_to(&mut self, act: Act) {
        (self.act, self.seconds, self.still.1) = (act, 0.0, 0.0);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((captions::plugin, director::plugin, kiosk::plugin, lectern::plugin, second_screen::plugin))
        .add_systems(Update, (move_on, next_battle).chain().run_if(resource_exists::<Show>).in_set(Frame::Preview));
}

/// Gives back the battle that was on the table.
pub fn open(world: &mut World, programme: Programme) -> Option<Battle> {
    let step = programme.first_step();
    let Programme { first, bound, playlist, speed, kiosk } = programme;
    world.insert_resource(Show {
        act: if bound.is_some() { Act::Battle } else { Act::Title },
        seconds: 0.0,
        paused: false,
        menu_open: false,
        battles: 0,
        skipped: playlist.as_ref().map(Playlist::complaints).unwrap_or_default(),
        speed,
        coming: playlist.map(prepare),
        interval: None,
        still: (0, 0.0),
    });
    if kiosk {
        world.init_resource::<Kiosk>();
    }
    world.insert_resource(Audience { speed });
    world.init_resource::<Captions>();
    world.insert_resource(Dialog::None);
    world.insert_resource(Screen::Show);
    stage(world, first, step)
}

/// Leaves its last battle on the table, behind the menu.
pub fn close(world: &mut World) {
    world.remove_resource::<Show>();
    world.remove_resource::<Audience>();
    world.remove_resource::<Captions>();
    world.resource_mut::<Playback>().paused = true;
    world.insert_resource(Screen::Menu);
}

/// Puts a battle on the table as it was after so many steps, and holds it there.
pub fn stage(world: &mut World, game: Box<dyn Match>, steps: usize) -> Option<Battle> {
    let last = battle::set_up(world, Battle::new(game, None));
    battle::seek(world, steps);
    world.resource_mut::<Playback>().paused = true;
    last
}

fn prepare(mut playlist: Playlist) -> Task<(Playlist, Option<Box<dyn Match>>)> {
    AsyncComputeTaskPool::get().spawn(async move {
        let game = playlist.next_battle();
        (playlist, game)
    })
}

fn move_on(
    mut show: ResMut<Show>,
    (shown, time, kiosk): (Res<Shown>, Res<Time<Real>>, Option<Res<Kiosk>>),
    mut playback: ResMut<Playback>,
    mut tempo: ParamSet<(Tempo, ResMut<Audience>)>,
) {
    let visit = kiosk.as_ref().and_then(|it| it.visit.as_ref());
    let is_held = show.paused || show.menu_open || visit.is_some_and(|it| it.side.is_none());
    // A visitor has only minutes.
    tempo.p1().speed = if is_held { 0.0 } else { show.speed * if visit.is_some() { 1.6 } else { 1.0 } };
    show.seconds += tempo.p0().seconds();
    let is_moving = is_held || visit.is_some() || show.still.0 != shown.steps || !playback.cues().is_empty();
    show.still = (shown.steps, if is_moving { 0.0 } else { show.still.1 + time.delta_secs().min(1.0) });
    let is_done = show.seconds >= show.act.length();
    match show.act {
        Act::Title if is_done => show.turn_to(Act::Army(Side::Attacker)),
        Act::Army(Side::Attacker) if is_done => show.turn_to(Act::Army(Side::Defender)),
        Act::Army(Side::Defender) if is_done => show.turn_to(Act::Battle),
        Act::Battle if matches!(shown.turn, Turn::Over(_)) => {
            show.battles += 1;
            show.turn_to(Act::Result);
        }
        Act::Battle if show.still.1 > STUCK => show.skip(),
        _ => {}
    }
    playback.paused = is_held || show.act != Act::Battle;
}

fn next_battle(world: &mut World) {
    let mut show = world.resource_mut::<Show>();
    if let Some(Interval { next, .. }) = show.interval.take_if(|it| it.frames == INTERVAL_FRAMES) {
        show.turn_to(Act::Title);
        let step = step_at(next.as_ref(), 1);
        stage(world, next, step);
        return;
    } else if let Some(interval) = &mut show.interval {
        interval.frames += 1;
        return;
    }
    if show.act != Act::Result || show.seconds < Act::Result.length() {
        return;
    }
    let Some((playlist, game)) = show.coming.as_mut().and_then(check_ready) else { return };
    (show.skipped, show.coming) = (playlist.complaints(), Some(prepare(playlist)));
    show.turn_to(Act::Result);
    show.interval = game.map(|next| Interval { next, frames: 0 });
    if show.interval.is_some() {
        // From its start, as the fallen would be laid out again.
        battle::seek(world, 1);
        table::clear(world);
    }
}
