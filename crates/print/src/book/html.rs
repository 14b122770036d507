//! Blocks as one web page that needs nothing from outside itself.

use base64::Engine;

use super::{Block, Row, Table};
use crate::draw::svg::{self, escape};
use crate::draw::{Align, Typesetter};

pub fn page(title: &str, summary: &str, blocks: &[Block], setter: &Typesetter) -> String {
    let body = all(blocks, setter);
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta name=\"description\" content=\"{}\">\n<link rel=\"icon\" href=\"data:,\">\n<title>{}</title>\n\
         <style>\n{}{}</style>\n</head>\n<body>\n<article>\n{body}</article>\n</body>\n</html>\n",
        escape(summary),
        escape(title),
        include_str!("page.css"),
        svg::style_sheet(&body, setter),
    )
}

fn all(blocks: &[Block], setter: &Typesetter) -> String {
    let is_item = |block: &Block| matches!(block, Block::Item(_));
    let run = |run: &[Block]| {
        let html: String = run.iter().map(|it| one(it, setter) + "\n").collect();
        if is_item(&run[0]) { format!("<ul>\n{html}</ul>\n") } else { html }
    };
    blocks.chunk_by(|a, b| is_item(a) && is_item(b)).map(run).collect()
}

fn one(block: &Block, setter: &Typesetter) -> String {
    match block {
        Block::Title { above, title, below } => {
            let [above, title, below] = [above, title, below].map(|it| escape(it));
            format!("<header><p class=\"above\">{above}</p><h1>{title}</h1><p class=\"below\">{below}</p></header>")
        }
        Block::Heading(words) => format!("<h2>{}</h2>", escape(words)),
        Block::Subheading(words) => format!("<h3>{}</h3>", escape(words)),
        Block::Story(words) => {
            let paragraphs = words.lines().filter(|it| !it.trim().is_empty());
            paragraphs.map(|it| format!("<p class=\"story\">{}</p>", escape(it))).collect()
        }
        Block::Paragraph(lead, words) if lead.is_empty() => format!("<p>{}</p>", escape(words)),
        Block::Paragraph(lead, words) | Block::Numbered(lead, words) => {
            format!("<p><strong>{}</strong> {}</p>", escape(lead), escape(words))
        }
        Block::Item(words) => format!("<li>{}</li>", escape(words)),
        Block::Note(words) => format!("<p class=\"note\">{}</p>", escape(words)),
        Block::Table(it) => table(it),
        Block::Figure(drawing, description) => {
            format!("<figure>{}</figure>", svg::inline(drawing, description, setter))
        }
        Block::Picture(png, description) => {
            let (png, description) = (base64::engine::general_purpose::STANDARD.encode(png), escape(description));
            format!("<figure><img src=\"data:image/png;base64,{png}\" alt=\"{description}\"></figure>")
        }
        // Only halves stay side by side on a screen. A map has the whole width, with its story below.
        Block::Beside(0.5, halves) => {
            let [left, right] = halves.each_ref().map(|it| all(it, setter));
            format!("<div class=\"pair\">\n<div>\n{left}</div>\n<div>\n{right}</div>\n</div>")
        }
        Block::Beside(_, parts) => parts.iter().map(|it| all(it, setter)).collect(),
        Block::Columns(blocks) | Block::Fitted(blocks) => all(blocks, setter),
    }
}

fn table(table: &Table) -> String {
    let cell = |tag: &str, words: &str, align: Align| {
        let class = ["", " class=\"middle\"", " class=\"right\""][align as usize];
        format!("<{tag}{class}>{}</{tag}>", escape(words))
    };
    let head: String = table.columns.iter().map(|(name, align)| cell("th", name, *align)).collect();
    let row = |row: &Row| match row {
        Row::Cells(cells) => cells.iter().zip(&table.columns).map(|(it, (_, align))| cell("td", it, *align)).collect(),
        Row::Band(name, remark) => {
            let (span, name, remark) = (table.columns.len(), escape(name), escape(remark));
            format!("<td class=\"band\" colspan=\"{span}\"><strong>{name}</strong> {remark}</td>")
        }
    };
    let rows: String = table.rows.iter().map(|it| format!("<tr>{}</tr>\n", row(it))).collect();
    format!("<table>\n<thead><tr>{head}</tr></thead>\n<tbody>\n{rows}</tbody>\n</table>")
}
