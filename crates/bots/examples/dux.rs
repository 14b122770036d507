//! Measures Dux Bellorum: the opponents in mirrored games, `save_dice`, the ready-made armies, and the scenarios.
//!
//! `cargo run --release -p gunbai-bots --example dux -- [bots|daimyo|save-dice|lists|scenarios] [GAMES] [HOUSE RULES]`

mod checkout;

use std::collections::BTreeMap;
use std::error::Error;

use gunbai_bots::{advance, interval, simulate};
use gunbai_rules::stored::{Ending, Rules, Scenario, Seat};
use gunbai_rules::{BySide, Side, Terms, Turn, registry};
use rayon::prelude::*;

type Fallible<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> Fallible {
    let arg = |nth| std::env::args().nth(nth);
    let games: u64 = arg(2).map_or(Ok(400), |it| it.parse())?;
    let even = Scenario { house_rules: arg(3), ..checkout::scenario("dux-even")? };
    match arg(1).as_deref() {
        Some("daimyo") => mirrored("daimyo v samurai", |_| even.clone(), ["daimyo", "samurai"], games),
        Some("save-dice") => save_dice(&even, games),
        Some("lists") => {
            let levy = registry::levy(Rules::DuxBellorum).ok_or("there are no lists")?;
            levy.lists.iter().try_for_each(|list| {
                let with = |side| {
                    let mut scenario = even.clone();
                    levy.write(&list.ready, &mut scenario, side);
                    scenario
                };
                mirrored(&list.name, with, ["samurai"; 2], games)
            })
        }
        Some("scenarios") => ["badon", "catraeth", "dux-even"].into_iter().try_for_each(|name| {
            let tally =
                simulate(&checkout::scenario(name)?, &BySide::new(|_| Seat::bot("samurai")), games, 1, None, &|| ())?;
            let ((low, high), turns) = (tally.interval(), tally.bounds as f64 / games as f64);
            println!(
                "{name}: attacker {:.1}% ({:.1} to {:.1}); {turns:.1} turns; {tally:?}",
                100.0 * tally.score(),
                100.0 * low,
                100.0 * high
            );
            Ok(())
        }),
        _ => ["random", "charge", "ashigaru", "samurai"]
            .into_iter()
            .try_for_each(|rival| mirrored(&format!("samurai v {rival}"), |_| even.clone(), ["samurai", rival], games)),
    }
}

/// The first bot takes each side in half of the games, on the same seeds.
fn mirrored(title: &str, scenario: impl Fn(Side) -> Scenario, bots: [&str; 2], games: u64) -> Fallible {
    let (mut points, mut nightfalls, mut turns) = (0.0, 0, 0);
    for side in Side::BOTH {
        let tally = simulate(
            &scenario(side),
            &BySide::new(|it| Seat::bot(bots[usize::from(it != side)])),
            games / 2,
            1,
            None,
            &|| (),
        )?;
        points += tally.wins[side] as f64 + tally.draws as f64 / 2.0;
        (nightfalls, turns) = (nightfalls + tally.nightfalls, turns + tally.bounds);
    }
    let ((low, high), each) = (interval(points, games), |count: f64| count / games as f64);
    let [score, low, high, late] = [each(points), low, high, each(nightfalls as f64)].map(|it| 100.0 * it);
    println!("{title}: {score:.1}% ({low:.1} to {high:.1}); {late:.1}% out of time; {:.1} turns", each(turns as f64));
    Ok(())
}

/// What is counted in one game of `samurai` against itself.
fn count(scenario: &Scenario, seed: u64) -> Fallible<BTreeMap<String, f64>> {
    let terms = Terms { seats: BySide::new(|_| Seat::bot("samurai")), seed, manual_dice: false };
    let (mut game, mut counts) = (registry::start(scenario, terms).map_err(|_| "it is unsound")?, BTreeMap::new());
    let mut add = |what: String, count: f64| *counts.entry(what).or_default() += count;
    while advance(game.as_mut())? {
        add("questions to each player".into(), if game.position().query().is_some() { 0.5 } else { 0.0 });
        for spent in game.report(game.steps() - 1).iter().filter(|it| it["kind"] == "spent") {
            add(format!("points spent on {}", spent["on"]), spent["points"].as_f64().unwrap_or(0.0));
        }
    }
    let is_late = matches!(game.position().turn(), Turn::Over(it) if it.ending == Ending::Nightfall);
    add("% out of time".into(), if is_late { 100.0 } else { 0.0 });
    add("turns".into(), game.position().summary().bound.into());
    Ok(counts)
}

/// The same seeds without the house rule and with it. Each figure is a mean, with its 95% interval.
fn save_dice(even: &Scenario, games: u64) -> Fallible {
    let play = |is_on: bool| {
        let scenario = Scenario { house_rules: Some(format!("(save_dice: {is_on})")), ..even.clone() };
        (0..games).into_par_iter().map(|seed| count(&scenario, seed)).collect::<Fallible<Vec<_>>>()
    };
    let (without, with) = (play(false)?, play(true)?);
    let mean = |all: Vec<f64>| {
        let (count, mean) = (all.len() as f64, all.iter().sum::<f64>() / all.len() as f64);
        let variance = all.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
        format!("{mean:.1} ± {:.1}", 1.96 * (variance / count).sqrt())
    };
    for what in without.iter().chain(&with).flat_map(BTreeMap::keys).collect::<std::collections::BTreeSet<_>>() {
        let [off, on] =
            [&without, &with].map(|all| all.iter().map(|it| it.get(what).copied().unwrap_or(0.0)).collect::<Vec<_>>());
        let change = mean(on.iter().zip(&off).map(|(on, off)| on - off).collect());
        println!("{what}: {} without, {} with; a change of {change}", mean(off), mean(on));
    }
    Ok(())
}
