//! How fast orders are judged, battles are fought and a bound is played. `scripts/bench` runs it beside a yardstick.
//!
//! `cargo bench -p gunbai-bots --bench speed -- [orders|battles|threads|growth]...` prints a name and a figure a line.

use std::any::Any;
use std::hint::black_box;
use std::time::{Duration, Instant};

use gunbai_bots::sparring::orders_weighed;
use gunbai_bots::{advance, simulate};
use gunbai_rules::dbx::{Battle, Order, Phase};
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::table::Size;
use gunbai_rules::{BySide, Game, Match, Side, Terms, read, registry};

const WATCH: Duration = Duration::from_secs(3);

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let parts: [(&str, fn()); 4] = [("orders", orders), ("battles", battles), ("threads", threads), ("growth", growth)];
    parts.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|it| it == name)).for_each(|(_, part)| part());
}

/// The median rate of a job that is run again and again, and says each time how many things it did.
fn rate(mut job: impl FnMut() -> u64) -> f64 {
    let (started, mut rates) = (Instant::now(), Vec::new());
    while rates.len() < 3 || started.elapsed() < WATCH {
        let lap = Instant::now();
        rates.push(job() as f64 / lap.elapsed().as_secs_f64());
    }
    rates.sort_by(f64::total_cmp);
    rates[rates.len() / 2]
}

fn even(elements: usize) -> Scenario {
    let path = format!("{}/../../scenarios/even-{elements}.ron", env!("CARGO_MANIFEST_DIR"));
    read::scenario(&std::fs::read(path).expect("a bundled scenario")).expect("a sound scenario")
}

fn samurai() -> BySide<Seat> {
    BySide::new(|_| Seat::bot("samurai"))
}

fn start(scenario: &Scenario, seed: u64) -> Box<dyn Match> {
    registry::start(scenario, Terms { seats: samurai(), seed, manual_dice: false }).expect("a sound scenario")
}

fn battle(game: &dyn Match) -> &Battle {
    (game.position() as &dyn Any).downcast_ref().expect("a game of DBR")
}

/// In ten battles of `even-20`, after the first shot or blow: the `move` orders that `samurai` weighed, and the moves
/// and charges that it gave. A charge costs more, as the rules must also find its way.
fn orders() {
    let (scenario, mut weighed, mut given) = (even(20), Vec::new(), Vec::new());
    for mut game in (0..10).map(|seed| start(&scenario, seed)) {
        let (mut before, mut joined) = (battle(game.as_ref()).clone(), false);
        while advance(game.as_mut()).expect("a legal order") {
            joined |= matches!(before.phase(), Phase::Shooting | Phase::Fighting);
            let order = before.parse(&game.tell(game.steps() - 1).expect("a step").order).expect("an order");
            if joined && matches!(order, Order::Move(..) | Order::Charge(..)) {
                let moves = orders_weighed(&before).into_iter().filter(|it| matches!(it, Order::Move(..)));
                weighed.push((before.clone(), moves.collect()));
                given.push((before, vec![order]));
            }
            before = battle(game.as_ref()).clone();
        }
    }
    for (name, positions) in [("weighed", weighed), ("given", given)] {
        let legal = |(battle, orders): &(Battle, Vec<Order>)| {
            orders.iter().filter(|it| black_box(battle).judge(it).is_ok()).count()
        };
        println!("{name} {:.0}", rate(|| positions.iter().map(legal).sum::<usize>() as u64));
    }
}

/// From growing the ground to the result.
fn battles_on(threads: usize, games: u64) -> f64 {
    let (scenario, seats) = (even(10), samurai());
    rate(|| simulate(&scenario, &seats, games, 1, Some(threads), &|| ()).expect("a batch").games)
}

fn battles() {
    println!("battles {:.1}", battles_on(1, 100));
}

fn threads() {
    println!("one-thread {:.1}\ntwo-threads {:.1}", battles_on(1, 200), battles_on(2, 200));
}

/// Milliseconds for a bound, with its orders, shots and fights, as `even-10`'s armies and table are multiplied.
fn growth() {
    for times in [1, 2, 5, 10] {
        let mut scenario = even(10);
        scenario.table = Size { width: f64::max(24.0, 12.0 * times as f64), ..scenario.table };
        for side in Side::BOTH {
            let recruits = &mut scenario.armies[side].elements;
            *recruits = recruits.iter().cycle().take(10 * times).cloned().collect();
            recruits.iter_mut().enumerate().for_each(|(index, it)| it.id = format!("{side}{index}"));
        }
        let games = (100 / (times * times)).max(4) as u64;
        let bounds = rate(|| simulate(&scenario, &samurai(), games, 1, Some(1), &|| ()).expect("a batch").bounds);
        println!("bound-{} {:.3}", 10 * times, 1e3 / bounds);
    }
}
