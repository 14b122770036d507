//! A realm's diorama has a tile of its own for every territory, and room for any number.

#[expect(dead_code, reason = "the list of elements is for other tests")]
mod sound;

use glam::{Vec2, vec2};
use gunbai_models::{domain, domain_plots, domain_radius};
use gunbai_rules::stored::honour::Territory;
use gunbai_rules::stored::{Clan, Season};
use sound::bounds;

#[test]
fn tiles_neither_overlap_nor_move_as_a_realm_grows() {
    let plots: Vec<Vec2> = domain_plots(100).into_iter().map(Vec2::from).collect();
    assert_eq!(plots.len(), 100);
    for (nth, plot) in plots.iter().enumerate() {
        let nearest = plots[..nth].iter().map(|other| other.distance(*plot)).fold(plot.length(), f32::min);
        assert!((2.0..2.2).contains(&nearest), "tile {nth} is {nearest} from the next");
        assert_eq!(domain_plots(nth + 1)[nth], plot.to_array());
        assert!(plot.length() + 1.2 < domain_radius(nth + 1));
    }
}

#[test]
fn every_territory_has_its_own_scene_and_keeps_to_its_tile() {
    let plot = Vec2::from(domain_plots(1)[0]);
    for season in [Season::Spring, Season::Winter] {
        let (bare, mut seen) = (domain(&[], Clan::Hojo, season), Vec::new());
        for territory in Territory::ALL {
            let model = domain(&[territory], Clan::Hojo, season);
            assert_eq!(bounds(&model).0.y, 0.0, "{territory:?}");
            assert!(model.indices.len() - bare.indices.len() < 3 * 5500, "{territory:?} is over budget");
            let scene: Vec<_> =
                model.positions.into_iter().filter(|&[x, y, z]| y > 0.45 && vec2(x, z).length() > 1.2).collect();
            assert!(scene.iter().all(|&[x, _, z]| vec2(x, z).distance(plot) < 1.25), "{territory:?} strays");
            assert!(scene.iter().any(|at| at[1] > 0.8) && !seen.contains(&scene), "{territory:?}");
            seen.push(scene);
        }
    }
}

#[test]
fn the_plinth_holds_a_realm_of_any_size() {
    for count in [0, 7, 64] {
        let territories: Vec<_> = Territory::ALL.into_iter().cycle().take(count).collect();
        let model = domain(&territories, Clan::Oda, Season::Autumn);
        let reach = model.positions.iter().map(|&[x, _, z]| x.hypot(z)).fold(0.0, f32::max);
        assert!((reach - domain_radius(count)).abs() < 1e-3, "{count}: {reach}");
    }
}
