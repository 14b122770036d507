//! Each clan's colours. A mon had no fixed colour, so these are chosen to tell sides apart.

use gunbai_rules::stored::Clan;

use super::Kit;
use crate::colour::{Colour, LACQUER, bytes, hex, lightness, linear};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Livery {
    /// The ground of its flags, in sRGB.
    pub field: [u8; 3],
    /// The crest upon them, in sRGB.
    pub mon: [u8; 3],
    pub(crate) kit: Kit,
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

    /// The brighter of its two colours, which shows on black lacquer.
    pub(crate) fn bright(&self) -> Colour {
        if lightness(self.field()) > lightness(self.ink()) { self.field() } else { self.ink() }
    }

    /// The clan's colour passes to the mon, on a field that is nearly white or nearly black.
    fn reversed(self) -> Livery {
        let own = self.field();
        let (field, armour, lacing, cloth) = if lightness(own) < 55.0 {
            let pale = hex(0xF8F5EC).lerp(own, 0.04);
            (pale, self.armour.lerp(pale, 0.04), pale * 0.9, pale.lerp(own, 0.2) * 0.8)
        } else {
            let dark = hex(0x161518).lerp(own, 0.008);
            (dark, LACQUER, dark.lerp(own, 0.09), dark.lerp(own, 0.035))
        };
        Livery { field: bytes(field), mon: self.field, kit: self.kit, armour, lacing, cloth }
    }
}

pub fn livery(kit: impl Into<Kit>) -> Livery {
    const BLACK: u32 = 0x161414;
    const WHITE: u32 = 0xFAF7EE;
    let kit = kit.into();
    let (field, mon, armour, lacing, cloth): (u32, u32, _, _, _) = match kit.clan {
        Clan::Oda => (0xE3B505, BLACK, 0x2B292C, 0xE0AE1C, 0xD2A62C),
        Clan::Takeda => (0xB3202A, WHITE, 0x9A1E1A, 0xB82A22, 0x543634),
        Clan::Uesugi => (0x1F3A6E, WHITE, 0x262B3A, 0x4670BC, 0x3B5588),
        Clan::Tokugawa => (0xF2EFE6, BLACK, 0x302D2B, 0xE4DCC4, 0xD8D2C0),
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
        Clan::Romans => (0xA81C22, 0xF6D060, 0x5A3424, 0xC8302A, 0xA8342C),
        Clan::Britons => (0xF6F2E6, 0xB82020, 0x6A4A30, 0xE4DCC4, 0xDCD4BE),
        Clan::Welsh => (0xF6C830, 0xA81818, 0x5E4228, 0xE0AE1C, 0xD4AA40),
        Clan::Gododdin => (0x54267E, 0xF6CC50, 0x44302C, 0x8450B8, 0x684490),
        Clan::Saxons => (0x1C1B20, WHITE, 0x3C2C24, 0x8E2A22, 0x42434C),
        Clan::Angles => (0xDC6E1C, BLACK, 0x50341F, 0xE8842A, 0xBC6C34),
        Clan::Irish => (0x26A472, WHITE, 0x54402A, 0xE0B040, 0x3A9470),
        Clan::Picts => (0x4A98DC, WHITE, 0x463830, 0x2A5AA0, 0x5488BC),
    };
    let [[_, field @ ..], [_, mon @ ..]] = [field, mon].map(u32::to_be_bytes);
    let usual = Livery { field, mon, kit, armour: hex(armour), lacing: hex(lacing), cloth: hex(cloth) };
    if kit.reversed { usual.reversed() } else { usual }
}
