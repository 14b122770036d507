//! `gunbai show`: battle after battle, unattended, and started again if it dies.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::display::obstacle;
use super::numbers::within;
use super::stop::Stop;
use super::terminal::Terminal;

#[derive(Args)]
#[command(
    after_help = "Space pauses and frees the camera, Enter goes to the next battle, and Escape opens the menu.\n\
                        In a kiosk only Ctrl+Shift+K opens it."
)]
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(super) struct Show {
    /// Scenarios, fought with fresh dice each time round, and saved battles [default: the bundled scenarios]
    #[arg(value_name = "SCENARIO|SAVE")]
    playlist: Vec<PathBuf>,
    /// Let passers-by take a side, and lock everything else
    #[arg(long)]
    kiosk: bool,
    /// Fill this screen [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    screen: Option<u8>,
    /// Stay in an ordinary window
    #[arg(long, conflicts_with = "screen")]
    windowed: bool,
    /// Play this many times as fast
    #[arg(long, value_name = "TIMES", default_value = "1", value_parser = within(0.1, 1000.0))]
    speed: f32,
    /// The same seed gives the same battles [default: drawn, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Make no sound
    #[arg(long)]
    mute: bool,
}

fn no_window(why: &str) -> Stop {
    Stop::Refused(format!(
        "{why}, and a show needs a window; `gunbai render FILE -o FILM.mp4` films a battle without one"
    ))
}

impl Show {
    #[cfg(not(feature = "window"))]
    pub fn run(self, _: &mut Terminal) -> Result<(), Stop> {
        Err(no_window(obstacle().unwrap_or_default()))
    }

    #[cfg(feature = "window")]
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        use crate::app::show::{Playlist, Programme};
        use crate::app::{self, Launch, Opening, Venue};
        use crate::store::{self, Home};

        let deaths = super::keeper::deaths();
        let kept = deaths.is_some();
        if !kept && obstacle().is_none() {
            return super::keeper::keep(terminal);
        }
        let seed = self.seed.unwrap_or_else(store::fresh_seed);
        let mut playlist = Playlist::new(self.playlist, seed);
        let nothing =
            || Stop::Refused("none of these files can be shown; mend one, or name none for the bundled battles".into());
        // After a crash it does not begin with the battle that may have caused it, and nobody is there to mend files.
        playlist.pass_over(deaths.unwrap_or(0).into());
        let first = if deaths > Some(0) { playlist.next_battle() } else { playlist.next_file() }.ok_or_else(nothing)?;
        obstacle().map_or(Ok(()), |why| Err(no_window(why)))?;
        let leaving = if self.kiosk { "Ctrl+Shift+K" } else { "Escape" };
        terminal.note(&format!("The show begins, with seed {seed}. {leaving} opens its menu."));
        let programme =
            Programme { first, bound: None, playlist: Some(playlist), speed: self.speed, kiosk: self.kiosk };
        let venue = Venue { mute: self.mute, screen: self.screen.map(usize::from), windowed: self.windowed, kept };
        Ok(app::run(Launch { opening: Opening::Show(programme), home: Home::find() }, venue)?)
    }
}
