//! What the system says of a file, in a player's words and with the cure.

use std::io::{self, ErrorKind};
use std::path::Path;

use gunbai_rules::save;

use super::Failure;

/// Why a file could not be written.
pub fn explain(path: &Path, error: &io::Error) -> Failure {
    let own_words = error.to_string();
    let (cause, cure) = match error.kind() {
        _ if is_held(error) => ("another program has it open", "close it there"),
        ErrorKind::AlreadyExists => ("there is already a file of this name", "move it"),
        ErrorKind::NotFound | ErrorKind::NotADirectory => ("its folder does not exist", "create it"),
        ErrorKind::PermissionDenied => ("its folder cannot be written to", "change its permissions"),
        ErrorKind::ReadOnlyFilesystem => ("its disk is read-only", "unlock it"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => ("the disk is full", "free some space"),
        ErrorKind::InvalidFilename => ("its name is too long, or has a sign that this disk forbids", "change it"),
        _ => (own_words.as_str(), "check the disk"),
    };
    Failure::new(path, format!("cannot save: {cause}"), format!("{cure}, or save somewhere else"))
}

pub(super) fn unreadable(path: &Path, error: &io::Error) -> Failure {
    if path.is_dir() {
        Failure::new(path, "this is a folder", "name a file inside it")
    } else if error.kind() == ErrorKind::FileTooLarge {
        let cause = format!("the save is larger than the limit of {} MiB", save::SIZE_LIMIT >> 20);
        Failure::new(path, cause, "check that it is the right file")
    } else if is_held(error) {
        Failure::new(path, "another program has the file open", "close it there")
    } else {
        Failure::new(path, format!("the file cannot be read: {error}"), "check its path and its permissions")
    }
}

/// On Windows one program can keep others out of a file: errors 32 and 33, for which Rust has no kind.
pub(super) fn is_held(error: &io::Error) -> bool {
    error.kind() == ErrorKind::ResourceBusy || cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33))
}
