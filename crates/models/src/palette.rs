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
                [0x58783E, 0x76924C, 0x9AA45C, 0x9C835A, 0xAEB866, 0x3C5630, 0xC9A3A4, 0x8FB050, 0x8DBE4C, 0x7FA0A0]
            }
            Season::Summer => {
                [0x4C6A38, 0x6A8242, 0x929652, 0x9A8056, 0xA8A95A, 0x2F4A2A, 0x62582F, 0x8AA548, 0x7A9E40, 0x66877E]
            }
            Season::Autumn => {
                [0x5C683C, 0x7C824A, 0xA09458, 0x94754E, 0xC2AA64, 0x4C4829, 0xA8502A, 0xC0A85C, 0xCCAA50, 0x6C7C68]
            }
            Season::Winter => {
                [0xB0BCC8, 0xC6CDD4, 0xD2D5D6, 0x8E8674, 0xE6E6E2, 0x6C7670, 0xBCC5CC, 0xB29C68, 0xA8956A, 0x9DB6C4]
            }
        }
        .map(hex);
        Palette { lush, grass, dry, earth, hilltop, undergrowth, fallen_leaves, tuft, rice, puddle }
    }
}
