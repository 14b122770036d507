//! What is wrong with a typed file, and where.

use std::cmp::Reverse;
use std::fmt;
use std::ops::Range;

use crate::did_you_mean;

/// So many words can be listed in a cure, or compared closely with one that was typed.
const FEW: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// In bytes of [`Problems::text`].
    pub span: Range<usize>,
    pub cause: String,
    pub cure: String,
}

impl Problem {
    pub(super) fn new(span: Range<usize>, cause: impl Into<String>, cure: impl Into<String>) -> Problem {
        Problem { span, cause: cause.into(), cure: cure.into() }
    }
}

/// Every problem of one file, in the order of its lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problems {
    /// The file as it was understood: decoded, and with its quotes mended. Empty if it could not be.
    pub text: String,
    pub list: Vec<Problem>,
}

impl Problems {
    pub(super) fn one(text: String, problem: Problem) -> Problems {
        Problems { text, list: vec![problem] }
    }

    /// The line and column at which a problem starts, both from 1.
    pub fn place(&self, problem: &Problem) -> (usize, usize) {
        let before = self.text.get(..problem.span.start).unwrap_or(&self.text);
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count();
        (before.matches('\n').count() + 1, column + 1)
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.list.iter().try_for_each(|it| writeln!(f, "line {}: {}; {}", self.place(it).0, it.cause, it.cure))
    }
}

impl std::error::Error for Problems {}

/// The cure for a word that is not one of those known.
pub(super) fn suggestion(typed: &str, known: &[&str]) -> String {
    match did_you_mean(typed, shortlist(typed, known)) {
        Some(word) => format!("did you mean `{word}`?"),
        None if known.len() > FEW => format!("use one of {}, …", known[..FEW].join(", ")),
        None => format!("use one of {}", known.join(", ")),
    }
}

/// Those that begin and end most like it. A file may get hundreds of ids wrong, and a close comparison is slow.
fn shortlist<'a>(typed: &str, known: &[&'a str]) -> Vec<&'a str> {
    let same = |(a, b): &(u8, u8)| a.eq_ignore_ascii_case(b);
    let shared = |word: &&str| {
        let start = typed.bytes().zip(word.bytes()).take_while(same).count();
        Reverse(start + typed.bytes().rev().zip(word.bytes().rev()).take_while(same).count())
    };
    let mut words = known.to_vec();
    if words.len() > FEW {
        words.sort_by_cached_key(shared);
        words.truncate(FEW);
    }
    words
}
