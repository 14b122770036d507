//! Each clan's colours. A mon had no fixed colour, so these are chosen to tell sides apart.

use gunbai_rules::stored::Clan;

use crate::colour::{Colour, hex, lightness, linear};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Livery {
    /// The ground of its flags, in sRGB.
    pub field: [u8; 3],
    /// The crest upon them, in sRGB.
    pub mon: [u8; 3],
    pub(crate) clan: Clan,
    pub(crate) armour: Colour,
    pub(crate) lacing: Colour,
    pub(crate) cloth: Colour,
}

impl Livery {
    pub(crate) fn field(&self) -> Colour {
        linear(self.field)
    }

    pub(crate) fn ink(&self) -> Colour {
        linear(self.mon)
    }
}

pub fn livery(clan: Clan) -> Livery {
    const BLACK: u32 = 0x161414;
    const WHITE: u32 = 0xFAF7EE;
    let (field, mon, armour, lacing, cloth): (u32, u32, _, _, _) = match clan {
        Clan::Oda => (0xE3B505, BLACK, 0x2B292C, 0xE0AE1C, 0xB99436),
        Clan::Takeda => (0xB3202A, WHITE, 0xA8261F, 0x33262A, 0x54403E),
        Clan::Uesugi => (0x1F3A6E, WHITE, 0x262B3A, 0x4670BC, 0x3B5588),
        Clan::Tokugawa => (0xF2EFE6, BLACK, 0x302D2B, 0xE4DCC4, 0xC4BEAC),
        Clan::Mori => (0x7A1F3D, WHITE, 0x30252A, 0xAE3558, 0x7E3C50),
        Clan::Hojo => (0x2C7FB8, WHITE, 0x2A2E36, 0x3F97D0, 0x5886A8),
        Clan::Shimazu => (0x1A1A1A, WHITE, 0x242326, 0xB4B0A8, 0x47474E),
        Clan::Imagawa => (0x6A3D9A, WHITE, 0x2F2935, 0x9160C8, 0x73589A),
        Clan::Azai => (0x2A9D8F, WHITE, 0x293030, 0x38B4A2, 0x4C8C82),
        Clan::Asakura => (0xD9731A, WHITE, 0x42302A, 0xE8842A, 0xB57440),
        Clan::Akechi => (0x8EC5E0, WHITE, 0x2B303A, 0x96CCE6, 0x86A8BE),
        Clan::Toyotomi => (0xC9971C, 0xA31A16, 0x6A4A1E, 0xC8362A, 0xB04A34),
        Clan::Ishida => (0x5B6770, WHITE, 0x2C2F34, 0xA0AEB8, 0x6A7680),
        Clan::Ouchi => (0x2F6B34, 0xF0C850, 0x2C2E28, 0x4E9E4E, 0x4E7648),
    };
    let [[_, field @ ..], [_, mon @ ..]] = [field, mon].map(u32::to_be_bytes);
    Livery { field, mon, clan, armour: hex(armour), lacing: hex(lacing), cloth: hex(cloth) }
}

/// How far apart two clans' fields are in lightness (L*, 0 to 100), which colour blindness leaves much as it is.
pub fn contrast(a: Clan, b: Clan) -> f32 {
    (lightness(livery(a).field()) - lightness(livery(b).field())).abs()
}
