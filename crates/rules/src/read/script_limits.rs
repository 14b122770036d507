//! What must be true of a script before a bot can follow it.

use std::collections::BTreeMap;

use super::condition_limits::{Checked, Setting, check_fraction};
use super::limits::is_near_table;
use super::problem::suggestion;
use crate::Side;
use crate::stored::{Army, Line, Scenario, Script, Stance, same_name};
use crate::words::excerpt;

pub(super) const LINE_LIMIT: usize = 500;
pub(super) const WING_LIMIT: usize = 100;

pub(super) struct Flaw<'a> {
    pub part: Part<'a>,
    pub cause: String,
    pub cure: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part<'a> {
    Whole,
    Temper,
    Wing(&'a str),
    Line(usize),
}

/// Ids and areas are checked only if there is a scenario to look them up in.
pub(super) fn flaws<'a>(script: &'a Script, army: Option<(&Scenario, Side)>) -> Vec<Flaw<'a>> {
    let mut flaws = Vec::new();
    let mut flaw = |part, (cause, cure)| flaws.push(Flaw { part, cause, cure });
    if script.plan.len() > LINE_LIMIT || script.wings.len() > WING_LIMIT {
        let cause = format!("a script has at most {LINE_LIMIT} lines and {WING_LIMIT} wings");
        flaw(Part::Whole, (cause, "use fewer".into()));
    }
    let temper = script.temper;
    for (name, value) in [("boldness", temper.boldness), ("patience", temper.patience), ("flanking", temper.flanking)] {
        check_fraction(name, value).unwrap_or_else(|wrong| flaw(Part::Temper, wrong));
    }
    let mut posted = BTreeMap::new();
    for (wing, ids) in &script.wings {
        let checked = ids.iter().try_for_each(|id| {
            army.map_or(Ok(()), |(scenario, side)| check_id(id, &scenario.armies[side]))?;
            match posted.insert(id.to_lowercase(), wing) {
                Some(other) if other != wing => {
                    Err((format!("`{id}` is also in the wing \"{other}\""), "put each element in one wing".into()))
                }
                _ => Ok(()),
            }
        });
        checked.unwrap_or_else(|wrong| flaw(Part::Wing(wing), wrong));
    }
    for (index, line) in script.plan.iter().enumerate() {
        check_line(line, script, army.map(|it| it.0)).unwrap_or_else(|wrong| flaw(Part::Line(index), wrong));
    }
    flaws
}

fn check_id(id: &str, army: &Army) -> Checked {
    let known: Vec<&str> = army.elements.iter().map(|recruit| recruit.id.as_str()).collect();
    let typed = id.to_lowercase();
    if known.is_empty()
        || known.iter().any(|it| it.eq_ignore_ascii_case(id) || !it.is_ascii() && it.to_lowercase() == typed)
    {
        return Ok(());
    }
    Err((format!("{} has no element `{}`", army.name, excerpt(id)), suggestion(id, &known)))
}

fn check_line(line: &Line, script: &Script, scenario: Option<&Scenario>) -> Checked {
    line.wing.as_ref().map_or(Ok(()), |wing| check_wing(wing, script))?;
    if matches!(line.order, Stance::Advance(to) if !is_near_table(to)) {
        return Err(("this point is far off the table".into(), "give it in base widths".into()));
    }
    line.when.as_ref().map_or(Ok(()), |condition| Setting { scenario, script: Some(script) }.check(condition))
}

fn check_wing(wing: &str, script: &Script) -> Checked {
    if script.wings.contains_key(wing) || Script::ARMS.iter().any(|arm| same_name(arm, wing)) {
        return Ok(());
    }
    let known: Vec<&str> = script.wings.keys().map(String::as_str).chain(Script::ARMS).collect();
    let cure = suggestion(wing, &known);
    Err((format!("there is no wing \"{}\"", excerpt(wing)), cure))
}
