//! The clashes that are practised on. Every one has a new village.

use std::any::Any;

use gunbai_rules::dice::Random;
use gunbai_rules::honour::skirmish::Battle;
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::{BySide, Terms, registry};

/// The share that are fought with forces of any kind, and not with the scenario's own.
const MIXED: f64 = 0.35;

/// None if it cannot be set up.
pub fn clash(even: &Scenario, random: &mut Random) -> Option<Battle> {
    let mut scenario = even.clone();
    if random.chance(MIXED) {
        crate::forces::mix(&mut scenario, random);
    }
    let terms = Terms { seats: BySide::new(|_| Seat::Person), seed: random.word(), manual_dice: true };
    let game = registry::start(&scenario, terms).ok()?;
    (game.position() as &dyn Any).downcast_ref::<Battle>().cloned()
}
