//! Carrying out an action (2.4).

use super::{Attack, Battle, Event, Length, Manner, Mark, Order, Route, Task, Trial};
use crate::stored::honour::{Skill, Warrior};
use crate::table::{Point, TOLERANCE, bearing, tidy, within};
use crate::view::PieceId;

impl Battle {
    /// The order has been judged, and `task` is what allowed it.
    pub(super) fn act(&mut self, task: &Task, order: &Order, route: Option<Route>, log: &mut Vec<Event>) {
        let Some(id) = order.actor() else { return };
        let is_action = !matches!(task, Task::FreeMove(_));
        if matches!(task, Task::Acting(..)) {
            self.spend_action(id, log);
        }
        if self.unit(id).cautious {
            self.mark(id, Mark::Cautious(false), log);
        }
        match (order, route) {
            (Order::Move(..) | Order::Creep(..), Some(route)) => {
                let is_short = within(route.cost, self.rules().length(Length::Short));
                let has_moved = route.cost > TOLERANCE;
                self.walk(id, Manner::Moved, route.path, log);
                self.lead_home(id, log);
                let may_shoot = matches!(order, Order::Move(..)) && self.attacks(self.unit(id), true).next().is_some();
                if has_moved {
                    self.urge(id);
                }
                if is_action && is_short && may_shoot {
                    self.agenda.push(Task::Aiming(id));
                } else if is_action && is_short && self.outcome.is_none() {
                    self.mark(id, Mark::Cautious(true), log);
                }
            }
            (&Order::ShootFrom(attack, _), Some(route)) => {
                self.walk(id, Manner::Moved, route.path, log);
                self.declare(Attack { shooting: true, ..attack }, log);
            }
            (&Order::Attack(attack), _) => self.declare(attack, log),
            (&Order::Enter(_, to), _) if self.must_test_to_enter() => self.agenda.push(Task::Due(id, Trial::Entry(to))),
            (&Order::Enter(_, to), _) => self.enter(id, to, log),
            (Order::Search(_), _) => self.agenda.push(Task::Due(id, Trial::Search)),
            (Order::Reload(_), _) => self.mark(id, Mark::Unloaded(false), log),
            (Order::Rise(_), _) => self.mark(id, Mark::Fallen(false), log),
            _ => self.record(Event::Waited { element: id }, log),
        }
    }

    /// After any move that he chooses to make, a sergeant may send in a commoner (2.7).
    pub(super) fn urge(&mut self, id: PieceId) {
        self.agenda.extend((self.unit(id).warrior == Warrior::Sergeant).then_some(Task::Urging(id)));
    }

    pub(super) fn spend_action(&mut self, id: PieceId, log: &mut Vec<Event>) {
        self.mark(id, Mark::Actions(self.unit(id).actions.saturating_sub(1)), log);
    }

    /// The token in hand waits until he has acted.
    pub(super) fn cry(&mut self, id: PieceId, log: &mut Vec<Event>) {
        if let Some(element) = self.crier(id) {
            self.record(Event::Played { element, skill: Skill::BattleCry }, log);
            self.agenda.push(Task::FreeAction(id));
        }
    }

    /// He turns the way he goes, unless he is stepping back from a fight.
    pub(super) fn walk(&mut self, element: PieceId, manner: Manner, mut path: Vec<Point>, log: &mut Vec<Event>) {
        let was = self.unit(element).facing;
        path.iter_mut().for_each(|it| *it = it.map(tidy));
        path.dedup();
        let corners = path.get(1..path.len() - 1).unwrap_or_default().to_vec();
        if let [.., from, to] = path[..] {
            let facing =
                if matches!(manner, Manner::Parted | Manner::Carried) { was } else { bearing(to - from).round() };
            self.record(Event::Moved { element, manner, path, facing: [was, facing] }, log);
        }
        if !self.unit(element).is_spy() {
            self.tend_the_spy(element, &corners, log);
        }
    }
}
