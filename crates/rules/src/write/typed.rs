//! A record or a list as it was typed, with the spaces, commas and comments between its members.

use std::ops::Range;

use super::form::{Group, Shape, quoted};
use crate::read::{Node, Scanned};

pub(super) struct Typed<'a> {
    /// Up to and with its opening bracket.
    pub opening: Range<usize>,
    pub entries: Vec<Entry<'a>>,
    /// From the end of the last entry.
    pub closing: Range<usize>,
}

pub(super) struct Entry<'a> {
    /// As a form spells it.
    pub key: String,
    /// The spaces and comments before it.
    pub lead: Range<usize>,
    pub value: Node<'a>,
    pub comma: Option<usize>,
    /// The comments after its comma, on the same line.
    pub trail: Range<usize>,
}

impl<'a> Typed<'a> {
    /// Nothing if it has no members, or was typed in another shape than this group's.
    pub fn new(file: &Scanned, node: Node<'a>, group: &Group) -> Option<Typed<'a>> {
        let rest = node.split().1;
        let keyless = |values: Vec<Node<'a>>| values.into_iter().map(|value| (value, value)).collect();
        let pairs: Vec<(Node, Node)> = match group.shape {
            Shape::Record => rest.record()?,
            Shape::Map => node.map()?,
            Shape::Tuple => keyless(rest.tuple().filter(|it| it.len() == group.members.len())?),
            Shape::List => keyless(node.list()?),
        };
        let opening = node.span().start..rest.span().start + 1;
        let (mut entries, mut at) = (Vec::new(), opening.end);
        for (index, (key, value)) in pairs.iter().enumerate() {
            let (end, next) = (value.span().end, pairs.get(index + 1).map_or(node.span().end, |it| it.0.span().start));
            let comma = file.code[end..next].find(',').map(|it| end + it);
            let after = comma.map_or(end, |it| it + 1);
            let line_end = file.code[after..next].find('\n').map_or(after, |it| after + it);
            let trail = after..comments(file, after..line_end).last().map_or(after, |it| it.end);
            let name = match group.shape {
                Shape::Record => key.text.to_owned(),
                Shape::Map => quoted(&key.label().ok()?),
                Shape::Tuple | Shape::List => String::new(),
            };
            let lead = std::mem::replace(&mut at, trail.end)..key.span().start;
            entries.push(Entry { key: name, lead, value: *value, comma, trail });
        }
        (!entries.is_empty()).then(|| Typed { opening, entries, closing: at..node.span().end })
    }
}

impl Entry<'_> {
    pub fn field(&self, name: &str) -> Option<Node<'_>> {
        self.value.split().1.record()?.into_iter().find(|(key, _)| key.text == name)?.1.given()
    }
}

/// Those that start in a stretch of the file.
pub(super) fn comments(file: &Scanned, within: Range<usize>) -> &[Range<usize>] {
    let before = |at| file.comments.partition_point(|it| it.start < at);
    &file.comments[before(within.start)..before(within.end)]
}
