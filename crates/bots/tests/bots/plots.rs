//! The bots in scenarios with secrets, commands and objectives.

use gunbai_bots::{Brief, advance};
use gunbai_rules::stored::{Actor, Seat};
use gunbai_rules::{Author, Match, Side, Turn};

use crate::staging::{battle, bots, bundled, play_out, scenario, start};

/// The defender's secret is worth three elements, whatever it is.
fn ambush(commands: &str, secret: &str) -> Box<dyn Match> {
    let text = format!(
        r#"Scenario(format: 1,
            attacker: (elements: [(troop: daimyo, at: (12, 12)), (troop: ronin, at: (11, 12)), (troop: ronin, at: (10, 12))]),
            defender: (
                commands: [(name: Oda), {commands} (name: Tokugawa)],
                elements: [(troop: daimyo, at: (12, 3)), (troop: gunner, at: (9, 3), command: Tokugawa)],
                reserves: [(secret: true, {secret}), (name: Late, when: Bound(40), elements: [(id: late, troop: ronin)])],
            ))"#
    );
    start(&scenario(&text), bots("samurai", "charge"), 3)
}

fn seen(game: &dyn Match, side: Side) -> String {
    format!("{:?}", battle(game.position().seen_by(side).as_ref()))
}

#[test]
fn games_that_differ_only_in_a_secret_look_the_same_to_the_rival_until_it_arrives() {
    let mut games = [
        ambush("", "name: Sakai, when: Bound(4), edge: East, elements: [(troop: archer, count: 3)]"),
        ambush(
            "(name: Honda, general: h),",
            "when: Bound(30), command: Honda, elements: [(id: h, troop: daimyo), (troop: \"Sk(O)\", count: 4)]",
        ),
    ];
    assert_ne!(seen(games[0].as_ref(), Side::Defender), seen(games[1].as_ref(), Side::Defender));
    while games[0].position().summary().bound < 4 {
        let [first, second] = [0, 1].map(|it| games[it].as_ref());
        assert_eq!(seen(first, Side::Attacker), seen(second, Side::Attacker));
        assert_eq!(Brief::new(first, Side::Attacker).decide(), Brief::new(second, Side::Attacker).decide());
        assert_eq!(first.position().seen_by(Side::Attacker).summary(), first.position().summary());
        games.iter_mut().for_each(|game| assert_eq!(advance(game.as_mut()), Ok(true)));
    }
    assert!(seen(games[0].as_ref(), Side::Attacker).contains("Sakai"));
    assert!(!seen(games[1].as_ref(), Side::Attacker).contains("Honda"));
}

#[test]
fn a_command_has_its_own_seat() {
    let mut game = start(&bundled("mikuni"), bots("charge", "charge"), 1);
    game.set_command_seat("Kakizaki", Some(Seat::Person));
    play_out(game.as_mut());
    assert_eq!(game.position().commanding(), Some((Side::Attacker, "Kakizaki")));
    assert_eq!(game.actor(game.steps() - 2), Some(Actor::Bot(Side::Attacker)));
    game.submit("end", Author::Person).expect("the person's turn");
    play_out(game.as_mut());
    assert_eq!(game.position().summary().bound, 3);
}

#[test]
fn a_script_can_wait_for_an_area_to_be_entered() {
    let text = r#"Scenario(format: 1, areas: {"the ford": [(0, 0), (24, 0), (24, 9), (0, 9)]}, bound_limit: 8,
        attacker: (elements: [(troop: ronin, at: (12, 14))]),
        defender: (elements: [(troop: swordsman, at: (12, 1))],
            script: (plan: [(order: Hold), (when: InArea(Attacker, "the ford"), order: Hold, say: "They cross!")])))"#;
    let mut game = start(&scenario(text), bots("charge", "samurai"), 1);
    play_out(game.as_mut());
    let spoken = (0..game.steps()).find(|&step| game.tell(step).is_some_and(|it| !it.remarks.say.is_empty()));
    let position = game.position_after(spoken.expect("the line is spoken"));
    assert_eq!(battle(position.as_ref()).map(|it| it.count_in(Side::Attacker, "the ford")), Some(1));
}

#[test]
fn every_bot_finishes_a_tangled_battle_from_either_side() {
    let tangled = scenario(include_str!("tangled.ron"));
    for (seed, (attacker, defender)) in
        (0..).zip([("samurai", "random"), ("random", "charge"), ("charge", "samurai")].repeat(4))
    {
        let mut game = start(&tangled, bots(attacker, defender), seed);
        play_out(game.as_mut());
        assert!(matches!(game.position().turn(), Turn::Over(_)));
    }
}
