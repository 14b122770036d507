//! Replaces a file all at once or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::kind::{SAVE_START, is_campaign, is_ledger, is_own_save};
use super::{Failure, Replacement, crash, explain, rivals};

/// Writes beside the target and renames, so a failure leaves the old file whole. A save replaces only its own kind.
pub fn write(path: &Path, text: &str) -> Result<(), Failure> {
    let target = target(path, text.as_bytes())?;
    let write = || replace(&target, text).map_err(|error| explain(path, &error));
    if is_own_save(text.as_bytes()) {
        rivals::take_turn(path, &target, text, write).inspect(|()| crash::saved(path))
    } else {
        write()
    }
}

/// The file that a path stands for, if these contents may replace it.
pub(super) fn target(path: &Path, contents: &[u8]) -> Result<PathBuf, Failure> {
    // Renaming over a link would replace the link and not its file.
    let target = fs::canonicalize(path).unwrap_or_else(|_| followed(path));
    if let Ok(old) = fs::metadata(path) {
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

/// Where a link leads, even if there is nothing there yet.
fn followed(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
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
    let mut file = Replacement::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}
