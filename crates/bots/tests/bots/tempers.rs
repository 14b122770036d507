//! No bot freezes: every one, under any orders and in any temper, ends every scenario.

use gunbai_rules::stored::{Line, Scenario, Script, Seat, Stance, Temper, Wing};
use gunbai_rules::table::Point;
use gunbai_rules::{BySide, Turn};

use crate::staging::{bots, every_scenario, name, play_out, quick_bots, start};

fn ends(scenario: &Scenario, seats: BySide<Seat>, seed: u64) {
    let mut game = start(scenario, seats, seed);
    play_out(game.as_mut());
    assert!(matches!(game.position().turn(), Turn::Over(_)), "{}", name(game.as_ref()));
}

fn samurai(script: Script) -> Seat {
    Seat::Bot { name: "samurai".into(), script: Some(script) }
}

#[test]
fn every_bot_ends_every_scenario_against_itself() {
    for scenario in every_scenario() {
        quick_bots().for_each(|bot| ends(&scenario, bots(bot, bot), 1));
    }
}

/// It thinks for seconds in a bound, so its day is short.
#[test]
fn daimyo_ends_every_scenario_at_either_extreme_of_temper() {
    for mut scenario in every_scenario() {
        scenario.bound_limit = Some(2);
        let seats = BySide::new(|side| {
            let extreme = f64::from(side as u8);
            let temper = Temper { boldness: extreme, patience: 1.0 - extreme, flanking: extreme };
            let script = Script { temper, ..scenario.armies[side].script.clone().unwrap_or_default() };
            Seat::Bot { name: "daimyo".into(), script: Some(script) }
        });
        ends(&scenario, seats, 1);
    }
}

/// The eight extremes meet in pairs, each with its army's own plan.
#[test]
fn every_extreme_of_temper_ends_every_scenario() {
    for scenario in every_scenario() {
        for corner in 0..4_u8 {
            let seats = BySide::new(|side| {
                let bit = |nth: u8| f64::from((corner ^ (7 * side as u8)) >> nth & 1);
                let temper = Temper { boldness: bit(0), patience: bit(1), flanking: bit(2) };
                samurai(Script { temper, ..scenario.armies[side].script.clone().unwrap_or_default() })
            });
            ends(&scenario, seats, corner.into());
        }
    }
}

#[test]
fn every_standing_order_ends_every_scenario_from_either_side() {
    use Stance::*;
    let off_the_table = Advance(Point::new(-5.0, 90.0));
    let orders = [Hold, off_the_table, Flank(Wing::Left), Screen, Reserve, Withdraw, Banzai, CallOff];
    for mut scenario in every_scenario() {
        // Most of these never fight, and a whole day of that shows nothing that its morning does not.
        scenario.bound_limit = Some(10);
        for first in 0..orders.len() {
            let seats = BySide::new(|side| {
                let order = orders[(first + 3 * side as usize) % orders.len()];
                samurai(Script { plan: vec![Line { wing: None, when: None, order, say: None }], ..Script::default() })
            });
            ends(&scenario, seats, first as u64);
        }
    }
}
