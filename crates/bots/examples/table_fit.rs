//! Fits `data/table.ron` to battles between two `samurai`, with armies such as a campaign brings to the table.
//!
//! `cargo run --release -p gunbai-bots --example table_fit -- [BATTLES]`

use std::error::Error;

use gunbai_bots::campaign::{fight, table_terms};
use gunbai_rules::campaign::*;
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::generate::{self, Muster};
use gunbai_rules::stored::{Clan, Map, Seat, Weather, WeatherPlan};
use gunbai_rules::{BySide, Refusal, Side};

type Terms = [f64; 7];
type Fought = (Prospect, BattleResult);

fn main() -> Result<(), Box<dyn Error>> {
    let count = std::env::args().nth(1).map_or(Ok(500), |it| it.parse())?;
    let map = Map::japan();
    let battles = (0..count).map(|index| battle(&map, index)).collect::<Result<Vec<_>, _>>()?;
    let won = |result: &BattleResult| f64::from(result.verdict == Verdict::Won(Side::Attacker));
    let rows: Vec<_> = battles.iter().map(|(prospect, result)| (table_terms(prospect), won(result))).collect();
    println!("weights: {:.2?}", fit(&rows));

    // Each fifth of the battles is foretold by a fit to the others.
    let (mut right, mut brier) = (0.0, 0.0);
    for fold in 0..5 {
        let others: Vec<_> = rows.iter().enumerate().filter(|it| it.0 % 5 != fold).map(|it| *it.1).collect();
        let weights = fit(&others);
        for error in rows.iter().skip(fold).step_by(5).map(|(terms, won)| chance(&weights, terms) - won) {
            (right, brier) = (right + f64::from(error.abs() < 0.5), brier + error * error);
        }
    }
    let (all, wins) = (count as f64, rows.iter().map(|it| it.1).sum::<f64>());
    println!("the attacker won {wins} of {count}; held out, {right} foretold, Brier score {:.3}", brier / all);
    for (name, has_won) in [("victor", true), ("other side", false)] {
        let (toll, daimyo) = toll(&battles, has_won);
        println!("the {name} loses {toll:.2} of the smaller army's numbers, and its daimyo {daimyo:.2} of the time");
    }
    Ok(())
}

fn host(random: &mut Random) -> Host {
    let troops = [Unit::Archer, Unit::Swordsman, Unit::Gunner, Unit::Spearman, Unit::Spearman];
    let count = 2 + random.below(11);
    let army: Force = (0..count).map(|_| troops[random.below(troops.len())]).chain([Unit::Daimyo]).collect();
    let ronin = if random.chance(0.35) { random.below(count + 1) as u8 } else { 0 };
    Host::of(Body::Army, army.with(ronin, Unit::Ronin))
}

fn battle(map: &Map, index: u64) -> Result<Fought, Refusal> {
    let mut random = Random::new(1560, Stream::Batch, index);
    let hosts = BySide::new(|_| host(&mut random));
    let (at, landing) = (random.below(map.provinces.len()), random.chance(0.25));
    let mut scenario = generate::scenario(Muster {
        clans: BySide { attacker: Clan::Oda, defender: Clan::Takeda },
        troops: BySide::new(|side| hosts[side].units().map(|(_, unit)| (unit.to_string(), 1)).collect()),
        relief: map.provinces[at].relief,
        season: Campaign::season_of(1 + random.below(4) as u16),
        weather: WeatherPlan::Fixed(Weather::Clear),
        landing,
    });
    (scenario.armies.attacker.can_retreat, scenario.armies.defender.can_retreat) = (!landing, true);
    let (clans, at) = (BySide { attacker: ClanId(0), defender: ClanId(1) }, ProvinceId(at as u16));
    let handoff = Handoff { battle: 1, at, clans, hosts, scenario, seed: random.word() };
    let kind = if landing { Kind::Landing } else { Kind::Field };
    Ok((
        Prospect { kind, clans, hosts, first_shot: None, rules: handoff.scenario.rules },
        fight(&handoff, BySide::new(|_| Seat::bot("samurai")))?,
    ))
}

fn chance(weights: &Terms, terms: &Terms) -> f64 {
    1.0 / (1.0 + (-weights.iter().zip(terms).map(|(weight, term)| weight * term).sum::<f64>()).exp())
}

/// By gradient descent, with a slight pull towards nought that keeps a rare term modest.
fn fit(rows: &[(Terms, f64)]) -> Terms {
    let mut weights = Terms::default();
    for _ in 0..5000 {
        let mut slope = weights.map(|weight| 0.1 * weight);
        for (terms, won) in rows {
            let error = chance(&weights, terms) - won;
            slope.iter_mut().zip(terms).for_each(|(slope, term)| *slope += error * term);
        }
        weights.iter_mut().zip(slope).for_each(|(weight, slope)| *weight -= 4.0 * slope / rows.len() as f64);
    }
    weights
}

/// In the field, where the defender has won unless he was beaten.
fn toll(battles: &[Fought], has_won: bool) -> (f64, f64) {
    let (mut lost, mut smaller, mut fallen, mut count) = (0, 0, 0, 0);
    for (Prospect { hosts, .. }, result) in battles.iter().filter(|it| it.0.kind == Kind::Field) {
        let victor = if result.verdict == Verdict::Won(Side::Attacker) { Side::Attacker } else { Side::Defender };
        let side = if has_won { victor } else { victor.enemy() };
        let is_doomed = result.banzai[side] && result.verdict.beats(side);
        let dead = if is_doomed { hosts[side] } else { hosts[side] - result.survivors[side] };
        (lost, smaller) = (lost + dead.len(), smaller + hosts.attacker.len().min(hosts.defender.len()));
        (fallen, count) = (fallen + dead.army[Unit::Daimyo] as usize, count + 1);
    }
    (lost as f64 / smaller as f64, fallen as f64 / f64::from(count))
}
