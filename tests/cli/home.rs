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
