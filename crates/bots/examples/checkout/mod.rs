//! The scenarios that the examples measure. They are read from the checkout, so the examples are not packaged.

use gunbai_rules::read;
use gunbai_rules::stored::Scenario;

pub fn scenario(name: &str) -> Result<Scenario, String> {
    let path = format!("{}/../../scenarios/{name}.ron", env!("CARGO_MANIFEST_DIR"));
    let bytes = std::fs::read(&path).map_err(|error| format!("{path}: {error}"))?;
    read::scenario(&bytes).map_err(|problems| format!("{path}: {problems}"))
}
