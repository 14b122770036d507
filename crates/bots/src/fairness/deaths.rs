//! Who fell in one battle, and where.

use gunbai_rules::stored::Outcome;
use gunbai_rules::table::Point;
use gunbai_rules::view::{Cue, PieceId};
use gunbai_rules::{BySide, Match, Side};

pub(super) struct Death {
    pub element: PieceId,
    /// The side that it was fighting for.
    pub side: Side,
    pub at: Point,
}

/// The steps at which an army's losses grew. Reading only their events costs a small part of reading all.
#[derive(Default)]
pub(super) struct Toll {
    lost: BySide<f64>,
    steps: Vec<usize>,
    /// Some pieces are lost without their army's count changing.
    reads_all: bool,
}

impl Toll {
    pub fn new(game: &dyn Match) -> Toll {
        Toll { reads_all: game.position().pieces().iter().any(|it| !it.figure.counts()), ..Toll::default() }
    }

    pub fn note(&mut self, game: &dyn Match) {
        let armies = game.position().summary().armies;
        let lost = BySide::new(|side| armies[side].lost);
        if std::mem::replace(&mut self.lost, lost) != lost || self.reads_all {
            self.steps.push(game.steps() - 1);
        }
    }

    /// Those that fell in the fighting. Any beyond the outcome's count went with their beaten army.
    pub fn deaths(self, game: &dyn Match, outcome: Outcome) -> Vec<Death> {
        let (pieces, mut left) = (game.position().pieces(), outcome.losses);
        let removes = |step: &usize| {
            !self.reads_all
                || game.tell(*step).is_some_and(|it| it.cues.iter().any(|it| matches!(it, Cue::Remove { .. })))
        };
        let events = self.steps.iter().copied().filter(removes).flat_map(|step| game.report(step));
        let deaths =
            events.filter(|event| event["kind"] == "destroyed" || event["kind"] == "lost").filter_map(|event| {
                let piece = pieces.iter().find(|it| event["element"] == it.key)?;
                left[piece.side] = left[piece.side].checked_sub(piece.figure.counts().into())?;
                let at = Point::new(event["at"][0].as_f64()?, event["at"][1].as_f64()?);
                Some(Death { element: piece.id, side: piece.side, at })
            });
        deaths.collect()
    }
}
