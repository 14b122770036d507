//! `charge`: each warrior goes straight at the nearest enemy, or shoots him if he can. It is the baseline.

use gunbai_rules::honour::skirmish::{Attack, Battle, Order, Task, Unit};

use super::{Plan, Reasoned, answers, deployment};

pub(super) fn order(battle: &Battle, plan: &Plan) -> Reasoned {
    if let Some(Task::Deploying(_)) = battle.task() {
        return deployment::order(battle, plan);
    }
    let mut ready: Vec<&Unit> = battle.force(plan.side).filter(|it| battle.may_act(it.id)).collect();
    // The strongest first, so that a token is not wasted on the weak.
    ready.sort_by_key(|it| std::cmp::Reverse((it.actions, it.profile.points)));
    let legal = |it: &Reasoned| battle.judge(&it.0).is_ok();
    let first =
        |orders: fn(&Battle, &Unit) -> Vec<Reasoned>| ready.iter().flat_map(|it| orders(battle, it)).find(legal);
    let found = answers::answer(battle).or_else(|| first(errand)).or_else(|| first(attacks)).or_else(|| first(advance));
    found.unwrap_or((Order::End, "has nobody to attack"))
}

fn nearest_first<'a>(battle: &'a Battle, unit: &Unit) -> Vec<&'a Unit> {
    let mut enemies: Vec<&Unit> = battle.troops(unit.side.enemy()).collect();
    enemies.sort_by(|a, b| unit.gap(a).total_cmp(&unit.gap(b)));
    enemies
}

/// It goes out of its way for nothing, but takes the spy if it comes upon him.
fn errand(battle: &Battle, unit: &Unit) -> Vec<Reasoned> {
    let is_escort = battle.escort() == Some(unit.id);
    let home = is_escort.then(|| battle.towards(unit, battle.home(unit), battle.speed(unit))).flatten();
    let home = home.map(|it| (Order::Move(unit.id, it.end()), "makes for home with the spy"));
    home.into_iter().chain([(Order::Search(unit.id), "searches a house on its way")]).collect()
}

fn attacks(battle: &Battle, unit: &Unit) -> Vec<Reasoned> {
    let shot = |it: &Unit| (Order::Attack(Attack::shot(unit.id, it.id)), "shoots at the nearest enemy");
    let charge = |it: &Unit| (Order::Attack(Attack::charge(unit.id, it.id)), "charges the nearest enemy");
    let ways = |it| if unit.is_commoner() { [shot(it), charge(it)] } else { [charge(it), shot(it)] };
    nearest_first(battle, unit).into_iter().flat_map(ways).collect()
}

fn advance(battle: &Battle, unit: &Unit) -> Vec<Reasoned> {
    let (id, middle) = (unit.id, battle.ground().size.centre());
    let wait = (Order::Wait(id), "can get no nearer");
    if !unit.is_on_table() {
        let entry = battle.entry_near(unit, middle).map(|to| (Order::Enter(id, to), "hurries on to the table"));
        return entry.into_iter().chain([wait]).collect();
    }
    let goal = nearest_first(battle, unit).first().map_or(middle, |it| it.at);
    let route = battle.towards(unit, goal, battle.speed(unit));
    let onward = route.map(|it| (Order::Move(id, it.end()), "goes straight at the nearest enemy"));
    [(Order::Rise(id), "gets up"), (Order::Reload(id), "reloads")].into_iter().chain(onward).chain([wait]).collect()
}
