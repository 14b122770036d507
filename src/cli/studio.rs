//! `gunbai studio`: opens the window on the scenario studio.

use std::path::PathBuf;

use clap::Args;

use super::display::obstacle;
use super::stop::Stop;

#[derive(Args)]
pub(super) struct Studio {
    /// A file, or the name of a bundled scenario to start from [default: the last draft]
    scenario: Option<PathBuf>,
}

impl Studio {
    pub fn run(self) -> Result<(), Stop> {
        self.scenario.as_deref().map(crate::store::load_draft).transpose()?;
        #[cfg(feature = "window")]
        if obstacle().is_none() {
            use crate::app::{self, Launch, Opening, Venue};

            let launch = Launch { opening: Opening::Studio(self.scenario), home: crate::store::Home::find() };
            return app::run(launch, Venue::default()).map_err(Stop::Refused);
        }
        let cure = "edit the file as text, and use `check`, `simulate`, `balance` and `plan`";
        Err(Stop::Refused(format!("{}, and the studio needs a window; {cure}", obstacle().unwrap_or_default())))
    }
}
