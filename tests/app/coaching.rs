//! The coach, by its buttons.

use gunbai::app::Screen;
use gunbai::app::battle::{Coach, Playback, Shown};

use super::rig::{Rig, lucky_game, puzzle};
use gunbai_rules::Side;
use gunbai_rules::stored::Seat;

/// Oda's general could ride down a spearman. Takeda is held by a bot.
fn a_charge_is_on() -> Rig {
    let spearmen = |y: u8| (2..8).map(|x| format!("(troop: spearman, at: ({x}, {y})),")).collect::<String>();
    let attackers = format!("(troop: spearman, at: (18, 8)), {}", spearmen(15));
    let mut game = lucky_game(&puzzle(&attackers, &format!("(troop: daimyo, at: (18, 6)), {}", spearmen(2)), ""));
    game.set_seat(Side::Attacker, Seat::bot("charge"));
    Rig::playing(game)
}

#[test]
fn a_suggestion_gives_its_odds_and_the_chance_of_winning() {
    let mut rig = a_charge_is_on();
    rig.press("Suggest");
    assert!(rig.shows("Your general suggests") && rig.shows("Your chance of winning the battle"));
}

#[test]
fn the_coach_does_no_work_until_its_tab_is_opened_and_then_marks_each_bound() {
    let mut rig = a_charge_is_on();
    rig.press("End moves");
    assert!(rig.get::<Coach>().marks.is_empty());
    rig.press("Coach");
    assert_eq!(rig.get::<Coach>().marks.iter().map(|it| it.bound).collect::<Vec<_>>(), [1, 2, 3]);
    rig.press("Take back");
    rig.press("Yes");
    assert_eq!(rig.get::<Coach>().marks.len(), 1);
}

#[test]
fn a_turning_point_is_watched_and_then_tried_the_coachs_way_with_the_real_battle_untouched() {
    let mut rig = a_charge_is_on();
    rig.press("End moves");
    rig.press("Coach");
    rig.press("Look over my moves so far");
    let (saved, path) = (rig.game().save(), rig.save_path());

    rig.press("Watch yours, bound 1");
    assert!(rig.get::<Playback>().paused && rig.get::<Shown>().summary.bound == 2);
    rig.press("Try the coach's, bound 1");
    assert!(rig.shows("What might have been") && rig.game().save() != saved);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), saved);
    rig.press("Back to the real battle");
    assert!(rig.game().save() == saved && !rig.shows("What might have been"));

    rig.press("Try the coach's, bound 1");
    rig.world().insert_resource(Screen::Menu);
    rig.settle();
    assert!(rig.game().save() == saved && rig.save_path() == path);
}
