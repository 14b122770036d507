//! What must be true of a condition before it can be tested.

use super::problem::suggestion;
use crate::Side;
use crate::stored::{Condition, Scenario, Script, same_name};
use crate::words::excerpt;

/// The most chances in one condition. The dice remember each that they have settled.
const CHANCE_LIMIT: usize = 32;

/// A cause and its cure.
pub(super) type Checked = Result<(), (String, String)>;

/// Where a condition's names are looked up. Those of a scenario are checked only if there is one.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub scenario: Option<&'a Scenario>,
    pub script: Option<&'a Script>,
}

impl<'a> Setting<'a> {
    pub fn of(scenario: &'a Scenario, side: Side) -> Setting<'a> {
        Setting { scenario: Some(scenario), script: scenario.armies[side].script.as_ref() }
    }

    pub fn check(self, condition: &Condition) -> Checked {
        let parts = condition.parts();
        if parts.iter().filter(|it| matches!(it, Condition::Chance(_))).count() > CHANCE_LIMIT {
            return Err((format!("a condition has at most {CHANCE_LIMIT} chances"), "join some of them".into()));
        }
        parts.into_iter().try_for_each(|part| self.check_part(part))
    }

    fn check_part(self, condition: &Condition) -> Checked {
        match (condition, self.scenario) {
            (Condition::EnemyWithin(distance), _) if !(0.0..f64::INFINITY).contains(distance) => {
                Err(("a distance cannot be negative".into(), "give it in base widths".into()))
            }
            (Condition::LossesReach(share) | Condition::EnemyLossesReach(share), _) => {
                check_fraction("a share of losses", *share)
            }
            (Condition::Chance(chance), _) => check_fraction("a chance", *chance),
            (Condition::Engaged(name), _) if Script::ARMS.iter().any(|arm| same_name(arm, name)) => Ok(()),
            (Condition::Engaged(name), scenario) => {
                let wings = self.script.iter().flat_map(|it| it.wings.keys());
                let commands = scenario.into_iter().flat_map(|it| it.commands()).map(|(_, it)| &it.name);
                check_name("wing", name, wings.chain(commands), "list its elements under a script's `wings`")
            }
            (Condition::InArea { area, .. }, Some(scenario)) => {
                check_name("area", area, scenario.areas.keys(), "give its outline under `areas`")
            }
            (Condition::Destroyed(id), Some(scenario)) => {
                check_name("element", id, scenario.recruits().map(|(_, it)| &it.id), "give an element that `id`")
            }
            (Condition::Exited { edge, .. }, Some(scenario)) if scenario.has_waterway(*edge) => {
                let cause = format!("nothing can leave by the {edge:?} edge, as a waterway lies along it");
                Err((cause, "name another edge".into()))
            }
            _ => Ok(()),
        }
    }
}

/// `otherwise` is the cure when there are none to choose from.
pub(super) fn check_name<'a>(
    what: &str,
    name: &str,
    known: impl Iterator<Item = &'a String>,
    otherwise: &str,
) -> Checked {
    let known: Vec<&str> = known.map(String::as_str).collect();
    if known.iter().any(|it| same_name(it, name)) {
        return Ok(());
    }
    let cure = if known.is_empty() { otherwise.into() } else { suggestion(name, &known) };
    Err((format!("there is no {what} \"{}\"", excerpt(name)), cure))
}

pub(super) fn check_fraction(what: &str, value: f64) -> Checked {
    if (0.0..=1.0).contains(&value) {
        return Ok(());
    }
    Err((format!("{what} is {value:?}, and must be from 0 to 1"), "write a quarter as 0.25".into()))
}
