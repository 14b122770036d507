//! A player's one page of rules.

use gunbai_rules::Side;
use gunbai_rules::view::primer::{Chart, Primer, Topic};

use super::Pack;
use crate::book::{Block, Table};
use crate::draw::Align;

/// The columns that name a row, and how many more fit beside them.
const NAMES: usize = 2;
const ACROSS: usize = 8;

impl Pack<'_> {
    pub(super) fn primer(&self, side: Side) -> Vec<Block> {
        [vec![Block::Heading("The rules that you need".into())], blocks(&self.setting.primers[side])].concat()
    }
}

pub(super) fn blocks(primer: &Primer) -> Vec<Block> {
    let mut blocks = chart(&primer.troops);
    blocks.extend(chart(&primer.odds));
    let mut rules = Vec::new();
    if !primer.house_rules.is_empty() {
        rules.push(Block::Subheading("House rules".into()));
        rules.extend(primer.house_rules.iter().cloned().map(Block::Item));
        rules.push(Block::Note("They are already in every number on this page.".into()));
    }
    for Topic { title, rules: its } in &primer.topics {
        rules.push(Block::Subheading((*title).into()));
        let rule = |(lead, words): &(String, String)| match lead.ends_with(|it: char| it.is_ascii_digit()) {
            true => Block::Numbered(lead.clone(), words.clone()),
            false => Block::lead(lead, words),
        };
        rules.extend(its.iter().map(rule));
    }
    blocks.push(Block::Columns(rules));
    blocks
}

fn chart(chart: &Chart) -> Vec<Block> {
    if chart.rows.is_empty() {
        return Vec::new();
    }
    let figures: Vec<usize> = (NAMES..chart.headings.len()).collect();
    let table = |figures: &[usize]| {
        let columns: Vec<usize> = (0..NAMES).chain(figures.iter().copied()).collect();
        let heading =
            |&nth: &usize| (chart.headings[nth].clone(), if nth < NAMES { Align::Left } else { Align::Middle });
        let mut table = Table { columns: columns.iter().map(heading).collect(), rows: Vec::new() };
        chart.rows.iter().for_each(|row| table.row(columns.iter().map(|&nth| row[nth].clone())));
        Block::Table(table.trimmed())
    };
    figures.chunks(ACROSS).map(table).chain((!chart.note.is_empty()).then(|| Block::Note(chart.note.clone()))).collect()
}
