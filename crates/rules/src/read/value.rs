//! Reads a node as a number, a word, a text, a point or a list.

use std::ops::RangeInclusive;

use super::Problem;
use super::node::Node;
use super::problem::suggestion;
use crate::Side;
use crate::table::{Edge, Point};
use crate::words::excerpt;

/// In characters. A name is repeated in every sentence of the log.
pub(super) const NAME_LIMIT: usize = 200;

impl<'a> Node<'a> {
    pub fn number(self) -> Result<f64, Problem> {
        match ron::from_str::<f64>(self.text) {
            Ok(number) if number.is_finite() => Ok(number),
            Ok(_) => Err(self.expected("a finite number", "12 or 8.5")),
            Err(_) => Err(self.expected("a number", "12 or 8.5")),
        }
    }

    /// In base widths, from a number of them or from text with a unit.
    pub fn length(self) -> Result<f64, Problem> {
        if !self.text.contains('"') {
            return self.number();
        }
        let typed = self.string().unwrap_or_default();
        self.ruler.read(&typed).ok_or_else(|| self.expected("a length", "12, \"6ft\", \"120cm\", \"2in\" or \"300p\""))
    }

    pub fn whole(self, range: RangeInclusive<u16>) -> Result<u16, Problem> {
        let (number, low, high) = (self.number()?, *range.start(), *range.end());
        if number.fract() == 0.0 && (f64::from(low)..=f64::from(high)).contains(&number) {
            return Ok(number as u16);
        }
        let cause = format!("`{}` is not a whole number from {low} to {high}", excerpt(self.text));
        Err(self.problem(cause, "use a number within those limits"))
    }

    /// A number of bounds or of elements. A draft may have none yet.
    pub fn tally(self, most: u16) -> Result<u16, Problem> {
        self.whole(if self.draft { 0..=u16::MAX } else { 1..=most })
    }

    pub fn flag(self) -> Result<bool, Problem> {
        self.word("truth value", &[("true", true), ("false", false)])
    }

    pub fn side(self) -> Result<Side, Problem> {
        self.word("side", &[("Attacker", Side::Attacker), ("Defender", Side::Defender)])
    }

    pub fn edge(self) -> Result<Edge, Problem> {
        let edges = [("North", Edge::North), ("East", Edge::East), ("South", Edge::South), ("West", Edge::West)];
        self.word("edge", &edges)
    }

    pub fn string(self) -> Result<String, Problem> {
        ron::from_str(self.text).map_err(|_| self.expected("text in quotes", "\"The ford\""))
    }

    pub fn name(self) -> Result<String, Problem> {
        let name = self.string()?;
        if name.chars().count() > NAME_LIMIT && !self.draft {
            return Err(self.problem(format!("this is longer than the limit of {NAME_LIMIT} characters"), "shorten it"));
        }
        Ok(name.trim().to_owned())
    }

    /// A name whose quotes may be left out.
    pub fn label(self) -> Result<String, Problem> {
        let bare = self.text.starts_with(char::is_alphabetic) && !self.text.contains('"');
        if bare && self.text.len() <= NAME_LIMIT { Ok(self.text.to_owned()) } else { self.name() }
    }

    /// One of a few words, in any letter case.
    pub fn word<T: Copy>(self, what: &str, known: &[(&str, T)]) -> Result<T, Problem> {
        let typed = self.label().unwrap_or_else(|_| excerpt(self.text));
        known.iter().find(|(word, _)| word.eq_ignore_ascii_case(&typed)).map(|(_, it)| *it).ok_or_else(|| {
            let words: Vec<&str> = known.iter().map(|(word, _)| *word).collect();
            self.problem(format!("unknown {what} `{}`", excerpt(&typed)), suggestion(&typed, &words))
        })
    }

    pub fn point(self) -> Result<Point, Problem> {
        match self.tuple().or_else(|| self.list()).as_deref() {
            Some([x, y]) => Ok(Point::new(x.length()?, y.length()?)),
            _ => Err(self.expected("a point", "(12, 8.5)")),
        }
    }

    /// A list of no more than so many of something.
    pub fn members(self, what: &str, limit: usize) -> Result<Vec<Node<'a>>, Problem> {
        let members = self.list().ok_or_else(|| self.expected(&format!("a list of {what}"), "[..., ...]"))?;
        if members.len() > limit {
            return Err(
                self.problem(format!("there are {} {what}, and the limit is {limit}", members.len()), "use fewer")
            );
        }
        Ok(members)
    }
}
