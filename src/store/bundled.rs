//! The scenarios that are built into the binary.

use gunbai_rules::read;
use gunbai_rules::stored::Scenario;

use super::Failure;

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));

/// In alphabetical order. Each is read only when it is reached.
pub fn bundled() -> impl Iterator<Item = (&'static str, Result<Scenario, Failure>)> {
    FILES.iter().map(|(name, bytes)| (*name, read::scenario(bytes).map_err(|found| Failure::typed(name, found))))
}

pub fn bundled_names() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|(name, _)| *name)
}

pub(super) fn find(name: &str) -> Option<&'static [u8]> {
    FILES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, bytes)| *bytes)
}
