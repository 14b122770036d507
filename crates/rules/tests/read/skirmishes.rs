//! What a scenario for Test of Honour adds, and the villages that are generated for it.

use gunbai_rules::stored::honour::{Ability, Mission, Skill, Territory, Varied};
use gunbai_rules::stored::{Cover, Relief, Scenario, Terrain};
use gunbai_rules::table::{Point, Size};
use gunbai_rules::{generate, read, write};

use super::{assert_problems, refuse, reopen};

const RAID: &str = r#"Scenario(
    format: 1,
    rules: TestOfHonour,
    mission: Clash,
    terrain: [
        Building(outline: [(8, 8), (10, 8), (10, 10), (8, 10)]), // the shrine
        Bamboo(outline: [(1, 8), (4, 8), (3, 11)]),
        Barrier(course: [(12, 8), (15, 8)]),
    ],
    attacker: (
        territories: ["Mine", "support of the temple", Spies, "friend at court"], // all that he has
        dishonour: 1,
        elements: [
            (troop: "hero", skills: ["keen-eye", "Sure footed"], varied: (up: Aim, down: wits)),
            (troop: "spearmen", count: 2),
        ],
    ),
    defender: (elements: [(troop: "hero"), (troop: "spearmen", count: 2)]),
)"#;

fn villages() -> impl Iterator<Item = Vec<Terrain>> {
    let open = Scenario { terrain: Vec::new(), table: Size { width: 18.0, depth: 18.0 }, ..reopen(RAID) };
    let reliefs = [Relief::Plain, Relief::Rolling, Relief::Hilly].into_iter().cycle();
    (0..60).zip(reliefs).map(move |(seed, relief)| generate::terrain(&open, relief, seed))
}

fn houses(terrain: &[Terrain]) -> Vec<&Vec<Point>> {
    let house = |it| if let &Terrain::Area { cover: Cover::Building, ref outline } = it { Some(outline) } else { None };
    terrain.iter().filter_map(house).collect()
}

#[test]
fn names_are_read_however_they_are_spelt() {
    let raid = reopen(&RAID.replace("Clash", "\"Hold the village\""));
    let army = &raid.armies.attacker;
    assert_eq!((raid.mission, army.realm.dishonour), (Mission::HoldTheVillage, 1));
    assert_eq!(
        army.realm.territories,
        [Territory::Mine, Territory::Temple, Territory::Spies, Territory::FriendAtCourt]
    );
    assert_eq!(army.elements[0].prowess.skills, [Skill::KeenEye, Skill::SureFooted]);
    assert_eq!(army.elements[0].prowess.varied, Some(Varied { up: Ability::Aim, down: Ability::Wits }));
    assert!(matches!(
        raid.terrain[..],
        [
            Terrain::Area { cover: Cover::Building, .. },
            Terrain::Area { cover: Cover::Bamboo, .. },
            Terrain::Barrier { .. }
        ]
    ));
}

#[test]
fn each_wrong_name_is_found_with_what_was_meant() {
    let changes = [("Clash", "TheSpie"), ("\"Mine\"", "\"Tempel\""), ("keen-eye", "kean eye"), ("Aim", "Aym")];
    let typed =
        changes.iter().fold(RAID.replace("dishonour: 1", "dishonour: 300"), |text, it| text.replace(it.0, it.1));
    let meant =
        [(4, "`TheSpy`?"), (11, "`Support of the Temple`?"), (12, "0 to 9"), (14, "`Keen Eye`?"), (14, "`Aim`?")];
    assert_problems(&refuse(&typed), &meant);
    assert_problems(&refuse(&RAID.replace("wits", "Aim")), &[(14, "both up and down")]);
}

#[test]
fn other_rules_refuse_each_part() {
    let typed = RAID.replace("TestOfHonour", "Dbr").replace("Clash", "TheSpy").replace("\"hero\"", "\"daimyo\"");
    let expected = [
        (4, "no missions"),
        (6, "use `Village`"),
        (7, "use `Wood`"),
        (8, "use `Fence`"),
        (10, "no territories"),
        (10, "no Dishonour cards"),
        (14, "no skill cards"),
        (14, "no abilities to vary"),
    ];
    assert_problems(&refuse(&typed.replace("spearmen", "spearman")), &expected);
}

#[test]
fn it_is_written_back_whole_with_its_comments() {
    let mut raid = reopen(RAID);
    raid.mission = Mission::TheSpy;
    raid.armies.attacker.realm.territories.push(Territory::GamblingHouse);
    raid.armies.defender.elements[0].prowess.skills.push(Skill::Tough);
    let revised = write::revise(RAID.as_bytes(), &raid);
    assert!(["// the shrine", "// all that he has", "\"Gambling House\""].iter().all(|it| revised.contains(it)));
    assert_eq!([reopen(&revised), reopen(&write::scenario(&raid))], [raid.clone(), raid]);
}

#[test]
fn a_village_has_three_square_cornered_houses_with_room_between_them() {
    for village in villages() {
        let houses = houses(&village);
        assert_eq!(houses.len(), 3);
        for (nth, house) in houses.iter().enumerate() {
            let [a, b, c, d] = house[..] else { panic!("{house:?}") };
            assert!([a.distance(b), b.distance(c)].iter().all(|side| (1.5..=3.0).contains(side)), "{house:?}");
            assert!((a.distance(c) - b.distance(d)).abs() < 0.03 && house.iter().all(|it| (it.y - 9.0).abs() < 3.0));
            let others = houses[..nth].iter().flat_map(|it| it.iter());
            assert!(others.clone().all(|corner| house.iter().all(|it| it.distance(*corner) > 1.5)));
        }
    }
}

#[test]
fn a_village_is_the_same_from_both_sides_and_has_a_lane_walls_bamboo_and_trees() {
    for village in villages() {
        let kind = |feature: &Terrain| match feature.clone() {
            Terrain::Area { cover: Cover::Bamboo, outline } => Some((Some(Cover::Wood), outline)),
            Terrain::Area { cover, outline } => Some((Some(cover), outline)),
            Terrain::Barrier { course } => Some((None, course)),
            _ => None,
        };
        let features: Vec<_> = village.iter().filter_map(kind).collect();
        for (cover, points) in &features {
            let twins = || features.iter().filter(|it| it.0 == *cover).flat_map(|it| &it.1);
            assert!(points.iter().all(|point| twins().any(|it| (*it + *point).distance(Point::splat(18.0)) < 0.02)));
        }
        let written = format!("{village:?}");
        assert!(["Road", "Barrier", "Bamboo", "Wood"].iter().all(|it| written.contains(it)), "{written}");
    }
}

#[test]
fn a_scenarios_own_houses_are_made_up_to_three_on_any_table() {
    for (width, depth) in [(18.0, 18.0), (12.0, 12.0), (200.0, 200.0), (16.0, 40.0)] {
        for seed in 0..6 {
            let mut raid = Scenario { table: Size { width, depth }, ..reopen(RAID) };
            raid.terrain.extend(generate::terrain(&raid, Relief::Hilly, seed));
            assert_eq!((houses(&raid.terrain).len(), read::limits(&raid)), (3, vec![]));
        }
    }
}
