//! One little battle, played at several angles at once. Whatever is asked of it must be the same at each.

use std::any::Any;
use std::fmt::Debug;

use gunbai_rules::dbx::{Battle, Volley};
use gunbai_rules::stored::Outcome;
use gunbai_rules::table::{Point, Pose};
use gunbai_rules::view::{PieceId, Position, Status, Summary};
use gunbai_rules::{Author, Match, Turn};

use crate::sketch::{self, Frame};

const ANGLES: [f64; 4] = [0.0, 37.3, 135.0, 251.9];

pub struct Story {
    sketch: String,
    games: Vec<(Frame, Box<dyn Match>)>,
}

pub fn battle(position: &dyn Position) -> &Battle {
    (position as &dyn Any).downcast_ref().expect("a battle of DBR")
}

fn id(battle: &Battle, key: &str) -> PieceId {
    battle.find(key).unwrap_or_else(|| panic!("there is no {key}"))
}

impl Story {
    /// Round the middle of a wide table, awaiting the first die. Each side also has six spearmen far away, so that it
    /// may have palisades and outlasts a loss or two.
    pub fn new(sketch: &str) -> Story {
        let reserves: String =
            (0..6).map(|x| format!("ar{x} spearman {x},-27 0; dr{x} spearman {x},27 180;")).collect();
        let whole = format!("{sketch}; {reserves} table: (width: 60, depth: 60)");
        let frames = ANGLES.map(|angle| Frame { origin: Point::splat(30.0), angle });
        let games = frames.map(|frame| (frame, sketch::start(&sketch::scenario(&whole, frame), None)));
        Story { sketch: sketch.into(), games: games.into() }
    }

    /// As [`Story::new`], once the attacker has thrown 6 PIPs. With no general, that is three moves.
    pub fn moving(sketch: &str) -> Story {
        Story::new(sketch).then("roll 6")
    }

    /// Just as sketched on the usual table, for stories in which its edges or the armies' sizes matter.
    pub fn on_table(sketch: &str) -> Story {
        let game = sketch::start(&sketch::scenario(sketch, Frame::TABLE), None);
        Story { sketch: sketch.into(), games: vec![(Frame::TABLE, game)] }
    }

    /// Orders between semicolons, all of which must be accepted.
    #[track_caller]
    pub fn orders(&mut self, orders: &str) {
        for order in orders.split(';').map(str::trim) {
            for (frame, game) in &mut self.games {
                if let Err(refusal) = game.submit(&turned(order, *frame), Author::Person) {
                    panic!("`{order}` was refused at {}°: {refusal}\nin {}", frame.angle, self.sketch);
                }
                assert_eq!(game.position().breaches(), [""; 0], "after `{order}` in {}", self.sketch);
            }
        }
    }

    #[track_caller]
    pub fn then(mut self, orders: &str) -> Story {
        self.orders(orders);
        self
    }

    /// The order is accepted, and then undone.
    #[track_caller]
    pub fn allows(&mut self, order: &str) {
        self.orders(order);
        self.undo();
    }

    pub fn undo(&mut self) {
        self.games.iter_mut().for_each(|(_, game)| game.undo().expect("an order can be undone"));
    }

    /// The order is refused with these words, and changes nothing.
    #[track_caller]
    pub fn refuses(&mut self, order: &str, words: &str) {
        for (frame, game) in &mut self.games {
            let before = battle(game.position()).clone();
            match game.submit(&turned(order, *frame), Author::Person) {
                Ok(()) => panic!("`{order}` was accepted at {}°\nin {}", frame.angle, self.sketch),
                Err(refusal) => assert!(refusal.0.contains(words), "`{order}`: {refusal}\nin {}", self.sketch),
            }
            assert!(before == *battle(game.position()), "`{order}` changed the battle");
        }
    }

    /// An order such as `move a1 forward` may go exactly this far and no further.
    #[track_caller]
    pub fn assert_limit(&mut self, order: &str, distance: f64) {
        self.allows(&format!("{order} {distance}"));
        self.refuses(&format!("{order} {}", distance + 0.011), "can move");
    }

    #[track_caller]
    pub fn assert_at(&self, key: &str, x: f64, y: f64, facing: f64) {
        assert_eq!(self.status(key), Status::OnTable, "{key} in {}", self.sketch);
        for (frame, game) in &self.games {
            let battle = battle(game.position());
            let found = frame.sketched(battle.element(id(battle, key)).pose);
            let (miss, shown) = (found.corner_distance(&Pose::new(Point::new(x, y), facing)), found.tidied());
            assert!(
                miss < 0.002,
                "{key} is at {} facing {} at {}°\nin {}",
                shown.at,
                shown.facing(),
                frame.angle,
                self.sketch
            );
        }
    }

    #[track_caller]
    pub fn ask<T: PartialEq + Debug>(&self, question: impl Fn(&Battle) -> T) -> T {
        let answer = question(battle(self.games[0].1.position()));
        for (frame, game) in &self.games[1..] {
            assert_eq!(question(battle(game.position())), answer, "at {}° in {}", frame.angle, self.sketch);
        }
        answer
    }

    #[track_caller]
    pub fn status(&self, key: &str) -> Status {
        self.ask(|battle| battle.element(id(battle, key)).status)
    }

    pub fn summary(&self) -> Summary {
        self.ask(Battle::summary)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ask(|battle| if let Turn::Over(outcome) = battle.turn() { Some(outcome) } else { None })
    }

    /// The PIPs that an order takes. It is undone.
    #[track_caller]
    pub fn cost(&mut self, order: &str) -> u8 {
        let before = self.ask(Battle::pips);
        self.orders(order);
        let after = self.ask(Battle::pips);
        self.undo();
        before - after
    }

    /// The close combats in prospect, as "a1 d1".
    #[track_caller]
    pub fn fights(&self) -> Vec<String> {
        self.ask(|battle| {
            let fights = battle.imagine_moves_ended().fights();
            fights.iter().map(|pair| pair.map(|id| battle.key(id)).join(" ")).collect()
        })
    }

    /// The shots in prospect, as "a1 > d1", or "a1 <> d1" for a pair that shoot at each other.
    #[track_caller]
    pub fn shots(&self) -> Vec<String> {
        self.ask(|battle| {
            let told = |Volley { pair, shooters }: Volley| match (pair.map(|id| battle.key(id)), shooters) {
                ([shooter, target], [_, replies]) if replies.is_empty() => format!("{shooter} > {target}"),
                ([target, shooter], [replies, _]) if replies.is_empty() => format!("{shooter} > {target}"),
                ([first, second], _) => format!("{first} <> {second}"),
            };
            battle.imagine_moves_ended().volleys().into_iter().map(told).collect()
        })
    }

    /// What each of two elements adds to its die against the other, before grading.
    #[track_caller]
    pub fn factors(&self, first: &str, second: &str) -> [i32; 2] {
        let found = self.ask(|battle| {
            battle.forecasts().iter().find_map(|forecast| {
                let factor = |key| forecast.sides.iter().find(|it| it.piece == id(battle, key)).map(|it| it.factor());
                Some([factor(first)?, factor(second)?])
            })
        });
        found.unwrap_or_else(|| panic!("{first} and {second} do not roll against each other in {}", self.sketch))
    }
}

/// An order with its places and facings taken from the sketch to the table.
fn turned(order: &str, frame: Frame) -> String {
    let mut last = "";
    let words = order.split(' ').map(|word| match std::mem::replace(&mut last, word) {
        "to" | "at" => frame.point(word),
        "facing" => frame.facing(word),
        _ => word.to_owned(),
    });
    words.collect::<Vec<_>>().join(" ")
}
