//! Small turns of phrase that the rule systems, the pages and the panels share.

use std::borrow::Borrow;

/// "no hits", "1 hit", "2 hits".
pub fn counted(count: u8, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}

pub fn capital(words: &str) -> String {
    words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect()
}

/// "3 × gunners, daimyo", for troops as they are listed.
pub fn tallied(kinds: &[&str]) -> String {
    let run = |alike: &[&str]| match alike {
        [only] => (*only).to_owned(),
        _ => format!("{} × {}", alike.len(), alike[0]),
    };
    kinds.chunk_by(|a, b| a == b).map(run).collect::<Vec<_>>().join(", ")
}

/// "Ann, Bob and Cho".
pub fn listed<Name: Borrow<str>>(names: &[Name]) -> String {
    match names {
        [first @ .., last] if !first.is_empty() => format!("{} and {}", first.join(", "), last.borrow()),
        _ => names.concat(),
    }
}

/// Typed text, short enough to quote in a sentence.
pub fn excerpt(typed: &str) -> String {
    let kept: String = typed.chars().take_while(|&letter| letter != '\n').take(40).collect();
    if kept.len() < typed.len() { kept + "…" } else { kept }
}

pub fn dice(count: u8) -> String {
    if count == 1 { "1 die".into() } else { format!("{count} dice") }
}

/// Only what cannot happen is "0%", and only what must is "100%".
pub fn percent(chance: f64) -> String {
    // Chances that add up to one may miss it by a rounding.
    const NOISE: f64 = 1e-9;
    match chance {
        NOISE..=0.005 => "<1%".into(),
        0.995.. if chance < 1.0 - NOISE => ">99%".into(),
        _ => format!("{:.0}%", 100.0 * chance),
    }
}

/// "Oda's", "The Picts'".
pub fn possessive(name: &str) -> String {
    if name.ends_with('s') { format!("{name}'") } else { format!("{name}'s") }
}
