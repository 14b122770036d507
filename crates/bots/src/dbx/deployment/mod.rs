//! Drawing up an army in a line, with horse on the wings and shot behind palisades.

mod muster;
mod site;

use gunbai_rules::dbx::{Battle, Element, Order};
use gunbai_rules::stored::Stance;
use gunbai_rules::table::Hand;
use gunbai_rules::view::Status;

use super::samurai::Matchups;
use super::{Plan, Reasoned};
use muster::{Horse, Muster};

/// A commander this patient fences in his spearmen too, though a line cannot then advance as one.
const DIGS_IN: f64 = 0.75;

/// The whole army is placed in one order, and then the palisades one by one.
pub(super) fn order(battle: &Battle, plan: &Plan, matchups: Option<&Matchups>) -> Reasoned {
    if is_waiting(battle) {
        let aside = matchups.map_or(0.0, |it| it.weights.outflanking * (2.0 * plan.temper.flanking).min(1.3));
        let line = Muster { battle, plan, matchups, horse: Horse::OnBothWings, aside: [-aside, aside] }.line();
        return line.map(|it| (it, "draws up its line")).unwrap_or_else(|| last_resort(battle));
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

pub(super) fn in_line(battle: &Battle, plan: &Plan) -> Option<Order> {
    Muster { battle, plan, matchups: None, horse: Horse::OnBothWings, aside: [0.0; 2] }.line()
}

/// Several ways to draw up the army, the usual first. None once it is on the table.
pub(super) fn variations(battle: &Battle, plan: &Plan, matchups: &Matchups) -> Vec<Reasoned> {
    let ways = [
        (Horse::OnBothWings, "draws up its line"),
        (Horse::On(Hand::Left), "masses its horse on the left"),
        (Horse::On(Hand::Right), "masses its horse on the right"),
    ];
    let (mut orders, wide) = (Vec::<Reasoned>::new(), matchups.weights.outflanking);
    for (aside, (horse, reason)) in
        [[-wide, wide], [-wide; 2], [wide; 2]].into_iter().flat_map(|aside| ways.map(|way| (aside, way)))
    {
        let line = is_waiting(battle).then(|| Muster { battle, plan, matchups: Some(matchups), horse, aside }.line());
        orders.extend(line.flatten().filter(|line| orders.iter().all(|it| it.0 != *line)).map(|it| (it, reason)));
    }
    orders
}

fn is_waiting(battle: &Battle) -> bool {
    battle.roster(battle.side()).iter().any(|it| it.status == Status::OffTable)
}
