//! Opens whatever a person names: a file of any kind, or a bundled scenario.

use std::io::ErrorKind;
use std::path::Path;

use gunbai_rules::campaign::{Ledger, Opened, looks_like_campaign};
use gunbai_rules::honour::campaign as honour;
use gunbai_rules::stored::{Map, Scenario, Script};
use gunbai_rules::{Match, Side, read, registry};

use super::bytes::{fetch, read_within_limits};
use super::cause::unreadable;
use super::kind::{is_campaign, is_ledger, is_map, is_save};
use super::{Failure, printable, rivals};

/// Something that can be played.
#[expect(clippy::large_enum_variant, reason = "there is one at a time, and it is taken apart at once")]
pub enum Loaded {
    Scenario(Scenario),
    Save {
        game: Box<dyn Match>,
        warning: Option<String>,
    },
    /// With the table battle that was being fought.
    Campaign {
        ledger: Ledger,
        battle: Option<Box<dyn Match>>,
        warning: Option<String>,
    },
    /// A Test of Honour campaign.
    Honour {
        ledger: honour::Ledger,
        warning: Option<String>,
    },
}

/// Any file of Gunbai's.
#[expect(clippy::large_enum_variant, reason = "there is one at a time, and it is taken apart at once")]
pub enum Contents {
    Playable(Loaded),
    Script(Script),
    Map(Map),
}

/// A file comes before a bundled scenario of the same name.
pub fn load(name_or_path: &Path) -> Result<Loaded, Failure> {
    playable(name_or_path, &fetch(name_or_path)?)
}

/// As [`load`], but a script or a map will do too.
pub fn inspect(name_or_path: &Path) -> Result<Contents, Failure> {
    let bytes = fetch(name_or_path)?;
    if !is_save(&bytes) && read::looks_like_script(&bytes) {
        return read::script(&bytes).map(Contents::Script).map_err(|found| Failure::typed(name_or_path, found));
    }
    if !is_save(&bytes) && is_map(&bytes) {
        return read::map(&bytes).map(Contents::Map).map_err(|found| Failure::typed(name_or_path, found));
    }
    playable(name_or_path, &bytes).map(Contents::Playable)
}

/// A script that is to command this army.
pub fn load_script(path: &Path, scenario: &Scenario, side: Side) -> Result<Script, Failure> {
    let bytes = read_within_limits(path).map_err(|error| unreadable(path, &error))?;
    read::script_for(&bytes, scenario, side).map_err(|found| Failure::typed(path, found))
}

/// A map that a campaign can be set up on.
pub fn load_map(path: &Path) -> Result<Map, Failure> {
    let bytes = read_within_limits(path).map_err(|error| unreadable(path, &error))?;
    if is_save(&bytes) {
        return Err(Failure::new(path, "this is a saved game, not a map", "name a file that starts with `Map(`"));
    }
    read::map(&bytes).map_err(|found| Failure::typed(path, found))
}

/// A Test of Honour campaign, with a warning if its last line was cut short.
pub fn load_honour(path: &Path) -> Result<(honour::Ledger, Option<String>), Failure> {
    let bytes = read_within_limits(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => {
            Failure::new(path, "there is no such file", "check the path, or see `gunbai honour new`")
        }
        _ => unreadable(path, &error),
    })?;
    if is_ledger(&bytes) {
        ledger(path, &bytes)
    } else if is_campaign(&bytes) {
        Err(Failure::new(path, "this is a Samurai Swords campaign", "see it with `gunbai campaign status`"))
    } else {
        Err(Failure::new(path, "this is not a Test of Honour campaign", "name a file that `gunbai honour new` made"))
    }
}

fn playable(path: &Path, bytes: &[u8]) -> Result<Loaded, Failure> {
    if !is_save(bytes) && is_map(bytes) {
        let cure = "start a campaign on it with `gunbai campaign new FILE --map MAP`";
        return Err(Failure::new(path, "this is a campaign's map", cure));
    }
    if !is_save(bytes) {
        return read::scenario(bytes).map(Loaded::Scenario).map_err(|found| Failure::typed(path, found));
    }
    if is_ledger(bytes) {
        return ledger(path, bytes).map(|(ledger, warning)| Loaded::Honour { ledger, warning });
    }
    let (text, warning) = (save_text(path, bytes)?, |line| torn(path, line));
    if looks_like_campaign(&text) {
        let Opened { ledger, battle, torn_line } = Ledger::open(&text).map_err(|it| Failure::damaged(path, it))?;
        return Ok(Loaded::Campaign { ledger, battle, warning: torn_line.map(warning) });
    }
    let opened = registry::open(&text).map_err(|damage| Failure::damaged(path, damage))?;
    Ok(Loaded::Save { game: opened.game, warning: opened.torn_line.map(warning) })
}

fn ledger(path: &Path, bytes: &[u8]) -> Result<(honour::Ledger, Option<String>), Failure> {
    let opened = honour::Ledger::open(&save_text(path, bytes)?).map_err(|it| Failure::damaged(path, it))?;
    Ok((opened.ledger, opened.torn_line.map(|line| torn(path, line))))
}

fn save_text(path: &Path, bytes: &[u8]) -> Result<String, Failure> {
    rivals::remember(path, bytes);
    // A save may have been cut off in the middle of a character.
    let whole = std::str::from_utf8(bytes).err().filter(|it| it.error_len().is_none()).map(|it| it.valid_up_to());
    read::decode(&bytes[..whole.unwrap_or(bytes.len())]).map_err(|found| Failure::typed(path, found))
}

fn torn(path: &Path, line: usize) -> String {
    printable(&format!("{}, line {line}: the last line was cut short, and is left out", path.display()))
}
