//! A game goes on when it cannot be saved, and is not saved when nothing has changed.

use std::fs;
use std::path::Path;

use gunbai::app::Notice;
use gunbai::app::battle::{Battle, Request};
use gunbai::app::campaign::Campaign;
use gunbai::app::honour::Club;

use super::honour::founded;
use super::housekeeping::{advance, duel};
use super::rig::{Rig, WINDOW, relaunch};

/// Gives back what it holds.
fn lock(path: &Path) -> String {
    let mut permissions = fs::metadata(path).expect("it is saved").permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).expect("it is ours");
    fs::read_to_string(path).expect("it is text")
}

#[test]
fn a_failed_save_is_reported_and_the_game_goes_on_until_it_is_saved_elsewhere() {
    let mut rig = Rig::playing(duel());
    let before = lock(&rig.save_path());
    advance(&mut rig);
    assert!(rig.shows("The game goes on") && rig.last_order().starts_with("move"));
    assert_eq!(fs::read_to_string(rig.save_path()).unwrap(), before);

    let nowhere = rig.folder.path().join("nowhere").join("game.gunbai");
    rig.world().write_message(Request::SaveAs(nowhere));
    rig.settle();
    assert!(rig.shows("nowhere"), "the new place fails too, and that is told");

    let elsewhere = rig.folder.path().join("elsewhere.gunbai");
    rig.world().write_message(Request::SaveAs(elsewhere.clone()));
    rig.settle();
    assert_eq!(fs::read_to_string(elsewhere).unwrap(), rig.game().save());
    assert!(!rig.get::<Battle>().autosave.has_failed());
}

#[test]
fn a_campaign_is_not_saved_from_the_menu_and_goes_on_when_it_cannot_be_saved() {
    let rig = Rig::campaigning(super::campaign::fresh(1, 1), WINDOW);
    let (path, steps) = (rig.get::<Campaign>().path.clone(), rig.books().steps().len());
    let before = lock(&path);
    let mut rig = relaunch(rig);
    assert_eq!(rig.get::<Notice>().warning, None);

    ["Continue", "This"].into_iter().for_each(|it| rig.press(it));
    assert!(rig.shows("The game goes on") && rig.books().steps().len() > steps);
    assert_eq!(fs::read_to_string(&path).unwrap(), before);

    let elsewhere = rig.folder.path().join("elsewhere.gunbai");
    rig.world().resource_mut::<Campaign>().save_as(&elsewhere);
    rig.settle();
    assert_eq!(fs::read_to_string(elsewhere).unwrap(), rig.books().clone().save(None));
}

#[test]
fn a_ledger_is_not_saved_from_the_menu_and_goes_on_when_it_cannot_be_saved() {
    let rig = founded(WINDOW);
    let path = rig.get::<Club>().path.clone();
    let before = lock(&path);
    let mut rig = relaunch(rig);
    assert_eq!(rig.get::<Notice>().warning, None);

    ["Continue", "Brief them"].into_iter().for_each(|it| rig.find_and_press(it));
    assert!(rig.shows("The game goes on") && rig.club().battles().len() == 1);
    assert_eq!(fs::read_to_string(&path).unwrap(), before);

    let elsewhere = rig.folder.path().join("elsewhere.gunbai");
    rig.world().resource_mut::<Club>().save_as(&elsewhere);
    rig.settle();
    assert_eq!(fs::read_to_string(elsewhere).unwrap(), rig.get::<Club>().ledger().save());
}

#[test]
fn leaving_a_skirmish_as_it_stands_writes_nothing() {
    let mut rig = founded(WINDOW);
    ["Brief them", "Fight it on screen"].into_iter().for_each(|it| rig.find_and_press(it));
    lock(&rig.get::<Club>().path);
    ["Menu", "Leave it for now, and go to the ledger"].into_iter().for_each(|it| rig.find_and_press(it));
    assert!(rig.shows("Go on with battle 1") && !rig.get::<Club>().autosave.has_failed());
}
