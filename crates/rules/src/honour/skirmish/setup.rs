//! From a scenario to the opening position.

use std::sync::Arc;

use super::scenery::Scenery;
use super::{Battle, Rulebook, Tables, Unit, troop};
use crate::stored::honour::{Mission, Profile, Prowess, Territory, Warrior};
use crate::stored::{Recruit, Scenario};
use crate::table::{Ground, Outline, tidy};
use crate::view::{PieceId, Status};
use crate::{BySide, Die, Fault, Place, Side};

/// What never changes in a game.
#[derive(Debug)]
pub(super) struct Setup {
    pub scenario: Scenario,
    pub rules: Rulebook,
    pub ground: Ground,
    pub scenery: Scenery,
    pub recruits: Vec<Recruit>,
    pub areas: Vec<(String, Outline)>,
    /// How often each territory is held.
    pub held: BySide<[u8; 16]>,
}

impl Battle {
    pub(super) fn new(scenario: &Scenario, tables: &Tables) -> Result<Battle, Vec<Fault>> {
        let rules = Rulebook::new(tables)
            .map_err(|cause| vec![Fault::new(Place::HouseRules(0), cause, "choose a number in that range")])?;
        let units = muster(scenario, &rules)?;
        let held = |side: Side| Territory::ALL.map(|it| scenario.armies[side].realm.holds(it).min(255) as u8);
        let ground = scenario.ground();
        let setup = Setup {
            scenario: scenario.clone(),
            scenery: Scenery::new(scenario, &ground, &rules),
            rules,
            ground,
            recruits: scenario.recruits().map(|(_, it)| it.clone()).collect(),
            areas: scenario.areas.iter().map(|(name, points)| (name.clone(), Outline::new(points))).collect(),
            held: BySide::new(held),
        };
        Ok(Battle {
            setup: Arc::new(setup),
            units,
            bound: 0,
            agenda: Vec::new(),
            drawer: scenario.first,
            fates: 0,
            dishonour: BySide::new(|side| scenario.armies[side].realm.dishonour),
            used: BySide::default(),
            escort: None,
            last_die: Die::Swords,
            outcome: None,
            played_on: None,
        })
    }
}

fn muster(scenario: &Scenario, rules: &Rulebook) -> Result<Vec<Unit>, Vec<Fault>> {
    let (mut units, mut faults) = (Vec::new(), Vec::new());
    for side in Side::BOTH {
        let army = &scenario.armies[side];
        for (index, recruit) in army.elements.iter().enumerate() {
            let id = PieceId(units.len() as u16);
            let unit = match troop::read(&recruit.troop) {
                Ok(warrior) => Unit::new(id, side, warrior, rules.profile(warrior), &recruit.prowess),
                Err((cause, cure)) => {
                    faults.push(Fault::new(Place::Troop(side, index), cause, cure));
                    continue;
                }
            };
            let facing = army.edge.inward();
            units.push(match (army.reserve_of(recruit), recruit.place) {
                (Some(_), _) => Unit { facing, ..unit },
                (_, Some(pose)) => {
                    Unit { facing: pose.facing(), ..unit.placed(pose.advanced(-unit.radius()).at.map(tidy)) }
                }
                _ => Unit { facing, status: Status::OffTable, ..unit },
            });
        }
    }
    if scenario.mission == Mission::TheSpy {
        let id = PieceId(units.len() as u16);
        units.push(Unit::new(id, Side::Defender, Warrior::Spy, Profile::default(), &Prowess::default()));
    }
    if faults.is_empty() { Ok(units) } else { Err(faults) }
}
