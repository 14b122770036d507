//! A side's chance of winning at the start of a bound: a logistic in a few signs, fitted to `samurai`'s own battles.

use std::sync::LazyLock;

use gunbai_rules::Side;
use gunbai_rules::dbx::{Battle, Element, Phase};
use gunbai_rules::stored::Stance;

use super::{Council, Matchups, declarations};
use crate::dbx::Plan;

/// Each is what the side whose bound it is has more of than the enemy. `data/prospects.ron` has a weight for each.
pub const SIGNS: [&str; 13] = [
    "move",
    "attacker",
    "margin",
    "brink",
    "horse",
    "shot",
    "general",
    "own_charges",
    "enemy_charges",
    "fights",
    "shooting",
    "line",
    "hampered",
];
pub type Signs = [f64; SIGNS.len()];

static WEIGHTS: LazyLock<Signs> = LazyLock::new(|| {
    let named: std::collections::BTreeMap<String, f64> =
        ron::from_str(include_str!("../../../data/prospects.ron")).expect("data/prospects.ron is well formed");
    SIGNS.map(|name| named[name])
});

fn margin(battle: &Battle, side: Side) -> f64 {
    declarations::margin_at_bay(battle, side).max(0.5)
}

/// The longer that a battle has to run, the less any one lead says.
fn scale(battle: &Battle) -> f64 {
    (margin(battle, Side::Attacker) + margin(battle, Side::Defender)).sqrt().recip()
}

pub(crate) fn signs(battle: &Battle, matchups: &Matchups) -> Signs {
    let (side, plan) = (battle.side(), Plan::all(battle, Stance::Attack));
    let council = Council::looking_on(battle, &plan, matchups);
    let standing = |it: &Element| &council.now.standings[it.id.index()];
    let lead = |count: &dyn Fn(&Element) -> f64| {
        battle.on_table().map(|it| if it.side == side { count(it) } else { -count(it) }).sum::<f64>()
    };
    let profile = |it: &Element| battle.profile(it.id);
    let charges = |side| council.charges(battle.troops(side).map(|it| standing(it).threat));
    let [own, theirs] = [side, side.enemy()].map(|it| margin(battle, it));
    let mut signs = [
        1.0,
        if side == Side::Attacker { 1.0 } else { -1.0 },
        own - theirs,
        theirs.recip() - own.recip(),
        lead(&|it| f64::from(profile(it).mounted)),
        lead(&|it| f64::from(profile(it).range > 0.0)),
        lead(&|it| f64::from(profile(it).general)),
        charges(side),
        charges(side.enemy()),
        council.now.fights(),
        lead(&|it| standing(it).shot),
        lead(&|it| f64::from(standing(it).footing.shoulders[0])),
        lead(&|it| f64::from(profile(it).mounted) * f64::from(standing(it).footing.going as u8)),
    ];
    signs.iter_mut().for_each(|it| *it *= scale(battle));
    signs
}

/// A draw is half a win.
pub(crate) fn attackers_chance(battle: &Battle, matchups: &Matchups) -> f64 {
    if let Phase::Over(outcome) = battle.phase() {
        return outcome.winner.map_or(0.5, |it| f64::from(it == Side::Attacker));
    }
    let lead: f64 = signs(battle, matchups).iter().zip(*WEIGHTS).map(|(sign, weight)| sign * weight).sum();
    let chance = 1.0 / (1.0 + libm::exp(-lead));
    if battle.side() == Side::Attacker { chance } else { 1.0 - chance }
}

/// About how much chance one element destroyed is worth here.
pub(crate) fn sway(battle: &Battle, matchups: &Matchups) -> f64 {
    let chance = attackers_chance(battle, matchups);
    chance * (1.0 - chance) * (WEIGHTS[2] + WEIGHTS[4] / 3.0) * scale(battle)
}
