//! The exact odds of a fight or a shot.

use serde::Serialize;

use super::PieceId;
use crate::table::Point;
use crate::words::percent;

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    /// "Shooting", "Close combat", "Duel".
    pub title: &'static str,
    pub shooting: bool,
    /// The first is of the side whose bound it is.
    pub sides: [Prospect; 2],
    pub no_effect: u32,
    /// What the counts are out of.
    pub throws: u32,
    pub at: Point,
    /// The order that has it thrown next, while there is a choice.
    pub order: Option<String>,
    /// In rules where an attack is a run of tests: each, in order.
    pub tests: Vec<Test>,
}

/// A handful of dice that passes or fails.
#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    /// "Strike", "Avoid".
    pub name: &'static str,
    pub piece: PieceId,
    pub dice: u8,
    /// All that makes up the dice, the ability first.
    pub modifiers: Vec<(String, i8)>,
    /// The exact chance, once it comes to be thrown.
    pub passes: f64,
}

impl Forecast {
    /// The throws on which one of its sides comes off worse. Those that harm both are a tie.
    pub fn beaten(&self, side: &Prospect) -> u32 {
        let both: u32 = self.sides.iter().map(Prospect::beaten).sum();
        side.beaten().saturating_sub(both.saturating_sub(self.throws))
    }

    /// Whether its results are hits, and not recoils and flights.
    pub fn counts_hits(&self) -> bool {
        self.sides.iter().any(|it| !it.hits.is_empty()) || self.sides[1].modifiers.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub piece: PieceId,
    pub name: String,
    /// Everything added to the die, its own factor first.
    pub modifiers: Vec<(String, i8)>,
    /// What its grade does, if anything.
    pub grading: Option<&'static str>,
    pub chances: Chances,
    /// In rules that count hits: each number that it may take, with the throws that bring it, fatal or not.
    pub hits: Vec<(u8, u32)>,
}

impl Prospect {
    pub fn factor(&self) -> i32 {
        self.modifiers.iter().map(|(_, value)| i32::from(*value)).sum()
    }

    /// The throws that do it any harm.
    pub fn harmed(&self) -> u32 {
        self.chances.any().max(self.bloodied())
    }

    /// The throws on which it takes hits, or blood drops.
    pub fn bloodied(&self) -> u32 {
        self.hits.iter().map(|(_, throws)| throws).sum()
    }

    /// The throws on which it comes off worse: it gives way or, in a blow that cannot drive it back, is hit.
    pub fn beaten(&self) -> u32 {
        if self.chances.recoils > 0 { self.chances.any() } else { self.harmed() }
    }

    /// "1 hit 33%, 2 hits 33%; destroyed 33%", in rules that count hits.
    pub fn outlook(&self, throws: u32) -> String {
        let share = |count: u32| percent(f64::from(count) / f64::from(throws));
        let each =
            |&(hits, count): &(u8, u32)| format!("{hits} hit{} {}", if hits == 1 { "" } else { "s" }, share(count));
        let seen = self.hits.iter().filter(|it| u64::from(it.1) * 200 >= throws.into());
        let hits = seen.map(each).collect::<Vec<_>>().join(", ");
        match self.chances.destroyed {
            _ if hits.is_empty() => "safe".into(),
            0 => hits,
            fatal => format!("{hits}; destroyed {}", share(fatal)),
        }
    }
}

/// How many throws bring each fate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Chances {
    pub destroyed: u32,
    pub flees: u32,
    pub recoils: u32,
}

impl Chances {
    pub fn any(self) -> u32 {
        self.destroyed + self.flees + self.recoils
    }
}
