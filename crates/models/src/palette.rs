//! The colours of the ground in each season, shared by the table and the flock on the bases.

use gunbai_rules::stored::Season;
use gunbai_rules::view::Period;

use crate::colour::{Colour, hex};

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub lush: Colour,
    pub grass: Colour,
    pub dry: Colour,
    pub earth: Colour,
    pub hilltop: Colour,
    pub undergrowth: Colour,
    pub fallen_leaves: Colour,
    pub tuft: Colour,
    pub rice: Colour,
    pub puddle: Colour,
    /// Wild flowers, or what the wind has dropped.
    pub bloom: Colour,
}

impl Palette {
    /// Britain has bluebells and bracken where Japan has fallen petals and red maple leaves.
    pub fn local(period: Period, season: Season) -> Palette {
        let [fallen_leaves, bloom] = match (period, season) {
            (Period::DarkAge, Season::Spring) => [0x626A96, 0xF4EEB8],
            (Period::DarkAge, Season::Autumn) => [0x96622C, 0x9A6488],
            _ => return Palette::of(season),
        };
        Palette { fallen_leaves: hex(fallen_leaves), bloom: hex(bloom), ..Palette::of(season) }
    }

    pub fn of(season: Season) -> Palette {
        let colours = match season {
            Season::Spring => [
                0x587C44, 0x7A9650, 0xA2AC62, 0x9C8058, 0xB4C068, 0x3E5C30, 0xE0B0BC, 0x92B850, 0x8CC44A, 0x88A8A8,
                0xF8E4E0,
            ],
            Season::Summer => [
                0x405F36, 0x5E7C40, 0x8A944E, 0x947C54, 0xA0A858, 0x2A4626, 0x62582F, 0x7C9C46, 0x6E9840, 0x709894,
                0xE8DC78,
            ],
            Season::Autumn => [
                0x54643A, 0x7A7E46, 0xA49256, 0x8E6C48, 0xB4A458, 0x4C4226, 0xB8502A, 0xCCB064, 0xCCAA54, 0x70847C,
                0xC84A26,
            ],
            Season::Winter => [
                0xA4B2C6, 0xBEC7D3, 0xCED2D6, 0x847A6A, 0xDCDCDC, 0x66706C, 0xBCC5CC, 0xB29C68, 0xA8956A, 0x8CA6B8,
                0xF0F2F4,
            ],
        };
        let [lush, grass, dry, earth, hilltop, undergrowth, fallen_leaves, tuft, rice, puddle, bloom] =
            colours.map(hex);
        Palette { lush, grass, dry, earth, hilltop, undergrowth, fallen_leaves, tuft, rice, puddle, bloom }
    }
}
