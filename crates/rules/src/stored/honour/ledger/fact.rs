//! What a ledger records. Battles are numbered from 1, in the order in which they were begun.

use serde::{Deserialize, Serialize};

use super::{Force, Post, Term, is_default};
use crate::stored::honour::{Face, Mission, Skill, Territory};
use crate::stored::{Clan, Seat};
use crate::{BySide, Side};

/// From 0, in the order of joining.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub usize);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fact {
    Joined {
        name: String,
        clan: Clan,
        seat: Seat,
        force: Force,
    },
    Recruited {
        player: PlayerId,
        force: Force,
        by: Recruiter,
    },
    /// With the re-rolls that are still open.
    Rolled {
        grant: Grant,
        territory: Territory,
        rerolls: u8,
    },
    Kept {
        grant: Grant,
    },
    Chose {
        player: PlayerId,
        territory: Territory,
    },
    Paired {
        players: BySide<PlayerId>,
        mission: Option<Mission>,
    },
    Tried {
        battle: u32,
        omen: Omen,
    },
    /// With a Castle's re-roll. It takes the place of that side's last.
    Retried {
        battle: u32,
        omen: Omen,
    },
    Fought {
        battle: u32,
        report: Report,
        offers: Vec<Offer>,
    },
    KeptCard {
        battle: u32,
        side: Side,
        card: Keepsake,
    },
    Ended,
    Reopened,
    Agreed {
        term: Term,
    },
    CorrectedPlayer {
        player: PlayerId,
        name: String,
        clan: Clan,
        seat: Seat,
    },
    CorrectedStart {
        player: PlayerId,
        territories: [Territory; 3],
    },
    CorrectedResult {
        battle: u32,
        players: BySide<PlayerId>,
        report: Report,
        prize: Claim,
    },
    StruckBattle {
        battle: u32,
    },
    StruckPlayer {
        player: PlayerId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Recruiter {
    Player,
    Correction,
    /// The ledger, to which the commoners are left.
    Ledger,
    /// The ledger, as a correction left too few points for the player's own choice.
    Shortfall,
}

/// Why a territory is rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grant {
    First(PlayerId),
    Second(PlayerId),
    Victory(u32),
}

/// The rolls for one territory. The last is held.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub rolls: Vec<Territory>,
    /// Those still open.
    pub rerolls: u8,
}

impl Claim {
    pub fn territory(&self) -> Option<Territory> {
        self.rolls.last().copied()
    }
}

/// A roll that a territory brings before a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Trial {
    Shrine,
    Spy,
    Training,
}

/// How one fell, for a battle on a real table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Omen {
    pub side: Side,
    pub trial: Trial,
    pub dice: Vec<Face>,
}

/// How a battle ended.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// None in a draw.
    pub winner: Option<Side>,
    pub sides: BySide<Toll>,
}

/// What a battle changed for one side, whoever won.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Toll {
    #[serde(skip_serializing_if = "is_default")]
    pub spies_caught: u8,
    /// Its Shrine rid it of the card that it had retained.
    #[serde(skip_serializing_if = "is_default")]
    pub cleansed: bool,
    /// It took a Dishonour card. A caught spy brings one without this.
    #[serde(skip_serializing_if = "is_default")]
    pub dishonoured: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub cards: Vec<Keepsake>,
}

impl Toll {
    pub fn card_of(&self, post: Post) -> Option<Skill> {
        self.cards.iter().find(|it| it.post == post).map(|it| it.skill)
    }
}

/// The new card that a samurai keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keepsake {
    pub post: Post,
    pub skill: Skill,
}

/// The new cards of which a samurai has yet to choose one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub side: Side,
    pub post: Post,
    pub cards: Vec<Skill>,
}
