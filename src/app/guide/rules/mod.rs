//! The rules one at a time, for hints, the glossary and a spectator's captions.

mod raised;
mod words;

use gunbai_rules::stored::Rules;
use serde::{Deserialize, Serialize};

pub use raised::raised;

/// The system that these topics describe. Any other has its reference sheet instead.
pub const TAUGHT: Rules = Rules::Dbr;

/// Stored in the settings by name, so none is ever renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Rule {
    BreakPoint,
    Pips,
    Group,
    Command,
    ZoneOfControl,
    BadGoing,
    River,
    BreakOff,
    Shooting,
    Cover,
    WetWeather,
    Mist,
    CloseCombat,
    Recoil,
    Doubled,
    QuickKill,
    Overlap,
    Flank,
    Trapped,
    General,
    Grades,
    Uphill,
    RearSupport,
    Palisade,
    Flight,
    Pursuit,
    Landing,
    Banzai,
    Nightfall,
    Shaken,
    Reserve,
    Treachery,
}

#[derive(Debug)]
pub struct Topic {
    pub rule: Rule,
    pub title: &'static str,
    /// One sentence for a spectator, of 110 characters at most.
    pub caption: &'static str,
    /// For a player, with the numbers.
    pub help: &'static str,
}

/// In the order of a bound: moving, shooting, fighting, and how a battle ends.
pub fn topics() -> &'static [Topic] {
    &words::TOPICS
}

impl Rule {
    pub fn topic(self) -> &'static Topic {
        &words::TOPICS[self as usize]
    }
}

impl Topic {
    /// Whether it has every word of a search, in any letter case.
    pub fn answers(&self, search: &str) -> bool {
        let text = format!("{} {} {}", self.title, self.caption, self.help).to_lowercase();
        search.to_lowercase().split_whitespace().all(|word| text.contains(word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_finds_its_own_topic_with_one_short_sentence_for_a_spectator() {
        for (row, Topic { rule, caption, .. }) in topics().iter().enumerate() {
            assert_eq!(*rule as usize, row);
            assert!(caption.chars().count() <= 110 && caption.matches('.').count() == 1, "{caption}");
            assert!(!caption.to_lowercase().contains("you"), "{caption}");
        }
    }
}
