//! From a scenario to the opening position.

use std::sync::Arc;

use super::battle::Deeds;
use super::command::{self, Fortunes, Generals};
use super::notation::LEGS;
use super::{Battle, Element, Palisade, Phase, Profile, Rulebook, Tables, exit, fence};
use crate::stored::{CommandId, Scenario};
use crate::table::{Edge, Ground, Outline, Point, Pose};
use crate::view::{PieceId, Status};
use crate::{BySide, Fault, Place, Side};

/// What never changes in a battle.
#[derive(Clone, Debug)]
pub(super) struct Setup {
    pub scenario: Scenario,
    pub rules: Rulebook,
    pub ground: Ground,
    pub profiles: Vec<Profile>,
    pub keys: Vec<String>,
    pub generals: Generals,
    pub areas: Vec<(String, Outline)>,
    pub exits: BySide<Vec<Edge>>,
    /// The secret reserves that this copy of the battle leaves out, in half elements.
    pub unseen: BySide<u32>,
}

impl Battle {
    pub(super) fn new(scenario: &Scenario, tables: &Tables) -> Result<Battle, Vec<Fault>> {
        let rules = Rulebook::new(scenario.rules, tables, scenario.scale)
            .map_err(|cause| vec![Fault::new(Place::HouseRules(0), cause, "choose a number in that range")])?;
        let mut profiles = profiles(scenario, &rules)?;
        let generals = command::generals(scenario, &profiles);
        let mut elements = Vec::new();
        for (index, ((side, recruit), profile)) in (0..).zip(scenario.recruits().zip(&mut profiles)) {
            let command = CommandId::new(side, scenario.armies[side].command_of(recruit));
            profile.general = generals[command.index()] == Some(PieceId(index));
            elements.push(Element {
                id: PieceId(index),
                side,
                command,
                status: match (recruit.reserve, recruit.place) {
                    (Some(_), _) => Status::InReserve,
                    (_, Some(_)) => Status::OnTable,
                    _ => Status::OffTable,
                },
                pose: recruit.place.unwrap_or(Pose::new(Point::ZERO, 0.0)),
                depth: profile.depth,
                arrived: 0,
                in_file: false,
                took_a_flank: false,
                engaged: false,
                this_bound: Deeds::default(),
            });
        }
        let palisades = Side::BOTH.into_iter().flat_map(|side| {
            scenario.armies[side].palisades.iter().map(move |&pose| Palisade { side, pose, fixed: true, fence: None })
        });
        let keys = scenario.recruits().map(|(_, recruit)| recruit.id.clone()).collect();
        let setup = Setup {
            scenario: scenario.clone(),
            rules,
            ground: scenario.ground(),
            profiles,
            keys,
            generals,
            areas: scenario.areas.iter().map(|(name, points)| (name.clone(), Outline::new(points))).collect(),
            exits: exit::exits(scenario),
            unseen: BySide::default(),
        };
        let mut battle = Battle {
            setup: Arc::new(setup),
            elements,
            palisades: palisades.chain(fence::stretches(scenario)).collect(),
            phase: Phase::Weather,
            bound: 0,
            side: scenario.first,
            pips: None,
            stirred: false,
            weather: scenario.weather.at_first(),
            banzai: BySide::default(),
            clock: 0,
            chosen: None,
            fortunes: Fortunes::new(scenario),
            declared: false,
            umpired: false,
        };
        (0..battle.elements.len()).for_each(|index| battle.note_engagements(battle.elements[index].id));
        Ok(battle)
    }

