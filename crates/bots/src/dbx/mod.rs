//! The opponents of DBR, DBA and DBM.

mod ashigaru;
mod charge;
mod daimyo;
mod deployment;
mod formation;
mod marching;
mod plan;
mod random;
pub(crate) mod rehearsal;
pub(crate) mod samurai;
mod school;
mod trial;

use gunbai_rules::Side;
use gunbai_rules::dbx::{Battle, Order};
use gunbai_rules::dice::Random;
use gunbai_rules::stored::{Remarks, Script, Seat, Stance};

use crate::Decision;
use crate::seats::Bot;
use plan::Plan;
use samurai::Matchups;
pub(crate) use trial::Trial;

/// A legal order, and the reason for it, which follows the army's name in the log.
type Reasoned = (Order, &'static str);

/// A bot in its seat, with all that it carries from one order to the next.
#[derive(Clone)]
pub(crate) struct Commander<'a> {
    pub bot: Bot,
    pub script: Option<&'a Script>,
    pub memory: Vec<u16>,
}

impl<'a> Commander<'a> {
    pub fn in_seat(seat: &'a Seat, battle: &'a Battle, side: Side, memory: &[u16]) -> Commander<'a> {
        let own = if let Seat::Bot { script, .. } = seat { script.as_ref() } else { None };
        Commander {
            bot: Bot::in_seat(seat),
            script: own.or(battle.army(side).script.as_ref()),
            memory: memory.to_vec(),
        }
    }

    /// `samurai` with no script, which is all that may be supposed of an enemy.
    pub fn unknown() -> Commander<'a> {
        Commander { bot: Bot::Samurai, script: None, memory: Vec::new() }
    }

    /// The plan in force, and the script's lines that are now to be spoken.
    fn plan(&mut self, battle: &Battle, random: &mut Random) -> (Plan, Vec<String>) {
        let (plan, Remarks { say, memory, .. }) = Plan::follow(battle, self.script, &self.memory, random);
        self.memory = memory;
        (plan, say)
    }

    /// For the side whose bound or deployment it is.
    fn order(&mut self, battle: &Battle, matchups: &Matchups, random: &mut Random) -> Option<(Reasoned, Vec<String>)> {
        match self.bot {
            Bot::Random => return Some((random::order(battle, random)?, Vec::new())),
            Bot::Charge => return Some((charge::order(battle)?, Vec::new())),
            _ => {}
        }
        let (plan, say) = self.plan(battle, random);
        let order = match self.bot {
            Bot::Ashigaru => ashigaru::order(battle, &plan, random),
            Bot::Daimyo => daimyo::order(battle, self, &plan, matchups, random),
            _ => samurai::order(battle, &plan, matchups),
        };
        Some((order?, say))
    }

    pub fn decide(&mut self, battle: &Battle, random: &mut Random) -> Option<Decision> {
        let ((order, reason), say) = Matchups::with_usual(battle, |matchups| self.order(battle, matchups, random))?;
        let remarks = Remarks { reason: reason.into(), say, memory: self.memory.clone() };
        Some(Decision { order: battle.write_order(&order), remarks })
    }
}

/// Up to three orders that differ in who moves or whether they fight, the best first. Ending the moves is one when little is better.
pub(crate) fn shortlist(battle: &Battle) -> Vec<Reasoned> {
    let plan = Plan::all(battle, Stance::Attack);
    let mut moves =
        Matchups::with_usual(battle, |it| samurai::Council::new(battle, &plan, it).candidates(samurai::Breadth::WIDE));
    let mut kinds = Vec::new();
    moves.retain(|it| {
        let movers = &it.judged.movers;
        let kind = (it.judged.contact, movers.len() > 1, movers.iter().map(|mover| mover.id).min());
        !kinds.contains(&kind) && {
            kinds.push(kind);
            true
        }
    });
    let worth_making = moves.iter().take_while(|it| it.rate > 0.0).count();
    let mut orders: Vec<Reasoned> = moves.into_iter().map(|it| (it.order, it.reason)).collect();
    orders.insert(worth_making, (Order::End, "makes no more moves this bound"));
    orders.truncate(3);
    orders
}

pub(crate) fn orders_weighed(battle: &Battle) -> Vec<Order> {
    let plan = Plan::all(battle, Stance::Attack);
    let candidates =
        Matchups::with_usual(battle, |it| samurai::Council::new(battle, &plan, it).candidates(samurai::Breadth::USUAL));
    candidates.into_iter().map(|it| it.order).collect()
}
