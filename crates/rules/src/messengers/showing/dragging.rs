//! What a gesture means: the legal order that comes nearest to it.

use super::words;
use crate::messengers::rulebook::inches;
use crate::messengers::{Action, Battle, Illegal, Length, Order, Phase, Troop, Unit};
use crate::table::{Point, Pose, bearing};
use crate::view::{Intent, PieceId, Preview};
use crate::words::counted;

/// A unit that ends its move this near to an enemy is turned to face it.
const ALERT: f64 = 4.0;
/// A move that is too long is shortened by steps of this.
const STEP: f64 = 0.05;

impl Battle {
    pub(super) fn preview_gesture(&self, intent: &Intent) -> Preview {
        let Some(piece) = intent.pieces().first().and_then(|id| self.pieces.get(id.index())) else {
            return Preview::default();
        };
        match *intent {
            Intent::Drag { to, .. } | Intent::Wheel { towards: to, .. } if !Pose::new(to, 0.0).is_sane() => {
                Preview::default()
            }
            Intent::Drag { to, onto, .. } if piece.troop == Troop::Messenger => {
                match self.host_under(piece, to, onto) {
                    Some(host) => self.preview_order(&Order::Send(piece.id, host)),
                    None => Preview { facts: vec!["Drop him on a unit, or on the tent".into()], ..Preview::default() },
                }
            }
            _ if self.phase == Phase::Deployment => self.preview_placing(intent),
            Intent::Drag { to, onto, .. } => match self.under(onto).filter(|it| it.side != piece.side) {
                Some(enemy) => self.preview_attack(piece, enemy),
                None => self.preview_move(piece, to),
            },
            _ => self
                .turned(piece, intent)
                .map(|to| self.preview_order(&Order::Act(piece.id, Action::Move(to))))
                .unwrap_or_default(),
        }
    }

    /// The unit or tent under the pointer. A messenger stands for whichever he is with.
    fn under(&self, onto: Option<PieceId>) -> Option<&Unit> {
        let piece = self.pieces.get(onto?.index()).filter(|it| it.is_on_table())?;
        Some(piece.post.map_or(piece, |host| self.piece(host)))
    }

    pub(super) fn host_under(&self, messenger: &Unit, to: Point, onto: Option<PieceId>) -> Option<PieceId> {
        let away = |it: &Unit| it.base().distance_to(to);
        let near = self.solids().filter(|it| it.side == messenger.side && away(it) < 0.75);
        let host =
            self.under(onto.filter(|&it| it != messenger.id)).or(near.min_by(|a, b| away(a).total_cmp(&away(b))));
        host.map(|it| it.id).filter(|&it| Some(it) != messenger.post)
    }

    /// Pivoted on its centre, by a key or a handle.
    pub(super) fn turned(&self, piece: &Unit, intent: &Intent) -> Option<Pose> {
        let (centre, facing) = (piece.centre(), intent.facing(piece.pose, piece.centre())?);
        Some(piece.centred(centre, facing).tidied()).filter(Pose::is_sane)
    }

    /// Whichever of a charge and a shot it can make. If both, the one that hits harder, and the shot if they are alike.
    fn preview_attack(&self, unit: &Unit, enemy: &Unit) -> Preview {
        let (shot, charge) = (self.shot(unit, enemy), self.charge(unit, enemy));
        let shoots = match (shot, charge) {
            (Ok(shot), Ok(charge)) => shot.hits()[1] >= charge.blow.hits()[1],
            (Ok(_), _) => true,
            (Err(Illegal::DoesNotShoot(_) | Illegal::NotAUnit(_)), _) | (_, Ok(_)) => false,
            _ => true,
        };
        self.preview_order(&Order::Act(
            unit.id,
            if shoots { Action::Shoot(enemy.id) } else { Action::Charge(enemy.id) },
        ))
    }

    /// The furthest that a unit can move towards a place for its centre, to end with the first of these facings that fits.
    pub fn furthest(&self, unit: &Unit, to: Point, facings: &dyn Fn(Point) -> [f64; 2], step: f64) -> Option<Pose> {
        let (from, rules) = (unit.centre(), self.rules());
        let (way, asked) = (to - from).normalize_and_length();
        let speed = rules.row(unit.troop).speed;
        let on_road = Some(asked.min(speed + rules.length(Length::Road)))
            .filter(|it| *it > speed && !self.ground().roads.is_empty());
        let longest = asked.min(speed);
        let shorter = (0..(longest / step).ceil().min(60.0) as u32).map(|nth| longest - step * f64::from(nth));
        let poses = on_road.into_iter().chain(shorter).flat_map(|distance| {
            let centre = from + way * distance;
            let [first, second] = facings(centre);
            [Some(first), (second != first).then_some(second)]
                .into_iter()
                .flatten()
                .map(move |it| unit.centred(centre, it).tidied())
        });
        poses.into_iter().find(|&pose| self.march(unit, pose).is_ok())
    }

