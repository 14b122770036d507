//! A little game with the dice written out. The attacker faces north from the south edge.

use std::any::Any;

use gunbai_rules::messengers::{Battle, Unit};
use gunbai_rules::stored::{Outcome, Seat};
use gunbai_rules::view::{Cue, PieceId};
use gunbai_rules::{Author, BySide, Match, Terms, Turn, read, registry};

/// Two units in each army's far corner, so that one loss does not end the game.
const REST: [&str; 2] = [
    "(id: ax, troop: ashigaru, at: (0.5, 0.5)), (id: ay, troop: ashigaru, at: (1.5, 0.5))",
    "(id: dx, troop: ashigaru, at: (0.5, 11.5)), (id: dy, troop: ashigaru, at: (1.5, 11.5))",
];

/// "a1 teppo 7,5; a2 foot-samurai 8,5 90; m1 messenger" as a scenario lists them.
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

pub fn text(attackers: &str, defenders: &str, fields: &str) -> String {
    format!(
        "Scenario(format: 1, rules: Messengers, attacker: (name: \"Oda\", edge: South, elements: [{attackers}]),\n\
         defender: (name: \"Mori\", elements: [{defenders}]),\n{fields})"
    )
}

pub struct Story {
    pub game: Box<dyn Match>,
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

    /// Marks hits by the umpire's word, and goes back to the rules.
    pub fn worn(&mut self, key: &str, hits: u8) -> &mut Story {
        self.game.set_umpired(true);
        self.orders(&format!("hits {key} {hits}"));
        self.game.set_umpired(false);
        self
    }

    pub fn battle(&self) -> &Battle {
        (self.game.position() as &dyn Any).downcast_ref().expect("a game of Messengers")
    }

    pub fn id(&self, key: &str) -> PieceId {
        self.battle().find(key).expect("an id")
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
