//! Saves a scenario that is being made, and opens it again whatever its problems.

use std::path::Path;

use gunbai_rules::stored::Scenario;
use gunbai_rules::{read, write};

use super::Failure;
use super::bytes::{fetch, read_within_limits};
use super::kind::is_save;

/// A file, or a bundled scenario. It is refused only if something that was typed would be lost.
pub fn load_draft(name_or_path: &Path) -> Result<Scenario, Failure> {
    let bytes = fetch(name_or_path)?;
    if is_save(&bytes) {
        return Err(Failure::new(name_or_path, "this is a saved game, not a scenario", "name the scenario's own file"));
    }
    read::draft(&bytes).map(|(scenario, _)| scenario).map_err(|found| Failure::typed(name_or_path, found))
}

/// Keeps the comments and the typing of `from`, a file or a bundled scenario, if it is still there. It replaces
/// nothing but a scenario.
pub fn save_scenario(to: &Path, from: Option<&Path>, scenario: &Scenario) -> Result<(), Failure> {
    let typed = from.and_then(|from| fetch(from).ok()).filter(|it| read::looks_like_scenario(it));
    let text = typed.map_or_else(|| write::scenario(scenario), |typed| write::revise(&typed, scenario));
    if let Some(problem) = read::draft(text.as_bytes()).err().and_then(|found| found.list.into_iter().next()) {
        let cause = format!("cannot save, as the file would not open again: {}", problem.cause);
        return Err(Failure::new(to, cause, problem.cure));
    }
    let old = if to.is_file() { read_within_limits(to).unwrap_or_default() } else { Vec::new() };
    if !old.trim_ascii().is_empty() && !read::looks_like_scenario(&old) {
        let what = if is_save(&old) { "a saved game" } else { "a file that is not a scenario" };
        return Err(Failure::new(to, format!("cannot save over {what}"), "choose another file"));
    }
    super::write(to, &text)
}
