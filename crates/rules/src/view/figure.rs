//! What stands on a base.

use crate::stored::honour::{Arms, Warrior};

/// The miniatures that a piece is shown with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    /// Mounted, under his standard.
    Daimyo,
    DaimyoOnFoot,
    Lancer,
    HorseArcher,
    LightHorse,
    Swordsman,
    Spearman,
    Ronin,
    Gunner,
    Pikeman,
    Bowman,
    /// Warrior monks.
    Warband,
    Skirmisher,
    /// A peasant league.
    Horde,
    Cannon,
    Baggage,
    /// Spears and bows together.
    Ashigaru,
    /// One tsukai-ban, on a small base.
    Messenger,
    /// The curtained command post.
    Tent,
    DarkAge(DarkAge),
    /// On a round base.
    Skirmish(Warrior),
}

/// The units of Britain after Rome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DarkAge {
    Shieldwall(Rank),
    Warriors(Rank),
    Riders(Rank),
    Chariots,
    Cataphracts,
    Bows,
    FootSkirmishers(Missile),
    MountedSkirmishers(Missile),
    Monks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rank {
    Ordinary,
    Noble,
    /// With the leader among them.
    Companions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Missile {
    Bow,
    Javelin,
}

impl DarkAge {
    pub fn troops(self) -> &'static str {
        use DarkAge::*;
        match self {
            Shieldwall(Rank::Companions) | Warriors(Rank::Companions) | Riders(Rank::Companions) => "Companions",
            Shieldwall(Rank::Noble) => "noble shieldwall",
            Shieldwall(Rank::Ordinary) => "shieldwall",
            Warriors(Rank::Noble) => "noble warriors",
            Warriors(Rank::Ordinary) => "warriors",
            Riders(Rank::Noble) => "noble riders",
            Riders(Rank::Ordinary) => "riders",
            Chariots => "chariots",
            Cataphracts => "cataphracts",
            Bows => "bows",
            FootSkirmishers(_) => "skirmishers",
            MountedSkirmishers(_) => "mounted skirmishers",
            Monks => "monks",
        }
    }
}

impl Figure {
    /// As sentences name them.
    pub fn troops(self) -> &'static str {
        match self {
            Figure::Daimyo | Figure::DaimyoOnFoot => "daimyo",
            Figure::Lancer => "lancers",
            Figure::HorseArcher => "horse archers",
            Figure::LightHorse => "light horse",
            Figure::Swordsman => "swordsmen",
            Figure::Spearman => "spearmen",
            Figure::Ronin => "ronin",
            Figure::Gunner => "gunners",
            Figure::Pikeman => "pikemen",
            Figure::Bowman => "bowmen",
            Figure::Warband => "warband",
            Figure::Skirmisher => "skirmishers",
            Figure::Horde => "levies",
            Figure::Cannon => "artillery",
            Figure::Baggage => "baggage",
            Figure::Ashigaru => "ashigaru",
            Figure::Messenger => "messenger",
            Figure::Tent => "tent",
            Figure::DarkAge(unit) => unit.troops(),
            Figure::Skirmish(warrior) => warrior.troops(),
        }
    }

    pub fn is_mounted(self) -> bool {
        use DarkAge::{Cataphracts, Chariots, MountedSkirmishers, Riders};
        match self {
            Figure::DarkAge(unit) => matches!(unit, Riders(_) | Chariots | Cataphracts | MountedSkirmishers(_)),
            Figure::Skirmish(warrior) => warrior.is_mounted(),
            _ => [Figure::Daimyo, Figure::Lancer, Figure::HorseArcher, Figure::LightHorse, Figure::Messenger]
                .contains(&self),
        }
    }

    pub fn has_guns(self) -> bool {
        self == Figure::Gunner || matches!(self, Figure::Skirmish(it) if it.missile() == Some(Arms::Musket))
    }

    /// Whether its loss counts against its army.
    pub fn counts(self) -> bool {
        let skirmishers = matches!(self, Figure::DarkAge(DarkAge::FootSkirmishers(_) | DarkAge::MountedSkirmishers(_)));
        !skirmishers && !matches!(self, Figure::Messenger | Figure::Tent | Figure::Skirmish(Warrior::Spy))
    }

    /// Of its base, in base widths.
    pub fn width(self) -> f64 {
        match self {
            Figure::Messenger => 0.34,
            Figure::Skirmish(warrior) => warrior.diameter(),
            _ => 1.0,
        }
    }

    /// Whether its base is the disc within its footprint. Its pose is still the middle of that square's front edge.
    pub fn is_round(self) -> bool {
        matches!(self, Figure::Skirmish(_))
    }
}
