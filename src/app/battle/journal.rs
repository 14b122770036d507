//! The log's sentences, and every die thrown.

use bevy::prelude::*;
use gunbai_rules::table::Point;
use gunbai_rules::view::{Cue, Tone};
use gunbai_rules::{Match, Side};

#[derive(Resource, Default)]
pub struct Journal {
    lines: Vec<Line>,
    /// Each with its step.
    dice: Vec<(usize, Side, u8)>,
    steps: usize,
}

pub struct Line {
    pub step: usize,
    /// Its place among the step's cues.
    cue: usize,
    pub text: String,
    pub tone: Tone,
    pub at: Option<Point>,
}

impl Journal {
    /// The lines of so many whole steps, and of so many cues of the next.
    pub fn lines(&self, steps: usize, cues: usize) -> &[Line] {
        &self.lines[..self.lines.partition_point(|line| (line.step, line.cue) < (steps, cues))]
    }

    /// The last heading in so many steps: the result, once there is one.
    pub fn verdict(&self, steps: usize) -> &str {
        self.lines(steps, 0).iter().rfind(|line| line.tone == Tone::Heading).map_or("", |line| &line.text)
    }

    /// How often a side has thrown each face in so many steps.
    pub fn faces(&self, side: Side, steps: usize) -> [u32; 6] {
        let thrown =
            |face: u8| self.dice.iter().filter(|&&(step, its, die)| step < steps && its == side && die == face).count();
        [1, 2, 3, 4, 5, 6].map(|face| thrown(face) as u32)
    }

    pub(super) fn forget_from(&mut self, step: usize) {
        self.steps = self.steps.min(step);
        self.lines.retain(|line| line.step < step);
        self.dice.retain(|die| die.0 < step);
    }

    pub fn catch_up(&mut self, game: &dyn Match) {
        while let Some(telling) = game.tell(self.steps) {
            let step = self.steps;
            for (index, cue) in telling.cues.into_iter().enumerate() {
                match cue {
                    Cue::Say { text, tone, at } => self.lines.push(Line { step, cue: index, text, tone, at }),
                    Cue::Roll { dice, .. } => self.dice.extend(dice.into_iter().map(|(side, die)| (step, side, die))),
                    _ => {}
                }
            }
            self.steps += 1;
        }
    }
}
