//! Measures Test of Honour: the opponents in mirrored skirmishes on each mission, and the scenarios.
//!
//! `cargo run --release -p gunbai-bots --example honour -- [bots|daimyo|network|scenarios] [GAMES] [SEED]`

#[path = "instinct/forces.rs"]
mod forces;

use std::error::Error;

use gunbai_bots::{interval, simulate};
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::honour::Mission;
use gunbai_rules::stored::{Scenario, Script, Seat, Temper};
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
        Some("network") => return network(games, seed),
        Some("daimyo") => vec![["daimyo", "samurai"]],
        _ => ["random", "charge", "ashigaru", "samurai"].map(|rival| ["samurai", rival]).into(),
    };
    for mission in Mission::ALL {
        let even = Scenario { mission, ..bundled("honour-even")? };
        pairs.iter().try_for_each(|&bots| measure(mission.name(), &even, bots, games, seed))?;
    }
    Ok(())
}

/// `samurai` in a clash, against itself with only its weights, which the least change of temper leaves it with.
fn network(games: u64, seed: u64) -> Fallible {
    let (even, seats) = (bundled("honour-even")?, BySide::new(|_| Seat::bot("samurai")));
    let script = Script { temper: Temper { flanking: 0.5001, ..Temper::default() }, ..Script::default() };
    let mixed = |nth| {
        let mut scenario = even.clone();
        forces::mix(&mut scenario, &mut Random::new(seed, Stream::Batch, nth));
        read::faults(&scenario).is_empty().then_some(scenario)
    };
    let mixed: Vec<Scenario> = (0..).filter_map(mixed).take(games as usize / 4).collect();
    for (title, scenarios) in [("Even forces", vec![even; mixed.len()]), ("Mixed forces", mixed)] {
        let (mut points, games) = (0.0, 4 * scenarios.len() as u64);
        for ((nth, scenario), side) in (0..).zip(&scenarios).flat_map(|it| Side::BOTH.map(|side| (it, side))) {
            let mut scenario = scenario.clone();
            scenario.armies[side.enemy()].script = Some(script.clone());
            let tally = simulate(&scenario, &seats, 2, seed.wrapping_add(nth), None, &|| ())?;
            points += tally.wins[side] as f64 + tally.draws as f64 / 2.0;
        }
        let (low, high) = interval(points, games);
        let [score, low, high] = [points / games as f64, low, high].map(|it| 100.0 * it);
        println!("{title}, the network v the weights: {score:.1}% ({low:.1} to {high:.1})");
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
