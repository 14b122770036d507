//! `daimyo`: tries `samurai`'s candidates out. Each is played on many times, and the worse half dropped, until one is left.
//!
//! The work is fixed by the size of the armies and never by a clock, so a seed repeats on any machine.

use gunbai_rules::dbx::{Battle, Order, Phase};
use gunbai_rules::dice::Random;
use gunbai_rules::view::Status;

use super::samurai::{self, Breadth, Council, Matchups};
use super::{Commander, Plan, Reasoned, Trial, deployment};

/// The work for one order, in bounds rehearsed. It is shared out by the elements on the table, to the power of 1.5.
const WORK: usize = 60_000;
/// A deployment is chosen only once, and must be rehearsed for longer.
const DEPLOYMENT_WORK: usize = 3 * WORK;
const MOST_REHEARSALS: usize = 800;
const CANDIDATES: usize = 15;
/// What an order must make up for being further down `samurai`'s list. It fades as the evidence grows.
const DEFERENCE: f64 = 0.03;
/// After this share of the day, it no longer lets a whole bound go by while `samurai` sees something to do.
const PATIENCE: f64 = 0.25;

pub(super) fn order(
    battle: &Battle,
    own: &Commander,
    plan: &Plan,
    matchups: &Matchups,
    random: &mut Random,
) -> Option<Reasoned> {
    let mut orders: Vec<Reasoned> = match battle.phase() {
        Phase::Deployment => deployment::variations(battle, plan, matchups),
        Phase::Moves if battle.pips() > 0 && samurai::declaration(battle, plan).is_none() => {
            moves(battle, plan, matchups)
        }
        _ => Vec::new(),
    };
    if orders.len() < 2 {
        return samurai::order(battle, plan, matchups);
    }
    let trial = Trial::new(battle, battle.side(), own, matchups, random.word());
    let work = if battle.phase() == Phase::Deployment { DEPLOYMENT_WORK } else { WORK };
    let elements =
        battle.elements().iter().filter(|it| matches!(it.status, Status::OnTable | Status::OffTable)).count();
    let rehearsals = (work / trial.length() / elements.pow(3).isqrt().max(1)).min(MOST_REHEARSALS);
    Some(orders.swap_remove(best_of(&trial, &orders, rehearsals)))
}

/// `samurai`'s own choice comes first.
fn moves(battle: &Battle, plan: &Plan, matchups: &Matchups) -> Vec<Reasoned> {
    let candidates = Council::new(battle, plan, matchups).candidates(Breadth::WIDE);
    let end = candidates.iter().take_while(|it| it.rate > 0.0).count().min(CANDIDATES);
    let mut orders: Vec<Reasoned> = candidates.into_iter().take(CANDIDATES).map(|it| (it.order, it.reason)).collect();
    let is_early = f64::from(battle.bound()) <= PATIENCE * f64::from(battle.bound_limit());
    if end == 0 || is_early || battle.troops(battle.side()).any(|it| it.moves() > 0) {
        orders.insert(end, (Order::End, "bides its time"));
    }
    orders
}

/// An order that is still in the running.
struct Entrant {
    index: usize,
    battle: Battle,
    sum: f64,
}

/// The index of the order that does best, in about so many rehearsals.
fn best_of(trial: &Trial, orders: &[Reasoned], rehearsals: usize) -> usize {
    let mut field: Vec<Entrant> = Vec::new();
    for (index, battle) in orders.iter().map(|it| trial.after(&it.0)).enumerate() {
        // The same moves in another order are the same plan.
        let is_same = |it: &Entrant| {
            it.battle
                .elements()
                .iter()
                .zip(battle.elements())
                .all(|(a, b)| a.status == b.status && a.pose.coincides(&b.pose))
        };
        if !field.iter().any(is_same) {
            field.push(Entrant { index, battle, sum: 0.0 });
        }
    }
    let (rounds, mut done) = (field.len().next_power_of_two().ilog2().max(1) as usize, 0);
    while field.len() > 1 {
        let sets = (rehearsals / rounds / field.len()).max(2) as u64;
        let sums = trial.sums(&field.iter().map(|it| &it.battle).collect::<Vec<_>>(), done..done + sets);
        field.iter_mut().zip(sums).for_each(|(entrant, sum)| entrant.sum += sum);
        done += sets;
        // With too little between them to tell, `samurai`'s order of merit stands.
        let merit = |it: &Entrant| it.sum / done as f64 - DEFERENCE * (it.index as f64 / done as f64).sqrt();
        field.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        field.truncate(field.len().div_ceil(2));
    }
    field[0].index
}
