//! The opponents that can be seated, by name.

use gunbai_rules::stored::Seat;

/// Each opponent's name, and how it plays.
pub const NAMES: &[(&str, &str)] = &[
    ("random", "gives any legal order"),
    ("charge", "sends every group straight at the nearest enemy"),
    ("ashigaru", "plays as samurai does, with a beginner's slips"),
    ("samurai", "keeps a line, seeks good fights and follows a script"),
    ("daimyo", "tries its moves out before it makes them; about a second a bound"),
];

/// The seat for an opponent's name, in any letter case.
pub fn seat(name: &str) -> Option<Seat> {
    NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(known, _)| Seat::bot(known))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bot {
    Random,
    Charge,
    Ashigaru,
    Samurai,
    Daimyo,
}

impl Bot {
    /// `samurai` also advises a person, and stands in for a bot from a later version of Gunbai.
    pub fn in_seat(seat: &Seat) -> Bot {
        let Seat::Bot { name, .. } = seat else { return Bot::Samurai };
        let bots =
            [("random", Bot::Random), ("charge", Bot::Charge), ("ashigaru", Bot::Ashigaru), ("daimyo", Bot::Daimyo)];
        bots.into_iter().find(|(its, _)| its.eq_ignore_ascii_case(name)).map_or(Bot::Samurai, |(_, bot)| bot)
    }
}
