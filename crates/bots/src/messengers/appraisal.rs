//! What hits, and places on the table, are worth. The hits themselves always come from the rules.

use gunbai_rules::messengers::{Battle, Duel, Face, Number, Troop, Unit, actions};
use gunbai_rules::stored::{Stance, Wing};
use gunbai_rules::table::{Point, within};
use gunbai_rules::view::PieceId;

use super::Plan;

/// Within this of a prize, a unit has got there.
const THERE: f64 = 0.6;

pub(super) struct Appraiser<'a> {
    pub battle: &'a Battle,
    pub plan: &'a Plan,
    /// For each piece: what it is worth, and the chances of its having one action and two.
    worths: Vec<(f64, [f64; 2])>,
}

/// One unit that is choosing what to do, and what stays the same wherever it goes.
pub(super) struct Errand<'a> {
    pub appraiser: &'a Appraiser<'a>,
    pub unit: &'a Unit,
    /// Each with the most that it could do to any other unit.
    pub foes: Vec<(&'a Unit, f64)>,
    pub goal: Point,
    pull: f64,
    caution: f64,
}

impl<'a> Appraiser<'a> {
    pub fn new(battle: &'a Battle, plan: &'a Plan) -> Appraiser<'a> {
        let weights = &plan.weights;
        let worth = |it: &Unit| {
            let own = if it.daimyo {
                weights.daimyo
            } else if it.troop == Troop::Tent {
                weights.messenger
            } else {
                1.0
            };
            let marked = if plan.marked.contains(&it.id) { weights.marked } else { 0.0 };
            // An enemy counts for more as it nears what this side must keep.
            let kept =
                plan.marked.iter().map(|&id| battle.piece(id)).filter(|its| its.side != it.side && its.is_on_table());
            let stakes = kept.filter(|_| it.side != plan.side).map(Unit::centre).chain(plan.prize);
            let near = stakes.map(|at| (1.0 - at.distance(it.centre()) / 4.0).max(0.0)).fold(0.0, f64::max);
            let bonus = battle.bonus(it.id);
            let chances =
                [1, 2].map(|wanted| (1..=6).filter(|die| actions(die + bonus) == wanted).count() as f64 / 6.0);
            (own + marked + 0.7 * near + weights.messenger * battle.attending(it.id).count() as f64, chances)
        };
        Appraiser { battle, plan, worths: battle.roster().iter().map(worth).collect() }
    }

    pub fn worth(&self, unit: &Unit) -> f64 {
        self.worths[unit.id.index()].0
    }

    /// The share of a unit's worth that so many hits have taken.
    pub fn wear(&self, hits: u8) -> f64 {
        let share = f64::from(hits) / f64::from(self.battle.rules().count(Number::Hits));
        if share >= 1.0 { 1.0 } else { (1.0 - self.plan.weights.last_hit) * share * (0.7 + 0.3 * share) }
    }

    /// The mean loss from a throw of hits, made so many times.
    pub fn harm(&self, unit: &Unit, hits: [u8; 3], times: u8) -> f64 {
        let wear = |hits: u8| self.wear(unit.hits.saturating_add(hits.saturating_mul(times)));
        self.worth(unit) * ((wear(hits[0]) + wear(hits[1]) + wear(hits[2])) / 3.0 - self.wear(unit.hits))
    }

    /// What a duel is worth to the challenger if it is accepted, and if it is refused.
    pub fn duel(&self, pair: [&Unit; 2]) -> [f64; 2] {
        let rules = self.battle.rules();
        let sign = |loser: usize| if loser == 0 { -1.0 } else { 1.0 };
        let value = |dice| match rules.duel(pair, dice) {
            Duel::Tie => (0..2).map(|it| sign(it) * self.harm(pair[it], [rules.count(Number::Tie); 3], 1)).sum(),
            Duel::Wounded(loser) => sign(loser) * self.harm(pair[loser], rules.wounds(), 1),
            Duel::Slain(loser) => sign(loser) * self.harm(pair[loser], [u8::MAX; 3], 1),
        };
        let dice = (1..=6).flat_map(|first| (1..=6).map(move |second| [first, second]));
        [dice.map(value).sum::<f64>() / 36.0, self.harm(pair[1], [rules.count(Number::Refusal); 3], 1)]
    }

    /// Roughly, the harm that a unit can expect to do to another in its next activation, from `gap` away.
    pub fn menace(&self, unit: &Unit, enemy: &Unit, gap: f64) -> f64 {
        let (battle, rules) = (self.battle, self.battle.rules());
        let (speed, range) = (rules.row(unit.troop).speed, battle.range(unit));
        if gap > speed + speed.max(range) {
            return 0.0;
        }
        let (from, to) = (unit.centre(), enemy.centre());
        let (sheltered, face, aim) = (battle.is_sheltered(enemy, from), enemy.face_towards(from), unit.pose.local(to));
        let charge = |face| rules.charge(unit, enemy, face, sheltered, false).hits();
        let shot = rules.shot(unit, enemy, sheltered).hits();
        let shoots = range > 0.0 && battle.ground().sees(from, to, 1.0);
        let best = |charges_within: f64, shoots_within: f64| {
            let charge = if within(gap, charges_within) { charge(face) } else { [0; 3] };
            if shoots && within(gap, shoots_within) { charge.max(shot) } else { charge }
        };
        let direct = if aim.y + 0.9 >= aim.x.abs() { best(speed, range - 0.05) } else { [0; 3] };
        let mut twice = self.harm(enemy, direct, 2).max(self.harm(enemy, best(2.0 * speed, speed + range), 1));
        if face == Face::Front && flanks(enemy).iter().any(|it| it.distance(from) <= speed) {
            twice += self.plan.weights.flank * (self.harm(enemy, charge(Face::Flank), 1) - twice).max(0.0);
        }
        let [one, two] = self.worths[unit.id.index()].1;
        one * self.harm(enemy, direct, 1) + two * twice
    }

    /// The most that it can expect to do to any enemy, where it is supposed to be.
    pub fn promise(&self, unit: &Unit) -> f64 {
        let menace = |it: &Unit| self.menace(unit, it, unit.base().distance(&it.base()));
        self.battle.units(unit.side.enemy()).map(menace).fold(0.0, f64::max)
    }

    /// Where a unit is sent, and how much each base width from there matters.
    pub fn goal(&self, unit: &Unit) -> (Point, f64) {
        let (battle, plan, here) = (self.battle, self.plan, unit.centre());
        let (weights, size) = (&plan.weights, battle.ground().size);
        let home = size.baseline(battle.army(unit.side).edge);
        let nearest = |a: &&Unit, b: &&Unit| a.centre().distance(here).total_cmp(&b.centre().distance(here));
        let foes = battle.units(unit.side.enemy());
        let prey = foes.clone().min_by(nearest).map_or(here, Unit::centre);
        let quarry = battle.solids().filter(|it| it.side != unit.side && plan.marked.contains(&it.id)).min_by(nearest);
        let pull = weights.goal * (0.5 + plan.temper.boldness + 3.0 * self.lateness());
        match plan.stance(unit) {
            Stance::Hold | Stance::Reserve => (here, weights.post),
            Stance::Advance(to) => (to.clamp(Point::ZERO, size.far_corner()), weights.post),
            Stance::Withdraw | Stance::CallOff => (home.slid(home.local(here).x).at, weights.post),
            Stance::Flank(wing) if home.local(here).y + 1.0 < home.local(prey).y => {
                let hand = if wing == Wing::Left { -1.0 } else { 1.0 };
                let end = foes.map(|it| home.local(it.centre())).max_by(|a, b| (hand * a.x).total_cmp(&(hand * b.x)));
                let round = end.map_or(prey, |it| home.slid(it.x + hand * 2.5).advanced(it.y + 0.5).at);
                (round.max(Point::ONE).min(size.far_corner() - 1.0), pull.max(weights.post))
            }
            Stance::Attack if unit.daimyo && quarry.is_none() && battle.units(unit.side).count() > 1 => {
                let others = battle.units(unit.side).filter(|it| !it.daimyo);
                let army = others.clone().map(Unit::centre).sum::<Point>() / others.count().max(1) as f64;
                (army.lerp(prey, weights.forward), pull)
            }
            Stance::Screen => (prey, pull / 2.0),
            _ => (quarry.map(Unit::centre).or(plan.prize).unwrap_or(prey), pull),
        }
    }

    /// From 0 to 1, as the day wears on. A patient commander feels it later.
    fn lateness(&self) -> f64 {
        let spent = f64::from(self.battle.bound()) / f64::from(self.battle.bound_limit());
        (spent * (2.0 - self.plan.temper.patience) - 0.15).clamp(0.0, 1.0)
    }

    pub fn errand(&'a self, unit: &'a Unit) -> Errand<'a> {
        let (battle, (goal, pull)) = (self.battle, self.goal(unit));
        let elsewhere = |foe: &'a Unit| {
            let others = battle.units(unit.side).filter(|it| it.id != unit.id);
            (foe, others.map(|it| self.menace(foe, it, foe.base().distance(&it.base()))).fold(0.0, f64::max))
        };
        let nerve = match self.plan.stance(unit) {
            Stance::Banzai => 0.2,
            Stance::Screen | Stance::Withdraw | Stance::CallOff => 1.6,
            _ if unit.daimyo => self.plan.weights.guard,
            _ => 1.0 - 0.8 * self.lateness(),
        };
        let caution = self.plan.weights.threat * nerve * (1.5 - self.plan.temper.boldness);
        Errand {
            appraiser: self,
            unit,
            foes: battle.units(unit.side.enemy()).map(elsewhere).collect(),
            goal,
            pull,
            caution,
        }
    }
}

