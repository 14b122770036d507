//! `random`: any legal order. It leans towards the enemy, or the harness would seldom see a fight.

use gunbai_rules::dice::Random;
use gunbai_rules::dux::{Battle, Leg, Move, Order, Phase, Quarter, Unit};
use gunbai_rules::table::{Hand, Point, Pose, bearing, tidy};
use gunbai_rules::view::PieceId;

use super::{Reasoned, deployment};

const REASON: &str = "follows a whim";
const TRIES: usize = 12;

pub(super) fn order(battle: &Battle, random: &mut Random) -> Reasoned {
    if let Phase::Deploying(side) = battle.phase() {
        let [left, right, _, rear] = battle.deployment_zone(side).corners();
        // Half of them in the front rank, so that there are groups.
        let mut spot =
            || left + (right - left) * random.between(0.3, 0.7) + (rear - left) * random.between(-1.0, 1.0).max(0.0);
        let wanted: Vec<(PieceId, Point)> =
            battle.host(side).filter(|it| battle.is_deployable(it.id)).map(|it| (it.id, spot())).collect();
        return deployment::finish(battle, side, &wanted, REASON);
    }
    let answer = random.pick(&battle.answers()).cloned();
    let found = answer.or_else(|| (0..TRIES).find_map(|_| whim(battle, random).filter(|it| battle.judge(it).is_ok())));
    (found.unwrap_or(Order::End), REASON)
}

fn whim(battle: &Battle, random: &mut Random) -> Option<Order> {
    let is_giving = matches!(battle.phase(), Phase::Giving(_));
    let own: Vec<&Unit> = battle.troops(battle.side()).filter(|it| is_giving || battle.may_move(it)).collect();
    let (unit, alone) = (*random.pick(&own)?, random.chance(0.3));
    if is_giving {
        return Some(Order::Give(battle.recipients(unit.id, alone), 1 + random.below(3) as u8));
    }
    let elements = battle.line(unit.id, &|it| !alone && battle.may_move(it));
    let foes: Vec<&Unit> = battle.troops(unit.side.enemy()).collect();
    let (enemy, far) = (*random.pick(&foes)?, tidy(random.between(0.2, 1.1) * battle.row(unit).speed));
    let mut stray = || {
        if random.chance(0.2) {
            random.between(0.0, 360.0)
        } else {
            bearing(enemy.centre() - unit.centre()) + random.between(-40.0, 40.0)
        }
    };
    let to = unit.centred(Pose::new(unit.centre(), stray()).advanced(far).at, stray()).tidied();
    let wheel = Leg::Wheel(*random.pick(&Hand::BOTH)?, random.below(40) as f64);
    let legs = match random.below(10) {
        0..=3 => return Some(Order::Charge(elements, enemy.id, Quarter::ALL.get(random.below(12)).copied())),
        4 => vec![Leg::Forward(far)],
        5 => vec![wheel, Leg::Forward(tidy(far / 2.0))],
        6 if random.chance(0.3) => vec![Leg::Back(far)],
        _ => vec![Leg::To(to)],
    };
    Some(Order::Move(Move { elements, legs }))
}
