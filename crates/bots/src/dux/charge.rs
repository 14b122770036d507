//! `charge`: every group goes straight at the nearest enemy. Its points go to the foremost, for Bravery and to cancel hits.

use gunbai_rules::dux::{Battle, Number, Order, Phase, Trial, Unit};
use gunbai_rules::table::{Pose, bearing, turn_between};
use gunbai_rules::view::PieceId;

use super::{Reasoned, deployment, samurai};

const REASON: &str = "goes straight at the nearest enemy";

pub(super) fn order(battle: &Battle) -> Reasoned {
    let spend = || battle.expense().map(|(.., most)| (Order::Spend(most), "spends what it has"));
    let order = match battle.phase() {
        Phase::Deploying(side) => Some(deployment::order(battle, side)),
        Phase::Giving(side) => {
            let room = |unit: &Unit| battle.rules().count(Number::Cap).saturating_sub(battle.points(unit.id));
            let gap = |unit: &&Unit| nearest(battle, unit).map_or(0.0, |it| it.base().distance(&unit.base()));
            let foremost = battle.troops(side).filter(|it| room(it) > 0).min_by(|a, b| gap(a).total_cmp(&gap(b)));
            foremost.map(|it| {
                let ids = if it.keeper.is_some() { vec![it.id] } else { battle.recipients(it.id, false) };
                (Order::Give(ids, room(it).min(battle.in_hand(side))), "backs its foremost men")
            })
        }
        Phase::Moving(_) => samurai::lines(battle).iter().find_map(|it| advance(battle, it)).map(|it| (it, REASON)),
        Phase::Swaying(test, total) if test.trial != Trial::Charge || total > test.bravery => spend(),
        Phase::Parrying(_) => spend(),
        _ => None,
    };
    order.filter(|it| battle.judge(&it.0).is_ok()).unwrap_or((Order::End, "presses on"))
}

fn nearest<'a>(battle: &'a Battle, unit: &Unit) -> Option<&'a Unit> {
    let away = |it: &&Unit| it.centre().distance(unit.centre());
    battle.troops(unit.side.enemy()).min_by(|a, b| away(a).total_cmp(&away(b)))
}

/// As a whole if it can, and else a unit at a time.
fn advance(battle: &Battle, line: &[PieceId]) -> Option<Order> {
    let unit = battle.unit(line[line.len() / 2]);
    let (enemy, speed) = (nearest(battle, unit)?, battle.row(unit).speed);
    let way = bearing(enemy.centre() - unit.centre());
    let onward = || match line {
        [_] => [0.0, 45.0, -45.0].into_iter().find_map(|turn| {
            battle.furthest(unit, Pose::new(unit.centre(), way + turn).advanced(speed).at, &|_| way.round(), 0.25)
        }),
        _ => {
            let turn = turn_between(unit.pose.facing(), way).round();
            battle
                .sweep(line, if turn.abs() > 15.0 { turn } else { 0.0 }, speed, 0.25)
                .ok()
                .filter(|it| it.1.distance >= 0.5)
        }
    };
    let charge = if line.len() == 1 { battle.nearest_charge(unit) } else { battle.charge(line, enemy, None).ok() };
    let whole = charge.or_else(onward).map(|it| Order::Move(it.0)).filter(|it| battle.judge(it).is_ok());
    whole.or_else(|| line.chunks(1).filter(|_| line.len() > 1).find_map(|it| advance(battle, it)))
}
