//! Sets a table: its columns as wide as they need, and its head again on every page.

use std::rc::Rc;

use super::galley::{Galley, Strip, stack};
use super::lines::{Line, words, wrap};
use super::{Row, Table};
use crate::draw::{Align, Drawing, FADED, Face, INK, Path, Pen, RULE, Style, TINT, at};

/// On each side of a cell.
const PADDING: f64 = 1.4;

impl Galley<'_> {
    pub(super) fn table(&self, table: &Table) -> Vec<Strip> {
        let (text, bold, small) =
            (self.style(Face::Text, 8.2), self.style(Face::Bold, 8.2), self.style(Face::Bold, 7.3));
        let (widths, spare) = self.widths(table, text, small);
        let row = |cells: &mut dyn Iterator<Item = &String>, style: Style, under: Pen| {
            let mut left = 0.0;
            let cell = |((words, (_, align)), width): ((&String, &(String, Align)), &f64)| {
                let (room, start) = (width - 2.0 * PADDING, left + PADDING);
                left += width;
                // Figures keep clear of the next column.
                let inset = if *align == Align::Right { spare / 2.0 } else { 0.0 };
                (start + align.share() * room - inset, wrap(&[(words, style.aligned(*align))], room, self.setter))
            };
            self.row(&cells.zip(&table.columns).zip(&widths).map(cell).collect::<Vec<_>>(), false, under)
        };
        let head = row(&mut table.columns.iter().map(|it| &it.0), small.coloured(FADED), Pen::new(INK, 0.3));
        let head = Rc::new(stack(head, self.width));
        let mut strips = vec![Strip { drawing: (*head).clone(), space: 1.6, keep: true, head: None }];
        for (nth, it) in table.rows.iter().enumerate() {
            let mut lines = match it {
                Row::Cells(cells) => row(&mut cells.iter(), text, Pen::new(RULE, 0.15)),
                Row::Band(name, remark) => {
                    let spans = [(&*format!("{name}  "), bold), (remark, text.coloured(FADED))];
                    let lines = wrap(&spans, self.width - 2.0 * PADDING, self.setter);
                    self.row(&[(PADDING, lines)], true, Pen::new(RULE, 0.15))
                }
            };
            let is_held = matches!(it, Row::Band(..)) || nth == 0 || nth + 2 == table.rows.len();
            lines.iter_mut().for_each(|line| line.keep |= is_held && nth + 1 < table.rows.len());
            strips.extend(lines.into_iter().map(|line| Strip { head: Some(head.clone()), ..line }));
        }
        strips
    }

    /// A strip for each line, so that even a row longer than a page can be set.
    fn row(&self, cells: &[(f64, Vec<Line>)], tinted: bool, under: Pen) -> Vec<Strip> {
        let (leading, margin) = (3.6 * self.scale, if self.is_tight() { 0.1 } else { 0.65 * self.scale });
        let count = cells.iter().map(|(_, lines)| lines.len()).max().unwrap_or(1);
        let strip = |nth: usize| {
            let (above, below) = (if nth == 0 { margin } else { 0.0 }, if nth + 1 == count { margin } else { 0.0 });
            let mut drawing = Drawing::new(self.width, above + leading + below);
            if tinted {
                drawing.fill(Path::rectangle(at(0.0, 0.15), drawing.size), TINT);
            }
            for (x, lines) in cells {
                lines.get(nth).iter().for_each(|line| line.write(at(*x, above + leading / 2.0), &mut drawing));
            }
            if nth + 1 == count {
                drawing.line(at(0.0, drawing.size.y), drawing.size, under);
            }
            Strip { drawing, keep: nth + 1 < count, ..Strip::default() }
        };
        (0..count).map(strip).collect()
    }

    /// Spare room is shared out. If there is too little, headings wrap first, and then the widest columns.
    fn widths(&self, table: &Table, text: Style, heading: Style) -> (Vec<f64>, f64) {
        let wanted = |wrap_headings: bool| {
            let want = |(column, (name, _)): (usize, &(String, _))| {
                let parts = if wrap_headings { words(name) } else { vec![name.as_str()] };
                let name = parts.into_iter().map(|it| self.setter.width(it.trim_end(), heading));
                table.cells(column).map(|it| self.setter.width(it, text)).chain(name).fold(0.0, f64::max)
                    + 2.0 * PADDING
            };
            table.columns.iter().enumerate().map(want).collect::<Vec<f64>>()
        };
        let total = |widths: &[f64], cap: f64| widths.iter().map(|it| it.min(cap)).sum::<f64>();
        let widths = Some(wanted(false)).filter(|it| total(it, f64::MAX) <= self.width).unwrap_or_else(|| wanted(true));
        let mut cap = self.width;
        while total(&widths, cap) > self.width {
            cap *= 0.98;
        }
        let spare = (self.width - total(&widths, cap)) / widths.len() as f64;
        (widths.iter().map(|it| it.min(cap) + spare).collect(), spare)
    }
}
