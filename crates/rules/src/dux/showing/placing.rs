//! Gestures that put units down: in deployment, and by the umpire's hand.

use crate::dux::{Battle, Event, Order};
use crate::table::{Hand, Point, Pose};
use crate::view::{Intent, PieceId, Position, Preview};
use crate::{BySide, Side};

/// A unit that is dropped this near to a place beside a friend takes it.
const SNAP: f64 = 0.35;

impl Battle {
    /// Where a gesture asks for each, or in line with a friend if that is nearly the same.
    fn places_asked(&self, intent: &Intent) -> Vec<(PieceId, Pose)> {
        let asked = intent.places(&self.pieces(), BySide::new(|it| self.army(it).edge.inward()), |_| true);
        let friends =
            self.on_table().filter(|it| asked.iter().all(|&(id, _)| id != it.id && self.unit(id).side == it.side));
        let mut beside = friends.flat_map(|it| Hand::BOTH.map(|hand| it.pose.slid(hand.sign())));
        let snap = beside.find_map(|place| {
            let near = asked.iter().find(|(_, it)| it.faces_same_way(&place) && it.at.distance(place.at) <= SNAP)?;
            Some(place.at - near.1.at)
        });
        asked.iter().map(|&(id, it)| (id, it.shifted(snap.unwrap_or_default()).tidied())).collect()
    }

    pub(super) fn preview_placing(&self, side: Side, intent: &Intent) -> Preview {
        let (asked, zone) = (self.places_asked(intent), self.deployment_zone(side));
        if asked.is_empty() {
            return Preview::default();
        }
        let corners = asked.iter().flat_map(|&(id, pose)| self.unit(id).at(pose).base().corners());
        let shifted = |by: Point| Order::Place(asked.iter().map(|&(id, it)| (id, it.shifted(by).tidied())).collect());
        let found = zone.ways_in(corners).find(|&by| self.judge(&shifted(by)).is_ok());
        let objection = self.judge(&shifted(Point::ZERO)).err().filter(|_| found.is_none_or(|it| it.length() > SNAP));
        Preview {
            objection: objection.map(|it| self.objection(&it)),
            ..self.preview_order(&shifted(found.unwrap_or_default()))
        }
    }

    /// By doing it on a copy, so that the note is the very one that the log will have.
    pub(super) fn preview_nudge(&self, intent: &Intent) -> Preview {
        let (order, fact) =
            match (intent, intent.removal(&self.pieces(), self.ground().size), self.places_asked(intent)) {
                (Intent::Order(text), ..) => (text.clone(), None),
                (_, Some(removal), _) => (removal, Some("Let go to take it off, as lost".to_owned())),
                (.., places) => {
                    let Some((unit, to)) = places.first().map(|&(id, to)| (self.unit(id), to)) else {
                        return Preview::default();
                    };
                    let travel = unit.is_on_table().then(|| self.ruler().say(unit.pose.corner_distance(&to)));
                    (self.write_order(&Order::Place(places)), travel)
                }
            };
        let events = match self.ruling(&order) {
            Ok(Some(events)) => events,
            Ok(None) => return self.read_order(&order).map(|it| self.preview_order(&it)).unwrap_or_default(),
            Err(refusal) => return Preview { objection: Some(refusal.0), ..Preview::default() },
        };
        let mut preview = Preview { order: Some(order), facts: fact.into_iter().collect(), ..Preview::default() };
        for event in events {
            match event {
                Event::Placed { tracks } | Event::Moved { tracks, .. } => {
                    preview.ghosts.extend(tracks.iter().filter_map(|it| Some((it.element, *it.path.last()?))));
                }
                Event::Noted { note } => preview.objection = Some(note),
                _ => {}
            }
        }
        preview
    }
}
