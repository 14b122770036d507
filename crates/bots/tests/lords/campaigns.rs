//! Whole campaigns.

use gunbai_bots::campaign::{Council, advance};
use gunbai_rules::campaign::*;
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::Seat;

pub fn start(charter: Charter, bot: &str, seed: u64) -> Ledger {
    Ledger::start(charter, &vec![Seat::bot(bot); 5], seed).expect("a sound charter")
}

/// Only the first battle between daimyo goes to the table, which is slow.
pub fn step(ledger: &mut Ledger) -> bool {
    let has_fought = ledger.campaign().round().table_battles > 0;
    let stepped = match ledger.campaign().stage() {
        Stage::Ask(_, Prompt::Way) if has_fought => ledger.submit(&Order::Way(Some(Way::Dice)), None).map(|()| true),
        _ => advance(ledger),
    };
    assert_eq!(ledger.campaign().breaches(), [""; 0]);
    assert!(ledger.steps().len() < 50_000, "the campaign goes round in circles");
    stepped.expect("a legal order")
}

fn ends_every_kind_of_campaign(bot: &str) {
    for (players, castles) in Charter::PLAYERS.flat_map(|it| [(it, Castles::Sieges), (it, Castles::Garrisons)]) {
        let charter = Charter { castles, rounds: 8, first_out: players == 3, ..Charter::new(players, &[]) };
        let mut ledger = start(charter, bot, players as u64);
        while step(&mut ledger) {}
        assert!(matches!(ledger.campaign().stage(), Stage::Over(_)), "{players} players, {castles:?}");
        assert!(ledger.steps().iter().all(|it| !matches!(it.actor, Actor::Bot(_)) || !it.reason.is_empty()));
    }
}

#[test]
fn random_ends_every_kind_of_campaign() {
    ends_every_kind_of_campaign("random");
}

#[test]
fn charge_ends_every_kind_of_campaign() {
    ends_every_kind_of_campaign("charge");
}

#[test]
fn samurai_ends_every_kind_of_campaign() {
    ends_every_kind_of_campaign("samurai");
}

#[test]
fn any_bot_can_take_over_at_any_prompt() {
    for seed in 0..6 {
        let mut ledger = start(Charter { rounds: 8, ..Charter::new(2 + seed % 4, &[]) }, "samurai", seed as u64);
        let mut random = Random::new(seed as u64, Stream::Batch, 0);
        while step(&mut ledger) {
            if let Stage::Ask(clan, _) = ledger.campaign().stage() {
                ledger.set_seat(clan, Seat::bot(["random", "charge", "samurai"][random.below(3)]));
            }
        }
    }
}

#[test]
fn every_bot_leaves_the_way_of_a_battle_to_the_other_side() {
    let mut ledger = start(Charter::new(4, &[]), "charge", 1);
    while !matches!(ledger.campaign().stage(), Stage::Ask(_, Prompt::Way)) {
        assert!(step(&mut ledger));
    }
    for (bot, _) in gunbai_bots::NAMES {
        ledger.campaign().clans().for_each(|clan| ledger.set_seat(clan, Seat::bot(bot)));
        assert_eq!(Council::new(&ledger).unwrap().decide().order, Order::Way(None));
    }
}

#[test]
fn a_reopened_campaign_goes_on_as_the_same_game() {
    let seats = ["samurai", "charge", "random", "samurai"].map(Seat::bot);
    let begin = || Ledger::start(Charter { rounds: 3, ..Charter::new(4, &[]) }, &seats, 3).unwrap();
    let (mut whole, mut broken) = (begin(), begin());
    while step(&mut whole) {}
    while step(&mut broken) {
        if broken.steps().len() % 97 == 0 {
            broken = Ledger::open(&broken.save(None)).unwrap().ledger;
        }
    }
    assert!(whole.save(None) == broken.save(None));
}
