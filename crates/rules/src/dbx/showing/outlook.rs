//! Looking ahead for one element.

mod closing;
mod field;
mod reach;

use crate::dbx::{Battle, Element};
use crate::table::{Footprint, Point, Pose, within};
use crate::view::PieceId;
use crate::view::outlook::Outlook;

/// Lines of sight are tried all round, this many degrees apart.
const FAN: u16 = 2;
/// And at steps of this length, before the last is narrowed down.
const PACE: f64 = 1.5;

impl Battle {
    pub(super) fn look_ahead(&self, id: PieceId) -> Outlook {
        let is_here = |it: &&Element| it.is_on_table() && self.is_over_table(it.pose.at);
        let Some(element) = self.elements().get(usize::from(id.0)).filter(is_here) else { return Outlook::default() };
        let enemies = self.troops(element.side.enemy());
        Outlook {
            reach: self.reach_of(element),
            sight: self.horizon(element.pose.at),
            sees: enemies.clone().filter(|it| self.has_in_sight(element, it)).map(|it| it.id).collect(),
            shoots: enemies.map(|it| it.id).filter(|&target| self.can_hit(id, target)).collect(),
            first_contact: self.first_contact(element),
        }
    }

    fn is_over_table(&self, at: Point) -> bool {
        within((-at).max(at - self.ground().size.far_corner()).max_element(), 0.0) && at.is_finite()
    }

    /// Any part of its base, from the middle of the looker's front (2.2, 2.5).
    fn has_in_sight(&self, looker: &Element, other: &Element) -> bool {
        let (eye, base) = (looker.pose.at, other.base());
        let mut marks = [base.nearest(eye)].into_iter().chain(base.corners());
        marks.any(|mark| within(looker.base().distance_to(mark), self.sight_limit()) && self.sees(eye, mark))
    }

    fn horizon(&self, eye: Point) -> Vec<Point> {
        let furthest = |bearing: u16| {
            let ahead = Pose::new(eye, f64::from(bearing)).ahead();
            let room = self.ground().size.room_ahead(&Footprint { front: eye, ahead, width: 0.0, depth: 0.0 });
            let end = room.min(self.sight_limit()).max(0.0);
            let is_seen = |distance: f64| self.sees(eye, eye + ahead * distance);
            let mut steps = (1..=(end / PACE).ceil() as u32).map(|step| end.min(f64::from(step) * PACE));
            let Some(mut hidden) = steps.find(|&distance| !is_seen(distance)) else { return eye + ahead * end };
            let mut seen = (hidden - PACE).max(0.0);
            for _ in 0..6 {
                let middle = seen.midpoint(hidden);
                *(if is_seen(middle) { &mut seen } else { &mut hidden }) = middle;
            }
            eye + ahead * seen
        };
        let mut horizon: Vec<Point> = (0..360).step_by(usize::from(FAN)).map(furthest).collect();
        horizon.dedup();
        horizon
    }
}
