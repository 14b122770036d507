//! Writes scenarios and scripts as a person would type them.
//!
//! ```
//! use gunbai_rules::{Side, edit, read, write};
//!
//! let typed = r#"Scenario(format: 1, attacker: (elements: [(troop: "ronin")]), /* to come */ defender: ())"#;
//! let (mut scenario, _problems) = read::draft(typed.as_bytes()).unwrap();
//! edit::add(&mut scenario, Side::Attacker, edit::recruit("ronin"));
//! assert_eq!(write::revise(typed.as_bytes(), &scenario), typed.replace(r#""ronin""#, r#""ronin", count: 2"#));
//! ```

mod army;
mod form;
mod layout;
mod matching;
mod merge;
mod scenario;
mod script;
mod typed;

use crate::read::{self, Scanned};
use crate::registry::ruler;
use crate::stored::{Condition, FORMAT, Scenario, Script};
use form::{Form, needed};
use merge::{Care, Merge};

/// Tidy RON, with the defaults left out.
pub fn scenario(scenario: &Scenario) -> String {
    layout::page(&scenario::form(scenario))
}

/// As a file of its own.
pub fn script(script: &Script) -> String {
    layout::page(&script::form(script, Some(needed("format", Form::word(FORMAT)))))
}

/// On one line.
pub fn condition(condition: &Condition) -> String {
    layout::flat(&script::condition(condition))
}

/// The scenario laid over a typed file. Every comment is kept, and so is the text of whatever has not changed.
pub fn revise(typed: &[u8], scenario: &Scenario) -> String {
    let tidy = self::scenario(scenario);
    let text = read::decode(typed).unwrap_or_else(|_| String::from_utf8_lossy(typed).replace(['\0', '\r'], ""));
    let scanned = read::scan(&text);
    let revised = merged(&text, &scanned, scenario, &tidy).unwrap_or_else(|| {
        let comments = scanned.comments.iter().map(|span| format!("{}\n", &scanned.text[span.clone()]));
        comments.chain([tidy]).collect()
    });
    let from_windows = typed.windows(2).any(|it| it == b"\r\n") || typed.windows(3).any(|it| it == b"\r\0\n");
    if from_windows { revised.replace('\n', "\r\n") } else { revised }
}

/// The least change that reads back as the tidy text does.
fn merged(text: &str, scanned: &Scanned, new: &Scenario, tidy: &str) -> Option<String> {
    let (old, meant) = (read::unjudged(text.as_bytes()).ok()?, read::unjudged(tidy.as_bytes()).ok()?);
    if old == meant {
        return Some(text.to_owned());
    }
    let (forms, rulers) = ([&old, new].map(scenario::form), [&old, new].map(ruler));
    let mut tries = Care::ALL.into_iter().map(|care| Merge::new(scanned, rulers, care).file(&forms[0], &forms[1]));
    tries.find(|revised| read::unjudged(revised.as_bytes()).is_ok_and(|it| it == meant))
}
