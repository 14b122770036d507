//! `charge`: every unit goes straight at the nearest enemy, and strikes whatever it can. The baseline: never weaken it.

use gunbai_rules::messengers::{Action, Battle, Order, Phase, Unit};
use gunbai_rules::table::{Point, Spin, bearing};

use super::{Reasoned, deployment};

pub(super) fn order(battle: &Battle) -> Reasoned {
    let side = battle.side();
    match battle.phase() {
        Phase::Deployment => return deployment::order(battle),
        Phase::Challenged(_) => return (Order::Accept, "takes up any challenge"),
        _ => {}
    }
    let spare = battle.tent(side).into_iter().flat_map(|it| battle.attending(it.id));
    let mut sendings = spare.flat_map(|messenger| battle.units(side).map(|it| Order::Send(messenger.id, it.id)));
    if let Some(order) = sendings.find(|it| battle.judge(it).is_ok()) {
        return (order, "sends a messenger to its first unit that has none");
    }
    let active =
        battle.active().filter(|it| it.actions > 0).map(|it| battle.piece(it.unit)).filter(|it| it.is_on_table());
    active
        .and_then(|unit| action(battle, unit).map(|(action, reason)| (Order::Act(unit.id, action), reason)))
        .or_else(|| battle.units(side).find(|it| !it.done).map(|it| (Order::Activate(it.id), "calls on its next unit")))
        .unwrap_or((Order::End, "has sent every unit forward"))
}

fn action(battle: &Battle, unit: &Unit) -> Option<(Action, &'static str)> {
    let mut foes: Vec<&Unit> = battle.units(unit.side.enemy()).collect();
    foes.sort_by(|a, b| a.centre().distance(unit.centre()).total_cmp(&b.centre().distance(unit.centre())));
    let strike = |foe: &&Unit| {
        let shot =
            battle.shot(unit, foe).ok().map(|it| (it.hits(), Action::Shoot(foe.id), "shoots at the nearest enemy"));
        let charge = battle
            .charge(unit, foe)
            .ok()
            .map(|it| (it.blow.hits(), Action::Charge(foe.id), "charges the nearest enemy"));
        shot.into_iter().chain(charge).max_by_key(|it| it.0).map(|(_, action, reason)| (action, reason))
    };
    let advance = || {
        let (from, to) = (unit.centre(), foes.first()?.centre());
        let facings = |at: Point| [bearing(to - at).round(), unit.pose.facing()];
        let aside = |turn: f64| from + Spin::new(turn).turn(to - from);
        let pose = [0.0, 40.0, -40.0, 80.0, -80.0]
            .into_iter()
            .find_map(|it| battle.furthest(unit, aside(it), &facings, 0.25))?;
        Some((Action::Move(pose), "goes straight at the nearest enemy"))
    };
    foes.iter().find_map(strike).or_else(advance)
}
