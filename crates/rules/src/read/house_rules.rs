//! Reads a scenario's house rules into whatever shape its rule system gives them.

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use crate::{Fault, Place, did_you_mean};

/// `example` is the cure for a mistake that is not a slip of spelling.
pub(crate) fn house_rules<T: DeserializeOwned>(text: &str, example: &str) -> Result<T, Fault> {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).from_str(text).map_err(|error| {
        let meant = match &error.code {
            ron::Error::NoSuchStructField { expected, found, .. }
            | ron::Error::NoSuchEnumVariant { expected, found, .. } => did_you_mean(found, expected.iter().copied()),
            _ => None,
        };
        let cure =
            meant.map_or(format!("write it like `house_rules: {example}`"), |it| format!("did you mean `{it}`?"));
        Fault::new(Place::HouseRules(error.span.end.line.saturating_sub(1)), error.code.to_string(), cure)
    })
}
