//! Reads scenarios and scripts as people type them, and finds every problem at once.
//!
//! ```
//! let typed = r#"Script(format: 1, plan: [(order: Atack), (order: Hold, when: Bound(-1))])"#;
//! let found = gunbai_rules::read::script(typed.as_bytes()).unwrap_err();
//! assert_eq!(found.list.len(), 2);
//! assert_eq!(found.list[0].cure, "did you mean `Attack`?");
//! ```

mod army;
mod clan;
mod condition;
mod condition_limits;
mod decode;
mod document;
mod fields;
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
mod spans;
mod terrain;
mod value;

pub use decode::decode;
pub use limits::{ELEMENT_LIMIT, limits};
pub(crate) use map_limits::faults as map_faults;
pub use problem::{Problem, Problems};

use crate::Side;
use crate::stored::{Map, Scenario, Script};
use document::Document;

/// The largest scenario or script that is read, in bytes.
pub const SIZE_LIMIT: usize = 2 << 20;

/// A scenario that its rule system is ready to play.
pub fn scenario(bytes: &[u8]) -> Result<Scenario, Problems> {
    Document::new(bytes)?.read("Scenario", scenario::read)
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

/// Whether a file is meant as a script rather than as a scenario, however wrong it may be.
pub fn looks_like_script(bytes: &[u8]) -> bool {
    Document::new(bytes).is_ok_and(|document| document.is_script())
}
