//! Measures one bot against three of another over four-clan campaigns, taking each seat in turn.
//!
//! `cargo run --release -p gunbai-bots --example lords -- [BOT:BOT] [GAMES] [SEED] [table|dice] [WEIGHTS.ron]`
//!
//! `dice` sends every battle to the dice and checks nothing, which is quick enough for tuning.

use std::error::Error;

use gunbai_bots::campaign::{Advice, Council, Weights, advance};
use gunbai_bots::{interval, seat};
use gunbai_rules::campaign::{Charter, ClanId, Ledger, Order, Prompt, Stage, Victory, Way};
use gunbai_rules::dice::{Random, Stream};

/// The weights are never tuned on this seed.
const SEED: &str = "1600";

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let arg = |index: usize, usual| args.get(index).map_or(usual, String::as_str);
    let (one, others) = arg(0, "samurai:charge").split_once(':').ok_or("write a pair of bots as samurai:charge")?;
    let (games, seed, all_dice): (u64, u64, _) = (arg(1, "200").parse()?, arg(2, SEED).parse()?, arg(3, "") == "dice");
    let weights = match args.get(4) {
        Some(path) => ron::from_str(&std::fs::read_to_string(path)?)?,
        None => Weights::default(),
    };
    let named = |name| seat(name).ok_or(format!("there is no bot `{name}`"));

    let (mut wins, mut rounds, mut battles) = (0, 0, 0);
    for game in 0..games {
        let hero = ClanId((game % 4) as u8);
        let mut seats = vec![named(others)?; 4];
        seats[hero.index()] = named(one)?;
        let mut ledger = Ledger::start(Charter::new(4, &[]), &seats, Random::new(seed, Stream::Batch, game).word())?;
        let victory = play(&mut ledger, hero, &weights, all_dice).map_err(|why| format!("in game {game}, {why}"))?;
        wins += u32::from(victory.winner == Some(hero));
        rounds += u32::from(ledger.campaign().round().number);
        battles += ledger.campaign().round().table_battles;
    }
    let (low, high) = interval(wins.into(), games);
    let each = |count: u32| f64::from(count) / games as f64;
    println!(
        "{one} wins {:.1}% ({:.1} to {:.1}) of {games} games against three {others}; {:.1} rounds and {:.1} table battles a game",
        100.0 * each(wins),
        100.0 * low,
        100.0 * high,
        each(rounds),
        each(battles),
    );
    Ok(())
}

/// Only the hero plays by these weights.
fn play(ledger: &mut Ledger, hero: ClanId, weights: &Weights, all_dice: bool) -> Result<Victory, Box<dyn Error>> {
    loop {
        match ledger.campaign().stage() {
            Stage::Over(victory) => return Ok(victory),
            Stage::Ask(_, Prompt::Way) if all_dice => ledger.submit(&Order::Way(Some(Way::Dice)), None)?,
            Stage::Ask(clan, _) if clan == hero => {
                let Advice { order, reason } = Council::new(ledger).ok_or("nobody is asked")?.decide_by(weights);
                ledger.submit(&order, Some(reason))?;
            }
            _ => advance(ledger)?.then_some(()).ok_or("nobody can act")?,
        }
        if let Some(breach) = (!all_dice).then(|| ledger.campaign().breaches().pop()).flatten() {
            return Err(breach.into());
        }
    }
}
