//! The parts of a typed order that are the same in any rules that count hits: ids, places, dice and the umpire's calls.

use crate::table::{Point, Pose, tidy};
use crate::view::{Choice, Piece, PieceId, Position, Status};
use crate::{BySide, Refusal, Side, Turn, did_you_mean};

/// The words of an order. A comma is as good as a space.
pub(crate) fn words(text: &str) -> Vec<&str> {
    text.split(|it: char| it.is_whitespace() || it == ',').filter(|it| !it.is_empty()).collect()
}

pub(crate) fn is(word: &str, wanted: &str) -> bool {
    word.eq_ignore_ascii_case(wanted)
}

pub(crate) fn degrees(word: &str) -> Result<f64, Refusal> {
    let number = word.trim_end_matches('°').parse::<f64>().ok().filter(|it| it.abs() <= 1e4);
    number.ok_or_else(|| Refusal(format!("`{word}` is not a facing; give it in degrees, clockwise from north")))
}

pub(crate) fn dice<T: FromIterator<u8>>(words: &[&str]) -> Result<T, Refusal> {
    words.iter().map(|it| it.parse().map_err(|_| Refusal(format!("`{it}` is not a die; give 1 to 6")))).collect()
}

/// "6,3 facing 45".
pub(crate) fn written(pose: &Pose) -> String {
    format!("{},{} facing {}", tidy(pose.at.x), tidy(pose.at.y), tidy(pose.facing()))
}

/// What only an umpire may say.
pub(crate) enum Call {
    Say(String),
    Remove(Vec<PieceId>),
    Restore(Vec<PieceId>),
    Hits(PieceId, u8),
    Next,
    /// With the winner.
    Result(Option<Side>),
    PlayOn,
}

pub(crate) trait Typing: Position {
    const TITLE: &str;
    /// Each verb, with an example.
    const FORMS: &[(&str, &str)];

    fn named(&self, key: &str) -> Option<PieceId>;

    fn facing(&self, id: PieceId) -> f64;

    fn read_length(&self, word: &str) -> Result<f64, Refusal>;

    fn read_id(&self, word: &str) -> Result<PieceId, Refusal> {
        self.named(word).ok_or_else(|| Refusal(format!("there is no `{word}` in this game; `state` lists the ids")))
    }

    fn read_ids(&self, words: &[&str]) -> Result<Vec<PieceId>, Refusal> {
        words.iter().map(|it| self.read_id(it)).collect()
    }

    fn read_point(&self, x: &str, y: &str) -> Result<Point, Refusal> {
        Ok(Point::new(self.read_length(x)?, self.read_length(y)?))
    }

    fn read_places(&self, mut words: &[&str]) -> Result<Vec<(PieceId, Pose)>, Refusal> {
        let mut places = Vec::new();
        while !words.is_empty() {
            let &[id, at, x, y, ref rest @ ..] = words else { return Err(Self::misread("place")) };
            let id = self.read_id(id).and_then(|id| if is(at, "at") { Ok(id) } else { Err(Self::misread("place")) })?;
            let (facing, rest) = match rest {
                &[word, facing, ref rest @ ..] if is(word, "facing") => (degrees(facing)?, rest),
                _ => (self.facing(id), rest),
            };
            places.push((id, Pose::new(self.read_point(x, y)?, facing).tidied()));
            words = rest;
        }
        Ok(places)
    }

    fn misread(verb: &str) -> Refusal {
        let (title, meant) = (Self::TITLE, did_you_mean(verb, Self::FORMS.iter().map(|it| it.0)));
        Refusal(match (Self::FORMS.iter().find(|it| it.0 == verb), meant) {
            (Some((_, form)), _) => format!("this `{verb}` cannot be read; write it like `{form}`"),
            (_, Some(meant)) => format!("{title} has no order `{verb}`; did you mean `{meant}`?"),
            _ => format!("{title} has no order `{verb}`; `help` lists them"),
        })
    }

