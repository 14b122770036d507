//! Saving, continuing, settings, and one game after another.

use bevy::prelude::*;
use bevy_egui::egui;
use egui_kittest::kittest::Queryable;
use gunbai::app::battle::{Battle, Counsel, Request, Shown};
use gunbai::app::settings::Settings;
use gunbai::app::table::OnTable;
use gunbai::app::{Dialog, Layout, Notice, Opening};
use gunbai_rules::Side;
use gunbai_rules::stored::Seat;
use gunbai_rules::table::Point;

use super::rig::{Rig, WINDOW, lucky_game, puzzle, relaunch};

pub fn duel() -> Box<dyn gunbai_rules::Match> {
    lucky_game(&puzzle("(troop: \"daimyo\", at: (12, 15))", "(troop: \"daimyo\", at: (12, 3))", ""))
}

pub fn advance(rig: &mut Rig) {
    let base = rig.base("d1").centre();
    rig.drag(base, base + Point::Y);
}

#[test]
fn the_menu_opens_on_continue_with_a_recap_even_under_a_japanese_folder() {
    let folder = tempfile::Builder::new().prefix("関ヶ原 Ōtani").tempdir().unwrap();
    let mut rig = Rig::new(folder, WINDOW, |it| Opening::Game {
        game: duel(),
        path: it.join("長篠.jsonl"),
        fresh: false,
        warning: None,
    });
    advance(&mut rig);
    let saved = rig.game().save();

    let mut rig = relaunch(rig);
    assert!(rig.shows("Puzzle. Bound 1, Oda to play."));
    rig.press("Continue");
    assert_eq!(rig.game().save(), saved);
}

#[test]
fn damaged_settings_are_named_and_kept_and_the_usual_ones_apply() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(gunbai::store::Home::at(folder.path()).settings_path(), "(scale: 1.5,\n labels: maybe)").unwrap();
    let rig = Rig::new(folder, WINDOW, |_| Opening::Menu);
    assert!(rig.get::<Notice>().warning.as_ref().is_some_and(|it| it.contains("settings.ron:2:")));
    assert_eq!(rig.get::<Settings>().scale, 1.0);
    assert!(std::fs::read_to_string(rig.folder.path().join("settings.1.ron")).unwrap().contains("labels: maybe"));
}

#[test]
fn settings_are_read_as_notepad_saves_them_and_a_file_that_is_not_text_is_named() {
    let opened = |bytes: &[u8]| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(gunbai::store::Home::at(folder.path()).settings_path(), bytes).unwrap();
        let rig = Rig::new(folder, WINDOW, |_| Opening::Menu);
        (rig.get::<Settings>().scale, rig.shows("settings.ron"))
    };
    let text = "\u{feff}(\r\n scale: 1.5,\r\n)";
    assert_eq!(opened(text.as_bytes()), (1.5, false));
    assert_eq!(opened(&Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))), (1.5, false));
    assert_eq!(opened(b"(scale: \xff\xfe)"), (1.0, true));
}

#[test]
#[cfg(target_os = "linux")]
fn settings_are_kept_in_a_home_whose_name_is_not_unicode() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::Builder::new().prefix(std::ffi::OsStr::from_bytes(b"caf\xe9")).tempdir().unwrap();
    let mut rig = Rig::new(folder, WINDOW, |_| Opening::Menu);
    ["Start a campaign", "Raise the banners"].into_iter().for_each(|it| rig.press(it));
    assert!(!relaunch(rig).get::<Settings>().offer_round);
}

#[test]
fn frames_keep_coming_while_a_bot_thinks() {
    let mut rig = super::battles::briefed("even-10");
    ["Begin", "Deploy for me", "Finish deploying"].into_iter().for_each(|it| rig.press(it));
    rig.world().write_message(Request::Seat(Side::Defender, Seat::bot("daimyo")));
    // If it thought on the main thread, no thought would outlast the frame in which it began.
    let mut thought = (0, 0);
    rig.until("five frames of one thought", |rig| {
        let revision = rig.get::<Battle>().revision();
        let goes_on = rig.get::<Counsel>().is_thinking() && thought.0 == revision;
        thought = (revision, if goes_on { thought.1 + 1 } else { 0 });
        thought.1 == 5
    });
}

#[test]
fn a_bot_answers_in_a_later_frame_and_an_answer_to_an_older_state_is_dropped() {
    let mut rig = Rig::playing(duel());
    let steps = rig.game().steps();
    rig.world().write_message(Request::Seat(Side::Defender, Seat::bot("charge")));
    rig.harness.state_mut().update();
    assert!(rig.get::<Counsel>().is_thinking() && rig.game().steps() == steps, "the frame did not wait for it");
    rig.world().write_message(Request::Seat(Side::Defender, Seat::Person));
    rig.settle();
    assert_eq!(rig.game().steps(), steps);
}

#[test]
fn a_new_game_after_others_is_the_same_as_one_after_launch() {
    let table = |rig: &mut Rig| {
        let path = rig.folder.path().join("duel.jsonl");
        std::fs::write(&path, duel().save()).unwrap();
        gunbai::store::Home::at(rig.folder.path()).remember(&path);
        gunbai::app::lobby::load(rig.world(), &path);
        rig.settle();
        advance(rig);
        let world = rig.world();
        let entities = world.query::<&OnTable>().iter(world).count();
        (entities, rig.game().save(), rig.get::<Shown>().pieces.clone())
    };
    let first = table(&mut Rig::at_menu());

    let mut rig = Rig::at_menu();
    for _ in 0..2 {
        for label in
            ["Quick battle: choose the armies", "Take the field", "Begin", "Menu", "Let my general finish the battle"]
        {
            rig.press(label);
        }
        assert!(matches!(rig.get::<Dialog>(), Dialog::Result(_)));
        rig.press("Main menu");
    }
    assert_eq!(table(&mut rig), first);
}

#[test]
fn a_button_answers_however_long_its_press_seems() {
    let mut rig = Rig::playing(duel());
    let pos = rig.harness.get_by_label("End moves").rect().center();
    for pressed in [true, false] {
        let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
        rig.harness.event(egui::Event::PointerButton { pos, button, pressed, modifiers });
        rig.harness.run_steps(12);
    }
    assert_eq!(rig.get::<Shown>().summary.bound, 2);
}

#[test]
fn the_log_folds_away_and_leaves_the_table_the_whole_width() {
    let mut rig = Rig::playing(duel());
    rig.press("Fold the log away");
    assert_eq!(rig.get::<Layout>().table.width(), WINDOW.x);
    rig.press("« Log");
    assert!(rig.get::<Layout>().table.width() < WINDOW.x && rig.shows("Bound 1: Oda"));
}

#[test]
fn the_timeline_takes_a_click_that_is_over_within_one_frame() {
    let mut rig = Rig::playing(duel());
    advance(&mut rig);
    let pos = rig.harness.get_by_label("Timeline").rect().left_center() + egui::vec2(3.0, 0.0);
    let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
    let click = [true, false].map(|pressed| egui::Event::PointerButton { pos, button, pressed, modifiers });
    rig.harness
        .input_mut()
        .events
        .extend(click.into_iter().chain([egui::Event::PointerMoved(egui::pos2(600.0, 300.0))]));
    rig.settle();
    assert_eq!((rig.get::<Shown>().steps, rig.game().steps()), (1, 3));
}
