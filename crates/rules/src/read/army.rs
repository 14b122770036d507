//! Reads one side's army: its elements, its palisades, its commands and its reserves.

use std::collections::BTreeSet;

use super::fields::{Fields, Reader};
use super::limits::ELEMENT_LIMIT;
use super::node::Node;
use super::spans::Spans;
use super::{Problem, clan, plot, skirmish};
use crate::stored::{Army, Clan, PART_LIMIT, Recruit};
use crate::table::{Edge, Pose};
use crate::view::Period;
use crate::{BySide, Place, Side};

const FIELDS: [&str; 15] = [
    "name",
    "clan",
    "edge",
    "landing",
    "can_retreat",
    "elements",
    "palisades",
    "script",
    "commands",
    "reserves",
    "list",
    "points",
    "stratagems",
    "territories",
    "dishonour",
];

/// A troop of an army's own age. It stands in for one that could not be read, so that no further problems follow.
fn stand_in(army: &Army) -> &'static str {
    if Clan::PEOPLES.contains(&army.clan) { "shieldwall" } else { "spearman" }
}

/// Each default depends on the other army, so the two are read together. Their scripts are left to be read.
pub(super) fn read_both<'a>(
    reader: &mut Reader,
    scenario: &Fields<'a>,
    period: Period,
    spans: &mut Spans<'a>,
) -> (BySide<Army>, BySide<Option<Node<'a>>>) {
    let fields = BySide::new(|side| {
        let node = reader.required(scenario, &side.to_string(), Ok)?;
        spans.mark(Place::Army(side), node);
        reader.fields(node, "an army", &FIELDS)
    });
    let name = BySide::new(|side| reader.optional(fields[side].as_ref()?, "name", Node::name));
    let clan = BySide::new(|side| reader.optional(fields[side].as_ref()?, "clan", |it| it.clan(period)));
    let edge = BySide::new(|side| reader.optional(fields[side].as_ref()?, "edge", Node::edge));
    let clans = clan::settle(period, clan, BySide::new(|side| name[side].as_deref().unwrap_or_default()));
    let attackers_edge = edge.attacker.or(edge.defender.map(Edge::opposite)).unwrap_or(Edge::North);
    let edges = BySide { attacker: attackers_edge, defender: edge.defender.unwrap_or(attackers_edge.opposite()) };

    let mut room = ELEMENT_LIMIT;
    let mut armies = BySide::new(|side| {
        let mut army = unmustered(name[side].clone(), clans[side], edges[side]);
        if let Some(fields) = &fields[side] {
            army.landing = reader.optional(fields, "landing", Node::flag).unwrap_or(false);
            army.can_retreat = reader.optional(fields, "can_retreat", Node::flag).unwrap_or(false);
            army.list = reader.optional(fields, "list", Node::label);
            army.points = reader.optional(fields, "points", |it| it.whole(1..=u16::MAX));
            let stratagems =
                |list: Node| list.members("stratagems", PART_LIMIT)?.into_iter().map(Node::label).collect();
            army.stratagems = reader.optional(fields, "stratagems", stratagems).unwrap_or_default();
            army.realm = skirmish::realm(reader, fields);
            army.commands = plot::commands(reader, fields, side, spans);
            let reserves = reader.optional(fields, "reserves", |list| list.members("reserves", PART_LIMIT));
            let reserves = reserves.unwrap_or_default();
            let all_to_come = !reserves.is_empty()
                && fields.get("elements").is_none_or(|it| it.list().is_some_and(|it| it.is_empty()));
            if !all_to_come {
                muster(reader, fields, &format!("the {side}"), side, &mut army, &mut room, spans);
            }
            for node in reserves {
                hold_back(reader, node, side, &mut army, &mut room, spans);
            }
            fortify(reader, fields, side, &mut army, spans);
        }
        army
    });
    give_ids(&mut armies);
    (armies, BySide::new(|side| fields[side].as_ref()?.get("script")))
}

fn unmustered(name: Option<String>, clan: Clan, edge: Edge) -> Army {
    let name = name.filter(|name| !name.is_empty()).unwrap_or_else(|| clan.name().to_owned());
    Army {
        realm: Default::default(),
        name,
        clan,
        edge,
        landing: false,
        can_retreat: false,
        elements: Vec::new(),
        palisades: Vec::new(),
        script: None,
        commands: Vec::new(),
        reserves: Vec::new(),
        list: None,
        points: None,
        stratagems: Vec::new(),
    }
}

fn hold_back<'a>(
    reader: &mut Reader,
    node: Node<'a>,
    side: Side,
    army: &mut Army,
    room: &mut usize,
    spans: &mut Spans<'a>,
) {
    let Some((reserve, fields)) = plot::reserve(reader, node, army) else { return };
    let (first, command) = (army.elements.len(), reader.optional(&fields, "command", Node::label));
    muster(reader, &fields, "this reserve", side, army, room, spans);
    for recruit in &mut army.elements[first..] {
        recruit.reserve = Some(army.reserves.len() as u8);
        recruit.command = recruit.command.take().or(command.clone());
    }
    spans.mark(Place::Reserve(side, army.reserves.len()), node);
    army.reserves.push(reserve);
}

