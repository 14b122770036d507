//! Replaces a file all at once or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::Failure;

/// How every save begins.
const SAVE_START: &[u8] = br#"{"format":"#;

/// Writes beside the target and renames, so a failure leaves the old file whole. A save replaces only another save.
pub fn write(path: &Path, text: &str) -> Result<(), Failure> {
    // Renaming over a link would replace the link and not its file.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if let Ok(old) = fs::metadata(&target) {
        let refuse = |what| Err(Failure::new(path, format!("cannot save over {what}"), "choose another file"));
        if !old.is_file() {
            return refuse("a folder or a device");
        } else if old.permissions().readonly() {
            return refuse("a read-only file");
        } else if text.as_bytes().starts_with(SAVE_START) && !holds_save(&target).map_err(|it| explain(path, &it))? {
            return refuse("a file that is not a saved game");
        }
    }
    replace(&target, text).map_err(|error| explain(path, &error))
}

/// One that was cut short, even to nothing, counts. So does one that an editor has spaced out or encoded afresh.
fn holds_save(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(4096).read_to_end(&mut start)?;
    let letters: Vec<u8> = start.iter().copied().filter(u8::is_ascii_graphic).collect();
    Ok(SAVE_START.starts_with(&start) || letters.starts_with(SAVE_START))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

fn explain(path: &Path, error: &io::Error) -> Failure {
    let (cause, cure) = match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => ("its folder does not exist".to_owned(), "create it"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            ("its folder cannot be written to".to_owned(), "change its permissions")
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => ("the disk is full".to_owned(), "free some space"),
        _ => (error.to_string(), "check the disk"),
    };
    Failure::new(path, format!("cannot save: {cause}"), format!("{cure}, or save somewhere else"))
}
