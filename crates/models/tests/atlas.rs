//! The campaign's board is sound and cheap enough to draw, for Japan and for any map that a user may write.

mod maps;

use std::sync::LazyLock;

use glam::{Vec3, dvec2};
use gunbai_models::{Atlas, Model, castle, siege_camp, token};
use gunbai_rules::stored::{Clan, Map, Season};
use gunbai_rules::table::Point;
use gunbai_rules::view::Figure;

static JAPAN: LazyLock<Atlas> = LazyLock::new(|| Atlas::new(&Map::japan()));
const BUDGET: usize = 110_000;

/// How many triangles a model has, once it has been found sound.
fn triangles(model: &Model) -> usize {
    assert!(model.indices.iter().all(|&index| (index as usize) < model.positions.len()));
    assert!(model.normals.iter().all(|&normal| Vec3::from(normal).is_normalized()));
    assert!(model.colours.as_flattened().iter().all(|level| (0.0..=1.0).contains(level)));
    assert!(model.positions.as_flattened().iter().all(|coordinate| coordinate.is_finite()));
    model.indices.len() / 3
}

fn check(map: &Map, atlas: &Atlas, room: f64) {
    assert_eq!(map.faults(), []);
    let mut total = triangles(&atlas.fixtures());
    for (index, province) in map.provinces.iter().enumerate() {
        let (id, centre) = (&province.id, atlas.centre(index));
        assert_eq!(atlas.province_at(centre), Some(index), "{id}");
        assert!(atlas.room(index) > room && atlas.height(centre) > 0.0, "{id} has {}", atlas.room(index));
        assert!(atlas.outline(index).iter().flatten().all(|at| at.min(atlas.size() - at).min_element() > 0.0), "{id}");
        total += triangles(&atlas.province(index, Some(Clan::Oda), Season::Winter));
    }
    assert!(total < BUDGET, "{total} triangles");
    assert_eq!((atlas.province_at(Point::ZERO), atlas.height(Point::ZERO)), (None, 0.0));
}

fn check_own(map: &Map, room: f64) -> Atlas {
    let atlas = Atlas::new(map);
    check(map, &atlas, room);
    atlas
}

#[test]
fn every_province_of_japan_has_level_room_for_a_siege() {
    check(&Map::japan(), &JAPAN, 0.9);
    for (province, turn) in (0..68).flat_map(|province| (0..12).map(move |turn| (province, turn))) {
        let centre = JAPAN.centre(province);
        let step = JAPAN.height(centre + Point::from_angle(f64::from(turn) * 0.52) * 0.6) - JAPAN.height(centre);
        assert!(step.abs() < 0.05, "province {province} has a step of {step}");
    }
}

#[test]
fn neighbours_in_japan_touch_on_the_board() {
    let map = Map::japan();
    let corners = |province| JAPAN.outline(province).iter().flatten();
    for (here, province) in map.provinces.iter().enumerate() {
        for there in province.land.iter().filter_map(|id| map.index(id)) {
            assert!(corners(here).any(|at| corners(there).any(|other| at == other)), "{} and {there}", province.id);
        }
    }
}

#[test]
fn what_is_drawn_lies_at_the_height_that_pieces_stand_on() {
    for province in 0..68 {
        let (model, centre) = (JAPAN.province(province, None, Season::Summer), JAPAN.centre(province));
        let over = |at: Point, corners: &[u32]| {
            let [a, b, c] = [0, 1, 2].map(|corner| Vec3::from(model.positions[corners[corner] as usize]).as_dvec3());
            let spoke = |corner: glam::DVec3| dvec2(corner.x, -corner.z) - at;
            let weights = [(b, c), (c, a), (a, b)].map(|(from, to)| spoke(from).perp_dot(spoke(to)));
            let height = (a.y * weights[0] + b.y * weights[1] + c.y * weights[2]) / weights.iter().sum::<f64>();
            weights.iter().all(|&weight| weight >= 0.0).then_some(height as f32)
        };
        for corner in JAPAN.outline(province)[0].iter().step_by(3) {
            let at = corner.lerp(centre, 0.03);
            let mut heights = model.indices.chunks(3).filter_map(|corners| over(at, corners));
            let covered = heights.any(|height| (height - JAPAN.height(at)).abs() < 1e-3);
            assert_eq!(covered, JAPAN.province_at(at) == Some(province), "province {province} at {at}");
        }
    }
}

#[test]
fn japan_keeps_its_shape_when_its_sea_lines_and_order_change() {
    let mut map = Map::japan();
    map.provinces.reverse();
    map.provinces.iter_mut().for_each(|province| province.sea.clear());
    assert_eq!(Atlas::new(&map).outline(67), JAPAN.outline(0));
}

#[test]
fn made_up_maps_of_every_size_have_room() {
    for count in [Map::FEWEST_PROVINCES, Map::MOST_PROVINCES] {
        check_own(&maps::two_islands(count), 1.0);
    }
}

#[test]
fn centres_in_a_line_or_a_heap_still_get_ground() {
    check_own(&maps::chain(30, |index| dvec2(index, 10.0)), 0.5);
    check_own(&maps::chain(250, |index| dvec2(0.0, index * 0.72 - 90.0)), 0.5);
    check_own(&maps::chain(250, |_| dvec2(360.0, 90.0)), 0.5);
    check_own(
        &maps::chain(30, |index| if index == 0.0 { dvec2(-360.0, -90.0) } else { dvec2(index * 1e-8, 0.0) }),
        0.5,
    );
}

#[test]
fn an_outline_is_used_if_it_encloses_ground_of_its_own() {
    let mut map = maps::chain(30, |index| dvec2(index % 6.0, (index / 6.0).floor()));
    let square = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)].map(Point::from);
    for province in &mut map.provinces {
        province.outline = vec![square.map(|corner| province.centre + corner).to_vec()];
    }
    map.provinces[7].outline = map.provinces[0].outline.clone();
    map.provinces[9].outline = vec![vec![Point::ONE; 3]];
    map.provinces[11].outline[0].swap(1, 2);
    map.provinces[20].outline.clear();
    let scribble = (0..2000).map(|step| dvec2(7.0, 4.0) + Point::from_angle(f64::from(step) * 2.4));
    map.provinces[29].outline = vec![scribble.collect(); 50];
    assert_eq!(check_own(&map, 0.02).outline(0)[0].len(), 4);
}

#[test]
fn pieces_fit_their_places() {
    let half_width = |model: &Model, below: f32| {
        assert!(triangles(model) < 2500);
        model.positions.iter().filter(|at| at[1] < below).map(|at| at[0].abs().max(at[2].abs())).fold(0.0, f32::max)
    };
    for clan in Clan::ALL {
        for figure in [Figure::Swordsman, Figure::Spearman, Figure::Ronin, Figure::Gunner, Figure::Bowman] {
            assert!(half_width(&token(figure, clan, Season::Spring), 0.06) < 0.161, "{figure:?}");
        }
        assert!(half_width(&token(Figure::Daimyo, clan, Season::Spring), 0.06) < 0.351);
        assert!(half_width(&castle(false, Some(clan)), 9.0) < 0.36);
        assert!(half_width(&castle(true, Some(clan)), 9.0) < 0.57);
        assert!(half_width(&siege_camp(clan), 9.0) < 0.87);
    }
}
