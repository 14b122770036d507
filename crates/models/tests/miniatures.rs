//! Every sculpt is sound, cheap enough to draw by the hundred, and fits its place on the table.

mod sound;

use glam::Vec3;
use gunbai_models::{VARIANTS, boat, die, element, palisade};
use gunbai_rules::stored::{Clan, Season};
use gunbai_rules::view::{Figure, Period};
use sound::{FIGURES, bounds};

/// What a general's standard may add.
const STANDARD: usize = 250;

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
                assert!(
                    x.abs() <= figure.width() as f32 / 2.0 && (0.0..=depth).contains(&z),
                    "{which} has a foot off its base at {x}, {z}"
                );
            }
        }
    }
}

#[test]
fn a_palisade_is_one_base_wide_and_thin() {
    for variant in 0..VARIANTS {
        let (min, max) = bounds(&palisade(Period::Sengoku, variant));
        assert!(max.max(-min).cmple(Vec3::new(0.505, 0.6, 0.05)).all(), "{min} to {max}");
    }
}

#[test]
fn a_rampart_is_lower_than_a_man_and_its_bank_slips_under_a_base() {
    for variant in 0..VARIANTS {
        let rampart = palisade(Period::DarkAge, variant);
        let (min, max) = bounds(&rampart);
        assert!(min.x <= -0.5 && max.x >= 0.5 && min.y < 0.0 && max.y < 0.44, "{min} to {max}");
        assert!(rampart.positions.iter().all(|&[_, y, z]| y < 0.06 || z.abs() < 0.14));
        assert!(rampart.indices.len() / 3 < 600);
    }
}

#[test]
fn boats_fit_their_berths() {
    for (clan, variant) in (0..VARIANTS).flat_map(|it| [Clan::Mori, Clan::Saxons, Clan::Irish].map(|clan| (clan, it))) {
        let (min, max) = bounds(&boat(clan, variant));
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
fn pikes_stand_taller_than_spears_and_spears_than_bows_and_guns() {
    let height = |figure| bounds(&element(figure, Clan::Oda, false, 0.5, 0, Season::Summer)).1.y;
    let heights = [Figure::Gunner, Figure::Bowman, Figure::Spearman, Figure::Pikeman].map(height);
    assert!(heights.is_sorted_by(|low, high| low + 0.05 < *high), "{heights:?}");
}
