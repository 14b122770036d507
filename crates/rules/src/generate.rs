//! Ground grown from a seed, and the quick battles that are fought on it.

mod country;
mod shapes;
mod village;

use crate::BySide;
use crate::Side;
use crate::dice::{Random, Stream};
use crate::read::ELEMENT_LIMIT;
use crate::stored::{Army, Clan, Recruit, Relief, Rules, Scale, Scenario, Season, Terrain, WeatherPlan};
use crate::table::{Edge, Size};
use country::Country;
use village::Village;

/// The most that [`terrain`] adds to any table.
pub const MOST_FEATURES: usize = 64;

/// Features to add to those that the scenario already has.
pub fn terrain(scenario: &Scenario, relief: Relief, seed: u64) -> Vec<Terrain> {
    let random = Random::new(seed, Stream::Ground, 0);
    match scenario.rules {
        Rules::TestOfHonour => Village::new(scenario, random).grow(relief),
        _ => Country::new(scenario, random).grow(relief),
    }
}

/// Those of a quick battle, unless it is switched.
pub const RULES: Rules = Rules::Dbr;

/// What is chosen for a quick battle.
#[derive(Clone, Debug, PartialEq)]
pub struct Muster {
    pub clans: BySide<Clan>,
    /// Each troop, and how many elements of it.
    pub troops: BySide<Vec<(String, u16)>>,
    pub relief: Relief,
    pub season: Season,
    pub weather: WeatherPlan,
    pub landing: bool,
}

/// A battle with everything still to deploy, on a table wide enough for its armies.
pub fn scenario(muster: Muster) -> Scenario {
    let armies = BySide::new(|side| army(&muster, side));
    let edge = armies.attacker.edge;
    let larger = armies.attacker.elements.len().max(armies.defender.elements.len());
    let usual = Scale::Condensed.usual_table();
    // Two ranks of the larger army fit in a deployment zone, which is 4 BW narrower than the table.
    let width = (larger.div_ceil(2) as f64 + 4.0).max(usual.width);
    let verb = if muster.landing { "lands against" } else { "against" };
    Scenario {
        mission: Default::default(),
        title: format!("{} {verb} {}", armies.attacker.name, armies.defender.name),
        date: None,
        briefing: None,
        sources: Vec::new(),
        rules: RULES,
        scale: Scale::Condensed,
        table: Size { width, ..usual },
        terrain: muster.landing.then_some(Terrain::Waterway { edge, depth: 2.0 }).into_iter().collect(),
        generate: Some(muster.relief),
        armies,
        first: Side::Attacker,
        season: muster.season,
        weather: muster.weather,
        bound_limit: None,
        house_rules: None,
        areas: Default::default(),
        victory: Vec::new(),
        base: Default::default(),
        units: Default::default(),
        north: 0.0,
    }
}

fn army(muster: &Muster, side: Side) -> Army {
    let (letter, edge) = match side {
        Side::Attacker => ('a', Edge::North),
        Side::Defender => ('d', Edge::South),
    };
    let troops = muster.troops[side].iter().flat_map(|(troop, count)| std::iter::repeat_n(troop, usize::from(*count)));
    let recruit = |(troop, number): (&String, usize)| Recruit {
        prowess: Default::default(),
        id: format!("{letter}{number}"),
        troop: troop.clone(),
        name: None,
        general: false,
        place: None,
        command: None,
        reserve: None,
    };
    Army {
        realm: Default::default(),
        name: muster.clans[side].name().to_owned(),
        clan: muster.clans[side],
        edge,
        landing: muster.landing && side == Side::Attacker,
        can_retreat: false,
        elements: troops.zip(1..=ELEMENT_LIMIT / 2).map(recruit).collect(),
        palisades: Vec::new(),
        script: None,
        commands: Vec::new(),
        reserves: Vec::new(),
        list: None,
        points: None,
        stratagems: Vec::new(),
    }
}
