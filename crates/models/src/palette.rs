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
}

impl Palette {
    pub fn of(season: Season) -> Palette {
        let [lush, grass, dry, earth, hilltop, undergrowth, fallen_leaves, tuft, rice, puddle] = match season {
            Season::Spring => {
                [0x587E3A, 0x779A48, 0x9BAA58, 0x9C835A, 0xAEB866, 0x3C5630, 0xC9A3A4, 0x8FB050, 0x8DBE4C, 0x7FA0A0]
            }
            Season::Summer => {
                [0x4C7034, 0x6A883E, 0x939A4E, 0x9A8056, 0xA8A95A, 0x2F4A2A, 0x62582F, 0x8AA548, 0x6FAE3A, 0x5F8A84]
            }
            Season::Autumn => {
                [0x666F38, 0x898A46, 0xAB9A54, 0x94754E, 0xC2AA64, 0x4C4829, 0xA8502A, 0xC0A85C, 0xE0B846, 0x7C7F58]
            }
            Season::Winter => {
                [0xC0CAD6, 0xD5DBE2, 0xE0E3E5, 0x998D74, 0xF4F4F2, 0x6C7670, 0xBCC5CC, 0xB29C68, 0xA8956A, 0x9DB6C4]
            }
        }
        .map(hex);
        Palette { lush, grass, dry, earth, hilltop, undergrowth, fallen_leaves, tuft, rice, puddle }
    }
}
