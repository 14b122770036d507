//! `gunbai balance`.

use super::stop::Stop;
use super::terminal::Terminal;

#[derive(clap::Args)]
pub(super) struct Balance {}

impl Balance {
    pub fn run(self, _: &mut Terminal) -> Result<(), Stop> {
        Err(Stop::Usage("this version has no `balance`".into()))
    }
}
