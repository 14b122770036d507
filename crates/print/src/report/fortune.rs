//! The chance of winning through the battle, and where it turned.

use gunbai_bots::coach::{self, Moment, Review};
use gunbai_rules::stored::Actor;
use gunbai_rules::words::{capital, listed, percent};
use gunbai_rules::{Match, Side};

use super::Report;
use super::passage::Passage;
use crate::book::Block;
use crate::draw::{Align, Colour, Drawing, FADED, Face, INK, Path, Pen, Point, RULE, Style, WHITE, at};
use crate::map::colour;

/// The least change that is a turning point, and the most of those.
const TURN: f64 = 0.1;
const TURNS: usize = 3;

#[derive(Default)]
pub(super) struct Fortune {
    /// Whose chance it is: the person's, as he could know it.
    side: Option<Side>,
    /// As each passage began, and at the last.
    chances: Vec<Option<f64>>,
    /// Where a person's moves, and not his dice, gained or lost much.
    moments: Vec<(Side, Moment)>,
}

impl Fortune {
    pub fn new(game: &dyn Match, passages: &[Passage]) -> Fortune {
        let side = Side::BOTH.into_iter().find(|&side| game.header().has_person(side)).unwrap_or(Side::Attacker);
        let chance = |steps| coach::chance(game.position_after(steps).as_ref(), side);
        let has_moved = |side: &Side| (0..game.steps()).any(|step| game.actor(step) == Some(Actor::Person(*side)));
        let review = |side| Review::new(game, side).moments().into_iter().map(move |it| (side, it));
        Fortune {
            side: Some(side),
            chances: passages.iter().map(|it| it.begun).chain([game.steps()]).map(chance).collect(),
            moments: Side::BOTH
                .into_iter()
                .filter(has_moved)
                .flat_map(review)
                .filter(|(_, it)| it.swing().abs() >= 0.05)
                .collect(),
        }
    }

    /// Before the first of these passages, and after the last.
    pub fn change(&self, first: usize, last: usize) -> Option<[f64; 2]> {
        Some([(*self.chances.get(first)?)?, (*self.chances.get(last + 1)?)?])
    }

    /// The passages in which it changed most, in order.
    pub fn turns(&self) -> Vec<usize> {
        let size = |nth: &usize| self.change(*nth, *nth).map_or(0.0, |[from, to]| (to - from).abs());
        let mut turns: Vec<usize> = (0..self.chances.len()).filter(|nth| size(nth) >= TURN).collect();
        turns.sort_by(|a, b| size(b).total_cmp(&size(a)));
        turns.truncate(TURNS);
        turns.sort();
        turns
    }
}

