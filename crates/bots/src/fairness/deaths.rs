//! Who fell in one battle, and where.

use gunbai_rules::stored::Outcome;
use gunbai_rules::table::Point;
use gunbai_rules::view::PieceId;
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
}

impl Toll {
    pub fn note(&mut self, game: &dyn Match) {
        let armies = game.position().summary().armies;
        let lost = BySide::new(|side| armies[side].lost);
        if std::mem::replace(&mut self.lost, lost) != lost {
            self.steps.push(game.steps() - 1);
        }
    }

    /// Those that fell in the fighting. Any beyond the outcome's count went with their beaten army.
    pub fn deaths(self, game: &dyn Match, outcome: Outcome) -> Vec<Death> {
        let (pieces, mut left) = (game.position().pieces(), outcome.losses);
        let events = self.steps.into_iter().flat_map(|step| game.report(step));
        let deaths = events.filter(|event| event["kind"] == "destroyed").filter_map(|event| {
            let piece = pieces.iter().find(|it| event["element"] == it.key)?;
            left[piece.side] = left[piece.side].checked_sub(1)?;
            let at = Point::new(event["at"][0].as_f64()?, event["at"][1].as_f64()?);
            Some(Death { element: piece.id, side: piece.side, at })
        });
        deaths.collect()
    }
}
