//! What a gesture means during moves: the legal order that comes nearest to it.

use crate::dbx::{Battle, Element, Face, Group, Illegal, Leg, Legs, Move, Order};
use crate::table::{Hand, Point, Pose, TOLERANCE, bearing, tidy, turn_between};
use crate::view::{Intent, PieceId};

/// A drag that strays less than this from straight ahead is meant to be straight.
const WOBBLE: f64 = 0.25;
/// A handle pulled through fewer degrees than this was not meant to cost a PIP.
const TREMBLE: f64 = 3.0;

/// A move being made by hand.
pub(super) struct Drag<'a> {
    battle: &'a Battle,
    ids: Group,
    /// The legs of the order that this goes on from.
    first: Legs,
    /// The movers as those legs leave them.
    movers: Vec<Element>,
}

type Plan = (Order, Move);

impl<'a> Drag<'a> {
    /// None if the order that it is `extending` cannot be made longer by these pieces.
    pub(super) fn new(battle: &'a Battle, intent: &Intent, extending: Option<&str>) -> Option<Drag<'a>> {
        let ids = Group::from_slice(intent.pieces());
        let same = |movers: &Group| movers.len() == ids.len() && movers.iter().all(|id| ids.contains(id));
        let first = match extending.map(|text| battle.read_order(text)) {
            None => Legs::new(),
            Some(Ok(Order::Move(movers, legs)))
                if same(&movers) && legs.len() < 8 && battle.judge_move(&movers, &legs).is_ok_and(|it| !it.contact) =>
            {
                legs
            }
            Some(_) => return None,
        };
        let ends = if first.is_empty() { None } else { battle.trace(&ids, &first).ok() };
        let mover = |(nth, &id): (usize, &PieceId)| Element {
            pose: ends.as_ref().map_or(battle.element(id).pose, |it| it[nth]),
            ..*battle.element(id)
        };
        Some(Drag { battle, movers: ids.iter().enumerate().map(mover).collect(), ids, first })
    }

    fn lead(&self) -> Pose {
        self.movers[0].pose
    }

    fn is_single(&self) -> bool {
        self.ids.len() == 1
    }

    fn top_speed(&self) -> f64 {
        self.ids.iter().map(|&id| self.battle.profile(id).speed.best()).fold(0.0, f64::max)
    }

    fn attempt(&self, legs: impl IntoIterator<Item = Leg>) -> Result<Plan, Illegal> {
        let legs: Legs = self.first.iter().copied().chain(legs).collect();
        let judged = self.battle.judge_move(&self.ids, &legs)?;
        Ok((Order::Move(self.ids.clone(), legs), judged))
    }

    /// The most of a gesture that is legal, and the rule that stops it going further.
    fn furthest(&self, share_of: impl Fn(f64) -> Legs) -> (Option<Plan>, Option<Illegal>) {
        let mut stopped_by = match self.attempt(share_of(1.0)) {
            Ok(plan) => return (Some(plan), None),
            Err(illegal) => illegal,
        };
        for step in (1..16).rev() {
            let (mut legal, mut illegal) = (f64::from(step) / 16.0, f64::from(step + 1) / 16.0);
            let Ok(mut plan) = self.attempt(share_of(legal)).map_err(|it| stopped_by = it) else { continue };
            for _ in 0..8 {
                let middle = legal.midpoint(illegal);
                match self.attempt(share_of(middle)) {
                    Ok(further) => (legal, plan) = (middle, further),
                    Err(_) => illegal = middle,
                }
            }
            // Back from the very limit of the tolerance, so that bases end touching rather than biting.
            let settled = self.attempt(share_of(legal - TOLERANCE / plan.1.movers[0].distance.max(0.1) * legal));
            return (Some(settled.unwrap_or(plan)), Some(stopped_by));
        }
        (None, Some(stopped_by))
    }

    pub(super) fn towards(&self, to: Point, onto: Option<PieceId>) -> (Option<Plan>, Option<Illegal>) {
        let (battle, lead) = (self.battle, &self.movers[0]);
        let enemy = onto.map(|id| battle.element(id)).filter(|it| it.side != lead.side && it.is_on_table());
        let charge =
            enemy.map(|enemy| if self.is_single() { self.charge(enemy, to) } else { self.charge_together(enemy) });
        if let Some(Ok(plan)) = charge {
            return (Some(plan), None);
        }
        if self.is_single() && battle.in_close_combat(lead.id) && lead.pose.local(to).y < -WOBBLE {
            let attempt = self.attempt([Leg::Back(tidy(battle.break_off_distance(lead.id)))]);
            return (attempt.clone().ok(), attempt.err());
        }
        if let Some(plan) = self.tidy_place(to) {
            return (Some(plan), None);
        }
        let (plan, objection) = self.advance(to);
        let lined_up = plan.as_ref().and_then(|plan| self.slide_opposite(plan));
        (lined_up.or(plan), charge.and_then(Result::err).or(objection))
    }

    fn advance(&self, to: Point) -> (Option<Plan>, Option<Illegal>) {
        let lead = self.lead();
        let asked = lead.local(to);
        let offset = asked.clamp_length_max(self.top_speed() + 0.3);
        let straight = asked.x.abs() <= WOBBLE.max(0.12 * asked.y.abs());
        let by_road = self.battle.road_distance(&self.ids, to).filter(|_| self.first.is_empty());
        if let Some(distance) = by_road.filter(|_| !straight || !self.battle.is_group(&self.ids)) {
            return self
                .furthest(|share| Legs::from_slice(&[Leg::Road(tidy(distance.min(self.top_speed() + 0.3) * share))]));
        } else if straight || !self.is_single() && offset.y <= 0.0 {
            let leg = if offset.y > 0.0 { Leg::Forward } else { Leg::Back };
            return self.furthest(|share| Legs::from_slice(&[leg(tidy(offset.y.abs() * share))]));
        } else if self.is_single() {
            let end = |share: f64| lead.slid(offset.x * share).advanced(offset.y * share).tidied();
            return match self.battle.route(self.ids[0], &self.first, end(1.0)) {
                Ok((legs, judged)) => (Some((Order::Move(self.ids.clone(), legs), judged)), None),
                Err(_) => self.furthest(|share| Legs::from_slice(&[Leg::To(end(share))])),
            };
        }
        // A group wheels until the lead's own lane points at the place, then advances.
        let hand = Hand::of(asked.x);
        let pivot = self.pivot(hand);
        let (lane, target) = (-lead.local(pivot).x, lead.local(to) - lead.local(pivot));
        let ahead = (target.length_squared() - lane * lane).max(0.0).sqrt();
        let degrees = (turn_between(bearing(Point::new(lane, ahead)), bearing(target)) * hand.sign()).clamp(0.0, 90.0);
        let arc = self.arc(pivot, degrees).min(self.top_speed() + 0.3);
        let degrees = degrees * arc / self.arc(pivot, degrees).max(1e-9);
        let forward = (ahead + lead.local(pivot).y).clamp(0.0, self.top_speed() + 0.3 - arc);
        self.furthest(|share| {
            let gone = share * (arc + forward);
            let wheel = (arc > 0.0).then(|| Leg::Wheel(hand, tidy(degrees * (gone / arc).min(1.0))));
            wheel.into_iter().chain((gone > arc).then(|| Leg::Forward(tidy(gone - arc)))).collect()
        })
    }

    fn pivot(&self, hand: Hand) -> Point {
        let start = self.battle.element(self.ids[0]).pose;
        Pose::new(self.battle.pivot(&self.ids, hand), 0.0).carried(start, self.lead()).at
    }

    fn arc(&self, pivot: Point, degrees: f64) -> f64 {
        self.movers.iter().map(|it| it.pose.at.distance(pivot) + 0.5).fold(0.0, f64::max) * degrees.to_radians()
    }

    /// A single element dropped near a friend or a palisade falls in with it.
    fn tidy_place(&self, to: Point) -> Option<Plan> {
        let lead = self.movers.first().filter(|_| self.is_single())?;
        let snaps = self.battle.snaps(lead, &self.ids, Pose::new(to, lead.pose.facing()));
        let mut routes = snaps
            .into_iter()
            .filter(|it| !it.coincides(&lead.pose))
            .map(|it| self.battle.route(lead.id, &self.first, it.tidied()));
        routes.find_map(Result::ok).map(|(legs, judged)| (Order::Move(self.ids.clone(), legs), judged))
    }

    /// A group that ends just short of the enemy takes its free slide to line up.
    fn slide_opposite(&self, (order, judged): &Plan) -> Option<Plan> {
        let Order::Move(_, legs) = order else { return None };
        let enemies = self.battle.troops(self.movers[0].side.enemy()).filter(|_| !self.is_single() && !judged.contact);
        let offsets = enemies.flat_map(|enemy| judged.movers.iter().map(|it| it.end.local(enemy.pose.at)));
        let mut offsets = offsets.filter(|it| (TOLERANCE..=0.5).contains(&it.x.abs()) && (0.0..=2.0).contains(&it.y));
        offsets.find_map(|it| {
            self.attempt(legs[self.first.len()..].iter().copied().chain([Leg::Slide(Hand::of(it.x), tidy(it.x.abs()))]))
                .ok()
        })
    }

    fn charge(&self, enemy: &Element, near: Point) -> Result<Plan, Illegal> {
        let id = self.ids[0];
        // Which edge is meant shows best in where the mover's own front is held.
        let mut faces = Face::ALL;
        let away = |face: &Face| {
            enemy.lined_up_on(*face).at.distance(near) + 0.3 * enemy.lined_up_on(*face).corner_distance(&self.lead())
        };
        faces.sort_by(|a, b| away(a).total_cmp(&away(b)));
        let plan = |face: Face| Ok((Order::Charge(id, enemy.id, face), self.battle.judge_charge(id, enemy.id, face)?));
        let open = faces.into_iter().filter(|&face| enemy.is_open_to(face, &self.battle.element(id).base()));
        open.map(plan)
            .reduce(|first, next| first.or_else(|illegal| next.or(Err(illegal))))
            .unwrap_or(Err(Illegal::GoesNowhere))
    }

    /// Straight ahead, or after the least wheel that brings the group onto that enemy.
    fn charge_together(&self, enemy: &Element) -> Result<Plan, Illegal> {
        let attempt = |degrees: f64| {
            let wheel = (degrees != 0.0).then(|| Leg::Wheel(Hand::of(degrees), tidy(degrees.abs())));
            let legs: Legs = self.first.iter().copied().chain(wheel).collect();
            let ends = if legs.is_empty() {
                self.movers.iter().map(|it| it.pose).collect()
            } else {
                self.battle.trace(&self.ids, &legs)?
            };
            let bases = self.movers.iter().zip(ends).map(|(it, pose)| Element { pose, ..*it }.base());
            let gap =
                bases.filter_map(|base| base.gap_ahead(&enemy.base())).reduce(f64::min).ok_or(Illegal::GoesNowhere)?;
            self.attempt(wheel.into_iter().chain([Leg::Forward(tidy(gap.max(0.01)))]))
        };
        let square = turn_between(self.lead().facing(), enemy.pose.facing() + 180.0);
        let wheels = (1..=9).flat_map(|step| [-5.0, 5.0].map(|way| way * f64::from(step)));
        attempt(0.0).or_else(|illegal| {
            [square]
                .into_iter()
                .chain(wheels)
                .find_map(|it| attempt(it).ok().filter(|plan| plan.1.contact))
                .ok_or(illegal)
        })
    }

    pub(super) fn wheel(&self, corner: Hand, towards: Point) -> (Option<Plan>, Option<Illegal>) {
        let (hand, pivot) = (corner.other(), self.pivot(corner.other()));
        let turn = turn_between(bearing(self.pivot(corner) - pivot), bearing(towards - pivot)).round();
        if turn.abs() < TREMBLE {
            return (None, None);
        }
        // Pulled backwards, a single element turns on the spot and a group wheels on its other corner.
        match turn * hand.sign() > 0.0 {
            true => self.furthest(|share| Legs::from_slice(&[Leg::Wheel(hand, tidy(turn.abs() * share))])),
            false => self.turn(turn),
        }
    }

    pub(super) fn turn(&self, degrees: f64) -> (Option<Plan>, Option<Illegal>) {
        let (lead, depth) = (self.lead(), self.movers[0].depth);
        if !self.is_single() {
            return self.furthest(|share| {
                Legs::from_slice(&[Leg::Wheel(Hand::of(degrees), tidy(degrees.abs().min(180.0) * share))])
            });
        }
        let on_the_spot = |share: f64| lead.wheeled(lead.advanced(-depth / 2.0).at, degrees * share).tidied();
        match self.battle.route(self.ids[0], &self.first, on_the_spot(1.0)) {
            Ok((legs, judged)) => (Some((Order::Move(self.ids.clone(), legs), judged)), None),
            Err(_) => self.furthest(|share| Legs::from_slice(&[Leg::To(on_the_spot(share))])),
        }
    }

    /// The outline of where the lead's front could get to.
    pub(super) fn reach(&self) -> Vec<Point> {
        let (ways, step) = if self.is_single() { (-12..12, 15.0) } else { (-8..9, 10.0) };
        let end = |way: i32| {
            let (plan, _) = self.advance(self.lead().turned(f64::from(way) * step).advanced(self.top_speed() + 0.3).at);
            plan.map_or(self.lead().at, |(_, judged)| judged.movers[0].end.at)
        };
        ways.map(end).chain((!self.is_single()).then_some(self.lead().at)).collect()
    }
}
