//! Every control can be reached, on a small screen and a large one, at any size of the panels.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};
use gunbai::app::settings::SCALES;
use gunbai::app::{Layout, Opening};

use super::rig::{Rig, WINDOW};

/// In egui's points: 1280 × 720 and 4K, each with the panels at their least size and their greatest.
pub fn windows() -> impl Iterator<Item = Vec2> {
    let scaled = |pixels: Vec2| [SCALES.start(), SCALES.end()].map(|&it| pixels / Layout::zoom(pixels.y, it));
    [WINDOW, Vec2::new(3840.0, 2160.0)].into_iter().flat_map(scaled)
}

const FIELDS: [Role; 6] =
    [Role::CheckBox, Role::RadioButton, Role::ComboBox, Role::Slider, Role::SpinButton, Role::TextInput];

/// Scrolls to each control in turn, and fails if it is then off the screen, or is a button under another.
pub fn assert_all_in_reach(rig: &mut Rig, screen: &str) {
    for nth in 0..rig.harness.query_all_by_role(Role::Button).count() {
        rig.harness.query_all_by_role(Role::Button).nth(nth).into_iter().for_each(|it| it.scroll_to_me());
        rig.harness.run_steps(3);
        let buttons: Vec<_> = rig.harness.query_all_by_role(Role::Button).collect();
        let (rect, label) = (buttons[nth].rect(), buttons[nth].accesskit_node().label());
        assert!(rig.harness.ctx.content_rect().expand(0.5).contains_rect(rect), "{screen}: {label:?} is at {rect}");
        let under_dialog = rig.harness.ctx.memory(|it| it.top_modal_layer().is_some());
        let seen = buttons.iter().map(|it| unclipped(rig, it.rect()).shrink(1.0)).filter(egui::Rect::is_positive);
        let covered = seen.filter(|it| it.intersects(rect)).count() > 1;
        assert!(under_dialog || !covered, "{screen}: {label:?} is under another button");
    }
    let scrolled = rig.harness.ctx.data(Clone::clone);
    for role in FIELDS {
        for nth in 0..rig.harness.query_all_by_role(role).count() {
            rig.harness.query_all_by_role(role).nth(nth).into_iter().for_each(|it| it.scroll_to_me());
            rig.harness.run_steps(3);
            let rect = rig.harness.query_all_by_role(role).nth(nth).expect("it is still there").rect();
            assert!(rig.harness.ctx.content_rect().contains(rect.center()), "{screen}: {role:?} {nth} is at {rect}");
        }
    }
    rig.harness.ctx.data_mut(|it| *it = scrolled);
    rig.harness.run_steps(2);
}

/// As much of a control as has not been scrolled out of sight.
fn unclipped(rig: &Rig, rect: egui::Rect) -> egui::Rect {
    rig.harness.ctx.viewport(|it| {
        let mut controls = it.prev_pass.widgets.layers().flat_map(|it| it.1).filter(|it| it.sense.senses_click());
        controls.find(|it| it.rect == rect).map_or(rect, |it| it.interact_rect)
    })
}

#[test]
fn every_control_of_every_screen_is_in_reach() {
    for size in windows() {
        let mut rig = Rig::new(tempfile::tempdir().unwrap(), size, |_| Opening::Menu);
        assert_all_in_reach(&mut rig, "the menu");
        let tour = [
            "Quick battle: choose the armies",
            "Attack from the sea",
            "Take the field",
            "Begin",
            "Deploy for me",
            "Finish deploying",
            "Banzai",
            "No",
            "Help",
            "Close",
            "Menu",
            "Options",
        ];
        for label in tour {
            rig.harness.get_by_label(label).scroll_to_me();
            rig.harness.run_steps(3);
            rig.press(label);
            assert_all_in_reach(&mut rig, &format!("after {label} at {size}"));
        }
    }
}
