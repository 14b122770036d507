//! Leaving close combat (4.6).

use crate::dbx::{Battle, Element, Face, Illegal, Leg};
use crate::table::{Stride, TOLERANCE, within};
use crate::view::PieceId;

impl Battle {
    pub(super) fn judge_break_off(&self, id: PieceId, legs: &[Leg]) -> Result<(), Illegal> {
        let element = self.element(id);
        let distance = match legs {
            [Leg::Back(distance)] => *distance,
            [Leg::To(pose)] if Stride::slide(element.pose, *pose).is_straight(-1.0) => {
                pose.at.distance(element.pose.at)
            }
            _ => return Err(Illegal::InCloseCombat(id)),
        };
        let going = self.going_under(element.base());
        for contact in self.contacts(id) {
            let enemy = contact.other(id);
            if contact.on == id && contact.face != Face::Front {
                return Err(Illegal::InCloseCombat(id));
            } else if within(self.profile(id).speed.through(going), self.profile(enemy).speed.through(going)) {
                return Err(Illegal::TooSlowToBreakOff { element: id, enemy });
            }
        }
        let full = self.break_off_distance(id);
        if distance < full - TOLERANCE { Err(Illegal::BreakOffIsFull { element: id, full }) } else { Ok(()) }
    }

    /// An element's full move straight back.
    pub fn break_off_distance(&self, id: PieceId) -> f64 {
        let element = self.element(id);
        self.full_move(&Element { pose: element.pose.turned_about(element.depth), ..*element })
    }
}
