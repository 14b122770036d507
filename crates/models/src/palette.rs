//! The colours of the ground in each season, shared by the table and the flock on the bases.

use gunbai_rules::stored::Season;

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
    pub fn of(season: Season) -> Palette {
        let colours = match season {
            Season::Spring => [
                0x527C3C, 0x76984A, 0xA0B05C, 0x9C8058, 0xB4C068, 0x3E5C30, 0xE0B0BC, 0x92B850, 0x8CC44A, 0x8CAEB4,
                0xF8E4E0,
            ],
            Season::Summer => [
                0x375E30, 0x567C3A, 0x869648, 0x9A7C52, 0x9CAA52, 0x2A4626, 0x62582F, 0x7CA444, 0x5C9C38, 0x6C949A,
                0xE8DC78,
            ],
            Season::Autumn => [
                0x5C6636, 0x868244, 0xAC9654, 0x8E6C48, 0xCCAC60, 0x4C4226, 0xB8502A, 0xCCB064, 0xDCB048, 0x70847C,
                0xC84A26,
            ],
            Season::Winter => [
                0xAEBCCE, 0xCAD2DC, 0xDADDE0, 0x847A6A, 0xEAEAE8, 0x66706C, 0xBCC5CC, 0xB29C68, 0xA8956A, 0x8CA6B8,
                0xF0F2F4,
            ],
        };
        let [lush, grass, dry, earth, hilltop, undergrowth, fallen_leaves, tuft, rice, puddle, bloom] =
            colours.map(hex);
        Palette { lush, grass, dry, earth, hilltop, undergrowth, fallen_leaves, tuft, rice, puddle, bloom }
    }
}
