//! Scenery tall enough to be lifted off when troops need its place.

mod buildings;
mod canes;
pub(crate) mod clutter;
pub(crate) mod houses;
pub(crate) mod joinery;
pub(crate) mod roof;
mod slope;
mod steading;
mod stones;
mod trees;
mod wildwood;

use gunbai_rules::stored::Season;
use gunbai_rules::table::Point;

pub(crate) use buildings::torii;
pub(crate) use stones::ringed_cross;

use crate::Model;
use crate::noise::Noise;
use crate::sculpt::Sculpt;

/// One tree or building on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    pub kind: PropKind,
    pub at: Point,
    /// Radians about world y.
    pub yaw: f32,
    pub scale: f32,
    /// How far it spreads on the table, already scaled.
    pub radius: f32,
}

/// Props of one kind share a model. The number tells variants apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PropKind {
    Pine(u8),
    Cedar(u8),
    Bamboo(u8),
    /// Taller and more open, for a skirmish.
    Canes(u8),
    /// This and the next three are in finer leaf, as they are planted larger for a skirmish.
    GreatPine(u8),
    GreatCedar(u8),
    GreatMaple(u8),
    GreatCherry(u8),
    Maple(u8),
    Cherry(u8),
    House(u8),
    ShrineGate,
    Oak(u8),
    Ash(u8),
    Birch(u8),
    Roundhouse(u8),
    MeadHall,
    Hayrick,
    StandingStones,
    StoneCross,
}

impl PropKind {
    /// Its radius and height before scaling.
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            PropKind::Pine(_) | PropKind::Maple(_) | PropKind::Cherry(_) => (0.4, 1.0),
            PropKind::Cedar(_) | PropKind::Bamboo(_) => (0.3, 1.3),
            PropKind::GreatPine(_) | PropKind::GreatMaple(_) | PropKind::GreatCherry(_) => (0.4, 1.0),
            PropKind::GreatCedar(_) => (0.3, 1.3),
            PropKind::Canes(_) => (0.24, 1.6),
            PropKind::House(_) => (0.58, 0.7),
            PropKind::ShrineGate => (0.36, 0.65),
            PropKind::Oak(_) => (0.46, 1.0),
            PropKind::Ash(_) => (0.38, 1.25),
            PropKind::Birch(_) => (0.28, 1.15),
            PropKind::Roundhouse(_) => (0.48, 0.6),
            PropKind::MeadHall => (0.66, 0.7),
            PropKind::Hayrick | PropKind::StoneCross => (0.2, 0.5),
            PropKind::StandingStones => (0.42, 0.4),
        }
    }

    /// What takes its place in a skirmish, where bamboo is terrain of its own and is not found in woods.
    pub(crate) fn great(self) -> PropKind {
        match self {
            PropKind::Pine(variant) => PropKind::GreatPine(variant),
            PropKind::Cedar(variant) => PropKind::GreatCedar(variant),
            PropKind::Maple(variant) | PropKind::Bamboo(variant) => PropKind::GreatMaple(variant),
            PropKind::Cherry(variant) => PropKind::GreatCherry(variant),
            _ => self,
        }
    }

    fn is_thatched(self) -> bool {
        matches!(self, PropKind::House(_) | PropKind::Roundhouse(_) | PropKind::MeadHall | PropKind::Hayrick)
    }
}

/// The origin is at its foot, and it runs a little below that so as not to float on a slope.
pub fn prop(kind: PropKind, season: Season) -> Model {
    let mut sculpt = Sculpt::default();
    let noise = |variant: u8| Noise(u32::from(variant) + 70);
    match kind {
        PropKind::Pine(variant) => trees::pine(&mut sculpt, noise(variant)),
        PropKind::Cedar(variant) => trees::cedar(&mut sculpt, noise(variant)),
        PropKind::Bamboo(variant) => trees::bamboo(&mut sculpt, noise(variant)),
        PropKind::Canes(variant) => canes::canes(&mut sculpt, noise(variant)),
        PropKind::Maple(variant) => trees::maple(&mut sculpt, season, variant),
        PropKind::Cherry(variant) => trees::cherry(&mut sculpt, season, variant),
        PropKind::GreatPine(variant) => sculpt.finely(|sculpt| trees::pine(sculpt, noise(variant))),
        PropKind::GreatCedar(variant) => sculpt.finely(|sculpt| trees::cedar(sculpt, noise(variant))),
        PropKind::GreatMaple(variant) => sculpt.finely(|sculpt| trees::maple(sculpt, season, variant)),
        PropKind::GreatCherry(variant) => sculpt.finely(|sculpt| trees::cherry(sculpt, season, variant)),
        PropKind::House(variant) => buildings::house(&mut sculpt, variant),
        PropKind::ShrineGate => buildings::shrine_gate(&mut sculpt),
        PropKind::Oak(variant) => wildwood::oak(&mut sculpt, season, noise(variant)),
        PropKind::Ash(variant) => wildwood::ash(&mut sculpt, season, noise(variant)),
        PropKind::Birch(variant) => wildwood::birch(&mut sculpt, season, noise(variant)),
        PropKind::Roundhouse(variant) => steading::roundhouse(&mut sculpt, noise(variant)),
        PropKind::MeadHall => steading::mead_hall(&mut sculpt),
        PropKind::Hayrick => steading::hayrick(&mut sculpt),
        PropKind::StandingStones => stones::standing_stones(&mut sculpt),
        PropKind::StoneCross => stones::stone_cross(&mut sculpt),
    }
    // Snow slides off bamboo leaves.
    if season == Season::Winter && !matches!(kind, PropKind::Canes(_)) {
        // Thatch holds snow at a pitch that a bough would shed it from.
        sculpt.snow(if kind.is_thatched() { 0.35 } else { 0.8 });
    }
    sculpt.drybrush(0.3);
    sculpt.finish()
}
