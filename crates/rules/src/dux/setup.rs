//! From a scenario to the opening position.

use std::sync::Arc;

use super::levy::LEVY;
use super::{Battle, Phase, Rulebook, Stage, Stratagem, Tables, Unit, troop};
use crate::stored::{Recruit, Scenario};
use crate::table::{Ground, Outline, Point, Pose};
use crate::view::{Marker, PieceId, Status};
use crate::{BySide, Fault, Place, Side, foreign};

/// What never changes in a game.
#[derive(Debug)]
pub(super) struct Setup {
    pub scenario: Scenario,
    pub rules: Rulebook,
    pub ground: Ground,
    pub recruits: Vec<Recruit>,
    /// Each stretch of bank or palisade.
    pub banks: Vec<Marker>,
    pub areas: Vec<(String, Outline)>,
    /// How often each was bought.
    pub stratagems: BySide<[u8; 6]>,
}

impl Battle {
    pub(super) fn new(scenario: &Scenario, tables: &Tables) -> Result<Battle, Vec<Fault>> {
        let rules = Rulebook::new(tables)
            .map_err(|cause| vec![Fault::new(Place::HouseRules(0), cause, "choose a number in that range")])?;
        let stratagems = BySide::new(|side| {
            let bought = LEVY.read(&scenario.armies[side]).stratagems;
            Stratagem::ALL.map(|it| bought.get(it.name()).map_or(0, |&count| count.min(12) as u8))
        });
        let mut units = muster(scenario)?;
        for side in Side::BOTH.into_iter().filter(|&side| stratagems[side][Stratagem::Veterans as usize] > 0) {
            let own = units.iter_mut().filter(|it| it.side == side);
            own.max_by_key(|it| (it.veteran, it.troop.is_companions())).into_iter().for_each(|it| it.veteran = true);
        }
        let setup = Setup {
            scenario: scenario.clone(),
            rules,
            ground: scenario.ground(),
            recruits: scenario.recruits().map(|(_, it)| it.clone()).collect(),
            banks: Marker::fixed(scenario),
            areas: scenario.areas.iter().map(|(name, points)| (name.clone(), Outline::new(points))).collect(),
            stratagems,
        };
        let repeller = scenario.first.enemy();
        Ok(Battle {
            setup: Arc::new(setup),
            units,
            bound: 0,
            stage: Stage::Deployment(repeller),
            phase: Phase::Deploying(repeller),
            leaders: BySide::default(),
            intended: Vec::new(),
            exchanges: Vec::new(),
            played_on: None,
        })
    }

    /// What is against the rules in the opening position, or is not a part of this game. The levy judges the lists.
    pub(super) fn opening_faults(&self) -> Vec<Fault> {
        let mut faults = foreign::parts(&self.setup.scenario, true);
        for side in Side::BOTH {
            for (index, unit) in self.host(side).enumerate() {
                let (place, key) = (Place::Element(side, index), self.key(unit.id));
                if self.setup.recruits[unit.id.index()].general && !unit.troop.is_companions() {
                    faults.push(Fault::new(
                        place,
                        format!("{key} cannot have the leader, who is with his Companions"),
                        "leave `general` out",
                    ));
                }
                // Against earlier units only, so that an overlap is reported once.
                let others = self.on_table().take_while(|it| it.id < unit.id);
                if let Some(obstacle) = self.obstruction(unit, others).filter(|_| unit.is_on_table()) {
                    let cure = "move it; `at` is the middle of the front edge, and the base lies behind that";
                    faults.push(Fault::new(
                        place,
                        format!("{key} cannot stand here: {}", self.in_the_way(obstacle)),
                        cure,
                    ));
                }
            }
            if self.must_deploy(side) && self.deployment_near(side, &[]).is_none() {
                let cure = "make the table larger, field fewer units, or give them places with `at`";
                faults.push(Fault::new(
                    Place::Army(side),
                    format!("the {side}'s units do not fit in its deployment zone"),
                    cure,
                ));
            }
        }
        faults
    }
}

fn muster(scenario: &Scenario) -> Result<Vec<Unit>, Vec<Fault>> {
    let (mut units, mut faults) = (Vec::new(), Vec::new());
    for side in Side::BOTH {
        let army = &scenario.armies[side];
        for (index, recruit) in army.elements.iter().enumerate() {
            let status = match (army.reserve_of(recruit), recruit.place) {
                (Some(_), _) => Status::InReserve,
                (_, Some(_)) => Status::OnTable,
                _ => Status::OffTable,
            };
            let (id, pose) =
                (PieceId(units.len() as u16), recruit.place.unwrap_or(Pose::new(Point::ZERO, army.edge.inward())));
            match troop::read(&recruit.troop) {
                Ok((troop, veteran)) => {
                    units.push(Unit { veteran, status, ..Unit::new(id, side, troop, pose, troop.depth(scenario.base)) })
                }
                Err((cause, cure)) => faults.push(Fault::new(Place::Troop(side, index), cause, cure)),
            }
        }
    }
    if faults.is_empty() { Ok(units) } else { Err(faults) }
}
