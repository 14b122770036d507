//! Adding, removing and renaming elements.

use gunbai_rules::stored::{Bases, Condition, Recruit, Victory};
use gunbai_rules::view::Figure;
use gunbai_rules::{Side, edit, read, registry};

use super::{FORD, MIKUNI, load};

#[test]
fn an_element_is_added_before_the_reserves_with_a_free_id() {
    let mut scenario = load(MIKUNI);
    assert_eq!(edit::free_id(&scenario, Side::Attacker), "a17");
    assert_eq!(edit::add(&mut scenario, Side::Attacker, Recruit { id: "D1".into(), ..edit::recruit("ronin") }), 13);
    assert_eq!(scenario.armies.attacker.elements[13].id, "a17");
    assert_eq!(edit::add(&mut scenario, Side::Attacker, Recruit { reserve: Some(0), ..edit::recruit("ronin") }), 17);
    assert_eq!(read::faults(&scenario), []);
}

#[test]
fn a_general_who_is_removed_leaves_his_command_and_his_wing() {
    let mut scenario = load(MIKUNI);
    assert_eq!(edit::remove(&mut scenario, Side::Attacker, 9).unwrap().id, "a10");
    assert_eq!(edit::remove(&mut scenario, Side::Attacker, 99), None);
    assert_eq!(scenario.armies.attacker.commands[1].general, None);
    assert_eq!(read::faults(&scenario), []);
}

#[test]
fn a_new_id_is_followed_everywhere_unless_it_is_taken() {
    let mut scenario = load(MIKUNI);
    let slain = |id: &str| Condition::Any(vec![Condition::Destroyed(id.into())]);
    scenario.victory = vec![Victory { winner: Side::Defender, when: slain("A10") }];
    let before = scenario.clone();
    assert!(!edit::rename(&mut scenario, "a10", "D1") && scenario == before);
    assert!(edit::rename(&mut scenario, "a10", "kageie"));
    assert_eq!((&scenario.victory[0].when, read::faults(&scenario)), (&slain("kageie"), vec![]));
}

#[test]
fn troops_are_known_whatever_is_wrong_with_the_scenario() {
    let mut scenario = load(FORD);
    (scenario.house_rules, scenario.base) = (Some("(((".into()), Bases { width: 60.0, foot: 20.0, mounted: 60.0 });
    let troops = registry::troops(&scenario, Side::Attacker);
    assert_eq!((troops.len(), &*troops[0].word, &*troops[6].word), (6 + 12 * 4, "daimyo", "Ln(S)"));
    let blades = registry::troop(&scenario, Side::Attacker, " bd ").unwrap();
    assert_eq!((&*blades.word, &*blades.label, blades.depth), ("Bd(O)", "Ordinary Blades", 0.3333));
    scenario.armies.attacker.landing = true;
    assert_eq!(registry::troop(&scenario, Side::Attacker, "Daimyo").unwrap().figure, Figure::DaimyoOnFoot);
    assert_eq!(registry::troop(&scenario, Side::Defender, "Daimyo").unwrap().depth, 1.0);
    assert_eq!(registry::troop(&scenario, Side::Defender, "dragon"), None);
}
