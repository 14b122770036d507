//! Which units a side loses to the dice (6.1).

use super::{Body, Host, Tables, Unit};

impl Host {
    /// The unit that the next hit kills by default: bonus units first, then the least valuable, the daimyo last, and
    /// never one that would leave too many ronin. Of two alike, the provincial one goes before the army's.
    pub fn next_loss(self, tables: &Tables) -> Option<(Body, Unit)> {
        if let Some(unit) = tables.losses.into_iter().find(|&unit| self.bonus.has(unit)) {
            return Some((Body::Bonus, unit));
        }
        let may_go = |&(body, unit): &(Body, Unit)| {
            self[body].has(unit) && (unit == Unit::Ronin || (self[body] - unit.into()).excess_ronin() == 0)
        };
        tables.losses.into_iter().flat_map(|unit| [(Body::Provincial, unit), (Body::Army, unit)]).find(may_go)
    }

    /// What so many hits kill by default. Taking them all at once or a few at a time comes to the same.
    pub fn default_losses(self, hits: usize, tables: &Tables) -> Host {
        let mut left = self;
        for _ in 0..hits {
            let Some((body, unit)) = left.next_loss(tables) else { break };
            left[body] -= unit.into();
        }
        self - left
    }
}
