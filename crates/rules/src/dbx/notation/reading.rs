//! Reading a typed order, a word at a time.

use crate::dbx::umpire::CALLS;
use crate::dbx::{Battle, Face, Group, Leg, Legs, Order};
use crate::table::{Hand, Point, Pose, Ruler};
use crate::view::PieceId;
use crate::{Refusal, did_you_mean};

pub(in crate::dbx) const VERBS: [&str; 12] =
    ["place", "palisade", "lift", "move", "charge", "evacuate", "exit", "banzai", "call-off", "end", "fight", "roll"];
pub(in crate::dbx) const LEGS: [&str; 6] = ["forward", "back", "wheel", "slide", "to", "road"];
const MOST_LEGS: usize = 16;

impl Battle {
    pub(in crate::dbx) fn read_order(&self, text: &str) -> Result<Order, Refusal> {
        let mut words = Words::new(self, text);
        if let Some(call) = CALLS.iter().find(|call| words.skip(call)) {
            return Err(Refusal(format!("`{call}` is an umpire's order; use --umpire to mirror a real table")));
        }
        let order = words.order()?;
        words.finish().map(|()| order)
    }
}

pub(in crate::dbx) struct Words<'a> {
    battle: &'a Battle,
    words: Vec<&'a str>,
    next: usize,
}

