//! `gunbai plan`.

use super::stop::Stop;
use super::terminal::Terminal;

#[derive(clap::Args)]
pub(super) struct Plan {}

impl Plan {
    pub fn run(self, _: &mut Terminal) -> Result<(), Stop> {
        Err(Stop::Usage("this version has no `plan`".into()))
    }
}
