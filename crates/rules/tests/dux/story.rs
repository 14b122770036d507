//! A little game with the dice written out. The aggressor faces north from the south edge, and the lists do not apply.

#[path = "../rigs/story.rs"]
mod rig;
#[path = "../rigs/sketch.rs"]
mod sketch;

use gunbai_rules::dux::{Battle, Phase, Unit};
use gunbai_rules::{Turn, read};

pub use rig::Story;
use sketch::elements;
pub use sketch::patch;

/// Units in each army's far corner, so that one loss does not shake it.
const REST: [&str; 2] = ["ax shieldwall 0.5,0.5; ay shieldwall 2,0.5", "dx shieldwall 0.5,15.5; dy shieldwall 2,15.5"];

/// `extras` are more fields: the attacker's, the defender's and the scenario's.
pub fn text(attackers: &str, defenders: &str, extras: [&str; 3]) -> String {
    let (attackers, defenders, [first, second, fields]) = (elements(attackers), elements(defenders), extras);
    format!(
        "Scenario(format: 1, rules: DuxBellorum, attacker: (edge: South, elements: [{attackers}], {first}),\n\
         defender: (elements: [{defenders}], {second}),\n{fields})"
    )
}

impl Story {
    pub fn new(attackers: &str, defenders: &str) -> Story {
        Story::with(attackers, defenders, ["", "", ""])
    }

    pub fn on(attackers: &str, defenders: &str, fields: &str) -> Story {
        Story::with(attackers, defenders, ["", "", fields])
    }

    pub fn with(attackers: &str, defenders: &str, extras: [&str; 3]) -> Story {
        Story::of(&text(&format!("{attackers}; {}", REST[0]), &format!("{defenders}; {}", REST[1]), extras))
    }

    pub fn of(text: &str) -> Story {
        let (scenario, _) = read::draft(text.as_bytes()).unwrap_or_else(|problems| panic!("{:#?}", problems.list));
        Story::start(&scenario)
    }

    /// Lets everything pass until this holds.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Story) -> bool) -> &mut Story {
        while !holds(self) {
            self.orders("end");
        }
        self
    }

    #[track_caller]
    pub fn turn_of(&mut self, key: &str) -> &mut Story {
        self.until(|it| it.battle().may_move(it.unit(key)))
    }

    #[track_caller]
    pub fn dice(&mut self) -> &mut Story {
        self.until(|it| matches!(it.game.position().turn(), Turn::Chance(_)))
    }

    #[track_caller]
    pub fn question(&mut self) -> &mut Story {
        self.until(|it| it.game.position().query().is_some())
    }

    /// The dice of each side in the first close combat, or of the first volley.
    pub fn counts(&mut self) -> [u8; 2] {
        [0, 1].map(|nth| self.until(|it| it.battle().phase() == Phase::Striking).battle().exchanges()[0].count(nth))
    }

    /// Throws the awaited volley or combat, with so many sixes for each side and the rest ones.
    #[track_caller]
    pub fn sixes(&mut self, sixes: [u8; 2]) -> &mut Story {
        let each = |(dice, sixes): (u8, u8)| " 6".repeat(sixes.into()) + &" 1".repeat((dice - sixes).into());
        let dice: String = self.counts().into_iter().zip(sixes).map(each).collect();
        self.orders(&format!("roll{dice}"))
    }

    pub fn answers(&self) -> Vec<String> {
        self.game.position().query().into_iter().flat_map(|it| it.answers).map(|it| it.order).collect()
    }

    pub fn unit(&self, key: &str) -> &Unit {
        self.battle().unit(self.id(key))
    }

    pub fn hits(&self, key: &str) -> u8 {
        self.unit(key).hits
    }

    pub fn is_lost(&self, key: &str) -> bool {
        !self.unit(key).is_on_table()
    }

    /// x, y and facing.
    pub fn place(&self, key: &str) -> [f64; 3] {
        self.unit(key).pose.tidied().into()
    }
}
