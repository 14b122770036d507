//! `gunbai coach`.

use super::desk::Desk;

#[test]
fn the_chances_run_from_the_first_bound_to_the_result() {
    let desk = Desk::new();
    let fought = desk
        .run("fight melee.ron --attacker impetuous --defender ashigaru:patient --seed 3 --save game --json")
        .exits(0)
        .json();
    let coached = desk.run("coach game --side Defender --json").exits(0).json();
    let chances = coached["chances"].as_array().unwrap();
    assert_eq!(chances.len() as u64, fought["bounds"].as_u64().unwrap() + 1);
    let last = [("attacker", 0.0), ("draw", 0.5), ("defender", 1.0)].into_iter().find(|it| fought["winner"] == it.0);
    assert_eq!(chances[chances.len() - 1]["chance"].as_f64(), last.map(|it| it.1));
    assert!(coached["moments"].as_array().unwrap().len() <= 3);
}

#[test]
fn a_scenario_is_refused_and_an_unbegun_game_has_nothing_to_say() {
    let desk = Desk::new();
    desk.run("coach even-10").exits(1).complains(&["not a saved game"]);
    desk.run("referee even-10 --save game").exits(0);
    desk.run("coach game").exits(0).prints(&["still deploying"]);
}
