//! Opens whatever a person names: a file of any kind, or a bundled scenario.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use gunbai_rules::campaign::{Ledger, Opened, looks_like_campaign};
use gunbai_rules::stored::{Map, Scenario, Script};
use gunbai_rules::{Match, Side, did_you_mean, read, registry, save};

use super::kind::{is_ledger, is_map, is_save};
use super::{Failure, bundled, bundled_names, honour, printable, rivals};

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
        ledger: gunbai_rules::honour::campaign::Ledger,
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

fn playable(path: &Path, bytes: &[u8]) -> Result<Loaded, Failure> {
    if !is_save(bytes) && is_map(bytes) {
        let cure = "start a campaign on it with `gunbai campaign new FILE --map MAP`";
        return Err(Failure::new(path, "this is a campaign's map", cure));
    }
    if !is_save(bytes) {
        return read::scenario(bytes).map(Loaded::Scenario).map_err(|found| Failure::typed(path, found));
    }
    if is_ledger(bytes) {
        return honour::open(path, bytes).map(|(ledger, warning)| Loaded::Honour { ledger, warning });
    }
    let (text, warning) = (save_text(path, bytes)?, |line| torn(path, line));
    if looks_like_campaign(&text) {
        let Opened { ledger, battle, torn_line } = Ledger::open(&text).map_err(|it| Failure::damaged(path, it))?;
        return Ok(Loaded::Campaign { ledger, battle, warning: torn_line.map(warning) });
    }
    let opened = registry::open(&text).map_err(|damage| Failure::damaged(path, damage))?;
    Ok(Loaded::Save { game: opened.game, warning: opened.torn_line.map(warning) })
}

pub(super) fn save_text(path: &Path, bytes: &[u8]) -> Result<String, Failure> {
    rivals::remember(path, bytes);
    // A save may have been cut off in the middle of a character.
    let whole = std::str::from_utf8(bytes).err().filter(|it| it.error_len().is_none()).map(|it| it.valid_up_to());
    read::decode(&bytes[..whole.unwrap_or(bytes.len())]).map_err(|found| Failure::typed(path, found))
}

pub(super) fn torn(path: &Path, line: usize) -> String {
    printable(&format!("{}, line {line}: the last line was cut short, and is left out", path.display()))
}

pub(super) fn fetch(path: &Path) -> Result<Vec<u8>, Failure> {
    read_within_limits(path).or_else(|error| {
        let is_absent = path.is_dir() || !path.exists();
        match path.to_str().and_then(bundled::find) {
            Some(bytes) if is_absent => Ok(bytes.to_vec()),
            _ if error.kind() == ErrorKind::NotFound => Err(unknown(path)),
            _ => Err(unreadable(path, &error)),
        }
    })
}

/// Reads no further than one byte past the limit, as a pipe or a device may never end.
pub(super) fn read_within_limits(path: &Path) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    file.by_ref().take(read::SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    if is_save(&bytes) && bytes.len() > read::SIZE_LIMIT {
        let limit = save::SIZE_LIMIT as u64;
        if file.metadata()?.len() > limit
            || file.take(limit + 1 - bytes.len() as u64).read_to_end(&mut bytes).map(|_| bytes.len() as u64)? > limit
        {
            return Err(ErrorKind::FileTooLarge.into());
        }
    }
    Ok(bytes)
}

fn unknown(path: &Path) -> Failure {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let cure = match did_you_mean(&stem, bundled_names()) {
        Some(name) => format!("did you mean `{name}`?"),
        None => "check the path, or see `gunbai list`".to_owned(),
    };
    Failure::new(path, "there is no such file or bundled scenario", cure)
}

pub(super) fn unreadable(path: &Path, error: &io::Error) -> Failure {
    if path.is_dir() {
        return Failure::new(path, "this is a folder", "name a file inside it");
    }
    if error.kind() == ErrorKind::FileTooLarge {
        let cause = format!("the save is larger than the limit of {} MiB", save::SIZE_LIMIT >> 20);
        return Failure::new(path, cause, "check that it is the right file");
    }
    Failure::new(path, format!("the file cannot be read: {error}"), "check its path and its permissions")
}
