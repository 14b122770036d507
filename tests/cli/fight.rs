//! `gunbai fight` and `gunbai replay`.

use super::desk::Desk;

#[test]
fn a_drawn_seed_is_printed_and_repeats_the_battle() {
    let desk = Desk::new();
    let result = desk.run("fight ford.ron --json").exits(0).json();
    let keys: Vec<&String> = result.as_object().unwrap().keys().collect();
    assert_eq!(keys, ["seed", "winner", "bounds", "losses"]);
    assert!(["attacker", "defender", "draw"].contains(&result["winner"].as_str().unwrap()));
    assert!(result["bounds"].as_u64() > Some(0) && result["losses"]["defender"].is_u64());
    assert_eq!(desk.run(&format!("fight ford.ron --json --seed {}", result["seed"])).json(), result);
}

#[test]
fn a_replay_tells_what_the_fight_told_every_time() {
    let desk = Desk::new();
    let fought = desk.run("fight even-10 --seed 7 --save game").exits(0).prints(&["Seed 7", "Elements lost"]);
    assert_eq!(fought.err, "");
    for _ in 0..2 {
        assert_eq!(desk.run("replay game").exits(0).out, fought.out);
    }
    let replayed = desk.run("replay game --json").exits(0);
    let result = desk.run("fight even-10 --seed 7 --json").json();
    assert_eq!((&replayed.state()["winner"], &replayed.state()["bound"]), (&result["winner"], &result["bounds"]));
    assert_eq!(replayed.events("ended").len(), 1);
}

#[test]
fn the_exported_events_add_up_to_the_losses_that_were_told() {
    let desk = Desk::new();
    let told = desk.run("fight ford.ron --seed 3 --attacker charge --defender charge --save game --json").json();
    let destroyed = desk.run("replay game --json").events("destroyed");
    for (side, letter) in [("attacker", 'a'), ("defender", 'd')] {
        let own = destroyed.iter().filter(|it| it["element"].as_str().unwrap().starts_with(letter));
        assert_eq!(told["losses"][side], own.count());
    }
    assert!(!destroyed.is_empty());
}

#[test]
fn a_seed_gives_the_same_dice_whoever_holds_a_side() {
    let desk = Desk::new();
    let dice = |seats: &str| {
        desk.orders(&format!("referee melee.ron --seed 5 --save game {seats}"), "end; end; end");
        let steps = desk.read("game");
        let throws = steps.lines().filter_map(|line| line.split_once("\"order\":\"roll ")?.1.split_once('"'));
        throws.flat_map(|(faces, _)| faces.split(' ').map(str::to_owned)).take(7).collect::<Vec<_>>()
    };
    let between_people = dice("");
    assert_eq!(between_people.len(), 7);
    assert_eq!(dice("--attacker random --defender charge"), between_people);
    assert_eq!(dice("--defender SAMURAI"), between_people);
}

#[test]
fn a_script_file_commands_a_side_if_its_ids_fit() {
    let desk = Desk::new();
    let script = r#"Script(format: 1, wings: {"van": ["a1"]}, plan: [(order: Hold, say: "Not today.")])"#;
    desk.write("timid.ron", script);
    desk.run("fight ford.ron --attacker timid.ron").exits(0).prints(&["Not today."]);
    desk.run("fight ford.ron --defender timid.ron").exits(1).complains(&["timid.ron:1:", "no element `a1`"]);
}

#[test]
fn the_wrong_opponent_or_kind_of_file_changes_nothing() {
    let desk = Desk::new();
    desk.run("fight ford.ron --attacker samuria --save game").exits(1).complains(&["did you mean `samurai`?"]);
    desk.run("fight ford.ron --defender patent --save game").exits(1).complains(&["did you mean `patient`?"]);
    desk.run("fight ford.ron --defender person --save game").exits(2).complains(&["referee"]);
    assert!(!desk.path("game").exists());
    desk.run("replay ford.ron").exits(1).complains(&["not a saved game"]);
    desk.run("referee ford.ron --save game").exits(0);
    desk.run("fight game").exits(1).complains(&["not a scenario"]);
}
