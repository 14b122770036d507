//! The charges and shots that are in prospect. Too many are possible to judge each, so reach is estimated.

use gunbai_rules::Side;
use gunbai_rules::dbx::{Battle, Class, Element, Face};
use gunbai_rules::table::{Hand, Point};
use gunbai_rules::view::PieceId;
use smallvec::SmallVec;

use super::Council;
use super::appraisal::Standing;
use super::footing::Footing;
use super::matchups::Stakes;

/// Lining up is free, so a charge surely arrives from this much beyond a move, and never from this much.
const SURE: f64 = 0.1;
pub(super) const HOPELESS: f64 = 0.8;
/// An element whose centre is this near to a charger's way blocks it.
const CLEARANCE: f64 = 0.65;

/// What an element would gain by its best charge, and from whom.
pub(super) type Threat = Option<(f64, PieceId)>;

/// An element, perhaps where it is only imagined to be, and how it would stand there.
pub(super) type Placed<'a> = (&'a Element, &'a Footing);

/// No element whose front is further off than this could be a charger's or a shooter's target.
pub(super) fn horizon(battle: &Battle, element: &Element) -> f64 {
    let profile = battle.profile(element.id);
    (profile.speed.good + HOPELESS).max(profile.range) + 1.0
}

/// How far a charger's front corners must go to line up with an edge.
pub(super) fn way_to(charger: &Element, target: &Element, face: Face) -> f64 {
    let apart = target.pose.local(charger.pose.at) - target.berth_on(face);
    let turn = charger.pose.ahead() - target.inward_on(face);
    let thrown = Point::new(turn.dot(target.pose.ahead()), -turn.dot(target.pose.right())) / 2.0;
    (apart.length_squared() + thrown.length_squared() + 2.0 * apart.dot(thrown).abs()).sqrt()
}

/// From 1, if a charger surely gets there, to 0.
pub(super) fn likelihood(battle: &Battle, (charger, own): Placed, (target, theirs): Placed, face: Face) -> f64 {
    let speeds = battle.profile(charger.id).speed;
    let speed = if own.in_river { speeds.difficult } else { speeds.through(own.going.max(theirs.going)) };
    ((HOPELESS + speed - way_to(charger, target, face)) / (HOPELESS - SURE)).clamp(0.0, 1.0)
}

/// The front of a target if that is free, and the side or rear that a charger is far enough round for.
#[inline]
pub(super) fn open_faces(charger: &Element, (target, footing): Placed) -> [Option<Face>; 2] {
    let (place, base) = (target.pose.local(charger.base().centre()), charger.base());
    let round = if place.x.abs() > 0.7 && place.x.abs() - base.extent(target.pose.right()) / 2.0 > 0.495 {
        Some(Face::flank(Hand::of(place.x))).filter(|it| !footing.shoulders[usize::from(*it == Face::Right)])
    } else {
        (place.y < 0.0 && place.y + base.extent(target.pose.ahead()) / 2.0 < 0.005 - target.depth).then_some(Face::Rear)
    };
    [(!footing.fighting && place.y > 0.0).then_some(Face::Front), round]
}

/// Whether an element seems to stand in an enemy's zone of control.
pub(super) fn is_pinned(element: &Element, (enemy, footing): Placed) -> bool {
    let place = enemy.pose.local(element.base().centre());
    !footing.fighting && place.x.abs() < 0.9 && place.y > 0.0 && place.y < 1.05 + element.depth / 2.0
}

pub(super) fn is_blocked(battle: &Battle, charger: &Element, target: &Element, face: Face) -> bool {
    let (from, berth) = (charger.base().centre(), target.berth_on(face));
    let front = target.pose.at + target.pose.right() * berth.x + target.pose.ahead() * berth.y;
    let way = front - target.inward_on(face) * (charger.depth / 2.0) - from;
    let scale = way.length_squared().max(1e-6).recip();
    battle.elements().iter().any(|it| {
        let offset = it.base().centre() - from;
        let along = offset.dot(way) * scale;
        along > 0.0
            && offset.distance_squared(way * if along < 1.0 { along } else { 1.0 }) < CLEARANCE * CLEARANCE
            && it.is_on_table()
            && it.id != charger.id
            && it.id != target.id
    })
}

