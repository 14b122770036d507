//! What the studio was doing, kept after every change so that no work is lost.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use gunbai_rules::stored::{FORMAT, Scenario};
use serde::{Deserialize, Serialize};

use super::{Failure, Home};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Workbench {
    /// The format of its draft.
    pub studio: u32,
    pub draft: Option<Scenario>,
    /// The draft's file, or the bundled scenario that it began as.
    pub origin: Option<String>,
    /// Whether the draft differs from that.
    pub unsaved: bool,
    /// That of the file, when the draft last took account of it.
    pub stamp: Stamp,
    /// The picture under each scenario, by its origin. That of a draft with none is under "".
    pub tracings: BTreeMap<String, Pinning>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pinning {
    pub file: PathBuf,
    /// Where the table's corners are in the picture, clockwise from the north-west: from 0 to 1, across and down.
    pub pins: [[f32; 2]; 4],
    /// How much it hides the ground.
    pub strength: f32,
}

impl Pinning {
    pub const WHOLE: [[f32; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
}

impl Workbench {
    /// One that cannot be read is moved aside, so that the next does not replace it.
    pub fn load(home: &Home) -> Result<Workbench, Failure> {
        let path = home.workbench_path();
        let cause = match fs::read(&path).map(|bytes| serde_json::from_slice::<Workbench>(&bytes)) {
            Ok(Ok(bench)) if bench.studio <= FORMAT => return Ok(bench),
            Ok(Ok(bench)) => format!("it is in format {}, and this Gunbai reads up to format {FORMAT}", bench.studio),
            Ok(Err(error)) => error.to_string(),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Workbench::default()),
            Err(error) => error.to_string(),
        };
        Err(Failure::new(&path, format!("the studio's last draft cannot be read: {cause}"), super::set_aside(&path)))
    }

    pub fn save(&self, home: &Home) -> Result<(), Failure> {
        let mut bench = Workbench { studio: FORMAT, ..self.clone() };
        // serde refuses a name that is not text and a time before 1970, and the draft matters more.
        bench.stamp = bench.stamp.filter(|(time, _)| *time >= UNIX_EPOCH);
        bench.tracings.retain(|_, it| it.file.to_str().is_some());
        let path = home.workbench_path();
        let text = serde_json::to_string(&bench).map_err(|error| super::explain(&path, &error.into()))?;
        super::write(&path, &text)
    }
}

/// Changes whenever a file is written.
pub type Stamp = Option<(SystemTime, u64)>;

pub fn stamp(path: &Path) -> Stamp {
    let about = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((about.modified().ok()?, about.len()))
}
