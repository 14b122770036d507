//! Every mon and Dark Age device, each drawn inside the unit circle with y up.

mod beasts;
mod devices;
mod houses;
mod nature;
mod signs;

use gunbai_rules::stored::Clan;

use super::stencil::{Detail, Patch, Stencil};
use super::{House, Kit};

const MIDDLE: (f32, f32) = (0.0, 0.0);
const ONE_OVER_TWO: [(f32, f32); 3] = [(0.0, 0.5), (-0.46, -0.3), (0.46, -0.3)];
/// The most triangles in a badge. A mon that needs more is painted as a ringed spot.
const BADGE: usize = 12;

pub fn mon(kit: Kit, detail: Detail) -> Vec<Patch> {
    let draw = match (kit.house, kit.clan) {
        (Some(House::Ii), _) => houses::well_frame,
        (Some(House::Sanada), _) => houses::six_coins,
        (Some(House::Kobayakawa), _) => houses::three_commas,
        (Some(House::Kuroda), _) => houses::rice_cake,
        (None, Clan::Oda) => nature::quince_blossom,
        (None, Clan::Takeda) => signs::four_diamonds,
        (None, Clan::Uesugi) => nature::sparrows_in_bamboo,
        (None, Clan::Tokugawa) => nature::hollyhock,
        (None, Clan::Mori) => signs::one_and_three_stars,
        (None, Clan::Hojo) => signs::three_scales,
        (None, Clan::Shimazu) => signs::cross_in_a_ring,
        (None, Clan::Imagawa) => signs::two_bars,
        (None, Clan::Azai) => signs::three_hexagons,
        (None, Clan::Asakura) => nature::three_quinces,
        (None, Clan::Akechi) => nature::bellflower,
        (None, Clan::Toyotomi) => nature::paulownia,
        (None, Clan::Ishida) => signs::six_characters,
        (None, Clan::Ouchi) => signs::flowered_diamond,
        (None, Clan::Romans) => devices::chi_rho,
        (None, Clan::Britons) => devices::cross,
        (None, Clan::Welsh) => beasts::dragon,
        (None, Clan::Gododdin) => devices::torc,
        (None, Clan::Saxons) => beasts::horse,
        (None, Clan::Angles) => beasts::boar,
        (None, Clan::Irish) => devices::triskele,
        (None, Clan::Picts) => devices::crescent_and_rod,
    };
    let mut stencil = Stencil::new(detail);
    draw(&mut stencil);
    if detail == Detail::Badge && stencil.patches.iter().map(|patch| patch.corners.len() - 2).sum::<usize>() > BADGE {
        stencil.patches.clear();
        stencil.ink().regular(6, MIDDLE, 0.95);
        stencil.cut().regular(6, MIDDLE, 0.68);
        stencil.ink().regular(5, MIDDLE, 0.44);
    }
    stencil.patches
}
