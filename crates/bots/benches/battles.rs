//! How fast orders are judged, battles are fought, and `samurai` thinks: `cargo bench -p gunbai-bots`.

use std::any::Any;

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use gunbai_bots::{advance, simulate};
use gunbai_rules::dbx::{Battle, Order, Phase};
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::view::Position;
use gunbai_rules::{BySide, Game, Match, Terms, Turn, read, registry};

fn main() {
    divan::main();
}

fn even(elements: usize) -> Scenario {
    let path = format!("{}/../../scenarios/even-{elements}.ron", env!("CARGO_MANIFEST_DIR"));
    read::scenario(&std::fs::read(path).expect("a bundled scenario")).expect("a sound scenario")
}

fn start(elements: usize, bot: &str, seed: u64) -> Box<dyn Match> {
    let terms = Terms { seats: BySide::new(|_| Seat::bot(bot)), seed, manual_dice: false };
    registry::start(&even(elements), terms).expect("a sound scenario")
}

fn battle(position: &dyn Position) -> &Battle {
    (position as &dyn Any).downcast_ref().expect("a game of DBR")
}

/// The moves and charges of five battles between samurai, each in the position where it was given.
#[divan::bench(args = [10, 38])]
fn orders_judged(bencher: Bencher, elements: usize) {
    let mut given = Vec::new();
    for mut game in (0..5).map(|seed| start(elements, "samurai", seed)) {
        let mut before = battle(game.position()).clone();
        while advance(game.as_mut()).expect("a legal order") {
            let told = game.tell(game.steps() - 1).expect("a step");
            let order = before.parse(&told.order).expect("a well formed order");
            given.extend(matches!(order, Order::Move(..) | Order::Charge(..)).then_some((before, order)));
            before = battle(game.position()).clone();
        }
    }
    let judge_all = || given.iter().filter(|(battle, order)| black_box(battle).judge(order).is_ok()).count();
    bencher.counter(ItemsCount::new(given.len())).bench_local(judge_all);
}

/// From growing the ground to the result, on one thread.
#[divan::bench(consts = [10, 38], args = ["random", "charge", "samurai"], sample_count = 3, sample_size = 1)]
fn battles_fought<const ELEMENTS: usize>(bencher: Bencher, bot: &str) {
    const GAMES: u64 = 10;
    let (scenario, seats) = (even(ELEMENTS), BySide::new(|_| Seat::bot(bot)));
    bencher.counter(ItemsCount::new(GAMES)).bench_local(|| simulate(&scenario, &seats, GAMES, 1, Some(1), &|| ()));
}

/// Each sample is one bound of `even-20`, from the PIP die to `end`, so the slowest is the longest that anyone waits.
#[divan::bench(sample_count = 200, sample_size = 1)]
fn samurai_bound(bencher: Bencher) {
    let mut saves = Vec::new();
    for mut game in (0..).map(|seed| start(20, "samurai", seed)) {
        while advance(game.as_mut()).expect("a legal order") {
            saves.extend((battle(game.position()).phase() == Phase::Pips).then(|| game.save()));
        }
        if saves.len() >= 200 {
            break;
        }
    }
    let mut saves = saves.iter().cycle();
    let reopen = || registry::open(saves.next().expect("a save")).expect("a sound save").game;
    bencher.with_inputs(reopen).bench_local_refs(|game| {
        game.roll().expect("the PIP die");
        while matches!(game.position().turn(), Turn::Player(..)) {
            advance(game.as_mut()).expect("a legal order");
        }
    });
}
