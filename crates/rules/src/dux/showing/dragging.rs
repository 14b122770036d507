//! What a gesture means: the legal order that comes nearest to it.

use super::words::leader_points;
use crate::dux::moving::pivot;
use crate::dux::rulebook::widths;
use crate::dux::{Battle, Exchange, Illegal, Leg, March, Move, Order, Phase, Unit};
use crate::table::{Hand, Point, Pose, bearing, turn_between};
use crate::view::{Intent, PieceId, Preview};

/// A unit that ends its move this near to an enemy is turned to face it.
const ALERT: f64 = 4.0;
/// A move that is too long is shortened by steps of this.
const STEP: f64 = 0.1;
/// A group that is dragged this little to one side goes straight ahead.
const STRAIGHT: f64 = 0.35;

impl Battle {
    pub(super) fn preview_gesture(&self, intent: &Intent) -> Preview {
        let ids: Vec<PieceId> = intent.pieces().iter().copied().filter(|id| id.index() < self.units.len()).collect();
        let is_sane = match *intent {
            Intent::Drag { to, .. } | Intent::Wheel { towards: to, .. } => Pose::new(to, 0.0).is_sane(),
            Intent::Turn { degrees, .. } => degrees.abs() <= 1e4,
            _ => false,
        };
        let Some(lead) = ids.first().map(|&id| self.unit(id)).filter(|_| is_sane) else { return Preview::default() };
        if let Phase::Deploying(side) = self.phase {
            return self.preview_placing(side, intent);
        }
        let fit =
            self.judge_group(self.side(), &ids).and(ids.iter().try_for_each(|&id| self.judge_mover(self.unit(id))));
        if let Err(illegal) = fit {
            return Preview { objection: Some(self.objection(&illegal)), ..Preview::default() };
        }
        let is_foe = |it: &&Unit| it.is_on_table() && it.side != lead.side;
        match *intent {
            Intent::Drag { to, onto, .. } => match onto.and_then(|id| self.units.get(id.index())).filter(is_foe) {
                Some(enemy) => self.preview_charge(&ids, enemy, to),
                None => self.preview_drag(&ids, to),
            },
            Intent::Wheel { corner, towards, .. } if ids.len() > 1 => {
                let line: Vec<Unit> = ids.iter().map(|&id| *self.unit(id)).collect();
                let [hinge, handle] = [corner.other(), corner].map(|it| pivot(&line, it));
                let turn = turn_between(bearing(handle - hinge), bearing(towards - hinge)).round();
                self.preview_route(self.sweep(&ids, turn, 0.0, STEP))
            }
            Intent::Turn { degrees, .. } if ids.len() > 1 => self.preview_route(self.sweep(&ids, degrees, 0.0, STEP)),
            _ => turned(lead, intent).map(|to| self.preview_route(self.route(lead, to))).unwrap_or_default(),
        }
    }

    fn preview_route(&self, route: Result<(Move, March), Illegal>) -> Preview {
        match route {
            Ok((order, _)) => self.preview_order(&Order::Move(order)),
            Err(illegal) => Preview { objection: Some(self.objection(&illegal)), ..Preview::default() },
        }
    }

    /// At the side of the enemy that it is dropped on, if it can be. Out of reach, it goes as near as it can.
    fn preview_charge(&self, ids: &[PieceId], enemy: &Unit, to: Point) -> Preview {
        let local = enemy.pose.local(to) + Point::Y * enemy.depth / 2.0;
        let beyond = local / Point::new(0.5, enemy.depth / 2.0);
        let out = if beyond.x.abs() > beyond.y.abs() {
            enemy.pose.right() * beyond.x.signum()
        } else {
            enemy.pose.ahead() * beyond.y.signum()
        };
        let quarter = Some(enemy.quarter_towards(enemy.centre() + 2.0 * out))
            .filter(|_| ids.len() == 1 && beyond.abs().max_element() > 0.4);
        let orders = [quarter, None].map(|it| Order::Charge(ids.to_vec(), enemy.id, it));
        match orders.iter().find(|it| self.judge(it).is_ok()) {
            Some(order) => self.preview_order(order),
            None => Preview { objection: self.preview_order(&orders[1]).objection, ..self.preview_drag(ids, to) },
        }
    }

