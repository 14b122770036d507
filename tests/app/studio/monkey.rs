//! Random use of every page. Nothing may panic, and all of it can be saved and undone.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};
use gunbai::app::Opening;
use gunbai::app::studio::Studio;
use gunbai::store;
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::write;

use super::{Rig, at};
use crate::app::rig::WINDOW;

/// Those that leave the studio, open a dialog or start battles.
const SHUNNED: [&str; 14] = [
    "Play",
    "Leave",
    "Help",
    "File",
    "Save",
    "Test",
    "Import",
    "Add from a file",
    "Export",
    "Choose a picture",
    "Write the PDF",
    "Check it against the armies",
    "3D",
    "Print",
];
const KEYS: [KeyCode; 6] =
    [KeyCode::KeyZ, KeyCode::KeyY, KeyCode::Delete, KeyCode::KeyQ, KeyCode::Escape, KeyCode::Enter];

fn meddle(rig: &mut Rig, random: &mut Random) {
    let (draft, choice) = (rig.draft(), random.below(10));
    let troops: Vec<_> = draft.recruits().filter_map(|(_, it)| Some(it.place?.advanced(-0.2).at)).collect();
    let mut place = || match troops.get(random.below(2 * troops.len() + 1)) {
        Some(troop) => *troop,
        None => at(random.between(-0.05, 1.05), random.between(-0.05, 1.05)) * draft.table.far_corner(),
    };
    match choice {
        0..=2 => {
            let points = [place(), place(), place()];
            rig.grab(points[0]);
            points[..=choice].iter().for_each(|it| rig.point(*it, None));
            let release = bevy::picking::pointer::PointerAction::Release(PointerButton::Primary);
            rig.point(points[choice], Some(release));
        }
        3 => rig.strike(KEYS[random.below(KEYS.len())]),
        _ => {
            let controls = [Role::Button, Role::ComboBox, Role::CheckBox].map(|it| rig.harness.query_all_by_role(it));
            let is_shunned = |label: Option<String>| SHUNNED.contains(&label.unwrap_or_default().as_str());
            let all: Vec<_> =
                controls.into_iter().flatten().filter(|it| !is_shunned(it.accesskit_node().label())).collect();
            all[random.below(all.len())].click_accesskit();
        }
    }
    rig.harness.run_steps(2);
}

#[test]
fn whatever_is_clicked_and_dragged_the_draft_saves_opens_again_and_undoes_to_its_start() {
    let origins = [None, Some("mikuni"), Some("honour-village"), Some("sekigahara")];
    for (seed, origin) in (1..=2 * crate::app::monkey::rounds()).zip(origins.into_iter().cycle()) {
        println!("seed {seed}, from {origin:?}");
        let mut rig = Rig::new(tempfile::tempdir().unwrap(), WINDOW, |_| Opening::Studio(origin.map(Into::into)));
        let (start, mut random) = (rig.draft(), Random::new(seed, Stream::Decoration, 0));
        for page in ["Ground", "Armies", "Plot", "Scripts", "Table"].repeat(2) {
            rig.harness.get_by_role_and_label(Role::Button, page).click_accesskit();
            rig.harness.run_steps(2);
            (0..25).for_each(|_| meddle(&mut rig, &mut random));
            let path = rig.folder.path().join("draft.ron");
            rig.world().resource_mut::<Studio>().save_as(&path).unwrap_or_else(|it| panic!("{it}"));
            let read = store::load_draft(&path).expect("it opens");
            assert_eq!(write::scenario(&read), write::scenario(&rig.draft()));
        }
        assert_ne!(rig.draft(), start);
        while rig.studio().draft.can_undo() {
            rig.world().resource_mut::<Studio>().undo();
        }
        assert_eq!(rig.draft(), start);
    }
}
