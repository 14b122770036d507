//! Where provincial units are wanted.

use gunbai_rules::campaign::*;

use super::Lord;
use crate::campaign::Advice;
use crate::campaign::recruiting::{best_army, present};
use crate::campaign::roads::{distances, neighbours};

impl Lord<'_> {
    /// By province: the worth of one more unit there, for being near the border or an army that has room.
    pub(super) fn pulls(&self) -> Vec<f64> {
        let (map, weights) = (self.map, self.weights);
        let has_room = |at: &ProvinceId| {
            let more = present(map, self.clan, *at) + Unit::Spearman.into();
            best_army(more, map.tables()).regulars() == more.regulars()
        };
        let front = distances(map, map.provinces().filter(|&at| !self.is_friendly(at)));
        let armies = distances(map, map.armies(self.clan).map(|it| it.at).filter(has_room));
        let near = |steps: u8| weights.fading.powi(steps.into());
        let pull =
            |(front, army): (u8, u8)| weights.front * near(front.saturating_sub(1)) + weights.muster * near(army);
        front.into_iter().zip(armies).map(pull).collect()
    }

    /// The worth of having these troops in a province through the rivals' turns.
    pub(super) fn standing(&self, at: ProvinceId, force: Force, pulls: &[f64]) -> f64 {
        let might = self.might(force);
        let outlook = match self.map.army(self.clan, at) {
            Some(army) => -self.exposure(at, force, self.head(self.clan, army.level)),
            None => {
                let hopes = neighbours(self.map, at).filter(|&to| self.map[to].field.is_some());
                self.weights.raid * hopes.map(|to| self.hope(to, might)).fold(0.0, f64::max)
            }
        };
        self.tenure(at, force) + outlook + pulls[at.index()] * might
    }

    pub(super) fn shift(&self) -> Option<Advice> {
        let (map, tables, pulls) = (self.map, self.map.tables(), self.pulls());
        let mut choices = Vec::new();
        for from in map.provinces() {
            let (all, free) = (present(map, self.clan, from), map.unmoved(from).without(Unit::Ronin));
            let must_stay = usize::from(free.len() == all.regulars() && map[from].keep.is_none());
            for units in (must_stay..free.len()).map(|staying| free - free.cheapest(staying, tables)) {
                let leaving = self.standing(from, all - units, &pulls) - self.standing(from, all, &pulls);
                for to in neighbours(map, from).filter(|&to| map[to].field.is_none_or(|it| it.clan == self.clan)) {
                    let hosts = present(map, self.clan, to);
                    let coming = self.standing(to, hosts + units, &pulls) - self.standing(to, hosts, &pulls);
                    let reason = match map[to] {
                        Holding { field: None, keep: None, .. } => "takes the open province",
                        Holding { field: None, .. } => "lays siege",
                        _ if map.army(self.clan, to).is_some() => "sends men to the army",
                        _ => "sends men to the front",
                    };
                    // For each unit, so that one goes to each open province before many go to one.
                    choices.push(((leaving + coming) / units.len() as f64, Order::Move { from, to, units }, reason));
                }
            }
        }
        self.best_gain(choices)
    }
}
