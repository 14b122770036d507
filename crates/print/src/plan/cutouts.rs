//! What is printed at its real size, to be cut out; and a sheet to keep the score on.

use std::ops::RangeInclusive;

use gunbai_rules::stored::Recruit;
use gunbai_rules::table::Units;
use gunbai_rules::table::ruler::INCH;
use gunbai_rules::view::{Idiom, Piece};
use gunbai_rules::words::capital;
use gunbai_rules::{Side, registry};

use super::Pack;
use crate::book::{Block, Table};
use crate::draw::{Align, Drawing, FADED, Face, INK, Path, Pen, Style, TINT, at};
use crate::map::{colour, livery};

/// Of the record, below a ruler.
const ROWS: u16 = 40;
const LABEL_DEPTH: f64 = 7.0;

impl Pack<'_> {
    /// The rules' lengths along one edge and the owner's units along the other.
    pub(super) fn ruler(&self) -> Vec<Block> {
        let (ruler, depth) = (self.setting.ruler, 19.0);
        let Idiom { mark, lengths, .. } = registry::system(self.setting.scenario.rules).idiom;
        let half = ruler.base / 2.0;
        let halves = ((self.width() + 1e-6) / half) as u32;
        let length = half * f64::from(halves);
        let mut drawing = Drawing::new(length, depth);
        let number = |drawing: &mut Drawing, x: f64, y: f64, words: String, style: Style| {
            let (align, x) = match x {
                _ if x < 2.0 => (Align::Left, x + 0.6),
                _ if x > length - 5.0 => (Align::Right, x - 0.6),
                _ => (Align::Middle, x),
            };
            drawing.write(at(x, y), &words, style.aligned(align));
        };
        for nth in 0..halves {
            let fill = if nth % 2 == 0 { INK } else { TINT };
            drawing.fill(Path::rectangle(at(half * f64::from(nth), 0.0), at(half, 2.6)), fill);
        }
        for nth in (0..=halves).step_by(if half < 11.0 { 4 } else { 1 }) {
            let (x, paces) = (half * f64::from(nth), ruler.paces_per_bw * f64::from(nth) / 2.0);
            drawing.line(at(x, 0.0), at(x, 4.0), Pen::new(INK, 0.15));
            number(&mut drawing, x, 6.2, format!("{paces}{mark}"), Style::new(Face::Bold, 7.5));
        }
        let (tick, ticks, unit) = if ruler.units == Units::Metric { (1.0, 10, "cm") } else { (INCH / 16.0, 16, "in") };
        let mut marks = Path::default();
        for nth in 0..=(length / tick + 1e-6) as u32 {
            let (x, size) = (
                tick * f64::from(nth),
                if nth % ticks == 0 {
                    3.6
                } else if nth % (ticks / 2) == 0 {
                    2.5
                } else {
                    1.5
                },
            );
            marks.add(Path::line([at(x, depth), at(x, depth - size)]));
            if nth % ticks == 0 {
                let words = if nth == 0 { unit.to_owned() } else { (nth / ticks).to_string() };
                number(&mut drawing, x, depth - 5.4, words, Style::new(Face::Text, 6.5).coloured(FADED));
            }
        }
        drawing.stroke(marks, Pen::new(INK, 0.12));
        drawing.stroke(Path::rectangle(at(0.0, 0.0), drawing.size), Pen::new(INK, 0.2));
        let scale = (ruler.paces_per_bw != 1.0).then(|| format!("{} {lengths}, or ", ruler.paces_per_bw));
        let note = format!(
            "Print at 100%, not “fit to page”, and check the lower edge against a tape. A base width is {}{}.",
            scale.unwrap_or_default(),
            ruler.say(1.0)
        );
        vec![
            Block::Heading(format!("A ruler in {lengths}")),
            Block::Figure(drawing, "A ruler".into()),
            Block::Note(note),
        ]
    }

    pub(super) fn labels(&self, sides: &[Side]) -> Vec<Block> {
        if self.setting.is_skirmish() {
            return self.discs(sides);
        }
        let width = self.setting.ruler.base.min(self.width());
        let across = ((self.width() + 1.0) / (width + 1.0)) as usize;
        let mut blocks = vec![Block::Heading("Base labels".into())];
        for &side in sides {
            blocks.push(Block::Subheading(self.setting.army(side).to_owned()));
            for row in self.setting.elements(side).collect::<Vec<_>>().chunks(across) {
                let mut strip = Drawing::new(across as f64 * (width + 1.0) - 1.0, LABEL_DEPTH);
                for (nth, (recruit, piece)) in (0..).zip(row) {
                    strip.place(at(f64::from(nth) * (width + 1.0), 0.0), self.label(recruit, piece, width));
                }
                blocks.push(Block::Figure(strip, "Labels".into()));
            }
        }
        blocks
    }

    /// The attacker's has its id in white on his colour, as his bases do on the map.
    fn label(&self, recruit: &Recruit, piece: &Piece, width: f64) -> Drawing {
        let (mut label, (fill, ink)) = (Drawing::new(width, LABEL_DEPTH), livery(piece.side));
        let (id, bold) =
            (format!("{}{}", if piece.general { "★" } else { "" }, piece.key), Style::new(Face::Bold, 8.0));
        let bold = if width < 30.0 { Style::new(Face::Bold, 5.5) } else { bold };
        let tab = (self.setter.width(&id, bold) + 1.6).max(0.2 * width).min(0.55 * width);
        let pen = Pen::new(colour(piece.side), 0.2);
        label.paint(Path::rectangle(at(0.0, 0.0), at(tab, LABEL_DEPTH)), fill, pen);
        label.stroke(Path::rectangle(at(0.0, 0.0), label.size), pen);
        let mut fit = |x: f64, y: f64, words: &str, style: Style, room: f64| {
            let style =
                Style { size: style.size * (room / self.setter.width(words, style).max(room)).max(0.68), ..style };
            label.write(at(x, y), &self.setter.shorten(words, style, room + 0.01), style);
        };
        fit(tab / 2.0, LABEL_DEPTH / 2.0, &id, bold.coloured(ink).aligned(Align::Middle), tab - 0.8);
        let army = &self.setting.scenario.armies[piece.side];
        let troops = capital(piece.figure.troops());
        let command = army.commands.get(army.command_of(recruit)).map_or(&army.name, |it| &it.name);
        let (x, room) = (tab + 1.0, width - tab - 1.6);
        fit(x, 2.2, recruit.name.as_ref().unwrap_or(&troops), Style::new(Face::Bold, 7.0), room);
        fit(x, 5.1, &format!("{} · {command}", piece.label), Style::new(Face::Text, 6.2), room);
        label
    }

    /// It fills the back of a pack's last sheet, and holds nobody's secret.
    pub(super) fn record_sheet(&self) -> Vec<Block> {
        let nightfall = self.setting.summary.bound_limit;
        let last = self.setting.scenario.settling_bound(nightfall).unwrap_or(nightfall);
        let (first, limit) = (self.setting.scenario.first, last.min(2 * ROWS));
        let idiom = registry::system(self.setting.scenario.rules).idiom;
        let table = |bounds: RangeInclusive<u16>, room: usize| {
            let mut table = Table::new([
                &format!("^{}", capital(idiom.bound)),
                "Whose",
                &format!("^{}", idiom.currency),
                "What happened",
            ]);
            for bound in bounds {
                let army = self.setting.army(if bound % 2 == 1 { first } else { first.enemy() });
                let army = if idiom.both_move { "Both" } else { army };
                table.row([bound.to_string(), army.chars().take(14).collect(), String::new(), "\u{a0}".repeat(room)]);
            }
            Block::Table(table)
        };
        let record = match limit.div_ceil(2) {
            _ if limit <= ROWS => table(1..=limit, 130),
            half => Block::Beside(0.5, [vec![table(1..=half, 40)], vec![table(half + 1..=limit, 40)]]),
        };
        vec![Block::Heading("A record of the battle".into()), record]
    }
}
