//! What sets one samurai apart from another.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prowess {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub skills: Vec<Skill>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub varied: Option<Varied>,
}

/// +1 to one ability, for -1 to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Varied {
    pub up: Ability,
    pub down: Ability,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Ability {
    Aim,
    Agility,
    Strength,
    Wits,
    Honour,
}

impl Ability {
    pub const ALL: [Ability; 5] = [Ability::Aim, Ability::Agility, Ability::Strength, Ability::Wits, Ability::Honour];

    pub fn name(self) -> &'static str {
        ["Aim", "Agility", "Strength", "Wits", "Honour"][self as usize]
    }
}

/// Two of each type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Skill {
    SwordMaster,
    KeenEye,
    Nimble,
    SureFooted,
    MightyCharge,
    Tough,
    Inspiring,
    Resolute,
    BattleCry,
    Drillmaster,
}

impl Skill {
    pub const ALL: [Skill; 10] = {
        use Skill::*;
        [SwordMaster, KeenEye, Nimble, SureFooted, MightyCharge, Tough, Inspiring, Resolute, BattleCry, Drillmaster]
    };

    pub fn name(self) -> &'static str {
        self.card().0
    }

    pub fn effect(self) -> &'static str {
        self.card().1
    }

    /// "Mastery", "Commander".
    pub fn kind(self) -> &'static str {
        ["Mastery", "Agility", "Strength", "Honour", "Commander"][self as usize / 2]
    }

    pub fn is_commander(self) -> bool {
        matches!(self, Skill::BattleCry | Skill::Drillmaster)
    }

    fn card(self) -> (&'static str, &'static str) {
        match self {
            Skill::SwordMaster => ("Sword Master", "re-rolls a melee strike, once a turn"),
            Skill::KeenEye => ("Keen Eye", "+1 die to shoot"),
            Skill::Nimble => ("Nimble", "+1 die to avoid, once a turn"),
            Skill::SureFooted => ("Sure-footed", "ignores barriers and rough ground"),
            Skill::MightyCharge => ("Mighty Charge", "+1 damage die on a charge"),
            Skill::Tough => ("Tough", "cancels one blood drop, once a battle"),
            Skill::Inspiring => ("Inspiring", "friends within 6\" re-roll a failed Test of Honour, once a turn"),
            Skill::Resolute => ("Resolute", "+1 Honour"),
            Skill::BattleCry => ("Battle Cry", "a commoner within 6\" acts for free, once a battle"),
            Skill::Drillmaster => ("Drillmaster", "commoners within 6\" have +1 die to strike"),
        }
    }
}
