//! Colours in linear light, and the pots of paint that every model shares.

use glam::Vec3;

pub type Colour = Vec3;

pub const BAMBOO: Colour = hex(0xA9AE5C);
pub const BRONZE: Colour = hex(0xC8923A);
pub const GOLD: Colour = hex(0xF0C04A);
pub const IRON: Colour = hex(0x45484F);
pub const LACQUER: Colour = hex(0x262428);
pub const LEATHER: Colour = hex(0x5A3A24);
pub const LINEN: Colour = hex(0xEFE8D6);
pub const SNOW: Colour = hex(0xE6EBF0);
pub const STEEL: Colour = hex(0xE6EDF2);
pub const STONE: Colour = hex(0x96938A);
pub const STRAW: Colour = hex(0xCDB072);
pub const TIMBER: Colour = hex(0x86603C);
pub const VERMILION: Colour = hex(0xD23F22);

/// From sRGB, as `0xRRGGBB`.
pub const fn hex(rgb: u32) -> Colour {
    let [_, red, green, blue] = rgb.to_be_bytes();
    linear([red, green, blue])
}

pub const fn linear([red, green, blue]: [u8; 3]) -> Colour {
    // A cubic fit, because `powf` is not const.
    const fn channel(byte: u8) -> f32 {
        let level = byte as f32 / 255.0;
        level * (level * (level * 0.305_306 + 0.682_171) + 0.012_523)
    }
    Vec3::new(channel(red), channel(green), channel(blue))
}

/// Back to sRGB. Three square roots fit the curve.
pub fn bytes(colour: Colour) -> [u8; 3] {
    colour.clamp(Vec3::ZERO, Vec3::ONE).to_array().map(|level| {
        let half = level.sqrt();
        let quarter = half.sqrt();
        ((0.585_122 * half + 0.783_14 * quarter - 0.368_262 * quarter.sqrt()) * 255.0 + 0.5) as u8
    })
}

/// L*, from 0 to 100.
pub fn lightness(colour: Colour) -> f32 {
    let luminance = colour.dot(Vec3::new(0.2126, 0.7152, 0.0722));
    if luminance > 0.008_856 { 116.0 * luminance.cbrt() - 16.0 } else { 903.3 * luminance }
}
