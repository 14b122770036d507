//! A bot keeps nothing in its head, so a game that is reopened goes on as if it had never stopped.

use gunbai_bots::advance;
use gunbai_rules::stored::{Condition, Line, Stance};
use gunbai_rules::{Match, registry};

use crate::staging::{LANDING, bots, bundled, play_out, scenario, start};

/// Reopens the game at every step, and takes each step in the reopened copy.
fn check(mut unbroken: Box<dyn Match>) {
    let mut save = unbroken.save();
    loop {
        let mut reopened = registry::open(&save).expect("a sound save").game;
        if !advance(reopened.as_mut()).expect("a legal order") {
            break;
        }
        save = reopened.save();
    }
    play_out(unbroken.as_mut());
    assert!(unbroken.steps() > 30 && save == unbroken.save());
}

#[test]
fn scripted_samurai_go_on_identically_from_any_step() {
    let mut scenario = scenario(LANDING);
    let by_chance =
        Line { wing: None, when: Some(Condition::Chance(0.3)), order: Stance::Attack, say: Some("Now!".into()) };
    scenario.armies.defender.script.as_mut().unwrap().plan.push(by_chance);
    check(start(&scenario, bots("samurai", "samurai"), 4));
}

#[test]
fn random_and_charge_go_on_identically_from_any_step() {
    check(start(&bundled("even-10"), bots("random", "charge"), 4));
}
