//! The opponents of a Test of Honour skirmish.

mod answers;
mod appraisal;
mod charge;
mod deployment;
mod goals;
mod ideas;
pub(crate) mod instinct;
mod plan;
mod random;
mod reach;
mod rehearsal;
mod threats;
mod village;

use gunbai_rules::dice::Random;
use gunbai_rules::honour::skirmish::{Battle, Order, Task};
use gunbai_rules::stored::Remarks;
use gunbai_rules::stored::honour::Mission;
use gunbai_rules::view::{Position, Token};
use gunbai_rules::{Side, Turn};

use crate::registry::{Mind, School};
use crate::seats::Bot;
use crate::{Decision, playing_on};
use appraisal::Appraiser;
use plan::Plan;

/// A legal order, and the reason for it, which follows the army's name in the log.
type Reasoned = (Order, &'static str);

/// The chance that `ashigaru` passes over the best that it can do.
const OVERLOOKS: f64 = 0.3;

/// `samurai`'s choices: from one to three different orders, the best first.
fn options(battle: &Battle, plan: &Plan) -> Vec<Reasoned> {
    best_few(battle, plan, 3)
}

/// What `samurai` does.
fn usual(battle: &Battle, plan: &Plan) -> Reasoned {
    best_few(battle, plan, 1).swap_remove(0)
}

fn best_few(battle: &Battle, plan: &Plan, wanted: usize) -> Vec<Reasoned> {
    let is_free = battle.mission() == Mission::Clash && plan.is_free();
    if let Some(Task::Deploying(_)) = battle.task() {
        let learnt = is_free.then(|| instinct::deploy(battle, plan)).flatten();
        return vec![learnt.unwrap_or_else(|| deployment::order(battle, plan))];
    }
    let options = match answers::answer(battle) {
        Some(answer) => vec![answer],
        None if is_free && instinct::suits(battle) => instinct::ideas(battle, plan.side, wanted),
        None => Appraiser::new(battle, plan).ideas(wanted),
    };
    if options.is_empty() { vec![(Order::End, "lets the chance go by")] } else { options }
}

impl School for Battle {
    fn decide(&self, Mind { bot, script, memory }: Mind, random: &mut Random) -> Option<Decision> {
        let Turn::Player(side, _) = self.turn() else { return None };
        let script = script.filter(|_| !matches!(bot, Bot::Random | Bot::Charge));
        let (mut plan, remarks) = Plan::follow(self, side, script, memory, random);
        let (order, reason) = match bot {
            Bot::Random => random::order(self, random),
            Bot::Charge => charge::order(self, &plan),
            Bot::Samurai => usual(self, &plan),
            Bot::Daimyo => rehearsal::best(self, &plan, random.word()),
            Bot::Ashigaru => {
                plan.make_careless();
                let mut options = options(self, &plan);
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
        let options = options(self, &Plan::usual(self, side));
        options.iter().map(|(order, reason)| Decision::new(self.write_order(order), reason)).collect()
    }

    /// Only a samurai's token, where one of them could charge.
    fn is_weighty(&self) -> bool {
        let Some(&Task::Acting(side, Token::Samurai)) = self.task() else { return false };
        self.takers(side, Token::Samurai).any(|it| self.attacks(it, false).next().is_some())
    }
}
