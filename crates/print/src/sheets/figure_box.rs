//! The figures that someone owns, and what a scenario needs beyond them.

use std::fmt;

use gunbai_rules::stored::Scenario;
use gunbai_rules::view::Figure;
use gunbai_rules::{Side, registry};

use super::table::Table;
use super::troops::Troops;
use super::{Problem, Row, roster};

const COUNT_LIMIT: usize = 100_000;

/// Counted in bases.
#[derive(Clone, Debug, PartialEq)]
pub struct FigureBox(Vec<Row>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortfall {
    /// Or several that use the same figures: "swordsman or Bd(S)".
    pub troop: String,
    /// By both armies together.
    pub needed: usize,
    pub owned: usize,
}

impl fmt::Display for Shortfall {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} (it has {} of {})", self.needed - self.owned, self.troop, self.owned, self.needed)
    }
}

impl FigureBox {
    pub fn read(bytes: &[u8]) -> Result<FigureBox, Vec<Problem>> {
        roster::rows(&Table::read(bytes).map_err(|problem| vec![problem])?, COUNT_LIMIT).map(FigureBox)
    }

    /// Troops that look alike stand in for each other. Those that land from the sea are taken as they are listed.
    pub fn shortfall(&self, scenario: &Scenario) -> Vec<Shortfall> {
        // The defender never lands, and so never dismounts.
        let kind = |troop: &str| registry::troop(scenario, Side::Defender, troop);
        let mut needs: Vec<(Figure, Vec<String>)> = Vec::new();
        for kind in scenario.recruits().filter_map(|(_, it)| kind(&it.troop)) {
            match needs.iter_mut().find(|(figure, _)| *figure == kind.figure) {
                Some((_, words)) => words.push(kind.word),
                None => needs.push((kind.figure, vec![kind.word])),
            }
        }
        // The box may be listed by another system's classes.
        let troops = Troops::usual();
        let figure_of = |row: &Row| {
            Some(kind(&row.typed).or_else(|| kind(&row.troop)).or_else(|| troops.find(&row.troop).ok())?.figure)
        };
        let held: Vec<(Option<Figure>, usize)> = self.0.iter().map(|row| (figure_of(row), row.count)).collect();
        let compare = |(figure, words): (Figure, Vec<String>)| {
            let owned = held.iter().filter(|it| it.0 == Some(figure)).map(|it| it.1).sum();
            let firsts = words.iter().enumerate().filter(|(nth, word)| !words[..*nth].contains(word));
            let troop = firsts.map(|(_, word)| word.as_str()).collect::<Vec<_>>().join(" or ");
            Shortfall { troop, needed: words.len(), owned }
        };
        needs.into_iter().map(compare).filter(|it| it.owned < it.needed).collect()
    }
}
