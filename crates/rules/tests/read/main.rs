//! Reading scenarios and scripts, and growing the ground that they ask for.

mod defaults;
mod drafts;
mod edits;
mod ground;
mod limits;
mod maps;
mod plots;
mod problems;
mod refits;
mod revisions;
mod scripts;
mod sizes;
mod skirmishes;
mod spellings;
mod whims;
mod writing;

use gunbai_rules::read::{self, Problems};
use gunbai_rules::stored::Scenario;

const FORD: &str = include_str!("ford.ron");

/// The ford, with each text replaced once.
fn ford_with(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(FORD.replace("\r\n", "\n"), |text, (old, new)| {
        assert!(text.contains(old), "the ford has no `{old}`");
        text.replacen(old, new, 1)
    })
}

fn load(text: &str) -> Scenario {
    read::scenario(text.as_bytes()).unwrap_or_else(|problems| panic!("{problems}"))
}

fn refuse(text: &str) -> Problems {
    read::scenario(text.as_bytes()).expect_err("this should be refused")
}

/// Each problem's line, and words that its cause or cure must hold.
#[track_caller]
fn assert_problems(found: &Problems, expected: &[(usize, &str)]) {
    assert_eq!(found.list.len(), expected.len(), "{found}");
    for (problem, (line, words)) in found.list.iter().zip(expected) {
        assert_eq!(found.place(problem).0, *line, "{found}");
        assert!(format!("{}; {}", problem.cause, problem.cure).contains(words), "no `{words}` in {found}");
    }
}

/// The name and text of each bundled scenario.
fn bundled() -> Vec<(String, String)> {
    let files =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scenarios")).expect("the folder is there");
    let read = |path: std::path::PathBuf| Some((path.display().to_string(), std::fs::read_to_string(path).ok()?));
    files.flatten().filter_map(|file| read(file.path())).collect()
}

const MIKUNI: &str = include_str!("../../../../scenarios/mikuni.ron");

fn reopen(text: &str) -> Scenario {
    read::draft(text.as_bytes()).unwrap_or_else(|problems| panic!("{problems}\n{text}")).0
}
