//! More or fewer elements to take an area, or to leave the table.

use gunbai_rules::Side;
use gunbai_rules::stored::Condition;

use super::change::{Change, Changed, Kind, Patient};

const STEPS: [i16; 3] = [1, 2, 4];
/// The most victory lines that are tried.
const MOST_LINES: usize = 2;

/// A side's own objectives are made easier, and its enemy's harder.
pub(super) fn counts(patient: &Patient, helping: Side) -> Vec<Changed> {
    let armies = &patient.scenario.armies;
    let shift = |index: usize, step: i16| {
        let line = &patient.scenario.victory[index];
        let (side, from, deed) = match &line.when {
            Condition::InArea { side, area, count } => (*side, *count, format!("in “{area}”")),
            Condition::Exited { side, count, .. } => (*side, *count, "off the table".to_owned()),
            _ => return None,
        };
        let by = if line.winner == helping { -step } else { step };
        // An objective that needs most of an army is none.
        let to = from
            .checked_add_signed(by)
            .filter(|&to| to >= 1 && (by < 0 || 3 * usize::from(to) <= 2 * armies[side].elements.len()))?;
        let scenario = patient.with(|it| {
            if let Condition::InArea { count, .. } | Condition::Exited { count, .. } = &mut it.victory[index].when {
                *count = to;
            }
        })?;
        let words = format!("Make it {to} of {} {deed} to win, not {from}", armies[side].name);
        Some((
            Change { kind: Kind::ObjectiveCount, side: Some(side), words, subject: format!("line {index}"), by },
            scenario,
        ))
    };
    let lines = (0..patient.scenario.victory.len()).map(|index| STEPS.map(|step| shift(index, step)));
    lines.filter(|it| it[0].is_some()).take(MOST_LINES).flatten().flatten().collect()
}
