//! All that can be entered in a ledger.

use super::{Books, Date, Fact, Force, Grant, Keepsake, PlayerId, Report, Term, Trial};
use crate::dice::{Random, Stream};
use crate::honour::skirmish::{Aftermath, USUAL};
use crate::stored::honour::{Face, Mission, Territory};
use crate::stored::{Clan, Seat};
use crate::{BySide, Refusal, Side};

/// Dice that are `None` are thrown from the seed.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// With no clan, he takes one that nobody has. The ledger recruits for him until he does so himself.
    Join {
        name: String,
        clan: Option<Clan>,
        seat: Seat,
    },
    Recruit {
        player: PlayerId,
        force: Force,
    },
    /// For a territory that he is owed.
    Roll {
        player: PlayerId,
        dice: Option<[Face; 2]>,
    },
    Reroll {
        player: PlayerId,
        dice: Option<[Face; 2]>,
    },
    /// Gives up his re-rolls. So does beginning his next battle.
    Keep {
        player: PlayerId,
    },
    /// His third territory.
    Choose {
        player: PlayerId,
        territory: Territory,
    },
    /// Begins a battle, which takes the next number. With no mission, the three come in turn.
    Pair {
        players: BySide<PlayerId>,
        mission: Option<Mission>,
    },
    /// One of the rolls to make first, for a real table. Gunbai's own table makes them itself.
    Try {
        battle: u32,
        side: Side,
        trial: Trial,
        dice: Option<Vec<Face>>,
    },
    /// Spends a Castle's re-roll on the last of those.
    Retry {
        battle: u32,
        side: Side,
        dice: Option<Vec<Face>>,
    },
    Result {
        battle: u32,
        report: Report,
    },
    /// The result of a battle that may never have been paired. Unless it is a `rematch`, a repeat is refused.
    Played {
        players: BySide<PlayerId>,
        report: Report,
        rematch: bool,
    },
    /// The result from Gunbai's table.
    Aftermath {
        battle: u32,
        aftermath: Aftermath,
    },
    KeepCard {
        player: PlayerId,
        card: Keepsake,
    },
    /// By agreement.
    End,
    /// Takes back an `End`, and any part of the term that has run out.
    Reopen,
    Agree(Term),
    Correct(Correction),
}

/// What should have been entered. Later entries stand.
#[derive(Clone, Debug, PartialEq)]
pub enum Correction {
    Player {
        player: PlayerId,
        name: String,
        clan: Clan,
        seat: Seat,
    },
    /// The two that he rolled, and the one that he chose.
    Start {
        player: PlayerId,
        territories: [Territory; 3],
    },
    /// As `Recruit`, but it may alter the abilities of a samurai who has fought.
    Force {
        player: PlayerId,
        force: Force,
    },
    /// With no `territory`, the one that was rolled goes to the true winner. This also restores a struck battle.
    Result {
        battle: u32,
        players: BySide<PlayerId>,
        report: Report,
        territory: Option<Territory>,
    },
    /// It was never fought, or is called off.
    StrikeBattle(u32),
    /// He joined by mistake, and has no battles.
    StrikePlayer(PlayerId),
}

/// An entry as it is worked out, on a copy of the books.
pub(super) struct Draft {
    pub books: Books,
    pub facts: Vec<Fact>,
    pub today: Date,
    pub seed: u64,
}

impl Draft {
    pub fn work_out(&mut self, entry: Entry) -> Result<(), Refusal> {
        match entry {
            Entry::Join { name, clan, seat } => self.join(&name, clan, seat),
            Entry::Recruit { player, force } => self.recruit(player, force),
            Entry::Roll { player, dice } => self.roll(player, dice),
            Entry::Reroll { player, dice } => self.reroll(player, dice),
            Entry::Keep { player } => self.keep(player),
            Entry::Choose { player, territory } => self.choose(player, territory),
            Entry::Pair { players, mission } => {
                let next = Random::new(self.seed, Stream::Ground, 0).below(3) + self.books.battles().len();
                self.pair(players, mission.or(Some(Mission::ALL[next % 3]))).map(drop)
            }
            Entry::Try { battle, side, trial, dice } => self.try_fate(battle, side, trial, dice),
            Entry::Retry { battle, side, dice } => self.retry(battle, side, dice),
            Entry::Result { battle, report } => self.result(battle, report),
            Entry::Played { players, report, rematch } => self.played(players, report, rematch),
            Entry::Aftermath { battle, aftermath } => self.aftermath(battle, &aftermath),
            Entry::KeepCard { player, card } => self.keep_card(player, card),
            Entry::End => self.end(),
            Entry::Reopen => self.reopen(),
            Entry::Agree(term) => self.agree(term),
            Entry::Correct(correction) => self.correct(correction),
        }?;
        self.refill()
    }

    pub fn note(&mut self, fact: Fact) -> Result<(), Refusal> {
        self.books.apply(&fact, self.today).map_err(|cause| Refusal(format!("{cause}; check the entry")))?;
        self.facts.push(fact);
        Ok(())
    }

    /// Each throw is drawn by its number, so a reopened ledger has the same dice to come.
    pub fn throw(&self, count: usize) -> Vec<Face> {
        let mut random = Random::new(self.seed, Stream::Dice, self.books.throws);
        let weights = [USUAL.die.crosses, USUAL.die.blanks, USUAL.die.ones, USUAL.die.twos].map(u16::from);
        (0..count).filter_map(|_| Face::numbered(random.throw(&weights))).collect()
    }

    /// A player who plays on has kept what he rolled.
    pub fn settle(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let is_open = |grant: &Grant| self.books.claim(*grant).is_some_and(|it| it.rerolls > 0);
        let open: Vec<Grant> = self.books.grants(player).filter(is_open).collect();
        open.into_iter().try_for_each(|grant| self.note(Fact::Kept { grant }))
    }
}
