//! What is to be written, before it is laid out in lines.

use std::fmt::{Debug, Display};

use crate::table::Point;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Form {
    Atom(String),
    /// In base widths, and as the owner's tape has it.
    Length(f64, String),
    Group(Group),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Group {
    /// The word before its bracket, if any.
    pub head: String,
    pub shape: Shape,
    pub members: Vec<Member>,
    /// It gives each member a line, even if they would fit on one.
    pub tall: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shape {
    Record,
    Tuple,
    List,
    Map,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Member {
    /// Empty in a list or a tuple.
    pub key: String,
    pub value: Form,
    pub need: Need,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Need {
    /// It is the default.
    Usual,
    /// It follows from how something else is written in the tidy text.
    Implied,
    /// It could be left out, but a reader would miss it.
    Wanted,
    Needed,
}

pub(super) fn needed(key: &str, value: Form) -> Member {
    Member { key: key.to_owned(), value, need: Need::Needed }
}

pub(super) fn unless(usual: bool, key: &str, value: Form) -> Member {
    needed(key, value).or_if(usual, Need::Usual)
}

pub(super) fn maybe(key: &str, value: Option<Form>) -> Member {
    unless(value.is_none(), key, value.unwrap_or_else(|| Form::word("None")))
}

pub(super) fn flag(key: &str, value: bool) -> Member {
    unless(!value, key, Form::word(value))
}

pub(super) fn unless_empty(key: &str, group: Form) -> Member {
    unless(group.members().is_empty(), key, group)
}

impl Member {
    pub fn or_if(self, holds: bool, need: Need) -> Member {
        if holds { Member { need, ..self } } else { self }
    }
}

impl Form {
    pub fn word(word: impl Display) -> Form {
        Form::Atom(word.to_string())
    }

    pub fn variant(variant: impl Debug) -> Form {
        Form::Atom(format!("{variant:?}"))
    }

    pub fn number(number: f64) -> Form {
        // No file may hold any other, and the rest of the work is worth more than it.
        Form::word(if number.is_finite() { number + 0.0 } else { 0.0 })
    }

    pub fn text(text: &str) -> Form {
        Form::Atom(quoted(text))
    }

    pub fn point(point: Point) -> Form {
        Form::tuple("", [Form::number(point.x), Form::number(point.y)])
    }

    pub fn points(points: &[Point]) -> Form {
        Form::list(points.iter().copied().map(Form::point))
    }

    pub fn record(head: &str, members: impl IntoIterator<Item = Member>) -> Form {
        Form::group(head, Shape::Record, members)
    }

    pub fn tuple(head: &str, values: impl IntoIterator<Item = Form>) -> Form {
        Form::group(head, Shape::Tuple, values.into_iter().map(|value| needed("", value)))
    }

    pub fn list(values: impl IntoIterator<Item = Form>) -> Form {
        Form::group("", Shape::List, values.into_iter().map(|value| needed("", value)))
    }

    pub fn map<'a>(entries: impl IntoIterator<Item = (&'a String, Form)>) -> Form {
        Form::group("", Shape::Map, entries.into_iter().map(|(key, value)| needed(&quoted(key), value)))
    }

    fn group(head: &str, shape: Shape, members: impl IntoIterator<Item = Member>) -> Form {
        Form::Group(Group { head: head.to_owned(), shape, members: members.into_iter().collect(), tall: false })
    }

    pub fn tall(self) -> Form {
        let Form::Group(group) = self else { return self };
        Form::Group(Group { tall: true, ..group })
    }

    pub fn members(&self) -> &[Member] {
        if let Form::Group(group) = self { &group.members } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&Member> {
        self.members().iter().find(|it| it.key == key)
    }

    /// Whether the two mean the same, whichever of their parts could be left out.
    pub fn means(&self, other: &Form) -> bool {
        let (Form::Group(a), Form::Group(b)) = (self, other) else { return self == other };
        let alike = |(a, b): (&Member, &Member)| a.key == b.key && a.value.means(&b.value);
        a.head == b.head && a.members.len() == b.members.len() && a.members.iter().zip(&b.members).all(alike)
    }

    /// An element that stands for so many.
    pub fn counted(&self, count: usize) -> Form {
        if count == 1 {
            return self.clone();
        }
        let shared = self.members().iter().filter(|it| it.key != "id");
        let tally = |it: &Member| if it.key == "count" { needed("count", Form::word(count)) } else { it.clone() };
        Form::record("", shared.map(tally))
    }

    /// Whether it is an element that can be counted with those like it.
    fn is_countable(&self) -> bool {
        ["count", "id", "at", "general"].iter().all(|key| self.get(key).is_some_and(|it| it.need == Need::Usual))
    }
}

/// The members of a list, with each run of alike elements as one.
pub(super) fn runs(members: &[Member]) -> Vec<Form> {
    let alike = |a: &Member, b: &Member| {
        a.value.is_countable() && b.value.is_countable() && a.value.counted(2) == b.value.counted(2)
    };
    members.chunk_by(alike).map(|run| run[0].value.counted(run.len())).collect()
}

pub(super) fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' | '\n' | '\t' => quoted.extend(letter.escape_default()),
            _ if letter.is_control() => quoted.extend(letter.escape_unicode()),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}
