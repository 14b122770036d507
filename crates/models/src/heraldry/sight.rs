//! Whether two sides can be told apart, with or without colour blindness.

use glam::Vec3;
use gunbai_rules::stored::Clan;

use super::{Kit, livery};
use crate::colour::lightness;

/// The least by which two sides' fields differ in lightness (L*, 0 to 100), to any eye.
pub const MARGIN: f32 = 15.0;

/// Normal sight, protanopia, deuteranopia and tritanopia, by rows in linear light (Machado and others, 2009).
const SIGHTS: [[[f32; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152_286, 1.052_583, -0.204_868], [0.114_503, 0.786_281, 0.099_216], [-0.003_882, -0.048_116, 1.051_998]],
    [[0.367_322, 0.860_646, -0.227_968], [0.280_085, 0.672_501, 0.047_413], [-0.011_82, 0.042_94, 0.968_881]],
    [[1.255_528, -0.076_749, -0.178_779], [-0.078_411, 0.930_809, 0.147_602], [0.004_733, 0.691_367, 0.303_9]],
];

/// How far apart two kits' fields are in lightness, to whichever sight finds them most alike.
pub fn least_contrast(a: impl Into<Kit>, b: impl Into<Kit>) -> f32 {
    let fields = [livery(a).field(), livery(b).field()];
    let apart = |rows: [[f32; 3]; 3]| {
        let [a, b] = fields.map(|field| lightness(Vec3::from(rows.map(|row| field.dot(row.into()).clamp(0.0, 1.0)))));
        (a - b).abs()
    };
    SIGHTS.map(apart).into_iter().fold(f32::MAX, f32::min)
}

/// Whether the second clan must reverse its colours to be told from the first.
pub fn clashes(a: Clan, b: Clan) -> bool {
    // Two blues need more between them than a blue and a red.
    let [first, second] = [a, b].map(|clan| livery(clan).field().normalize());
    let is_one_hue = first.dot(second) > 0.97 && first.min_element() < 0.3;
    least_contrast(a, b) < if is_one_hue { 2.0 * MARGIN } else { MARGIN }
}
