//! Each side's throws against what fair dice would give.

use gunbai_rules::view::Cue;
use gunbai_rules::{BySide, Die, Match, Side};

use super::Report;
use crate::book::Block;
use crate::draw::{Align, Drawing, FADED, Face, INK, Path, Pen, Style, WHITE, at};
use crate::map::{colour, livery};

/// The standard deviation of one die.
const SPREAD: f64 = 1.7078;

pub(super) fn thrown_in(cues: &[Cue]) -> impl Iterator<Item = (Side, u8)> {
    cues.iter().flat_map(|cue| if let Cue::Roll { dice, .. } = cue { dice.clone() } else { Vec::new() })
}

/// How often each side threw each face.
pub(super) fn faces(game: &dyn Match) -> BySide<[u32; 6]> {
    let mut faces = BySide::<[u32; 6]>::default();
    for telling in (0..game.steps()).filter_map(|step| game.tell(step)) {
        for (side, die) in thrown_in(&telling.cues) {
            faces[side].get_mut(usize::from(die).wrapping_sub(1)).into_iter().for_each(|count| *count += 1);
        }
    }
    faces
}

impl Report<'_> {
    pub(super) fn dice(&self) -> Vec<Block> {
        let (faces, header) = (faces(self.game), self.game.header());
        if faces == BySide::default() {
            return Vec::new();
        }
        let most = Side::BOTH.into_iter().flat_map(|side| faces[side]).max().unwrap_or(1);
        let source = match header.manual_dice {
            true => "The dice were thrown by hand.".to_owned(),
            // With the seed, a player could work out the dice to come. An umpire may have typed any of them.
            false if header.umpired || self.open != BySide::new(|_| true) => String::new(),
            false => format!("The dice came from seed {}.", header.seed),
        };
        vec![
            Block::Heading("The dice".into()),
            Block::Beside(0.5, Side::BOTH.map(|side| self.tally(side, faces[side], most))),
            Block::Note(format!("The dashed line is what fair dice would give of each face. {source}")),
        ]
    }

    fn tally(&self, side: Side, faces: [u32; 6], most: u32) -> Vec<Block> {
        let (heading, thrown) = (Block::Subheading(self.army(side).to_owned()), faces.iter().sum::<u32>());
        if thrown == 0 {
            return vec![heading, Block::text("No dice.")];
        }
        if self.idiom().die == Die::Swords {
            return [vec![heading], self.swords(side, faces, most)].concat();
        }
        let mean = f64::from((1..).zip(faces).map(|(face, count)| face * count).sum::<u32>()) / f64::from(thrown);
        let margin = (1.96 * SPREAD / f64::from(thrown).sqrt()).min(2.5);

        let (low, high) = (3.5 - margin, 3.5 + margin);
        let words =
            format!("{thrown} thrown, averaging {mean:.2}. Fair dice average {low:.2} to {high:.2}, 19 times in 20.");
        let description = format!("How often each face came up, from 1 to 6: {faces:?}");
        let chart = bars(side, &faces.map(|count| (count, f64::from(thrown) / 6.0)), most, die);
        vec![heading, Block::Figure(chart, description), Block::lead(verdict(mean - 3.5, margin), words)]
    }
}

pub(super) fn verdict(luck: f64, margin: f64) -> &'static str {
    match luck {
        _ if luck > margin => "Lucky.",
        _ if luck < -margin => "Unlucky.",
        _ => "Ordinary luck.",
    }
}

/// How often each face came up and how often it should have, over a `picture` of the face.
pub(super) fn bars(side: Side, faces: &[(u32, f64)], most: u32, picture: fn(&mut Drawing, f64, f64, u8)) -> Drawing {
    let mut drawing = Drawing::new(84.0, 38.0);
    let tallest = faces.iter().map(|it| it.1).fold(f64::from(most), f64::max);
    let (floor, each, step) = (30.0, 25.0 / tallest, 84.0 / faces.len() as f64);
    for (face, &(count, fair)) in (1..).zip(faces) {
        let (middle, height, expected) = (step * (f64::from(face) - 0.5), each * f64::from(count), floor - each * fair);
        drawing.paint(
            Path::rectangle(at(middle - 4.5, floor - height), at(9.0, height)),
            livery(side).0,
            Pen::new(colour(side), 0.35),
        );
        let (style, top) = (Style::new(Face::Bold, 8.0).aligned(Align::Middle), floor - height);
        // A count is kept clear of the dashed line.
        let y = if (top - 4.0..top).contains(&expected) { expected - 2.2 } else { top - 2.2 };
        drawing.write(at(middle, y), &count.to_string(), style);
        picture(&mut drawing, middle, floor + 4.5, face);
        for pen in [Pen::new(WHITE, 0.6), Pen::new(INK, 0.3)] {
            drawing.line(at(middle - step / 2.0, expected), at(middle + step / 2.0, expected), pen.dashed(1.4, 0.93));
        }
    }
    drawing.line(at(0.0, floor), at(84.0, floor), Pen::new(FADED, 0.2));
    drawing
}

fn die(drawing: &mut Drawing, x: f64, y: f64, face: u8) {
    drawing.paint(Path::rectangle(at(x - 2.5, y - 2.5), at(5.0, 5.0)), WHITE, Pen::new(INK, 0.25));
    let pairs = [at(1.3, -1.3), at(1.3, 1.3), at(1.3, 0.0)].into_iter().take(usize::from(face / 2));
    let pips = pairs.flat_map(|it| [it, -it]).chain((face % 2 == 1).then_some(at(0.0, 0.0)));
    drawing.fill(pips.map(|it| Path::circle(at(x, y) + it, 0.48)).collect(), INK);
}
