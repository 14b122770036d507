//! A rule system's one-page reference sheet.

use gunbai_rules::registry;
use gunbai_rules::stored::Rules;

use super::primer;
use crate::book::{Block, Book, Section};
use crate::draw::Typesetter;
use crate::{Fonts, Misprint, Paper, Printed};

pub type Press = fn(Rules, Paper, &Fonts) -> Result<Printed, Misprint>;

/// Each with the ending of its files' names.
pub const FORMATS: [(&str, Press); 2] = [("pdf", pdf), ("svg", svg)];

pub fn pdf(rules: Rules, paper: Paper, fonts: &Fonts) -> Result<Printed, Misprint> {
    book(rules, paper, &Typesetter::new(fonts)?).into_pdf()
}

pub fn svg(rules: Rules, paper: Paper, fonts: &Fonts) -> Result<Printed, Misprint> {
    Ok(book(rules, paper, &Typesetter::new(fonts)?).into_svg())
}

fn book(rules: Rules, paper: Paper, setter: &Typesetter) -> Book<'_> {
    let system = registry::system(rules);
    let blocks = [vec![Block::Heading(system.title.into())], primer::blocks(&system.reference())].concat();
    let mut book = Book::new(system.title, paper, setter);
    book.begin_part("As Gunbai plays it. Unofficial".into());
    book.add(Section::upright(vec![Block::Fitted(blocks)]));
    book
}
