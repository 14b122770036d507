//! A file that is written bit by bit, and appears only when it is whole.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::write::target;
use super::{Failure, Replacement, explain};

/// Dropped unfinished, it leaves whatever was there before.
pub struct Draft {
    file: Replacement,
    path: PathBuf,
}

impl Draft {
    pub fn begin(path: &Path) -> Result<Draft, Failure> {
        let file = Replacement::open(target(path, b"")?).map_err(|error| explain(path, &error))?;
        Ok(Draft { file, path: path.to_owned() })
    }

    /// Writes all that it is to hold, and finishes.
    pub fn fill(mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.file.write_all(bytes).map_err(|error| explain(&self.path, &error))?;
        self.finish()
    }

    pub fn finish(self) -> Result<(), Failure> {
        self.file.commit().map_err(|error| explain(&self.path, &error))
    }
}

/// The format that the ending of a file's name asks for.
pub fn format_of<T: Copy>(path: &Path, formats: &[(&str, T)]) -> Result<T, Failure> {
    let ending = path.extension().unwrap_or_default();
    formats.iter().find(|(name, _)| ending.eq_ignore_ascii_case(name)).map(|(_, format)| *format).ok_or_else(|| {
        let endings: Vec<String> = formats.iter().map(|(name, _)| format!(".{name}")).collect();
        Failure::new(path, "cannot tell what to write", format!("end its name with {}", endings.join(" or ")))
    })
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
