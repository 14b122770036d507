//! What a gesture means: the legal order that comes nearest to it.

use super::forecast::in_brief;
use crate::honour::skirmish::rulebook::inches;
use crate::honour::skirmish::{Attack, Battle, Length, Order, Route, Task, Trial, Unit};
use crate::table::{Point, Pose, bearing, tidy, within};
use crate::view::{Intent, PieceId, Preview, Status};
use crate::words::percent;

/// A drag this short is no move.
const STILL: f64 = 0.1;
/// A move that ends this near to where it was asked to needs no excuse.
const NEAR: f64 = 0.5;

impl Battle {
    /// The warrior that is dragged, and where his centre is wanted. Nobody has a facing to turn.
    pub(super) fn dragged(&self, intent: &Intent) -> Option<(&Unit, Point)> {
        let Intent::Drag { pieces, to, .. } = intent else { return None };
        let unit = self.units.get(pieces.first()?.index()).filter(|_| Pose::new(*to, 0.0).is_sane())?;
        Some((unit, (*to - unit.pose().ahead() * unit.radius()).map(tidy)))
    }

    pub(super) fn preview_gesture(&self, intent: &Intent) -> Preview {
        let (Some((unit, to)), &Intent::Drag { onto, .. }) = (self.dragged(intent), intent) else {
            return Preview::default();
        };
        let enemy = onto
            .and_then(|id| self.units.get(id.index()))
            .filter(|it| it.is_on_table() && it.side != unit.side && !it.is_spy());
        match enemy {
            _ if matches!(self.task(), Some(Task::Deploying(_))) => self.preview_placing(unit, to),
            _ if !self.may_act(unit.id) => self.preview_order(&Order::Wait(unit.id)),
            _ if unit.status == Status::InReserve => {
                self.preview_order(&Order::Enter(unit.id, self.entry_near(unit, to).unwrap_or(to)))
            }
            Some(enemy) => self.preview_attack(unit, enemy.id, to),
            None => self.preview_move(unit, to),
        }
    }

    /// A shot if he has one, and else a charge. With neither, one who has no shot to lose goes as near as he can.
    fn preview_attack(&self, unit: &Unit, enemy: PieceId, to: Point) -> Preview {
        let orders = [Attack::shot(unit.id, enemy), Attack::charge(unit.id, enemy)].map(Order::Attack);
        match orders.iter().find(|it| self.judge(it).is_ok()) {
            Some(order) => self.preview_order(order),
            None if self.range(unit).is_some() && !unit.unloaded => self.preview_order(&orders[0]),
            None => Preview { objection: self.preview_order(&orders[1]).objection, ..self.preview_move(unit, to) },
        }
    }

    fn preview_move(&self, unit: &Unit, to: Point) -> Preview {
        let reach = self.reach(unit, self.speed(unit)).into_iter().map(|it| it + unit.pose().at - unit.at).collect();
        if unit.at.distance(to) < STILL {
            return Preview { reach, ..Preview::default() };
        }
        let end = self.towards(unit, to, self.speed(unit)).map_or(to, |it| it.end());
        let preview = self.preview_order(&Order::Move(unit.id, end));
        let why = self.judge(&Order::Move(unit.id, to)).err().filter(|_| end.distance(to) > NEAR);
        Preview { reach, objection: preview.objection.clone().or(why.map(|it| self.objection(&it))), ..preview }
    }

    pub(super) fn preview_order(&self, order: &Order) -> Preview {
        let route = match self.plan(order) {
            Ok(route) => route,
            Err(illegal) => return Preview { objection: Some(self.objection(&illegal)), ..Preview::default() },
        };
        let mut preview = Preview { order: Some(self.write_order(order)), ..Preview::default() };
        if let Order::Place(places) = order {
            preview.ghosts = places.iter().map(|&(id, at)| (id, self.unit(id).placed(at).pose())).collect();
        }
        let Some(unit) = order.actor().map(|id| self.unit(id)) else { return preview };
        let after = route.as_ref().map_or(*unit, |it| moved(unit, it));
        preview.ghosts.push((unit.id, after.pose()));
        if let Some(route) = &route {
            preview.trail.clone_from(&route.path);
            preview.facts.push(format!("{} of {}", inches(route.cost), inches(route.allowed)));
        }
        match *order {
            Order::Attack(attack) | Order::ShootFrom(attack, _) => {
                let from = if attack.shooting { &after } else { unit };
                preview.facts.extend(
                    attack.shooting.then(|| format!("A shot at {}", inches(after.gap(self.unit(attack.enemy))))),
                );
                for odds in self.odds(from, attack).iter() {
                    preview.facts.push(in_brief(odds));
                    preview.forecasts.push(self.forecast(attack, odds));
                }
            }
            Order::Enter(_, to) if self.must_test_to_enter() => {
                preview.facts.push(format!("A test of Wits: {}", percent(self.chance(unit, Trial::Entry(to)))));
            }
            Order::Move(..) | Order::Creep(..) => {
                preview.facts.extend(self.remarks(&after, order, route.map_or(0.0, |it| it.cost)))
            }
            _ => {}
        }
        preview
    }

    /// What a move would leave him with.
    fn remarks(&self, after: &Unit, order: &Order, cost: f64) -> Vec<String> {
        let is_short =
            within(cost, self.rules().length(Length::Short)) && !matches!(self.task(), Some(Task::FreeMove(_)));
        let may_shoot = matches!(order, Order::Move(..)) && self.attacks(after, true).next().is_some();
        [
            (is_short && may_shoot, "He may then shoot, or be cautious"),
            (is_short && !may_shoot, "Cautious"),
            (self.judge_search(after).is_ok(), "He could search here"),
            (self.is_home_with_the_spy(after), "This brings the spy home"),
        ]
        .into_iter()
        .filter(|it| it.0)
        .map(|it| it.1.to_owned())
        .collect()
    }
}

fn moved(unit: &Unit, route: &Route) -> Unit {
    let facing = match route.path[..] {
        [.., from, to] if from != to => bearing(to - from).round(),
        _ => unit.facing,
    };
    Unit { facing, ..unit.placed(route.end()) }
}
