//! The exact chances of a dice battle fought to the end, with the usual losses (6).

use super::{Force, Host, Tables, Volley};
use crate::{BySide, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    /// That this side alone has survivors.
    pub wins: BySide<f64>,
    pub neither: f64,
    /// The units that each side can expect to lose.
    pub losses: BySide<f64>,
}

/// For each number of units lost, the chances of each number of hits in the ranged volley and in the melee.
fn volleys(mut host: Host, tables: &Tables) -> Vec<[Vec<f64>; 2]> {
    let mut volleys = Vec::with_capacity(host.len());
    while let Some((body, unit)) = host.next_loss(tables) {
        volleys.push([Volley::Ranged, Volley::Melee].map(|volley| hits(host.rollers(volley, tables), tables)));
        host[body] -= unit.into();
    }
    volleys
}

fn hits(rollers: Force, tables: &Tables) -> Vec<f64> {
    let mut chances = vec![0.0; rollers.len() + 1];
    chances[0] = 1.0;
    for (before, unit) in rollers.units().enumerate() {
        let hit = Tables::chance(tables.units[unit].hits);
        for count in (0..=before).rev() {
            chances[count + 1] += chances[count] * hit;
            chances[count] *= 1.0 - hit;
        }
    }
    chances
}

/// The usual losses come in a fixed order, so a battle's whole state is how many each side has lost.
pub fn odds(hosts: BySide<Host>, first_shot: Option<Side>, tables: &Tables) -> Odds {
    let (attacker, defender) = (volleys(hosts.attacker, tables), volleys(hosts.defender, tables));
    let (rows, columns) = (attacker.len(), defender.len());
    let cell = |row: usize, column: usize| row.min(rows) * (columns + 1) + column.min(columns);
    // The chance of coming to each state just before a ranged volley, and just before a melee.
    let mut comes = vec![[0.0; 2]; (rows + 1) * (columns + 1)];
    let opening = first_shot.map_or(Force::NONE, |side| hosts[side].rollers(Volley::FirstShot, tables));
    for (count, chance) in hits(opening, tables).into_iter().enumerate() {
        comes[if first_shot == Some(Side::Attacker) { cell(0, count) } else { cell(count, 0) }][0] += chance;
    }

    let mut odds = Odds::default();
    for (row, column) in (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column))) {
        let [fresh, closing] = comes[cell(row, column)];
        let Some((ours, theirs)) = attacker.get(row).zip(defender.get(column)) else {
            let chance = fresh + closing;
            *match (row < rows, column < columns) {
                (true, _) => &mut odds.wins.attacker,
                (_, true) => &mut odds.wins.defender,
                _ => &mut odds.neither,
            } += chance;
            odds.losses.attacker += chance * row as f64;
            odds.losses.defender += chance * column as f64;
            continue;
        };
        // A sequence with no hit comes back to the same state, any number of times.
        let [no_shot, no_blow] = [0, 1].map(|volley| ours[volley][0] * theirs[volley][0]);
        let ranged = (fresh + closing * no_blow) / (1.0 - no_shot * no_blow);
        for (volley, visits) in [ranged, closing + ranged * no_shot].into_iter().enumerate() {
            for (taken, &their_chance) in theirs[volley].iter().enumerate() {
                for (given, &our_chance) in ours[volley].iter().enumerate().skip(usize::from(taken == 0)) {
                    comes[cell(row + taken, column + given)][1 - volley] += visits * their_chance * our_chance;
                }
            }
        }
    }
    odds
}
