//! Reads and limits what only Test of Honour has: a mission, territories, cards and varied abilities.

use std::fmt::Debug;

use super::Problem;
use super::fields::{Fields, Reader};
use super::limits::{Checked, require};
use super::node::Node;
use super::problem::suggestion;
use crate::stored::honour::{Ability, Mission, Prowess, Realm, Skill, Territory, Varied};
use crate::stored::{Army, Cover, Rules, Scenario, Terrain};
use crate::words::excerpt;
use crate::{Fault, Place, Side, did_you_mean, registry};

const TERRITORY_LIMIT: usize = 1000;
const DISHONOUR_LIMIT: u8 = 9;
const SKILL_LIMIT: usize = 10;

pub(super) fn mission(node: Node) -> Result<Mission, Problem> {
    named(node, "mission", &Mission::ALL.map(|it| (["Clash", "HoldTheVillage", "TheSpy"][it as usize], it)))
}

pub(super) fn realm(reader: &mut Reader, army: &Fields) -> Realm {
    let listed = reader.optional(army, "territories", |list| list.members("territories", TERRITORY_LIMIT));
    let known = Territory::ALL.map(|it| (it.name(), it));
    let territories = listed.into_iter().flatten().filter_map(|it| reader.keep(named(it, "territory", &known)));
    let territories = territories.collect();
    let cards = |node: Node| node.whole(0..=if node.draft { u8::MAX } else { DISHONOUR_LIMIT }.into());
    Realm { territories, dishonour: reader.optional(army, "dishonour", cards).unwrap_or(0) as u8 }
}

pub(super) fn prowess(reader: &mut Reader, element: &Fields) -> Prowess {
    let listed = reader.optional(element, "skills", |list| list.members("skill cards", SKILL_LIMIT));
    let known = Skill::ALL.map(|it| (it.name(), it));
    let skills = listed.into_iter().flatten().filter_map(|it| reader.keep(named(it, "skill card", &known))).collect();
    Prowess { skills, varied: element.get("varied").and_then(|node| varied(reader, node)) }
}

fn varied(reader: &mut Reader, node: Node) -> Option<Varied> {
    let fields = reader.fields(node, "a varied ability", &["up", "down"])?;
    let ability = |node: Node| named(node, "ability", &Ability::ALL.map(|it| (it.name(), it)));
    let [up, down] = ["up", "down"].map(|name| reader.required(&fields, name, ability));
    Some(Varied { up: up?, down: down? })
}

/// By its name or its short one ("Temple"), whatever the letter case, spaces and hyphens.
fn named<T: Copy + Debug>(node: Node, what: &str, known: &[(&str, T)]) -> Result<T, Problem> {
    let letters = |text: &str| text.chars().filter(|it| it.is_alphanumeric()).collect::<String>().to_lowercase();
    let typed = node.label().unwrap_or_else(|_| excerpt(node.text));
    let spellings: Vec<(String, &(&str, T))> =
        known.iter().flat_map(|it| [(letters(it.0), it), (letters(&format!("{:?}", it.1)), it)]).collect();
    let spelt = |wanted: &str| spellings.iter().find(|(spelling, _)| spelling == wanted).map(|(_, it)| **it);
    spelt(&letters(&typed)).map(|(_, it)| it).ok_or_else(|| {
        let meant = did_you_mean(&letters(&typed), spellings.iter().map(|it| it.0.as_str())).and_then(spelt);
        let names: Vec<&str> = known.iter().map(|it| it.0).collect();
        let cure = suggestion(meant.map_or(typed.as_str(), |(name, _)| name), &names);
        node.problem(format!("unknown {what} `{}`", excerpt(&typed)), cure)
    })
}

pub(super) fn check_realm(realm: &Realm) -> Checked {
    let cause = format!("there are more than {TERRITORY_LIMIT} territories");
    require(realm.territories.len() <= TERRITORY_LIMIT, &cause, "use fewer")?;
    let cause = format!("there are more than {DISHONOUR_LIMIT} Dishonour cards");
    require(realm.dishonour <= DISHONOUR_LIMIT, &cause, "a side usually retains one at most")
}

pub(super) fn trim(realm: &mut Realm) {
    realm.territories.truncate(TERRITORY_LIMIT);
    realm.dishonour = realm.dishonour.min(DISHONOUR_LIMIT);
}

pub(super) fn check_prowess(prowess: &Prowess) -> Checked {
    let cause = format!("there are more than {SKILL_LIMIT} skill cards");
    require(prowess.skills.len() <= SKILL_LIMIT, &cause, "use fewer")?;
    let differ = prowess.varied.is_none_or(|it| it.up != it.down);
    require(differ, "one ability is varied both up and down", "name two different ones, or leave `varied` out")
}

pub(super) fn fits_a_file(army: &Army) -> bool {
    army.realm.territories.len() <= TERRITORY_LIMIT
        && army.elements.iter().all(|it| it.prowess.skills.len() <= SKILL_LIMIT)
}

/// Each of these parts in a scenario for other rules.
pub(super) fn misplaced(scenario: &Scenario) -> Vec<Fault> {
    if scenario.rules == Rules::TestOfHonour {
        return Vec::new();
    }
    let (mut faults, title) = (Vec::new(), registry::system(scenario.rules).title);
    let mut refuse = |wrong: bool, place, what: &str, cure: &str| {
        let cure = || format!("{cure}, or play with `rules: TestOfHonour`");
        faults.extend(wrong.then(|| Fault::new(place, format!("{title} has no {what}"), cure())));
    };
    refuse(scenario.mission != Mission::default(), Place::Field("mission"), "missions", "use `victory` instead");
    for (index, feature) in scenario.terrain.iter().enumerate() {
        let (what, cure) = match feature {
            Terrain::Area { cover: Cover::Building, .. } => ("single buildings", "use `Village`"),
            Terrain::Area { cover: Cover::Bamboo, .. } => ("bamboo", "use `Wood`"),
            Terrain::Barrier { .. } => ("low barriers", "use `Fence`"),
            _ => continue,
        };
        refuse(true, Place::Terrain(index), what, cure);
    }
    for side in Side::BOTH {
        let Army { realm, elements, .. } = &scenario.armies[side];
        refuse(!realm.territories.is_empty(), Place::Army(side), "territories", "leave `territories` out");
        refuse(realm.dishonour > 0, Place::Army(side), "Dishonour cards", "leave `dishonour` out");
        for (index, recruit) in elements.iter().enumerate() {
            let place = Place::Element(side, index);
            refuse(!recruit.prowess.skills.is_empty(), place, "skill cards", "leave `skills` out");
            refuse(recruit.prowess.varied.is_some(), place, "abilities to vary", "leave `varied` out");
        }
    }
    faults
}
