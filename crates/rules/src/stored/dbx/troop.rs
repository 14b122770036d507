//! Classes and grades of troops.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Each rule system has only some of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Class {
    Ln,
    Kn,
    Si,
    Cv,
    LH,
    Bd,
    Sp,
    Pk,
    Sh,
    Bw,
    Ax,
    Wb,
    Sk,
    Ps,
    Hd,
    Art,
    Bg,
}

impl Class {
    pub const ALL: [Class; 17] = {
        use Class::*;
        [Ln, Kn, Si, Cv, LH, Bd, Sp, Pk, Sh, Bw, Ax, Wb, Sk, Ps, Hd, Art, Bg]
    };
}

/// Superior, ordinary, inferior or fast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    S,
    O,
    I,
    F,
}

impl Grade {
    pub const ALL: [Grade; 4] = [Grade::S, Grade::O, Grade::I, Grade::F];

    pub fn name(self) -> &'static str {
        match self {
            Grade::S => "Superior",
            Grade::O => "Ordinary",
            Grade::I => "Inferior",
            Grade::F => "Fast",
        }
    }
}

/// Stored as it is written: `"Bd(O)"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Troop {
    pub class: Class,
    pub grade: Grade,
}

impl Troop {
    /// In any letter case. With no grade it is ordinary.
    pub fn parse(text: &str) -> Option<Troop> {
        let (class, grade) = match text.trim().split_once('(') {
            Some((class, grade)) => (class.trim(), grade.strip_suffix(')')?.trim()),
            None => (text.trim(), "O"),
        };
        Some(Troop {
            class: Class::ALL.into_iter().find(|it| format!("{it:?}").eq_ignore_ascii_case(class))?,
            grade: Grade::ALL.into_iter().find(|it| format!("{it:?}").eq_ignore_ascii_case(grade))?,
        })
    }
}

impl fmt::Display for Troop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}({:?})", self.class, self.grade)
    }
}

impl TryFrom<String> for Troop {
    type Error = String;

    fn try_from(text: String) -> Result<Troop, String> {
        Troop::parse(&text).ok_or_else(|| format!("`{text}` is not a class and grade, such as Bd(O)"))
    }
}

impl From<Troop> for String {
    fn from(troop: Troop) -> String {
        troop.to_string()
    }
}