fn muster<'a>(
    reader: &mut Reader,
    fields: &Fields<'a>,
    whose: &str,
    side: Side,
    army: &mut Army,
    room: &mut usize,
    spans: &mut Spans<'a>,
) {
    if fields.is_draft() && fields.get("elements").is_none_or(|it| it.list().is_some_and(|it| it.is_empty())) {
        return;
    }
    let entries = reader.required(fields, "elements", |list| match list.members("elements", ELEMENT_LIMIT)? {
        none if none.is_empty() => {
            Err(list.problem(format!("{whose} has no elements"), format!("add (troop: \"{}\")", stand_in(army))))
        }
        entries => Ok(entries),
    });
    for node in entries.unwrap_or_default() {
        let known = ["troop", "id", "name", "general", "count", "at", "facing", "command", "skills", "varied"];
        let Some(fields) = reader.fields(node, "an element", &known) else { continue };
        let (recruit, count) = element(reader, &fields, army);
        let Some(left) = room.checked_sub(count) else {
            let cause = format!("the two armies have more than the limit of {ELEMENT_LIMIT} elements");
            reader.problems.push(node.problem(cause, "use fewer"));
            return;
        };
        *room = left;
        for recruit in std::iter::repeat_n(recruit, count) {
            spans.mark(Place::Element(side, army.elements.len()), node);
            spans.mark(Place::Troop(side, army.elements.len()), fields.get("troop").unwrap_or(node));
            army.elements.push(recruit);
        }
    }
}

/// An element, with an empty id if it was given none, and how many of it there are.
fn element(reader: &mut Reader, fields: &Fields, army: &Army) -> (Recruit, usize) {
    let id = |node: Node| match node.label()? {
        id if id.is_empty() && !node.draft => Err(node.problem("this id is empty", "leave `id` out, and one is given")),
        id => Ok(id),
    };
    let recruit = Recruit {
        id: reader.optional(fields, "id", id).unwrap_or_default(),
        troop: reader.required(fields, "troop", Node::label).unwrap_or_else(|| stand_in(army).to_owned()),
        name: reader.optional(fields, "name", Node::name).filter(|name| !name.is_empty()),
        general: reader.optional(fields, "general", Node::flag).unwrap_or(false),
        place: place(reader, fields, army.edge),
        command: reader.optional(fields, "command", Node::label),
        reserve: None,
        prowess: skirmish::prowess(reader, fields),
    };
    let count = reader.optional(fields, "count", |node| {
        let count = node.whole(1..=ELEMENT_LIMIT as u16)?;
        let own = [("id", !recruit.id.is_empty()), ("at", recruit.place.is_some()), ("general", recruit.general)];
        match own.into_iter().find(|(_, given)| *given && count > 1) {
            Some((field, _)) => Err(shared(node, field, count)),
            None => Ok(usize::from(count)),
        }
    });
    (recruit, count.unwrap_or(1))
}

fn shared(node: Node, field: &str, count: u16) -> Problem {
    node.problem(format!("{count} elements cannot share one `{field}`"), format!("list each, or leave `{field}` out"))
}

fn fortify<'a>(reader: &mut Reader, fields: &Fields<'a>, side: Side, army: &mut Army, spans: &mut Spans<'a>) {
    let entries = reader.optional(fields, "palisades", |list| list.members("palisades", ELEMENT_LIMIT));
    for node in entries.unwrap_or_default() {
        let Some(fields) = reader.fields(node, "a palisade", &["at", "facing"]) else { continue };
        if let Some(pose) = reader.required(&fields, "at", Ok).and_then(|_| place(reader, &fields, army.edge)) {
            spans.mark(Place::Palisade(side, army.palisades.len()), node);
            army.palisades.push(pose);
        }
    }
}

fn place(reader: &mut Reader, fields: &Fields, edge: Edge) -> Option<Pose> {
    let at = reader.optional(fields, "at", Node::point);
    let facing = match fields.get("facing") {
        None => edge.inward(),
        Some(node) if fields.get("at").or(fields.meant("at")).is_none() => {
            reader.keep(Err(node.problem("`facing` is given with no place", "add `at: (x, y)`, or leave it out")))?
        }
        Some(node) => reader.keep(node.number())?,
    };
    Some(Pose::new(at?, facing))
}

fn give_ids(armies: &mut BySide<Army>) {
    let typed = armies.attacker.elements.iter().chain(&armies.defender.elements);
    let taken: BTreeSet<String> = typed.map(|recruit| recruit.id.to_lowercase()).collect();
    for (side, letter) in Side::BOTH.into_iter().zip(['a', 'd']) {
        let free = (1_usize..).map(|number| format!("{letter}{number}")).filter(|id| !taken.contains(id));
        let nameless = armies[side].elements.iter_mut().filter(|recruit| recruit.id.is_empty());
        nameless.zip(free).for_each(|(recruit, id)| recruit.id = id);
    }
}
