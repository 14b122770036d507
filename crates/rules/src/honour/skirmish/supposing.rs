//! What might be, for opponents who weigh a move before they make it.

use super::{Attack, Battle, Odds, Unit};

impl Battle {
    /// A copy in which one warrior is as this copy of him is.
    pub fn supposing(&self, unit: &Unit) -> Battle {
        let mut copy = self.clone();
        copy.units[unit.id.index()] = *unit;
        copy
    }

    /// Of a blow from where this copy of him stands, however he came there.
    pub fn odds_of_striking(&self, unit: &Unit, attack: Attack) -> Odds {
        self.odds_from(unit, attack, false)
    }
}
