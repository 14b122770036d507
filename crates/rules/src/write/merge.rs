//! Copies a typed file, changing only what differs between the scenario that it held and the one that it is to hold.

use std::ops::Range;

use super::form::{Form, Member, Shape};
use super::layout::{self, STEP, WIDTH, fits, flat_member, last_line, new_line};
use super::matching::{self, Step};
use super::typed::{Entry, Typed, comments};
use crate::read::{Node, Scanned};
use crate::table::Ruler;

/// How much is spelled out that the file left to be understood.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Care {
    /// Only what has changed.
    Trusting,
    /// All that the tidy text needs.
    Thorough,
    /// And what that implies.
    Explicit,
}

impl Care {
    pub const ALL: [Care; 3] = [Care::Trusting, Care::Thorough, Care::Explicit];
}

pub(super) struct Merge<'a> {
    file: &'a Scanned,
    /// The old and the new.
    rulers: [Ruler; 2],
    care: Care,
    out: String,
}

impl<'a> Merge<'a> {
    pub fn new(file: &'a Scanned, rulers: [Ruler; 2], care: Care) -> Merge<'a> {
        Merge { file, rulers, care, out: String::new() }
    }

    pub fn file(mut self, old: &Form, new: &Form) -> String {
        let root = Node::root(&self.file.code);
        self.copy(0..root.span().start);
        self.value(root.span().start, root, old, new);
        self.copy(root.span().end..self.file.text.len());
        self.out
    }

    fn copy(&mut self, span: Range<usize>) {
        self.out.push_str(&self.file.text[span]);
    }

    /// A member that starts at `start`, with its name if it has one.
    fn value(&mut self, start: usize, node: Node, old: &Form, new: &Form) {
        // A length in real units means something else on other bases.
        let mut texts = node.text.split('"').skip(1).step_by(2);
        let remeasured =
            self.rulers[0] != self.rulers[1] && texts.any(|it| self.rulers[0].read(it) != self.rulers[1].read(it));
        if self.care == Care::Trusting && old == new && !remeasured {
            return self.copy(start..node.span().end);
        }
        let inner = node.given().unwrap_or(node);
        if let (Form::Group(was), Form::Group(group)) = (old, new)
            && (was.shape, &was.head) == (group.shape, &group.head)
            && !is_redrawn(old, new)
            && let Some(typed) = Typed::new(self.file, inner, group)
            && let Some(steps) = matching::steps(&typed.entries, was, group, self.care)
        {
            self.copy(start..typed.opening.end);
            self.members(&typed, &steps, group.shape == Shape::List);
            return self.copy(typed.closing.start..node.span().end);
        }
        let kept = match new {
            Form::Length(bw, _) => inner.measured_by(self.rulers[1]).length() == Ok(*bw),
            // A text is never a length, whatever it says.
            Form::Atom(text) if text.starts_with('"') => old == new,
            _ => old.means(new) && !remeasured,
        };
        if kept {
            return self.copy(start..node.span().end);
        }
        let indent = self.indent();
        for comment in comments(self.file, node.span()) {
            self.copy(comment.clone());
            new_line(&mut self.out, indent);
        }
        self.copy(start..node.span().start);
        match new {
            Form::Length(bw, _) if inner.number().is_ok() && *bw == crate::table::tidy(*bw) => {
                self.out += &bw.to_string()
            }
            _ => layout::lay(&mut self.out, new, indent),
        }
    }

    fn members(&mut self, typed: &Typed, steps: &[Step], is_list: bool) {
        let file = self.file;
        let starts_line = |entry: &&Entry| file.text[entry.lead.clone()].contains('\n');
        let stacked = typed.entries.iter().all(|it| starts_line(&it));
        let first_on_a_line = typed.entries.iter().find(starts_line);
        let indent = first_on_a_line.map_or(self.indent() + STEP, |it| indent_of(last_line(&file.text[..it.lead.end])));
        let last = steps.iter().rposition(|step| !matches!(step, Step::Drop(_)));
        let last_has_comma = typed.entries.last().is_some_and(|it| it.comma.is_some());
        let mut gap = Gap { indent, in_comment: false, breaks: starts_line(&&typed.entries[0]), first: true };
        for (index, step) in steps.iter().enumerate() {
            let comma = if Some(index) != last || last_has_comma { "," } else { "" };
            match step {
                Step::Drop(entry) => {
                    for comment in comments(file, entry.lead.start..entry.trail.end) {
                        new_line(&mut self.out, indent);
                        self.copy(comment.clone());
                        gap.in_comment = true;
                    }
                    gap.breaks |= starts_line(entry);
                    continue;
                }
                Step::Add(member) => {
                    gap.breaks |= stacked && !(is_list && layout::is_small(&member.value));
                    self.add(member, gap);
                    self.out += comma;
                    gap.in_comment = false;
                }
                Step::Keep(entry, old, new) => {
                    self.keep(entry, old, new, gap);
                    self.copy(entry.value.span().end..entry.comma.unwrap_or(entry.value.span().end));
                    self.out += comma;
                    self.copy(entry.trail.clone());
                    gap.in_comment = file.text[entry.trail.clone()].contains("//");
                }
            }
            (gap.first, gap.breaks) = (false, false);
        }
        if gap.in_comment && !file.text[typed.closing.clone()].trim_start_matches([' ', '\t']).starts_with('\n') {
            new_line(&mut self.out, indent.saturating_sub(STEP));
        }
    }

    fn add(&mut self, member: &Member, gap: Gap) {
        let breaks = gap.breaks || !fits(&self.out, &format!(" {}),", flat_member(member)));
        self.space(Gap { breaks, ..gap });
        self.out += &layout::label(member);
        let indent = self.indent();
        layout::lay(&mut self.out, &member.value, indent);
    }

    fn keep(&mut self, entry: &Entry, old: &Form, new: &Form, gap: Gap) {
        let (lead, text) =
            (&self.file.text[entry.lead.clone()], &self.file.text[entry.lead.end..entry.value.span().end]);
        let was_within = last_line(&self.file.text[..entry.value.span().end]).chars().nth(WIDTH - 3).is_none();
        let pushed_over = was_within && !gap.first && !text.contains('\n') && !fits(&self.out, &format!(" {text})"));
        if lead.trim_start_matches([' ', '\t']).starts_with('\n') {
            self.out += lead;
        } else if gap.breaks || gap.in_comment || pushed_over || gap.first != self.opens(entry) {
            self.space(Gap { breaks: gap.breaks || pushed_over, ..gap });
            self.out += lead.trim_start();
        } else {
            self.out += lead;
        }
        self.value(entry.lead.end, entry.value, old, new);
    }

    /// Whether it was typed first in its brackets.
    fn opens(&self, entry: &Entry) -> bool {
        self.file.code[..entry.lead.start].ends_with(['(', '[', '{'])
    }

    fn space(&mut self, gap: Gap) {
        if gap.breaks || gap.in_comment {
            new_line(&mut self.out, gap.indent);
        } else if !gap.first {
            self.out.push(' ');
        }
    }

    fn indent(&self) -> usize {
        indent_of(last_line(&self.out))
    }
}

/// What is to go before the next member.
#[derive(Clone, Copy)]
struct Gap {
    indent: usize,
    first: bool,
    breaks: bool,
    /// The line so far ends in a comment.
    in_comment: bool,
}

fn indent_of(line: &str) -> usize {
    line.chars().map_while(|letter| [(' ', 1), ('\t', STEP)].iter().find(|it| it.0 == letter).map(|it| it.1)).sum()
}

/// An outline of which no point is left is laid out afresh.
fn is_redrawn(old: &Form, new: &Form) -> bool {
    let is_gone = |it: &Member| it.key.is_empty() && layout::is_small(&it.value) && !new.members().contains(it);
    old.members().len() > 2 && old.members().iter().all(is_gone)
}
