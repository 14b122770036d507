//! `gunbai report`.

use super::stop::Stop;
use super::terminal::Terminal;

#[derive(clap::Args)]
pub(super) struct Report {}

impl Report {
    pub fn run(self, _: &mut Terminal) -> Result<(), Stop> {
        Err(Stop::Usage("this version has no `report`".into()))
    }
}
