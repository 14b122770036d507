//! Orders as text.

use super::rulebook::INCHES;
use super::{Attack, Battle, Order};
use crate::stored::honour::Skill;
use crate::table::{Point, Ruler, ruler, tidy};
use crate::typing::{Typing, is, words};
use crate::view::PieceId;
use crate::{Die, Refusal, did_you_mean};

const DICE: [Die; 3] = [Die::Swords, Die::Token, Die::Card];

impl Typing for Battle {
    const TITLE: &str = "Test of Honour";
    const FORMS: &[(&str, &str)] = &[
        ("place", "place a3 at 6,1.5"),
        ("reserve", "reserve a3"),
        ("move", "move a1 to 6,4` or `move a1 to 6,4 cautiously"),
        ("charge", "charge a1 d2` or `charge a1 d2 dishonourably"),
        ("shoot", "shoot a3 d2` or `shoot a3 d2 from 6,4"),
        ("reload", "reload a3"),
        ("rise", "rise a3"),
        ("search", "search a1"),
        ("enter", "enter a3` or `enter a3 at 6,2"),
        ("wait", "wait a1"),
        ("cry", "cry a3"),
        ("choose", "choose a2"),
        ("take", "take battle-cry"),
        ("reroll", "reroll"),
        ("pass", "pass"),
        ("end", "end"),
        ("roll", "roll X 0 1 2` or `roll samurai` or `roll keen-eye"),
    ];

    fn named(&self, key: &str) -> Option<PieceId> {
        self.find(key)
    }

    fn facing(&self, id: PieceId) -> f64 {
        self.unit(id).facing
    }

    fn read_length(&self, word: &str) -> Result<f64, Refusal> {
        let length = self.tape().read(word).filter(|it| it.abs() <= 1e3).map(tidy);
        length.ok_or_else(|| Refusal(format!("`{word}` is not a length; give base widths as 1.5, or inches as 3in")))
    }
}

impl Battle {
    /// The rules are in real inches, two to a base width, whatever a scenario says of its bases.
    pub(super) fn tape(&self) -> Ruler {
        Ruler { base: INCHES * ruler::INCH, ..self.setup.scenario.ruler(INCHES) }
    }

    pub(super) fn read_order(&self, text: &str) -> Result<Order, Refusal> {
        let words = words(text.split('#').next().unwrap_or_default());
        let verb = words.first().map(|it| it.to_lowercase()).unwrap_or_default();
        let id = |word| self.read_id(word);
        match (verb.as_str(), words.get(1..).unwrap_or_default()) {
            ("place", rest @ [_, _, _, _, ..]) => {
                Ok(Order::Place(self.read_places(rest)?.into_iter().map(|(id, pose)| (id, pose.at)).collect()))
            }
            ("move", &[key, to, x, y]) if is(to, "to") => Ok(Order::Move(id(key)?, self.read_point(x, y)?)),
            ("move", &[key, to, x, y, how]) if is(to, "to") && is(how, "cautiously") => {
                Ok(Order::Creep(id(key)?, self.read_point(x, y)?))
            }
            ("move", &[key, how]) if is(how, "cautiously") => id(key).map(|id| Order::Creep(id, self.unit(id).at)),
            ("charge" | "shoot", &[key, enemy, ref rest @ ..]) => {
                let dishonourable = rest.last().is_some_and(|it| is(it, "dishonourably") || is(it, "dishonorably"));
                let attack = Attack { element: id(key)?, enemy: id(enemy)?, shooting: verb == "shoot", dishonourable };
                match rest[..rest.len() - usize::from(dishonourable)] {
                    [] => Ok(Order::Attack(attack)),
                    [from, x, y] if attack.shooting && is(from, "from") => {
                        Ok(Order::ShootFrom(attack, self.read_point(x, y)?))
                    }
                    _ => Err(Self::misread(&verb)),
                }
            }
            ("enter", &[key, at, x, y]) if is(at, "at") || is(at, "to") => {
                Ok(Order::Enter(id(key)?, self.read_point(x, y)?))
            }
            ("enter", &[key]) => id(key).map(|id| self.entry(id)),
            ("reserve", &[key]) => id(key).map(Order::Reserve),
            ("reload", &[key]) => id(key).map(Order::Reload),
            ("rise", &[key]) => id(key).map(Order::Rise),
            ("search", &[key]) => id(key).map(Order::Search),
            ("wait", &[key]) => id(key).map(Order::Wait),
            ("cry", &[key]) => id(key).map(Order::Cry),
            ("choose", &[key]) => id(key).map(Order::Choose),
            ("take", name @ [_, ..]) => {
                face(Die::Card, &name.join("-")).map(|it| Order::Take(Skill::ALL[usize::from(it) - 1]))
            }
            ("reroll", []) => Ok(Order::Reroll),
            ("end" | "pass", []) => Ok(Order::End),
            ("roll", faces @ [first, ..]) => {
                let awaited = if let crate::Turn::Chance(throw) = self.whose_turn() { throw.die } else { Die::Swords };
                let die = DICE.into_iter().find(|&it| face(it, first).is_ok()).unwrap_or(awaited);
                Ok(Order::Roll(Some(die), faces.iter().map(|it| face(die, it)).collect::<Result<_, _>>()?))
            }
            _ => Err(Self::misread(&verb)),
        }
    }