    /// None if it is an order that a player might give.
    fn read_call(&self, text: &str) -> Result<Option<Call>, Refusal> {
        let words = words(text);
        let verb = words.first().map(|it| it.to_lowercase()).unwrap_or_default();
        let (is_over, refuse) = (matches!(self.turn(), Turn::Over(_)), |why: &str| Err(Refusal(why.into())));
        Ok(Some(match (verb.as_str(), words.get(1..).unwrap_or_default()) {
            ("say", [_, ..]) => {
                let said = text.trim().split_once(char::is_whitespace).map_or("", |it| it.1);
                Call::Say(said.trim().trim_matches(['"', '“', '”']).replace(char::is_control, " "))
            }
            ("remove", keys @ [_, ..]) => Call::Remove(self.read_ids(keys)?),
            ("restore", keys @ [_, ..]) => Call::Restore(self.read_ids(keys)?),
            ("hits", &[key, hits]) => {
                let (id, Ok(hits)) = (self.read_id(key)?, hits.parse()) else {
                    return refuse("write it like `hits d2 5`");
                };
                Call::Hits(id, hits)
            }
            ("next", []) if is_over => return refuse("the battle is over; `play-on` withdraws the result"),
            ("next", []) => Call::Next,
            ("result", &[word]) => match Side::BOTH.into_iter().find(|it| is(word, &it.to_string())) {
                None if !is(word, "draw") => return refuse("the result is `attacker`, `defender` or `draw`"),
                winner => Call::Result(winner),
            },
            ("play-on", []) if is_over => Call::PlayOn,
            ("play-on", []) => return refuse("there is no result to withdraw"),
            ("say" | "remove" | "restore" | "hits" | "next" | "result" | "play-on", _) => {
                return refuse(&format!("this `{verb}` cannot be read; `help` shows how to write it"));
            }
            _ => return Ok(None),
        }))
    }

    /// The calls that are open, as buttons.
    fn open_calls(&self, selected: &[PieceId], armies: BySide<&str>) -> Vec<Choice> {
        let (mut choices, pieces) = (Vec::new(), self.pieces());
        let mut offer = |label: &str, help: &str, order: String| {
            let grave = order.starts_with("result");
            choices.push(Choice { label: label.into(), help: help.into(), order, legal: true, grave });
        };
        if matches!(self.turn(), Turn::Chance(_)) {
            offer("Throw", "Gunbai throws the dice that are awaited.", "roll".into());
        }
        let selected: Vec<&Piece> = selected.iter().filter_map(|id| pieces.get(id.index())).collect();
        for (status, label, help) in [
            (Status::OnTable, "Remove", "Take the selection off the table, as eliminated."),
            (Status::Destroyed, "Restore", "Put the selection back where it last stood."),
        ] {
            let keys: Vec<&str> = selected.iter().filter(|it| it.status == status).map(|it| it.key.as_str()).collect();
            if !keys.is_empty() {
                offer(label, help, format!("{} {}", label.to_lowercase(), keys.join(",")));
            }
        }
        if let [Piece { key, hits: Some(now), status: Status::OnTable, .. }] = selected[..] {
            let hits = |hits: u8| format!("hits {key} {hits}");
            offer("Add a hit", "Mark one more on it.", hits(now.taken.saturating_add(1)));
            now.taken.checked_sub(1).into_iter().for_each(|it| offer("Take off a hit", "Mark one fewer.", hits(it)));
        }
        match self.turn() {
            Turn::Over(_) => offer("Play on", "Withdraw the result.", "play-on".into()),
            _ if self.summary().bound == 0 => offer("First bound", "The armies stay as they stand.", "next".into()),
            _ => offer("Next bound", "Whatever has not been thrown for is passed over.", "next".into()),
        }
        for side in Side::BOTH {
            offer(&format!("{} wins", armies[side]), "Declare the result.", format!("result {side}"));
        }
        offer("A draw", "Declare the result.", "result draw".into());
        choices
    }
}
