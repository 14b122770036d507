//! One harness for every game: random play, with what must always hold checked after each step.
//!
//! `GUNBAI_BATTLES` sets how many battles are fought, shared among the scenarios.

use std::any::Any;
use std::collections::BTreeSet;

use gunbai_bots::{Brief, advance};
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::{Actor, Scenario};
use gunbai_rules::view::{Position, Status};
use gunbai_rules::{Author, Match, Turn, dbx, dux, honour, messengers, registry};
use rayon::prelude::*;

use crate::staging::{LANDING, bots, every_scenario, name, play_out, quick_bots, scenario, start};

const USUAL_BATTLES: usize = 60;
const MOST_STEPS: usize = 5000;
/// Reading a whole save is slow, so it is done after one step in so many, and at the end.
const REOPEN_EVERY: usize = 150;

fn same(a: &dyn Position, b: &dyn Position) -> bool {
    let seen = |it: &dyn Position| (it.turn(), it.summary(), it.pieces(), it.markers());
    // A rule system's own equality also covers what no view shows.
    equal::<dbx::Battle>(a, b)
        .or(equal::<messengers::Battle>(a, b))
        .or(equal::<dux::Battle>(a, b))
        .or(equal::<honour::skirmish::Battle>(a, b))
        .unwrap_or_else(|| seen(a) == seen(b))
}

fn equal<G: Any + PartialEq>(a: &dyn Any, b: &dyn Any) -> Option<bool> {
    Some(a.downcast_ref::<G>()? == b.downcast_ref::<G>()?)
}

pub fn play_and_check(game: &mut dyn Match, random: &mut Random) {
    let muster = game.position().pieces().len();
    let mut statuses = vec![Status::OffTable; muster];
    while !matches!(game.position().turn(), Turn::Over(_)) {
        let before = game.position().snapshot();
        try_a_stale_order(game, before.as_ref(), random);
        let stepped = advance(game).unwrap_or_else(|why| panic!("{}: {why}", name(game)));
        assert!(stepped, "{}: nobody can act", name(game));
        assert!(game.steps() < MOST_STEPS, "{} does not end", name(game));
        assert_eq!(game.position().breaches(), Vec::<String>::new(), "{}", name(game));

        let pieces = game.position().pieces();
        assert_eq!(pieces.len(), muster, "{}", name(game));
        for (piece, was) in pieces.iter().zip(&mut statuses) {
            let to_come = |status| matches!(status, Status::OffTable | Status::InReserve);
            let may_change =
                *was == Status::OffTable || (*was == Status::OnTable || to_come(*was)) && !to_come(piece.status);
            // A skirmish's deployment can be thought better of.
            let may_change = may_change || before.summary().bound == 0 && piece.status == Status::InReserve;
            assert!(piece.status == *was || may_change, "{}: {} came back", name(game), piece.key);
            assert_eq!(piece.pose.is_some(), piece.status == Status::OnTable, "{}: {}", name(game), piece.key);
            *was = piece.status;
        }
        assert!(same(game.position_after(game.steps() - 1).as_ref(), before.as_ref()), "{}: replay", name(game));
        if random.below(REOPEN_EVERY) == 0 {
            check_reopening(game);
        }
    }
    check_reopening(game);
}

/// An order from earlier in the game is well formed and usually illegal. If it is legal, it is undone.
fn try_a_stale_order(game: &mut dyn Match, before: &dyn Position, random: &mut Random) {
    let steps = game.steps();
    let order = game.tell(steps - 1 - random.below(steps.min(40))).expect("a step").order;
    // It might bring a secret reserve on, and then could not be undone.
    if order == "end" && before.pieces().iter().any(|it| it.status == Status::InReserve) {
        return;
    }
    if game.submit(&order, Author::Person).is_ok() {
        game.undo().expect("a person's order can be undone");
    }
    assert!(game.steps() == steps && same(game.position(), before), "{}: `{order}` left a mark", name(game));
}

fn check_reopening(game: &dyn Match) {
    let save = game.save();
    let opened = registry::open(&save).unwrap_or_else(|damage| panic!("{}: {damage}", name(game))).game;
    assert!(same(opened.position(), game.position()) && opened.save() == save, "{}: reopening", name(game));
}

#[test]
fn random_battles_break_no_invariant() {
    random_battles(&every_scenario());
}

pub fn battles() -> usize {
    std::env::var("GUNBAI_BATTLES").map_or(USUAL_BATTLES, |it| it.parse().expect("a count of battles"))
}

pub fn random_battles(scenarios: &[Scenario]) {
    (0..battles()).into_par_iter().for_each(|index| {
        let mut game = start(&scenarios[index % scenarios.len()], bots("random", "random"), index as u64);
        play_and_check(game.as_mut(), &mut Random::new(index as u64, Stream::Batch, 0));
    });
}

#[test]
fn battles_between_the_other_bots_break_none_either() {
    for scenario in every_scenario() {
        let mut game = start(&scenario, bots("charge", "samurai"), 5);
        play_and_check(game.as_mut(), &mut Random::new(5, Stream::Batch, 0));
    }
}

#[test]
fn random_gives_every_kind_of_order() {
    let mut words = BTreeSet::new();
    for (scenario, seed) in every_scenario().iter().flat_map(|it| (0..25).map(move |seed| (it, seed))) {
        let mut game = start(scenario, bots("random", "random"), seed);
        play_out(game.as_mut());
        let orders = (0..game.steps()).filter_map(|step| game.tell(step)).map(|it| it.order);
        orders.for_each(|order| words.extend(order.split(' ').map(str::to_owned)));
    }
    let wanted = "place palisade lift forward back wheel slide to road charge front left right rear evacuate banzai \
                  call-off fight exit end send recall activate shoot challenge accept refuse give hold interrupt wait spend";
    assert_eq!(wanted.split(' ').filter(|word| !words.contains(*word)).collect::<Vec<_>>(), Vec::<&str>::new());
}

#[test]
fn after_any_run_of_play_undo_and_redo_the_log_gives_the_live_state() {
    for (scenario, seed) in every_scenario().iter().zip(0..) {
        let mut game = start(scenario, bots("random", "random"), seed);
        let (mut random, mut undone, mut redone) = (Random::new(seed, Stream::Batch, 0), 0, 0);
        for _ in 0..300 {
            match (random.below(5), game.position().turn()) {
                (0, _) => undone += usize::from(game.undo().is_ok()),
                (1, _) => redone += usize::from(game.redo().is_ok()),
                (_, Turn::Player(side, _)) => {
                    // The bot only supplies the words: just a person's orders can be undone.
                    let order = Brief::new(game.as_ref(), side).decide().expect("an order").order;
                    game.submit(&order, Author::Person).expect("a legal order");
                }
                (_, Turn::Chance(_)) => game.roll().expect("dice are awaited"),
                (_, Turn::Over(_)) => {}
            }
            if random.chance(0.2) {
                check_reopening(game.as_ref());
            }
        }
        assert!(undone > 0 && redone > 0, "{}", name(game.as_ref()));
    }
}

#[test]
fn every_order_of_every_bot_has_a_reason() {
    for bot in quick_bots() {
        let mut game = start(&scenario(LANDING), bots(bot, bot), 2);
        play_out(game.as_mut());
        for told in (0..game.steps()).filter_map(|step| game.tell(step)).filter(|it| matches!(it.actor, Actor::Bot(_)))
        {
            let reason = &told.remarks.reason;
            assert!(reason.starts_with(char::is_lowercase) && !reason.ends_with('.'), "{bot}: {}", told.order);
        }
    }
}
