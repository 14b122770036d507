//! Turns the faults of a scenario into problems at lines of its file.

use super::Problem;
use super::army::STAND_IN;
use super::fields::Reader;
use super::limits::{TABLE_LIMITS, limits};
use super::node::Node;
use super::plot::ANY_OUTLINE;
use crate::stored::{Condition, Scenario, Terrain};
use crate::table::{Point, Size};
use crate::{Fault, Place, registry};

/// Where each part of a scenario was typed.
pub(super) struct Spans<'a> {
    root: Node<'a>,
    parts: Vec<(Place, Node<'a>)>,
}

impl<'a> Spans<'a> {
    pub fn new(root: Node<'a>) -> Spans<'a> {
        Spans { root, parts: Vec::new() }
    }

    pub fn mark(&mut self, place: Place, node: Node<'a>) {
        self.parts.push((place, node));
    }

    /// Reports what breaks the limits, and then what the rule system makes of the rest.
    pub fn judge(&self, reader: &mut Reader, scenario: &Scenario) {
        let mut faults = limits(scenario);
        let mut rest = scenario.clone();
        faults.iter().for_each(|fault| set_aside(&mut rest, fault.place));
        // Whatever named a part that has been set aside goes too. It is not at fault.
        limits(&rest).iter().for_each(|fault| set_aside(&mut rest, fault.place));
        // An army is empty only if its list could not be read, which has been said.
        faults.retain(|fault| !matches!(fault.place, Place::Army(side) if scenario.armies[side].elements.is_empty()));
        // Nothing can be set up until the house rules, and then the troops, are known; each round gets further.
        let mut hidden = limits(&rest).is_empty();
        for _ in 0..3 {
            let found = if hidden { registry::check(&rest) } else { break };
            hidden = found.iter().any(|fault| matches!(fault.place, Place::HouseRules(_) | Place::Troop(..)));
            found.iter().for_each(|fault| set_aside(&mut rest, fault.place));
            faults.extend(found);
        }
        reader.problems.extend(faults.into_iter().map(|fault| self.locate(fault)));
    }

    fn find(&self, place: Place) -> Option<Node<'a>> {
        self.parts.iter().find(|(marked, _)| *marked == place).map(|(_, node)| *node)
    }

    fn locate(&self, Fault { place, cause, cure }: Fault) -> Problem {
        let node = match place {
            Place::HouseRules(line) => self.find(Place::Field("house_rules")).map(|rules| rules.line(line)),
            Place::Script(side) => self.find(Place::Army(side)),
            _ => self.find(place),
        };
        node.unwrap_or(self.root).problem(cause, cure)
    }
}

/// Makes a faulty part harmless, without changing the indices of the others.
fn set_aside(scenario: &mut Scenario, place: Place) {
    match place {
        Place::Field("table") => scenario.table = Size { width: *TABLE_LIMITS.end(), depth: *TABLE_LIMITS.end() },
        Place::Field("bound_limit") => scenario.bound_limit = None,
        Place::Terrain(index) => scenario.terrain[index] = Terrain::Road { course: vec![Point::ZERO, Point::X] },
        Place::Army(_) => {
            scenario.armies.defender.edge = scenario.armies.attacker.edge.opposite();
            scenario.armies.defender.landing = false;
        }
        Place::Element(side, index) => {
            let recruit = &mut scenario.armies[side].elements[index];
            recruit.id = format!("{side}-{}", index + 1);
            recruit.place = recruit.place.filter(|pose| pose.is_sane());
            recruit.place = recruit.place.filter(|_| recruit.reserve.is_none());
            recruit.command = None;
            scenario.armies[side].script = None;
        }
        Place::Palisade(side, index) => scenario.armies[side].palisades.truncate(index),
        Place::Troop(side, index) => scenario.armies[side].elements[index].troop = STAND_IN.into(),
        Place::HouseRules(_) => scenario.house_rules = None,
        Place::Script(side) => scenario.armies[side].script = None,
        Place::Area(index) => scenario.areas.values_mut().skip(index).take(1).for_each(|it| *it = ANY_OUTLINE.into()),
        Place::Victory(index) => scenario.victory[index].when = Condition::Bound(0),
        Place::Command(side, _) => {
            let army = &mut scenario.armies[side];
            army.commands.clear();
            army.elements.iter_mut().for_each(|it| (it.command, it.general) = (None, false));
        }
        Place::Reserve(side, index) => {
            let reserve = &mut scenario.armies[side].reserves[index];
            (reserve.when, reserve.between) = (Condition::Bound(0), None);
        }
        Place::Field(_) | Place::Province(_) => {}
    }
}
