//! `gunbai roster`.

use super::stop::Stop;
use super::terminal::Terminal;

#[derive(clap::Args)]
pub(super) struct Roster {}

impl Roster {
    pub fn run(self, _: &mut Terminal) -> Result<(), Stop> {
        Err(Stop::Usage("this version has no `roster`".into()))
    }
}
