//! The studio, used as an organiser uses it.

mod drawing;
mod files;
mod monkey;
mod testing;

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use gunbai::app::Opening;
use gunbai::app::studio::Studio;
use gunbai_rules::stored::Scenario;
use gunbai_rules::table::Point;
use tempfile::TempDir;

use super::rig::{Rig, WINDOW};

const FORD: &str = r#"Scenario(
    format: 1,
    title: "The ford",
    terrain: [
        // Where the monks hid.
        Wood(outline: [(1, 9), (4, 8.5), (5, 12), (2, 12.5)]),
    ],
    attacker: (name: "Takeda", elements: [
        (troop: "daimyo", at: (12, 12)), // in person
        (troop: "spearman", at: (10, 10)), (troop: "spearman", at: (11, 10)), (troop: "ronin", at: (12, 10)),
    ]),
    defender: (name: "Oda", elements: [(troop: "daimyo", at: (12, 3)), (troop: "gunner", at: (12, 6))]),
)
"#;

fn at(x: f64, y: f64) -> Point {
    Point::new(x, y)
}

fn bare() -> Rig {
    Rig::new(TempDir::new().expect("a folder"), WINDOW, |_| Opening::Studio(None))
}

/// On `ford.ron` in its folder.
fn ford() -> Rig {
    Rig::new(TempDir::new().expect("a folder"), WINDOW, |folder| {
        std::fs::write(folder.join("ford.ron"), FORD).expect("it is written");
        Opening::Studio(Some(folder.join("ford.ron")))
    })
}

impl Rig {
    fn studio(&self) -> &Studio {
        self.get()
    }

    fn draft(&self) -> Scenario {
        Scenario::clone(&self.studio().draft)
    }

    fn button(&mut self, label: &str) {
        self.harness.get_by_role_and_label(Role::Button, label).scroll_to_me();
        self.harness.run_steps(6);
        self.harness.get_by_role_and_label(Role::Button, label).click();
        self.settle();
    }

    fn choose(&mut self, list: &str, entry: &str) {
        self.harness.get_by_role_and_label(Role::ComboBox, list).scroll_to_me();
        self.harness.run_steps(2);
        self.harness.get_by_role_and_label(Role::ComboBox, list).click();
        self.settle();
        self.harness.get_all_by_label(entry).next_back().expect("it is offered").click();
        self.settle();
    }

    fn stroke(&mut self, points: &[Point]) {
        self.grab(points[0]);
        points.iter().for_each(|it| self.point(*it, None));
        self.let_go(points[points.len() - 1]);
    }

    fn drop_file(&mut self, path: &Path) {
        self.world().write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path.into() });
        self.settle();
    }
}
