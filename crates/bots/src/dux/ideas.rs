//! A few good moves for a unit or a group, and what each would gain.

use gunbai_rules::dux::{Face, March, Move, Order, Quarter, Unit, chance_to_pass};
use gunbai_rules::table::{Hand, Point, Pose, bearing, turn_between};
use gunbai_rules::view::PieceId;

use super::appraisal::{Appraiser, Errand};

/// A move that gains less is not worth the telling.
const TRIFLE: f64 = 0.004;

pub(super) struct Idea {
    pub order: Order,
    /// Allowing for the test that it must pass.
    pub gain: f64,
    pub reason: &'static str,
}

/// A unit that may move, with where it is sent and the worth of staying.
pub(super) struct Mover<'a> {
    unit: &'a Unit,
    errand: Errand,
    staying: f64,
}

impl<'a> Appraiser<'a> {
    pub fn mover(&self, id: PieceId) -> Mover<'a> {
        let unit = self.battle.unit(id);
        let errand = self.errand(unit);
        Mover { unit, errand, staying: self.place(unit, &errand) }
    }

    /// If it is made. The movers are those of the march, in its order.
    pub fn gain(&self, movers: &[Mover], march: &March) -> f64 {
        let (battle, weights) = (self.battle, &self.plan.weights);
        let fights = if march.contacts.is_empty() {
            0.0
        } else {
            self.balance(&battle.fights(&march.ends)) - self.balance(&self.fights)
        };
        let neighbours = |unit: &Unit| {
            let others = battle.troops(unit.side).filter(|it| movers.iter().all(|mover| mover.unit.id != it.id));
            others.filter(|it| Hand::BOTH.iter().any(|&hand| unit.is_joined_to(it, hand))).count() as f64
        };
        let each = |(Mover { unit, errand, staying }, end): (&Mover, &Unit)| {
            // One that was sent elsewhere is still drawn there.
            let astray = errand.pull
                * (errand.to.distance(end.centre()) - errand.within.max(1.0))
                    .clamp(0.0, errand.to.distance(unit.centre()));
            let there = if end.charged { errand.zeal - astray } else { self.place(end, errand) };
            there - staying + weights.company * (neighbours(end) - neighbours(unit))
        };
        weights.fight * fights + movers.iter().zip(&march.ends).map(each).sum::<f64>()
    }

    fn idea(&self, movers: &[Mover], (order, march): (Move, March)) -> Idea {
        let points = order.elements.iter().map(|&id| self.battle.points(id)).max().unwrap_or(0);
        let gain = chance_to_pass(self.battle.bravery(&order.elements) + points.min(1)) * self.gain(movers, &march);
        let struck = march
            .contacts
            .first()
            .map(|&(id, enemy)| (march.ends.iter().find(|it| it.id == id), self.battle.unit(enemy)));
        let nearer =
            |it: &Mover| it.errand.to.distance(march.ends[0].centre()) < it.errand.to.distance(it.unit.centre());
        let reason = match struck {
            Some((Some(end), enemy)) if enemy.face_towards(end.centre()) != Face::Front => "falls on an open flank",
            Some((_, enemy)) if self.battle.in_close_combat(enemy) => "lends its weight to a fight",
            Some(_) => "charges while the odds are good",
            None if nearer(&movers[0]) => movers[0].errand.reason,
            None => "looks for safer ground",
        };
        Idea { order: Order::Move(order), gain, reason }
    }

    fn in_reach(&self, movers: &[Mover]) -> impl Iterator<Item = &'a Unit> {
        let reaches =
            |it: &Mover, enemy: &Unit| enemy.base().is_within(&it.unit.base(), self.battle.row(it.unit).speed);
        self.enemies
            .iter()
            .map(|it| it.0)
            .filter(move |enemy| self.battle.bound() > 0 && movers.iter().any(|it| reaches(it, enemy)))
    }

    fn alone(&self, mover: &[Mover]) -> Vec<Idea> {
        let (battle, Mover { unit, errand, .. }) = (self.battle, &mover[0]);
        let (centre, speed, mut routes) = (unit.centre(), battle.row(unit).speed, Vec::new());
        for enemy in self.in_reach(mover) {
            let Ok(shortest) = battle.charge(&[unit.id], enemy, None) else { continue };
            let near = if enemy.pose.local(centre).x < 0.0 { Quarter::Left } else { Quarter::Right };
            routes.extend(
                [near, Quarter::Rear].into_iter().filter_map(|it| battle.charge(&[unit.id], enemy, Some(it)).ok()),
            );
            routes.push(shortest);
        }
        let (way, far) = (bearing(errand.to - centre), (errand.to.distance(centre) - errand.within).clamp(0.0, speed));
        let nearest = self
            .enemies
            .iter()
            .map(|it| it.0.centre())
            .min_by(|a, b| a.distance(centre).total_cmp(&b.distance(centre)));
        let foe = nearest.filter(|it| it.distance(centre) < 6.0);
        let facing = |at: Point| bearing(foe.unwrap_or(errand.to) - at).round();
        let towards = |turn: f64, far: f64| {
            battle.furthest(unit, Pose::new(centre, way + turn).advanced(far).at, &facing, far.max(1.0) / 4.0)
        };
        let direct = towards(0.0, far);
        let is_held_up = direct.as_ref().is_none_or(|it| it.1.distance < 0.6 * far);
        routes.extend(direct);
        if foe.is_some() || is_held_up && far > 0.0 {
            let ways = [(0.0, 0.5), (45.0, 1.0), (-45.0, 1.0), (90.0, 0.7), (-90.0, 0.7)];
            routes.extend(ways.into_iter().filter_map(|(turn, share)| towards(turn, share * speed)));
            let back = |share: f64| {
                battle.furthest(unit, centre - unit.pose.ahead() * share * speed, &|_| unit.pose.facing(), 0.75)
            };
            routes.extend([0.4, 1.0].into_iter().filter_map(back));
            routes.extend(battle.route(unit, unit.centred(centre, facing(centre))).ok());
        }
        routes
            .into_iter()
            .filter(|it| battle.bound() > 0 || it.1.contacts.is_empty())
            .map(|it| self.idea(mover, it))
            .collect()
    }

    fn together(&self, movers: &[Mover]) -> Vec<Idea> {
        let (battle, lead) = (self.battle, movers[0].unit);
        let ids: Vec<PieceId> = movers.iter().map(|it| it.unit.id).collect();
        let way: Point = movers.iter().map(|it| it.errand.to - it.unit.centre()).sum();
        let (turn, speed) = (turn_between(lead.pose.facing(), bearing(way)).round(), battle.row(lead).speed);
        let sweeps = [(0.0, 1.0), (0.0, 0.6), (0.0, 0.3), (turn, 1.0), (turn / 2.0, 1.0)];
        let marches = sweeps.into_iter().filter_map(|(turn, share)| battle.sweep(&ids, turn, share * speed, 0.5).ok());
        let charges = self.in_reach(movers).filter_map(|it| battle.charge(&ids, it, None).ok());
        marches
            .chain(charges)
            .filter(|it| battle.bound() > 0 || it.1.contacts.is_empty())
            .map(|it| self.idea(movers, it))
            .collect()
    }

    /// For a line from left to right, the best first: as a whole, unless its units would gain more each by itself.
    pub fn ideas(&self, line: &[PieceId]) -> Vec<Idea> {
        let movers: Vec<Mover> = line.iter().map(|&id| self.mover(id)).collect();
        let ranked = |mut ideas: Vec<Idea>, most: usize| {
            ideas.retain(|it| it.gain > TRIFLE);
            ideas.sort_by(|a, b| b.gain.total_cmp(&a.gain));
            ideas.dedup_by(|a, b| a.reason == b.reason);
            ideas.truncate(most);
            ideas
        };
        if movers.len() == 1 {
            return ranked(self.alone(&movers), 2);
        }
        let whole = ranked(self.together(&movers), 2);
        let mut singles: Vec<Idea> = movers.chunks(1).flat_map(|it| ranked(self.alone(it), 1)).collect();
        singles.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        let apart: f64 = singles.iter().map(|it| it.gain).sum();
        let (first, second) =
            if whole.first().is_some_and(|it| it.gain >= apart) { (whole, singles) } else { (singles, whole) };
        first.into_iter().take(1).chain(second.into_iter().take(1)).collect()
    }
}
