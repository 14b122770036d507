//! Measures Test of Honour: the opponents in mirrored skirmishes on each mission, and the scenarios.
//!
//! `cargo run --release -p gunbai-bots --example honour -- [bots|daimyo|scenarios] [GAMES] [SEED]`

use std::error::Error;

use gunbai_bots::{interval, simulate};
use gunbai_rules::stored::honour::Mission;
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::{BySide, Side, read};

type Fallible<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> Fallible {
    let number = |nth, usual| std::env::args().nth(nth).map_or(Ok(usual), |it| it.parse::<u64>());
    let (games, seed) = (number(2, 400)?, number(3, 1)?);
    let pairs = match std::env::args().nth(1).as_deref() {
        Some("scenarios") => {
            let names = ["honour-clash", "honour-village", "honour-spy"];
            return names.into_iter().try_for_each(|it| measure(it, &bundled(it)?, ["samurai"; 2], games, seed));
        }
        Some("daimyo") => vec![["daimyo", "samurai"]],
        _ => ["random", "charge", "ashigaru", "samurai"].map(|rival| ["samurai", rival]).into(),
    };
    for mission in Mission::ALL {
        let even = Scenario { mission, ..bundled("honour-even")? };
        pairs.iter().try_for_each(|&bots| measure(mission.name(), &even, bots, games, seed))?;
    }
    Ok(())
}

fn bundled(name: &str) -> Fallible<Scenario> {
    let bytes = std::fs::read(format!("{}/../../scenarios/{name}.ron", env!("CARGO_MANIFEST_DIR")))?;
    Ok(read::scenario(&bytes).map_err(|it| format!("{name}: {it}"))?)
}

/// The first bot takes each side on the same seeds. Against itself, the score is the attacker's.
fn measure(title: &str, scenario: &Scenario, bots: [&str; 2], games: u64, seed: u64) -> Fallible {
    let sides = &Side::BOTH[..if bots[0] == bots[1] { 1 } else { 2 }];
    let (mut wins, mut draws, mut turns, each) = (0, 0, 0, games / sides.len() as u64);
    for &side in sides {
        let seats = BySide::new(|it| Seat::bot(bots[usize::from(it != side)]));
        let tally = simulate(scenario, &seats, each, seed, None, &|| ())?;
        (wins, draws, turns) = (wins + tally.wins[side], draws + tally.draws, turns + tally.bounds);
    }
    let (points, games) = (wins as f64 + draws as f64 / 2.0, each * sides.len() as u64);
    let ((low, high), mean) = (interval(points, games), |count: f64| count / games as f64);
    let [score, low, high, drawn] = [mean(points), low, high, mean(draws as f64)].map(|it| 100.0 * it);
    let ([first, second], turns) = (bots, mean(turns as f64));
    println!("{title}, {first} v {second}: {score:.1}% ({low:.1} to {high:.1}); {drawn:.1}% drawn; {turns:.1} turns");
    Ok(())
}
