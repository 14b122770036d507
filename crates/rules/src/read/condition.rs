//! Reads a condition, whether of a script, a victory, a reserve or a change of side.

use super::Problem;
use super::node::Node;
use super::problem::suggestion;
use super::script::{Form, alone, read_form};
use crate::stored::Condition::{self, *};
use crate::words::excerpt;

const IN_AREA: &str = "InArea(side: Attacker, area: \"the ford\", count: 2)";
const EXITED: &str = "Exited(side: Attacker, edge: South, count: 2)";

pub(super) fn read(node: Node) -> Result<Condition, Problem> {
    let forms: [Form<Condition>; 12] = [
        ("Bound", ("Bound(5)", |rest| Some(rest.only()?.whole(0..=u16::MAX).map(Bound)))),
        ("EnemyWithin", ("EnemyWithin(3)", |rest| Some(rest.only()?.length().map(EnemyWithin)))),
        ("Engaged", ("Engaged(\"horse\")", |rest| Some(rest.only()?.label().map(Engaged)))),
        ("LossesReach", ("LossesReach(0.25)", |rest| Some(rest.only()?.number().map(LossesReach)))),
        ("EnemyLossesReach", ("EnemyLossesReach(0.25)", |rest| Some(rest.only()?.number().map(EnemyLossesReach)))),
        ("GeneralLost", ("GeneralLost", |rest| alone(rest, GeneralLost))),
        ("Chance", ("Chance(0.5)", |rest| Some(rest.only()?.number().map(Chance)))),
        ("All", ("All([Bound(5), GeneralLost])", |rest| Some(list(rest.only()?).map(All)))),
        ("Any", ("Any([Bound(5), GeneralLost])", |rest| Some(list(rest.only()?).map(Any)))),
        ("InArea", (IN_AREA, |rest| in_area(rest).transpose())),
        ("Destroyed", ("Destroyed(\"d1\")", |rest| destroyed(rest).transpose())),
        ("Exited", (EXITED, |rest| exited(rest).transpose())),
    ];
    read_form(node, "condition", &forms)
}

fn list(list: Node) -> Result<Vec<Condition>, Problem> {
    list.members("conditions", 100)?.into_iter().map(read).collect()
}

fn in_area(rest: Node) -> Result<Option<Condition>, Problem> {
    let [Some(side), Some(area), how_many] = arguments(rest, ["side", "area", "count"])? else { return Ok(None) };
    Ok(Some(InArea { side: side.side()?, area: area.label()?, count: count(how_many)? }))
}

fn destroyed(rest: Node) -> Result<Option<Condition>, Problem> {
    let [id] = arguments(rest, ["id"])?;
    id.map(|id| id.label().map(Destroyed)).transpose()
}

fn exited(rest: Node) -> Result<Option<Condition>, Problem> {
    let [Some(side), Some(edge), how_many] = arguments(rest, ["side", "edge", "count"])? else { return Ok(None) };
    Ok(Some(Exited { side: side.side()?, edge: edge.edge()?, count: count(how_many)? }))
}

fn count(node: Option<Node>) -> Result<u16, Problem> {
    node.map_or(Ok(1), |node| node.tally(super::ELEMENT_LIMIT as u16))
}

/// What is in the brackets, by name or in order.
fn arguments<'a, const N: usize>(rest: Node<'a>, names: [&str; N]) -> Result<[Option<Node<'a>>; N], Problem> {
    let mut found = [None; N];
    for (key, value) in rest.record().unwrap_or_default() {
        let Some(index) = names.iter().position(|name| *name == key.text) else {
            let cause = format!("unknown field `{}` in a condition", excerpt(key.text));
            return Err(key.problem(cause, suggestion(key.text, &names)));
        };
        if found[index].replace(value).is_some() {
            return Err(key.problem(format!("`{}` is given twice", key.text), "delete one of them"));
        }
    }
    let in_order = rest.tuple().filter(|parts| parts.len() <= N).unwrap_or_default();
    found.iter_mut().zip(in_order).for_each(|(slot, value)| *slot = Some(value));
    Ok(found)
}
