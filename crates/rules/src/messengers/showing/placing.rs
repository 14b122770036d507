//! Gestures that put pieces down: in deployment, and by the umpire's hand.

use crate::BySide;
use crate::messengers::{Battle, Event, Order, Troop};
use crate::table::{Point, Pose};
use crate::view::{Figure, Intent, PieceId, Position, Preview};

impl Battle {
    fn places_asked(&self, intent: &Intent) -> Vec<(PieceId, Pose)> {
        intent
            .places(&self.pieces(), BySide::new(|it| self.army(it).edge.inward()), |it| it.figure != Figure::Messenger)
    }

    pub(super) fn preview_placing(&self, intent: &Intent) -> Preview {
        let (asked, zone) = (self.places_asked(intent), self.deployment_zone(self.side));
        if asked.is_empty() {
            return Preview::default();
        }
        let corners = asked.iter().flat_map(|&(id, pose)| self.piece(id).at(pose).base().corners());
        let shifted = |by: Point| Order::Place(asked.iter().map(|&(id, it)| (id, it.shifted(by).tidied())).collect());
        let found = zone.ways_in(corners).find(|&by| self.judge(&shifted(by)).is_ok());
        let objection = self.judge(&shifted(Point::ZERO)).err().filter(|_| found.is_none_or(|it| it.length() > 0.35));
        Preview {
            objection: objection.map(|it| self.objection(&it)),
            ..self.preview_order(&shifted(found.unwrap_or_default()))
        }
    }

    /// By doing it on a copy, so that the note is the very one that the log will have.
    pub(super) fn preview_nudge(&self, intent: &Intent) -> Preview {
        let removal = intent.removal(&self.pieces(), self.ground().size);
        let lead = intent.pieces().first().and_then(|id| self.pieces.get(id.index()));
        let (order, fact) = match (intent, lead) {
            (Intent::Order(text), _) => (Some(text.clone()), None),
            _ if removal.is_some() => (removal, Some("Let go to take it off, as eliminated".to_owned())),
            (&Intent::Drag { to, onto, .. }, Some(lead)) if lead.troop == Troop::Messenger => {
                (self.host_under(lead, to, onto).map(|host| self.write_order(&Order::Send(lead.id, host))), None)
            }
            _ => {
                let places = self.places_asked(intent);
                let travel = places.first().map(|&(id, to)| (self.piece(id), to)).filter(|it| it.0.is_on_table());
                let travel = travel.map(|(it, to)| it.centre().distance(it.at(to).centre()));
                let order = (!places.is_empty()).then(|| self.write_order(&Order::Place(places)));
                (order, travel.map(|it| self.ruler().say(it)))
            }
        };
        let Some(order) = order else { return Preview::default() };
        let events = match self.ruling(&order) {
            Ok(Some(events)) => events,
            Ok(None) => return self.read_order(&order).map(|it| self.preview_order(&it)).unwrap_or_default(),
            Err(refusal) => return Preview { objection: Some(refusal.0), ..Preview::default() },
        };
        let mut preview = Preview { order: Some(order), facts: fact.into_iter().collect(), ..Preview::default() };
        for event in events {
            match event {
                Event::Placed { tracks } | Event::Moved { tracks, .. } | Event::Rode { tracks, .. } => {
                    preview.ghosts.extend(tracks.iter().filter_map(|it| Some((it.element, *it.path.last()?))));
                }
                Event::Noted { note } => preview.objection = Some(note),
                _ => {}
            }
        }
        preview
    }
}
