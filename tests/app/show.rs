//! The show: its round of acts, its playlist, its director and its captions.

mod kiosk;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use gunbai::app::battle::{Battle, Shown};
use gunbai::app::show::{Act, Captions, Director, Playlist, Programme, Show};
use gunbai::app::table::{Lie, Prop, TableCamera};
use gunbai::app::{Opening, Screen};
use gunbai_rules::{Side, Turn};
use tempfile::TempDir;

use super::rig::Rig;

/// Two short lines that meet at once, among hills and woods.
const SKIRMISH: &str = r#"Scenario(format: 1, title: "Skirmish", first: Attacker, table: (width: 14, depth: 12),
    terrain: [
        Hill(outline: [(0.5, 4), (4, 4), (4, 8), (0.5, 8)], steep: true),
        Wood(outline: [(9, 3), (13, 3), (13, 9), (9, 9)]),
        Wood(outline: [(4, 0.5), (9, 0.5), (9, 3), (4, 3)]),
    ],
    attacker: (name: "Takeda", edge: North, elements: [
        (troop: "daimyo", at: (5, 8)), (troop: "swordsman", at: (6, 8)), (troop: "spearman", at: (7, 8)),
        (troop: "ronin", at: (8, 8))]),
    defender: (name: "Oda", edge: South, elements: [
        (troop: "daimyo", at: (5, 4.5)), (troop: "gunner", at: (6, 4.5)), (troop: "spearman", at: (7, 4.5)),
        (troop: "swordsman", at: (8, 4.5))]))"#;

/// A show of these files, each a name and its text.
fn show_of(files: &[(&str, &str)], speed: f32, kiosk: bool) -> Rig {
    Rig::unsettled(TempDir::new().expect("a folder"), |folder: &Path| {
        let write = |&(name, text): &(&str, &str)| std::fs::write(folder.join(name), text).map(|()| folder.join(name));
        let paths: Vec<PathBuf> = files.iter().map(write).collect::<Result<_, _>>().expect("they are written");
        let mut playlist = Playlist::new(paths, 11);
        let first = playlist.next_file().expect("one can be shown");
        Opening::Show(Programme { first, bound: None, playlist: Some(playlist), speed, kiosk })
    })
}

fn act(rig: &Rig) -> Act {
    rig.get::<Show>().act
}

#[test]
fn it_goes_round_title_armies_battle_and_result_with_fresh_dice_and_saves_nothing() {
    let mut rig = show_of(&[("a.ron", SKIRMISH)], 10.0, false);
    let mut seen = Vec::new();
    rig.until("a second title", |rig| {
        seen.push((act(rig), rig.game().header().seed));
        seen.dedup();
        assert_eq!(
            act(rig) == Act::Result && rig.get::<Show>().interval.is_none(),
            matches!(rig.get::<Shown>().turn, Turn::Over(_)) && rig.get::<Show>().battles == 1
        );
        seen.len() == 6
    });
    let armies = Side::BOTH.map(|side| (Act::Army(side), 11));
    assert_eq!(seen, [(Act::Title, 11), armies[0], armies[1], (Act::Battle, 11), (Act::Result, 11), (Act::Title, 12)]);
    assert!(!rig.folder.path().join("saves").exists() && !rig.folder.path().join("last-game").exists());
}

#[test]
fn a_broken_file_is_skipped_with_a_warning_and_shown_once_it_is_mended() {
    let mended = SKIRMISH.replace("Skirmish", "Mended");
    let mut rig = show_of(&[("broken.ron", "Scenario(title: "), ("a.ron", SKIRMISH)], 1000.0, false);
    assert_eq!(rig.game().header().scenario.title, "Skirmish");
    assert!(matches!(&rig.get::<Show>().skipped[..], [why] if why.contains("broken.ron")));
    std::fs::write(rig.folder.path().join("broken.ron"), mended).unwrap();
    rig.until("the mended battle", |rig| rig.game().header().scenario.title == "Mended");
    assert!(rig.get::<Show>().skipped.is_empty());
}

