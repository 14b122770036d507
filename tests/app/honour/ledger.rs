//! A club's campaign, with its dice and results entered by hand.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};
use gunbai::app::honour::{Club, Realms};
use gunbai::app::{Opening, Screen};
use gunbai::store;
use gunbai_rules::honour::campaign::PlayerId;
use gunbai_rules::stored::honour::Territory::{self, *};

use crate::app::reach::{assert_all_in_reach, windows};
use crate::app::rig::{Rig, WINDOW, relaunch};

fn join(rig: &mut Rig, name: &str, dice: &str, choice: &str) {
    rig.harness.get_by_role(Role::TextInput).focus();
    rig.harness.step();
    rig.harness.get_by_role(Role::TextInput).type_text(name);
    rig.harness.step();
    rig.find_and_press("Join");
    throw(rig, name, dice);
    rig.find_and_press(choice);
}

fn throw(rig: &mut Rig, name: &str, dice: &str) {
    dice.chars().for_each(|face| rig.find_and_press(&format!("{name} threw {face}")));
}

pub fn founded(size: Vec2) -> Rig {
    let mut rig = Rig::new(tempfile::tempdir().expect("a folder"), size, |_| Opening::Menu);
    ["A skirmish campaign", "A club, with miniatures", "Open the ledger"]
        .into_iter()
        .for_each(|it| rig.find_and_press(it));
    join(&mut rig, "Ann", "XX2X", "Stables");
    join(&mut rig, "健太", "X1X2", "Magazine");
    rig
}

fn realms(rig: &Rig) -> Vec<Vec<Territory>> {
    rig.get::<Realms>().all.iter().map(|it| it.territories.clone()).collect()
}

fn is_disabled(rig: &Rig, label: &str) -> bool {
    rig.harness.get_by_label(label).accesskit_node().is_disabled()
}

#[test]
fn a_result_wins_a_territory_and_its_correction_moves_that_to_the_true_winner() {
    let mut rig = founded(WINDOW);
    rig.find_and_press("Brief them");
    assert!(rig.shows("19 points for any warriors; +1 only for mounted warriors") && rig.shows("limit a move to 5\""));
    rig.find_and_press("Enter the result");
    assert!(is_disabled(&rig, "Enter it"), "no result is taken for granted");
    ["Ann won", "Enter it"].into_iter().for_each(|it| rig.find_and_press(it));
    throw(&mut rig, "Ann", "22");
    assert_eq!(realms(&rig), [vec![Swamp, Mine, Stables, Castle], vec![Forest, Shrine, Magazine]]);

    ["History", "Correct battle 1", "健太 won", "Enter it"].into_iter().for_each(|it| rig.find_and_press(it));
    assert_eq!(realms(&rig), [vec![Swamp, Mine, Stables], vec![Forest, Shrine, Magazine, Castle]]);
    let (saved, _) = store::load_honour(&rig.get::<Club>().path).unwrap();
    assert_eq!(saved.books(), rig.club());

    let mut rig = relaunch(rig);
    assert!(rig.shows("健太 leads, with 4 territories"));
    rig.press("Continue");
    assert_eq!((*rig.get::<Screen>(), rig.club()), (Screen::Honour, saved.books()));
}

#[test]
fn a_force_over_its_points_cannot_be_mustered_until_it_is_trimmed() {
    let mut rig = founded(WINDOW);
    ["Brief them", "Change 健太's force", "The force: more Musician"].into_iter().for_each(|it| rig.find_and_press(it));
    assert!(rig.shows("it costs 20 points") && is_disabled(&rig, "Muster them"));
    ["The force: fewer Three spearmen", "Muster them"].into_iter().for_each(|it| rig.find_and_press(it));
    assert!(rig.club()[PlayerId(1)].force.in_words().contains("musician") && rig.shows("Fight it on screen"));
}

#[test]
fn every_control_of_the_ledger_is_in_reach() {
    for size in windows() {
        let mut rig = founded(size);
        let tour = [
            "Brief them",
            "Change Ann's force",
            "Cancel",
            "Enter the result",
            "Ann won",
            "Enter it",
            "Roll for Ann",
            "Standings",
            "健太",
            "Correct this player",
            "Cancel",
            "History",
        ];
        for label in tour {
            rig.find_and_press(label);
            assert_all_in_reach(&mut rig, &format!("after {label} at {size}"));
        }
    }
}

#[test]
fn a_second_campaign_has_nothing_of_the_first() {
    let mut rig = founded(WINDOW);
    let first = rig.get::<Club>().path.clone();
    let tour = ["Brief them", "Fight it on screen", "Menu", "Main menu", "A skirmish campaign", "Open the ledger"];
    tour.into_iter().for_each(|it| rig.find_and_press(it));
    assert!(*rig.get::<Screen>() == Screen::Honour && realms(&rig).is_empty() && rig.shows("Nobody has joined"));
    assert_ne!(rig.get::<Club>().path, first);
    assert!(store::load_honour(&first).unwrap().0.has_table(1), "the first keeps its skirmish");
}