impl<'a> Words<'a> {
    pub fn new(battle: &'a Battle, text: &'a str) -> Words<'a> {
        let text = text.split('#').next().unwrap_or_default();
        let words = text.split(|it: char| it.is_whitespace() || it == ',').filter(|word| !word.is_empty());
        Words { battle, words: words.collect(), next: 0 }
    }

    pub fn finish(&self) -> Result<(), Refusal> {
        let left_over = |word| Refusal(format!("`{}` is left over after the order; give one order a line", clip(word)));
        self.peek().map(left_over).map_or(Ok(()), Err)
    }

    /// All that is left, as a name of several words is.
    pub fn rest(&mut self) -> String {
        let from = std::mem::replace(&mut self.next, self.words.len());
        self.words[from..].join(" ")
    }

    fn order(&mut self) -> Result<Order, Refusal> {
        Ok(match self.one_of(&VERBS)? {
            "place" => {
                let mut places = Vec::new();
                while places.is_empty() || self.peek().is_some() {
                    let id = self.element()?;
                    self.one_of(&["at"])?;
                    places.push((id, self.pose(self.inward())?));
                }
                Order::Place(places)
            }
            "palisade" => {
                let index = if self.skip("at") { None } else { Some(self.palisade()?) };
                self.skip("at");
                Order::Palisade(index, self.pose(self.inward())?)
            }
            "lift" => Order::Lift(self.palisade()?),
            "move" => self.movement()?,
            "charge" => {
                let (id, enemy) = (self.element()?, self.element()?);
                let name = if self.peek().is_some() { self.one_of(&Face::ALL.map(Face::name))? } else { "front" };
                Order::Charge(id, enemy, Face::ALL.into_iter().find(|it| it.name() == name).unwrap_or(Face::Front))
            }
            "evacuate" => Order::Evacuate(self.element()?),
            "exit" => {
                let mut movers = Group::new();
                while movers.is_empty() || self.peek().is_some() {
                    movers.push(self.element()?);
                }
                Order::Exit(movers)
            }
            "banzai" => Order::Banzai,
            "call-off" => Order::CallOff,
            "fight" => Order::Fight(self.element()?),
            "roll" => {
                let die = |word: &str| word.parse().ok().filter(|die| (1..=6).contains(die));
                let mut dice = smallvec::smallvec![self.take("a die from 1 to 6", die)?];
                while self.peek().is_some() {
                    dice.push(self.take("a die from 1 to 6", die)?);
                }
                Order::Roll(dice)
            }
            _ => Order::End,
        })
    }

    fn movement(&mut self) -> Result<Order, Refusal> {
        let mut movers = Group::from_slice(&[self.element()?]);
        while let Some(word) = self.peek().filter(|word| !LEGS.iter().any(|leg| leg.eq_ignore_ascii_case(word))) {
            if self.battle.find(word).is_none() && did_you_mean(word, LEGS).is_some() {
                break;
            }
            movers.push(self.element()?);
        }
        let mut facing = self.battle.element(movers[0]).pose.facing();
        let mut legs = Legs::new();
        while legs.is_empty() || self.peek().is_some() {
            let leg = match self.one_of(&LEGS)? {
                "forward" => Leg::Forward(self.distance()?),
                "back" => Leg::Back(self.distance()?),
                "road" => Leg::Road(self.distance()?),
                "slide" => Leg::Slide(self.hand()?, self.distance()?),
                "wheel" => {
                    let angle = |word: &str| number(word.trim_end_matches('°')).filter(|it| (0.0..=180.0).contains(it));
                    Leg::Wheel(self.hand()?, self.take("an angle from 0 to 180 degrees", angle)?)
                }
                _ => Leg::To(self.pose(facing)?),
            };
            match leg {
                Leg::Wheel(hand, degrees) => facing += hand.sign() * degrees,
                Leg::To(pose) => facing = pose.facing(),
                _ => {}
            }
            legs.push(leg);
            if legs.len() > MOST_LEGS {
                return Err(Refusal(format!("a move has at most {MOST_LEGS} legs; join some of them")));
            }
        }
        Ok(Order::Move(movers, legs))
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.words.get(self.next).copied()
    }

    pub fn skip(&mut self, keyword: &str) -> bool {
        let found = self.peek().is_some_and(|word| word.eq_ignore_ascii_case(keyword));
        self.next += usize::from(found);
        found
    }

    pub fn take<T>(&mut self, wanted: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, Refusal> {
        let word = self.peek().ok_or_else(|| Refusal(format!("the order stops short; it needs {wanted} next")))?;
        self.next += 1;
        read(word).ok_or_else(|| Refusal(format!("`{}` is not {wanted}", clip(word))))
    }

    pub fn one_of(&mut self, keywords: &[&'static str]) -> Result<&'static str, Refusal> {
        if let Some(keyword) = keywords.iter().find(|keyword| self.skip(keyword)) {
            return Ok(keyword);
        }
        let meant = self.peek().and_then(|word| did_you_mean(word, keywords.iter().copied()));
        let wanted = match keywords {
            [only] => format!("`{only}`"),
            _ => format!("one of {}", keywords.join(", ")),
        };
        self.take(&wanted, |_| None).map_err(|refusal| suggest(refusal, meant))
    }

    pub fn element(&mut self) -> Result<PieceId, Refusal> {
        let (battle, word) = (self.battle, self.peek());
        self.take("an element's id", |word| battle.find(word)).map_err(|refusal| {
            match word.and_then(|word| {
                did_you_mean(
                    word,
                    battle.elements().iter().filter(|it| !battle.is_secret(it.id)).map(|it| battle.key(it.id)),
                )
            }) {
                None if word.is_some() => Refusal(format!("{refusal}; `state` lists them")),
                meant => suggest(refusal, meant),
            }
        })
    }

    fn palisade(&mut self) -> Result<usize, Refusal> {
        self.take("a palisade's number, counted from 1", |word| {
            word.parse::<u16>().ok()?.checked_sub(1).map(usize::from)
        })
    }

    fn hand(&mut self) -> Result<Hand, Refusal> {
        Ok(if self.one_of(&["left", "right"])? == "left" { Hand::Left } else { Hand::Right })
    }

    fn inward(&self) -> f64 {
        self.battle.army(self.battle.side).edge.inward()
    }

    pub fn pose(&mut self, usual_facing: f64) -> Result<Pose, Refusal> {
        let ruler = self.battle.ruler();
        let mut coordinate = || self.take("a place on the table, such as 6,12", |word| length(word, ruler));
        let at = Point::new(coordinate()?, coordinate()?);
        let bearing = |word: &str| number(word.trim_end_matches('°'));
        Ok(Pose::new(at, if self.skip("facing") { self.take("a bearing in degrees", bearing)? } else { usual_facing }))
    }

    fn distance(&mut self) -> Result<f64, Refusal> {
        let ruler = self.battle.ruler();
        self.take("a distance such as 1.5, 150p, 60mm or 2in", |word| length(word, ruler).filter(|it| *it >= 0.0))
    }
}

fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.abs() <= 1e5)
}

fn length(word: &str, ruler: Ruler) -> Option<f64> {
    ruler.read(word).filter(|bw| bw.abs() <= 1000.0)
}

pub(in crate::dbx) fn suggest(refusal: Refusal, meant: Option<&str>) -> Refusal {
    match meant {
        Some(meant) => Refusal(format!("{refusal}; did you mean `{meant}`?")),
        None => refusal,
    }
}

pub(in crate::dbx) fn clip(word: &str) -> String {
    word.chars().take(40).collect()
}