impl Report<'_> {
    /// "The chance for Oda rose from 40% to 62%".
    pub(super) fn swing(&self, [from, to]: [f64; 2]) -> String {
        let (army, [before, after]) = (self.army(self.fortune.side.unwrap_or(Side::Attacker)), [from, to].map(percent));
        if before == after {
            return format!("The chance for {army} stayed at {after}");
        }
        format!("The chance for {army} {} from {before} to {after}", if to > from { "rose" } else { "fell" })
    }

    pub(super) fn turning_points(&self) -> Vec<Block> {
        let Some(side) = self.fortune.side.filter(|_| self.fortune.chances.iter().flatten().count() > 1) else {
            return Vec::new();
        };
        let (bound, element) = (self.idiom().bound, self.element());
        let title = capital(bound);
        let description = format!("The chance of winning for {}, {bound} by {bound}", self.army(side));
        let mut blocks =
            vec![Block::Heading("The turning points".into()), Block::Figure(self.chart(side), description)];
        blocks.push(Block::Note(
            "Each figure comes from playing the position on 48 times, with the computer on both sides, so it is rough, and \
             is about that player and not these. A draw counts as half a win."
                .into(),
        ));
        let turns = self.fortune.turns();
        for (number, &nth) in (1..).zip(&turns) {
            let passage = &self.passages[nth];
            let fallen: Vec<String> = passage.fallen().map(|it| it.name.clone()).collect();
            let cause = match fallen.len() {
                0 => format!("No {element} was lost"),
                1..=4 => format!("{} fell", listed(&fallen)),
                count => format!("{count} {element}s fell"),
            };
            let swing = self.fortune.change(nth, nth).map(|it| self.swing(it)).unwrap_or_default();
            blocks.push(Block::lead(format!("{number}. {title} {}.", passage.bounds[0]), format!("{cause}. {swing}.")));
        }
        blocks.extend(turns.is_empty().then(|| Block::text(format!("No one {bound} turned the battle."))));
        blocks.extend((!self.fortune.moments.is_empty()).then(|| Block::Subheading("The moves, not the dice".into())));
        for (side, it) in &self.fortune.moments {
            let (who, played, usual) =
                (it.command.as_deref().unwrap_or(self.army(*side)), percent(it.played), percent(it.usual));
            let words = format!(
                "The moves of {who} left a chance of {played}, where an ordinary general’s would have left {usual}."
            );
            blocks.push(Block::lead(format!("{title} {}.", it.bound), words));
        }
        blocks
    }

    fn chart(&self, side: Side) -> Drawing {
        let mut drawing = Drawing::new(self.width, 62.0);
        let (corner, size) = (at(11.0, 3.0), at(self.width - 15.0, 49.0));
        let marks: Vec<(usize, f64)> =
            self.fortune.chances.iter().enumerate().filter_map(|(nth, it)| Some((nth, (*it)?))).collect();
        let (first, last) = (marks[0].0, marks[marks.len() - 1].0);
        let spot =
            |nth: usize, chance: f64| corner + size * at((nth - first) as f64 / (last - first) as f64, 1.0 - chance);
        let line: Vec<Point> = marks.iter().map(|&(nth, chance)| spot(nth, chance)).collect();

        // The same shape twice, cropped to each side of even.
        for (side, top) in [(side, 0.0), (side.enemy(), size.y / 2.0)] {
            let (mut half, origin) = (Drawing::new(size.x, size.y / 2.0), corner + at(0.0, top));
            let shape = line.iter().copied().chain([spot(last, 0.5), spot(first, 0.5)]).map(|it| it - origin);
            half.fill(Path::outline(shape), Colour(if side == Side::Attacker { 0xe6bdb7 } else { 0xd3deee }));
            drawing.place_cropped(origin, half);
        }
        let small = Style::new(Face::Text, 7.6).coloured(FADED);
        for chance in [0.0, 0.25, 0.5, 0.75, 1.0] {
            drawing.line(
                spot(first, chance),
                spot(last, chance),
                Pen::new(if chance == 0.5 { FADED } else { RULE }, 0.15),
            );
            drawing.write(spot(first, chance) - at(1.5, 0.0), &percent(chance), small.aligned(Align::Right));
        }
        let every = (marks.len() as f64 * 5.5 / size.x).ceil() as usize;
        for &(nth, _) in marks.iter().step_by(every) {
            let bound = self.passages.get(nth).map(|it| it.bounds[0].to_string()).unwrap_or_default();
            drawing.line(spot(nth, 0.0), spot(nth, 0.0) + at(0.0, 1.0), Pen::new(FADED, 0.15));
            drawing.write(spot(nth, 0.0) + at(0.0, 3.0), &bound, small.aligned(Align::Middle));
        }
        drawing.write(
            corner + at(size.x / 2.0, size.y + 7.5),
            &format!("As each {} began", self.idiom().bound),
            small.aligned(Align::Middle),
        );
        for (side, chance) in [(side, 0.94), (side.enemy(), 0.06)] {
            let style = Style::new(Face::Bold, 8.0).coloured(colour(side));
            let name = self.setter.shorten(self.army(side), style, size.x / 2.0);
            drawing.write(spot(first, chance) + at(1.5, 0.0), &format!("{name} is winning"), style);
        }
        drawing.stroke(Path::line(line), Pen::new(INK, 0.5).rounded());
        for (number, nth) in (1..).zip(self.fortune.turns()) {
            let Some([from, to]) = self.fortune.change(nth, nth) else { continue };
            let middle = spot(nth, from).midpoint(spot(nth + 1, to));
            drawing.paint(Path::circle(middle, 2.2), INK, Pen::new(WHITE, 0.3));
            drawing.write(
                middle,
                &format!("{number}"),
                Style::new(Face::Bold, 8.0).coloured(WHITE).aligned(Align::Middle),
            );
        }
        drawing
    }
}
