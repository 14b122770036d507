//! The coach: a side's chance of winning, a move to suggest, and the moments on which a battle turned.
//!
//! Every figure comes from playing the position on, with `samurai` on both sides and make-believe dice, so it is the
//! chance between two such players. The same position always gives the same figure.

mod moment;
mod review;

use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::view::Position;
use gunbai_rules::{Match, Prompt, Side, Turn};

use crate::Decision;
use crate::registry::{Mind, playable};
use crate::seats::Bot;

pub use moment::Moment;
pub use review::Review;

const SEED: u64 = 1575;
/// How many times a position is played on for one figure.
const SETS: u64 = 48;

/// A side's chances in these positions, which all come of `from`. They are thrown the same dice, so they compare well.
fn chances<const N: usize>(from: &dyn Position, side: Side, positions: [&dyn Position; N]) -> [f64; N] {
    let all = chances_in(from, side, &positions);
    std::array::from_fn(|index| all[index])
}

fn chances_in(from: &dyn Position, side: Side, positions: &[&dyn Position]) -> Vec<f64> {
    let Some(game) = playable(from) else { return vec![0.5; positions.len()] };
    game.results(side, positions, SEED, SETS).into_iter().map(|sum| (sum / SETS as f64).clamp(0.0, 1.0)).collect()
}

fn after(position: &dyn Position, order: &str) -> Option<Box<dyn Position>> {
    playable(position)?.after(order)
}

/// The side that is giving orders, other than in its deployment.
fn moving(position: &dyn Position) -> Option<Side> {
    if let Turn::Player(side, Prompt::Orders) = position.turn() { Some(side) } else { None }
}

/// From 0 to 1, with a draw as half a win. None before the first bound.
pub fn chance(position: &dyn Position, side: Side) -> Option<f64> {
    playable(position).filter(|_| position.summary().bound > 0)?;
    let seen = position.seen_by(side);
    Some(chances(&*seen, side, [&*seen])[0])
}

/// How many steps there had been as each bound began, and at the end. The chance is worth asking for at these.
pub fn milestones(game: &dyn Match) -> Vec<usize> {
    let is_milestone = |step: &usize| {
        game.report(*step)
            .iter()
            .any(|event| matches!(event["kind"].as_str(), Some("bound-began" | "turn-began" | "ended")))
    };
    (0..game.steps()).filter(is_milestone).map(|step| step + 1).collect()
}

pub struct Advice {
    pub decision: Decision,
    /// The chance of winning if the advice is taken, and if the moves end now instead.
    pub chances: Option<[f64; 2]>,
}

/// What `daimyo` would do next, for the side whose turn it is.
pub fn advise(position: &dyn Position) -> Option<Advice> {
    let side = moving(position).unwrap_or(position.summary().side);
    let seen = &*position.seen_by(side);
    let decision = next_order(seen, side, Bot::Daimyo, &[])?;
    let outcomes = moving(seen).and_then(|_| after(seen, &decision.order).zip(after(seen, "end")));
    Some(Advice { decision, chances: outcomes.map(|(taken, not)| chances(seen, side, [&*taken, &*not])) })
}

/// Up to three different orders for the side that is moving, to choose among. Empty at any other time.
pub fn shortlist(position: &dyn Position) -> Vec<Advice> {
    let Some(side) = moving(position) else { return Vec::new() };
    let seen = &*position.seen_by(side);
    let decisions = playable(seen).map(|it| it.shortlist()).unwrap_or_default();
    let (count, orders) = (decisions.len(), decisions.iter().map(|it| it.order.as_str()).chain(["end"]));
    let outcomes: Vec<Box<dyn Position>> = orders.filter_map(|it| after(seen, it)).collect();
    let is_a_choice = count > 1 && outcomes.len() == count + 1;
    let chances = is_a_choice.then(|| chances_in(seen, side, &outcomes.iter().map(Box::as_ref).collect::<Vec<_>>()));
    let advice =
        |(nth, decision)| Advice { decision, chances: chances.as_ref().map(|it: &Vec<f64>| [it[nth], it[count]]) };
    decisions.into_iter().enumerate().map(advice).collect()
}

/// With no script, which is all that may be supposed of anyone.
fn next_order(position: &dyn Position, side: Side, bot: Bot, memory: &[u16]) -> Option<Decision> {
    playable(position)?.decide(Mind { bot, script: None, memory }, &mut Random::new(SEED, Stream::Bot(side), 0))
}
