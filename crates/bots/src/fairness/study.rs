//! What a batch of battles has shown so far.

use std::cmp::Reverse;

use gunbai_rules::stored::honour::Mission;
use gunbai_rules::stored::{Ending, Scenario};
use gunbai_rules::table::Size;
use gunbai_rules::{BySide, Match, Side};

use super::deaths::Death;
use super::samples::Piles;
use super::{Heat, Sample};
use crate::Tally;

/// A side that surely scores less than this is all but never winning.
const LOPSIDED: f64 = 0.2;

/// It does not depend on the order in which the battles finished.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Study {
    pub tally: Tally,
    /// In scenario order, so a `PieceId` is an index.
    pub elements: Vec<Fate>,
    pub heat: Heat,
    piles: Piles,
    armies: BySide<String>,
    aims: Vec<String>,
    table: Option<Size>,
    /// In a skirmish.
    mission: Option<Mission>,
}

/// How one element fares.
#[derive(Clone, Debug, PartialEq)]
pub struct Fate {
    /// The scenario's id.
    pub key: String,
    /// As sentences use it: "Oda gunners (d2)".
    pub name: String,
    /// The side that it is listed under.
    pub side: Side,
    /// In the fighting. To be wiped out with a beaten army (DBR 8.2, 9.4) is not counted.
    pub deaths: u64,
}

/// One way in which battles ended.
#[derive(Clone, Debug, PartialEq)]
pub struct End {
    pub winner: Option<Side>,
    pub ending: Ending,
    pub games: u64,
    /// "Oda wins by breaking Takeda".
    pub words: String,
}

impl Study {
    /// The commonest first.
    pub fn endings(&self) -> Vec<End> {
        let mut ends: Vec<End> = Vec::new();
        for (sample, games) in self.piles.all() {
            let (winner, ending) = sample.end();
            match ends.last_mut() {
                Some(end) if (end.winner, end.ending) == (winner, ending) => end.games += games,
                _ => ends.push(End { winner, ending, games, words: self.words(&sample) }),
            }
        }
        ends.sort_by_key(|it| Reverse(it.games));
        ends
    }

    /// How many battles ended in each bound, from bound 0 to the longest.
    pub fn lengths(&self) -> Vec<u64> {
        let longest = self.piles.all().map(|(it, _)| usize::from(it.bounds) + 1).max();
        let mut lengths = vec![0; longest.unwrap_or(0)];
        self.piles.all().for_each(|(it, games)| lengths[usize::from(it.bounds)] += games);
        lengths
    }

    /// An element's chance to come through the fighting, from 0 to 1.
    pub fn survival(&self, element: &Fate) -> f64 {
        1.0 - element.deaths as f64 / self.tally.games.max(1) as f64
    }

    /// A battle with the commonest ending, and about the usual length and losses.
    pub fn typical(&self) -> Option<Sample> {
        self.piles.typical(self.endings().first().map(|it| (it.winner, it.ending))?)
    }

    /// A side's most crushing win or, if it has none, the nearest that it came to one.
    pub fn best(&self, side: Side) -> Option<Sample> {
        self.piles.best(side)
    }

    /// For a lopsided result that may be the doing of a bot's deployment, and not of the scenario.
    pub fn doubt(&self, scenario: &Scenario) -> Option<String> {
        let (low, high) = self.tally.interval();
        let loser = [(Side::Attacker, high), (Side::Defender, 1.0 - low)].into_iter().find(|it| it.1 < LOPSIDED)?.0;
        let army = &scenario.armies[loser];
        let is_left_to_a_bot = army.elements.iter().any(|it| it.place.is_none() && it.reserve.is_none());
        is_left_to_a_bot.then(|| {
            format!(
                "A bot chose where {} stands, and may have chosen badly. Place that army as a player would, and test again.",
                army.name
            )
        })
    }

    /// How a battle ended, with no full stop.
    pub fn words(&self, sample: &Sample) -> String {
        let name = |side: Side| &self.armies[side];
        match sample.end() {
            (None, Ending::Beaten) => "A draw, with both armies broken".into(),
            (None, _) if self.mission.is_some() => "A draw, as the last turn ends".into(),
            (None, _) => "A draw at nightfall".into(),
            (Some(side), Ending::CalledOff) => format!("{} wins as {} calls off", name(side), name(side.enemy())),
            (_, Ending::Objective(line)) if usize::from(line) < self.aims.len() => self.aims[usize::from(line)].clone(),
            (Some(side), _) if self.mission == Some(Mission::Clash) => {
                format!("{} wins as the hero of {} is lost", name(side), name(side.enemy()))
            }
            (Some(side), _) => format!("{} wins by breaking {}", name(side), name(side.enemy())),
        }
    }

    /// With no battles yet, of the scenario that this game has just begun.
    pub(super) fn of(game: &dyn Match) -> Study {
        let (scenario, position) = (&game.header().scenario, game.position());
        let pieces = position.pieces().into_iter().zip(scenario.recruits());
        let aims = position.plot(BySide::new(|_| true)).aims;
        Study {
            elements: pieces.map(|(it, (side, _))| Fate { key: it.key, name: it.name, side, deaths: 0 }).collect(),
            armies: BySide::new(|side| scenario.armies[side].name.clone()),
            aims: aims.iter().map(|(_, aim)| aim.trim_end_matches('.').to_owned()).collect(),
            table: Some(scenario.table),
            mission: position.skirmishing().map(|_| scenario.mission),
            ..Study::default()
        }
    }

    pub(super) fn add(&mut self, index: u64, sample: Sample, tally: Tally, deaths: &[Death]) {
        self.tally = self.tally.plus(tally);
        self.piles.add(index, sample);
        for death in deaths {
            self.elements[death.element.index()].deaths += 1;
            self.table.into_iter().for_each(|table| self.heat.add(death.side, death.at, table));
        }
    }
}