    fn preview_move(&self, unit: &Unit, to: Point) -> Preview {
        let asked = Pose::new(to, unit.pose.facing()).tidied();
        let order = |pose| Order::Act(unit.id, Action::Move(pose));
        let judged = self.judge(&order(asked));
        let is_in_the_going =
            matches!(judged, Ok(()) | Err(Illegal::TooFar { .. } | Illegal::Blocked(..) | Illegal::EndsInContact(..)));
        let facings = |centre: Point| {
            let away = |it: &&Unit| it.centre().distance(centre);
            let near = self.units(unit.side.enemy()).filter(|it| away(it) <= ALERT);
            let enemy = near.min_by(|a, b| away(a).total_cmp(&away(b)));
            [enemy.map_or(unit.pose.facing(), |it| bearing(it.centre() - centre).round()), unit.pose.facing()]
        };
        let found = is_in_the_going.then(|| self.furthest(unit, unit.at(asked).centre(), &facings, STEP)).flatten();
        let Some(found) = found else { return self.preview_order(&order(asked)) };
        let is_short = unit.at(found).centre().distance(unit.at(asked).centre()) > 0.3;
        Preview {
            reach: self.reach(unit, 1.0),
            objection: judged.err().filter(|_| is_short).map(|it| self.objection(&it)),
            ..self.preview_order(&order(found))
        }
    }

    pub(super) fn preview_order(&self, order: &Order) -> Preview {
        let mut preview = match self.judge(order) {
            Ok(()) => Preview { order: Some(self.write_order(order)), ..Preview::default() },
            Err(illegal) => Preview { objection: Some(self.objection(&illegal)), ..Preview::default() },
        };
        match *order {
            Order::Place(ref places) => preview.ghosts.clone_from(places),
            Order::Act(id, Action::Move(to)) if preview.order.is_none() => preview.ghosts.push((id, to)),
            _ if preview.order.is_none() => {}
            Order::Send(id, to) => {
                let path = self.gallop(id, to);
                preview.trail = path.iter().map(|it| it.at).collect();
                preview.ghosts.extend(path.last().map(|&it| (id, it)));
                let to_tent = self.piece(to).troop == Troop::Tent;
                preview.facts.push(if to_tent {
                    "Back to the tent".into()
                } else {
                    format!("+1 to activate {}", self.name(to))
                });
            }
            Order::Activate(id) => {
                preview.ghosts.push((id, self.piece(id).pose));
                preview.facts.push(self.prospects_of_acting(id));
            }
            Order::Act(id, action) => self.sketch(self.piece(id), action, &mut preview),
            _ => {}
        }
        preview
    }

    fn sketch(&self, unit: &Unit, action: Action, preview: &mut Preview) {
        let gone =
            |distance, allowed, limit| format!("{} of {}{}", inches(distance), inches(allowed), words::limit(limit));
        let (mut end, mut aim) = (unit.pose, None);
        match action {
            Action::Move(to) => {
                let march = self.march(unit, to).ok().filter(|it| it.distance > 0.02);
                preview.facts.push(march.map_or("Pivot".into(), |it| gone(it.distance, it.allowed, it.limit)));
                end = to;
                let shots = self.units(unit.side.enemy()).filter_map(|it| self.shot(&unit.at(to), it).ok());
                preview.forecasts = shots.map(|it| self.forecast_blow(&it)).collect();
            }
            Action::Charge(enemy) => {
                let Ok(it) = self.charge(unit, self.piece(enemy)) else { return };
                preview.facts.push(format!("Charge: {}", gone(it.distance, it.allowed, it.limit)));
                preview.facts.extend((self.piece(enemy).troop == Troop::Tent).then(|| "The tent is overrun".into()));
                end = it.path[2];
            }
            Action::Shoot(enemy) | Action::Challenge(enemy) => {
                let verb = if matches!(action, Action::Shoot(_)) { "Shoot at" } else { "Challenge" };
                preview.facts.push(format!("{verb} {}", self.name(enemy)));
                aim = Some(self.piece(enemy).base().nearest(unit.pose.at));
            }
        }
        preview.ghosts.push((unit.id, end));
        preview.trail = vec![unit.pose.at, aim.unwrap_or(end.at)];
        preview.forecasts.extend(self.forecast(unit.id, action));
        preview.facts.push(match (self.active.filter(|it| it.unit == unit.id), self.cost(unit.id, action)) {
            (Some(_), 0) => "Free, as the end of its move".into(),
            (Some(active), cost) => format!("{}, of {} left", counted(cost, "action"), active.actions),
            (None, _) => format!("It first throws to activate. {}", self.prospects_of_acting(unit.id)),
        });
        let forsaken = self.active.filter(|it| it.unit != unit.id && it.actions > 0);
        preview
            .facts
            .extend(forsaken.map(|it| format!("{} gives up {}", self.name(it.unit), counted(it.actions, "action"))));
    }
}
