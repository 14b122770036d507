//! The ledger told as sentences.

use super::{Books, Date, Fact, Grant, Keepsake, Ledger, Player, PlayerId, Recruiter, Report};
use crate::stored::honour::Territory;
use crate::stored::{Clan, Seat};
use crate::words::listed;
use crate::{BySide, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Happening {
    /// Its place in [`Ledger::lines`].
    pub entry: usize,
    pub on: Date,
    pub battle: Option<u32>,
    pub text: String,
    pub is_correction: bool,
    /// A later correction has replaced it.
    pub is_superseded: bool,
    subject: Subject,
}

impl Happening {
    /// Whether the next belongs in the same paragraph, as a victor's roll does after his victory.
    pub fn runs_into(&self, next: &Happening) -> bool {
        let is_one_matter = match (self.subject, next.subject) {
            (Subject::Joining(one), Subject::Start(other)) => one == other,
            (one, other) => one == other && one != Subject::Other,
        };
        is_one_matter && !next.is_correction && (self.on, self.is_superseded) == (next.on, next.is_superseded)
    }
}

/// What a fact is about, and so what a correction replaces.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Subject {
    Joining(PlayerId),
    Start(PlayerId),
    Pairing(u32),
    Result(u32),
    Other,
}

impl Ledger {
    /// Oldest first, with each player's name as it was then.
    pub fn history(&self) -> Vec<Happening> {
        let mut books = Books::new(self.header().charter.clone());
        let (mut told, mut joined): (Vec<Happening>, _) = (Vec::new(), 0..);
        for (entry, line) in self.lines().iter().enumerate() {
            for fact in &line.facts {
                let (subject, replaced) = match fact {
                    Fact::Joined { .. } => (Subject::Joining(PlayerId(joined.next().unwrap_or(0))), Vec::new()),
                    _ => subjects(fact, &books),
                };
                if !replaced.is_empty() {
                    told.iter_mut().filter(|it| replaced.contains(&it.subject)).for_each(|it| it.is_superseded = true);
                }
                let battle = if let Subject::Pairing(it) | Subject::Result(it) = subject { Some(it) } else { None };
                let is_correction = !replaced.is_empty()
                    || matches!(fact, Fact::CorrectedPlayer { .. } | Fact::Recruited { by: Recruiter::Correction, .. });
                let happening =
                    |text| Happening { entry, on: line.on, battle, text, is_correction, is_superseded: false, subject };
                told.extend(books.tell(fact).map(happening));
                // Each was applied once already, when it was entered or read.
                let _ = books.apply(fact, line.on);
            }
        }
        told
    }
}

/// Its own, and those that it replaces.
fn subjects(fact: &Fact, books: &Books) -> (Subject, Vec<Subject>) {
    use Subject::*;
    match *fact {
        Fact::Rolled { grant, .. } | Fact::Kept { grant } => match grant {
            Grant::First(player) | Grant::Second(player) => (Start(player), vec![]),
            Grant::Victory(battle) => (Result(battle), vec![]),
        },
        Fact::Chose { player, .. } => (Start(player), vec![]),
        Fact::Paired { .. } => (Pairing(books.battles().len() as u32 + 1), vec![]),
        Fact::Tried { battle, .. } | Fact::Retried { battle, .. } => (Pairing(battle), vec![]),
        Fact::Fought { battle, .. } | Fact::KeptCard { battle, .. } => (Result(battle), vec![]),
        Fact::CorrectedStart { player, .. } => (Start(player), vec![Start(player)]),
        Fact::CorrectedResult { battle, .. } => (Result(battle), vec![Result(battle)]),
        Fact::StruckBattle { battle } => (Result(battle), vec![Pairing(battle), Result(battle)]),
        Fact::StruckPlayer { player } => (Other, vec![Joining(player), Start(player)]),
        _ => (Other, vec![]),
    }
}

fn introduced(name: &str, clan: Clan, seat: &Seat) -> String {
    match seat {
        Seat::Person if name == clan.name() => name.to_owned(),
        Seat::Bot { name: bot, .. } if name == clan.name() => format!("{name} (played by the {bot} bot)"),
        Seat::Person => format!("{name} ({})", clan.name()),
        Seat::Bot { name: bot, .. } => format!("{name} ({}, played by the {bot} bot)", clan.name()),
    }
}

/// A bot goes by its hero's name.
fn kept(player: &Player, card: &Keepsake) -> String {
    let (name, samurai, skill) = (&player.name, &player.force[card.post].name, card.skill.name());
    if name == samurai { format!("{name} kept {skill}") } else { format!("{name}'s {samurai} kept {skill}") }
}

