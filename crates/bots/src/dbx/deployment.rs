//! Drawing up an army in a line, with horse on the wings and shot behind palisades.

use std::collections::VecDeque;

use gunbai_rules::dbx::{Battle, Class, Element, Grade, Order};
use gunbai_rules::stored::{Stance, Wing};
use gunbai_rules::table::{Footprint, Going, Pose, Sweep};
use gunbai_rules::view::{PieceId, Status};

use super::formation::{baseline, centre};
use super::{Plan, Reasoned};

/// An army larger than this can spare its general from the line.
const SMALL_ARMY: usize = 12;
/// The share of the zone's width that a line may fill, so that it has room to wheel.
const WIDEST: f64 = 0.8;
/// A commander this patient fences in his spearmen too, though a line cannot then advance as one.
const DIGS_IN: f64 = 0.75;

/// The whole army is placed in one order, and then the palisades one by one.
pub(super) fn order(battle: &Battle, plan: &Plan) -> Reasoned {
    if battle.roster(battle.side()).iter().any(|it| it.status == Status::OffTable) {
        return in_line(battle, plan).map(|it| (it, "draws up its line")).unwrap_or_else(|| last_resort(battle));
    }
    let needs_one = |it: &&Element| {
        plan.stance(it.id) == Stance::Hold
            && !battle.is_along_palisade(&it.pose)
            && !battle.troops(it.side).any(|other| it.is_behind(other))
    };
    let troops = battle.troops(battle.side()).filter(needs_one);
    let shot = troops.clone().filter(|it| battle.profile(it.id).range > 0.0);
    let spearmen = troops.filter(|it| battle.profile(it.id).ashigaru && plan.temper.patience >= DIGS_IN);
    let mut palisades = shot.chain(spearmen).map(|it| Order::Palisade(None, it.pose));
    match palisades.find(|it| battle.judge(it).is_ok()) {
        Some(order) => (order, "wants cover for its foot"),
        None => (Order::End, "is ready for battle"),
    }
}

/// For a zone too small for a line, or one that a person has filled with palisades.
pub(super) fn last_resort(battle: &Battle) -> Reasoned {
    let packed = battle.packed_deployment(battle.side()).map(|it| (it, "crowds into what room it has"));
    let lifts = (0..battle.palisades().len()).map(|index| (Order::Lift(index), "clears a palisade out of the way"));
    let mut orders = packed.into_iter().chain(lifts);
    orders.find(|(order, _)| battle.judge(order).is_ok()).unwrap_or((Order::End, "has no room to deploy"))
}

/// The best of a few frontages, at the best place in the zone where it may stand.
pub(super) fn in_line(battle: &Battle, plan: &Plan) -> Option<Order> {
    let zone = battle.deployment_zone(battle.side());
    let front = Pose::new(zone.front, baseline(battle).facing());
    let widest = files(battle, plan, (zone.width * WIDEST).max(1.0) as usize).len();
    let mut formations =
        [10, 9, 8, 7].map(|tenths| files(battle, plan, (widest * tenths).div_ceil(10).max(1))).to_vec();
    formations.dedup();
    let mut sites = Vec::new();
    for files in &formations {
        let slack = (zone.width - files.len() as f64).clamp(0.0, 24.0) as i32;
        for (back, aside) in (0..6).flat_map(|back| (-slack..=slack).map(move |aside| (back, aside))) {
            let site = front.advanced(f64::from(-back) / 2.0).slid(f64::from(aside) / 2.0);
            sites.push((appeal(battle, plan, files, site), files, site));
        }
    }
    sites.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut orders = sites.into_iter().map(|(_, files, site)| Order::Place(places(battle, files, site).collect()));
    orders.find(|order| battle.judge(order).is_ok())
}

