//! The opponents that can be seated, by name.

use gunbai_rules::stored::Seat;

/// Each opponent's name, and how it plays.
pub const NAMES: &[(&str, &str)] = &[
    ("random", "gives any legal order"),
    ("charge", "sends every group straight at the nearest enemy"),
    ("samurai", "keeps a line, seeks good fights and follows a script"),
];

/// The seat for an opponent's name, in any letter case.
pub fn seat(name: &str) -> Option<Seat> {
    NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(known, _)| Seat::bot(known))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bot {
    Random,
    Charge,
    Samurai,
}

impl Bot {
    /// `samurai` also advises a person, and stands in for a bot from a later version of Gunbai.
    pub fn in_seat(seat: &Seat) -> Bot {
        match seat {
            Seat::Bot { name, .. } if name.eq_ignore_ascii_case("random") => Bot::Random,
            Seat::Bot { name, .. } if name.eq_ignore_ascii_case("charge") => Bot::Charge,
            _ => Bot::Samurai,
        }
    }
}