    /// Towards the middle of the table.
    pub(super) fn entry(&self, id: PieceId) -> Order {
        let middle = self.ground().size.centre();
        Order::Enter(id, self.entry_near(self.unit(id), middle).unwrap_or(middle))
    }

    pub fn write_order(&self, order: &Order) -> String {
        let (key, point) = (|id: &PieceId| self.key(*id), |at: &Point| format!("{},{}", tidy(at.x), tidy(at.y)));
        let attacking = |it: &Attack, verb: &str, from: String| {
            let how = if it.dishonourable { " dishonourably" } else { "" };
            format!("{verb} {} {}{from}{how}", key(&it.element), key(&it.enemy))
        };
        match order {
            Order::Place(places) => {
                places.iter().fold("place".into(), |text, (id, at)| format!("{text} {} at {}", key(id), point(at)))
            }
            Order::Reserve(id) => format!("reserve {}", key(id)),
            Order::Move(id, to) => format!("move {} to {}", key(id), point(to)),
            Order::Creep(id, to) => format!("move {} to {} cautiously", key(id), point(to)),
            Order::Attack(it) => attacking(it, if it.shooting { "shoot" } else { "charge" }, String::new()),
            Order::ShootFrom(it, at) => attacking(it, "shoot", format!(" from {}", point(at))),
            Order::Reload(id) => format!("reload {}", key(id)),
            Order::Rise(id) => format!("rise {}", key(id)),
            Order::Search(id) => format!("search {}", key(id)),
            Order::Enter(id, at) => format!("enter {} at {}", key(id), point(at)),
            Order::Wait(id) => format!("wait {}", key(id)),
            Order::Cry(id) => format!("cry {}", key(id)),
            Order::Choose(id) => format!("choose {}", key(id)),
            Order::Take(skill) => format!("take {}", Die::Card.faces()[*skill as usize]),
            Order::Reroll => "reroll".into(),
            Order::End => "end".into(),
            // The seed's dice are written down once they have been played.
            Order::Roll(die, faces) => {
                let name = |face: &u8| die.unwrap_or(self.last_die).faces().get(usize::from(*face).wrapping_sub(1));
                faces.iter().filter_map(name).fold("roll".into(), |text, it| format!("{text} {it}"))
            }
        }
    }
}

/// Counted from 1.
fn face(die: Die, word: &str) -> Result<u8, Refusal> {
    (1..).zip(die.faces()).find(|it| is(word, it.1)).map(|it| it.0).ok_or_else(|| {
        let what = match die {
            Die::Token => "a token",
            Die::Card => "a skill card",
            _ => "a face of a sword die",
        };
        let meant = did_you_mean(word, die.faces().iter().copied()).filter(|_| die != Die::Swords);
        let cure =
            meant.map_or(format!("give one of {}", die.faces().join(", ")), |it| format!("did you mean `{it}`?"));
        Refusal(format!("`{word}` is not {what}; {cure}"))
    })
}
