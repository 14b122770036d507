//! Measures Messengers in mirrored games: the opponents, each troop, and a messenger.
//!
//! `cargo run --release -p gunbai-bots --example messengers -- [bots|daimyo|troops|messengers] [GAMES] [HOUSE RULES]`

mod checkout;

use std::error::Error;

use gunbai_bots::{interval, simulate};
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::{BySide, Side, edit};

/// A change to one side's usual army: so many of one troop go, and so many of another come.
type Swap = (&'static str, usize, &'static str, usize);

const SAME: Swap = ("ashigaru", 0, "ashigaru", 0);
const TROOPS: [Swap; 6] = [
    ("ashigaru", 2, "teppo", 2),
    ("ashigaru", 2, "foot samurai", 2),
    ("ashigaru", 2, "mounted samurai", 2),
    ("foot samurai", 2, "ashigaru", 2),
    ("foot samurai", 2, "teppo", 2),
    ("foot samurai", 2, "mounted samurai", 2),
];
const MESSENGERS: [Swap; 5] = [
    ("messenger", 3, "messenger", 0),
    ("messenger", 1, "messenger", 0),
    ("messenger", 0, "messenger", 1),
    ("messenger", 0, "messenger", 4),
    ("ashigaru", 1, "ashigaru", 0),
];

fn main() -> Result<(), Box<dyn Error>> {
    let arg = |nth| std::env::args().nth(nth);
    let games: u64 = arg(2).map_or(Ok(400), |it| it.parse())?;
    let even = Scenario { house_rules: arg(3), ..checkout::scenario("messengers-even")? };
    let swapped = |swaps: &[Swap]| swaps.iter().map(|&it| (["samurai"; 2], it)).collect();
    let trials: Vec<([&str; 2], Swap)> = match arg(1).as_deref() {
        Some("troops") => swapped(&TROOPS),
        Some("messengers") => swapped(&MESSENGERS),
        Some("daimyo") => vec![(["daimyo", "samurai"], SAME)],
        _ => ["random", "charge", "ashigaru", "samurai"].map(|it| (["samurai", it], SAME)).into(),
    };
    for (bots, swap) in trials {
        let (mut points, mut nightfalls, mut bounds, mut first) = (0.0, 0, 0, 0.0);
        for side in Side::BOTH {
            let seats = BySide::new(|it| Seat::bot(bots[usize::from(it != side)]));
            let tally = simulate(&with(&even, side, swap), &seats, games / 2, 1, None, &|| ())?;
            points += tally.wins[side] as f64 + tally.draws as f64 / 2.0;
            (nightfalls, bounds, first) =
                (nightfalls + tally.nightfalls, bounds + tally.bounds, first + tally.score() / 2.0);
        }
        let ((low, high), share) = (interval(points, games), |count: f64| 100.0 * count / games as f64);
        let (goes, fewer, comes, more) = swap;
        println!(
            "{} v {}, -{fewer} {goes} +{more} {comes}: {:.1}% ({:.1} to {:.1}); {:.1}% out of time; {:.1} bounds; attacker {:.0}%",
            bots[0],
            bots[1],
            share(points),
            100.0 * low,
            100.0 * high,
            share(nightfalls as f64),
            bounds as f64 / games as f64,
            100.0 * first,
        );
    }
    Ok(())
}

fn with(scenario: &Scenario, side: Side, (goes, fewer, comes, more): Swap) -> Scenario {
    let mut scenario = scenario.clone();
    for _ in 0..fewer {
        let index = scenario.armies[side].elements.iter().rposition(|it| it.troop == goes);
        index.into_iter().for_each(|it| drop(edit::remove(&mut scenario, side, it)));
    }
    (0..more).for_each(|_| _ = edit::add(&mut scenario, side, edit::recruit(comes)));
    scenario
}
