//! Reads scenarios and scripts as people type them, and finds every problem at once.
//!
//! ```
//! let typed = r#"Script(format: 1, plan: [(order: Atack), (order: Hold, when: Bound(-1))])"#;
//! let found = gunbai_rules::read::script(typed.as_bytes()).unwrap_err();
//! assert_eq!(found.list.len(), 2);
//! assert_eq!(found.list[0].cure, "did you mean `Attack`?");
//! ```

mod army;
mod brackets;
mod clan;
mod condition;
mod condition_limits;
mod decode;
mod document;
mod faults;
mod fields;
mod hopeless;
mod house_rules;
mod limits;
mod map;
mod map_limits;
mod node;
mod plot;
mod plot_limits;
mod problem;
mod scan;
mod scenario;
mod script;
mod script_limits;
mod sizes;
mod skirmish;
mod spans;
mod terrain;
mod value;

pub(crate) use clan::settle as settle_clans;
pub use decode::decode;
pub use faults::faults;
pub(crate) use house_rules::house_rules;
pub use limits::{ELEMENT_LIMIT, fits_a_file, limits};
pub(crate) use limits::{TABLE_LIMITS, check_bases};
pub(crate) use map_limits::faults as map_faults;
pub(crate) use node::Node;
pub use problem::{Problem, Problems};
pub(crate) use scan::{Scanned, scan};
pub(crate) use terrain::{RIVER_WIDTH, WATERWAY_DEPTH};

use crate::Side;
use crate::stored::{Condition, Map, Scenario, Script};
use crate::table::Ruler;
use document::Document;

/// The largest scenario or script that is read, in bytes.
pub const SIZE_LIMIT: usize = 2 << 20;

/// A scenario that its rule system is ready to play.
pub fn scenario(bytes: &[u8]) -> Result<Scenario, Problems> {
    Document::new(bytes)?.read("Scenario", scenario::read)
}

/// A scenario that may not be ready, and its problems. It is refused only if something that was typed would be lost.
pub fn draft(bytes: &[u8]) -> Result<(Scenario, Vec<Problem>), Problems> {
    match scenario(bytes) {
        Ok(sound) => Ok((sound, Vec::new())),
        Err(found) => Ok((unjudged(bytes)?, found.list)),
    }
}

pub(crate) fn unjudged(bytes: &[u8]) -> Result<Scenario, Problems> {
    Document::new(bytes)?.draft("Scenario", scenario::read)
}

/// A condition by itself. What it names is checked once it is in a scenario: see [`faults`].
pub fn condition(text: &str, ruler: Ruler) -> Result<Condition, Problems> {
    if text.trim().is_empty() {
        let problem = Problem::new(0..0, "there is no condition", "write one like Bound(5)");
        return Err(Problems::one(String::new(), problem));
    }
    Document::new(text.as_bytes())?.value(|node| condition::read(node.measured_by(ruler)))
}

/// A script by itself. Its ids can be checked only against an army: see [`script_for`].
pub fn script(bytes: &[u8]) -> Result<Script, Problems> {
    Document::new(bytes)?.read("Script", |reader, node| script::read(reader, node, None))
}

/// A script that is to command this side.
pub fn script_for(bytes: &[u8], scenario: &Scenario, side: Side) -> Result<Script, Problems> {
    Document::new(bytes)?.read("Script", |reader, node| {
        script::read(reader, node.measured_by(crate::registry::ruler(scenario)), Some((scenario, side)))
    })
}

/// A map that a campaign can be set up on.
pub fn map(bytes: &[u8]) -> Result<Map, Problems> {
    Document::new(bytes)?.read("Map", map::read)
}

/// Whether a file is meant as a scenario, however wrong it may be.
pub fn looks_like_scenario(bytes: &[u8]) -> bool {
    Document::new(bytes).is_ok_and(|document| document.is_scenario())
}

/// Whether a file is meant as a script rather than as a scenario, however wrong it may be.
pub fn looks_like_script(bytes: &[u8]) -> bool {
    Document::new(bytes).is_ok_and(|document| document.is_script())
}
