//! Objectives, reserves and commands on the table.

use bevy::ecs::system::RunSystemOnce;
use egui_kittest::kittest::Queryable;
use gunbai::app::battle::Eye;
use gunbai_rules::stored::Seat;
use gunbai_rules::table::Point;
use gunbai_rules::{Side, read};

use super::reach::assert_all_in_reach;
use super::rig::{Rig, lucky_game};

/// The person has the defender, whose two commands can each walk off the west edge.
fn dash() -> Rig {
    let text = r#"Scenario(format: 1, first: Defender,
        victory: [(winner: Defender, when: Exited(Defender, West, 2))],
        attacker: (
            elements: [(troop: "daimyo", at: (9, 12))],
            reserves: [(name: "Yamagata", when: Bound(2), secret: true, elements: [(troop: "archer")])],
        ),
        defender: (
            commands: [(name: "Van"), (name: "Rear")],
            elements: [(troop: "daimyo", at: (1, 4), facing: 270), (troop: "daimyo", command: "Rear", at: (1, 7), facing: 270)],
        ))"#;
    let mut game = lucky_game(&read::scenario(text.as_bytes()).expect("a sound scenario"));
    game.set_seat(Side::Attacker, Seat::bot("charge"));
    Rig::playing(game)
}

fn drawn(rig: &mut Rig) -> usize {
    rig.world().run_system_once(|eye: Eye| eye.bases().count()).expect("it runs")
}

#[test]
fn commands_leave_in_turn_by_drag_and_by_button_and_the_result_says_so() {
    let mut rig = dash();
    assert!(rig.shows("Oda: Van") && rig.shows("Oda wins when 2 Oda elements have left by the west edge"));
    rig.drag(Point::new(1.3, 4.0), Point::new(-0.2, 4.0));
    assert_eq!(rig.last_order(), "exit d1");
    rig.press("End moves");
    assert!(rig.shows("Oda: Rear"));
    rig.click(Point::new(1.3, 7.0));
    rig.press("Leave the table");
    rig.press("End moves");
    assert!(rig.shows("Victory") && rig.shows("Oda wins: 2 Oda elements have left by the west edge, in bound 1."));
}

#[test]
fn the_rivals_secret_is_neither_listed_nor_drawn_until_it_arrives() {
    let mut rig = dash();
    assert_eq!((rig.shows("Yamagata"), drawn(&mut rig)), (false, 3));
    rig.press("End moves");
    rig.press("End moves");
    // The line may have scrolled out of sight.
    let log = rig.get::<gunbai::app::battle::Journal>().lines(rig.game().steps(), 0);
    assert_eq!((log.iter().any(|it| it.text.contains("Yamagata arrived")), drawn(&mut rig)), (true, 4));
}

#[test]
fn the_briefing_gives_a_command_to_the_computer() {
    let mut rig = Rig::at_menu();
    rig.press("Fight The Mikuni barrier");
    assert!(rig.shows("Hōjō wins by holding out") && rig.shows("Tsunashige (secret)"));
    assert_all_in_reach(&mut rig, "the briefing");
    rig.press("Who holds Ujiteru");
    rig.harness.get_all_by_label("Charge").last().expect("the list is open").click();
    rig.settle();
    rig.press("Begin");
    assert_eq!(rig.game().position().commanding(), Some((Side::Defender, "Tame")));
}
