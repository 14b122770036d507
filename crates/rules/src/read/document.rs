//! What scenarios and scripts share: a size limit, RON's syntax, a name and a format.

use super::fields::Reader;
use super::node::Node;
use super::scan::{Scanned, scan};
use super::{Problem, Problems, SIZE_LIMIT, decode};
use crate::stored::FORMAT;
use crate::words::excerpt;

pub(super) struct Document(Scanned);

impl Document {
    pub fn new(bytes: &[u8]) -> Result<Document, Problems> {
        if bytes.len() > SIZE_LIMIT {
            let cause = format!("the file is larger than the limit of {} MiB", SIZE_LIMIT >> 20);
            return Err(Problems::one(String::new(), Problem::new(0..0, cause, "check that it is the right file")));
        }
        Ok(Document(scan(&decode(bytes)?)))
    }

    pub fn is_script(&self) -> bool {
        let (name, rest) = Node::root(&self.0.code).split();
        let of_script = |(key, _): &(Node, Node)| matches!(key.text, "plan" | "temper" | "wings");
        let unnamed = name.text.is_empty() && self.0.problem.is_none();
        name.text.eq_ignore_ascii_case("Script") || unnamed && rest.record().is_some_and(|it| it.iter().any(of_script))
    }

    pub fn is_scenario(&self) -> bool {
        let (name, rest) = Node::root(&self.0.code).split();
        let unnamed = name.text.is_empty() && rest.text.contains("attacker");
        rest.text.starts_with('(') && (unnamed || name.text.eq_ignore_ascii_case("Scenario"))
    }

    /// `read` gives nothing only if it has found a problem.
    pub fn read<T>(self, kind: &str, read: impl FnOnce(&mut Reader, Node) -> Option<T>) -> Result<T, Problems> {
        let mut reader = Reader::default();
        let root = reader.keep(self.root(kind));
        let value = root.and_then(|root| read(&mut reader, root));
        let mut list = reader.problems;
        list.sort_by_key(|problem| problem.span.start);
        list.dedup();
        value.filter(|_| list.is_empty()).ok_or(Problems { text: self.0.text, list })
    }

    /// As [`Document::read`], but nothing is refused that can be kept.
    pub fn draft<T>(self, kind: &str, read: impl FnOnce(&mut Reader, Node) -> Option<T>) -> Result<T, Problems> {
        self.read(kind, |reader, mut root| {
            root.draft = true;
            read(reader, root)
        })
    }

    /// A value by itself, with no name or format.
    pub fn value<T>(self, read: impl FnOnce(Node) -> Result<T, Problem>) -> Result<T, Problems> {
        let root = Node::root(&self.0.code);
        let value = self.0.problem.map_or(Ok(()), Err).and_then(|()| root.check_syntax()).and_then(|()| read(root));
        value.map_err(|problem| Problems::one(self.0.text, problem))
    }

    fn root(&self, kind: &str) -> Result<Node<'_>, Problem> {
        let root = Node::root(&self.0.code);
        let (name, rest) = root.split();
        let cure = format!("a {} starts with `{kind}(format: {FORMAT},`", kind.to_lowercase());
        if root.text.is_empty() {
            return Err(Problem::new(0..0, "the file is empty", cure));
        }
        if !rest.text.starts_with('(') || !(name.text.is_empty() || name.text.eq_ignore_ascii_case(kind)) {
            let start = if name.text.is_empty() { root } else { name };
            let cause = format!("this is not a {}: it starts with `{}`", kind.to_lowercase(), excerpt(start.text));
            return Err(start.problem(cause, cure));
        }
        self.0.problem.clone().map_or(Ok(()), Err)?;
        root.check_syntax()?;
        // First and alone, as a newer file may be full of fields that are unknown here.
        let fields = rest.record().unwrap_or_default();
        let format = fields.iter().find(|(key, _)| key.text == "format");
        match format.map(|(_, value)| (value, value.number())) {
            Some((value, Ok(format))) if format > f64::from(FORMAT) => {
                let typed = excerpt(value.text);
                let cause = format!("the file is in format {typed}, and this Gunbai reads up to format {FORMAT}");
                Err(value.problem(cause, "update Gunbai to open it"))
            }
            _ => Ok(root),
        }
    }
}

impl Node<'_> {
    pub fn format(self) -> Result<(), Problem> {
        match self.number() {
            Ok(format) if format.fract() == 0.0 && (1.0..=f64::from(FORMAT)).contains(&format) => Ok(()),
            _ => Err(self.expected("a format that this Gunbai reads", &format!("`format: {FORMAT}`"))),
        }
    }
}
