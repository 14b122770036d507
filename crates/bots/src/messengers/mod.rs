//! The opponents of Messengers.

mod appraisal;
mod charge;
mod deployment;
mod dispatch;
mod ideas;
mod plan;
mod random;
mod rehearsal;
mod samurai;

use gunbai_rules::dice::Random;
use gunbai_rules::messengers::{Battle, Order, Phase};
use gunbai_rules::stored::Remarks;
use gunbai_rules::view::Position;
use gunbai_rules::{Side, Turn};

use crate::registry::{Mind, School};
use crate::seats::Bot;
use crate::{Decision, playing_on};
use plan::Plan;

/// A legal order, and the reason for it, which follows the army's name in the log.
type Reasoned = (Order, &'static str);

/// The chance that `ashigaru` forgets its messengers in a turn, and that it passes over the best that a unit can do.
const FORGETS: f64 = 0.6;
const OVERLOOKS: f64 = 0.4;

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
                plan.make_careless(random.chance(FORGETS));
                let mut options = samurai::options(self, &plan);
                let passed_over = (1..options.len()).take_while(|_| random.chance(OVERLOOKS)).count();
                options.swap_remove(passed_over)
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

    /// Only where a unit has thrown for its actions and has an enemy in reach.
    fn is_weighty(&self) -> bool {
        self.phase() == Phase::Orders && self.active().is_some_and(|it| !self.attacks(it.unit).is_empty())
    }
}