    /// This position, in a scenario that lists only the `known` elements.
    pub(super) fn recast(
        &self,
        scenario: Scenario,
        known: &[PieceId],
        fortunes: Fortunes,
        unseen: BySide<u32>,
    ) -> Battle {
        let new = |old: PieceId| known.binary_search(&old).ok().map(|index| PieceId(index as u16));
        let (mut elements, mut generals) = (Vec::new(), Generals::default());
        for (index, (&old, (side, recruit))) in (0..).zip(known.iter().zip(scenario.recruits())) {
            let (id, command) = (PieceId(index), CommandId::new(side, scenario.armies[side].command_of(recruit)));
            let this_bound =
                Deeds { aim: self.element(old).this_bound.aim.and_then(new), ..self.element(old).this_bound };
            elements.push(Element { id, command, this_bound, ..*self.element(old) });
            generals[command.index()] = generals[command.index()].or(self.profile(old).general.then_some(id));
        }
        let profiles = known.iter().map(|&old| *self.profile(old)).collect();
        let keys = known.iter().map(|&old| self.key(old).to_owned()).collect();
        let setup = Arc::new(Setup { scenario, profiles, keys, generals, unseen, ..Setup::clone(&self.setup) });
        Battle { setup, elements, fortunes, chosen: self.chosen.and_then(new), ..self.clone() }
    }

    /// What is against the rules in the opening position.
    pub(super) fn opening_faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for side in Side::BOTH {
            let army = self.army(side);
            let marked = army.elements.iter().zip(self.roster(side)).enumerate().filter(|(_, (it, _))| it.general);
            for (index, (_, element)) in marked.filter(|(_, (_, it))| !self.profile(it.id).general) {
                let whose = self.command(element.command).map_or(format!("the {side}"), |it| it.name.clone());
                let cause = format!("{whose} has more than one general");
                faults.push(Fault::new(Place::Element(side, index), cause, "keep `general: true` on one element"));
            }
            for (index, recruit) in army.elements.iter().enumerate() {
                if LEGS.iter().any(|leg| leg.eq_ignore_ascii_case(&recruit.id)) {
                    let cause = format!("the id `{}` is a word of the `move` order", recruit.id);
                    faults.push(Fault::new(Place::Element(side, index), cause, "choose another id"));
                }
            }
            for (index, element) in self.roster(side).iter().enumerate().filter(|(_, it)| it.is_on_table()) {
                // Against earlier elements only, so that an overlap is reported once.
                let earlier = self.on_table().take_while(|it| it.id < element.id);
                if let Some(obstacle) = self.obstruction(element.id, element.pose, earlier) {
                    let cause = format!("{} cannot stand here: {}", self.key(element.id), self.in_the_way(obstacle));
                    let cure = "move it; `at` is the middle of the front edge, and the base lies behind that";
                    faults.push(Fault::new(Place::Element(side, index), cause, cure));
                }
            }
            let allowed = self.palisades_allowed(side);
            let own = self.placed_palisades().iter().enumerate().filter(|(_, it)| it.side == side);
            for (nth, (index, palisade)) in own.enumerate() {
                let place = Place::Palisade(side, nth);
                if nth == allowed {
                    let cause = format!("the {side} may have {allowed} palisades, one for each spearman or gunner");
                    faults.push(Fault::new(place, cause, "remove palisades, or add ashigaru"));
                }
                if let Some(obstacle) = self.palisade_obstruction(palisade.pose, |other| other < index) {
                    let cause = format!("a palisade cannot stand here: {}", self.in_the_way(obstacle));
                    faults.push(Fault::new(place, cause, "move it"));
                }
            }
            if self.must_deploy(side) && self.packed_deployment(side).is_none() {
                let cause = format!("the {side}'s elements do not fit in its deployment zone");
                let cure = "make the table larger, field fewer elements, or give them places with `at`";
                faults.push(Fault::new(Place::Army(side), cause, cure));
            }
        }
        faults
    }
}

fn profiles(scenario: &Scenario, rules: &Rulebook) -> Result<Vec<Profile>, Vec<Fault>> {
    let (mut profiles, mut faults) = (Vec::new(), Vec::new());
    for side in Side::BOTH {
        let army = &scenario.armies[side];
        for (index, recruit) in army.elements.iter().enumerate() {
            match rules.profile(&recruit.troop, army.landing) {
                Ok(profile) => profiles.push(profile),
                Err(refusal) => {
                    let (cause, cure) = refusal.0.rsplit_once("; ").unwrap_or((&refusal.0, ""));
                    faults.push(Fault::new(Place::Troop(side, index), cause, cure));
                }
            }
        }
    }
    if faults.is_empty() { Ok(profiles) } else { Err(faults) }
}
