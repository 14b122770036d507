//! `ashigaru`: `samurai`, with the slips that a beginner makes and can learn to punish.

use gunbai_rules::dbx::{Battle, Order, Phase};
use gunbai_rules::dice::Random;

use super::samurai::{self, Breadth, Council, Matchups, Weights};
use super::{Plan, Reasoned, deployment};

/// The chance, before each order, that it ends its moves with PIPs unspent.
const FORGETS: f64 = 0.15;
/// The chance that it passes over the best move that it has seen, and then the next, and so on.
const OVERLOOKS: f64 = 0.45;

/// It never chooses the order of its combats.
pub(super) fn order(battle: &Battle, plan: &Plan, random: &mut Random) -> Option<Reasoned> {
    match battle.phase() {
        Phase::Deployment => Some(deployment::order(battle, plan, None)),
        Phase::Moves => Some(samurai::declaration(battle, plan).unwrap_or_else(|| next_move(battle, plan, random))),
        _ => None,
    }
}

fn next_move(battle: &Battle, plan: &Plan, random: &mut Random) -> Reasoned {
    if battle.pips() == 0 {
        return (Order::End, samurai::SPENT);
    }
    // It thinks little of the enemy's next bound, of flanks, or of room to recoil, and is keen to fight.
    let usual = Weights::default();
    let careless = Weights {
        threat: usual.threat / 5.0,
        flank: 0.0,
        trapped: 0.0,
        engaging: 0.25,
        general: 0.0,
        wide: 0.0,
        ..usual
    };
    let matchups = Matchups::new(battle, careless);
    let mut moves = Council::new(battle, plan, &matchups).candidates(Breadth::USUAL);
    moves.retain(|it| it.rate > 0.0);
    if moves.is_empty() {
        return (Order::End, samurai::NOTHING_TO_DO);
    } else if random.chance(FORGETS) {
        return (Order::End, "waits for orders that do not come");
    }
    let passed_over = (1..moves.len()).take_while(|_| random.chance(OVERLOOKS)).count();
    let chosen = moves.swap_remove(passed_over);
    (chosen.order, chosen.reason)
}
