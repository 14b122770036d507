//! The ledger of a Test of Honour campaign, as a file.

use std::io::ErrorKind;
use std::path::Path;

use gunbai_rules::honour::campaign::{Date, Ledger, Opened};

use super::kind::{is_campaign, is_ledger};
use super::load::{read_within_limits, save_text, torn, unreadable};
use super::{Failure, write};

/// With a warning, if its last line was cut short.
pub fn load_honour(path: &Path) -> Result<(Ledger, Option<String>), Failure> {
    let bytes = read_within_limits(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => {
            Failure::new(path, "there is no such file", "check the path, or see `gunbai honour new`")
        }
        _ => unreadable(path, &error),
    })?;
    if is_ledger(&bytes) {
        open(path, &bytes)
    } else if is_campaign(&bytes) {
        Err(Failure::new(path, "this is a Samurai Swords campaign", "see it with `gunbai campaign status`"))
    } else {
        Err(Failure::new(path, "this is not a Test of Honour campaign", "name a file that `gunbai honour new` made"))
    }
}

/// All at once or not at all, and never over what another copy of Gunbai has entered since it was loaded.
pub fn save_honour(path: &Path, ledger: &Ledger) -> Result<(), Failure> {
    write(path, &ledger.save())
}

/// In Greenwich.
pub fn today() -> Date {
    Date::after_epoch(std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() / 86_400))
}

pub(super) fn open(path: &Path, bytes: &[u8]) -> Result<(Ledger, Option<String>), Failure> {
    let Opened { ledger, torn_line } =
        Ledger::open(&save_text(path, bytes)?).map_err(|it| Failure::damaged(path, it))?;
    Ok((ledger, torn_line.map(|line| torn(path, line))))
}
