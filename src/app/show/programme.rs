//! What a show is given to begin with.

use gunbai_rules::{Match, Side};

use super::{Act, Playlist, step_at};
use crate::app::battle::Pace;

/// What is to be shown, and how.
pub struct Programme {
    /// Fought to its end.
    pub first: Box<dyn Match>,
    /// The bound to come in at, with no title.
    pub bound: Option<u16>,
    /// With none, the first battle is the only one.
    pub playlist: Option<Playlist>,
    pub speed: f32,
    pub kiosk: bool,
}

impl Programme {
    pub(super) fn first_step(&self) -> usize {
        step_at(self.first.as_ref(), self.bound.unwrap_or(1))
    }

    /// How many seconds the first battle takes, with its title and its result.
    pub fn length(&self) -> f32 {
        let cues =
            (self.first_step()..self.first.steps()).filter_map(|step| self.first.tell(step)).flat_map(|it| it.cues);
        let opening = [Act::Title, Act::Army(Side::Attacker), Act::Army(Side::Defender)]
            .into_iter()
            .filter(|_| self.bound.is_none());
        let cards: f32 = opening.chain([Act::Result]).map(Act::length).sum();
        (cards + cues.map(|cue| Pace::Stately.duration(&cue)).sum::<f32>()) / self.speed
    }
}
