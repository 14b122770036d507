//! Measures the opponents against each other over mirrored battles: each seed is played from both sides.
//!
//! `cargo run --release -p gunbai-bots --example duel -- [SCENARIO[:RULES]] [SEEDS] [SEED] [BOT:BOT]...`

mod checkout;

use std::error::Error;

use gunbai_bots::{character, interval, seat, simulate};
use gunbai_rules::{BySide, registry};

/// The weights are never tuned on this seed.
const SEED: &str = "1600";

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let arg = |index: usize, usual| args.get(index).map_or(usual, String::as_str);
    let (name, rules) = arg(0, "even-10").split_once(':').map_or((arg(0, "even-10"), None), |it| (it.0, Some(it.1)));
    let mut scenario = checkout::scenario(name)?;
    if let Some(rules) = rules {
        scenario = registry::switch(&scenario, ron::from_str(rules)?)?.scenario;
    }
    let (seeds, seed) = (arg(1, "200").parse()?, arg(2, SEED).parse()?);
    let usual = ["samurai:random", "samurai:charge", "samurai:ashigaru", "samurai:samurai"].map(String::from);

    for pair in args.get(3..).filter(|it| !it.is_empty()).unwrap_or(&usual) {
        let (first, second) = pair.split_once(':').ok_or("write a pair of bots as samurai:charge")?;
        let fight = |attacker, defender| -> Result<_, Box<dyn Error>> {
            let named = |name| seat(name).or(character(name)).ok_or(format!("there is no bot `{name}`"));
            let seats = BySide { attacker: named(attacker)?, defender: named(defender)? };
            // A bot against itself would only fight the same battles twice.
            Ok(simulate(&scenario, &seats, if first == second { 2 * seeds } else { seeds }, seed, None, &|| ())?)
        };
        let started = std::time::Instant::now();
        let out = fight(first, second)?;
        let back = if first == second { Default::default() } else { fight(second, first)? };
        let (games, draws) = (out.games + back.games, out.draws + back.draws);
        let score = (out.wins.attacker + back.wins.defender) as f64 + draws as f64 / 2.0;
        let (low, high) = interval(score, games);
        println!(
            "{first}{} scores {:.1}% ({:.1} to {:.1}) against {second} in {games} battles; {draws} draws, {} at nightfall; {:.1} bounds a battle; {:.0} s",
            if first == second { ", attacking," } else { "" },
            100.0 * score / games as f64,
            100.0 * low,
            100.0 * high,
            out.nightfalls + back.nightfalls,
            (out.bounds + back.bounds) as f64 / games as f64,
            started.elapsed().as_secs_f64(),
        );
    }
    Ok(())
}
