//! What the enemy could do next. Each of his warriors is taken to go for the best target that he can get at.

use gunbai_rules::condition::Standing;
use gunbai_rules::honour::skirmish::{Attack, Battle, Trial, Unit};
use gunbai_rules::stored::Stance;
use gunbai_rules::view::PieceId;
use smallvec::SmallVec;

use super::appraisal::Appraiser;
use super::reach::{approach, blows};

/// One enemy, and what he could do to each of ours by charging.
pub(super) struct Menace {
    enemy: Unit,
    /// His chance of passing over the nearest.
    wits: f64,
    targets: SmallVec<[Target; 8]>,
}

#[derive(Clone, Copy)]
struct Target {
    id: PieceId,
    gap: f64,
    harm: f64,
}

impl Appraiser<'_> {
    pub fn find_menaces(&self) -> Vec<Menace> {
        let (battle, side) = (self.battle, self.plan.side);
        let menace =
            |&enemy: &Unit| Menace { enemy, wits: battle.chance(&enemy, Trial::Search), targets: SmallVec::new() };
        let mut menaces: Vec<Menace> = battle.troops(side.enemy()).map(menace).collect();
        for unit in battle.troops(side) {
            menaces.iter_mut().zip(self.exposure(unit)).for_each(|(menace, target)| menace.targets.push(target));
        }
        menaces
    }

    /// To each enemy in turn.
    fn exposure(&self, unit: &Unit) -> SmallVec<[Target; 8]> {
        let (battle, enemies) = (self.battle, self.battle.troops(unit.side.enemy()));
        let coming: SmallVec<[[f64; 2]; 8]> =
            enemies.clone().map(|it| blows(battle, it, approach(battle, it, unit))).collect();
        // Each avoid costs him an action, so the more blows there are, the fewer of them he can meet.
        let met = |actions: u8, when: usize| {
            f64::from(actions) / (f64::from(actions) + 0.01 + coming.iter().map(|it| it[when]).sum::<f64>() / 3.0)
        };
        let met = [met(unit.actions, 0), met(unit.profile.actions, 1) / 2.0];
        let target = |(enemy, &[now, later]): (&Unit, &[f64; 2])| {
            let [open, guarded] = self.charge(enemy, unit);
            let [soon, next] = met.map(|met| (open + met * (guarded - open)).max(0.0));
            Target { id: unit.id, gap: enemy.gap(unit), harm: now * soon + self.weights.later_threat * later * next }
        };
        enemies.zip(&coming).map(target).collect()
    }

    /// To the whole side from charges, if he were as this copy of him is.
    pub fn threat(&self, unit: &Unit) -> f64 {
        let from = |(menace, own): (&Menace, Target)| {
            let targets = menace.targets.iter().map(|&it| if it.id == unit.id { own } else { it });
            let nearest = targets.clone().map(|it| it.gap).fold(f64::INFINITY, f64::min);
            let is_screened = |it: &Target| it.gap > nearest && nearest < self.battle.speed(&menace.enemy);
            let harms = targets.map(|it| it.harm * if is_screened(&it) { menace.wits } else { 1.0 });
            let (most, all) = harms.fold((0.0, 0.0), |(most, all), it| (it.max(most), all + it));
            most + self.weights.spread * (all - most)
        };
        self.fear(unit) * self.menaces.iter().zip(self.exposure(unit)).map(from).sum::<f64>()
    }

    /// To him from bows and muskets, which is dearer to work out.
    pub fn fire(&self, unit: &Unit) -> f64 {
        let mut supposed: Option<Battle> = None;
        let from = |shooter: &Unit| {
            let battle = supposed.get_or_insert_with(|| self.battle.supposing(unit));
            let [now, later] = blows(battle, shooter, f64::from(u8::from(shooter.unloaded)));
            let odds = battle.odds(&Unit { unloaded: false, ..*shooter }, Attack::shot(shooter.id, unit.id));
            odds.map_or(0.0, |it| self.harm(shooter, unit, &it).max(0.0)) * (now + self.weights.later_threat * later)
        };
        let shooters = self.battle.troops(unit.side.enemy()).filter(|it| it.warrior.missile().is_some());
        self.fear(unit) * shooters.map(from).sum::<f64>()
    }

    fn fear(&self, unit: &Unit) -> f64 {
        let orders = match self.plan.stance(unit) {
            Stance::Banzai => 0.2,
            Stance::Withdraw | Stance::CallOff | Stance::Reserve => 2.0,
            _ => 1.0,
        };
        self.weights.threat * orders * (1.5 - self.plan.temper.boldness) * self.caution()
    }

    /// It wears off as the turns run out.
    pub fn caution(&self) -> f64 {
        let lateness = (f64::from(self.battle.bound()) / f64::from(self.battle.bound_limit().max(1))).min(1.0);
        1.0 - self.weights.urgency * lateness
    }
}
