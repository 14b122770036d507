//! Reads the fields of a record one by one, so that a wrong field does not hide the next.

use super::Problem;
use super::node::Node;
use super::problem::suggestion;
use crate::did_you_mean;
use crate::table::Ruler;
use crate::words::excerpt;

/// A file with more unknown fields than this is not worth more guesses.
const PATIENCE: usize = 2000;

/// Gathers problems while reading goes on.
#[derive(Default)]
pub(super) struct Reader {
    pub problems: Vec<Problem>,
}

pub(super) struct Fields<'a> {
    owner: Node<'a>,
    what: &'static str,
    given: Vec<(&'a str, Node<'a>)>,
    /// Mistyped fields, under the names that they were probably meant to have.
    meant: Vec<(&'static str, Node<'a>)>,
}

impl Reader {
    pub fn keep<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.problems.push(problem)).ok()
    }

    /// The fields of `what`, which may have a name before its bracket.
    pub fn fields<'a>(&mut self, node: Node<'a>, what: &'static str, known: &[&'static str]) -> Option<Fields<'a>> {
        let example = || format!("({}: ...)", known.first().unwrap_or(&"name"));
        let record = self.keep(node.split().1.record().ok_or_else(|| node.expected(what, &example())))?;
        let mut fields = Fields { owner: node, what, given: Vec::new(), meant: Vec::new() };
        for (key, value) in record {
            let typed = key.text;
            if self.problems.len() > PATIENCE && !known.contains(&typed) {
                continue;
            } else if !known.contains(&typed) {
                fields.meant.extend(did_you_mean(typed, known.iter().copied()).map(|name| (name, value)));
                let cause = format!("unknown field `{}` in {what}", excerpt(typed));
                self.problems.push(key.problem(cause, suggestion(typed, known)));
            } else if fields.given.iter().any(|(name, _)| *name == typed) {
                self.problems.push(key.problem(format!("`{typed}` is given twice"), "delete one of them"));
            } else {
                fields.given.push((typed, value));
            }
        }
        Some(fields)
    }

    /// A field that may be left out.
    pub fn optional<'a, T>(
        &mut self,
        fields: &Fields<'a>,
        name: &str,
        read: impl FnOnce(Node<'a>) -> Result<T, Problem>,
    ) -> Option<T> {
        self.keep(read(fields.get(name)?))
    }

    pub fn required<'a, T>(
        &mut self,
        fields: &Fields<'a>,
        name: &str,
        read: impl FnOnce(Node<'a>) -> Result<T, Problem>,
    ) -> Option<T> {
        let missing = || fields.owner.problem(format!("{} needs `{name}`", fields.what), format!("add `{name}: ...`"));
        self.keep(fields.get(name).or_else(|| fields.meant(name)).ok_or_else(missing).and_then(read))
    }
}

impl<'a> Fields<'a> {
    pub fn measure_by(&mut self, ruler: Ruler) {
        let nodes = self.given.iter_mut().map(|it| &mut it.1).chain(self.meant.iter_mut().map(|it| &mut it.1));
        nodes.for_each(|node| *node = node.measured_by(ruler));
    }

    pub fn is_draft(&self) -> bool {
        self.owner.draft
    }

    pub fn get(&self, name: &str) -> Option<Node<'a>> {
        self.given.iter().find(|(given, _)| *given == name)?.1.given()
    }

    pub fn meant(&self, name: &str) -> Option<Node<'a>> {
        self.meant.iter().find(|(meant, _)| *meant == name).map(|(_, value)| *value)
    }
}
