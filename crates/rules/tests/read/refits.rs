//! Fitting a scenario to other figures and another table.

use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::refit::{read_table, refit};
use gunbai_rules::stored::{Bases, Relief, Scenario, Terrain};
use gunbai_rules::table::{Point, Units};
use gunbai_rules::{generate, read, write};

use super::{FORD, MIKUNI, bundled, ford_with, load};

fn points(pairs: &[(f64, f64)]) -> Vec<Point> {
    pairs.iter().map(|&pair| pair.into()).collect()
}

fn places(scenario: &Scenario) -> Vec<Point> {
    scenario.recruits().filter_map(|(_, it)| Some(it.place?.at)).collect()
}

#[test]
fn a_table_is_read_as_its_owner_says_it() {
    for typed in ["6x4ft", "6ft x 4ft", "6 × 4 feet", "72X48in", "6' by 4'"] {
        let ([width, depth], units) = read_table(typed).unwrap();
        assert_eq!((width.round(), depth.round(), units), (1829.0, 1219.0, Units::Inches), "{typed}");
    }
    assert_eq!(read_table("1.8m x 120cm"), Some(([1800.0, 1200.0], Units::Metric)));
    for wrong in ["6x4", "6ft", "x", "0x4ft", "-6x4ft", "6x4x2ft", "6ftx4", "関x原"] {
        assert_eq!(read_table(wrong), None, "{wrong}");
    }
}

#[test]
fn on_a_larger_table_the_layout_is_centred_and_still_reaches_the_edges() {
    let more = "areas: {\"far\": [(0, 0), (24, 0), (24, 4), (0, 4)]}, terrain: [Waterway(edge: East),";
    let reserve = "reserves: [(when: Bound(3), between: (0, 6), elements: [(troop: ronin)])], palisades:";
    let ford = load(&ford_with(&[("terrain: [", more), ("palisades:", reserve)]));
    // 30 by 20 BW: 3 more on each flank, and 2 behind each army.
    let fitted = refit(&ford, Some(Bases::wide(60.0)), Some([1800.0, 1200.0])).unwrap();
    assert_eq!(places(&fitted), points(&[(15.0, 14.0), (14.0, 14.0), (15.0, 4.0), (15.0, 7.0)]));
    assert_eq!(fitted.armies.defender.palisades[0].at, Point::new(15.0, 7.0));
    assert!(matches!(fitted.terrain[0], Terrain::Waterway { depth: 5.0, .. }));
    let course = points(&[(22.0, 0.0), (22.0, 2.0), (21.5, 10.0), (22.5, 18.0), (22.5, 20.0)]);
    assert_eq!(fitted.terrain[2], Terrain::Road { course });
    assert_eq!(fitted.areas["far"], points(&[(0.0, 0.0), (30.0, 0.0), (30.0, 6.0), (0.0, 6.0)]));
    assert_eq!(fitted.armies.defender.reserves[0].between, Some((0.0, 9.0)));
}

#[test]
fn a_wood_that_lay_off_a_drafts_table_keeps_its_corners_on_a_larger_one() {
    let (mut draft, outline) = (load(FORD), points(&[(25.0, 17.0), (27.0, 17.0), (26.0, 19.0)]));
    draft.terrain = vec![Terrain::Area { cover: gunbai_rules::stored::Cover::Wood, outline }];
    let fitted = refit(&draft, None, Some([1600.0, 1200.0])).unwrap();
    let corners = points(&[(33.0, 24.0), (35.0, 24.0), (34.0, 26.0)]);
    assert!(matches!(&fitted.terrain[0], Terrain::Area { outline, .. } if *outline == corners), "{:?}", fitted.terrain);
}

#[test]
fn on_a_smaller_table_only_empty_margin_goes() {
    // The ford uses x from 1 to 19.5, and y from 1.25 to 12.75.
    let fitted = refit(&load(FORD), None, Some([800.0, 480.0])).unwrap();
    assert_eq!(places(&fitted)[0], Point::new(11.0, 10.75));
    assert_eq!(refit(&load(FORD), None, Some([480.0, 800.0])), Ok(fitted));
}

#[test]
fn a_misfit_says_by_how_much_and_what_would_fit() {
    let misfit = refit(&load(FORD), Some(Bases::wide(60.0)), Some([900.0, 600.0])).unwrap_err();
    // 18.5 by 11.5 BW is 1110 by 690 mm, and 900 mm holds 18.5 bases of 48 mm.
    let expected = "on 60 mm bases the scenario does not fit a table of 90 × 60 cm: it needs 21 cm more width and \
                    90 mm more depth; use a larger table, or bases up to 48 mm wide";
    assert_eq!(misfit.to_string(), expected);
}

#[test]
fn what_the_rules_would_refuse_is_a_misfit() {
    let deep = Bases { width: 40.0, foot: 40.0, mounted: 40.0 };
    let ranks = load(&ford_with(&[("at: (11, 12)", "at: (12, 12.75)")]));
    assert!(refit(&ranks, Some(deep), None).unwrap_err().cause.contains("a2 cannot stand here"));
    assert!(refit(&load(MIKUNI), Some(Bases::wide(2.0)), None).is_err());
    assert!(refit(&load(FORD), None, Some([f64::NAN, 1e9])).is_err());
}

#[test]
fn every_bundled_scenario_fits_a_hall_and_can_be_saved() {
    for (name, text) in bundled() {
        let fitted = refit(&load(&text), Some(Bases::wide(40.0)), Some([2438.4, 1828.8])).expect(&name);
        assert_eq!(load(&write::revise(text.as_bytes(), &fitted)), fitted, "{name}");
    }
}

#[test]
fn corners_that_are_drawn_out_to_one_place_become_one() {
    // The ford's table is 24 by 16. The first corner and the last both reach its north edge, one behind the other.
    let (mut draft, outline) = (load(FORD), points(&[(2.0, 16.0), (2.0, 12.0), (5.0, 12.0), (5.0, 17.0), (2.0, 17.0)]));
    draft.areas.insert("shrine".into(), outline);
    let fitted = refit(&draft, None, Some([960.0, 960.0])).unwrap();
    assert_eq!(fitted.areas["shrine"], points(&[(2.0, 24.0), (2.0, 16.0), (5.0, 16.0), (5.0, 24.0)]));
}

#[test]
fn ground_that_is_grown_and_moved_from_table_to_table_opens_as_it_was_saved() {
    let mut moves = 0;
    for (seed, (name, text)) in (0..).zip(bundled()) {
        let (mut draft, mut random) = (load(&text), Random::new(seed, Stream::Decoration, 0));
        draft.terrain.extend(generate::terrain(&draft, Relief::Rolling, seed));
        for _ in 0..6 {
            let corner = draft.table.far_corner() * draft.base.width;
            let sides = [corner.x, corner.y].map(|it| (it * random.between(0.7, 1.5)).round());
            let Ok(moved) = refit(&draft, None, Some(sides)) else { continue };
            (draft, moves) = (moved, moves + 1);
            assert_eq!(read::draft(write::scenario(&draft).as_bytes()).expect(&name).0, draft, "{name}");
        }
    }
    assert!(moves > 10, "only {moves} tables were large enough");
}
