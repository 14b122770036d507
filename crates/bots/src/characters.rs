//! The commanders that come with Gunbai: scripts for `samurai` that suit any army.

use gunbai_rules::read;
use gunbai_rules::stored::Seat;

macro_rules! characters {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("../data/characters/", $name, ".ron"))),)*] };
}

const FILES: [(&str, &str); 6] = characters!("impetuous" "patient" "enveloping" "methodical" "harrying" "hammering");

/// Each one's name, and how he fights, which is the comment that his file starts with.
pub fn characters() -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES.into_iter().map(|(name, text)| (name, text.lines().next().unwrap_or_default().trim_start_matches("// ")))
}

/// `samurai`, in the character of this name, in any letter case.
pub fn character(name: &str) -> Option<Seat> {
    let (_, text) = FILES.iter().find(|(its, _)| its.eq_ignore_ascii_case(name))?;
    Some(Seat::Bot { name: "samurai".into(), script: Some(read::script(text.as_bytes()).ok()?) })
}
