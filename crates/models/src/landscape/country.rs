//! What is built and what grows in each period.

use gunbai_rules::view::Period;

use crate::PropKind::{self, *};

pub struct Country {
    /// In the order in which they are built, over and over.
    pub houses: [PropKind; 5],
    /// Set round the edge of each village.
    pub outskirts: [PropKind; 4],
    /// Set at the edge of a wood, before its trees.
    pub landmark: Option<PropKind>,
    /// The tree for a kind of grove, from 0 to 1.
    pub species: fn(f32) -> fn(u8) -> PropKind,
}

const JAPAN: Country = Country {
    houses: [House(0), House(1), House(0), House(2), House(1)],
    outskirts: [ShrineGate, Cherry(0), Pine(0), Cherry(1)],
    landmark: None,
    species: |grove| match grove {
        ..0.25 => Bamboo,
        ..0.45 => Cherry,
        ..0.58 => Maple,
        ..0.72 => Pine,
        _ => Cedar,
    },
};

const BRITAIN: Country = Country {
    houses: [MeadHall, Roundhouse(0), Roundhouse(1), Roundhouse(2), Roundhouse(0)],
    outskirts: [StoneCross, Hayrick, Birch(0), Hayrick],
    landmark: Some(StandingStones),
    species: |grove| match grove {
        ..0.36 => Birch,
        ..0.62 => Oak,
        _ => Ash,
    },
};

impl Country {
    pub fn of(period: Period) -> Country {
        match period {
            Period::Sengoku => JAPAN,
            Period::DarkAge => BRITAIN,
        }
    }
}
