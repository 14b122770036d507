//! Who fights in a skirmish.

use serde::{Deserialize, Serialize};

/// One figure, or a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Warrior {
    Samurai {
        hero: bool,
        mounted: bool,
        bow: bool,
    },
    Sergeant,
    BannerBearer,
    Musician,
    Man(Arms),
    /// With the one to three men that it has left.
    Group(Arms, u8),
    MountedRetainer,
    MountedBowman,
    /// He is found, and never recruited.
    Spy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Arms {
    Spear,
    Bow,
    Musket,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// Aim, Agility, Strength, Wits and Honour.
    pub abilities: [u8; 5],
    pub actions: u8,
    pub points: u8,
}

impl Warrior {
    /// All that can be recruited, as a scenario spells them.
    pub const WORDS: [(&str, Warrior); 19] = {
        const fn samurai(hero: bool, mounted: bool, bow: bool) -> Warrior {
            Warrior::Samurai { hero, mounted, bow }
        }
        [
            ("hero", samurai(true, false, false)),
            ("hero with bow", samurai(true, false, true)),
            ("mounted hero", samurai(true, true, false)),
            ("mounted hero with bow", samurai(true, true, true)),
            ("samurai", samurai(false, false, false)),
            ("samurai with bow", samurai(false, false, true)),
            ("mounted samurai", samurai(false, true, false)),
            ("mounted samurai with bow", samurai(false, true, true)),
            ("sergeant", Warrior::Sergeant),
            ("banner bearer", Warrior::BannerBearer),
            ("musician", Warrior::Musician),
            ("spearman", Warrior::Man(Arms::Spear)),
            ("bowman", Warrior::Man(Arms::Bow)),
            ("musketman", Warrior::Man(Arms::Musket)),
            ("spearmen", Warrior::Group(Arms::Spear, 3)),
            ("bowmen", Warrior::Group(Arms::Bow, 3)),
            ("musketmen", Warrior::Group(Arms::Musket, 3)),
            ("mounted retainer", Warrior::MountedRetainer),
            ("mounted bowman", Warrior::MountedBowman),
        ]
    };

    /// As it was recruited: a group with all its men.
    pub fn whole(self) -> Warrior {
        if let Warrior::Group(arms, _) = self { Warrior::Group(arms, 3) } else { self }
    }

    pub fn word(self) -> &'static str {
        Warrior::WORDS.iter().find(|(_, it)| *it == self.whole()).map_or("spy", |(word, _)| word)
    }

    /// As sentences name it.
    pub fn troops(self) -> &'static str {
        match self {
            Warrior::Samurai { hero: true, .. } => "hero",
            Warrior::Samurai { .. } => "samurai",
            _ => self.word(),
        }
    }

    pub fn is_hero(self) -> bool {
        matches!(self, Warrior::Samurai { hero: true, .. })
    }

    pub fn is_samurai(self) -> bool {
        matches!(self, Warrior::Samurai { .. })
    }

    pub fn is_group(self) -> bool {
        matches!(self, Warrior::Group(..))
    }

    pub fn is_mounted(self) -> bool {
        matches!(self, Warrior::Samurai { mounted: true, .. } | Warrior::MountedRetainer | Warrior::MountedBowman)
    }

    pub fn missile(self) -> Option<Arms> {
        match self {
            Warrior::Samurai { bow: true, .. } | Warrior::MountedBowman => Some(Arms::Bow),
            Warrior::Man(arms) | Warrior::Group(arms, _) => Some(arms).filter(|it| *it != Arms::Spear),
            _ => None,
        }
    }

    /// Across its round base, in base widths of 2".
    pub fn diameter(self) -> f64 {
        if self.is_mounted() || self.is_group() { 1.0 } else { 0.5 }
    }
}
