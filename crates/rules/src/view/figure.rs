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
        }
    }

    /// Whether its loss counts against its army.
    pub fn counts(self) -> bool {
        !matches!(self, Figure::Messenger | Figure::Tent)
    }

    /// Of its base, in base widths.
    pub fn width(self) -> f64 {
        if self == Figure::Messenger { 0.34 } else { 1.0 }
    }
}
