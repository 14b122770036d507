//! Events as flat JSON objects for other programs.

use serde_json::{Map, Value};

use crate::dbx::{Battle, Event, Trial};
use crate::view::PieceId;

/// The fields that hold elements, however deeply nested.
const ELEMENT_FIELDS: [&str; 6] = ["element", "elements", "near", "enemy", "aims", "shooters"];

impl Battle {
    pub(in crate::dbx) fn report_event(&self, event: &Event) -> Value {
        let mut report = Map::new();
        if let Ok(Value::Object(stored)) = serde_json::to_value(event)
            && let Some((kind, Value::Object(fields))) = stored.into_iter().next()
        {
            report.insert("kind".into(), kind.into());
            report.extend(fields);
        }
        report.extend(self.names_in(event).into_iter().map(|(field, value)| (field.to_owned(), value)));
        report.remove("trial");
        let mut report = Value::Object(report);
        self.use_keys(&mut report, false);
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

    fn use_keys(&self, value: &mut Value, is_element: bool) {
        match value {
            Value::Object(fields) => {
                fields.iter_mut().for_each(|(name, it)| self.use_keys(it, ELEMENT_FIELDS.contains(&name.as_str())));
            }
            Value::Array(items) => items.iter_mut().for_each(|it| self.use_keys(it, is_element)),
            Value::Number(index) if is_element => *value = self.key(PieceId(index.as_u64().unwrap_or(0) as u16)).into(),
            _ => {}
        }
    }
}
