//! A page of the manual, taken apart.

use std::fs;
use std::path::{Path, PathBuf};

pub fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: &str) -> String {
    fs::read_to_string(in_checkout(path)).unwrap()
}

pub struct Page {
    /// Its path in the checkout.
    pub name: String,
    pub text: String,
}

/// What stands between two fences.
pub struct Block<'a> {
    pub language: &'a str,
    pub heading: &'a str,
    /// The number of its first line.
    pub line: usize,
    pub lines: Vec<&'a str>,
}

impl Block<'_> {
    pub fn text(&self) -> String {
        self.lines.join("\n") + "\n"
    }

    /// The files that a comment on its first line says it is, or belongs in.
    pub fn files(&self) -> Vec<&str> {
        let comment = self.lines.first().and_then(|it| it.strip_prefix("// ")).unwrap_or_default();
        comment.split([' ', ',']).filter(|it| it.ends_with(".ron")).collect()
    }

    /// Each numbered line that is more than a `#` comment, without that.
    pub fn typed(&self) -> impl Iterator<Item = (usize, &str)> {
        let lines = self.lines.iter().map(|it| it.split('#').next().unwrap().trim());
        (self.line..).zip(lines).filter(|it| !it.1.is_empty())
    }
}

impl Page {
    pub fn open(name: &str) -> Page {
        Page { name: name.into(), text: read(name) }
    }

    pub fn all() -> Vec<Page> {
        let files = fs::read_dir(in_checkout("docs")).unwrap().map(|it| it.unwrap().file_name());
        let mut names: Vec<String> = files.map(|it| format!("docs/{}", it.display())).collect();
        names.retain(|it| it.ends_with(".md"));
        names.push("README.md".into());
        names.sort();
        names.iter().map(|it| Page::open(it)).collect()
    }

    pub fn blocks(&self) -> Vec<Block<'_>> {
        self.parts().0
    }

    /// The numbered lines outside any block.
    pub fn prose(&self) -> Vec<(usize, &str)> {
        self.parts().1
    }

    fn parts(&self) -> (Vec<Block<'_>>, Vec<(usize, &str)>) {
        let (mut blocks, mut prose, mut heading) = (Vec::new(), Vec::new(), "");
        let mut lines = (1..).zip(self.text.lines());
        while let Some((number, line)) = lines.next() {
            if let Some(language) = line.trim().strip_prefix("```") {
                let lines = lines.by_ref().map(|it| it.1).take_while(|it| it.trim() != "```").collect();
                blocks.push(Block { language, heading, line: number + 1, lines });
            } else {
                heading = if line.starts_with('#') { line } else { heading };
                prose.push((number, line));
            }
        }
        (blocks, prose)
    }

    pub fn fault(&self, line: usize, outcome: Result<(), String>) -> Option<String> {
        outcome.err().map(|why| format!("{}:{line}: {why}", self.name))
    }
}

/// Whatever is between backticks.
pub fn code_in(line: &str) -> impl Iterator<Item = &str> {
    line.split('`').skip(1).step_by(2)
}
