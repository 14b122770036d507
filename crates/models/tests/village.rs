//! A skirmish's houses, bamboo and barriers are where the rules have them.

#[expect(dead_code, reason = "the list of elements is for other tests")]
mod sound;

use gunbai_models::{Landscape, PropKind, prop};
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::{Cover, Season, Terrain};
use gunbai_rules::table::{Ground, Outline, Point, Size};
use gunbai_rules::view::Period;
use sound::bounds;

const MIDDLE: Point = Point::new(4.0, 4.0);

fn laid(terrain: &[Terrain], seed: u64) -> Landscape {
    Landscape::new(&Ground::new(Size { width: 8.0, depth: 8.0 }, terrain), Period::Sengoku, Season::Summer, seed)
}

fn rectangle(middle: Point, size: Point, turn: f64) -> Vec<Point> {
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
    corners.map(|corner| middle + Point::from_angle(turn).rotate(size * Point::from(corner))).to_vec()
}

fn area(cover: Cover, outline: &[Point]) -> Terrain {
    Terrain::Area { cover, outline: outline.to_vec() }
}

/// Every corner of the fixtures but the frame's, as a place on the table and a height.
fn built(landscape: &Landscape) -> Vec<(Point, f32)> {
    let fixtures = landscape.fixtures();
    bounds(&fixtures);
    let all = fixtures.positions.iter().map(|&[x, y, z]| (Point::new(x.into(), (-z).into()), y));
    all.filter(|(at, _)| (*at - MIDDLE).abs().max_element() < 3.8).collect()
}

#[test]
fn houses_of_every_kind_fill_their_outlines_and_keep_within_them() {
    let plots = [
        (2.0, 2.0, 3.0, 1.5, 0.4),
        (6.0, 2.0, 2.0, 2.0, 0.0),
        (2.0, 6.0, 1.5, 2.5, 2.0),
        (6.0, 6.0, 1.5, 1.5, 0.8),
        (4.0, 4.0, 0.6, 1.2, 1.0),
    ];
    let outlines = plots.map(|(x, y, wide, deep, turn)| rectangle(Point::new(x, y), Point::new(wide, deep), turn));
    let houses = outlines.each_ref().map(|it| area(Cover::Building, it));
    for seed in 0..3 {
        let built = built(&laid(&houses, seed));
        for &(at, height) in &built {
            assert!(outlines.iter().any(|it| Outline::new(it).contains(at)) && height < 1.5, "{at}, {height} up");
        }
        for corner in outlines.concat() {
            assert!(built.iter().any(|(at, _)| at.distance(corner) < 0.02), "nothing at {corner}");
        }
    }
}

#[test]
fn a_house_keeps_within_an_outline_that_is_no_rectangle() {
    let triangle = vec![(2.0, 2.0), (6.0, 2.0), (3.0, 6.0)];
    let ell = vec![(2.0, 2.0), (6.0, 2.0), (6.0, 4.0), (4.0, 4.0), (4.0, 6.0), (2.0, 6.0)];
    for corners in [triangle, ell] {
        let outline: Vec<Point> = corners.into_iter().map(Point::from).collect();
        let built = built(&laid(&[area(Cover::Building, &outline)], 1));
        assert!(built.iter().any(|it| it.1 > 0.5) && built.iter().all(|it| Outline::new(&outline).contains(it.0)));
    }
}

#[test]
fn a_barrier_runs_the_length_of_its_course_and_is_waist_high() {
    let rows = [2.0, 4.0, 6.0];
    let built =
        built(&laid(&rows.map(|y| Terrain::Barrier { course: vec![Point::new(2.0, y), Point::new(6.0, y)] }), 1));
    assert!(built.iter().all(|(at, height)| rows.iter().any(|y| (at.y - y).abs() < 0.2) && *height < 0.4));
    for on_it in rows.into_iter().flat_map(|y| (4..=12).map(move |x| Point::new(f64::from(x) / 2.0, y))) {
        assert!(built.iter().any(|(at, height)| at.distance(on_it) < 0.15 && *height > 0.2), "a gap at {on_it}");
    }
}

#[test]
fn bamboo_grows_only_in_its_grove_with_room_for_a_man_between_the_clumps() {
    let grove = rectangle(MIDDLE, Point::splat(4.0), 0.3);
    let props = laid(&[area(Cover::Bamboo, &grove)], 2).props();
    assert!(props.len() > 10);
    for (nth, it) in props.iter().enumerate() {
        assert!(matches!(it.kind, PropKind::Canes(_)) && Outline::new(&grove).contains(it.at), "{it:?}");
        assert!(props[..nth].iter().all(|other| other.at.distance(it.at) > 0.6));
    }
    bounds(&prop(props[0].kind, Season::Winter));
}

#[test]
fn trees_are_larger_beside_a_skirmishs_houses_and_do_not_grow_through_them() {
    let (wood, house) =
        (area(Cover::Wood, &rectangle(MIDDLE, Point::splat(7.0), 0.0)), rectangle(MIDDLE, Point::splat(2.0), 0.0));
    let (battle, skirmish) =
        (laid(std::slice::from_ref(&wood), 1).props(), laid(&[wood, area(Cover::Building, &house)], 1).props());
    let mean = |props: &[gunbai_models::Prop]| props.iter().map(|it| it.scale).sum::<f32>() / props.len() as f32;
    assert!(mean(&skirmish) > 1.35 * mean(&battle));
    assert!(skirmish.iter().all(|it| !Outline::new(&house).contains(it.at)));
}

#[test]
fn any_outline_and_any_course_can_be_built() {
    let line = |points: &[(f64, f64)]| points.iter().copied().map(Point::from).collect::<Vec<_>>();
    let mut shapes = vec![
        line(&[]),
        line(&[(4.0, 4.0)]),
        line(&[(4.0, 4.0); 4]),
        line(&[(1.0, 1.0), (3.0, 3.0), (6.0, 6.0)]),
        line(&[(2.0, 2.0), (6.0, 6.0), (6.0, 2.0), (2.0, 6.0)]),
        rectangle(MIDDLE, Point::new(7.0, 0.2), 0.5),
        rectangle(MIDDLE, Point::splat(900.0), 0.0),
        rectangle(Point::splat(-50.0), Point::ONE, 0.0),
    ];
    let mut random = Random::new(1, Stream::Decoration, 0);
    let mut anywhere = || (random.word() % 1000) as f64 / 100.0 - 1.0;
    shapes.extend((3..9).map(|corners| (0..corners).map(|_| Point::new(anywhere(), anywhere())).collect()));
    for shape in shapes {
        let terrain = [area(Cover::Building, &shape), area(Cover::Bamboo, &shape), Terrain::Barrier { course: shape }];
        let fixtures = laid(&terrain, 1).fixtures();
        bounds(&fixtures);
        assert!(fixtures.indices.len() / 3 < 60_000);
    }
}
