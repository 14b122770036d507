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
}
