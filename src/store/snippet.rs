//! The line of a file that a problem is on, with the problem underlined.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Snippet};

use super::printable;

/// In characters: how much is kept before the problem, and from its start on.
const BEFORE: usize = 100;
const AFTER: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Quotation {
    text: String,
    span: Range<usize>,
    line: usize,
    column: usize,
}

impl Quotation {
    /// A whole file may be one line, so only the part round the problem is kept.
    pub fn new(file: &str, span: Range<usize>, (line, column): (usize, usize)) -> Option<Quotation> {
        let (before, after) = file.split_at_checked(span.start)?;
        let start = before.char_indices().rev().take((column - 1).min(BEFORE)).last().map_or(before.len(), |it| it.0);
        let end = after.chars().take_while(|&letter| letter != '\n').take(AFTER).map(char::len_utf8).sum();
        let (marked, rest) = after[..end].split_at_checked(span.len().min(end))?;
        let mut text = String::from(if column - 1 > BEFORE { "…" } else { "" }) + &printable(&before[start..]);
        let from = text.len();
        text += &printable(marked);
        let span = from..text.len();
        text += &printable(rest);
        if after[end..].starts_with(|letter| letter != '\n') {
            text.push('…');
        }
        Some(Quotation { text, span, line, column })
    }

    pub fn annotate<'a>(&'a self, file: &'a str, cause: &'a str, cure: &'a str) -> Group<'a> {
        let group = Group::with_title(Level::ERROR.primary_title(cause));
        let snippet = Snippet::source(&self.text).line_start(self.line);
        let snippet = snippet.annotation(AnnotationKind::Primary.span(self.span.clone()));
        let group = if self.column - 1 > BEFORE {
            // The snippet would count its column from the cut.
            group.element(Origin::path(file).line(self.line).char_column(self.column)).element(snippet)
        } else {
            group.element(snippet.path(file))
        };
        group.element(Level::HELP.message(cure))
    }
}
