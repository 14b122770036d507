//! `gunbai render`.

use super::stop::Stop;
use super::terminal::Terminal;

#[derive(clap::Args)]
pub(super) struct Render {}

impl Render {
    pub fn run(self, _: &mut Terminal) -> Result<(), Stop> {
        Ok(())
    }
}
