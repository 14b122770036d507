//! Beside a real table: the umpire's mirror, real dice, and the computer's orders read out.

use gunbai::app::battle::{Dictated, Shown};
use gunbai::store::{self, Loaded};
use gunbai_rules::stored::{Actor, Seat};
use gunbai_rules::table::Point;
use gunbai_rules::view::Status;
use gunbai_rules::{BySide, Match, Side, Terms, Turn, registry};

use super::rig::{Rig, puzzle};

fn game(attacker: Seat, manual_dice: bool) -> Box<dyn Match> {
    let attackers = "(troop: ronin, at: (12, 11)), (troop: ronin, at: (6, 11)), (troop: ronin, at: (18, 11))";
    let scenario = puzzle(attackers, "(troop: swordsman, at: (12, 4))", "base: (width: \"60mm\"),");
    let seats = BySide { attacker, defender: Seat::Person };
    registry::start(&scenario, Terms { seats, seed: 3, manual_dice }).expect("it starts")
}

#[test]
fn the_umpire_drags_anything_anywhere_with_no_dice_and_the_game_saves_and_gives_a_report() {
    let mut game = game(Seat::Person, false);
    game.set_umpired(true);
    let mut rig = Rig::playing(game);
    // Out of its turn, and far beyond its move.
    rig.drag(Point::new(12.0, 11.25), Point::new(15.0, 6.25));
    assert!(rig.piece("a1").pose.is_some_and(|it| it.at.distance(Point::new(15.0, 6.0)) < 0.1));
    assert_eq!(rig.game().actor(rig.game().steps() - 1), Some(Actor::Umpire));
    rig.press("Remove");
    assert_eq!(rig.piece("a1").status, Status::Destroyed);
    rig.press("Next bound");
    assert_eq!(rig.get::<Shown>().summary.bound, 2);
    for label in ["More", "Oda wins", "Yes"] {
        rig.press(label);
    }
    assert!(matches!(rig.game().position().turn(), Turn::Over(it) if it.winner == Some(Side::Defender)));
    assert!((0..rig.game().steps()).all(|it| rig.game().actor(it) != Some(Actor::Dice)));

    let Ok(Loaded::Save { game, .. }) = store::load(&rig.save_path()) else { panic!("the save does not open") };
    assert_eq!(game.position().pieces(), rig.game().position().pieces());
    rig.press("Write a report");
    rig.confirm_file();
    assert!(std::fs::read_to_string(rig.folder.path().join("puzzle.html")).expect("it is there").contains("Takeda"));
}

#[test]
fn real_dice_are_clicked_in_and_the_computer_waits_until_its_order_has_been_carried_out() {
    let mut rig = Rig::playing(game(Seat::bot("charge"), true));
    rig.press("Die 1 shows 5");
    assert_eq!(rig.get::<Shown>().summary.pips, Some(5));
    rig.press("End moves");
    rig.press("Die 1 shows 3");
    let steps = rig.game().steps();
    let told = rig.get::<Dictated>().now(rig.get()).to_vec();
    assert!(told.len() == 1 && told[0].words.contains(" mm") && rig.shows(&told[0].words), "{told:?}");
    rig.harness.run_steps(20);
    assert_eq!(rig.game().steps(), steps);
    rig.press("Done");
    assert_eq!(rig.game().steps(), steps + 1);
}
