//! An element more, or one fewer.

use std::cmp::Reverse;

use gunbai_rules::honour::force::{Budget, POINTS};
use gunbai_rules::stored::{Army, Condition, Recruit, Rules, Scenario, same_name};
use gunbai_rules::table::{Footprint, Pose, Sweep, TOLERANCE};
use gunbai_rules::view::{Figure, Piece};
use gunbai_rules::{Side, edit, registry};

use super::change::{Change, Changed, Kind, Patient};

/// The most kinds of troop that are tried in one army.
const MOST_TROOPS: usize = 5;

type Element<'a> = (&'a Recruit, &'a Piece);

/// One more of each troop that the army has, in the same command, wing and reserve as one of its fellows.
/// An army that deploys itself, and is bound by no list, may also have a troop that only its enemy has.
pub(super) fn more(patient: &Patient, side: Side) -> Vec<Changed> {
    let (army, id) = (&patient.scenario.armies[side], fresh_id(patient, side));
    let add = |(model, piece): Element, (fellow, place, whither): (&Recruit, Option<Pose>, String)| {
        let command = army.commands.get(army.command_of(fellow));
        let command = command.filter(|_| army.command_of(fellow) > 0).map(|it| it.name.clone());
        let recruit =
            Recruit { id: id.clone(), place, command, reserve: fellow.reserve, ..edit::recruit(&model.troop) };
        let scenario = patient.with(|it| {
            enlist(&mut it.armies[side], recruit, model, fellow);
            afford(it, side);
        })?;
        let (of, troops) = match piece.figure {
            Figure::Skirmish(warrior) => (if warrior.is_group() { "group of " } else { "" }, warrior.word()),
            figure => (if figure.counts() { "element of " } else { "" }, figure.troops()),
        };
        let words = format!("Give {} one more {of}{troops} ({id}){whither}", army.name);
        Some((
            Change { kind: Kind::AddElement, side: Some(side), words, subject: subject((model, piece)), by: 1 },
            scenario,
        ))
    };
    let add_one = |alike: Vec<Element>| {
        let (model, piece) = *alike.last()?;
        if model.place.is_none() {
            return add((model, piece), (model, None, in_reserve(army, model)));
        }
        places(patient, side, (model, piece)).into_iter().find_map(|place| add((model, piece), place))
    };
    let own = troops(patient, side);
    let fellow = own.iter().flatten().map(|it| it.0).find(|it| it.place.is_none() && it.reserve.is_none());
    let fellow = fellow.filter(|_| registry::levy(patient.scenario.rules).is_none());
    let is_new = |(recruit, piece): &Element| {
        recruit.reserve.is_none() && patient.army(side).iter().all(|it| it.figure != piece.figure)
    };
    let lacked = troops(patient, side.enemy()).into_iter().map(|alike| alike[0]).filter(is_new);
    let lacked = lacked.filter_map(|model| add(model, (fellow?, None, String::new())));
    own.into_iter().filter_map(add_one).chain(lacked).take(MOST_TROOPS).collect()
}

/// One fewer of each troop: if it can be, one with no name that leaves no gap in the line.
pub(super) fn fewer(patient: &Patient, side: Side) -> Vec<Changed> {
    let army = &patient.scenario.armies[side];
    let neighbours = |piece: &Piece| {
        let beside = |other: &&Piece| {
            let pair = piece.pose.zip(other.pose);
            pair.is_some_and(|(own, its)| [-1.0, 1.0].iter().any(|&by| own.slid(by).at.distance(its.at) < 0.25))
        };
        patient.army(side).iter().filter(beside).count()
    };
    let remove = |(recruit, piece): Element| {
        let scenario = patient.with(|it| discharge(&mut it.armies[side], &recruit.id))?;
        let words = format!("Remove {}{}", piece.name, in_reserve(army, recruit));
        let subject = subject((recruit, piece));
        Some((Change { kind: Kind::RemoveElement, side: Some(side), words, subject, by: -1 }, scenario))
    };
    let remove_one = |mut alike: Vec<Element>| {
        alike.retain(|(recruit, _)| !is_needed(patient, side, recruit));
        alike.sort_by_key(|(recruit, piece)| (recruit.name.is_some(), neighbours(piece), Reverse(piece.id)));
        alike.into_iter().find_map(remove)
    };
    troops(patient, side).into_iter().filter_map(remove_one).take(MOST_TROOPS).collect()
}

