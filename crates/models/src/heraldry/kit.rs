//! What a body of men wears: whose colours, whose mon, and whether the colours are reversed.

use gunbai_rules::stored::Clan;
use gunbai_rules::view::Period;

use super::clashes;

/// Wherever a kit is asked for, a [`Clan`] will do for its usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kit {
    pub clan: Clan,
    /// A vassal house bears its own mon on the clan's colours.
    pub house: Option<House>,
    /// A dark clan goes pale, and a pale clan dark.
    pub reversed: bool,
}

impl From<Clan> for Kit {
    fn from(clan: Clan) -> Kit {
        Kit { clan, house: None, reversed: false }
    }
}

impl Kit {
    /// What `clan` wears to face an `enemy` who is in his usual kit.
    pub fn against(clan: Clan, enemy: Clan) -> Kit {
        Kit { reversed: clashes(enemy, clan), ..clan.into() }
    }

    /// Which decides what its camp, its boats and its tray look like.
    pub(crate) fn period(self) -> Period {
        if Clan::PEOPLES.contains(&self.clan) { Period::DarkAge } else { Period::Sengoku }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum House {
    Ii,
    Sanada,
    Kobayakawa,
    Kuroda,
}

impl House {
    pub const ALL: [House; 4] = [House::Ii, House::Sanada, House::Kobayakawa, House::Kuroda];

    /// The first house that is a word of an element's name. Case counts, or "Spearmen II" would be Ii's.
    pub fn named(text: &str) -> Option<House> {
        text.split(|letter: char| !letter.is_alphabetic()).find_map(|word| match word {
            "Ii" => Some(House::Ii),
            "Sanada" => Some(House::Sanada),
            "Kobayakawa" => Some(House::Kobayakawa),
            "Kuroda" => Some(House::Kuroda),
            _ => None,
        })
    }
}
