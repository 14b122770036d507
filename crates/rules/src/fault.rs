//! What is wrong with a scenario, and in which part of it.

use crate::Side;

/// The reader turns the place into a line of the file.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub place: Place,
    pub cause: String,
    pub cure: String,
}

impl Fault {
    pub fn new(place: Place, cause: impl Into<String>, cure: impl Into<String>) -> Fault {
        Fault { place, cause: cause.into(), cure: cure.into() }
    }
}

/// Indices count from 0 within their own list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A top-level field, by its name in the file.
    Field(&'static str),
    Terrain(usize),
    Army(Side),
    Script(Side),
    Element(Side, usize),
    Troop(Side, usize),
    Palisade(Side, usize),
    /// In the order of their names.
    Area(usize),
    Victory(usize),
    Command(Side, usize),
    Reserve(Side, usize),
    /// A line of `house_rules`, counted from 0 at its opening bracket.
    HouseRules(usize),
    /// Of a campaign's map.
    Province(usize),
}

/// The known word that a mistyped one was most likely meant to be.
pub fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(64).flat_map(char::to_lowercase).collect();
    let likeness = |word: &str| strsim::normalized_damerau_levenshtein(&typed, &word.to_lowercase());
    let scored = known.into_iter().map(|word| (likeness(word), word)).filter(|(score, _)| *score >= 0.5);
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, word)| word)
}
