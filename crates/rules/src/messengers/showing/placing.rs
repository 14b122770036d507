//! Gestures that put pieces down: in deployment, and by the umpire's hand.

use crate::messengers::{Battle, Event, Order, Troop, Unit};
use crate::registry;
use crate::table::{Footprint, Point, Pose};
use crate::view::{Intent, PieceId, Preview};

/// A thing that is dragged this far beyond the table's edge is being taken off.
const OFF_TABLE: f64 = 1.0;

impl Battle {
    /// Just where a gesture asks for each. Those that are off the table come on abreast of the first.
    fn places_asked(&self, intent: &Intent) -> Vec<(PieceId, Pose)> {
        let mut pieces: Vec<&Unit> = Vec::new();
        for piece in intent.pieces().iter().filter_map(|id| self.pieces.get(id.index())) {
            pieces.extend(Some(piece).filter(|it| it.troop != Troop::Messenger && !pieces.contains(it)));
        }
        let Some(&lead) = pieces.first() else { return Vec::new() };
        let to = match *intent {
            Intent::Drag { to, .. } => Some(Pose::new(to, lead.pose.facing())),
            _ => self.turned(lead, intent).filter(|_| lead.is_on_table()),
        };
        let Some(to) = to.filter(Pose::is_sane) else { return Vec::new() };
        let place = |(nth, it): (usize, &&Unit)| match it.is_on_table() && lead.is_on_table() {
            true => (it.id, it.pose.carried(lead.pose, to).tidied()),
            false => (it.id, to.slid(nth as f64).tidied()),
        };
        pieces.iter().enumerate().map(place).collect()
    }

    pub(super) fn preview_placing(&self, intent: &Intent) -> Preview {
        let (asked, zone) = (self.places_asked(intent), self.deployment_zone(self.side));
        if asked.is_empty() {
            return Preview::default();
        }
        let corners = asked.iter().flat_map(|&(id, pose)| self.piece(id).at(pose).base().corners());
        let strays = corners.map(|corner| zone.nearest(corner) - corner);
        let inside = strays.clone().fold(Point::ZERO, Point::max) + strays.fold(Point::ZERO, Point::min);
        let ring = |ring: u8| {
            (0..8).map(move |way| Pose::new(inside, f64::from(way) * 45.0).advanced(f64::from(ring) * 0.125).at)
        };
        let shifted = |by: Point| Order::Place(asked.iter().map(|&(id, it)| (id, it.shifted(by).tidied())).collect());
        let found = [inside].into_iter().chain((1..=10).flat_map(ring)).find(|&by| self.judge(&shifted(by)).is_ok());
        let objection = self.judge(&shifted(Point::ZERO)).err().filter(|_| found.is_none_or(|it| it.length() > 0.35));
        Preview {
            objection: objection.map(|it| self.objection(&it)),
            ..self.preview_order(&shifted(found.unwrap_or_default()))
        }
    }

    /// By doing it on a copy, so that the note is the very one that the log will have.
    pub(super) fn preview_nudge(&self, intent: &Intent) -> Preview {
        let table = Footprint::between(Point::ZERO, self.ground().size.far_corner());
        let lead = intent.pieces().first().and_then(|id| self.pieces.get(id.index()));
        let (order, fact) = match (intent, lead) {
            (Intent::Order(text), _) => (Some(text.clone()), None),
            (&Intent::Drag { to, .. }, Some(_)) if table.distance_to(to) > OFF_TABLE => {
                let present =
                    intent.pieces().iter().filter(|id| self.pieces.get(id.index()).is_some_and(Unit::is_on_table));
                let keys: Vec<&str> = present.map(|&id| self.key(id)).collect();
                let order = (!keys.is_empty()).then(|| format!("remove {}", keys.join(",")));
                (order, Some("Let go to take it off, as eliminated".to_owned()))
            }
            (&Intent::Drag { to, onto, .. }, Some(lead)) if lead.troop == Troop::Messenger => {
                (self.host_under(lead, to, onto).map(|host| self.write_order(&Order::Send(lead.id, host))), None)
            }
            _ => {
                let places = self.places_asked(intent);
                let travel = places.first().map(|&(id, to)| (self.piece(id), to)).filter(|it| it.0.is_on_table());
                let travel = travel.map(|(it, to)| it.centre().distance(it.at(to).centre()));
                let order = (!places.is_empty()).then(|| self.write_order(&Order::Place(places)));
                (order, travel.map(|it| registry::ruler(&self.setup.scenario).say(it)))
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
