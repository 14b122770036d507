//! A value in a file, not yet understood. It is taken apart a level at a time, so that each part keeps its place.

use std::ops::Range;

use ron::Error;
use serde::de::IgnoredAny;

use super::Problem;
use super::brackets::{members, outside_brackets};
use crate::registry;
use crate::stored::{Bases, Rules, Scale};
use crate::table::{Ruler, Units};
use crate::words::excerpt;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node<'a> {
    pub text: &'a str,
    start: usize,
    /// For lengths that are typed with a unit.
    pub ruler: Ruler,
    /// In a draft, whatever can be kept as it was typed is, however wrong.
    pub draft: bool,
}

impl<'a> Node<'a> {
    /// The one value that a file holds.
    pub fn root(code: &'a str) -> Node<'a> {
        let paces_per_bw = registry::system(Rules::Dbr).paces_per_bw(Scale::default());
        let ruler = Ruler { base: Bases::default().width, paces_per_bw, units: Units::default() };
        Node { text: code, start: 0, ruler, draft: false }.part(code)
    }

    pub fn measured_by(self, ruler: Ruler) -> Node<'a> {
        Node { ruler, ..self }
    }

    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The first place at which this is not RON at all.
    pub fn check_syntax(self) -> Result<(), Problem> {
        let Err(error) = ron::from_str::<IgnoredAny>(self.text) else { return Ok(()) };
        let line = self.text.split_inclusive('\n').take(error.span.end.line - 1).map(str::len).sum::<usize>();
        let at = line + self.text[line..].chars().take(error.span.end.col - 1).map(char::len_utf8).sum::<usize>();
        let next = self.text[at..].chars().next().map_or(0, char::len_utf8);
        let (cause, cure) = match error.code {
            Error::ExpectedComma | Error::ExpectedStructLikeEnd | Error::ExpectedArrayEnd | Error::ExpectedMapEnd => {
                ("a comma is missing before this".into(), "put commas between values, and quotes around text")
            }
            Error::ExpectedMapColon => ("a colon is missing before this".into(), "write a field as `name: value`"),
            Error::ExpectedIdentifier => ("a field's name should be here".into(), "write a field as `name: value`"),
            Error::TrailingCharacters => ("the file goes on after its end".into(), "check the brackets before this"),
            Error::InvalidEscape(_) => ("this backslash escapes nothing".into(), "write `\\\\` for a backslash"),
            other => (format!("this cannot be read: {other}"), "write a number, a word, \"text\", (...) or [...]"),
        };
        Err(Problem::new(self.start + at..self.start + at + next, cause, cure))
    }

    /// One of its lines, counted from 0.
    pub fn line(self, index: usize) -> Node<'a> {
        self.text.lines().nth(index).map_or(self, |line| self.part(line))
    }

    /// Points at the first line only, as a whole army would fill the screen.
    pub fn problem(self, cause: impl Into<String>, cure: impl Into<String>) -> Problem {
        let first_line = self.text.lines().next().unwrap_or_default().trim_end();
        Problem::new(self.start..self.start + first_line.len(), cause, cure)
    }

    pub fn expected(self, what: &str, example: &str) -> Problem {
        self.problem(format!("`{}` is not {what}", excerpt(self.text)), format!("write it like {example}"))
    }

    /// `Wood(outline: [])` is the name `Wood` and the rest. Either may be empty.
    pub fn split(self) -> (Node<'a>, Node<'a>) {
        let end = self.text.find(|it: char| it.is_ascii() && !it.is_alphanumeric() && it != '_');
        let (name, rest) = self.text.split_at(end.unwrap_or(self.text.len()));
        (self.part(name), self.part(rest))
    }

    /// The members of `[a, b]`.
    pub fn list(self) -> Option<Vec<Node<'a>>> {
        Some(members(self.text, '[', ']')?.into_iter().map(|part| self.part(part)).collect())
    }

    /// The members of `(a, b)`.
    pub fn tuple(self) -> Option<Vec<Node<'a>>> {
        let unnamed = |part| outside_brackets(part, b':').is_none().then(|| self.part(part));
        members(self.text, '(', ')')?.into_iter().map(unnamed).collect()
    }

    /// The names and values of `(a: 1, b: 2)`.
    pub fn record(self) -> Option<Vec<(Node<'a>, Node<'a>)>> {
        self.pairs(members(self.text, '(', ')')?)
    }

    /// The keys and values of `{"a": 1, "b": 2}`.
    pub fn map(self) -> Option<Vec<(Node<'a>, Node<'a>)>> {
        self.pairs(members(self.text, '{', '}')?)
    }

    /// Nothing for `None`, and the inside of a `Some(...)` that need not have been typed.
    pub fn given(self) -> Option<Node<'a>> {
        let (name, rest) = self.split();
        match (name.text, rest.text) {
            ("None", "") => None,
            ("Some", _) => Some(rest.only().unwrap_or(self)),
            _ => Some(self),
        }
    }

    /// The member of `(a)`.
    pub fn only(self) -> Option<Node<'a>> {
        self.tuple().filter(|parts| parts.len() == 1)?.pop()
    }

    fn pairs(self, members: Vec<&'a str>) -> Option<Vec<(Node<'a>, Node<'a>)>> {
        let pair = |member: &'a str| {
            let colon = outside_brackets(member, b':')?;
            Some((self.part(&member[..colon]), self.part(&member[colon + 1..])))
        };
        members.into_iter().map(pair).collect()
    }

    /// The slice must be of its own text, so that its address tells where it is.
    fn part(self, slice: &'a str) -> Node<'a> {
        let text = slice.trim_start();
        let start = self.start + (text.as_ptr().addr() - self.text.as_ptr().addr());
        Node { text: text.trim_end(), start, ..self }
    }
}
