//! Batches of battles, and what they show of the bots' strength.

use std::sync::atomic::{AtomicU64, Ordering};

use gunbai_bots::{Tally, interval, simulate};
use gunbai_rules::BySide;
use gunbai_rules::stored::Seat;

use crate::staging::{bots, bundled};

fn batch(scenario: &str, seats: BySide<Seat>, games: u64) -> Tally {
    simulate(&bundled(scenario), &seats, games, 11, None, &|| ()).expect("a batch")
}

#[test]
fn one_seed_gives_one_tally_on_one_thread_or_two() {
    let (scenario, seats) = (bundled("even-10"), bots("samurai", "random"));
    let tally = |seed, threads| simulate(&scenario, &seats, 8, seed, Some(threads), &|| ()).unwrap();
    assert_eq!(tally(3, 1), tally(3, 2));
    assert_ne!(tally(3, 1), tally(4, 1));
}

#[test]
fn every_battle_is_counted_and_reported_once() {
    let done = AtomicU64::new(0);
    let count = || _ = done.fetch_add(1, Ordering::Relaxed);
    let tally = simulate(&bundled("even-10"), &bots("random", "charge"), 30, 1, Some(2), &count).unwrap();
    assert_eq!([tally.games, tally.wins.attacker + tally.wins.defender + tally.draws, done.into_inner()], [30; 3]);
    assert!(tally.orders > tally.bounds && tally.bounds > tally.games);
}

#[test]
fn battles_cut_short_by_night_are_draws() {
    let mut scenario = bundled("even-10");
    scenario.bound_limit = Some(1);
    let tally = simulate(&scenario, &bots("charge", "charge"), 4, 1, Some(1), &|| ()).unwrap();
    assert_eq!([tally.draws, tally.nightfalls, tally.bounds], [4; 3]);
}

#[test]
fn a_batch_does_not_wait_for_a_person() {
    let seats = BySide { attacker: Seat::Person, defender: Seat::bot("charge") };
    let refusal = simulate(&bundled("even-10"), &seats, 2, 1, Some(1), &|| ()).unwrap_err();
    assert!(refusal.0.contains("seat a bot"), "{refusal}");
}

#[test]
fn the_interval_is_wilsons() {
    let rounded = |(low, high): (f64, f64)| [low, high].map(|it| (it * 1e4).round() as u32);
    assert_eq!(rounded(interval(50.0, 100)), [4038, 5962]);
    assert_eq!(rounded(interval(10.0, 10)), [7225, 10000]);
    assert_eq!(rounded(interval(0.0, 0)), [0, 10000]);
}

/// Loose bounds, so that a mended rule does not trip them. The `duel` example gives the real figures.
#[test]
fn samurai_beats_the_baselines_from_either_side() {
    for (baseline, at_least) in [("random", 57), ("charge", 46), ("ashigaru", 36)] {
        let attacking = batch("even-10", bots("samurai", baseline), 30).wins.attacker;
        let defending = batch("even-10", bots(baseline, "samurai"), 30).wins.defender;
        assert!(attacking + defending >= at_least, "{attacking} and {defending} of 30 against {baseline}");
    }
}

#[test]
fn two_samurai_fight_to_a_finish_and_either_may_win() {
    for scenario in ["even-10", "nagashino", "miyajima"] {
        let tally = batch(scenario, bots("samurai", "samurai"), 20);
        assert!(tally.nightfalls < 2 && tally.wins.attacker.min(tally.wins.defender) >= 2, "{scenario}: {tally:?}");
    }
}
