//! `daimyo`.

use gunbai_rules::stored::{Actor, Seat};
use gunbai_rules::{Side, Turn};

use crate::staging::{Story, bots, play_out, scenario, start};

const SKIRMISH: &str = "Scenario(format: 1, generate: Rolling, bound_limit: 8,
    attacker: (elements: [(troop: daimyo), (troop: ronin, count: 2), (troop: gunner)]),
    defender: (elements: [(troop: daimyo), (troop: ronin, count: 2), (troop: gunner)]))";

#[test]
fn a_seed_gives_one_battle_on_one_thread_or_two_and_every_order_has_a_reason() {
    let [one, two] = [1, 2].map(|threads| {
        let mut game = start(&scenario(SKIRMISH), bots("daimyo", "samurai"), 7);
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| play_out(game.as_mut()));
        game
    });
    assert!(matches!(one.position().turn(), Turn::Over(_)) && one.save() == two.save());
    let mut told = (0..one.steps()).filter_map(|step| one.tell(step)).filter(|it| matches!(it.actor, Actor::Bot(_)));
    assert!(told.all(|it| !it.remarks.reason.is_empty()));
}

#[test]
fn it_pins_an_enemy_and_takes_him_in_the_flank() {
    let army = "elements: [(troop: swordsman, at: (12, 7), general: true), (troop: ronin, at: (14, 8.4), facing: 270)]";
    let mut story = Story::new(army, "(troop: swordsman, at: (12, 8))");
    story.game.set_seat(Side::Attacker, Seat::bot("daimyo"));
    story.orders("roll 2");
    assert_eq!(story.battle().flankers(story.element("d1").id).count(), 1, "{:?}", story.log());
}
