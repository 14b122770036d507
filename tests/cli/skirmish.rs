//! A skirmish of Test of Honour, through each command.

use serde_json::json;

use super::desk::Desk;

const DUEL: &str = r#"Scenario(
    format: 1,
    rules: TestOfHonour,
    attacker: (
        edge: South,
        dishonour: 1,
        elements: [(troop: "hero", at: (9, 7), skills: ["Tough"]), (troop: "bowmen", at: (3, 2))],
    ),
    defender: (elements: [(troop: "hero", at: (9, 15)), (troop: "spearmen", at: (9, 9)), (troop: "spearman", at: (16, 17))]),
)"#;
/// Three swords strike, none avoid, three cut a man down, and his two friends stand.
const BLOW: &str = "roll samurai; charge a1 d2; roll 2 1 0 0 0; roll 0 0 0; roll 2 1 0 0 0; roll 2 2 0 0";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("duel.ron", DUEL);
    desk
}

#[test]
fn the_referee_takes_sword_dice_and_tells_the_state_in_this_games_words() {
    let run = desk().orders("referee duel.ron --manual-dice", &format!("help; {BLOW}; state")).exits(0);
    let run = run.prints(&["dishonourably", "2 of 3 actions; Tough", "0 of 1 action; 2 men", "has 1 Dishonour card"]);
    assert!(!run.out.contains("PIP") && !run.out.contains("lement") && !run.out.contains("bound"), "{}", run.out);
}

#[test]
fn its_json_has_the_markers_the_bag_and_the_middle_of_each_base() {
    let run = desk().orders("referee duel.ron --manual-dice --json", BLOW).exits(0);
    assert!(run.out.contains(r#""faces":["X","0","1","2"]"#), "{}", run.out);
    let state = run.state();
    let (bowmen, spearmen) = (&state["elements"][1], &state["elements"][3]);
    assert_eq!([&bowmen["y"], &spearmen["men"], &spearmen["actions"]], [&json!(1.5), &json!(2), &json!(0)]);
    assert_eq!(state["bag"], json!({ "samurai": 5, "commoner": 2, "fate": 3 }));
}

#[test]
fn a_wrong_face_or_token_is_refused_and_an_umpire_may_do_as_he_likes() {
    let desk = desk();
    let run = desk.orders("referee duel.ron --manual-dice --json", "roll 4; roll commoner; charge a1 d2").exits(1);
    assert_eq!(run.out.matches("\"refused\"").count(), 2);
    let run = desk.orders("referee duel.ron --umpire --json", "place a1 at 2,16; hits d1 2; result attacker").exits(0);
    let state = run.state();
    let seen = [&state["elements"][0]["x"], &state["elements"][2]["blood"], &state["winner"]];
    assert_eq!(seen, [&json!(2.0), &json!(2), &json!("attacker")]);
}

#[test]
fn the_odds_are_of_each_test_in_turn() {
    let desk = Desk::new();
    let odds = desk.run("odds --rules honour spearman spearman --json").exits(0).json();
    // Of 216 throws of three dice, 27 show no sword, 54 show one and 63 show two.
    let (strike, pass) = (&odds["tests"][0], 72.0 / 216.0);
    assert!(strike["dice"] == 3 && (strike["passes"].as_f64().unwrap() - pass).abs() < 1e-6, "{odds}");
    desk.run("odds --rules test-of-honour musketmen hero --shooting").exits(0).prints(&["Avoid", "is cut down"]);
    desk.run("odds --rules honour hero spearmen --shooting").exits(1).complains(&["no bow or musket"]);
    desk.run("odds --rules dbr,honour spearman spearman").exits(1).complains(&["ask for it alone"]);
}

#[test]
fn a_skirmish_is_listed_checked_fought_replayed_and_coached() {
    let desk = desk();
    desk.run("list").exits(0).prints(&["honour-spy", "Test of Honour"]);
    desk.run("check duel.ron").exits(0).prints(&["5 warriors"]);
    let fought = desk.run("fight duel.ron --seed 1 --save game").exits(0).prints(&["Turn 1", "Warriors lost"]);
    assert_eq!(desk.run("replay game").exits(0).out, fought.out);
    desk.run("coach game").exits(0).prints(&["as each turn began", "Turn "]);
    desk.run("fight duel.ron --rules dbr").exits(1).complains(&["cannot be played with"]);
    desk.run("fight even-10 --rules honour").exits(1).complains(&["cannot be played with"]);
}

#[test]
fn a_simulation_counts_turns_and_the_fallen() {
    let desk = desk();
    desk.run("simulate honour-spy --games 6 --seed 1").exits(0).prints(&["by finding the spy", "turns on average"]);
    let study = desk.run("simulate duel.ron --games 20 --seed 1 --json").exits(0).json();
    let lives = |nth: usize| study["elements"][nth]["survives"].as_f64().unwrap();
    assert!((1.0 - lives(0) - study["defender"].as_f64().unwrap() / 20.0).abs() < 1e-3, "{study}");
}

#[test]
fn balance_changes_a_force_and_keeps_it_legal() {
    let desk = desk();
    let report = desk.run("balance duel.ron --target 0.9 --games 20 --seed 1 -o fair.ron --json").exits(0).json();
    assert!(report["tried"].as_u64() > Some(0), "{report}");
    desk.run("check fair.ron").exits(0);
}

#[test]
fn a_roster_keeps_a_group_of_spearmen_apart_from_one_spearman() {
    let desk = desk();
    desk.write("force.csv", "troop,count\nhero,1\nSpearmen,2\nspearman,1\nbowmen,1\n");
    desk.run("roster import force.csv --into duel.ron --side attacker").exits(0).prints(&["5 warriors: 2 kept"]);
    desk.run("roster export duel.ron --side attacker").exits(0).prints(&[",spearmen,2,", ",spearman,1,", ",bowmen,1,"]);
    assert!(desk.read("duel.ron").contains("Tough"));
}
