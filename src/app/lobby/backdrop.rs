//! The battle that stands behind a menu.

use bevy::prelude::*;
use gunbai_rules::stored::{Rules, Scenario, Seat};
use gunbai_rules::{Match, Side, registry};

use super::{Lobby, shelve, start};
use crate::app::battle::{self, Battle};
use crate::app::table::{Framing, View};

/// The same ground with both armies drawn up by the computer, to look at behind a menu.
pub(super) fn backdrop(world: &mut World, like: &dyn Match) {
    let Ok(mut game) = registry::open(&like.save()).map(|it| it.game) else { return };
    game.set_manual_dice(false);
    game.set_umpired(false);
    Side::BOTH.into_iter().for_each(|side| game.set_seat(side, Seat::bot("samurai")));
    while game.position().summary().bound == 0 && gunbai_bots::advance(game.as_mut()) == Ok(true) {}
    let pieces = game.position().pieces();
    let defenders: Vec<_> = pieces.iter().filter(|it| it.side == Side::Defender).filter_map(|it| it.pose).collect();
    let middle = defenders.iter().map(|it| it.at).sum::<gunbai_rules::table::Point>() / defenders.len().max(1) as f64;
    let facing = game.header().scenario.armies.defender.edge.inward();
    let last = battle::set_up(world, Battle::new(game, None));
    shelve(world, last);
    world.resource_mut::<Framing>().cut_to(View::Showcase(gunbai_rules::table::Pose::new(middle, facing)));
}

pub(super) fn draw_up(world: &mut World, scenario: &Scenario) -> Result<(), String> {
    start(world, scenario).map(|game| backdrop(world, game.as_ref()))
}

/// Changes the backdrop if it is of another age than these rules, or is played with other dice.
pub(in crate::app) fn set_the_scene(world: &mut World, rules: Rules) {
    let (now, wanted) = (world.resource::<Battle>().idiom(), registry::system(rules).idiom);
    if (now.period, now.die) != (wanted.period, wanted.die) {
        let own = world.resource::<Lobby>().scenarios.iter().find(|it| it.rules == rules).cloned();
        own.into_iter().for_each(|it| _ = draw_up(world, &it));
    }
}
