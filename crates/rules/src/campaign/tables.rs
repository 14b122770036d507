//! What follows from the campaign's numbers alone.

use std::sync::LazyLock;

use super::{Body, Force, Tables, Unit};

static STANDARD: LazyLock<Tables> =
    LazyLock::new(|| ron::from_str(include_str!("../../data/campaign.ron")).expect("data/campaign.ron is well formed"));

impl Tables {
    /// Every die of the campaign is a d12.
    pub const DIE: u8 = 12;

    pub fn standard() -> &'static Tables {
        &STANDARD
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
