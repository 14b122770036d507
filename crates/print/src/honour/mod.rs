//! A Test of Honour campaign: the briefing for a battle, and the page that its players share.

mod briefing;
mod chronicle;
mod emblems;
mod realm;

use std::collections::BTreeMap;

use gunbai_rules::honour::campaign::{Briefing, Date, Ledger, PlayerId};

use crate::book::{Block, Book, Section, html};
use crate::draw::Typesetter;
use crate::{Fonts, Misprint, Paper, Printed};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// One page, which needs nothing from outside itself.
    #[default]
    Html,
    Pdf,
}

impl Format {
    /// Each with the ending of its files' names.
    pub const ALL: [(&str, Format); 2] = [("html", Format::Html), ("pdf", Format::Pdf)];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub format: Format,
    pub paper: Paper,
}

/// A PNG of each player's domain. A player with none has a grid of emblems, as all do in a PDF.
pub type Pictures = BTreeMap<PlayerId, Vec<u8>>;

/// The width that a web page's figures are drawn for, in millimetres.
const SCREEN: f64 = 132.0;

/// Both sides on one sheet.
pub fn briefing(briefing: &Briefing, options: &Options, fonts: &Fonts) -> Result<Printed, Misprint> {
    let title = format!("{}: battle {}", briefing.campaign, briefing.battle);
    let blocks = vec![Block::Fitted(briefing::blocks(briefing))];
    set(&title, briefing.mission.name(), blocks, options, &Typesetter::new(fonts)?)
}

/// The standings, each player's realm, and the history.
pub fn page(
    ledger: &Ledger,
    today: Date,
    pictures: &Pictures,
    options: &Options,
    fonts: &Fonts,
) -> Result<Printed, Misprint> {
    let (books, standings, setter) = (ledger.books(), ledger.books().standings(today), Typesetter::new(fonts)?);
    let is_screen = options.format == Format::Html;
    let width = if is_screen { SCREEN } else { options.paper.room(false).x };
    let mut blocks = chronicle::standings(books, &standings, today);
    for row in &standings.rows {
        let picture = pictures.get(&row.player).filter(|_| is_screen);
        blocks.extend(realm::blocks(books, row, picture, width, &setter));
    }
    blocks.extend(chronicle::history(ledger));
    set(&books.charter.title, &standings.summary, blocks, options, &setter)
}

fn set(
    title: &str,
    about: &str,
    blocks: Vec<Block>,
    options: &Options,
    setter: &Typesetter,
) -> Result<Printed, Misprint> {
    if options.format == Format::Html {
        // A browser has fonts of its own for any script, so there is nothing to warn of.
        return Ok(Printed { bytes: html::page(title, about, &blocks, setter).into_bytes(), ..Printed::default() });
    }
    let mut book = Book::new(title, options.paper, setter);
    book.begin_part("Test of Honour".into());
    book.add(Section::upright(blocks));
    book.into_pdf()
}
