//! A file that is written beside another, and then takes its place.
//!
//! On Linux `atomic-write-file` does this, with a file that has no name until it is whole. Elsewhere that crate would
//! leave its file behind whenever a rename is refused, and could not save at all to a shared folder from macOS.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::cause::is_held;

/// In milliseconds. On Windows a virus scanner holds each new file for a moment.
const PAUSES: [u64; 5] = [10, 20, 40, 80, 160];
/// How macOS says that a disk cannot be flushed: `EINVAL`, `ENOTTY` and `ENOTSUP`.
const CANNOT_FLUSH: [i32; 3] = [22, 25, 45];

pub(super) struct Replacement {
    file: File,
    /// After `file`, so that it is closed before it is removed.
    scrap: Scrap,
    target: PathBuf,
}

struct Scrap(PathBuf);

impl Drop for Scrap {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

impl Replacement {
    pub fn open(target: impl AsRef<Path>) -> io::Result<Replacement> {
        let target = target.as_ref().to_owned();
        let number = getrandom::u64().unwrap_or_else(|_| std::process::id().into());
        let path = target.with_file_name(format!(".gunbai-{number:x}.part"));
        let file = File::create_new(&path)?;
        // Some disks keep no permissions.
        let _ = fs::metadata(&target).and_then(|old| file.set_permissions(old.permissions()));
        Ok(Replacement { file, scrap: Scrap(path), target })
    }

    pub fn commit(self) -> io::Result<()> {
        let Replacement { file, scrap, target } = self;
        let flushed = file.sync_all();
        drop(file);
        let cannot_flush = |code| cfg!(target_os = "macos") && CANNOT_FLUSH.contains(&code);
        flushed.or_else(|error| if error.raw_os_error().is_some_and(cannot_flush) { Ok(()) } else { Err(error) })?;
        patiently(|| fs::rename(&scrap.0, &target))
    }
}

fn patiently(mut rename: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    // We have just written in the folder, so on Windows a denial means that the target is open.
    let is_busy = |error: &io::Error| is_held(error) || cfg!(windows) && error.kind() == ErrorKind::PermissionDenied;
    let mut pauses = PAUSES.into_iter().map(Duration::from_millis);
    loop {
        match rename() {
            Err(error) if is_busy(&error) => std::thread::sleep(pauses.next().ok_or(ErrorKind::ResourceBusy)?),
            done => return done,
        }
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_replaces_the_file_only_when_committed_and_never_leaves_another() {
        let folder = tempfile::tempdir().unwrap();
        let (game, shelf) = (folder.path().join("game"), folder.path().join("shelf"));
        fs::write(&game, "old").unwrap();
        fs::create_dir(&shelf).unwrap();
        let begin = |target: &Path| {
            let mut file = Replacement::open(target).unwrap();
            file.write_all(b"new").unwrap();
            file
        };
        drop(begin(&game));
        assert_eq!(fs::read_to_string(&game).unwrap(), "old");
        assert!(begin(&shelf).commit().is_err());
        begin(&game).commit().unwrap();
        assert_eq!(fs::read_to_string(&game).unwrap(), "new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_held_file_is_waited_for_but_not_for_ever() {
        let after = |refusals: usize, kind: ErrorKind| {
            let mut answers = std::iter::repeat_n(kind, refusals);
            patiently(|| answers.next().map_or(Ok(()), |it| Err(it.into()))).map_err(|it| it.kind())
        };
        assert_eq!(after(2, ErrorKind::ResourceBusy), Ok(()));
        assert_eq!(after(usize::MAX, ErrorKind::ResourceBusy), Err(ErrorKind::ResourceBusy));
        assert_eq!(after(1, ErrorKind::NotFound), Err(ErrorKind::NotFound));
    }
}
