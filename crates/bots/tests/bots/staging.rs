//! Setting up the games that the tests play, and looking at them.

use std::any::Any;

use gunbai_bots::{Brief, advance};
use gunbai_rules::dbx::{Battle, Element};
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::view::Position;
use gunbai_rules::{Author, BySide, Match, Side, Terms, Turn, read, registry};

pub fn scenario(text: &str) -> Scenario {
    read::scenario(text.as_bytes()).unwrap_or_else(|problems| panic!("{:#?}", problems.list))
}

pub fn bundled(name: &str) -> Scenario {
    let path = format!("{}/../../scenarios/{name}.ron", env!("CARGO_MANIFEST_DIR"));
    scenario(&std::fs::read_to_string(path).expect("a bundled scenario"))
}

/// Armies that have yet to deploy, on fixed ground.
pub const PALISADES: &str = include_str!("../../../../tests/fixtures/palisades.ron");
pub const LANDING: &str = include_str!("../../../../tests/fixtures/landing.ron");

/// Whatever is in `scenarios/`, those two, the crowded field and the tangled one.
pub fn every_scenario() -> Vec<Scenario> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scenarios")).expect("the folder");
    let mut paths: Vec<_> = folder.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "ron"));
    paths.sort();
    assert!(paths.len() >= 5);
    let texts = paths.iter().map(|path| std::fs::read_to_string(path).expect("a bundled scenario"));
    texts
        .chain([PALISADES, LANDING, include_str!("crowded.ron"), include_str!("tangled.ron")].map(String::from))
        .map(|text| scenario(&text))
        .collect()
}

/// Every bot but `daimyo`, which is too slow to be put through everything.
pub fn quick_bots() -> impl Iterator<Item = &'static str> {
    gunbai_bots::NAMES.iter().map(|it| it.0).filter(|name| *name != "daimyo")
}

pub fn bots(attacker: &str, defender: &str) -> BySide<Seat> {
    BySide { attacker: Seat::bot(attacker), defender: Seat::bot(defender) }
}

pub fn start(scenario: &Scenario, seats: BySide<Seat>, seed: u64) -> Box<dyn Match> {
    registry::start(scenario, Terms { seats, seed, manual_dice: false }).expect("a sound scenario")
}

/// Plays until the bots have no step to take.
pub fn play_out(game: &mut dyn Match) {
    while advance(game).unwrap_or_else(|why| panic!("{}: {why}", name(game))) {
        assert!(game.steps() < 5000, "{} does not end", name(game));
    }
}

/// Enough to fight the battle again.
pub fn name(game: &dyn Match) -> String {
    format!("{} with seed {} at step {}", game.header().scenario.title, game.header().seed, game.steps())
}

pub fn battle(position: &dyn Position) -> Option<&Battle> {
    (position as &dyn Any).downcast_ref()
}

/// A little battle with the dice written out. `samurai` attacks from the south, and the test holds the defender.
pub struct Story {
    pub game: Box<dyn Match>,
}

impl Story {
    /// `attacker` is that army's fields, and `defender` the other's elements, as a scenario has them.
    pub fn new(attacker: &str, defender: &str) -> Story {
        Story::of(&format!("attacker: (edge: South, {attacker}), defender: (elements: [{defender}])"), Side::Attacker)
    }

    pub fn of(fields: &str, samurai: Side) -> Story {
        let seats = BySide::new(|side| if side == samurai { Seat::bot("samurai") } else { Seat::Person });
        let scenario = scenario(&format!("Scenario(format: 1, {fields})"));
        let game = registry::start(&scenario, Terms { seats, seed: 1, manual_dice: true }).expect("a sound scenario");
        Story { game }
    }

    /// Gives these orders and throws, and after each lets the bot do all that it can.
    pub fn orders(&mut self, orders: &str) -> &mut Story {
        for order in orders.split(';') {
            self.game.submit(order, Author::Person).unwrap_or_else(|why| panic!("{order}: {why}"));
            play_out(self.game.as_mut());
        }
        self
    }

    /// So many bounds of either side, in which the bot has four PIPs, the test stands still, and the dice are level.
    pub fn bounds(&mut self, count: u16) -> &mut Story {
        let last = self.battle().bound() + count;
        while self.battle().bound() < last {
            match self.game.position().turn() {
                Turn::Chance(throw) => self.orders(if throw.dice == 1 { "roll 4" } else { "roll 3 3" }),
                Turn::Player(..) => self.orders("end"),
                Turn::Over(_) => break,
            };
        }
        self
    }

    pub fn battle(&self) -> &Battle {
        battle(self.game.position()).expect("a game of DBR")
    }

    pub fn element(&self, key: &str) -> &Element {
        self.battle().element(self.battle().find(key).expect("an element's id"))
    }

    pub fn gap(&self, from: &str, to: &str) -> f64 {
        self.element(from).base().distance(&self.element(to).base())
    }

    /// Every order so far.
    pub fn log(&self) -> Vec<String> {
        (0..self.game.steps()).filter_map(|step| self.game.tell(step)).map(|it| it.order).collect()
    }

    pub fn has_ordered(&self, start: &str) -> bool {
        self.log().iter().any(|order| order.starts_with(start))
    }

    pub fn said(&self) -> Vec<String> {
        (0..self.game.steps()).filter_map(|step| self.game.tell(step)).flat_map(|it| it.remarks.say).collect()
    }

    pub fn advice(&self, side: Side) -> Option<String> {
        Brief::new(self.game.as_ref(), side).decide().map(|it| it.order)
    }
}
