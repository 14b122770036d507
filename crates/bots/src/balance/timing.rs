//! A reserve that comes sooner or later, and a longer or a shorter day.

use gunbai_rules::Side;
use gunbai_rules::stored::{Condition, Scenario};

use super::change::{Change, Changed, Kind, Patient};

/// Even, as each side has every other bound.
const STEPS: [i16; 3] = [2, 4, 8];
/// The most reserves that are tried in one army.
const MOST_RESERVES: usize = 2;

/// Each reserve that waits for a bound, sooner if `way` is -1 and later if it is 1. It still comes before the end.
pub(super) fn reserves(patient: &Patient, side: Side, way: i16) -> Vec<Changed> {
    let (army, last) = (&patient.scenario.armies[side], last_bound(patient));
    let shift = |(index, from): (usize, u16), by: i16| {
        let to = from.checked_add_signed(by).filter(|to| *to >= 1 && (by < 0 || to + 2 <= last))?;
        let scenario = patient.with(|it| reset(&mut it.armies[side].reserves[index].when, from, to))?;
        let name = &army.reserves[index].name;
        let words = format!("Bring the reserve \"{name}\" of {} on from bound {to}, not {from}", army.name);
        Some((
            Change { kind: Kind::ReserveBound, side: Some(side), words, subject: format!("reserve {index}"), by },
            scenario,
        ))
    };
    let timed = army
        .reserves
        .iter()
        .enumerate()
        .filter_map(|(index, it)| Some((index, it.when.parts().into_iter().find_map(bound)?)));
    timed.take(MOST_RESERVES).flat_map(|it| STEPS.map(|step| shift(it, way * step))).flatten().collect()
}

/// The last bound, by up to a third. A victory line that names it moves with it.
pub(super) fn limits(patient: &Patient, helping: Side) -> Vec<Changed> {
    let (scenario, from, night) = (patient.scenario, last_bound(patient), patient.opening.summary().bound_limit);
    let steps = match scenario.victory.iter().find(|it| bound(&it.when) == Some(from)) {
        Some(line) if line.winner == helping => STEPS.map(|step| -step).to_vec(),
        Some(_) => STEPS.to_vec(),
        // Either side may be the one that needs more time. With the rules' own limit, few battles see nightfall.
        None if scenario.bound_limit.is_some() => vec![4, -4, 8],
        None => Vec::new(),
    };
    let reschedule = |scenario: &mut Scenario, to: u16| {
        scenario.victory.iter_mut().for_each(|it| reset(&mut it.when, from, to));
        if from == night || to > night {
            scenario.bound_limit = Some(to);
        }
    };
    let shift = |by: i16| {
        let to = from.checked_add_signed(by).filter(|_| by == 2 || 3 * by.unsigned_abs() <= from)?;
        let scenario = patient.with(|it| reschedule(it, to))?;
        let words = format!("End the battle after bound {to}, not {from}");
        Some((Change { kind: Kind::BoundLimit, side: None, words, subject: String::new(), by }, scenario))
    };
    steps.into_iter().filter_map(shift).collect()
}

/// Nightfall, or the bound in which a side wins by having held out.
fn last_bound(patient: &Patient) -> u16 {
    let held_out = patient.scenario.victory.iter().filter_map(|it| bound(&it.when));
    held_out.fold(patient.opening.summary().bound_limit, u16::min)
}

fn bound(condition: &Condition) -> Option<u16> {
    if let Condition::Bound(bound) = condition { Some(*bound) } else { None }
}

fn reset(condition: &mut Condition, from: u16, to: u16) {
    match condition {
        Condition::Bound(bound) if *bound == from => *bound = to,
        Condition::All(parts) | Condition::Any(parts) => parts.iter_mut().for_each(|it| reset(it, from, to)),
        _ => {}
    }
}
