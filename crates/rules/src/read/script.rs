//! Reads a commander's script, from its own file or from inside an army.

use super::fields::{Fields, Reader};
use super::limits::ELEMENT_LIMIT;
use super::node::Node;
use super::script_limits::{LINE_LIMIT, Part, WING_LIMIT, flaws};
use super::{Problem, condition};
use crate::Side;
use crate::stored::{Line, Scenario, Script, Stance, Temper, Wing};

const FIELDS: [&str; 5] = ["format", "name", "temper", "wings", "plan"];

pub(super) fn read(reader: &mut Reader, node: Node, army: Option<(&Scenario, Side)>) -> Option<Script> {
    let fields = reader.fields(node, "a script", &FIELDS)?;
    reader.required(&fields, "format", Node::format);
    body(reader, node, &fields, army)
}

/// Inside a scenario, which has its own `format`.
pub(super) fn read_inline(reader: &mut Reader, node: Node, army: (&Scenario, Side)) -> Option<Script> {
    let fields = reader.fields(node, "a script", &FIELDS)?;
    reader.optional(&fields, "format", Node::format);
    body(reader, node, &fields, Some(army))
}

fn body(reader: &mut Reader, node: Node, fields: &Fields, army: Option<(&Scenario, Side)>) -> Option<Script> {
    let mut script = Script {
        name: reader.optional(fields, "name", Node::name).unwrap_or_default(),
        temper: fields.get("temper").and_then(|node| temper(reader, node)).unwrap_or_default(),
        ..Script::default()
    };
    let (mut wing_nodes, mut line_nodes) = (Vec::new(), Vec::new());
    let typed_wings = fields.get("wings").or(fields.meant("wings"));
    for (key, value) in typed_wings.and_then(|node| reader.keep(wings(node))).unwrap_or_default() {
        let Some(name) = reader.keep(key.label()) else { continue };
        let ids = value.members("ids", ELEMENT_LIMIT).and_then(|ids| ids.into_iter().map(Node::label).collect());
        if script.wings.insert(name.clone(), reader.keep(ids).unwrap_or_default()).is_some() {
            reader.problems.push(key.problem(format!("the wing \"{name}\" is given twice"), "join the two lists"));
        }
        wing_nodes.push((name, value));
    }
    for node in reader.optional(fields, "plan", |list| list.members("lines", LINE_LIMIT)).unwrap_or_default() {
        if let Some(line) = line(reader, node) {
            script.plan.push(line);
            line_nodes.push(node);
        }
    }
    let flaws = if node.draft { Vec::new() } else { flaws(&script, army) };
    let sound = flaws.is_empty();
    for flaw in flaws {
        let part = match flaw.part {
            Part::Whole => None,
            Part::Temper => fields.get("temper"),
            Part::Wing(wing) => wing_nodes.iter().find(|(name, _)| name == wing).map(|(_, node)| *node),
            Part::Line(index) => line_nodes.get(index).copied(),
        };
        reader.problems.push(part.unwrap_or(node).problem(flaw.cause, flaw.cure));
    }
    sound.then_some(script)
}

fn temper(reader: &mut Reader, node: Node) -> Option<Temper> {
    let fields = reader.fields(node, "a temper", &["boldness", "patience", "flanking"])?;
    let usual = Temper::default();
    Some(Temper {
        boldness: reader.optional(&fields, "boldness", Node::number).unwrap_or(usual.boldness),
        patience: reader.optional(&fields, "patience", Node::number).unwrap_or(usual.patience),
        flanking: reader.optional(&fields, "flanking", Node::number).unwrap_or(usual.flanking),
    })
}

fn wings(node: Node<'_>) -> Result<Vec<(Node<'_>, Node<'_>)>, Problem> {
    let wings = node.map().ok_or_else(|| node.expected("a set of wings", "{\"horse\": [\"a2\", \"a3\"]}"))?;
    if wings.len() > WING_LIMIT {
        return Err(node.problem(format!("there are more than {WING_LIMIT} wings"), "use fewer"));
    }
    Ok(wings)
}

fn line(reader: &mut Reader, node: Node) -> Option<Line> {
    let fields = reader.fields(node, "a line of the plan", &["order", "wing", "when", "say"])?;
    Some(Line {
        wing: reader.optional(&fields, "wing", Node::label),
        when: reader.optional(&fields, "when", condition::read),
        say: reader.optional(&fields, "say", Node::string),
        order: reader.required(&fields, "order", stance)?,
    })
}

/// A word, how to write it in full, and how to read the brackets after it.
pub(super) type Form<T> = (&'static str, (&'static str, fn(Node) -> Option<Result<T, Problem>>));

pub(super) fn read_form<T>(node: Node, what: &str, forms: &[Form<T>]) -> Result<T, Problem> {
    let (name, rest) = node.split();
    let (example, read) = if name.text.is_empty() { node } else { name }.word(what, forms)?;
    let rest = if name.text.is_empty() { name } else { rest };
    read(rest).unwrap_or_else(|| Err(node.expected(&format!("a whole {what}"), example)))
}

pub(super) fn alone<T>(rest: Node, value: T) -> Option<Result<T, Problem>> {
    rest.text.is_empty().then_some(Ok(value))
}

fn stance(node: Node) -> Result<Stance, Problem> {
    let forms: [Form<Stance>; 9] = [
        ("Hold", ("Hold", |rest| alone(rest, Stance::Hold))),
        ("Attack", ("Attack", |rest| alone(rest, Stance::Attack))),
        ("Advance", ("Advance(12, 8)", |rest| Some(goal(rest)?.point().map(Stance::Advance)))),
        ("Flank", ("Flank(Left)", |rest| Some(hand(rest.only()?).map(Stance::Flank)))),
        ("Screen", ("Screen", |rest| alone(rest, Stance::Screen))),
        ("Reserve", ("Reserve", |rest| alone(rest, Stance::Reserve))),
        ("Withdraw", ("Withdraw", |rest| alone(rest, Stance::Withdraw))),
        ("Banzai", ("Banzai", |rest| alone(rest, Stance::Banzai))),
        ("CallOff", ("CallOff", |rest| alone(rest, Stance::CallOff))),
    ];
    read_form(node, "order", &forms)
}

/// The point in `(12, 8)`, `((12, 8))` or `(to: (12, 8))`.
fn goal(rest: Node<'_>) -> Option<Node<'_>> {
    match rest.record().as_deref() {
        Some([(key, to)]) if key.text == "to" => Some(*to),
        _ => rest.tuple().map(|_| rest.only().unwrap_or(rest)),
    }
}

fn hand(node: Node) -> Result<Wing, Problem> {
    node.word("flank", &[("Left", Wing::Left), ("Right", Wing::Right)])
}
