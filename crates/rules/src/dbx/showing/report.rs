//! Events as flat JSON objects for other programs.

use serde_json::{Map, Value};

use crate::dbx::{Battle, Event};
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
        let mut report = Value::Object(report);
        self.use_keys(&mut report, false);
        report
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