impl Council<'_> {
    /// What a charge would gain, if it arrived.
    #[inline]
    pub(super) fn charge_gain(&self, (charger, own): Placed, (target, theirs): Placed, face: Face) -> f64 {
        let stakes = match face {
            Face::Front if charger.pose.at.distance_squared(target.pose.at) < 2.6 => {
                self.matchups.charge(charger.id, target.id, theirs.charged_by(own))
            }
            Face::Front => self.matchups.charge(
                charger.id,
                target.id,
                theirs.charged_by(&Footing { shoulders: own.escorts, ..*own }),
            ),
            _ if theirs.fighting => {
                Stakes { prize: (self.weights.flank * self.matchups.worth(target.id)) as f32, risk: 0.0 }
            }
            // It turns to face, and leaves its neighbours and its palisade.
            _ => {
                let turned = Footing { fenced: false, shoulders: [false; 2], ..*theirs };
                self.matchups.charge(charger.id, target.id, turned.charged_by(&Footing::default()))
            }
        };
        self.weigh(charger.side, stakes) - self.weights.cover * f64::from(theirs.helpers)
    }

    /// What a fight is worth to a side, as this commander counts his own losses.
    #[inline]
    pub(super) fn weigh(&self, side: Side, Stakes { prize, risk }: Stakes) -> f64 {
        let (prize, risk, dread) = (f64::from(prize), f64::from(risk), self.weights.dread);
        if side == self.battle.side() { prize - (dread + self.weights.disdain) * risk } else { dread * prize - risk }
    }

    pub(super) fn may_charge(&self, (charger, footing): Placed) -> bool {
        let holds_back = charger.side == self.battle.side() && !self.attacks(charger.id);
        !footing.fighting
            && !holds_back
            && !self.battle.is_idle(charger.command)
            && self.battle.profile(charger.id).troop.class != Class::Art
    }

    pub(super) fn best_charge(&self, battle: &Battle, standings: &[Standing], element: &Element) -> Threat {
        let charger = (element, &standings[element.id.index()].footing);
        if !self.may_charge(charger) {
            return None;
        }
        let furthest = battle.profile(element.id).speed.good + HOPELESS + 0.5;
        let (mut charges, mut pinned) = (SmallVec::<[(f64, &Element, Face, bool); 16]>::new(), false);
        for enemy in battle.troops(element.side.enemy()) {
            if enemy.pose.at.distance_squared(element.pose.at) > furthest * furthest {
                continue;
            }
            let target = (enemy, &standings[enemy.id.index()].footing);
            let pins = is_pinned(element, target);
            pinned |= pins;
            for face in open_faces(element, target).into_iter().flatten() {
                let gain = self.charge_gain(charger, target, face);
                if gain > 0.0 {
                    charges.push((gain * likelihood(battle, charger, target, face), enemy, face, pins));
                }
            }
        }
        charges.retain(|&mut (gain, .., pins)| gain > 0.0 && (pins || !pinned));
        charges.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let best = charges.iter().find(|&&(_, enemy, face, _)| !is_blocked(battle, element, enemy, face));
        best.map(|&(gain, enemy, ..)| (gain, enemy.id))
    }

    /// What a side may expect from its best charges.
    pub(super) fn charges(&self, threats: impl Iterator<Item = Threat>) -> f64 {
        let mut best: SmallVec<[(f64, PieceId); 24]> = threats.flatten().collect();
        best.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        let (mut sum, mut share) = (0.0, 1.0);
        for (index, &(gain, target)) in best.iter().enumerate().take(6) {
            // A second charger must make do with a flank, or with a worse target.
            let taken = best[..index].iter().any(|it| it.1 == target);
            sum += share * if taken { gain / 2.0 } else { gain };
            share *= self.weights.dwindling.min(1.0);
        }
        sum
    }

    /// How far off its line a target seems to be, if it seems to be in a shooter's arc.
    #[inline]
    pub(super) fn in_arc(&self, (shooter, own): Placed, (target, theirs): Placed) -> Option<f64> {
        let (range, place) = (self.battle.profile(shooter.id).range, shooter.pose.local(target.base().centre()));
        let is_in = range > 0.0 && place.x.abs() < 1.9 && place.y > 0.0 && place.y < range + target.depth / 2.0 + 0.01;
        (is_in && !own.fighting && !theirs.fighting).then_some(place.x.abs())
    }

    pub(super) fn best_shot(&self, battle: &Battle, standings: &[Standing], element: &Element) -> f64 {
        if battle.profile(element.id).range == 0.0 {
            return 0.0;
        }
        let placed = |it: &'_ Element| standings[it.id.index()].footing;
        let targets = battle.troops(element.side.enemy());
        let aims = targets.filter_map(|it| Some((self.in_arc((element, &placed(element)), (it, &placed(it)))?, it)));
        let mut aims: SmallVec<[(f64, &Element); 8]> = aims.collect();
        aims.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let target = aims.iter().take(2).find(|(_, it)| battle.can_hit(element.id, it.id));
        target.map_or(0.0, |(_, it)| self.matchups.shot(element.id, it.id, placed(it).shelter()))
    }
}
