//! What a scenario means, and what is filled in where it is silent.

use gunbai_rules::Side;
use gunbai_rules::stored::{Clan, Cover, Relief, Scenario, Season, Terrain, WeatherPlan};
use gunbai_rules::table::{Edge, Point, Pose, Size};

use super::{FORD, ford_with, load};

fn armies(attacker: &str, defender: &str) -> Scenario {
    let ronin = "elements: [(troop: ronin)]";
    load(&format!("Scenario(format: 1, attacker: ({attacker} {ronin}), defender: ({defender} {ronin}))"))
}

#[test]
fn the_ford_reads_as_it_is_written() {
    let ford = load(FORD);
    let ids: Vec<&str> = ford.recruits().map(|(_, recruit)| recruit.id.as_str()).collect();
    assert_eq!(ids, ["a1", "a2", "a3", "a4", "a5", "d1", "d2"]);
    assert_eq!(ford.armies.attacker.elements[1].place, Some(Pose::new(Point::new(11.0, 12.0), 180.0)));
    assert_eq!(ford.armies.attacker.elements[4].place, None);
    assert_eq!(ford.armies.defender.palisades, [Pose::new(Point::new(12.0, 5.0), 0.0)]);
    assert!(matches!(&ford.terrain[0], Terrain::Area { cover: Cover::Wood, outline } if outline[1].y == 8.5));
}

#[test]
fn two_lists_of_elements_are_a_whole_scenario() {
    let least = armies("", "");
    assert_eq!(least.title, "Takeda against Oda");
    assert_eq!(least.table, Size { width: 24.0, depth: 16.0 });
    assert_eq!((least.first, least.armies.attacker.edge), (Side::Attacker, Edge::North));
    assert_eq!(armies("", "edge: West,").armies.attacker.edge, Edge::East);
}

#[test]
fn an_element_takes_the_lowest_id_that_nobody_has() {
    let ford = load(&ford_with(&[("id: \"a1\", ", ""), ("\"a2\"", "\"A1\""), ("\"d1\"", "\"a3\"")]));
    let ids: Vec<&str> = ford.recruits().map(|(_, recruit)| recruit.id.as_str()).collect();
    assert_eq!(ids, ["a2", "A1", "a4", "a5", "a6", "a3", "d2"]);
}

#[test]
fn a_place_with_no_facing_faces_in() {
    assert_eq!(load(&FORD.replace(", facing: 180", "").replace(", facing: 0", "")), load(FORD));
}

#[test]
fn a_clan_is_given_or_guessed_but_never_the_enemys_by_default() {
    let clans = |attacker, defender| {
        let both = armies(attacker, defender).armies;
        (both.attacker.clan, both.defender.clan)
    };
    assert_eq!(clans("clan: Mōri,", "clan: \"HOJO\","), (Clan::Mori, Clan::Hojo));
    assert_eq!(clans("name: \"Sue's Ōuchi\",", "name: \"Oda–Tokugawa\","), (Clan::Ouchi, Clan::Oda));
    assert_eq!(clans("name: \"Oda\",", "name: \"Oda rebels\","), (Clan::Oda, Clan::Imagawa));
    assert_eq!(clans("", "clan: takeda,"), (Clan::Uesugi, Clan::Takeda));
}

#[test]
fn a_landing_brings_its_waterway_unless_it_has_one() {
    let landing = ("edge: North,", "edge: North, landing: true,");
    let water = |depth| Terrain::Waterway { edge: Edge::North, depth };
    assert_eq!(load(&ford_with(&[landing])).terrain[2..], [water(2.0)]);
    let own = load(&ford_with(&[landing, ("16)]),", "16)]), Waterway(edge: North, depth: 1),")]));
    assert_eq!(own.terrain[2..], [water(1.0)]);
}

#[test]
fn every_optional_field_is_kept() {
    let fields = r#"date: "1575", briefing: "Hold.", sources: ["A book"], scale: Normal, season: Winter,
        weather: Roll, bound_limit: 12.0, generate: Hilly, first: Defender,"#;
    let ford = load(&ford_with(&[("first: Attacker,", fields), ("table: (width: 24, depth: 16),", "")]));
    assert_eq!((ford.date.as_deref(), ford.briefing.as_deref()), (Some("1575"), Some("Hold.")));
    assert_eq!((ford.sources.len(), ford.table.width, ford.bound_limit), (1, 45.0, Some(12)));
    assert_eq!((ford.season, ford.weather), (Season::Winter, WeatherPlan::Rolled));
    assert_eq!((ford.generate, ford.first), (Some(Relief::Hilly), Side::Defender));
}