/// The rank and file by troop, the most numerous first. A command that may defect is left alone, as is baggage.
fn troops<'a>(patient: &'a Patient, side: Side) -> Vec<Vec<Element<'a>>> {
    let is_plain = |(_, it): &Element| {
        !it.general && !matches!(it.figure, Figure::Daimyo | Figure::DaimyoOnFoot | Figure::Baggage | Figure::Tent)
    };
    let mut troops: Vec<Vec<Element>> = Vec::new();
    for element in loyal(patient, side).filter(is_plain) {
        match troops.iter_mut().find(|alike| subject(alike[0]) == subject(element)) {
            Some(alike) => alike.push(element),
            None => troops.push(vec![element]),
        }
    }
    troops.sort_by_key(|alike| Reverse(alike.len()));
    troops
}

fn loyal<'a>(patient: &'a Patient, side: Side) -> impl Iterator<Item = Element<'a>> {
    let army = &patient.scenario.armies[side];
    let is_loyal = |it: &Recruit| army.commands.get(army.command_of(it)).is_none_or(|it| it.changes_side.is_none());
    army.elements.iter().zip(patient.army(side)).filter(move |(it, _)| is_loyal(it))
}

fn subject((recruit, piece): Element) -> String {
    format!("{} {} {:?}", piece.label, piece.figure.troops(), recruit.reserve)
}

fn in_reserve(army: &Army, recruit: &Recruit) -> String {
    army.reserve_of(recruit).map_or(String::new(), |it| format!(", in the reserve \"{}\"", it.name))
}

/// Where one more like the model might stand: beside one like it, else in its command's line, else behind one like it.
/// None is in terrain that the model is not in, or within reach of an enemy that its neighbour stands clear of.
fn places<'a>(patient: &'a Patient, side: Side, model: Element) -> Vec<(&'a Recruit, Option<Pose>, String)> {
    let (army, ground) = (&patient.scenario.armies[side], patient.scenario.ground());
    let enemies: Vec<Footprint> = patient.army(side.enemy()).iter().filter_map(Piece::footprint).collect();
    let clearance = |base: &Footprint| enemies.iter().map(|it| it.distance(base)).fold(2.0, f64::min);
    let covers = |base: Footprint| ground.covers(&Sweep::still(base)).collect::<Vec<_>>();
    let usual = model.1.footprint().map(covers).unwrap_or_default();
    let suits = |base| covers(base).iter().all(|it| usual.contains(it)) && !ground.in_river(&Sweep::still(base));
    let mut places = Vec::new();
    for (fellow, piece) in loyal(patient, side).filter(|(it, _)| army.command_of(it) == army.command_of(model.0)) {
        let (Some(pose), Some(own)) = (piece.pose, piece.footprint().filter(|_| piece.figure.counts())) else {
            continue;
        };
        let unlike = u8::from(subject((fellow, piece)) != subject(model));
        // Not beside a general, who is seldom in the line.
        let beside = if piece.general { 4 } else { unlike };
        let ways = [
            (beside, pose.slid(1.0), "beside"),
            (beside, pose.slid(-1.0), "beside"),
            (2 + unlike, pose.advanced(-piece.depth), "behind"),
        ];
        for (rank, pose, word) in ways {
            let base = Footprint::base(pose, model.1.depth);
            if suits(base) && clearance(&base) + TOLERANCE >= clearance(&own).max(0.1) {
                places.push((rank, (fellow, Some(pose.tidied()), format!(", {word} {}", fellow.id))));
            }
        }
    }
    places.sort_by_key(|(rank, _)| *rank);
    places.into_iter().map(|(_, place)| place).collect()
}

