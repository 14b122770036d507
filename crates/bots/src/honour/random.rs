//! `random`: any legal order. It leans towards the enemy, or the harness would seldom see a fight.

use gunbai_rules::dice::Random;
use gunbai_rules::honour::skirmish::{Attack, Battle, Length, Order, Task, Unit};
use gunbai_rules::table::{Point, Pose, bearing, tidy};
use gunbai_rules::view::PieceId;

use super::Reasoned;

const REASON: &str = "follows a whim";
const TRIES: usize = 16;

pub(super) fn order(battle: &Battle, random: &mut Random) -> Reasoned {
    if let Some(Task::Deploying(_)) = battle.task() {
        return (deploy(battle, random), REASON);
    }
    let ready: Vec<&Unit> = battle.force(battle.side()).filter(|it| battle.may_act(it.id)).collect();
    let answer = random.pick(&battle.answers()).cloned();
    let legal = |_| whim(battle, random.pick(&ready)?, random).filter(|it| battle.judge(it).is_ok());
    let found = answer.or_else(|| (0..TRIES).find_map(legal));
    (found.or(ready.first().map(|it| Order::Wait(it.id))).unwrap_or(Order::End), REASON)
}

fn deploy(battle: &Battle, random: &mut Random) -> Order {
    let side = battle.side();
    let mut force: Vec<PieceId> = battle.force(side).map(|it| it.id).filter(|&it| battle.is_deployable(it)).collect();
    random.shuffle(&mut force);
    if !battle.must_deploy(side) {
        let second_thought = force.first().map(|&it| Order::Reserve(it)).filter(|_| random.chance(0.2));
        return second_thought.filter(|it| battle.judge(it).is_ok()).unwrap_or(Order::End);
    }
    let [left, right, _, rear] = battle.deployment_zone(side).corners();
    let mut spot = || left + (right - left) * random.fraction() + (rear - left) * random.fraction();
    let wanted: Vec<(PieceId, Point)> = force.into_iter().map(|id| (id, spot())).collect();
    battle.deployment_near(side, &wanted).unwrap_or(Order::End)
}

fn whim(battle: &Battle, unit: &Unit, random: &mut Random) -> Option<Order> {
    let (id, foes) = (unit.id, battle.troops(unit.side.enemy()).collect::<Vec<_>>());
    let enemy = random.pick(&foes);
    let towards = enemy.map_or(battle.ground().size.centre(), |it| it.at);
    let stray = if random.chance(0.2) { 180.0 } else { 40.0 };
    let way = Pose::new(unit.at, bearing(towards - unit.at) + random.between(-stray, stray));
    let share = random.between(0.2, 1.1);
    let [far, short] = [battle.speed(unit), battle.rules().length(Length::Short)].map(|it| way.advanced(it * share));
    let dishonourable = unit.warrior.is_samurai() && random.chance(0.25);
    let attack = |shooting| Some(Attack { element: id, enemy: enemy?.id, shooting, dishonourable });
    Some(match random.below(20) {
        0 if random.chance(0.2) => Order::Wait(id),
        _ if !unit.is_on_table() => Order::Enter(id, battle.entry_near(unit, towards)?),
        _ if unit.fallen => Order::Rise(id),
        0 => Order::Cry(random.pick(battle.units())?.id),
        1 => Order::Creep(id, short.at.map(tidy)),
        2..=3 if unit.unloaded => Order::Reload(id),
        2..=4 => Order::Search(id),
        5..=6 => Order::Attack(attack(true)?),
        7 => Order::ShootFrom(attack(true)?, short.at.map(tidy)),
        8..=14 => Order::Attack(attack(false)?),
        _ if battle.escort() == Some(id) => {
            Order::Move(id, battle.towards(unit, battle.home(unit), battle.speed(unit))?.end())
        }
        _ => Order::Move(id, far.at.map(tidy)),
    })
}
