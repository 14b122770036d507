//! `random`: any legal order. It leans towards the enemy, or the harness would seldom see a fight.

use gunbai_rules::dice::Random;
use gunbai_rules::messengers::{Action, Battle, Order, Phase, Troop, Unit};
use gunbai_rules::table::{Point, Pose, bearing};
use gunbai_rules::view::PieceId;

use super::{Reasoned, deployment};

const REASON: &str = "follows a whim";
const TRIES: usize = 12;

pub(super) fn order(battle: &Battle, random: &mut Random) -> Reasoned {
    let own: Vec<&Unit> = battle.roster().iter().filter(|it| it.side == battle.side()).collect();
    match battle.phase() {
        Phase::Deployment => {
            let [left, right, _, rear] = battle.deployment_zone(battle.side()).corners();
            let mut spot = || left + (right - left) * random.fraction() + (rear - left) * random.fraction();
            let wanted: Vec<(PieceId, Point)> =
                own.iter().filter(|it| battle.is_deployable(it.id)).map(|it| (it.id, spot())).collect();
            deployment::finish(battle, &wanted, REASON)
        }
        Phase::Challenged(_) => (if random.chance(0.5) { Order::Accept } else { Order::Refuse }, REASON),
        _ => {
            let found = (0..TRIES).find_map(|_| whim(battle, &own, random).filter(|it| battle.judge(it).is_ok()));
            (found.unwrap_or(Order::End), REASON)
        }
    }
}

fn whim(battle: &Battle, own: &[&Unit], random: &mut Random) -> Option<Order> {
    if battle.active().is_none() && random.chance(0.7) {
        let messengers: Vec<&&Unit> = own.iter().filter(|it| it.troop == Troop::Messenger).collect();
        return Some(Order::Send(random.pick(&messengers)?.id, random.pick(own)?.id));
    }
    let fresh: Vec<&Unit> = battle.units(battle.side()).filter(|it| !it.done).collect();
    let unit = match battle.active().filter(|it| it.actions > 0 || it.may_pivot && random.chance(0.1)) {
        Some(active) if random.chance(0.95) => battle.piece(active.unit),
        _ if random.chance(0.7) => return Some(Order::Activate(random.pick(&fresh)?.id)),
        _ => random.pick(&fresh)?,
    };
    if let Some(&action) = random.pick(&battle.attacks(unit.id)).filter(|_| random.chance(0.7)) {
        return Some(Order::Act(unit.id, action));
    }
    let foes: Vec<&Unit> = battle.solids().filter(|it| it.side != unit.side).collect();
    let towards = bearing(random.pick(&foes)?.centre() - unit.centre());
    let stray = |random: &mut Random| {
        if random.chance(0.25) { random.between(0.0, 360.0) } else { towards + random.between(-40.0, 40.0) }
    };
    let distance =
        if random.chance(0.1) { 0.0 } else { random.between(0.0, 1.4) * battle.rules().row(unit.troop).speed };
    let centre = Pose::new(unit.centre(), stray(random)).advanced(distance).at;
    Some(Order::Act(unit.id, Action::Move(unit.centred(centre, stray(random)).tidied())))
}
