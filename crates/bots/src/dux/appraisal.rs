//! What hits, fights and places are worth. Every count of dice comes from the rules.

use gunbai_rules::dux::{Battle, Blow, Exchange, Face, Footing, Troop, Unit, hit_chances};
use gunbai_rules::stored::{Stance, Wing};
use gunbai_rules::table::Point;

use super::Plan;

pub(super) struct Appraiser<'a> {
    pub battle: &'a Battle,
    pub plan: &'a Plan,
    /// Each with whether it is in close combat.
    pub enemies: Vec<(&'a Unit, bool)>,
    /// The close combats as things stand.
    pub fights: Vec<Exchange>,
}

/// Where a unit is sent.
#[derive(Clone, Copy)]
pub(super) struct Errand {
    pub to: Point,
    /// How near is near enough.
    pub within: f64,
    /// For each base width further off.
    pub pull: f64,
    pub zeal: f64,
    pub fear: f64,
    pub reason: &'static str,
}

impl<'a> Appraiser<'a> {
    pub fn new(battle: &'a Battle, plan: &'a Plan) -> Appraiser<'a> {
        let enemies = battle.troops(plan.side.enemy()).map(|it| (it, battle.in_close_combat(it))).collect();
        Appraiser { battle, plan, enemies, fights: battle.fights(&[]) }
    }

    pub fn worth(&self, unit: &Unit) -> f64 {
        let weights = &self.plan.weights;
        let light =
            if self.battle.rules().tables.save_dice { weights.skirmishers_with_save_dice } else { weights.skirmishers };
        let own = match unit.troop {
            troop if troop.skirmishes() => light,
            Troop::Monks => 1.0 + 2.0 * light,
            troop if troop.is_companions() => 1.0 + weights.companions,
            _ => 1.0 + weights.quality * (f64::from(self.battle.row(unit).points) - 3.0),
        };
        own + if self.plan.aims.marked.contains(&unit.id) { weights.marked } else { 0.0 }
    }

    /// The share of its worth that is gone with so many hits in all.
    pub fn wear(&self, unit: &Unit, hits: u8) -> f64 {
        let whole = self.battle.row(unit).cohesion;
        if hits >= whole { 1.0 } else { self.plan.weights.wear * f64::from(hits) / f64::from(whole) }
    }

    /// What so many more hits would cost it.
    pub fn harm(&self, unit: &Unit, hits: u8) -> f64 {
        self.worth(unit) * (self.wear(unit, unit.hits.saturating_add(hits)) - self.wear(unit, unit.hits))
    }

    /// The harm to be expected of so many dice.
    pub fn bite(&self, blow: &Blow, dice: u8) -> f64 {
        let enemy = self.battle.unit(blow.enemy);
        (0..).zip(hit_chances(dice, blow.needs)).skip(1).map(|(hits, chance)| chance * self.harm(enemy, hits)).sum()
    }

    /// What one turn of these is worth to the side.
    pub fn balance(&self, exchanges: &[Exchange]) -> f64 {
        let sign = |blow: &Blow| if self.battle.unit(blow.element).side == self.plan.side { 1.0 } else { -1.0 };
        let one = |it: &Exchange| {
            it.blows().iter().enumerate().map(|(nth, blow)| sign(blow) * self.bite(blow, it.count(nth))).sum::<f64>()
        };
        exchanges.iter().map(one).sum()
    }

    /// The two blows if one charged the other from where they are supposed to be.
    pub fn supposed(&self, charger: &Unit, target: &Unit) -> [Blow; 2] {
        let (battle, strikes) = (self.battle, target.face_towards(charger.centre()));
        let own = Footing { charged: true, strikes, ..battle.footing(charger, target) };
        let his = Footing { outflanked: strikes != Face::Front, ..battle.footing(target, charger) };
        [battle.rules().blow(charger, target, own), battle.rules().blow(target, charger, his)]
    }

    /// What that is worth to the charger.
    fn onset(&self, charger: &Unit, target: &Unit) -> f64 {
        let [own, his] = self.supposed(charger, target).map(|it| self.bite(&it, it.dice.to_fight()));
        self.plan.weights.fight * (own - his)
    }

    /// What a shot from where it is supposed to be is worth.
    pub fn shot(&self, unit: &Unit) -> f64 {
        let volley = |it: &Unit| self.battle.rules().volley(unit, &[], it, self.battle.has_cover(it, unit));
        self.battle.target(unit).map(volley).map_or(0.0, |it| self.bite(&it, it.dice.to_shoot()))
    }

    /// Of standing out of contact where it is supposed to be.
    pub fn place(&self, unit: &Unit, errand: &Errand) -> f64 {
        let (battle, weights, base) = (self.battle, &self.plan.weights, unit.base());
        let (mut threat, mut promise) = (0.0_f64, 0.0_f64);
        for &(enemy, is_engaged) in self.enemies.iter().filter(|it| it.0.base().may_be_within(&base, 4.0)) {
            let gap = enemy.base().distance(&base);
            if !is_engaged && gap <= battle.row(enemy).speed {
                threat = threat.max(self.onset(enemy, unit));
            }
            if gap <= battle.row(unit).speed - 0.3 && unit.pose.local(enemy.centre()).y > 0.0 {
                let flank = if enemy.face_towards(unit.centre()) == Face::Front { 1.0 } else { 3.0 };
                promise = promise.max(match is_engaged {
                    true => weights.joining * flank * self.harm(enemy, 1) / 3.0,
                    false => weights.promise * self.onset(unit, enemy),
                });
            }
        }
        let away = errand.to - unit.centre();
        // A turn costs a move as much as a short step does.
        let askew = if away.length() > errand.within.min(1.0) {
            0.4 * (1.0 - unit.pose.ahead().dot(away.normalize_or_zero()))
        } else {
            0.0
        };
        promise.max(weights.shot * self.shot(unit))
            - errand.fear * threat
            - errand.pull * ((away.length() - errand.within).max(0.0) + askew)
    }

    pub fn errand(&self, unit: &Unit) -> Errand {
        let (battle, Plan { weights, temper, aims, .. }) = (self.battle, self.plan);
        let (centre, row, stance) = (unit.centre(), battle.row(unit), self.plan.stance(unit));
        // Neither side may wait for ever for the other to come on.
        let urge = 1.0 + (1.5 - temper.patience) * f64::from(battle.bound().min(40)) / 8.0;
        let is_light = row.missiles > 0;
        let bother = |&(it, is_engaged): &(&Unit, bool)| {
            let chase = it.troop.skirmishes() && !is_light && battle.row(it).speed >= row.speed;
            let astray = aims.prize.map_or(0.0, |prize| 0.6 * prize.distance(it.centre()));
            it.centre().distance(centre)
                + astray
                + 4.0 * f64::from(u8::from(chase))
                + f64::from(u8::from(is_engaged && is_light))
        };
        let quarry = self.enemies.iter().min_by(|a, b| bother(a).total_cmp(&bother(b)));
        let mark = quarry.map(|it| it.0.centre()).or(aims.prize).unwrap_or(battle.ground().size.centre());
        let attack = Errand {
            to: mark,
            within: if is_light { row.range.max(weights.aloof) } else { 0.5 },
            pull: urge * if is_light { weights.shooters_goal } else { weights.goal },
            zeal: if is_light { 0.0 } else { weights.zeal * urge * 2.0 * temper.boldness },
            fear: weights.threat * (1.5 - temper.boldness) * if is_light { urge } else { 1.0 },
            reason: if is_light { "looks for a shot" } else { "closes with the enemy" },
        };
        let (home, gap) = (battle.ground().size.baseline(battle.army(unit.side).edge), mark.distance(centre));
        let go = |to: Point, reason| Errand { to, within: 0.5, reason, ..attack };
        let hold = Errand {
            to: centre + (mark - centre).normalize_or_zero() * 0.01,
            within: 0.02,
            pull: weights.post,
            zeal: -weights.zeal,
            reason: "holds its ground",
            ..attack
        };
        let is_vacant = |prize: &Point| prize.distance(mark) > 3.0 && gap > row.speed + 1.0 && !is_light;
        match stance {
            _ if unit.troop == Troop::Monks => Errand { pull: 0.0, ..hold },
            Stance::Hold | Stance::Reserve => hold,
            Stance::Withdraw | Stance::CallOff => {
                Errand { zeal: -1.0, ..go(centre - home.ahead() * home.local(centre).y, "falls back") }
            }
            Stance::Advance(to) if to.distance(centre) > 1.2 => go(to, "makes for the place that it was given"),
            Stance::Advance(_) => hold,
            Stance::Flank(wing) if home.local(centre).y + 1.5 < home.local(mark).y => {
                let out = home.right() * if wing == Wing::Left { -1.0 } else { 1.0 };
                let last = self.enemies.iter().map(|it| it.0.centre()).max_by(|a, b| a.dot(out).total_cmp(&b.dot(out)));
                go(last.unwrap_or(mark) + out * (1.5 + 3.0 * temper.flanking), "works round the flank")
            }
            Stance::Screen => Errand {
                within: attack.within.max(3.5),
                fear: 2.0 * attack.fear,
                zeal: -weights.zeal,
                reason: "keeps the enemy in play",
                ..attack
            },
            Stance::Banzai => {
                Errand { fear: 0.0, zeal: 4.0 * weights.zeal * urge, reason: "throws everything in", ..attack }
            }
            _ => aims
                .prize
                .filter(is_vacant)
                .map_or(attack, |it| go(it, "makes for the ground that will decide the day")),
        }
    }
}
