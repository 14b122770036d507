//! The folder of saves and settings that the table uses.

use std::fs::File;
use std::time::{Duration, SystemTime};

use gunbai::store::{self, Home};

use super::desk::Desk;

#[test]
fn new_saves_never_collide_and_are_listed_newest_first() {
    let desk = Desk::new();
    let home = Home::at(desk.path("not/yet/made"));
    assert_eq!((home.saves(), home.last_game()), (vec![], None));
    let titles = ["関ヶ原: Ōtani's stand", "関ヶ原: Ōtani's stand", "../..", &"長".repeat(200)];
    let saves = titles.iter().zip(1..).map(|(title, days)| {
        let path = home.new_save(title);
        store::write(&path, "{}").unwrap();
        let age = Duration::from_secs(86_400 * days);
        File::options().write(true).open(&path).unwrap().set_modified(SystemTime::now() - age).unwrap();
        path
    });
    let saves: Vec<_> = saves.collect();
    assert_eq!(home.saves(), saves);

    home.remember(&saves[2]);
    assert_eq!(home.last_game().as_ref(), Some(&saves[2]));
    std::fs::remove_file(&saves[2]).unwrap();
    assert_eq!(home.last_game().as_ref(), Some(&saves[0]));
}

#[test]
fn settings_can_be_written_again_and_again() {
    let desk = Desk::new();
    let path = Home::at(desk.path("new")).settings_path();
    for text in ["(speed: 1)", "(speed: 2)"] {
        store::write(&path, text).unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn an_ending_in_capitals_is_a_save_and_what_macos_adds_is_not() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("saves")).unwrap();
    ["saves/FORD.GUNBAI", "saves/._ford.gunbai"].into_iter().for_each(|name| desk.write(name, ""));
    assert_eq!(Home::at(desk.path("")).saves(), [desk.path("saves/FORD.GUNBAI")]);
}

#[test]
fn no_title_makes_a_name_that_windows_reserves() {
    let stems = ["Con", "AUX!", "com1", "Lpt²", "Combat", "Con 2"].map(store::file_stem);
    assert_eq!(stems, ["con-battle", "aux-battle", "com1-battle", "lpt²-battle", "combat", "con-2"]);
}

#[test]
fn an_entry_makes_its_ledger_the_last_game() {
    let desk = Desk::new();
    for line in ["honour new club", "referee melee.ron --save game", "honour join club Ann"] {
        desk.run(line).exits(0);
    }
    assert!(Home::at(desk.path("home")).last_game().unwrap().ends_with("club"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_whose_name_is_not_text_is_the_one_that_continues() {
    use std::os::unix::ffi::OsStrExt;

    let desk = Desk::new();
    desk.run("referee ford.ron --save older").exits(0);
    let mut command = desk.command("referee melee.ron --seed 77 --save");
    command.arg(std::ffi::OsStr::from_bytes(b"m\xeal\xe9e"));
    super::desk::Run::of(command, Vec::new()).exits(0);
    desk.run("continue").exits(0).prints(&["Seed 77"]);
}

/// Some archives and memory sticks date their files so.
#[cfg(feature = "window")]
#[test]
fn the_studios_draft_is_kept_though_its_file_is_from_before_1970() {
    let desk = Desk::new();
    let (home, stamp) = (Home::at(desk.path("home")), Some((SystemTime::UNIX_EPOCH - Duration::from_secs(1), 1)));
    store::Workbench { unsaved: true, stamp, ..Default::default() }.save(&home).unwrap();
    assert!(store::Workbench::load(&home).unwrap().unsaved);
}
