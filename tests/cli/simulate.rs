//! `gunbai simulate`.

use super::desk::{Desk, ford};

#[test]
fn one_seed_gives_one_tally_on_one_or_two_threads() {
    let desk = Desk::new();
    let tally = |flags: &str| {
        let line = format!("simulate even-10 --games 12 --attacker charge --defender random --json {flags}");
        let mut tally = desk.run(&line).exits(0).json();
        assert!(tally["seconds"].take().is_f64());
        tally
    };
    let alone = tally("--seed 3 --threads 1");
    assert_eq!(tally("--seed 3 --threads 2"), alone);
    assert_ne!(tally("--seed 4")["orders"], alone["orders"]);
    let results: u64 = ["attacker", "defender", "draws"].iter().map(|key| alone[key].as_u64().unwrap()).sum();
    assert_eq!((results, alone["games"].as_u64()), (12, Some(12)));
}

#[test]
fn a_rate_comes_with_its_count_and_interval() {
    let desk = Desk::new();
    desk.write("dusk.ron", ford().replace("format: 1,", "format: 1, bound_limit: 1,"));
    let run = desk.run("simulate dusk.ron --games 10 --attacker charge --seed 1").exits(0);
    run.prints(&["10 battles, seed 1", "95% interval", "72.2% to 100.0%", "0.0% to 27.8%", "10 ended at nightfall"]);
}
