//! Where along its front a force is best drawn up.

use gunbai_rules::honour::skirmish::Battle;
use gunbai_rules::{Game, Side};

use super::choices::blend;
use super::lie::Lie;
use super::net::Scores;
use super::sketch::Sketch;
use super::{TRAINED, suits};
use crate::honour::{Plan, Reasoned, deployment};

/// From the middle of a front, in base widths: how far out it tries its own force, and where it supposes the enemy's.
const WIDEST: i8 = 6;
const GUESSES: [f64; 5] = [-5.0, -2.0, 0.0, 2.0, 5.0];
const FILE: f64 = 1.2;
/// With no moves to know a rival by, it looks most for the open road that would catch a wanderer.
const HEED: Scores = [0.9, 0.05, 0.05];

/// None if the network cannot judge the position that would follow.
pub(in crate::honour) fn deploy(battle: &Battle, plan: &Plan) -> Option<Reasoned> {
    let (lie, enemy) = (Lie::new(battle), plan.side.enemy());
    let worth = |it: &Battle| suits(it).then(|| blend(HEED, Sketch::new(it, &lie, plan.side).scores(&TRAINED)));
    let tried = |lane: i8| {
        let (mut after, order) = (battle.clone(), deployment::in_lanes(battle, plan, &[lane.into()]));
        after.play(&order.0, &mut Vec::new()).ok()?;
        let guessed = || GUESSES.iter().map(|&it| worth(&drawn_up(&after, enemy, it))).sum();
        Some((if battle.troops(enemy).next().is_some() { worth(&after) } else { guessed() }?, order))
    };
    let lanes = (-WIDEST..=WIDEST).filter(|_| battle.must_deploy(plan.side));
    lanes.filter_map(tried).max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}

fn drawn_up(battle: &Battle, side: Side, lane: f64) -> Battle {
    let zone = battle.deployment_zone(side);
    battle.force(side).enumerate().fold(battle.clone(), |battle, (nth, unit)| {
        let file = nth.div_ceil(2) as f64 * if nth % 2 == 0 { FILE } else { -FILE };
        battle.supposing(&unit.placed(zone.front + zone.right() * (lane + file) - zone.ahead))
    })
}
