//! Orders as text.

use super::{Battle, Leg, Move, Order, Phase, Quarter};
use crate::Refusal;
use crate::table::{Hand, Pose, tidy};
use crate::typing::{self, Typing, degrees, is, words, written};
use crate::view::PieceId;

const MOST_LEGS: usize = 12;
const LEGS: [&str; 4] = ["forward", "back", "wheel", "to"];

impl Typing for Battle {
    const TITLE: &str = "Dux Bellorum";
    const FORMS: &[(&str, &str)] = &[
        ("place", "place a3 at 6,1.5 facing 0"),
        ("give", "give a1,a2 3"),
        ("hold", "hold a8"),
        ("shoot", "shoot"),
        ("move", "move a1,a2 wheel left 30 forward 1` or `move a3 to 6,3 facing 45"),
        ("charge", "charge a3 d2` or `charge a3 d2 left"),
        ("interrupt", "interrupt a3"),
        ("wait", "wait"),
        ("spend", "spend 2"),
        ("pass", "pass"),
        ("end", "end"),
        ("roll", "roll 4 3"),
    ];

    fn named(&self, key: &str) -> Option<PieceId> {
        self.find(key)
    }

    fn facing(&self, id: PieceId) -> f64 {
        self.unit(id).pose.facing()
    }

    fn read_length(&self, word: &str) -> Result<f64, Refusal> {
        let length = self.ruler().read(word).filter(|it| it.abs() <= 1e3).map(tidy);
        length.ok_or_else(|| {
            Refusal(format!("`{word}` is not a length; give base widths as 1.5, or a real length as 60mm"))
        })
    }
}

impl Battle {
    pub(super) fn read_order(&self, text: &str) -> Result<Order, Refusal> {
        let words = words(text.split('#').next().unwrap_or_default());
        let verb = words.first().map(|it| it.to_lowercase()).unwrap_or_default();
        let points = |word: &str| word.parse().map_err(|_| Self::misread(&verb));
        let quarter = |word: &str| Quarter::ALL.into_iter().find(|it| is(word, it.name()) && self.find(word).is_none());
        match (verb.as_str(), words.get(1..).unwrap_or_default()) {
            ("place", rest @ [_, _, _, _, ..]) => self.read_places(rest).map(Order::Place),
            ("give", &[ref ids @ .., count]) if !ids.is_empty() => Ok(Order::Give(self.read_ids(ids)?, points(count)?)),
            ("hold", &[id]) => self.read_id(id).map(Order::Hold),
            ("move", rest @ [_, _, ..]) => self.read_move(rest).map(Order::Move),
            ("charge", &[ref ids @ .., enemy, side]) if !ids.is_empty() && quarter(side).is_some() => {
                Ok(Order::Charge(self.read_ids(ids)?, self.read_id(enemy)?, quarter(side)))
            }
            ("charge", &[ref ids @ .., enemy]) if !ids.is_empty() => {
                Ok(Order::Charge(self.read_ids(ids)?, self.read_id(enemy)?, None))
            }
            ("interrupt", &[id]) => self.read_id(id).map(Order::Interrupt),
            ("wait", []) => Ok(Order::Wait),
            ("spend", &[count]) => points(count).map(Order::Spend),
            ("shoot", []) if !matches!(self.phase, Phase::Aiming(_)) => {
                Err(Refusal(self.objection(&super::Illegal::NotNow)))
            }
            ("end" | "pass" | "shoot", []) => Ok(Order::End),
            ("roll", dice @ [_, ..]) => typing::dice(dice).map(Order::Roll),
            _ => Err(Self::misread(&verb)),
        }
    }

    fn read_move(&self, words: &[&str]) -> Result<Move, Refusal> {
        let is_leg = |word: &&str| LEGS.iter().any(|it| is(word, it));
        let (ids, mut words) =
            words.split_at(1 + words[1..].iter().position(is_leg).ok_or_else(|| Self::misread("move"))?);
        let mut order = Move { elements: self.read_ids(ids)?, legs: Vec::new() };
        while !words.is_empty() {
            let hand =
                |word: &str| Hand::BOTH.into_iter().find(|it| is(word, it.name())).ok_or_else(|| Self::misread("move"));
            let size = |it: f64| {
                if it >= 0.0 {
                    Ok(tidy(it))
                } else {
                    Err(Refusal("a length or a wheel cannot be negative; go `back`, or wheel the other way".into()))
                }
            };
            let (leg, used) = match *words {
                _ if order.legs.len() == MOST_LEGS => {
                    return Err(Refusal(format!("a move has {MOST_LEGS} legs at most; use fewer")));
                }
                [word, far, ..] if is(word, "forward") => (Leg::Forward(size(self.read_length(far)?)?), 2),
                [word, far, ..] if is(word, "back") => (Leg::Back(size(self.read_length(far)?)?), 2),
                [word, way, turn, ..] if is(word, "wheel") => {
                    (Leg::Wheel(hand(way)?, size(degrees(turn)?)?.min(180.0)), 3)
                }
                [word, x, y, next, facing, ..] if is(word, "to") && is(next, "facing") => {
                    (Leg::To(Pose::new(self.read_point(x, y)?, degrees(facing)?).tidied()), 5)
                }
                [word, x, y, ..] if is(word, "to") => {
                    let so_far = self.trace(&order).map_or(0.0, |it| it.ends[0].pose.facing());
                    (Leg::To(Pose::new(self.read_point(x, y)?, so_far).tidied()), 3)
                }
                _ => return Err(Self::misread("move")),
            };
            order.legs.push(leg);
            words = &words[used..];
        }
        Ok(order)
    }

    pub(super) fn keys(&self, ids: &[PieceId]) -> String {
        ids.iter().map(|&id| self.key(id)).collect::<Vec<_>>().join(",")
    }

    pub fn write_order(&self, order: &Order) -> String {
        let leg = |text: String, leg: &Leg| match leg {
            Leg::Forward(far) => format!("{text} forward {}", tidy(*far)),
            Leg::Back(far) => format!("{text} back {}", tidy(*far)),
            Leg::Wheel(hand, degrees) => format!("{text} wheel {} {}", hand.name(), tidy(*degrees)),
            Leg::To(pose) => format!("{text} to {}", written(pose)),
        };
        match order {
            Order::Place(places) => places
                .iter()
                .fold("place".into(), |text, (id, it)| format!("{text} {} at {}", self.key(*id), written(it))),
            Order::Give(ids, points) => format!("give {} {points}", self.keys(ids)),
            Order::Hold(id) => format!("hold {}", self.key(*id)),
            Order::Move(Move { elements, legs }) => legs.iter().fold(format!("move {}", self.keys(elements)), leg),
            Order::Charge(ids, enemy, quarter) => {
                let words = format!("charge {} {}", self.keys(ids), self.key(*enemy));
                quarter.iter().fold(words, |text, it| format!("{text} {}", it.name()))
            }
            Order::Interrupt(id) => format!("interrupt {}", self.key(*id)),
            Order::Wait => "wait".into(),
            Order::Spend(points) => format!("spend {points}"),
            Order::End => "end".into(),
            Order::Roll(dice) => dice.iter().fold("roll".into(), |text, die| format!("{text} {die}")),
        }
    }
}
