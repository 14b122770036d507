//! Sending messengers where they matter, and calling them back from where they do not.

use gunbai_rules::messengers::{Order, Unit};

use super::Reasoned;
use super::appraisal::Appraiser;

impl Appraiser<'_> {
    /// What more actions would be worth to a unit: in a fight, or on a long march. None to one that is about to fall.
    fn need(&self, unit: &Unit) -> f64 {
        let (battle, (goal, pull)) = (self.battle, self.goal(unit));
        let row = battle.rules().row(unit.troop);
        let march = pull * goal.distance(unit.centre()).min(row.speed);
        // Before the armies meet, those that strike hardest will want him most.
        let might = 0.01 * f64::from(2 + row.charges.max(row.shoots) + i8::from(unit.daimyo));
        (self.promise(unit) + march + might) * (1.0 - self.peril(unit))
    }

    /// From 0 to 1: about how likely it is to be lost in the enemy's next turn.
    fn peril(&self, unit: &Unit) -> f64 {
        let menace = |foe: &Unit| self.menace(foe, unit, foe.base().distance(&unit.base()));
        let threat: f64 = self.battle.units(unit.side.enemy()).map(menace).sum();
        (threat / (self.worth(unit) * (1.0 - self.wear(unit.hits))).max(0.01)).min(1.0).powi(2) * 0.8
    }

    /// The next journey that is worth making, if any.
    pub fn dispatch(&self) -> Option<Reasoned> {
        let (battle, side) = (self.battle, self.plan.side);
        let tent = battle.tent(side).filter(|_| battle.active().is_none() && self.plan.uses_messengers)?;
        let mut needs: Vec<(&Unit, f64)> = battle.units(side).map(|it| (it, self.need(it))).collect();
        needs.sort_by(|a, b| b.1.total_cmp(&a.1));
        let unattended = || needs.iter().filter(|it| battle.bonus(it.0.id) == 0);
        let is_legal = |order: &Order| battle.judge(order).is_ok();
        let send = unattended()
            .next()
            .and_then(|(unit, _)| battle.attending(tent.id).map(|it| Order::Send(it.id, unit.id)).find(is_legal));
        if let Some(order) = send {
            return Some((order, "sends a messenger where he is needed most"));
        }
        // Each that is already in the tent will go to one of the neediest.
        let wanted = unattended().nth(battle.attending(tent.id).count())?.1;
        let is_safe = battle
            .units(side.enemy())
            .all(|it| it.base().distance(&tent.base()) > 2.0 * battle.rules().row(it.troop).speed);
        let idle = needs.iter().rev().filter(|it| is_safe && it.1 * self.plan.weights.recall < wanted);
        let mut recalls = idle.flat_map(|it| battle.attending(it.0.id)).map(|it| Order::Send(it.id, tent.id));
        recalls.find(is_legal).map(|order| (order, "recalls a messenger, who is wanted elsewhere"))
    }
}
