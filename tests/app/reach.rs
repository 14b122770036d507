//! Every control can be reached, on a small screen and a large one, at any size of the panels.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};
use gunbai::app::Opening;

use super::rig::Rig;

/// Scrolls to each button in turn, and fails if it is then off the screen or under another.
pub fn assert_all_in_reach(rig: &mut Rig, screen: &str) {
    for nth in 0..rig.harness.query_all_by_role(Role::Button).count() {
        rig.harness.query_all_by_role(Role::Button).nth(nth).into_iter().for_each(|it| it.scroll_to_me());
        rig.harness.run_steps(3);
        let buttons: Vec<_> = rig.harness.query_all_by_role(Role::Button).collect();
        let (rect, label) = (buttons[nth].rect(), buttons[nth].accesskit_node().label());
        assert!(rig.harness.ctx.content_rect().expand(0.5).contains_rect(rect), "{screen}: {label:?} is at {rect}");
        let under_dialog = rig.harness.ctx.memory(|it| it.top_modal_layer().is_some());
        let covered = buttons.iter().filter(|it| it.rect().shrink(1.0).intersects(rect)).count() > 1;
        assert!(under_dialog || !covered, "{screen}: {label:?} is under another button");
    }
}

#[test]
fn every_button_of_every_screen_is_in_reach() {
    // In egui's points: 1280 x 720 at scales 1 and 2, and 4K at scales 1 and 2, where the panels are 2.5 times larger.
    for size in [Vec2::new(1280.0, 720.0), Vec2::new(640.0, 360.0), Vec2::new(1536.0, 864.0), Vec2::new(768.0, 432.0)] {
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
