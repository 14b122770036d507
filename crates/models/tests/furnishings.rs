//! The hall, the trays, the camp and the fallen keep to their places and their budgets.

mod sound;

use glam::{Vec3, Vec3Swizzles, vec3};
use gunbai_models::{Model, VARIANTS, camp, fallen, hall, tray};
use gunbai_rules::stored::{Clan, Season};
use gunbai_rules::view::Period;
use sound::{FIGURES, bounds};

/// The area that faces up, less the area that faces down, of the level triangles at a height.
fn floor_area(model: &Model, height: f32) -> f32 {
    let triangles =
        model.indices.chunks(3).map(|it| [0, 1, 2].map(|nth| Vec3::from(model.positions[it[nth] as usize])));
    let level = triangles.filter(|corners| corners.iter().all(|at| at.y == height));
    level.map(|[a, b, c]| (b - a).cross(c - a).y / 2.0).sum()
}

#[test]
fn the_fallen_lie_flat_where_their_element_stood() {
    for (figure, depth, _) in FIGURES {
        // A horse lying down takes as much room whatever base it stood on.
        let depth = if figure.is_mounted() { 0.75 } else { depth };
        for (clan, variant) in Clan::ALL.into_iter().flat_map(|clan| (0..VARIANTS).map(move |it| (clan, it))) {
            let model = fallen(figure, clan, variant);
            let ((min, max), triangles) = (bounds(&model), model.indices.len() / 3);
            let fits = min.cmpge(vec3(-0.5, -0.01, 0.0)).all() && max.cmple(vec3(0.5, 0.12, depth)).all();
            assert!(fits && triangles < 500, "{figure:?} {clan:?} {variant}: {triangles}, from {min} to {max}");
        }
    }
}

#[test]
fn a_camp_fits_its_clearing() {
    for clan in Clan::ALL.into_iter().chain(Clan::PEOPLES) {
        let model = camp(clan, Season::Spring);
        assert!(bounds(&model).0.y > -0.05 && model.indices.len() / 3 < 3600, "{clan:?}");
        assert!(model.positions.iter().all(|&at| Vec3::from(at).xz().length() <= 1.1), "{clan:?}");
    }
}

#[test]
fn a_tray_is_the_size_asked_for_and_its_felt_faces_up() {
    let model = tray(8.0, 2.0, Clan::Azai);
    let (min, max) = bounds(&model);
    assert_eq!([min.xz(), max.xz()], [[-4.0, -1.0].into(), [4.0, 1.0].into()]);
    assert!(max.y < 0.15 && floor_area(&model, 0.0) > 13.0);
}

#[test]
fn the_hall_stays_below_the_frame_of_any_table_on_a_floor_that_faces_up() {
    let sizes = [[4.0, 4.0], [24.0, 16.0], [200.0, 200.0], [4.0, 200.0]];
    for (period, size) in sizes.into_iter().flat_map(|size| [(Period::Sengoku, size), (Period::DarkAge, size)]) {
        let model = hall(period, size);
        let (min, max) = bounds(&model);
        assert!(max.y < -0.9 && model.indices.len() / 3 < 5000, "{size:?}");
        assert!(floor_area(&model, min.y) > 0.99 * (max - min).xz().element_product(), "{size:?}");
    }
}
