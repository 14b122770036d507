//! The record of a game: its dice, undo, taking back and seeking.

use gunbai_rules::stored::{Actor, Remarks, Seat};
use gunbai_rules::{Author, Match, Side, registry};
use proptest::prelude::*;

use crate::sketch::{self, Frame};
use crate::skirmish::{Skirmish, cases};
use crate::story::battle;

fn two_generals(seed: u64) -> Box<dyn Match> {
    sketch::start(&sketch::scenario("a1 daimyo 5,2 0; d1 daimyo 5,14 180", Frame::TABLE), Some(seed))
}

fn order(game: &mut dyn Match, order: &str) {
    game.submit(order, Author::Person).expect("a legal order");
}

/// The PIP dice of so many bounds in which nobody moves.
fn pips(game: &mut dyn Match, bounds: usize) -> Vec<u8> {
    let bound = |_| {
        game.roll().expect("a die is awaited");
        let pips = battle(game.position()).pips();
        order(game, "end");
        pips
    };
    (0..bounds).map(bound).collect()
}

/// A save goes on with the dice of its seed, so these may not change between versions.
#[test]
fn the_first_rolls_of_a_seed_never_change() {
    assert_eq!(pips(&mut *two_generals(7), 12), [5, 4, 3, 5, 2, 3, 3, 6, 3, 1, 5, 6]);
}

#[test]
fn a_seed_gives_the_same_dice_whoever_holds_a_side_and_whatever_is_undone() {
    let mut game = two_generals(7);
    game.set_seat(Side::Attacker, Seat::bot("samurai"));
    game.roll().unwrap();
    game.submit("move a1 forward 1", Author::Bot(Remarks::default())).unwrap();
    order(&mut *game, "end");
    game.undo().unwrap();
    order(&mut *game, "end");
    assert_eq!(pips(&mut *game, 11), pips(&mut *two_generals(7), 12)[1..]);
    assert_ne!(pips(&mut *two_generals(8), 12), pips(&mut *two_generals(7), 12));
}

#[test]
fn dice_are_typed_only_in_a_game_of_manual_dice() {
    assert!(two_generals(7).submit("roll 6", Author::Person).unwrap_err().0.contains("--manual-dice"));
}

#[test]
fn no_plain_undo_crosses_a_roll_or_a_bots_order() {
    let mut game = two_generals(7);
    assert!(game.undo().is_err());
    game.roll().unwrap();
    order(&mut *game, "move a1 forward 1");
    assert!(game.undo().is_ok() && game.undo().is_err());
    game.submit("end", Author::Bot(Remarks::default())).unwrap();
    assert!(game.undo().is_err());
}

#[test]
fn a_new_order_forgets_what_was_undone() {
    let mut game = two_generals(7);
    game.roll().unwrap();
    order(&mut *game, "move a1 forward 1");
    game.undo().unwrap();
    assert!(game.can_redo());
    order(&mut *game, "end");
    assert!(game.redo().is_err());
}

#[test]
fn a_take_back_is_recorded_and_fresh_dice_follow_even_after_a_save() {
    let straight = pips(&mut *two_generals(7), 20);
    let mut game = two_generals(7);
    pips(&mut *game, 5);
    game.take_back(1).unwrap();
    assert_eq!((game.position().summary().bound, game.actor(1)), (1, Some(Actor::TakeBack)));
    assert_eq!(pips(&mut *game, 5), straight[5..10]);
    game.take_back(1).unwrap();
    assert_eq!(pips(&mut *registry::open(&game.save()).unwrap().game, 10), straight[10..]);
    assert!(game.take_back(0).is_err() && game.take_back(game.steps()).is_err());
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn seeking_to_a_step_equals_playing_to_it_however_often(seed: u64) {
        let mut skirmish = Skirmish::new(seed, Some(seed));
        let mut played = vec![skirmish.battle().clone()];
        while !skirmish.is_over() {
            skirmish.step();
            played.push(skirmish.battle().clone());
        }
        for (step, live) in played.iter().enumerate().rev().chain(played.iter().enumerate()) {
            prop_assert!(battle(&*skirmish.game.position_after(step + 1)) == live, "step {}", step);
        }
    }

    #[test]
    fn after_any_run_of_play_undo_and_redo_the_save_gives_the_live_game(seed: u64) {
        let mut skirmish = Skirmish::new(seed, Some(seed));
        while !skirmish.is_over() {
            let before = skirmish.battle().clone();
            skirmish.step();
            let after = skirmish.battle().clone();
            if skirmish.random.chance(0.3) && skirmish.game.undo().is_ok() {
                prop_assert!(*skirmish.battle() == before);
                if skirmish.random.chance(0.5) {
                    skirmish.game.redo()?;
                    prop_assert!(*skirmish.battle() == after);
                }
            }
            if skirmish.random.chance(0.1) {
                let reopened = registry::open(&skirmish.game.save())?.game;
                prop_assert!(battle(reopened.position()) == skirmish.battle());
            }
        }
    }

    #[test]
    fn a_game_reopened_at_every_step_is_the_same_game(seed: u64) {
        let (mut straight, mut broken) = (Skirmish::new(seed, Some(seed)), Skirmish::new(seed, Some(seed)));
        while !straight.is_over() && straight.game.steps() < 30 {
            straight.step();
            broken.step();
            broken.game = registry::open(&broken.game.save())?.game;
        }
        prop_assert_eq!(straight.game.save(), broken.game.save());
    }
}
