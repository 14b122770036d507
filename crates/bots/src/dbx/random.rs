//! `random`: any kind of legal order. It drifts towards the enemy, so that its battles try out the whole of the rules.

use gunbai_rules::dbx::{Battle, Face, Group, Leg, Legs, Order, Phase};
use gunbai_rules::dice::Random;
use gunbai_rules::stored::Stance;
use gunbai_rules::table::{Hand, Pose, bearing, tidy, turn_between};
use gunbai_rules::view::{PieceId, Status};

use super::formation::{baseline, file, nearest_enemy, parts};
use super::marching::wheel_and_advance;
use super::{Plan, Reasoned, deployment};

/// How many orders it makes up in search of a legal one.
const TRIES: usize = 40;
const WHIM: &str = "acts on a whim";

pub(super) fn order(battle: &Battle, random: &mut Random) -> Option<Reasoned> {
    let mut legal = |make: fn(&Battle, &mut Random) -> Option<Order>| {
        (0..TRIES).find_map(|_| make(battle, random).filter(|order| battle.judge(order).is_ok()))
    };
    match battle.phase() {
        Phase::Deployment => Some(legal(deploy).map_or_else(|| deployment::last_resort(battle), |it| (it, WHIM))),
        Phase::Moves if battle.pips() == 0 => Some((Order::End, "has no PIPs left")),
        Phase::Moves => Some((legal(command).unwrap_or(Order::End), WHIM)),
        _ => choose_throw(battle, random).map(|id| (Order::Fight(id), WHIM)),
    }
}

fn deploy(battle: &Battle, random: &mut Random) -> Option<Order> {
    let (zone, roster) = (battle.deployment_zone(battle.side()), battle.roster(battle.side()));
    let facing = baseline(battle).facing();
    let spot = Pose::new(zone.front, facing).slid(random.between(-0.5, 0.5) * zone.width);
    // Some start against the rear of the zone, where they can be evacuated or recoil off the table.
    let spot = spot.advanced(if random.chance(0.15) { 0.5 - zone.depth } else { -random.fraction() * zone.depth });
    let spot = if random.chance(0.7) { spot } else { spot.turned(random.between(0.0, 360.0)) }.tidied();
    let someone = random.pick(roster)?;
    let before_him = if someone.is_on_table() && random.chance(0.7) { someone.pose } else { spot };
    let palisade = random.below(battle.palisades().len());
    let waiting = roster.iter().find(|it| it.status == Status::OffTable);
    match (random.below(24), waiting) {
        (0, Some(_)) => battle.packed_deployment(battle.side()),
        (1..=3, Some(_)) => deployment::in_line(battle, &Plan::all(battle, Stance::Attack)),
        (4..=15, Some(next)) => Some(Order::Place(vec![(next.id, spot)])),
        (0..=5, None) => Some(Order::End),
        (16..=17, _) => Some(Order::Place(vec![(someone.id, spot)])),
        (18, _) => Some(Order::Lift(palisade)),
        (19, _) => Some(Order::Palisade(Some(palisade), spot)),
        _ => Some(Order::Palisade(None, before_him)),
    }
}

fn command(battle: &Battle, random: &mut Random) -> Option<Order> {
    let troops: Group = battle.members(battle.acting_command()).filter(|it| it.is_on_table()).map(|it| it.id).collect();
    let id = *random.pick(&troops)?;
    let element = battle.element(id);
    let speed = battle.profile(id).speed;
    let group = some_of_group(battle, id, random);
    let one_leg = |group, leg| Some(Order::Move(group, Legs::from_slice(&[leg])));
    if !battle.exits(element.side).is_empty() && random.chance(0.3) {
        let edge = *random.pick(battle.exits(element.side))?;
        let turn = turn_between(element.pose.facing(), edge.inward() + 180.0);
        let exit = Some(Order::Exit(group.clone())).filter(|it| battle.judge(it).is_ok());
        return exit.or_else(|| wheel_and_advance(battle, &group, turn, f64::INFINITY).map(|(order, _)| order));
    }
    match random.below(2000) {
        0 => Some(Order::CallOff),
        1..=8 => Some(Order::Banzai),
        9..=25 => Some(Order::End),
        26..=100 => troops.iter().copied().find(|&it| battle.is_at_water(it)).map(Order::Evacuate),
        101..=160 => one_leg(Group::from_slice(&[id]), Leg::Back(tidy(battle.break_off_distance(id)))),
        161..=300 => one_leg(battle.group_of(id), Leg::Road(tidy(random.between(0.2, 1.0) * speed.road))),
        301..=900 => {
            let near = |it: &PieceId| battle.element(*it).base().may_be_within(&element.base(), speed.good);
            let enemies: Group = battle.troops(element.side.enemy()).map(|it| it.id).filter(near).collect();
            Some(Order::Charge(id, *random.pick(&enemies)?, *random.pick(&Face::ALL)?))
        }
        901..=1300 => {
            let way = nearest_enemy(battle, element.pose.at)?.base().centre() - element.pose.at;
            let turn = if random.chance(0.5) { turn_between(element.pose.facing(), bearing(way)) } else { 0.0 };
            wheel_and_advance(battle, &group, turn, f64::INFINITY).map(|(order, _)| order)
        }
        _ => {
            let count = 1 + random.below(3);
            Some(Order::Move(group, (0..count).map(|_| leg(element.pose, speed.good / count as f64, random)).collect()))
        }
    }
}

/// The element alone, its whole group, or the files of that group on either side of it.
fn some_of_group(battle: &Battle, id: PieceId, random: &mut Random) -> Group {
    let files = match random.below(3) {
        0 => return Group::from_slice(&[id]),
        1 => return battle.group_of(id),
        _ => -(random.below(4) as i32)..=random.below(4) as i32,
    };
    let parts = parts(battle, &battle.group_of(id), |it| files.contains(&file(battle, id, it)));
    parts.into_iter().next().unwrap_or_default()
}

fn leg(from: Pose, most: f64, random: &mut Random) -> Leg {
    // The very limit, and square turns, are where the rules are likeliest to slip.
    let distance = tidy(if random.chance(0.3) { most } else { random.fraction() * most });
    let degrees = tidy(if random.chance(0.3) { 90.0 * random.below(3) as f64 } else { random.between(0.0, 60.0) });
    let hand = Hand::of(random.between(-1.0, 1.0));
    match random.below(8) {
        0..=2 => Leg::Forward(distance),
        3 => Leg::Back(distance),
        4 => Leg::Wheel(hand, degrees),
        5 => Leg::Slide(hand, distance),
        _ => {
            let to = from.turned(random.between(0.0, 360.0)).advanced(distance).at;
            Leg::To(Pose::new(to, from.facing() + degrees * hand.sign()).tidied())
        }
    }
}

fn choose_throw(battle: &Battle, random: &mut Random) -> Option<PieceId> {
    let pairs = match battle.phase() {
        Phase::Shooting => battle.volleys().iter().map(|it| it.pair).collect(),
        _ => battle.fights(),
    };
    random.pick(pairs.as_flattened()).copied().filter(|_| random.chance(0.5))
}