impl Books {
    /// Before it is applied. None for what is routine.
    fn tell(&self, fact: &Fact) -> Option<String> {
        let name = |player: &PlayerId| &self[*player].name;
        let players = |battle: &u32| self.battle(*battle).ok().map(|it| it.players);
        let claimant = |grant: &Grant| match *grant {
            Grant::First(player) | Grant::Second(player) => Some(name(&player)),
            Grant::Victory(battle) => Some(name(&self.battle(battle).ok()?.winner()?)),
        };
        Some(match fact {
            Fact::Joined { name, clan, seat, .. } => format!("{} joined.", introduced(name, *clan, seat)),
            Fact::Recruited { player, force, by } => {
                let (name, force) = (name(player), force.in_words());
                match by {
                    Recruiter::Player => format!("{name} recruited: {force}."),
                    Recruiter::Correction => format!("Correction: {name}'s force is {force}."),
                    Recruiter::Shortfall => {
                        format!("{name} no longer had the points for that force, and has: {force}.")
                    }
                    Recruiter::Ledger => return None,
                }
            }
            Fact::Rolled { grant, territory, .. } => {
                let (name, [first, second]) = (claimant(grant)?, territory.dice().map(|it| it.name()));
                match self.claim(*grant)?.territory() {
                    None => format!("{name} rolled {first} {second}: {}.", territory.name()),
                    Some(old) => {
                        format!("{name} gave up {}, and rolled {first} {second}: {}.", old.name(), territory.name())
                    }
                }
            }
            Fact::Kept { grant } => format!("{} kept {}.", claimant(grant)?, self.claim(*grant)?.territory()?.name()),
            Fact::Chose { player, territory } => format!("{} chose {}.", name(player), territory.name()),
            Fact::Paired { players: BySide { attacker, defender }, mission } => {
                let (number, mission) = (self.battles().len() + 1, (*mission)?.name());
                format!("Battle {number} began: {} against {} ({mission}).", name(attacker), name(defender))
            }
            Fact::Tried { battle, omen } => {
                let (name, territory) = (name(&players(battle)?[omen.side]), omen.trial.territory().name());
                format!("{name}'s {territory} rolled {}.", omen.in_words())
            }
            Fact::Retried { battle, omen } => {
                format!(
                    "{} spent the Castle's re-roll, and rolled {}.",
                    name(&players(battle)?[omen.side]),
                    omen.in_words()
                )
            }
            Fact::Fought { battle, report, .. } => {
                format!("Battle {battle}: {}", self.account(players(battle)?, report))
            }
            Fact::KeptCard { battle, side, card } => kept(&self[players(battle)?[*side]], card) + ".",
            Fact::Ended => "The players agreed to end the campaign.".to_owned(),
            Fact::Reopened => "The campaign was reopened.".to_owned(),
            Fact::Agreed { term } => format!("The campaign now ends {}.", term.in_words()),
            Fact::CorrectedPlayer { player, name, clan, seat } => {
                let old = introduced(&self[*player].name, self[*player].clan, &self[*player].seat);
                format!("Correction: {old} is {}.", introduced(name, *clan, seat))
            }
            Fact::CorrectedStart { player, territories } => {
                format!("Correction: {} began with {}.", name(player), listed(&territories.map(Territory::name)))
            }
            Fact::CorrectedResult { battle, players, report, prize } => {
                let won = report.winner.zip(prize.territory());
                let prize = won.map(|(side, it)| format!(" {} gained {}.", name(&players[side]), it.name()));
                format!(
                    "Correction to battle {battle}: {}{}",
                    self.account(*players, report),
                    prize.unwrap_or_default()
                )
            }
            Fact::StruckBattle { battle } => format!("{} was struck out.", self.billing(*battle)),
            Fact::StruckPlayer { player } => format!("{} was struck out.", name(player)),
        })
    }

    fn account(&self, players: BySide<PlayerId>, report: &Report) -> String {
        let mut sentences = vec![self.verdict(players, report.winner)];
        for side in Side::BOTH {
            let (player, toll) = (&self[players[side]], &report.sides[side]);
            let name = &player.name;
            sentences.extend(toll.cleansed.then(|| format!("{name} was rid of a Dishonour card at the Shrine")));
            sentences.extend(match toll.spies_caught {
                0 => toll.dishonoured.then(|| format!("{name} retained a Dishonour card")),
                1 => Some(format!("{name}'s spy was caught, for a Dishonour card and the Network of Spies")),
                spies => Some(format!("{name}'s {spies} spies were caught, for a Dishonour card and their Networks")),
            });
            sentences.extend(toll.cards.iter().map(|card| kept(player, card)));
        }
        sentences.join(". ") + "."
    }
}
