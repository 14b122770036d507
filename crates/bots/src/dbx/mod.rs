//! The opponents of DBR.

mod charge;
mod deployment;
mod formation;
mod marching;
mod plan;
mod random;
mod samurai;

use gunbai_rules::dbx::{Battle, Order};
use gunbai_rules::dice::Random;
use gunbai_rules::stored::{Remarks, Seat};

use crate::Decision;
use crate::seats::Bot;
use plan::Plan;

/// A legal order, and the reason for it, which follows the army's name in the log.
type Reasoned = (Order, &'static str);

/// For the side whose bound or deployment it is.
pub(crate) fn decide(battle: &Battle, seat: &Seat, memory: &[u16], random: &mut Random) -> Option<Decision> {
    let ((order, reason), remarks) = match Bot::in_seat(seat) {
        Bot::Random => (random::order(battle, random)?, Remarks::default()),
        Bot::Charge => (charge::order(battle)?, Remarks::default()),
        Bot::Samurai => {
            let own = if let Seat::Bot { script, .. } = seat { script.as_ref() } else { None };
            let script = own.or(battle.army(battle.side()).script.as_ref());
            let (plan, remarks) = Plan::follow(battle, script, memory, random);
            (samurai::order(battle, &plan)?, remarks)
        }
    };
    Some(Decision { order: battle.write_order(&order), remarks: Remarks { reason: reason.into(), ..remarks } })
}
