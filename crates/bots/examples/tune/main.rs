//! Tunes `samurai` by self-play, and rewrites its data files. Build again afterwards, as they are compiled in.
//!
//! `cargo run --release -p gunbai-bots --example tune -- weights|prospects [ROUNDS] [SEED]`

mod league;
mod prospects;
mod weights;

use std::error::Error;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let number = |index: usize, usual: u64| args.get(index).map_or(Ok(usual), |it| it.parse());
    match args.first().map(String::as_str) {
        Some("weights") => weights::tune(number(1, 400)?, number(2, 1)?),
        Some("prospects") => prospects::fit(number(1, 100)?, number(2, 1)?),
        _ => Err("say what to tune: `weights` or `prospects`".into()),
    }
}

/// Puts new numbers into a data file, and keeps its comments.
fn rewrite(file: &str, numbers: &[(&str, f64)]) -> Outcome<()> {
    let path = format!("{}/data/{file}", env!("CARGO_MANIFEST_DIR"));
    let line = |line: &str| {
        let (key, comment) = line.split_once(':').zip(line.split_once("//")).map(|(a, b)| (a.0, b.1))?;
        let (_, number) = numbers.iter().find(|(name, _)| *name == key.trim().trim_matches('"'))?;
        let decimals = (2.0 - number.abs().max(1e-4).log10().floor()).max(1.0) as usize;
        Some(format!("{:<30}//{comment}\n", format!("{key}: {number:.decimals$},")))
    };
    let text = std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    Ok(std::fs::write(&path, text.lines().map(|it| line(it).unwrap_or(format!("{it}\n"))).collect::<String>())?)
}
