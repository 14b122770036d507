//! How fast a lord thinks, and exact odds are found: `cargo bench -p gunbai-bots --bench campaign`.

use divan::{Bencher, black_box};
use gunbai_bots::campaign::advance;
use gunbai_rules::campaign::{Body, Charter, Event, Host, Ledger, Order, Prompt, Stage, Tables, Way, odds};
use gunbai_rules::stored::Seat;
use gunbai_rules::{BySide, Side};

fn main() {
    divan::main();
}

/// With every battle sent to the dice. Says whether a turn or the game has ended.
fn step(ledger: &mut Ledger) -> bool {
    let played = match ledger.campaign().stage() {
        Stage::Ask(_, Prompt::Way) => ledger.submit(&Order::Way(Some(Way::Dice)), None),
        _ => advance(ledger).map(drop),
    };
    played.expect("a legal order");
    let ends = |event: &Event| matches!(event, Event::TurnBegan { .. } | Event::Ended { .. });
    ledger.steps().last().is_some_and(|step| step.events.iter().any(ends))
}

/// Each sample runs from the start of one turn to that of the next, so the last of a round takes in every clan's plans.
#[divan::bench(args = ["charge", "samurai"], sample_count = 100, sample_size = 1)]
fn turn(bencher: Bencher, bot: &str) {
    let mut saves = Vec::new();
    for seed in 0.. {
        let mut ledger = Ledger::start(Charter::new(4, &[]), &vec![Seat::bot(bot); 4], seed).expect("a sound charter");
        let is_on = |ledger: &Ledger| !matches!(ledger.campaign().stage(), Stage::Over(_));
        while is_on(&ledger) && saves.len() < 100 {
            saves.extend((step(&mut ledger) && is_on(&ledger)).then(|| ledger.save(None)));
        }
        if saves.len() == 100 {
            break;
        }
    }
    let mut saves = saves.iter().cycle();
    let reopen = || Ledger::open(saves.next().expect("a save")).expect("a sound save").ledger;
    bencher.with_inputs(reopen).bench_local_refs(|ledger| while !step(ledger) {});
}

#[divan::bench]
fn odds_of_20_against_20(bencher: Bencher) {
    let army = Host::of(Body::Army, "daimyo,2archer,2swordsman,4gunner,6spearman".parse().expect("an army"));
    let host = army + Host::of(Body::Provincial, "gunner,4spearman".parse().expect("a force"));
    bencher.bench_local(|| odds(black_box(BySide::new(|_| host)), Some(Side::Defender), Tables::standard()));
}
