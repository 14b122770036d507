//! `gunbai balance`.

use super::desk::Desk;

const LOPSIDED: &str = r#"Scenario(
    format: 1,
    table: (width: 16, depth: 10),
    // For the club night.
    attacker: (name: "Takeda", elements: [(troop: "daimyo"), (troop: "swordsman")]),
    defender: (name: "Oda", elements: [(troop: "daimyo"), (troop: "swordsman", count: 3)]),
)
"#;
const QUICKLY: &str = "--attacker charge --defender charge --games 20 --seed 1";

#[test]
fn the_best_cure_is_written_with_the_files_comments_and_is_the_same_on_any_number_of_threads() {
    let desk = Desk::new();
    desk.write("raid.ron", LOPSIDED);
    let search = |threads| {
        let line = format!("balance raid.ron {QUICKLY} -o fair.ron --json --threads {threads}");
        let mut report = desk.run(&line).exits(0).json();
        assert!(report["seconds"].take().is_f64());
        (report, desk.read("fair.ron"))
    };
    let (report, file) = search(1);
    assert_eq!(search(2), (report.clone(), file.clone()));
    assert!(file.contains("// For the club night.") && desk.read("raid.ron") == LOPSIDED, "{file}");
    let changes = report["cures"][report["best"].as_u64().unwrap() as usize]["changes"].as_array().unwrap();
    let count = |kind: &str| changes.iter().filter(|it| it["kind"] == kind).count();
    let study = desk.run("simulate fair.ron --games 1 --json").exits(0).json();
    assert_eq!(study["elements"].as_array().unwrap().len(), 6 + count("add-element") - count("remove-element"));
    assert!(!changes.is_empty() && file != LOPSIDED);
}

#[test]
fn it_says_when_no_cure_is_needed_and_when_there_is_none() {
    let desk = Desk::new();
    desk.write("dusk.ron", LOPSIDED.replace("format: 1,", "format: 1, bound_limit: 1,"));
    desk.run(&format!("balance dusk.ron {QUICKLY}")).exits(0).prints(&["already fair", "samurai", "not people"]);
    let foregone = "format: 1, victory: [(winner: Defender, when: Any([Bound(1)]))],";
    desk.write("lost.ron", LOPSIDED.replace("format: 1,", foregone));
    let run = desk.run(&format!("balance lost.ron {QUICKLY} --target 60% -o same.ron")).exits(0);
    run.prints(&["a score of 60.0%", "No cure was found", "Wrote same.ron with no change"]);
}

#[test]
fn bad_input_is_refused_before_any_battle() {
    let desk = Desk::new();
    for target in ["50", "NaN", "half", "100%"] {
        desk.run(&format!("balance even-10 --target {target}")).exits(2).complains(&["`0.6` or `60%`"]);
    }
    desk.run("balance even-10 --defender person").exits(2).complains(&["only bots"]);
    desk.run("balance even-10 -o nowhere/fair.ron").exits(1).complains(&["fair.ron", "folder does not exist"]);
}
