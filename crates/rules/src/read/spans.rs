//! Turns the faults of a scenario into problems at lines of its file.

use super::fields::Reader;
use super::node::Node;
use super::{Problem, faults};
use crate::stored::Scenario;
use crate::{Fault, Place};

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

    pub fn judge(&self, reader: &mut Reader, scenario: &Scenario) {
        let mut faults = faults::judge(scenario);
        // An army is empty only if its list could not be read, which has been said.
        faults.retain(|fault| !matches!(fault.place, Place::Army(side) if scenario.armies[side].elements.is_empty()));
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
