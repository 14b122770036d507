//! A little game with the dice written out. The attacker faces north from the south edge.

#[path = "../rigs/story.rs"]
mod rig;
#[path = "../rigs/sketch.rs"]
mod sketch;

use gunbai_rules::messengers::{Battle, Unit};
use gunbai_rules::read;

pub use rig::Story;
pub use sketch::{elements, patch};

/// Two units in each army's far corner, so that one loss does not end the game.
const REST: [&str; 2] = [
    "(id: ax, troop: ashigaru, at: (0.5, 0.5)), (id: ay, troop: ashigaru, at: (1.5, 0.5))",
    "(id: dx, troop: ashigaru, at: (0.5, 11.5)), (id: dy, troop: ashigaru, at: (1.5, 11.5))",
];

pub fn text(attackers: &str, defenders: &str, fields: &str) -> String {
    format!(
        "Scenario(format: 1, rules: Messengers, attacker: (name: \"Oda\", edge: South, elements: [{attackers}]),\n\
         defender: (name: \"Mori\", elements: [{defenders}]),\n{fields})"
    )
}

impl Story {
    pub fn new(attackers: &str, defenders: &str) -> Story {
        Story::with(attackers, defenders, "")
    }

    pub fn with(attackers: &str, defenders: &str, fields: &str) -> Story {
        Story::of(&text(&(elements(attackers) + REST[0]), &(elements(defenders) + REST[1]), fields))
    }

    pub fn of(text: &str) -> Story {
        let scenario = read::scenario(text.as_bytes()).unwrap_or_else(|problems| panic!("{:#?}", problems.list));
        Story::start(&scenario)
    }

    /// Marks hits by the umpire's word, and goes back to the rules.
    pub fn worn(&mut self, key: &str, hits: u8) -> &mut Story {
        self.umpire(&format!("hits {key} {hits}"))
    }

    pub fn piece(&self, key: &str) -> &Unit {
        self.battle().piece(self.id(key))
    }

    pub fn hits(&self, key: &str) -> u8 {
        self.piece(key).hits
    }

    pub fn is_lost(&self, key: &str) -> bool {
        !self.piece(key).is_on_table()
    }

    /// x, y and facing.
    pub fn place(&self, key: &str) -> [f64; 3] {
        self.piece(key).pose.tidied().into()
    }

    pub fn post(&self, key: &str) -> &str {
        self.battle().key(self.piece(key).post.expect("a messenger"))
    }

    pub fn actions(&self) -> u8 {
        self.game.position().summary().pips.expect("a unit has been activated")
    }
}
