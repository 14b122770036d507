//! What every model must be, whatever it is of.

use glam::Vec3;
use gunbai_models::Model;
use gunbai_rules::view::Figure::{self, *};

/// Each with a usual depth of base and its budget of triangles.
pub const FIGURES: [(Figure, f32, usize); 19] = [
    (Daimyo, 0.75, 1900),
    (DaimyoOnFoot, 0.5, 1600),
    (Lancer, 0.75, 2200),
    (HorseArcher, 0.75, 2150),
    (LightHorse, 0.75, 1450),
    (Swordsman, 0.375, 1750),
    (Spearman, 0.375, 1600),
    (Ronin, 0.5, 1250),
    (Gunner, 0.5, 1500),
    (Pikeman, 0.375, 1750),
    (Bowman, 0.5, 1550),
    (Warband, 0.5, 1300),
    (Skirmisher, 0.5, 950),
    (Horde, 0.75, 1650),
    (Cannon, 1.0, 1450),
    (Baggage, 1.0, 1450),
    (Ashigaru, 0.5, 1600),
    (Messenger, 0.6, 1000),
    (Tent, 1.0, 3000),
];

/// The box round a model, once it has been found sound.
pub fn bounds(model: &Model) -> (Vec3, Vec3) {
    assert_eq!([model.normals.len(), model.colours.len()], [model.positions.len(); 2]);
    assert!(model.indices.iter().all(|&index| (index as usize) < model.positions.len()));
    assert!(model.normals.iter().all(|&normal| Vec3::from(normal).is_normalized()));
    assert!(model.colours.as_flattened().iter().all(|level| (0.0..=1.0).contains(level)));
    assert!(model.positions.as_flattened().iter().all(|coordinate| coordinate.is_finite()));
    assert!(outward(model) > 0.9, "only {} of it is wound to face the way that it is lit", outward(model));
    model.positions.iter().fold((Vec3::MAX, Vec3::MIN), |(min, max), &at| (min.min(at.into()), max.max(at.into())))
}

/// The part of the surface whose winding agrees with its normals. Cloth is lit from above on both sides, so not all does.
fn outward(model: &Model) -> f32 {
    let (mut agreeing, mut all) = (0.0, 0.0);
    for corners in model.indices.chunks(3) {
        let [[a, b, c], normals] =
            [&model.positions, &model.normals].map(|of| [0, 1, 2].map(|nth| Vec3::from(of[corners[nth] as usize])));
        let facing = (b - a).cross(c - a);
        all += facing.length();
        agreeing += if facing.dot(normals.iter().sum()) > 0.0 { facing.length() } else { 0.0 };
    }
    agreeing / all
}
