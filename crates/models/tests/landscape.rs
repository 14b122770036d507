//! The sculpted table agrees with the rules' ground, and copes with any that is legal.

use std::collections::BTreeSet;

use gunbai_models::{Landscape, Model, PropKind, prop};
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::{Cover, Season, Terrain};
use gunbai_rules::table::{Edge, Ground, Point, Size};
use gunbai_rules::view::Period::{DarkAge, Sengoku};

const COVERS: [Cover; 7] =
    [Cover::Hill, Cover::SteepHill, Cover::Wood, Cover::Village, Cover::Marsh, Cover::Paddy, Cover::Rough];

fn square(cover: Cover, x: f64, y: f64) -> Terrain {
    let corners = [(-2.0, -2.0), (2.0, -2.0), (2.0, 2.0), (-2.0, 2.0)];
    Terrain::Area { cover, outline: corners.map(|(east, north)| Point::new(x + east, y + north)).to_vec() }
}

fn valley() -> Ground {
    let terrain = [
        square(Cover::Hill, 6.0, 12.0),
        square(Cover::SteepHill, 12.0, 12.0),
        square(Cover::Wood, 21.0, 12.0),
        square(Cover::Wood, 21.0, 2.0),
        square(Cover::Village, 6.0, 3.0),
        square(Cover::Paddy, 12.0, 3.0),
        Terrain::Road { course: vec![Point::new(3.0, 7.0), Point::new(24.0, 7.0)] },
        Terrain::River { course: vec![Point::new(17.0, 0.0), Point::new(17.0, 16.0)], width: 1.0 },
        Terrain::Waterway { edge: Edge::West, depth: 2.0 },
    ];
    Ground::new(Size { width: 24.0, depth: 16.0 }, &terrain)
}

#[test]
fn bases_stand_level_on_the_plain_and_the_bridge_and_low_in_water() {
    let landscape = Landscape::new(&valley(), Sengoku, Season::Summer, 1);
    let height = |x, y| landscape.height(Point::new(x, y));
    assert_eq!([height(10.0, 8.0), height(17.0, 7.0), height(99.0, 8.0)], [0.0; 3]);
    assert!(height(17.0, 3.0) < 0.0 && height(1.0, 8.0) < 0.0);
}

#[test]
fn whoever_is_uphill_by_the_rules_looks_it() {
    let landscape = Landscape::new(&valley(), Sengoku, Season::Summer, 1);
    let climb = |x| [10.0, 10.5, 11.0, 11.5, 12.0].map(|y| landscape.height(Point::new(x, y)));
    let (gentle, steep) = (climb(6.0), climb(12.0));
    assert!(gentle.is_sorted_by(|low, high| low < high), "{gentle:?}");
    assert!(gentle.iter().zip(steep).all(|(&gentle, steep)| gentle < steep));
}

#[test]
fn props_stand_only_where_the_rules_block_sight() {
    let ground = valley();
    let props = [Sengoku, DarkAge].map(|period| Landscape::new(&ground, period, Season::Spring, 2).props());
    assert!(props.iter().all(|props| props.len() > 30));
    for prop in props.concat() {
        assert!(ground.areas.iter().any(|area| area.cover.hides() && area.outline.contains(prop.at)), "{prop:?}");
    }
}

#[test]
fn a_usual_table_is_within_budget() {
    for period in [Sengoku, DarkAge] {
        let landscape = Landscape::new(&valley(), period, Season::Autumn, 3);
        let props: usize = landscape.props().iter().map(|it| prop(it.kind, Season::Autumn).indices.len()).sum();
        let triangles = (props + landscape.fixtures().indices.len() + landscape.undergrowth().indices.len()) / 3;
        assert!(triangles < 25_000, "{period:?}: {triangles}");
        assert!(landscape.surface().indices.len() / 3 < 15_500);
    }
}

#[test]
fn the_seed_alone_decides_the_landscape() {
    let [first, again, other] = [4, 4, 5].map(|seed| Landscape::new(&valley(), Sengoku, Season::Summer, seed));
    assert!(first.props() == again.props() && first.fixtures() == again.fixtures());
    assert!(first.undergrowth() == again.undergrowth() && first.paint() == again.paint());
    assert_ne!(first.props(), other.props());
}

#[test]
fn a_table_covered_in_scribbles_still_builds() {
    for (period, width, depth) in
        [(Sengoku, 200.0, 200.0), (Sengoku, 4.0, 200.0), (Sengoku, 4.0, 4.0), (DarkAge, 24.0, 16.0)]
    {
        let (size, mut random) = (Size { width, depth }, Random::new(6, Stream::Ground, 0));
        let feature = |index: usize| {
            let point = |_| Point::new(random.between(-0.2, 1.2), random.between(-0.2, 1.2)) * size.far_corner();
            let line = (0..500).map(point).collect();
            match index {
                0 => Terrain::River { course: line, width: 0.5 },
                1 => Terrain::Road { course: line },
                2 => Terrain::Waterway { edge: Edge::North, depth: 1.0 },
                _ => Terrain::Area { cover: COVERS[index % COVERS.len()], outline: line },
            }
        };
        let terrain: Vec<_> = (0..200).map(feature).collect();
        let landscape = Landscape::new(&Ground::new(size, &terrain), period, Season::Winter, 7);
        for model in [landscape.surface(), landscape.fixtures(), landscape.undergrowth()] {
            assert!(model.indices.len() / 3 < 60_000);
            assert!(model.positions.as_flattened().iter().all(|coordinate| coordinate.is_finite()));
        }
        let paint = landscape.paint();
        assert!(paint.width.max(paint.height) <= 2048 && landscape.props().len() < 400);
    }
}

