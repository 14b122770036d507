//! The parts of a typed order that are the same in any rules that count hits: ids, places and dice.

use crate::table::{Point, Pose, tidy};
use crate::view::{PieceId, Position};
use crate::{Refusal, did_you_mean};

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
}
