//! The eight battles are all there, with what an organiser is promised. `scripts/battles` measures who wins them.

use gunbai::store;
use gunbai_rules::Side;
use gunbai_rules::stored::Scenario;

use super::desk::Desk;

const BATTLES: [(&str, &str); 8] = [
    ("miyajima", "1555"),
    ("okehazama", "1560"),
    ("kawanakajima", "1561"),
    ("anegawa", "1570"),
    ("mikatagahara", "1573"),
    ("nagashino", "1575"),
    ("yamazaki", "1582"),
    ("sekigahara", "1600"),
];

fn battle(name: &str) -> Scenario {
    store::bundled().find(|it| it.0 == name).and_then(|it| it.1.ok()).expect("it is bundled, and sound")
}

#[test]
fn each_has_its_ground_briefing_objectives_named_commanders_and_scripts() {
    for (name, year) in BATTLES {
        let it = battle(name);
        assert!(it.date.as_ref().is_some_and(|date| date.ends_with(year)), "{name}");
        assert!(it.briefing.as_ref().is_some_and(|words| words.contains("inspired by")), "{name}");
        assert!(!it.terrain.is_empty() && it.generate.is_none() && !it.victory.is_empty(), "{name}");
        for army in Side::BOTH.map(|side| &it.armies[side]) {
            assert!(army.script.as_ref().is_some_and(|script| !script.plan.is_empty()), "{name}");
            assert!(army.elements.iter().filter(|it| it.name.is_some()).count() >= 3, "{name}");
        }
    }
}

#[test]
fn sakai_comes_on_behind_the_takeda_and_kobayakawa_changes_side() {
    let (desk, nagashino) = (Desk::new(), battle("nagashino"));
    let sakai = &nagashino.armies.defender.reserves[0];
    assert!(sakai.secret && sakai.edge == nagashino.armies.attacker.edge);
    for (name, kind) in [("nagashino", "arrived"), ("sekigahara", "changed-side")] {
        let happens = |seed| {
            desk.run(&format!("fight {name} --seed {seed} --save battle.gunbai")).exits(0);
            !desk.run("replay battle.gunbai --json").exits(0).events(kind).is_empty()
        };
        assert!((1..=5).any(happens), "{name}");
    }
}
