//! How `samurai` fights a clash: it tries each action on a sketch of the table, and a small network, which the example
//! `instinct` trains by play, says what score to expect from there.

mod attacks;
mod choices;
mod lanes;
mod lessons;
mod lie;
mod net;
mod places;
mod signs;
mod sketch;
#[cfg(test)]
mod tests;
mod upshots;

use std::sync::LazyLock;

use gunbai_rules::Side;
use gunbai_rules::condition::Standing;
use gunbai_rules::honour::skirmish::Battle;
use gunbai_rules::stored::honour::Mission;
pub(super) use lanes::deploy;
pub use lessons::{Drill, Lesson, Rival, practise};
pub use net::{LAYERS, Net};

use super::Reasoned;
use choices::Chooser;
use lie::Lie;
use places::Care;
use sketch::MOST;

static TRAINED: LazyLock<Net> = LazyLock::new(|| {
    Net::from_bytes(include_bytes!("../../../data/honour-instinct.bin")).expect("it was trained for these layers")
});

/// The longest side of a table, and the most turns, that it has practised with.
const TABLE: f64 = 18.0;
const TURNS: u16 = 5;

/// Whether it is a position of the kind that the network was trained on.
pub(super) fn suits(battle: &Battle) -> bool {
    let is_usual = |side: Side| {
        let in_play = battle.force(side).filter(|it| it.is_in_play());
        in_play.clone().all(|it| it.is_on_table())
            && in_play.count() <= MOST
            && battle.force(side).filter(|it| it.warrior.is_hero()).count() == 1
            && battle.hero(side).is_some_and(|it| it.is_on_table())
    };
    battle.mission() == Mission::Clash
        && battle.scenario().house_rules.is_none()
        && battle.bound_limit() <= TURNS
        && battle.ground().size.far_corner().max_element() <= TABLE
        && Side::BOTH.into_iter().all(is_usual)
}

/// Up to so many orders that differ in their warrior or their target, the best first.
pub(super) fn ideas(battle: &Battle, side: Side, most: usize) -> Vec<Reasoned> {
    Chooser::new(battle, &Lie::new(battle), &TRAINED, side, Care::Thorough).pressing().ideas(most)
}
