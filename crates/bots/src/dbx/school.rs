//! This family of rules, as the seats and the coach see it.

use gunbai_rules::Side;
use gunbai_rules::dbx::Battle;
use gunbai_rules::dice::Random;

use super::samurai::Matchups;
use super::{Commander, Trial};
use crate::Decision;
use crate::registry::{Mind, School};

impl School for Battle {
    fn decide(&self, Mind { bot, script, memory }: Mind, random: &mut Random) -> Option<Decision> {
        Commander { bot, script, memory: memory.to_vec() }.decide(self, random)
    }

    fn results(&self, side: Side, positions: &[&Battle], seed: u64, sets: u64) -> Vec<f64> {
        let trial = Matchups::with_usual(self, |it| Trial::new(self, side, &Commander::unknown(), it, seed));
        trial.sums(positions, 0..sets)
    }

    fn shortlist(&self) -> Vec<Decision> {
        super::shortlist(self).iter().map(|(order, reason)| Decision::new(self.write_order(order), reason)).collect()
    }
}
