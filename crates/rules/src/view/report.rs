//! Events as flat JSON objects for other programs.

use serde::Serialize;
use serde_json::{Map, Value};

use super::PieceId;

/// Its `kind` and its fields. Those that are named hold pieces, however deeply nested, and are given their keys.
pub(crate) fn flattened(event: &impl Serialize, pieces: &[&str], key: &dyn Fn(PieceId) -> Value) -> Value {
    let mut report = Map::new();
    if let Ok(Value::Object(stored)) = serde_json::to_value(event)
        && let Some((kind, Value::Object(fields))) = stored.into_iter().next()
    {
        report.insert("kind".into(), kind.into());
        report.extend(fields);
    }
    let mut report = Value::Object(report);
    use_keys(&mut report, false, pieces, key);
    report
}

fn use_keys(value: &mut Value, is_piece: bool, pieces: &[&str], key: &dyn Fn(PieceId) -> Value) {
    match value {
        Value::Object(fields) => {
            fields.iter_mut().for_each(|(name, it)| use_keys(it, pieces.contains(&name.as_str()), pieces, key));
        }
        Value::Array(items) => items.iter_mut().for_each(|it| use_keys(it, is_piece, pieces, key)),
        Value::Number(index) if is_piece => *value = key(PieceId(index.as_u64().unwrap_or(0) as u16)),
        _ => {}
    }
}
