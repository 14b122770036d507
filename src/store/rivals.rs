//! Keeps two copies of Gunbai from saving over each other's game.
//!
//! No lock is held between saves, so nothing is left behind by a crash, and any number may read.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Failure;

/// What each save held when this process last read or wrote it.
static KNOWN: Mutex<BTreeMap<PathBuf, u64>> = Mutex::new(BTreeMap::new());

fn known() -> MutexGuard<'static, BTreeMap<PathBuf, u64>> {
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn digest(contents: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(contents);
    hasher.finish()
}

/// One name for a file, whether or not it exists yet.
fn identity(path: &Path) -> PathBuf {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let in_its_folder = || Some(fs::canonicalize(whole.parent()?).ok()?.join(whole.file_name()?));
    fs::canonicalize(path).ok().or_else(in_its_folder).unwrap_or(whole)
}

pub(super) fn remember(path: &Path, contents: &[u8]) {
    known().insert(identity(path), digest(contents));
}

/// Saves, unless another program has changed the target since this one knew it. `path` is its name as it was typed.
pub(super) fn take_turn(
    path: &Path,
    target: &Path,
    text: &str,
    save: impl FnOnce() -> Result<(), Failure>,
) -> Result<(), Failure> {
    let file = identity(target);
    // The folder is locked because the file is replaced. Windows cannot, so there a dead heat goes unnoticed.
    let _turn = file.parent().and_then(|it| File::open(it).ok()).filter(wait_for_lock);
    let expected = known().get(&file).copied();
    if expected.is_some_and(|it| fs::read(&file).is_ok_and(|now| digest(&now) != it)) {
        let cause = "cannot save: another program, or another copy of Gunbai, has changed it since it was opened";
        return Err(Failure::new(path, cause, "open it again to go on from there, or save this game somewhere else"));
    }
    save()?;
    known().insert(file, digest(text.as_bytes()));
    Ok(())
}

/// For two seconds at most, as some other program may keep the folder locked for ever.
fn wait_for_lock(folder: &File) -> bool {
    for _ in 0..400 {
        match folder.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
            locked => return locked.is_ok(),
        }
    }
    false
}
