//! Keeps a show going: runs this same command in another process, and again whenever that dies.

use std::env;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::stop::Stop;
use super::terminal::Terminal;

const KEPT: &str = "GUNBAI_KEPT";
/// A first run that reports an error sooner than this was asked for something that it cannot do.
const FALSE_START: Duration = Duration::from_secs(20);
const PAUSE: Duration = Duration::from_secs(2);

/// How often the show has died before now, if this process has a keeper.
pub(super) fn deaths() -> Option<u32> {
    env::var(KEPT).ok()?.parse().ok()
}

pub(super) fn keep(terminal: &mut Terminal) -> Result<(), Stop> {
    let failed = |error| {
        Stop::Refused(format!(
            "the show cannot start a second copy of this program: {error}; check that it is still installed"
        ))
    };
    let program = env::current_exe().map_err(failed)?;
    let mut deaths = 0_u32;
    loop {
        let started = Instant::now();
        let mut show = Command::new(&program)
            .args(env::args_os().skip(1))
            .env(KEPT, deaths.to_string())
            .envs(crate::app::show::THRIFT)
            .stdin(Stdio::piped())
            .spawn()
            .map_err(failed)?;
        // The show ends when this closes, so that stopping the keeper stops both.
        let _lifeline = show.stdin.take();
        let status = show.wait().map_err(failed)?;
        if status.success() {
            return Ok(());
        } else if deaths == 0 && status.code() == Some(1) && started.elapsed() < FALSE_START {
            return Err(Stop::Reported);
        }
        terminal.warn(&format!("the show died ({status}), and is starting again"));
        deaths = deaths.saturating_add(1);
        std::thread::sleep(PAUSE);
    }
}
