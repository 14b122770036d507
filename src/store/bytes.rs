//! The bytes of a file or of a bundled scenario, and never too many.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use gunbai_rules::{did_you_mean, read, save};

use super::cause::unreadable;
use super::kind::is_save;
use super::{Failure, bundled, bundled_names};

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
