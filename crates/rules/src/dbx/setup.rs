//! From a scenario to the opening position.

use std::sync::Arc;

use super::battle::Deeds;
use super::notation::LEGS;
use super::{Battle, Element, Palisade, Phase, Profile, Rulebook, Tables};
use crate::stored::{Scenario, Weather, WeatherPlan};
use crate::table::{Ground, Point, Pose};
use crate::view::{PieceId, Status};
use crate::{BySide, Fault, Place, Side};

/// What never changes in a battle.
#[derive(Debug)]
pub(super) struct Setup {
    pub scenario: Scenario,
    pub rules: Rulebook,
    pub ground: Ground,
    pub profiles: Vec<Profile>,
    pub keys: Vec<String>,
    pub generals: BySide<Option<PieceId>>,
}

impl Battle {
    pub(super) fn new(scenario: &Scenario, tables: &Tables) -> Result<Battle, Vec<Fault>> {
        let rules = Rulebook::new(tables, scenario.scale)
            .map_err(|cause| vec![Fault::new(Place::HouseRules(0), cause, "choose a number in that range")])?;
        let mut profiles = profiles(scenario, &rules)?;
        let generals = BySide::new(|side| general(scenario, &profiles, side));
        let mut elements = Vec::new();
        for (index, ((side, recruit), profile)) in (0..).zip(scenario.recruits().zip(&mut profiles)) {
            profile.general = generals[side] == Some(PieceId(index));
            elements.push(Element {
                id: PieceId(index),
                side,
                status: if recruit.place.is_some() { Status::OnTable } else { Status::OffTable },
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
            scenario.armies[side].palisades.iter().map(move |&pose| Palisade { side, pose, fixed: true })
        });
        let keys = scenario.recruits().map(|(_, recruit)| recruit.id.clone()).collect();
        let setup = Setup { scenario: scenario.clone(), rules, ground: scenario.ground(), profiles, keys, generals };
        let mut battle = Battle {
            setup: Arc::new(setup),
            elements,
            palisades: palisades.collect(),
            phase: Phase::Weather,
            bound: 0,
            side: scenario.first,
            pips: None,
            stirred: false,
            weather: if let WeatherPlan::Fixed(weather) = scenario.weather { weather } else { Weather::Clear },
            banzai: BySide::default(),
            clock: 0,
            chosen: None,
        };
        (0..battle.elements.len()).for_each(|index| battle.note_engagements(battle.elements[index].id));
        Ok(battle)
    }

    /// What is against the rules in the opening position.
    pub(super) fn opening_faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for side in Side::BOTH {
            let army = self.army(side);
            for (index, _) in army.elements.iter().enumerate().filter(|(_, it)| it.general).skip(1) {
                let cause = format!("the {side} has more than one general");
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
            let own = self.palisades.iter().enumerate().filter(|(_, it)| it.side == side);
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

/// The element named as general, or else the first daimyo.
fn general(scenario: &Scenario, profiles: &[Profile], side: Side) -> Option<PieceId> {
    let own = || (0..).zip(scenario.recruits().zip(profiles)).filter(|(_, ((its, _), _))| *its == side);
    let named = own().find(|(_, ((_, recruit), _))| recruit.general);
    named.or_else(|| own().find(|(_, (_, profile))| profile.general)).map(|(index, _)| PieceId(index))
}
