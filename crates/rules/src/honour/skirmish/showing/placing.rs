//! Gestures that put warriors down: in deployment, and by the umpire's hand.

use crate::honour::skirmish::rulebook::inches;
use crate::honour::skirmish::{Battle, Event, Order, Task, Unit};
use crate::table::Point;
use crate::view::{Intent, Position, Preview};

/// A base that is put this near to where it was asked for needs no excuse.
const NEAR: f64 = 0.35;

impl Battle {
    pub(super) fn preview_placing(&self, unit: &Unit, to: Point) -> Preview {
        let at = self.place_near(unit, to, self.on_table()).unwrap_or(to);
        let preview = self.preview_order(&Order::Place(vec![(unit.id, at)]));
        let why = self.judge(&Order::Place(vec![(unit.id, to)])).err().filter(|_| at.distance(to) > NEAR);
        Preview { objection: preview.objection.clone().or(why.map(|it| self.objection(&it))), ..preview }
    }

    /// By doing it on a copy, so that the note is the very one that the log will have.
    pub(super) fn preview_nudge(&self, intent: &Intent) -> Preview {
        let (order, fact) = match (intent, intent.removal(&self.pieces(), self.ground().size), self.dragged(intent)) {
            (Intent::Order(text), ..) => (text.clone(), None),
            (_, Some(removal), _) => (removal, Some("Let go to take him off, as lost".to_owned())),
            (.., None) => return Preview::default(),
            (.., Some((unit, to))) => {
                // One whose turn it is takes his action, so that the bag keeps up with the table.
                let is_at = |it: &Unit| matches!(intent, Intent::Drag { onto, .. } if *onto == Some(it.id));
                let acts = self.may_act(unit.id) && !matches!(self.task(), Some(Task::Aiming(_) | Task::Urging(_)));
                let order = match self.troops(unit.side.enemy()).any(is_at) {
                    true if self.may_act(unit.id) => return self.preview_gesture(intent),
                    _ if acts && unit.is_on_table() => Order::Move(unit.id, to),
                    _ if acts => Order::Enter(unit.id, to),
                    _ => Order::Place(vec![(unit.id, to)]),
                };
                (self.write_order(&order), unit.is_on_table().then(|| inches(unit.at.distance(to))))
            }
        };
        let events = match self.ruling(&order) {
            Ok(Some(events)) => events,
            Ok(None) => return self.read_order(&order).map(|it| self.preview_order(&it)).unwrap_or_default(),
            Err(refusal) => return Preview { objection: Some(refusal.0), ..Preview::default() },
        };
        let tracks = events.iter().flat_map(|it| self.tracks(it));
        Preview {
            order: Some(order),
            ghosts: tracks.filter_map(|it| Some((it.element, *it.path.last()?))).collect(),
            facts: fact.into_iter().collect(),
            objection: events
                .iter()
                .find_map(|it| if let Event::Noted { note } = it { Some(note.clone()) } else { None }),
            ..Preview::default()
        }
    }
}
