//! The opponents of Dux Bellorum.

mod appraisal;
mod charge;
mod deployment;
mod giving;
mod ideas;
mod plan;
mod random;
mod rehearsal;
mod samurai;
mod spending;

use gunbai_rules::condition::Standing;
use gunbai_rules::dice::Random;
use gunbai_rules::dux::{Battle, Order, Phase};
use gunbai_rules::stored::Remarks;
use gunbai_rules::view::Position;
use gunbai_rules::{Side, Turn};

use crate::registry::{Mind, School};
use crate::seats::Bot;
use crate::{Decision, playing_on};
use plan::Plan;

/// A legal order, and the reason for it, which follows the army's name in the log.
type Reasoned = (Order, &'static str);

/// The chance that `ashigaru` passes over the best that it can do.
const OVERLOOKS: f64 = 0.3;

impl School for Battle {
    fn decide(&self, Mind { bot, script, memory }: Mind, random: &mut Random) -> Option<Decision> {
        let Turn::Player(side, _) = self.turn() else { return None };
        let script = script.filter(|_| !matches!(bot, Bot::Random | Bot::Charge));
        let (mut plan, remarks) = Plan::follow(self, side, script, memory, random);
        let (order, reason) = match bot {
            Bot::Random => random::order(self, random),
            Bot::Charge => charge::order(self),
            Bot::Samurai => samurai::options(self, &plan).swap_remove(0),
            Bot::Daimyo => rehearsal::best(self, &plan, random.word()),
            Bot::Ashigaru => {
                plan.make_careless();
                let mut options = samurai::options(self, &plan);
                options.swap_remove((1..options.len()).take_while(|_| random.chance(OVERLOOKS)).count())
            }
        };
        Some(Decision { order: self.write_order(&order), remarks: Remarks { reason: reason.into(), ..remarks } })
    }

    fn results(&self, side: Side, positions: &[&Battle], seed: u64, sets: u64) -> Vec<f64> {
        playing_on::sums(side, positions, seed, sets, u16::MAX)
    }

    fn shortlist(&self) -> Vec<Decision> {
        let Turn::Player(side, _) = self.turn() else { return Vec::new() };
        let options = samurai::options(self, &Plan::usual(self, side));
        options.iter().map(|(order, reason)| Decision::new(self.write_order(order), reason)).collect()
    }

    /// Only the first of a side's moves with one arm, where some of it could charge.
    fn is_weighty(&self) -> bool {
        let Phase::Moving(side) = self.phase() else { return false };
        let mut movers = self.troops(side).filter(|it| self.may_move(it));
        let is_first =
            movers.clone().all(|unit| !self.troops(side).any(|it| it.done && it.troop.arm() == unit.troop.arm()));
        is_first && movers.any(|it| !it.troop.skirmishes() && self.is_near(it.id, side.enemy(), self.row(it).speed))
    }
}
