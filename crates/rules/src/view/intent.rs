//! What a gesture on the table asks for, and what the rules make of it.

use super::{Forecast, Piece, PieceId};
use crate::BySide;
use crate::table::{Footprint, Hand, Point, Pose, Size, bearing, turn_between};

/// A thing that is dragged this far beyond the table's edge is being taken off.
const OFF_TABLE: f64 = 1.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Take these pieces to where the front of the first is at `to`. One that is off the table is brought on.
    /// `onto` is the piece under the pointer.
    Drag { pieces: Vec<PieceId>, to: Point, onto: Option<PieceId> },
    /// Swing these pieces by their front corner on one hand, towards a point.
    Wheel { pieces: Vec<PieceId>, corner: Hand, towards: Point },
    /// Turn these pieces by so many degrees, clockwise if positive.
    Turn { pieces: Vec<PieceId>, degrees: f64 },
    /// Put down a new palisade, or move the one with this index. Off the table, it is taken up.
    Palisade { marker: Option<usize>, to: Point, turn: f64 },
    /// Show just this order, such as one that a bot suggests.
    Order(String),
}

impl Intent {
    /// The facing that a key or a handle asks of a piece that turns on its centre.
    pub(crate) fn facing(&self, pose: Pose, centre: Point) -> Option<f64> {
        match *self {
            Intent::Turn { degrees, .. } => Some(pose.facing() + degrees),
            Intent::Wheel { corner, towards, .. } => {
                let turn = turn_between(bearing(pose.corner(corner) - centre), bearing(towards - centre));
                Some(((pose.facing() + turn) / 5.0).round() * 5.0)
            }
            _ => None,
        }
    }

    /// Just where it asks for each of its pieces that is `movable`. Those off the table come on abreast of the first.
    pub(crate) fn places(
        &self,
        all: &[Piece],
        inward: BySide<f64>,
        movable: impl Fn(&Piece) -> bool,
    ) -> Vec<(PieceId, Pose)> {
        let mut pieces: Vec<&Piece> = Vec::new();
        for piece in self.pieces().iter().filter_map(|id| all.get(id.index())) {
            pieces.extend(Some(piece).filter(|it| movable(it) && !pieces.contains(it)));
        }
        let Some(&lead) = pieces.first() else { return Vec::new() };
        let to = match *self {
            Intent::Drag { to, .. } => Some(Pose::new(to, lead.pose.map_or(inward[lead.side], |it| it.facing()))),
            _ => lead.pose.and_then(|pose| {
                let centre = lead.base_at(pose).centre();
                Some(Pose::new(centre, self.facing(pose, centre)?).advanced(lead.depth / 2.0))
            }),
        };
        let Some(to) = to.filter(Pose::is_sane) else { return Vec::new() };
        let place = |(nth, it): (usize, &&Piece)| match it.pose.zip(lead.pose) {
            Some((own, leaders)) => (it.id, own.carried(leaders, to).tidied()),
            None => (it.id, to.slid(nth as f64).tidied()),
        };
        pieces.iter().enumerate().map(place).collect()
    }

    /// The umpire's order, if this drags pieces well off the table.
    pub(crate) fn removal(&self, all: &[Piece], table: Size) -> Option<String> {
        let Intent::Drag { to, pieces, .. } = self else { return None };
        let present = pieces.iter().filter_map(|id| all.get(id.index())).filter(|it| it.pose.is_some());
        let keys: Vec<&str> = present.map(|it| it.key.as_str()).collect();
        let is_off = Footprint::between(Point::ZERO, table.far_corner()).distance_to(*to) > OFF_TABLE;
        (is_off && !keys.is_empty()).then(|| format!("remove {}", keys.join(",")))
    }

    pub fn pieces(&self) -> &[PieceId] {
        match self {
            Intent::Drag { pieces, .. } | Intent::Wheel { pieces, .. } | Intent::Turn { pieces, .. } => pieces,
            Intent::Palisade { .. } | Intent::Order(_) => &[],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    /// None if nothing legal comes near.
    pub order: Option<String>,
    /// Where each piece would end, or was asked to.
    pub ghosts: Vec<(PieceId, Pose)>,
    pub palisade: Option<Pose>,
    /// The path of the first piece's front.
    pub trail: Vec<Point>,
    /// Where the first piece's front could get to.
    pub reach: Vec<Point>,
    /// "120p of 150p", "1 PIP".
    pub facts: Vec<String>,
    /// The rule that stopped it short or refused it.
    pub objection: Option<String>,
    /// The fights and shots that it would bring about.
    pub forecasts: Vec<Forecast>,
}
