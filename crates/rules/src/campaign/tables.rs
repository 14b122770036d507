//! What follows from the campaign's numbers alone.

use std::sync::LazyLock;

use super::{Body, Force, Tables, Unit};

static STANDARD: LazyLock<Tables> =
    LazyLock::new(|| ron::from_str(include_str!("../../data/campaign.ron")).expect("data/campaign.ron is well formed"));

impl Tables {
    /// Every die of the campaign is a d12.
    pub const DIE: u8 = 12;

    /// Of rolling this or less.
    pub fn chance(roll: u8) -> f64 {
        f64::from(roll) / f64::from(Tables::DIE)
    }

    pub fn standard() -> &'static Tables {
        &STANDARD
    }

    /// Whether play with them can neither divide by nought nor go on for ever.
    pub(super) fn are_sound(&self) -> bool {
        let rates = [self.provinces_per_koku, self.marks_per_level, self.top_level, self.provincial_units];
        Unit::ALL.iter().all(|unit| self.losses.contains(unit) && (1..=Tables::DIE).contains(&self.units[*unit].hits))
            && Unit::TROOPS.iter().all(|unit| self.levies.iter().any(|levy| levy.units.contains(unit)))
            && rates.into_iter().chain(self.levies.iter().map(|levy| levy.per_koku)).all(|rate| rate > 0)
            && self.provinces > 0
            && self.first_army[Unit::Daimyo] == 1
    }

    /// The least koku that levy these units. Part of what a koku buys costs the whole koku.
    pub fn levy_cost(&self, units: Force) -> usize {
        let count = |kinds: &[Unit]| kinds.iter().map(|&unit| usize::from(units[unit])).sum::<usize>();
        self.levies.iter().map(|levy| count(&levy.units).div_ceil(usize::from(levy.per_koku))).sum()
    }

    /// Whether these units are few enough for one army or one provincial force (1.2), leaving ronin aside.
    pub fn holds(&self, body: Body, force: Force) -> bool {
        match body {
            Body::Army => {
                force[Unit::Daimyo] <= 1
                    && force.samurai() <= usize::from(self.army_samurai)
                    && force.ashigaru() <= usize::from(self.army_ashigaru)
            }
            Body::Provincial => !force.has(Unit::Daimyo) && force.regulars() <= usize::from(self.provincial_units),
            Body::Bonus => force.is_empty(),
        }
    }
}
