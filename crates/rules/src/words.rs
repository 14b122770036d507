//! Small turns of phrase that several rule systems use.

/// "no hits", "1 hit", "2 hits".
pub(crate) fn counted(count: u8, noun: &str) -> String {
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
pub(crate) fn tallied(kinds: &[&str]) -> String {
    let run = |alike: &[&str]| match alike {
        [only] => (*only).to_owned(),
        _ => format!("{} × {}", alike.len(), alike[0]),
    };
    kinds.chunk_by(|a, b| a == b).map(run).collect::<Vec<_>>().join(", ")
}

/// "Ann, Bob and Cho".
pub(crate) fn listed(names: &[&str]) -> String {
    match names {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => names.concat(),
    }
}

pub(crate) fn dice(count: u8) -> String {
    if count == 1 { "1 die".into() } else { format!("{count} dice") }
}

pub(crate) fn percent(chance: f64) -> String {
    if 0.0 < chance && chance < 0.005 { "<1%".into() } else { format!("{:.0}%", 100.0 * chance) }
}

/// "Oda's", "The Picts'".
pub(crate) fn possessive(name: &str) -> String {
    if name.ends_with('s') { format!("{name}'") } else { format!("{name}'s") }
}
