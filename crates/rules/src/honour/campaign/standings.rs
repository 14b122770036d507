//! Who leads, when it all ends, and who wins (1.5).

use std::cmp::Reverse;

use super::entry::Draft;
use super::{Awaited, Books, Date, Fact, PlayerId, Term};
use crate::Refusal;
use crate::words::listed;

#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    /// Most territories first.
    pub rows: Vec<Standing>,
    /// Those with a result.
    pub battles: usize,
    pub ending: Option<Ending>,
    /// Empty until it has ended and every result and roll is in. Players who tie share the victory.
    pub winners: Vec<PlayerId>,
    /// How it stands, in a sentence or two.
    pub summary: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1, and shared by players with as many territories.
    pub place: usize,
    pub player: PlayerId,
    pub territories: usize,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Agreed,
    Date(Date),
    Battles(u32),
}

impl Ending {
    fn in_words(self) -> String {
        match self {
            Ending::Agreed => "by agreement".into(),
            Ending::Date(until) => format!("on {}", until.in_words()),
            Ending::Battles(1) => "after 1 battle".into(),
            Ending::Battles(count) => format!("after {count} battles"),
        }
    }
}

impl Term {
    /// "on 31 March 2027 or after 20 battles", "when its players agree".
    pub fn in_words(self) -> String {
        let endings = self.until.map(Ending::Date).into_iter().chain(self.battles.map(Ending::Battles));
        let endings: Vec<String> = endings.map(Ending::in_words).collect();
        if endings.is_empty() { "when its players agree".into() } else { endings.join(" or ") }
    }

    pub(super) fn check(self) -> Result<(), Refusal> {
        insist!(self.battles != Some(0), "a campaign cannot end after no battles; give 1 or more");
        Ok(())
    }
}

impl Books {
    /// Why no more battles may begin.
    pub fn ending(&self, today: Date) -> Option<Ending> {
        let Term { until, battles } = self.charter.term;
        let by_battles = battles.filter(|it| self.results() >= *it as usize).map(Ending::Battles);
        self.ended.then_some(Ending::Agreed).or(by_battles).or(until.filter(|it| today > *it).map(Ending::Date))
    }

    pub fn standings(&self, today: Date) -> Standings {
        let mut rows: Vec<Standing> = self.players().map(|it| self.standing(it.id)).collect();
        rows.sort_by_key(|it| (Reverse((it.territories, it.won)), it.lost));
        for nth in 0..rows.len() {
            rows[nth].place = 1 + rows.partition_point(|it| it.territories > rows[nth].territories);
        }
        let leaders: Vec<PlayerId> = rows.iter().filter(|it| it.place == 1).map(|it| it.player).collect();
        let names = listed(&leaders.iter().map(|it| self[*it].name.as_str()).collect::<Vec<_>>());
        let most = match rows.first().map_or(0, |it| it.territories) {
            1 => "1 territory".to_owned(),
            most => format!("{most} territories"),
        };
        let (ending, battles, is_settled) = (self.ending(today), self.results(), self.outstanding().is_none());
        let lead = match (leaders.len(), ending.is_some() && is_settled) {
            (0, _) => "Nobody has joined.".to_owned(),
            (1, true) => format!("{names} wins, with {most}."),
            (_, true) => format!("{names} share the victory, with {most} each."),
            _ if battles == 0 => "No battle has been fought.".to_owned(),
            (1, _) => format!("{names} leads, with {most}."),
            _ => format!("{names} share the lead, with {most} each."),
        };
        let summary = match ending {
            None => format!("{lead} The campaign ends {}.", self.charter.term.in_words()),
            Some(ending) if is_settled => format!("{lead} The campaign ended {}.", ending.in_words()),
            Some(ending) => format!("{lead} The campaign ended {}, but not all is entered.", ending.in_words()),
        };
        let winners = if ending.is_some() && is_settled { leaders } else { Vec::new() };
        Standings { rows, battles, ending, winners, summary }
    }

    fn standing(&self, player: PlayerId) -> Standing {
        let won = self.fought_by(player).filter(|it| it.winner() == Some(player)).count();
        let drawn = self.fought_by(player).filter(|it| it.winner().is_none()).count();
        let territories = self.estate(player).realm.territories.len();
        Standing { place: 0, player, territories, won, drawn, lost: self.fought_by(player).count() - won - drawn }
    }

    fn results(&self) -> usize {
        self.battles().iter().filter(|it| it.result().is_some()).count()
    }

    /// What could still change a count of territories.
    fn outstanding(&self) -> Option<Awaited> {
        let counts =
            |it: &Awaited| matches!(it, Awaited::Result { .. } | Awaited::Roll { .. } | Awaited::Choice { .. });
        self.awaited().into_iter().find(counts)
    }

    pub(super) fn check_open(&self, today: Date) -> Result<(), Refusal> {
        let Some(ending) = self.ending(today) else { return Ok(()) };
        Err(Refusal(format!("the campaign ended {}; reopen it to play on", ending.in_words())))
    }

    pub(super) fn check_room(&self, today: Date) -> Result<(), Refusal> {
        self.check_open(today)?;
        let begun = self.results() + self.pending().count();
        let has_room = self.charter.term.battles.is_none_or(|it| begun < it as usize);
        insist!(has_room, "the campaign's last battle has already begun; agree a later end to play on");
        Ok(())
    }
}

impl Draft {
    pub(super) fn end(&mut self) -> Result<(), Refusal> {
        insist!(!self.books.ended, "the campaign has already ended; the standings name its winner");
        if let Some(awaited) = self.books.outstanding() {
            return Err(Refusal(format!("{}; settle that before the end", self.books.question(&awaited))));
        }
        self.note(Fact::Ended)
    }

    pub(super) fn reopen(&mut self) -> Result<(), Refusal> {
        insist!(self.books.ending(self.today).is_some(), "the campaign has not ended; play on");
        let old = self.books.charter.term;
        let battles = old.battles.filter(|it| self.books.results() < *it as usize);
        let term = Term { until: old.until.filter(|it| self.today <= *it), battles };
        self.note(Fact::Reopened)?;
        if term == old { Ok(()) } else { self.note(Fact::Agreed { term }) }
    }

    pub(super) fn agree(&mut self, term: Term) -> Result<(), Refusal> {
        term.check()?;
        self.note(Fact::Agreed { term })
    }
}
