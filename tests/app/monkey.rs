//! Random clicks, drags and keys on every screen. Nothing may panic, and whatever is saved must open.

use bevy::picking::pointer::{PointerAction, PointerButton};
use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Event, pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use gunbai::app::battle::Eye;
use gunbai::app::settings::Settings;
use gunbai::app::{Action, Folders, Screen};
use gunbai::store;
use gunbai_rules::dice::{Random, Stream};

use super::rig::Rig;

/// The buttons that lead from the menu to each screen.
const WAYS: [(Screen, &[&str]); 12] = [
    (Screen::Menu, &[]),
    (Screen::Muster, &["Quick battle: choose the armies"]),
    (Screen::Briefing, &["Fight Sekigahara"]),
    (Screen::Battle, &["Fight Miyajima", "Begin"]),
    (Screen::Battle, &["Dux Bellorum", "Fight A cattle raid", "Begin"]),
    (
        Screen::Battle,
        &[
            "A skirmish campaign",
            "Open the ledger",
            "Roll for Oda",
            "Roll for Oda",
            "Mine",
            "Brief them",
            "Fight it on screen",
        ],
    ),
    (Screen::Founding, &["Start a campaign"]),
    (Screen::Campaign, &["Start a campaign", "Raise the banners"]),
    (Screen::Charter, &["A skirmish campaign"]),
    (Screen::Honour, &["A skirmish campaign", "Open the ledger"]),
    (Screen::Studio, &["Scenario studio"]),
    (Screen::Show, &["Run the show"]),
];
/// Those that open a file dialog, where a monkey could write anywhere, or that keep every core busy.
const SHUNNED: [&str; 14] = [
    "Open",
    "Save",
    "Write",
    "Print",
    "Import",
    "Export",
    "Add from",
    "Choose a picture",
    "Load another",
    "Check it",
    "Test",
    "aimyo",
    "Coach",
    "turning points",
];
const WORDS: [&str; 6] = ["", "0", "99999999999999999999", "-1e400", "関ヶ原 <b>&\"'", "\u{202e}\u{0}"];

pub(super) fn rounds() -> u64 {
    std::env::var("GUNBAI_MONKEYS").ok().and_then(|it| it.parse().ok()).unwrap_or(1)
}

fn meddle(rig: &mut Rig, random: &mut Random) {
    let seen = |eye: Eye| eye.bases().filter_map(|(_, it)| eye.screen(it.centre(), 0.0)).collect::<Vec<Vec2>>();
    let (bases, choice) = (rig.world().run_system_cached(seen).unwrap_or_default(), random.below(12));
    let mut place = || {
        let anywhere = Vec2::new(random.between(-20.0, 1300.0) as f32, random.between(-20.0, 740.0) as f32);
        bases.get(random.below(bases.len() * 3 / 2 + 1)).copied().unwrap_or(anywhere)
    };
    match choice {
        0..=3 => {
            let (from, to) = (place(), place());
            let to = if choice == 0 { from } else { to };
            rig.harness.hover_at(pos2(to.x, to.y));
            rig.point_in_window(from, Some(PointerAction::Press(PointerButton::Primary)));
            rig.harness.run_steps(choice / 2);
            rig.point_in_window(to, Some(PointerAction::Release(PointerButton::Primary)));
        }
        4 | 5 => {
            // A shortcut with Ctrl could open a file dialog, so only plain keys are struck.
            let keys: Vec<KeyCode> = Action::all().map(|it| rig.get::<Settings>().key(it)).collect();
            rig.strike(keys[random.below(keys.len())]);
        }
        6 => {
            let fields = [Role::TextInput, Role::SpinButton].map(|it| rig.harness.query_all_by_role(it));
            random.pick(&Vec::from_iter(fields.into_iter().flatten())).into_iter().for_each(|it| it.focus());
            rig.harness.step();
            rig.harness.event(Event::Text(WORDS[random.below(WORDS.len())].into()));
        }
        _ => {
            let roles = [Role::Button, Role::ComboBox, Role::CheckBox, Role::RadioButton];
            let is_shunned = |label: String| SHUNNED.iter().any(|it| label.contains(it)) && label != "Open the ledger";
            let all = roles.map(|it| rig.harness.query_all_by_role(it)).into_iter().flatten();
            let all: Vec<_> = all.filter(|it| !is_shunned(it.accesskit_node().label().unwrap_or_default())).collect();
            random.pick(&all).into_iter().for_each(|it| it.click_accesskit());
        }
    }
    rig.harness.run_steps(2);
    assert!(!rig.shows("  Save"), "a file dialog has opened, so shun whatever opens it");
}

#[test]
fn whatever_is_clicked_dragged_and_typed_nothing_panics_and_every_save_opens() {
    for (seed, (screen, way)) in (0..rounds() * WAYS.len() as u64).zip(WAYS.into_iter().cycle()) {
        println!("seed {seed}, from {screen:?}");
        let (mut rig, mut random) = (Rig::at_menu(), Random::new(seed, Stream::Decoration, 0));
        for label in way {
            // A Friend at Court, rolled first, asks one more question.
            rig.harness.query_by_label("Keep it for Oda").into_iter().for_each(|it| it.click_accesskit());
            rig.harness.run_steps(2);
            rig.harness.get_by_label(label).click_accesskit();
            rig.harness.run_steps(4);
        }
        assert_eq!(*rig.get::<Screen>(), screen);
        (0..80).for_each(|_| meddle(&mut rig, &mut random));
        for save in rig.get::<Folders>().saves() {
            store::inspect(&save).unwrap_or_else(|failure| panic!("{failure}"));
        }
    }
}
