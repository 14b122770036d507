//! A little game with the dice written out. The aggressor faces north from the south edge, and the lists do not apply.

use std::any::Any;

use gunbai_rules::dux::{Battle, Phase, Unit};
use gunbai_rules::stored::{Outcome, Seat};
use gunbai_rules::view::{Cue, PieceId};
use gunbai_rules::{Author, BySide, Match, Terms, Turn, read, registry};

/// Units in each army's far corner, so that one loss does not shake it.
const REST: [&str; 2] = ["ax shieldwall 0.5,0.5; ay shieldwall 2,0.5", "dx shieldwall 0.5,15.5; dy shieldwall 2,15.5"];

/// "a1 bows 7,5; a2 noble-riders 8,5 90" as a scenario lists them.
pub fn elements(sketch: &str) -> String {
    let element = |it: &str| match it.split_whitespace().collect::<Vec<_>>()[..] {
        [] => String::new(),
        [id, troop] => format!("(id: \"{id}\", troop: \"{troop}\"),"),
        [id, troop, at] => format!("(id: \"{id}\", troop: \"{troop}\", at: ({at})),"),
        [id, troop, at, facing] => format!("(id: \"{id}\", troop: \"{troop}\", at: ({at}), facing: {facing}),"),
        _ => panic!("`{it}` is not an element"),
    };
    sketch.split(';').map(element).collect()
}

/// `extras` are more fields: the attacker's, the defender's and the scenario's.
pub fn text(attackers: &str, defenders: &str, extras: [&str; 3]) -> String {
    let (attackers, defenders, [first, second, fields]) = (elements(attackers), elements(defenders), extras);
    format!(
        "Scenario(format: 1, rules: DuxBellorum, attacker: (edge: South, elements: [{attackers}], {first}),\n\
         defender: (elements: [{defenders}], {second}),\n{fields})"
    )
}

pub struct Story {
    pub game: Box<dyn Match>,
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
        let terms = Terms { seats: BySide::new(|_| Seat::Person), seed: 1, manual_dice: true };
        Story { game: registry::start(&scenario, terms).expect("a sound scenario") }
    }

    #[track_caller]
    pub fn orders(&mut self, orders: &str) -> &mut Story {
        for order in orders.split(';') {
            if let Err(why) = self.game.submit(order, Author::Person) {
                panic!("{order}: {why}");
            }
        }
        self
    }

    /// The order is refused with these words, and nothing changes.
    #[track_caller]
    pub fn refuses(&mut self, order: &str, words: &str) -> &mut Story {
        let before = self.battle().clone();
        let why = self.game.submit(order, Author::Person).expect_err(order).0;
        assert!(why.contains(words), "{order}: {why}");
        assert!(*self.battle() == before, "{order} left a mark");
        self
    }

    /// By the umpire's word, and then back to the rules.
    pub fn umpire(&mut self, calls: &str) -> &mut Story {
        self.game.set_umpired(true);
        self.orders(calls).game.set_umpired(false);
        self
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

    pub fn battle(&self) -> &Battle {
        (self.game.position() as &dyn Any).downcast_ref().expect("a game of Dux Bellorum")
    }

    pub fn id(&self, key: &str) -> PieceId {
        self.battle().find(key).expect("an id")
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

    pub fn outcome(&self) -> Option<Outcome> {
        if let Turn::Over(outcome) = self.game.position().turn() { Some(outcome) } else { None }
    }

    pub fn cues(&self) -> Vec<Cue> {
        self.game.tell(self.game.steps() - 1).expect("a step").cues
    }

    /// The sentences of the last step.
    pub fn told(&self) -> String {
        let said = |cue| if let Cue::Say { text, .. } = cue { Some(text) } else { None };
        self.cues().into_iter().filter_map(said).collect::<Vec<_>>().join(" ")
    }
}

/// A rectangle of terrain, from its south-west corner to its north-east.
pub fn patch(kind: &str, [west, south, east, north]: [f64; 4]) -> String {
    format!("terrain: [{kind}(outline: [({west}, {south}), ({east}, {south}), ({east}, {north}), ({west}, {north})])]")
}
