//! What stands on a base.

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

/// One figure of a skirmish, or a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    Spy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arms {
    Spear,
    Bow,
    Musket,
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

impl Warrior {
    pub fn troops(self) -> &'static str {
        match self {
            Warrior::Samurai { hero: true, .. } => "hero",
            Warrior::Samurai { .. } => "samurai",
            Warrior::Sergeant => "sergeant",
            Warrior::BannerBearer => "banner bearer",
            Warrior::Musician => "musician",
            Warrior::Man(Arms::Spear) => "spearman",
            Warrior::Man(Arms::Bow) => "bowman",
            Warrior::Man(Arms::Musket) => "musketman",
            Warrior::Group(Arms::Spear, _) => "spearmen",
            Warrior::Group(Arms::Bow, _) => "bowmen",
            Warrior::Group(Arms::Musket, _) => "musketmen",
            Warrior::MountedRetainer => "mounted retainer",
            Warrior::MountedBowman => "mounted bowman",
            Warrior::Spy => "spy",
        }
    }

    pub fn is_mounted(self) -> bool {
        matches!(self, Warrior::Samurai { mounted: true, .. } | Warrior::MountedRetainer | Warrior::MountedBowman)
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
        matches!(self, Figure::Gunner | Figure::Skirmish(Warrior::Man(Arms::Musket) | Warrior::Group(Arms::Musket, _)))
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
            Figure::Skirmish(warrior) if !warrior.is_mounted() && !matches!(warrior, Warrior::Group(..)) => 0.5,
            _ => 1.0,
        }
    }

    /// Whether its base is the disc within its footprint.
    pub fn is_round(self) -> bool {
        matches!(self, Figure::Skirmish(_))
    }
}
