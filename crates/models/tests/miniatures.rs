//! Every sculpt is sound, cheap enough to draw by the hundred, and fits its place on the table.

use glam::Vec3;
use gunbai_models::{Model, VARIANTS, boat, contrast, crest, die, element, livery, palisade};
use gunbai_rules::stored::{Clan, Season};
use gunbai_rules::view::Figure::{self, *};

/// Each with a usual depth of base and its budget of triangles.
const FIGURES: [(Figure, f32, usize); 16] = [
    (Daimyo, 0.75, 1800),
    (DaimyoOnFoot, 0.5, 1800),
    (Lancer, 0.75, 1800),
    (HorseArcher, 0.75, 1800),
    (LightHorse, 0.75, 1800),
    (Swordsman, 0.375, 1400),
    (Spearman, 0.375, 1400),
    (Ronin, 0.5, 1400),
    (Gunner, 0.5, 1400),
    (Pikeman, 0.375, 1400),
    (Bowman, 0.5, 1400),
    (Warband, 0.5, 1400),
    (Skirmisher, 0.5, 1400),
    (Horde, 0.75, 1400),
    (Cannon, 1.0, 1400),
    (Baggage, 1.0, 1400),
];
/// What a general's standard may add.
const STANDARD: usize = 250;

/// The box round a model, once it has been found sound.
fn bounds(model: &Model) -> (Vec3, Vec3) {
    assert_eq!([model.normals.len(), model.colours.len()], [model.positions.len(); 2]);
    assert!(model.indices.iter().all(|&index| (index as usize) < model.positions.len()));
    assert!(model.normals.iter().all(|&normal| Vec3::from(normal).is_normalized()));
    assert!(model.colours.as_flattened().iter().all(|level| (0.0..=1.0).contains(level)));
    assert!(model.positions.as_flattened().iter().all(|coordinate| coordinate.is_finite()));
    model.positions.iter().fold((Vec3::MAX, Vec3::MIN), |(min, max), &at| (min.min(at.into()), max.max(at.into())))
}

#[test]
fn every_element_stands_on_its_base_within_budget() {
    for (figure, depth, budget) in FIGURES {
        for (clan, variant) in Clan::ALL.into_iter().flat_map(|clan| (0..VARIANTS).map(move |it| (clan, it))) {
            let which = format!("{figure:?} {clan:?} {variant}");
            let [troops, general] = [false, true].map(|it| element(figure, clan, it, depth, variant, Season::Summer));
            let triangles = [&troops, &general].map(|model| model.indices.len() / 3);
            assert!(triangles[0] <= budget && triangles[1] <= budget + STANDARD, "{which}: {triangles:?}");
            assert!(bounds(&troops).0.y >= 0.0, "{which} sinks through the table");
            assert!(bounds(&general).1.y > bounds(&troops).1.y, "{which} hides the general's standard");
            for &[x, _, z] in troops.positions.iter().filter(|at| at[1] < 0.06) {
                assert!(x.abs() <= 0.5 && (0.0..=depth).contains(&z), "{which} has a foot off its base at {x}, {z}");
            }
        }
    }
}

#[test]
fn a_palisade_is_one_base_wide_and_thin() {
    for variant in 0..VARIANTS {
        let (min, max) = bounds(&palisade(variant));
        assert!(max.max(-min).cmple(Vec3::new(0.505, 0.6, 0.05)).all(), "{min} to {max}");
    }
}

#[test]
fn boats_fit_their_berths() {
    for variant in 0..VARIANTS {
        let (min, max) = bounds(&boat(Clan::Mori, variant));
        assert!(max.z - min.z <= 1.6);
    }
}

#[test]
fn each_face_of_a_die_has_its_number_of_pips() {
    let die = die(Clan::Oda);
    let corners_of_pips = |out: Vec3| die.positions.iter().filter(|&&at| out.dot(at.into()) > 0.501).count();
    let faces = [Vec3::Y, Vec3::X, Vec3::Z, Vec3::NEG_Z, Vec3::NEG_X, Vec3::NEG_Y];
    assert_eq!(faces.map(|out| corners_of_pips(out) / corners_of_pips(Vec3::Y)), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn a_crest_is_a_round_badge_in_both_of_its_clans_colours() {
    for clan in Clan::ALL {
        let (picture, livery) = (crest(clan, 96), livery(clan));
        assert_eq!((picture.rgba.len(), picture.rgba[3]), (96 * 96 * 4, 0));
        for [red, green, blue] in [livery.field, livery.mon] {
            assert!(picture.rgba.chunks(4).any(|pixel| pixel == [red, green, blue, 255]), "{clan:?}");
        }
    }
}

#[test]
fn white_and_black_contrast_and_two_golds_do_not() {
    assert!(contrast(Clan::Tokugawa, Clan::Shimazu) > 80.0);
    assert!(contrast(Clan::Oda, Clan::Toyotomi) < 15.0);
}
