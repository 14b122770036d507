//! A file that is written bit by bit, and appears only when it is whole.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::Failure;
use super::write::{explain, target};

/// Dropped unfinished, it leaves whatever was there before.
pub struct Draft {
    file: AtomicWriteFile,
    path: PathBuf,
}

impl Draft {
    pub fn begin(path: &Path) -> Result<Draft, Failure> {
        let file = AtomicWriteFile::open(target(path, b"")?).map_err(|error| explain(path, &error))?;
        Ok(Draft { file, path: path.to_owned() })
    }

    pub fn finish(self) -> Result<(), Failure> {
        self.file.commit().map_err(|error| explain(&self.path, &error))
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
