//! Reads named areas, victory lines, commands and reserves.
//!
//! A part that cannot be read leaves a harmless one in its place, so that whatever names it causes no further problems.

use super::fields::{Fields, Reader};
use super::node::Node;
use super::plot_limits::{AREA_LIMIT, VICTORY_LIMIT};
use super::spans::Spans;
use super::{Problem, condition, terrain};
use crate::stored::{Army, Command, Condition, PART_LIMIT, Reserve, Scenario, Victory};
use crate::table::Point;
use crate::{Place, Side};

pub(super) const ANY_OUTLINE: [Point; 3] = [Point::ZERO, Point::X, Point::Y];

pub(super) fn areas<'a>(reader: &mut Reader, fields: &Fields<'a>, scenario: &mut Scenario, spans: &mut Spans<'a>) {
    let entries = fields.get("areas").or(fields.meant("areas")).and_then(|node| reader.keep(named_outlines(node)));
    let mut nodes = Vec::new();
    for (key, value) in entries.unwrap_or_default() {
        let Some(name) = reader.keep(key.label()) else { continue };
        let outline = reader.keep(terrain::outline(value)).unwrap_or(ANY_OUTLINE.into());
        if scenario.areas.insert(name.clone(), outline).is_some() {
            reader.problems.push(key.problem(format!("the area \"{name}\" is given twice"), "rename one of them"));
        }
        nodes.push((name, key));
    }
    for (name, node) in nodes {
        spans.mark(Place::Area(scenario.areas.keys().take_while(|it| **it != name).count()), node);
    }
}

fn named_outlines(node: Node<'_>) -> Result<Vec<(Node<'_>, Node<'_>)>, Problem> {
    let areas =
        node.map().ok_or_else(|| node.expected("a set of areas", "{\"the ford\": [(9, 7), (12, 7), (12, 9)]}"))?;
    if areas.len() > AREA_LIMIT {
        return Err(node.problem(format!("there are more than {AREA_LIMIT} areas"), "use fewer"));
    }
    Ok(areas)
}

pub(super) fn victory<'a>(reader: &mut Reader, fields: &Fields<'a>, scenario: &mut Scenario, spans: &mut Spans<'a>) {
    let lines = reader.optional(fields, "victory", |list| list.members("victory lines", VICTORY_LIMIT));
    for node in lines.unwrap_or_default() {
        let Some(fields) = reader.fields(node, "a victory line", &["winner", "when"]) else { continue };
        spans.mark(Place::Victory(scenario.victory.len()), fields.get("when").unwrap_or(node));
        scenario.victory.push(Victory {
            winner: reader.required(&fields, "winner", Node::side).unwrap_or(Side::Attacker),
            when: reader.required(&fields, "when", condition::read).unwrap_or(Condition::Bound(0)),
        });
    }
}

pub(super) fn commands<'a>(reader: &mut Reader, army: &Fields<'a>, side: Side, spans: &mut Spans<'a>) -> Vec<Command> {
    let mut commands = Vec::new();
    let list = army.get("commands").or(army.meant("commands"));
    for node in list.and_then(|list| reader.keep(list.members("commands", PART_LIMIT))).unwrap_or_default() {
        let known = ["name", "general", "player", "changes_side", "idle"];
        let Some(fields) = reader.fields(node, "a command", &known) else { continue };
        spans.mark(Place::Command(side, commands.len()), node);
        commands.push(Command {
            name: reader.required(&fields, "name", Node::label).unwrap_or_else(|| format!("{side} {}", commands.len())),
            general: reader.optional(&fields, "general", Node::label),
            player: reader.optional(&fields, "player", Node::name).filter(|it| !it.is_empty()),
            changes_side: reader.optional(&fields, "changes_side", condition::read),
            idle: reader.optional(&fields, "idle", Node::flag).unwrap_or(false),
        });
    }
    commands
}

/// A reserve, and the fields from which its elements are still to be read.
pub(super) fn reserve<'a>(reader: &mut Reader, node: Node<'a>, army: &Army) -> Option<(Reserve, Fields<'a>)> {
    let known = ["name", "when", "edge", "between", "secret", "command", "elements"];
    let fields = reader.fields(node, "a reserve", &known)?;
    let name = reader.optional(&fields, "name", Node::label).filter(|it| !it.is_empty());
    let stretch = |node: Node| node.point().map_err(|_| node.expected("a stretch of the edge", "(2, 10)"));
    let reserve = Reserve {
        name: name.unwrap_or_else(|| format!("{} reserve", army.name)),
        when: reader.required(&fields, "when", condition::read).unwrap_or(Condition::Bound(0)),
        edge: reader.optional(&fields, "edge", Node::edge).unwrap_or(army.edge),
        between: reader.optional(&fields, "between", stretch).map(|it| (it.min_element(), it.max_element())),
        secret: reader.optional(&fields, "secret", Node::flag).unwrap_or(false),
    };
    Some((reserve, fields))
}
