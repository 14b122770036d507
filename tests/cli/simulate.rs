//! `gunbai simulate`.

use super::desk::{Desk, Run, ford};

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

#[test]
fn a_sample_is_fought_again_by_the_line_that_is_printed() {
    let desk = Desk::new();
    let study = desk.run("simulate even-10 --games 6 --attacker charge --seed 2 --json").exits(0).json();
    for name in ["typical", "attacker", "defender"] {
        let mut sample = study["samples"][name].clone();
        let line = sample.as_object_mut().unwrap().remove("command").unwrap();
        let line = line.as_str().unwrap().strip_prefix("gunbai ").unwrap();
        assert_eq!(desk.run(&format!("{line} --json")).exits(0).json(), sample);
    }
    let sum = |list: &str, at: &str| -> u64 {
        study[list].as_array().unwrap().iter().map(|it| it.pointer(at).unwrap().as_u64().unwrap()).sum()
    };
    assert_eq!([sum("endings", "/games"), sum("lengths", "")], [6, 6]);
    assert_eq!(study["elements"][19]["id"], "d10");
}

#[test]
fn the_report_tells_how_battles_ended_who_died_and_where() {
    let desk = Desk::new();
    desk.write("Oda's ford.ron", ford());
    let mut command = desk.command("simulate --games 6 --seed 1 --attacker charge --defender charge");
    command.arg("Oda's ford.ron");
    let run = Run::of(command, Vec::new()).exits(0);
    let run = run.prints(&["wins by breaking", "Takeda Katsuyori (a1)", "where Oda fell", "█", "not people"]);
    if cfg!(unix) {
        run.prints(&[r"gunbai fight 'Oda'\''s ford.ron' --attacker charge --defender charge --seed "]);
    }
}
