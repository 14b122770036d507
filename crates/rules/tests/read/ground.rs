//! Generated ground, and the quick battles fought on it.

use gunbai_rules::generate::{self, Muster};
use gunbai_rules::stored::{Clan, Cover, Relief, Scenario, Season, WeatherPlan};
use gunbai_rules::table::{Edge, Ground, Point, Size};
use gunbai_rules::{BySide, read, registry};

use super::{FORD, load};

const RELIEFS: [Relief; 3] = [Relief::Plain, Relief::Rolling, Relief::Hilly];

fn quick(landing: bool) -> Scenario {
    generate::scenario(Muster {
        clans: BySide { attacker: Clan::Mori, defender: Clan::Ouchi },
        troops: BySide::new(|_| vec![("daimyo".into(), 1), ("spearman".into(), 9)]),
        relief: Relief::Rolling,
        season: Season::Autumn,
        weather: WeatherPlan::Rolled,
        landing,
    })
}

fn grown(mut scenario: Scenario, relief: Relief, seed: u64) -> Ground {
    scenario.terrain.extend(generate::terrain(&scenario, relief, seed));
    assert_eq!(read::limits(&scenario), []);
    scenario.ground()
}

#[test]
fn a_quick_battle_is_a_sound_scenario() {
    for scenario in [quick(false), quick(true)] {
        assert_eq!((read::limits(&scenario), registry::check(&scenario)), (vec![], vec![]));
        assert_eq!(scenario.recruits().count(), 20);
        assert_eq!(scenario.ground().waterway(Edge::North).is_some(), scenario.armies.attacker.landing);
    }
}

#[test]
fn a_seed_is_one_country_and_another_seed_another() {
    let country = |seed| generate::terrain(&quick(false), Relief::Rolling, seed);
    assert_eq!(country(7), country(7));
    assert_ne!(country(7), country(8));
}

#[test]
fn features_keep_to_dry_land_and_clear_of_each_other() {
    let mut sideways = quick(false);
    (sideways.armies.attacker.edge, sideways.armies.defender.edge) = (Edge::East, Edge::West);
    let sized = |width, depth| Scenario { table: Size { width, depth }, ..quick(false) };
    for scenario in [quick(true), load(FORD), sideways, sized(4.0, 4.0), sized(200.0, 200.0), sized(200.0, 6.0)] {
        for (seed, relief) in (0..12).zip(RELIEFS.into_iter().cycle()) {
            let ground = grown(scenario.clone(), relief, seed);
            for (index, area) in ground.areas.iter().enumerate() {
                for &point in area.outline.points() {
                    assert!(point.cmpge(Point::ZERO).all() && point.cmple(ground.size.far_corner()).all());
                    assert!(ground.waterways.iter().all(|(_, water)| water.local(point).y > 0.0));
                    let mut others = ground.areas.iter().enumerate().filter(|(other, _)| *other != index);
                    assert!(others.all(|(_, other)| !other.outline.contains(point)), "seed {seed}");
                }
            }
        }
    }
}

#[test]
fn there_is_always_scenery_and_always_room_for_a_line_of_battle() {
    for (seed, relief) in (0..150).zip(RELIEFS.into_iter().cycle()) {
        let ground = grown(quick(false), relief, seed);
        assert!(ground.areas.len() >= 4, "seed {seed}");
        let bad = ground.areas.iter().filter(|area| area.cover != Cover::Hill).map(|area| area.outline.points());
        let wet = ground.rivers.iter().map(|river| river.course.points());
        assert!(bad.chain(wet).flatten().all(|point| (point.x - 12.0).abs() >= 5.0), "seed {seed}");
    }
}
