//! An estimate of how a battle would go on the table, where no exact odds can be had.

use std::sync::LazyLock;

use gunbai_rules::Side;
use gunbai_rules::campaign::{Kind, Prospect, Tables, Unit, Way, odds};

static FITTED: LazyLock<[f64; 7]> =
    LazyLock::new(|| ron::from_str(include_str!("../../data/table.ron")).expect("data/table.ron is well formed"));

/// That the attacker wins if it is fought the usual way: exact with dice, and an estimate on the table.
pub fn usual_chance(prospect: &Prospect, tables: &Tables) -> f64 {
    match prospect.usual_way() {
        Way::Dice => odds(prospect.hosts, prospect.first_shot, tables).wins.attacker,
        Way::Table => table_chance(prospect),
    }
}

/// The estimated chance that the attacker wins on the table, with `samurai` on both sides. A draw is not a win.
pub fn table_chance(prospect: &Prospect) -> f64 {
    match (prospect.hosts.attacker.is_empty(), prospect.hosts.defender.is_empty()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => {
            let logit: f64 = table_terms(prospect).into_iter().zip(*FITTED).map(|(term, weight)| term * weight).sum();
            1.0 / (1.0 + (-logit).exp())
        }
    }
}

/// What the estimate rests on, in the order of `data/table.ron`.
pub fn table_terms(prospect: &Prospect) -> [f64; 7] {
    let size = |side| prospect.hosts[side].len().max(1) as f64;
    let share = |side, unit| f64::from(prospect.hosts[side].total()[unit]) / size(side);
    let edge = |unit| share(Side::Attacker, unit) - share(Side::Defender, unit);
    [
        1.0,
        (size(Side::Attacker) / size(Side::Defender)).ln(),
        edge(Unit::Archer),
        edge(Unit::Swordsman),
        edge(Unit::Gunner),
        edge(Unit::Ronin),
        f64::from(prospect.kind == Kind::Landing),
    ]
}
