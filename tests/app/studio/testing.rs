//! The fairness panel, and printing.

use egui_kittest::kittest::Queryable;
use gunbai::app::Screen;
use gunbai::app::studio::{Job, Studio};
use gunbai_rules::Turn;
use gunbai_rules::words::percent;

use super::{Rig, at, ford};

fn games(rig: &Rig) -> u64 {
    rig.studio().trial.study().map_or(0, |it| it.tally.games)
}

/// So that no more results come in.
fn hold_still(rig: &mut Rig) {
    rig.world().resource_mut::<Studio>().trial.stop();
    rig.harness.run_steps(3);
}

#[test]
fn results_do_not_move_the_controls() {
    let (mut rig, place) = (ford(), |rig: &Rig| rig.harness.get_by_label("Find a cure").rect());
    rig.button("Test");
    rig.until("some battles", |rig| games(rig) >= 20);
    let with_results = place(&rig);
    // So slow a bot has finished no battle in a few frames.
    rig.choose("The defender's bot", "daimyo");
    hold_still(&mut rig);
    assert_eq!(place(&rig), with_results, "after {} battles", games(&rig));
}

#[test]
fn the_test_starts_by_itself_grows_can_be_stopped_and_starts_again_after_a_change() {
    let mut rig = ford();
    rig.button("Test");
    rig.until("an estimate", |rig| games(rig) > 0 && rig.shows("Takeda wins"));
    // A slow bot, so that it cannot finish before it is stopped.
    rig.choose("The defender's bot", "daimyo");
    rig.until("a first battle", |rig| games(rig) > 0);
    let first = games(&rig);
    rig.until("more battles", |rig| games(rig) > first);
    rig.button("Stop");
    let stopped = games(&rig);
    rig.harness.run_steps(20);
    assert!(!rig.studio().trial.is_running() && games(&rig) == stopped && stopped < 1000);
    let tally = rig.studio().trial.study().expect("some battles").tally;
    let (low, high) = gunbai_bots::interval(tally.wins.attacker as f64, stopped);
    assert!(rig.shows(&format!("{stopped} battle")) && rig.shows(&format!("{} to {}", percent(low), percent(high))));

    rig.drag(at(12.0, 12.3), at(18.0, 12.3));
    assert_eq!(rig.studio().trial.job(), Some(Job::USUAL));
}

#[test]
fn a_sampled_battle_is_watched_to_the_ending_that_was_promised() {
    let mut rig = ford();
    rig.button("Test");
    rig.until("some battles", |rig| games(rig) >= 20);
    hold_still(&mut rig);
    let sample = rig.studio().trial.study().and_then(|it| it.typical()).expect("a typical battle");
    rig.button("Typical");
    assert_eq!((*rig.get::<Screen>(), rig.game().position().turn()), (Screen::Battle, Turn::Over(sample.outcome)));
    rig.button("Look at the table");
    rig.button("Back to the studio");
    assert_eq!((*rig.get::<Screen>(), rig.draft().title.as_str()), (Screen::Studio, "The ford"));
}

#[test]
fn a_cure_is_found_taken_and_undone() {
    let mut rig = ford();
    let before = rig.draft();
    rig.button("Test");
    rig.button("Find a cure");
    while rig.studio().trial.report.is_none() {
        assert!(rig.studio().trial.is_running(), "{:?}", rig.studio().trial.refusal);
        std::thread::sleep(std::time::Duration::from_millis(50));
        rig.harness.step();
    }
    let report = rig.studio().trial.report.clone().expect("a report");
    rig.button("Take this cure: the best");
    assert_eq!(rig.draft(), report.cures[report.best.expect("one is best")].scenario);
    rig.button("Undo");
    assert_eq!(rig.draft(), before);
}

#[test]
fn the_plan_is_written_beside_the_scenario_with_one_click_in_the_dialog() {
    let mut rig = ford();
    rig.button("Print");
    rig.button("Write the PDF");
    rig.confirm_file();
    assert!(std::fs::read(rig.folder.path().join("the-ford.pdf")).expect("it is there").starts_with(b"%PDF"));
}