#[test]
fn alpha_is_full_on_land_and_empty_on_open_water() {
    let paint = Landscape::new(&valley(), Sengoku, Season::Spring, 1).paint();
    let alpha = |x: f32, y: f32| {
        let (column, row) = (x / 24.0 * paint.width as f32, (1.0 - y / 16.0) * paint.height as f32);
        paint.rgba[(row as usize * paint.width as usize + column as usize) * 4 + 3]
    };
    let (plain, road, hill, river, sea) = ((10.0, 8.5), (10.0, 7.0), (6.0, 12.0), (17.0, 3.0), (0.8, 8.0));
    assert_eq!([plain, road, hill, river, sea].map(|(x, y)| alpha(x, y)), [255, 255, 255, 0, 0]);
    let paddy: Vec<u8> = (0..300).map(|step| alpha(10.5 + step as f32 * 0.01, 1.5 + step as f32 * 0.01)).collect();
    assert!(paddy.contains(&0) && paddy.contains(&255));
}

#[test]
fn a_clearing_is_the_nearest_open_ground_with_room() {
    let ground = Ground::new(Size { width: 24.0, depth: 16.0 }, &[square(Cover::Wood, 6.0, 8.0)]);
    let landscape = Landscape::new(&ground, Sengoku, Season::Summer, 1);
    let clearing = |x, y, radius| landscape.clearing(Point::new(x, y), radius);
    assert_eq!(clearing(15.0, 8.0, 1.1), Some(Point::new(15.0, 8.0)));
    assert_eq!(clearing(7.0, 8.0, 1.1), Some(Point::new(9.5, 8.0)));
    assert_eq!(clearing(15.0, 0.0, 1.1), Some(Point::new(15.0, 1.25)));
    assert_eq!([clearing(15.0, 8.0, 9.0), clearing(40.0, 8.0, 1.1)], [None, None]);
}

#[test]
fn britain_has_its_own_trees_houses_and_stones_and_none_of_japans() {
    use PropKind::*;
    let sort = |kind| match kind {
        Oak(_) => "oak",
        Ash(_) => "ash",
        Birch(_) => "birch",
        Roundhouse(_) | MeadHall | Hayrick => "thatch",
        StandingStones | StoneCross => "stone",
        Pine(_) | Cedar(_) | Bamboo(_) | Maple(_) | Cherry(_) | House(_) | Canes(_) | GreatPine(_) | GreatCedar(_)
        | GreatMaple(_) | GreatCherry(_) | ShrineGate => "Japanese",
    };
    let sorts = |period| -> BTreeSet<_> {
        Landscape::new(&valley(), period, Season::Spring, 2).props().iter().map(|it| sort(it.kind)).collect()
    };
    assert_eq!(sorts(DarkAge), ["ash", "birch", "oak", "stone", "thatch"].into());
    assert_eq!(sorts(Sengoku), ["Japanese"].into());
}

#[test]
fn no_bridge_or_gate_in_britain_is_vermilion() {
    let is_red = |model: Model| model.colours.iter().any(|&[red, green, ..]| red > 0.4 && red > 8.0 * green);
    let fixtures = |period| Landscape::new(&valley(), period, Season::Summer, 1).fixtures();
    assert_eq!([Sengoku, DarkAge].map(|period| is_red(fixtures(period))), [true, false]);
}

#[test]
fn fields_in_britain_are_dry_and_lie_in_strips() {
    let ground = Ground::new(Size { width: 6.0, depth: 6.0 }, &[square(Cover::Paddy, 3.0, 3.0)]);
    let paint = Landscape::new(&ground, DarkAge, Season::Spring, 1).paint();
    assert!(paint.rgba.chunks(4).all(|pixel| pixel[3] == 255));
    let (width, rows) = (paint.width as usize, paint.height as usize / 4..paint.height as usize * 3 / 4);
    let down_the_middle = rows.map(|row| &paint.rgba[(row * width + width / 3) * 4..][..2]);
    let ploughed: Vec<bool> = down_the_middle.map(|pixel| pixel[0] > pixel[1]).collect();
    let broad_bands = ploughed.chunk_by(|a, b| a == b).filter(|band| band[0] && band.len() > 30).count();
    assert!(broad_bands >= 2, "{broad_bands}");
}