/// The next after the highest, so that it is never that of an element that was removed.
fn fresh_id(patient: &Patient, side: Side) -> String {
    let letter = if side == Side::Attacker { 'a' } else { 'd' };
    let ids = patient.scenario.recruits().chain(patient.original.recruits()).map(|(_, it)| it.id.to_lowercase());
    let highest = ids.filter_map(|id| id.strip_prefix(letter)?.parse::<u32>().ok()).max();
    format!("{letter}{}", u64::from(highest.unwrap_or(0)) + 1)
}

/// It takes its orders with its neighbour, or else with the one that it is modelled on.
fn enlist(army: &mut Army, recruit: Recruit, model: &Recruit, fellow: &Recruit) {
    let wings = army.script.iter_mut().flat_map(|it| it.wings.values_mut());
    let holds = |wing: &[String], of: &Recruit| wing.iter().any(|id| same_name(id, &of.id));
    let wings = wings.filter(|wing| holds(wing, fellow) || holds(wing, model));
    wings.max_by_key(|wing| holds(wing, fellow)).into_iter().for_each(|wing| wing.push(recruit.id.clone()));
    let at = army.elements.partition_point(|it| it.reserve <= recruit.reserve);
    army.elements.insert(at, recruit);
}

/// In rules that buy armies, the agreed total is raised to pay for it.
fn afford(scenario: &mut Scenario, side: Side) {
    if scenario.rules == Rules::TestOfHonour {
        return afford_warriors(scenario, side);
    }
    let (Some(levy), army) = (registry::levy(scenario.rules), &mut scenario.armies[side]) else { return };
    let host = levy.read(army);
    army.points = u16::try_from(levy.cost(&host)).ok().filter(|&cost| cost > host.points).or(army.points);
}

fn afford_warriors(scenario: &mut Scenario, side: Side) {
    let army = &scenario.armies[side];
    let warrior = |it: &Recruit| match registry::troop(scenario, side, &it.troop)?.figure {
        Figure::Skirmish(warrior) => Some(warrior),
        _ => None,
    };
    let (force, points) = (army.elements.iter().filter_map(warrior).collect::<Vec<_>>(), army.points.unwrap_or(POINTS));
    let budget = Budget::new(points, &army.realm, &scenario.armies[side.enemy()].realm);
    if let short @ 1.. = budget.cost(&force).saturating_sub(budget.allowed(&force)) {
        scenario.armies[side].points = Some(points.saturating_add(short));
    }
}

fn discharge(army: &mut Army, id: &str) {
    army.elements.retain(|it| it.id != id);
    army.script.iter_mut().flat_map(|it| it.wings.values_mut()).for_each(|wing| wing.retain(|it| !same_name(it, id)));
}

/// Whether a condition or a seat's script names it or counts on it, or it is the last of its wing or reserve.
fn is_needed(patient: &Patient, side: Side, recruit: &Recruit) -> bool {
    let scenario: &Scenario = patient.scenario;
    let (army, is_it) = (&scenario.armies[side], |id: &String| same_name(id, &recruit.id));
    let seats = patient.scripts.iter().flat_map(|it| &it.plan).flat_map(|it| &it.when);
    let named = scenario.conditions().chain(seats).flat_map(Condition::parts).any(|part| match part {
        Condition::Destroyed(id) => is_it(id),
        Condition::InArea { side: its, count, .. } | Condition::Exited { side: its, count, .. } => {
            *its == side && usize::from(*count) >= army.elements.len()
        }
        _ => false,
    });
    let posted = patient.scripts.iter().flat_map(|it| it.wings.values().flatten()).any(is_it);
    let last_of_wing =
        army.script.iter().flat_map(|it| it.wings.values()).any(|it| matches!(&it[..], [id] if is_it(id)));
    let last_of_part = army.elements.iter().filter(|it| it.reserve == recruit.reserve).count() == 1;
    named || posted || last_of_wing || last_of_part
}