#[test]
fn with_every_file_gone_a_bundled_battle_keeps_the_screen_alive() {
    let mut rig = show_of(&[("a.ron", SKIRMISH)], 1000.0, false);
    std::fs::remove_file(rig.folder.path().join("a.ron")).unwrap();
    rig.until("another battle", |rig| rig.game().header().scenario.title != "Skirmish");
    assert_eq!(rig.get::<Show>().skipped.len(), 1);
}

#[test]
fn the_director_cuts_often_and_never_looks_through_a_hill_or_a_tree() {
    let mut rig = show_of(&[("a.ron", SKIRMISH)], 2.0, false);
    let (mut close_ups, mut trees_seen) = (0, 0);
    rig.until("three battles", |rig| {
        let Some(shot) = rig.get::<Director>().shot().filter(|it| it.radius < 12.0) else { return false };
        let world = rig.world();
        let trees: Vec<_> =
            world.query::<(&Prop, &Visibility)>().iter(world).filter(|it| it.1 != Visibility::Hidden).collect();
        let (eye, lie) = (shot.transform().translation, world.resource::<Lie>());
        // From the lens to within a base of what it looks at, and through no trunk or crown.
        for point in
            (0..100).map(|it| eye.lerp(shot.focus, it as f32 / 100.0)).filter(|it| it.distance(shot.focus) > 1.0)
        {
            let at = Lie::flatten(point);
            assert!(point.y > lie.height(at), "a hill is in the way of {shot:?}");
            assert!(
                !trees.iter().any(|(it, _)| it.at.distance(at) < 0.7 * it.radius && point.y < 0.9 * it.top),
                "{shot:?}"
            );
        }
        (close_ups, trees_seen) = (close_ups + 1, trees.len());
        rig.get::<Show>().battles == 3
    });
    assert!(close_ups > 50 && trees_seen > 20 && rig.get::<Director>().cuts > 20, "{close_ups} {trees_seen}");
}

#[test]
fn captions_tell_the_fights_without_ids_and_explain_no_rule_twice() {
    let mut rig = show_of(&[("a.ron", SKIRMISH)], 1.0, false);
    let (mut story, mut rules) = (Vec::new(), Vec::new());
    rig.until("the result", |rig| {
        let captions = rig.get::<Captions>();
        story.extend(captions.story[1].clone().map(|it| it.0));
        rules.extend(captions.rule());
        act(rig) == Act::Result
    });
    rules.dedup();
    let count = rules.len();
    rules.sort();
    rules.dedup();
    assert!(count >= 3 && rules.len() == count, "{rules:?}");
    for words in ["% to win", "Destroyed: ", " paces"] {
        assert!(story.iter().any(|it| it.contains(words)), "no `{words}` in {story:?}");
    }
    assert!(!story.iter().any(|it| it.contains("(a") || it.contains("(d")), "{story:?}");
}

#[test]
fn a_pause_stops_the_battle_and_frees_the_camera_and_the_menu_leads_back_to_the_game() {
    let mut rig = show_of(&[("a.ron", SKIRMISH)], 2.0, false);
    rig.until("a few moves", |rig| rig.get::<Shown>().summary.bound == 2);
    rig.strike(KeyCode::Space);
    let eye = |rig: &mut Rig| {
        let world = rig.world();
        *world.query_filtered::<&Transform, With<TableCamera>>().single(world).unwrap()
    };
    let (steps, before) = (rig.get::<Shown>().steps, eye(&mut rig));
    rig.key(KeyCode::ArrowLeft, bevy::input::ButtonState::Pressed);
    rig.harness.run_steps(20);
    assert!(rig.get::<Shown>().steps == steps && eye(&mut rig).translation.distance(before.translation) > 1.0);
    rig.strike(KeyCode::Space);
    rig.until("it goes on", |rig| rig.get::<Shown>().steps > steps);

    rig.strike(KeyCode::Escape);
    rig.press("Main menu");
    assert!(*rig.get::<Screen>() == Screen::Menu && rig.get::<Battle>().path.is_none());
}
