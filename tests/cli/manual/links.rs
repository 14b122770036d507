//! Follows each link, and looks for each path and each item of the code that a page names.

use std::fs;
use std::path::PathBuf;

use super::page::{Page, code_in, in_checkout};

const FOLDERS: [&str; 8] = [".github/", "assets/", "crates/", "docs/", "scenarios/", "scripts/", "src/", "tests/"];

pub fn faults(page: &Page) -> Vec<String> {
    let mut faults = Vec::new();
    for (at, line) in page.prose() {
        let outcomes = links_in(line).map(|link| follow(page, link)).chain(code_in(line).map(find));
        faults.extend(outcomes.chain([find_items(page, line)]).filter_map(|it| page.fault(at, it)));
    }
    faults
}

/// The relative ones.
fn links_in(line: &str) -> impl Iterator<Item = &str> {
    line.split("](").skip(1).filter_map(|it| it.split(')').next()).filter(|it| !it.contains("://"))
}

fn beside(page: &Page, file: &str) -> PathBuf {
    in_checkout(&page.name).parent().unwrap().join(file)
}

fn follow(page: &Page, link: &str) -> Result<(), String> {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let has_anchor = || {
        let text = if file.is_empty() { page.text.clone() } else { fs::read_to_string(beside(page, file)).unwrap() };
        Page { name: file.into(), text }.prose().iter().filter_map(|it| anchor_of(it.1)).any(|it| it == anchor)
    };
    let is_sound = beside(page, file).exists() && (anchor.is_empty() || has_anchor());
    if is_sound { Ok(()) } else { Err(format!("{link} leads nowhere")) }
}

/// As GitHub makes it from a heading.
fn anchor_of(line: &str) -> Option<String> {
    let heading = line.strip_prefix('#')?.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    Some(heading.chars().filter(|it| it.is_alphanumeric() || "-_".contains(*it)).collect())
}

fn find(code: &str) -> Result<(), String> {
    let path = code.split(' ').next().unwrap();
    let is_lost = FOLDERS.iter().any(|it| path.starts_with(it)) && !in_checkout(path).exists();
    if is_lost { Err(format!("there is no {path}")) } else { Ok(()) }
}

/// In a row of a table that links to Rust files, every name in backticks is in the code of one of them.
fn find_items(page: &Page, line: &str) -> Result<(), String> {
    let files = links_in(line).filter(|it| line.starts_with('|') && it.ends_with(".rs"));
    let source: String = files.filter_map(|it| fs::read_to_string(beside(page, it)).ok()).collect();
    let code = source.lines().filter(|it| !it.trim_start().starts_with("//"));
    let known: Vec<&str> = code.flat_map(names_in).collect();
    let mut named = code_in(line).filter(|it| !source.is_empty() && !it.contains(['.', '/'])).flat_map(names_in);
    named.find(|it| !known.contains(it)).map_or(Ok(()), |it| Err(format!("the files of this row have no `{it}`")))
}

fn names_in(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty())
}
