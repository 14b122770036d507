//! Orders as text.

use super::rulebook::INCHES;
use super::{Action, Battle, Order};
use crate::Refusal;
use crate::table::Pose;
use crate::typing::{self, Typing, degrees, is, words, written};
use crate::view::PieceId;

const FORMS: [(&str, &str); 13] = [
    ("place", "place a3 at 6,1.5 facing 0"),
    ("send", "send a8 a3"),
    ("recall", "recall a8"),
    ("activate", "activate a3"),
    ("move", "move a3 to 6,3 facing 45` or `move a3 forward 1.5"),
    ("face", "face a3 90"),
    ("charge", "charge a3 d2"),
    ("shoot", "shoot a3 d2"),
    ("challenge", "challenge a1 d2"),
    ("accept", "accept"),
    ("refuse", "refuse"),
    ("end", "end"),
    ("roll", "roll 4"),
];

impl Typing for Battle {
    const TITLE: &str = "Messengers";
    const FORMS: &[(&str, &str)] = &FORMS;

    fn named(&self, key: &str) -> Option<PieceId> {
        self.find(key)
    }

    fn facing(&self, id: PieceId) -> f64 {
        self.piece(id).pose.facing()
    }

    /// In base widths, or with a unit. `6"` is the rules' six inches, whatever the size of the bases.
    fn read_length(&self, word: &str) -> Result<f64, Refusal> {
        let length = match word.strip_suffix(['"', '″']) {
            Some(inches) => inches.parse::<f64>().ok().map(|it| it / INCHES),
            None => self.ruler().read(word),
        };
        let cure = "give base widths as 1.5, the rules' inches as 6\", or a real length as 60mm";
        length.filter(|it| it.abs() <= 1e3).ok_or_else(|| Refusal(format!("`{word}` is not a length; {cure}")))
    }
}

impl Battle {
    pub(super) fn read_order(&self, text: &str) -> Result<Order, Refusal> {
        let words = words(text.split('#').next().unwrap_or_default());
        let verb = words.first().map(|it| it.to_lowercase()).unwrap_or_default();
        let act = |id, action| Ok(Order::Act(self.read_id(id)?, action));
        match (verb.as_str(), words.get(1..).unwrap_or_default()) {
            ("place", rest @ [_, _, _, _, ..]) => self.read_places(rest).map(Order::Place),
            ("send", &[id, to]) => Ok(Order::Send(self.read_id(id)?, self.read_id(to)?)),
            ("send", &[id, word, to]) if is(word, "to") => Ok(Order::Send(self.read_id(id)?, self.read_id(to)?)),
            ("recall", &[id]) => {
                let id = self.read_id(id)?;
                let tent =
                    self.tent(self.piece(id).side).ok_or_else(|| Refusal(self.objection(&super::Illegal::NoTent)))?;
                Ok(Order::Send(id, tent.id))
            }
            ("activate", &[id]) => Ok(Order::Activate(self.read_id(id)?)),
            ("move", &[id, ref way @ ..]) if !way.is_empty() => self.read_move(self.read_id(id)?, way),
            ("face", &[id, facing]) => self.read_move(self.read_id(id)?, &["facing", facing]),
            ("charge", &[id, enemy]) => act(id, Action::Charge(self.read_id(enemy)?)),
            ("shoot", &[id, enemy]) => act(id, Action::Shoot(self.read_id(enemy)?)),
            ("challenge", &[id, enemy]) => act(id, Action::Challenge(self.read_id(enemy)?)),
            ("accept", []) => Ok(Order::Accept),
            ("refuse", []) => Ok(Order::Refuse),
            ("end", []) => Ok(Order::End),
            ("roll", dice @ [_, ..]) => typing::dice(dice).map(Order::Roll),
            _ => Err(Self::misread(&verb)),
        }
    }

    fn read_move(&self, id: PieceId, words: &[&str]) -> Result<Order, Refusal> {
        let unit = self.piece(id);
        let (way, facing) = match words {
            &[ref way @ .., word, facing] if is(word, "facing") => (way, degrees(facing)?),
            _ => (words, unit.pose.facing()),
        };
        let ahead = |distance: f64| unit.centred(unit.centre() + unit.pose.ahead() * distance, facing);
        let pose = match *way {
            [] => ahead(0.0),
            [word, x, y] if is(word, "to") => Pose::new(self.read_point(x, y)?, facing),
            [word, distance] if is(word, "forward") => ahead(self.read_length(distance)?),
            [word, distance] if is(word, "back") => ahead(-self.read_length(distance)?),
            _ => return Err(Self::misread("move")),
        };
        Ok(Order::Act(id, Action::Move(pose.tidied())))
    }

    pub fn write_order(&self, order: &Order) -> String {
        let pair = |verb: &str, first: &PieceId, second: &PieceId| {
            format!("{verb} {} {}", self.key(*first), self.key(*second))
        };
        match order {
            Order::Place(places) => places
                .iter()
                .fold("place".into(), |text, (id, it)| format!("{text} {} at {}", self.key(*id), written(it))),
            Order::Send(id, to) if self.tent(self.piece(*id).side).is_some_and(|it| it.id == *to) => {
                format!("recall {}", self.key(*id))
            }
            Order::Send(id, to) => pair("send", id, to),
            Order::Activate(id) => format!("activate {}", self.key(*id)),
            Order::Act(id, Action::Move(to)) => format!("move {} to {}", self.key(*id), written(to)),
            Order::Act(id, Action::Charge(enemy)) => pair("charge", id, enemy),
            Order::Act(id, Action::Shoot(enemy)) => pair("shoot", id, enemy),
            Order::Act(id, Action::Challenge(enemy)) => pair("challenge", id, enemy),
            Order::Accept => "accept".into(),
            Order::Refuse => "refuse".into(),
            Order::End => "end".into(),
            Order::Roll(dice) => dice.iter().fold("roll".into(), |text, die| format!("{text} {die}")),
        }
    }
}