/// From left to right, each from front to rear.
fn files(battle: &Battle, plan: &Plan, most: usize) -> Vec<Vec<PieceId>> {
    let roster = battle.roster(battle.side());
    let deployable = roster.iter().map(|it| it.id).filter(|&id| battle.is_deployable(id));
    let (mut rear, mut line): (Vec<PieceId>, Vec<PieceId>) = deployable.partition(|&id| {
        let profile = battle.profile(id);
        profile.troop.class == Class::Bg
            || plan.stance(id) == Stance::Reserve
            || profile.general && roster.len() > SMALL_ARMY
    });
    // The worst foot make the second rank.
    while line.len() > most {
        let spare = |id: PieceId| (!battle.profile(id).mounted, battle.profile(id).troop.grade == Grade::I, id);
        let Some(index) = (0..line.len()).max_by_key(|&index| spare(line[index])) else { break };
        rear.push(line.remove(index));
    }
    line.sort_by_key(|&id| (from_centre(battle, plan, id), id));

    let mut files = VecDeque::new();
    for id in line {
        match plan.stance(id) {
            Stance::Flank(Wing::Left) => files.push_front(vec![id]),
            Stance::Flank(Wing::Right) => files.push_back(vec![id]),
            _ if files.len() % 2 == 0 => files.push_front(vec![id]),
            _ => files.push_back(vec![id]),
        }
    }
    files.resize(files.len().max(rear.len().min(most)), Vec::new());
    let mut inner_first: Vec<usize> = (0..files.len()).collect();
    inner_first.sort_by_key(|&file| (2 * file + 1).abs_diff(files.len()));
    rear.into_iter().zip(inner_first.into_iter().cycle()).for_each(|(id, file)| files[file].push(id));
    files.into()
}

fn from_centre(battle: &Battle, plan: &Plan, id: PieceId) -> u8 {
    let profile = battle.profile(id);
    match profile.troop.grade {
        _ if matches!(plan.stance(id), Stance::Flank(_)) => 7,
        _ if profile.general => 0,
        _ if profile.mounted => 6,
        _ if profile.range > 0.0 && plan.stance(id) == Stance::Hold => 1,
        _ if profile.range > 0.0 => 5,
        Grade::I => 2,
        Grade::O | Grade::S => 3,
        Grade::F => 4,
    }
}

fn places(battle: &Battle, files: &[Vec<PieceId>], site: Pose) -> impl Iterator<Item = (PieceId, Pose)> {
    files.iter().enumerate().flat_map(move |(index, file)| {
        let head = site.slid(index as f64 + 0.5 - files.len() as f64 / 2.0);
        file.iter().scan(head, move |next, &id| {
            let pose = *next;
            *next = pose.advanced(-battle.element(id).depth);
            Some((id, pose.tidied()))
        })
    })
}

/// Troops that will hold want a hill, and bad going on their flanks. The rest want a clear run at the enemy.
/// All want a long line, well forward and opposite the enemy's.
fn appeal(battle: &Battle, plan: &Plan, files: &[Vec<PieceId>], site: Pose) -> f64 {
    let (ground, width) = (battle.ground(), files.len() as f64);
    let trouble = |sweep: Sweep| match battle.going_over(&sweep) {
        Going::Difficult => 1.0,
        _ if ground.in_river(&sweep) => 1.0,
        Going::Rough => 0.2,
        Going::Good => 0.0,
    };
    let run = site.local(ground.size.centre()).y + 2.0;
    let mut appeal = 0.7 * width;
    for (index, file) in files.iter().enumerate() {
        let head = Footprint::base(site.slid(index as f64 + 0.5 - width / 2.0), 0.75);
        appeal -= 2.0 * trouble(Sweep::still(head));
        if file.first().is_some_and(|&id| plan.stance(id) == Stance::Hold) {
            appeal += 0.5 * ground.height(head.centre()).min(1.0);
        } else {
            appeal -= 1.7 * trouble(Sweep { from: head, travel: head.ahead * run });
        }
    }
    for end in [-1.0, 1.0] {
        appeal += 0.3 * trouble(Sweep::still(Footprint::base(site.slid(end * (width + 1.0) / 2.0), 0.5)));
    }
    let enemies = battle.troops(battle.side().enemy()).map(|it| it.pose.at);
    let enemy = if enemies.clone().next().is_some() { centre(enemies) } else { ground.size.centre() };
    appeal - 0.4 * site.local(enemy).x.abs() - 1.5 * site.local(enemy).y
}
