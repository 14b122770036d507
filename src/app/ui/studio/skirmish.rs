//! What only a skirmish has: its mission, each side's points and territories, and a samurai's cards.

use bevy_egui::egui::Ui;
use gunbai_rules::honour::force::POINTS;
use gunbai_rules::stored::honour::{Mission, Skill, Territory};
use gunbai_rules::stored::{Army, Recruit, Rules, Scenario};

use super::fields::{self, choice, row};
use crate::app::ui::theme;

pub(super) fn is_one(scenario: &Scenario) -> bool {
    scenario.rules == Rules::TestOfHonour
}

pub(super) fn mission(ui: &mut Ui, mission: &mut Mission) {
    row(ui, "Mission", |ui| choice(ui, "Mission", mission, Mission::ALL.map(|it| (it, it.name().into()))));
    fields::hint(ui, mission.aim());
}

pub(super) fn realm(ui: &mut Ui, army: &mut Army) {
    row(ui, "Points", |ui| {
        let mut points = army.points.unwrap_or(POINTS);
        if fields::count(ui, &mut points, 1..=200).changed() {
            army.points = Some(points).filter(|it| *it != POINTS);
        }
        let mut has_card = army.realm.dishonour > 0;
        if ui.checkbox(&mut has_card, "A Dishonour card").changed() {
            army.realm.dishonour = has_card.into();
        }
    });
    let all = Territory::ALL.map(|it| (it, it.name(), it.effect()));
    ui.horizontal_wrapped(|ui| hand(ui, "Add a territory", &mut army.realm.territories, &all));
}

pub(super) fn prowess(ui: &mut Ui, recruit: &mut Recruit) {
    hand(ui, "Add a skill card", &mut recruit.prowess.skills, &Skill::ALL.map(|it| (it, it.name(), it.effect())));
}

/// A list to add from, and a button that takes away each that is held.
fn hand<T: Copy + PartialEq>(ui: &mut Ui, adding: &str, held: &mut Vec<T>, all: &[(T, &str, &str)]) {
    ui.menu_button(adding, |ui| {
        for &(it, name, effect) in all {
            held.extend(ui.button(name).on_hover_text(theme::sentence(effect)).clicked().then_some(it));
        }
    });
    held.retain(|held| {
        let mut named = all.iter().filter(|it| it.0 == *held);
        !named.any(|(_, name, _)| ui.button(format!("{name} ×")).on_hover_text("Take it away.").clicked())
    });
}