    fn preview_drag(&self, ids: &[PieceId], to: Point) -> Preview {
        let lead = self.unit(ids[0]);
        let (asked, local) = (Pose::new(to, lead.pose.facing()).tidied(), lead.pose.local(to));
        let route = if ids.len() == 1 {
            let goal = lead.at(asked).centre();
            let watchful = |centre: Point| {
                let away = |it: &&Unit| it.centre().distance(centre);
                let enemy = self
                    .troops(lead.side.enemy())
                    .filter(|it| away(it) <= ALERT)
                    .min_by(|a, b| away(a).total_cmp(&away(b)));
                let turn = enemy.map_or(0.0, |it| turn_between(lead.pose.facing(), bearing(it.centre() - centre)));
                // A small turn is not worth the place in the line that it would cost.
                lead.pose.facing() + if turn.abs() > 30.0 { turn.round() } else { 0.0 }
            };
            let back = (local.y < 0.0 && self.zones_on(lead)).then(|| lead.centre() + lead.pose.ahead() * local.y);
            let found = self.place_in_line(lead, to).or_else(|| self.furthest(lead, goal, &watchful, STEP));
            let found = found.or_else(|| {
                [goal].into_iter().chain(back).find_map(|it| self.furthest(lead, it, &|_| lead.pose.facing(), STEP))
            });
            found.map_or_else(|| self.route(lead, asked), Ok)
        } else if local.y < -STRAIGHT {
            Err(Illegal::GroupGoesAhead)
        } else {
            let turn = if local.x.abs() <= STRAIGHT { 0.0 } else { turn_between(0.0, bearing(local)).round() };
            let file = ids
                .iter()
                .filter(|&&id| lead.pose.local(self.unit(id).pose.at).x * Hand::of(turn).sign() > 0.5)
                .count();
            let far = local.length() - (file as f64 + 0.5) * turn.abs().to_radians();
            self.sweep(ids, turn, far, STEP).or_else(|why| self.sweep(ids, 0.0, local.y, STEP).map_err(|_| why))
        };
        let is_short =
            route.as_ref().is_ok_and(|it| it.1.contacts.is_empty() && it.1.ends[0].pose.at.distance(to) > 0.5);
        let whole = if ids.len() == 1 { Leg::To(asked) } else { Leg::Forward(local.length()) };
        let why = self.march(&Move { elements: ids.to_vec(), legs: vec![whole] }).err().filter(|_| is_short);
        let preview = self.preview_route(route);
        Preview {
            reach: if ids.len() == 1 { self.reach(lead, 1.0) } else { Vec::new() },
            objection: preview.objection.clone().or(why.map(|it| self.objection(&it))),
            ..preview
        }
    }

    fn zones_on(&self, unit: &Unit) -> bool {
        self.troops(unit.side.enemy()).filter_map(|it| self.zone(it)).any(|it| it.is_within(&unit.base(), 0.0))
    }

    /// Beside a friend of its own type, if it is dropped nearly there.
    fn place_in_line(&self, unit: &Unit, to: Point) -> Option<(Move, March)> {
        let friends = self.troops(unit.side).filter(|it| it.id != unit.id && it.troop.kind() == unit.troop.kind());
        let places = friends.flat_map(|it| Hand::BOTH.map(|hand| it.pose.slid(hand.sign())));
        places.filter(|it| it.at.distance(to) <= STRAIGHT).find_map(|it| self.route(unit, it).ok())
    }

    pub(super) fn preview_order(&self, order: &Order) -> Preview {
        let mut preview = match self.judge(order) {
            Ok(()) => Preview { order: Some(self.write_order(order)), ..Preview::default() },
            Err(illegal) => Preview { objection: Some(self.objection(&illegal)), ..Preview::default() },
        };
        match (order, self.judge_move(order)) {
            (Order::Place(places), _) => preview.ghosts.clone_from(places),
            (Order::Give(ids, points), _) if preview.order.is_some() => {
                preview.ghosts = ids.iter().map(|&id| (id, self.unit(id).pose)).collect();
                preview.facts.push(format!("{}{}", leader_points(*points), self.waste(ids, *points)));
            }
            (_, Ok((Move { elements, .. }, march))) => {
                preview.ghosts = march.ends.iter().map(|it| (it.id, it.pose)).collect();
                preview.trail = march.tracks()[0].path.iter().map(|it| it.at).collect();
                let slowed = if march.slowed { ", in bad ground" } else { "" };
                preview.facts.push(format!("{} of {}{slowed}", widths(march.distance), widths(march.allowed)));
                preview.facts.push(if self.bound == 0 { "Free, with no test".into() } else { self.nerve(&elements) });
                let is_theirs =
                    |it: &Exchange| it.blows().iter().flat_map(|it| it.strikers()).any(|id| elements.contains(&id));
                preview.forecasts = self
                    .fights(&march.ends)
                    .into_iter()
                    .filter(is_theirs)
                    .map(|it| self.forecast(&it, &march.ends))
                    .collect();
                let targets = march.ends.iter().filter_map(|it| self.target(it));
                preview
                    .facts
                    .extend(targets.take(1).map(|it| format!("In range of {} for the next turn", self.name(it.id))));
            }
            _ => {}
        }
        preview
    }
}

/// Turned on its centre, by a key or a handle.
pub(super) fn turned(unit: &Unit, intent: &Intent) -> Option<Pose> {
    intent.facing(unit.pose, unit.centre()).map(|it| unit.centred(unit.centre(), it).tidied()).filter(Pose::is_sane)
}