impl Errand<'_> {
    /// The worth of ending its activation here. `felled` is an enemy, and the chance that it is gone by then.
    pub fn place(&self, moved: &Unit, felled: Option<(PieceId, f64)>) -> f64 {
        let (appraiser, weights, base) = (self.appraiser, &self.appraiser.plan.weights, moved.base());
        let (mut threat, mut promise) = (0.0, 0.0_f64);
        for &(foe, elsewhere) in self.foes.iter().filter(|it| it.0.base().may_be_within(&base, 6.0)) {
            let (gap, gone) = (base.distance(&foe.base()), felled.filter(|it| it.0 == foe.id).map_or(0.0, |it| it.1));
            let menace = appraiser.menace(foe, moved, gap);
            threat += (1.0 - gone) * (menace - (1.0 - weights.shared_threat) * menace.min(elsewhere));
            promise = promise.max(appraiser.menace(moved, foe, gap));
        }
        let friends = appraiser.battle.units(moved.side).filter(|it| it.id != moved.id);
        let alone = friends.map(|it| it.centre().distance(moved.centre())).reduce(f64::min).unwrap_or(0.0);
        let slack = if Some(self.goal) == appraiser.plan.prize { THERE } else { 0.0 };
        let promise = weights.promise * (0.7 + 0.6 * appraiser.plan.temper.flanking) * promise;
        promise
            - self.caution * threat.min(appraiser.worth(moved))
            - self.pull * (self.goal.distance(moved.centre()) - slack).max(0.0)
            - weights.company * (alone - 1.5).max(0.0)
    }
}

/// Where a charger's centre might stand to strike its flanks.
pub(super) fn flanks(unit: &Unit) -> [Point; 2] {
    [-1.0, 1.0].map(|hand| unit.pose.slid(hand * 1.15).advanced(-0.1).at)
}
