//! Banzai, calling off, and leaving by sea.

use gunbai_rules::Side;
use gunbai_rules::dbx::{Battle, Element, Order};
use gunbai_rules::stored::Stance;
use gunbai_rules::view::Status;

use crate::dbx::{Plan, Reasoned};

/// An attack is lost when it is one loss from breaking, and the enemy is this many more than that from it.
const HOPELESS: f64 = 2.0;
/// Banzai is declared with so many more losses to spare, as two bounds of fights go by before the next chance.
const MARGIN_OF_SAFETY: f64 = 2.0;
/// The boats are a way out for troops within so many moves of them.
const MOVES_TO_BOATS: f64 = 2.0;

/// A declaration or an evacuation, if one is due.
pub(super) fn order(battle: &Battle, plan: &Plan) -> Option<Reasoned> {
    let side = battle.side();
    let ordered = |stance| battle.troops(side).any(|it| plan.stance(it.id) == stance);
    let legal = |order: Order, reason| battle.judge(&order).is_ok().then_some((order, reason));
    let leaving = is_leaving(battle, plan);
    if ordered(Stance::Banzai)
        && let Some(banzai) = legal(Order::Banzai, "will win or die")
    {
        return Some(banzai);
    }
    if battle.army(side).landing {
        let going = battle.troops(side).filter(|it| leaving || plan.stance(it.id) == Stance::Withdraw);
        // The general goes last, since everything costs more once he has gone.
        let can_go = |it: &Element| {
            battle.profile(it.id).speed.good > 0.0 && !battle.is_idle(it.command) || battle.is_at_water(it.id)
        };
        let follower =
            |it: &Element| it.command == battle.acting_command() && !battle.profile(it.id).general && can_go(it);
        let last = |id| battle.profile(id).general && battle.troops(side).any(follower);
        if leaving && !battle.troops(side).any(can_go) {
            return legal(Order::CallOff, "abandons what it cannot carry");
        }
        let mut boats = going.filter(|it| !last(it.id)).map(|it| Order::Evacuate(it.id));
        if let Some(boat) = boats.find_map(|order| legal(order, "saves what it can by sea")) {
            return Some(boat);
        }
    } else if side == Side::Attacker && (ordered(Stance::CallOff) || is_lost(battle, plan)) {
        return legal(Order::CallOff, "calls off an attack that cannot succeed");
    }
    let desperate =
        !leaving && margin(battle, side) <= last_ditch(battle) + MARGIN_OF_SAFETY && battle.strength(side).lost > 0.0;
    legal(Order::Banzai, "has no retreat, and will win or die").filter(|_| desperate && !battle.army(side).can_retreat)
}

/// Whether a landing has failed, and the whole army is to go back to the boats.
pub(super) fn is_leaving(battle: &Battle, plan: &Plan) -> bool {
    let (side, army) = (battle.side(), battle.army(battle.side()));
    let Some(water) = battle.ground().waterway(army.edge).filter(|_| army.landing) else { return false };
    let near =
        battle.troops(side).filter(|it| water.is_within(&it.base(), MOVES_TO_BOATS * battle.profile(it.id).speed.good));
    let begun = battle.roster(side).iter().any(|it| it.status == Status::Evacuated);
    !battle.strength(side).banzai
        && (battle.troops(side).any(|it| plan.stance(it.id) == Stance::CallOff)
            || is_lost(battle, plan) && (begun || 2 * near.count() >= battle.troops(side).count()))
}

/// How many more losses would beat an army.
fn margin(battle: &Battle, side: Side) -> f64 {
    battle.strength(side).break_point - battle.strength(side).lost
}

/// The same, counting the Banzai that an army with no retreat will declare.
pub(super) fn margin_at_bay(battle: &Battle, side: Side) -> f64 {
    let (strength, (part, whole)) = (battle.strength(side), battle.rules().tables.banzai_break_point);
    let at_bay = (strength.start * f64::from(part) / f64::from(whole)).ceil() - strength.lost;
    if battle.army(side).can_retreat { margin(battle, side) } else { at_bay.max(margin(battle, side)) }
}

/// The margin at which the next round of fights could well be the last.
fn last_ditch(battle: &Battle) -> f64 {
    (battle.strength(battle.side()).start / 10.0).ceil()
}

fn is_lost(battle: &Battle, plan: &Plan) -> bool {
    let (side, own) = (battle.side(), margin(battle, battle.side()));
    // An objective can be taken by an army that is all but beaten.
    battle.strength(side).lost > 0.0
        && battle.victory().iter().all(|it| it.winner != side)
        && own <= last_ditch(battle)
        && margin(battle, side.enemy())
            >= margin_at_bay(battle, side) + (HOPELESS + 2.0 * plan.temper.boldness) * last_ditch(battle)
}
