//! Events as flat JSON objects for other programs.

use serde_json::Value;

use crate::dbx::{Battle, Event, Trial};
use crate::view::flattened;

/// The fields that hold elements, however deeply nested.
const ELEMENT_FIELDS: [&str; 6] = ["element", "elements", "near", "enemy", "aims", "shooters"];

impl Battle {
    pub(in crate::dbx) fn report_event(&self, event: &Event) -> Value {
        let mut report = flattened(event, &ELEMENT_FIELDS, &|id| self.key(id).into());
        if let Value::Object(fields) = &mut report {
            fields.extend(self.names_in(event).into_iter().map(|(field, value)| (field.to_owned(), value)));
            fields.remove("trial");
        }
        report
    }

    /// The fields that are stored as places in the scenario's lists.
    fn names_in(&self, event: &Event) -> Vec<(&'static str, Value)> {
        match event {
            Event::PipsThrown { command: Some(command), .. }
            | Event::CommandBegan { command }
            | Event::PipsGiven { command, .. }
            | Event::Rallied { command }
            | Event::Shaken { command }
            | Event::ChangedSide { command } => {
                vec![("command", self.command_name(*command).into())]
            }
            Event::Arrived { side, reserve, .. } => {
                vec![("reserve", self.army(*side).reserves[usize::from(*reserve)].name.as_str().into())]
            }
            Event::Exited { edge, .. } | Event::Restored { edge: Some(edge), .. } => {
                vec![("edge", super::words::edge(*edge).into())]
            }
            Event::ChanceAwaited { trial } | Event::ChanceThrown { trial, .. } => {
                let issue = self.issue(trial.matter);
                let chance = issue.is_some().then(|| f64::from(trial.chance) / f64::from(Trial::CERTAIN));
                vec![("for", issue.into()), ("chance", chance.into())]
            }
            _ => Vec::new(),
        }
    }
}
