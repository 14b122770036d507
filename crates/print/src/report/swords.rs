//! A side's sword dice against what fair ones would give.

use gunbai_rules::stored::honour::Face;
use gunbai_rules::{Die, Side, Turn, Weights};

use super::Report;
use super::dice::{bars, thrown_in, verdict};
use crate::book::Block;
use crate::draw::{Drawing, INK, Path, Pen, WHITE, at};

impl Report<'_> {
    /// `counts` are in the order of the faces.
    pub(super) fn swords(&self, side: Side, counts: [u32; 6], most: u32) -> Vec<Block> {
        let Some(weights) = self.sword_die() else { return Vec::new() };
        let (thrown, sides) = (f64::from(counts.iter().sum::<u32>()), f64::from(weights.iter().sum::<u16>()));
        let faces = Face::ALL.map(|it| (counts[it as usize], thrown * f64::from(weights[it as usize]) / sides));
        let average = |of: &dyn Fn((u32, f64), f64) -> f64| {
            faces.iter().zip(Face::ALL).map(|(&its, face)| of(its, face.swords().into())).sum::<f64>() / thrown
        };
        let (mean, fair) = (average(&|its, swords| f64::from(its.0) * swords), average(&|its, swords| its.1 * swords));
        let margin = 1.96 * (average(&|its, swords| its.1 * (swords - fair).powi(2)) / thrown).sqrt();
        let (low, high) = ((fair - margin).max(0.0), (fair + margin).min(2.0));
        let words = format!(
            "{thrown} thrown, averaging {mean:.2} swords. Fair dice average {low:.2} to {high:.2}, 19 times in 20."
        );
        let description = format!("How often X, a blank, one sword and two came up: {:?}", faces.map(|it| it.0));
        vec![
            Block::Figure(bars(side, &faces, most, picture), description),
            Block::lead(verdict(mean - fair, margin), words),
        ]
    }

    /// As the game first asked for it, since a house rule may have changed its faces.
    fn sword_die(&self) -> Option<Weights> {
        let has_dice = |step: &usize| self.game.tell(*step).is_some_and(|it| thrown_in(&it.cues).next().is_some());
        (0..self.game.steps()).filter(has_dice).find_map(|step| match self.game.position_after(step).turn() {
            Turn::Chance(throw) if throw.die == Die::Swords => Some(throw.faces),
            _ => None,
        })
    }
}

fn picture(drawing: &mut Drawing, x: f64, y: f64, face: u8) {
    drawing.paint(Path::rectangle(at(x - 2.5, y - 2.5), at(5.0, 5.0)), WHITE, Pen::new(INK, 0.25));
    let sword = |x: f64| [[x, 1.8, x, -1.8], [x - 0.6, 0.8, x + 0.6, 0.8]];
    let strokes = match Face::numbered(face) {
        Some(Face::Cross) => vec![[-1.3, -1.3, 1.3, 1.3], [-1.3, 1.3, 1.3, -1.3]],
        Some(Face::One) => sword(0.0).to_vec(),
        Some(Face::Two) => [sword(-1.0), sword(1.0)].concat(),
        Some(Face::Blank) | None => return,
    };
    let lines = strokes.into_iter().map(|[a, b, c, d]| Path::line([at(x + a, y + b), at(x + c, y + d)]));
    drawing.stroke(lines.collect(), Pen::new(INK, 0.4).rounded());
}
