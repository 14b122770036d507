//! Replaces a file all at once or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::kind::{SAVE_START, is_campaign, is_ledger, is_own_save};
use super::{Failure, crash, rivals};

/// Writes beside the target and renames, so a failure leaves the old file whole. A save replaces only its own kind.
pub fn write(path: &Path, text: &str) -> Result<(), Failure> {
    let target = target(path, text.as_bytes())?;
    let write = || replace(&target, text).map_err(|error| explain(path, &error));
    if is_own_save(text.as_bytes()) {
        rivals::take_turn(path, text, write).inspect(|()| crash::saved(path))
    } else {
        write()
    }
}

/// The file that a path stands for, if these contents may replace it.
pub(super) fn target(path: &Path, contents: &[u8]) -> Result<PathBuf, Failure> {
    // Renaming over a link would replace the link and not its file.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if let Ok(old) = fs::metadata(&target) {
        let refuse = |what| Err(Failure::new(path, format!("cannot save over {what}"), "choose another file"));
        if !old.is_file() {
            return refuse("a folder or a device");
        } else if old.permissions().readonly() {
            return refuse("a read-only file");
        } else if let Some(what) = worth_keeping(&target, contents).map_err(|it| explain(path, &it))? {
            return refuse(what);
        }
    }
    Ok(target)
}

/// As [`write`], but only where there is nothing yet.
pub fn create(path: &Path, text: &str) -> Result<(), Failure> {
    File::create_new(path).map_err(|error| explain(path, &error))?;
    replace(path, text).inspect(|()| rivals::remember(path, text.as_bytes())).map_err(|error| {
        let _ = fs::remove_file(path);
        explain(path, &error)
    })
}

/// What the file holds, if this text must not replace it. A save that was cut short, even to nothing, may go.
fn worth_keeping(path: &Path, new: &[u8]) -> io::Result<Option<&'static str>> {
    let mut old = Vec::new();
    File::open(path)?.take(4096).read_to_end(&mut old)?;
    Ok(if SAVE_START.as_bytes().starts_with(&old) {
        None
    } else if is_ledger(&old) {
        (!is_ledger(new)).then_some("a Test of Honour campaign")
    } else if is_campaign(&old) {
        (!is_campaign(new)).then_some("a campaign")
    } else if is_own_save(&old) {
        (is_campaign(new) || is_ledger(new) || !is_own_save(new)).then_some("a saved battle")
    } else {
        is_own_save(new).then_some("a file that is not a saved game")
    })
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// Why a file could not be written, and the cure.
pub fn explain(path: &Path, error: &io::Error) -> Failure {
    let (cause, cure) = match error.kind() {
        ErrorKind::AlreadyExists => ("there is already a file of this name".to_owned(), "move it"),
        ErrorKind::NotFound | ErrorKind::NotADirectory => ("its folder does not exist".to_owned(), "create it"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            ("its folder cannot be written to".to_owned(), "change its permissions")
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => ("the disk is full".to_owned(), "free some space"),
        _ => (error.to_string(), "check the disk"),
    };
    Failure::new(path, format!("cannot save: {cause}"), format!("{cure}, or save somewhere else"))
}
