//! Answering the rules' questions: each use of a Leader Point is weighed against keeping it.

use gunbai_rules::dux::{Move, Order, Phase, Trial, hit_chances};
use gunbai_rules::view::PieceId;

use super::Reasoned;
use super::appraisal::Appraiser;
use super::giving::Need;

/// What it is worth not to be driven back, with the charge that may follow.
const GROUND: f64 = 0.02;

impl Appraiser<'_> {
    /// The best first. Empty if nothing is asked.
    pub fn answers(&self) -> Vec<Reasoned> {
        let mut answers: Vec<(f64, Reasoned)> = self.battle.answers().into_iter().map(|it| self.weigh(it)).collect();
        answers.sort_by(|a, b| b.0.total_cmp(&a.0));
        answers.into_iter().take(3).map(|it| it.1).collect()
    }

    /// Of those who share a unit's points, once so many of the coming exchanges are over.
    fn need_after(&self, id: PieceId, over: usize) -> Need {
        self.need(&self.battle.recipients(id, false), self.to_come().get(over..).unwrap_or_default())
    }

    /// What an answer gains on letting the chance pass.
    fn weigh(&self, order: Order) -> (f64, Reasoned) {
        let battle = self.battle;
        let (gain, reason) = match (&order, battle.expense()) {
            (&Order::Hold(id), _) => {
                let moving = self.ideas(&[id]).first().map_or(0.0, |it| it.gain);
                (moving - self.shot(battle.unit(id)), "would rather move than shoot")
            }
            (&Order::Interrupt(id), _) => (self.interruption(id), "moves before the enemy can"),
            (Order::Wait, _) => (1e-9, "will stir only if it is charged"),
            (&Order::Spend(points), Some((id, ..))) => {
                let (gain, over, reason) = self.purchase(id, points).unwrap_or((0.0, 0, "spends its points"));
                (gain - self.need_after(id, over).cost(battle.points(id), points), reason)
            }
            _ if matches!(battle.phase(), Phase::Aiming(_)) => (0.0, "lets fly"),
            _ => (0.0, "keeps its points for a better use"),
        };
        (gain, (order, reason))
    }

    /// Only against a charge on one who shares the point: to charge first, or to get away.
    fn interruption(&self, id: PieceId) -> f64 {
        let battle = self.battle;
        let target = battle.intention().and_then(|it| it.enemy).map(|it| battle.unit(it));
        let Some(target) = target.filter(|it| it.keeper == battle.unit(id).keeper && battle.is_free(it)) else {
            return -1.0;
        };
        let line = battle.line(target.id, &|it| it.keeper == target.keeper && battle.is_free(it));
        let gain = self.ideas(&line).first().map_or(0.0, |it| it.gain);
        gain - self.need_after(id, 0).cost(battle.points(id), 1) - self.plan.weights.haste
    }

    /// What so many points would buy, and how many of the coming exchanges would then be over.
    fn purchase(&self, id: PieceId, points: u8) -> Option<(f64, usize, &'static str)> {
        let (battle, unit) = (self.battle, self.battle.unit(id));
        let gain_of = |order: &Move| {
            let movers: Vec<_> = order.elements.iter().map(|&id| self.mover(id)).collect();
            battle.march(order).ok().map(|it| self.gain(&movers, &it))
        };
        Some(match battle.phase() {
            Phase::Swaying(test, total) => match test.trial {
                Trial::Move => (gain_of(&battle.intention()?.order)?, 0, "will not have its order ignored"),
                Trial::Charge if total > test.bravery => {
                    (gain_of(&battle.nearest_charge(unit)?.0)?, 0, "goads its warriors on")
                }
                Trial::Charge => (-gain_of(&battle.nearest_charge(unit)?.0)?, 0, "reins its warriors in"),
                Trial::Morale => (self.worth(unit), 0, "keeps its men on the field"),
            },
            Phase::Pressing(nth) => {
                let (blow, dice) = (battle.blow(nth)?, battle.exchanges().first()?.count(nth.into()));
                (self.bite(blow, dice.saturating_add(points)) - self.bite(blow, dice), 0, "presses the attack")
            }
            Phase::Parrying(nth) => {
                let (hits, dealt) = (battle.blow(nth)?.hits, battle.blow(1 - nth.min(1)).map_or(u8::MAX, |it| it.hits));
                let loss = |hits: u8| self.harm(unit, hits) + if hits > dealt { GROUND } else { 0.0 };
                let saved = |count: u8| loss(hits) - loss(hits.saturating_sub(count));
                let thrown = || {
                    (0..)
                        .zip(hit_chances(points, battle.row(unit).protection))
                        .map(|(count, chance)| chance * saved(count))
                        .sum()
                };
                (
                    if battle.rules().tables.save_dice { thrown() } else { saved(points) },
                    1,
                    "steadies its men under the blows",
                )
            }
            _ => return None,
        })
    }
}
