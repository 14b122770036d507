//! Reads a campaign's map, and fills in its defaults.

use unicode_normalization::UnicodeNormalization;

use super::Problem;
use super::fields::Reader;
use super::map_limits::{PART_LIMIT, RING_LIMIT};
use super::node::Node;
use super::scenario::RELIEFS;
use crate::Place;
use crate::stored::{Map, Province, Relief};
use crate::table::Point;

const FIELDS: [&str; 9] = ["id", "name", "kanji", "centre", "coastal", "relief", "land", "sea", "outline"];

pub(super) fn read(reader: &mut Reader, node: Node) -> Option<Map> {
    let fields = reader.fields(node, "a map", &["format", "title", "credit", "provinces"])?;
    reader.required(&fields, "format", Node::format);
    let title = reader.optional(&fields, "title", Node::name).filter(|it| !it.is_empty());
    let credit = reader.optional(&fields, "credit", Node::name).unwrap_or_default();
    let members = |list| Ok((list, Node::members(list, "provinces", Map::MOST_PROVINCES)?));
    let (list, typed) = reader.required(&fields, "provinces", members)?;
    let read: Vec<Option<Province>> = typed.iter().map(|node| province(reader, *node)).collect();
    // Without every id, borders would seem to lead nowhere.
    let provinces = read.into_iter().collect::<Option<_>>()?;
    let map = Map { title: title.unwrap_or_else(|| "Untitled map".into()), credit, provinces };
    for fault in map.faults() {
        let node = if let Place::Province(index) = fault.place { typed[index] } else { list };
        reader.problems.push(node.problem(fault.cause, fault.cure));
    }
    Some(map)
}

fn province(reader: &mut Reader, node: Node) -> Option<Province> {
    let fields = reader.fields(node, "a province", &FIELDS)?;
    let typed = reader.required(&fields, "id", Node::label);
    let before = reader.problems.len();
    let centre = reader.required(&fields, "centre", Node::point).unwrap_or_default();
    let outline = reader.optional(&fields, "outline", outline).unwrap_or_default();
    for problem in &mut reader.problems[before..] {
        typed.iter().for_each(|id| problem.cause += &format!(", in `{id}`"));
    }
    // A mistyped `land` is still read, or each of its borders would be reported as one-way.
    let mut neighbours = |name| {
        let list = fields.get(name).or(fields.meant(name));
        let ids = list.and_then(|list| reader.keep(list.members("neighbours", Map::MOST_PROVINCES)));
        let ids = ids.into_iter().flatten().filter_map(|id| reader.keep(id.label()));
        ids.map(|id| as_id(&id)).collect::<Vec<_>>()
    };
    let (land, sea) = (neighbours("land"), neighbours("sea"));
    let name = reader.optional(&fields, "name", Node::label).filter(|it| !it.is_empty());
    let kanji = reader.optional(&fields, "kanji", Node::name).unwrap_or_default();
    let coastal = reader.optional(&fields, "coastal", Node::flag).unwrap_or(!sea.is_empty());
    let relief = reader.optional(&fields, "relief", |it| it.word("relief", &RELIEFS)).unwrap_or(Relief::Rolling);
    let typed = typed?;
    Some(Province {
        id: as_id(&typed),
        name: name.unwrap_or(typed),
        kanji,
        centre,
        coastal,
        relief,
        land,
        sea,
        outline,
    })
}

/// A macron may be a mark of its own, or part of its letter.
fn as_id(typed: &str) -> String {
    typed.to_lowercase().nfc().collect()
}

/// A list of rings, or the one ring by itself.
fn outline(node: Node) -> Result<Vec<Vec<Point>>, Problem> {
    let ring = |node: Node| node.members("points", RING_LIMIT)?.into_iter().map(Node::point).collect();
    // A map from the web has its points in square brackets too.
    let is_point = |it: &Node| it.text.starts_with('(') || it.point().is_ok();
    if node.list().is_some_and(|members| members.first().is_some_and(is_point)) {
        return Ok(vec![ring(node)?]);
    }
    node.members("parts", PART_LIMIT)?.into_iter().map(ring).collect()
}
