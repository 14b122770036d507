//! The form for a condition, wherever one is needed.

use std::mem::discriminant;

use bevy_egui::egui::Ui;
use gunbai_rules::Side;
use gunbai_rules::stored::{Condition, Recruit, Scenario, Script};

use super::fields::{self, choice};
use crate::app::studio::Draft;
use crate::app::ui::theme;

/// Deeper than this, there is no room across the page.
const DEEPEST: u8 = 2;

/// One of each kind, as it starts. `side` is the one whose condition it is.
fn kinds(scenario: &Scenario, side: Side) -> [(Condition, &'static str); 12] {
    let enemy = &scenario.armies[side.enemy()];
    let area = scenario.areas.keys().next().cloned().unwrap_or_default();
    [
        (Condition::Bound(12), "It is bound"),
        (Condition::InArea { side, area, count: 2 }, "Troops are in an area"),
        (Condition::Destroyed(enemy.elements.first().map(|it| it.id.clone()).unwrap_or_default()), "One is destroyed"),
        (Condition::Exited { side, edge: enemy.edge, count: 2 }, "Troops have left"),
        (Condition::LossesReach(0.25), "Own losses reach"),
        (Condition::EnemyLossesReach(0.25), "Enemy losses reach"),
        (Condition::GeneralLost, "Own general is lost"),
        (Condition::EnemyWithin(3.0), "The enemy is within"),
        (Condition::Engaged("foot".into()), "A wing is fighting"),
        (Condition::Chance(0.5), "By chance, each bound"),
        (Condition::All(Vec::new()), "All of these"),
        (Condition::Any(Vec::new()), "Any of these"),
    ]
}

/// What a script or a condition can give an order to, or ask about.
pub(super) fn wings(scenario: &Scenario, side: Side) -> Vec<String> {
    let army = &scenario.armies[side];
    let mut all: Vec<String> = army.script.iter().flat_map(|it| it.wings.keys().cloned()).collect();
    for name in army.commands.iter().map(|it| it.name.as_str()).chain(Script::ARMS) {
        if !all.iter().any(|it| it == name) {
            all.push(name.to_owned());
        }
    }
    all
}

/// "d3 Maeda Toshiie", or "d4 gunner".
pub(super) fn called(recruit: &Recruit) -> String {
    format!("{} {}", recruit.id, recruit.name.as_ref().unwrap_or(&recruit.troop))
}

pub(super) fn form(ui: &mut Ui, condition: &mut Condition, draft: &Draft, side: Side) {
    nested(ui, condition, draft, side, 0);
}

fn nested(ui: &mut Ui, condition: &mut Condition, draft: &Draft, side: Side, depth: u8) {
    ui.horizontal_wrapped(|ui| {
        let (all, mut kind) = (kinds(draft, side), discriminant(condition));
        let offered =
            all.iter().filter(|(it, _)| depth < DEEPEST || !matches!(it, Condition::All(_) | Condition::Any(_)));
        if choice(ui, "When", &mut kind, offered.map(|(it, words)| (discriminant(it), words.to_string())))
            && let Some((new, _)) = all.into_iter().find(|(it, _)| discriminant(it) == kind)
        {
            let old = std::mem::replace(condition, new);
            if let Condition::All(parts) | Condition::Any(parts) = condition {
                *parts = match old {
                    Condition::All(its) | Condition::Any(its) => its,
                    one => vec![one, Condition::Chance(0.5)],
                };
            }
        }
        terms(ui, condition, draft, side);
    });
    let (Condition::All(parts) | Condition::Any(parts)) = condition else { return };
    ui.indent("parts", |ui| {
        let (mut nth, is_last) = (0, parts.len() == 1);
        parts.retain_mut(|part| {
            nth += 1;
            let row = |ui: &mut Ui| {
                let is_removed = !is_last && fields::cross(ui, "this part");
                ui.vertical(|ui| nested(ui, part, draft, side, depth + 1));
                !is_removed
            };
            ui.push_id(nth, |ui| ui.horizontal_top(row).inner).inner
        });
        if ui.add(theme::quiet("Add a part")).clicked() {
            parts.push(Condition::Chance(0.5));
        }
    });
}

fn terms(ui: &mut Ui, condition: &mut Condition, draft: &Draft, own: Side) {
    let so_many = |ui: &mut Ui, count: &mut u16, side: &mut Side, word: &str| {
        ui.end_row();
        fields::count(ui, count, 1..=500).on_hover_text("At least so many elements");
        ui.label("of");
        fields::side(ui, "Whose", side, draft);
        ui.label(word);
    };
    match condition {
        Condition::Bound(bound) => {
            drop(fields::count(ui, bound, 1..=1000).on_hover_text("Or later, counting both sides'"))
        }
        Condition::EnemyWithin(distance) => drop(fields::length(ui, distance, draft.ruler(), 0.1..=200.0)),
        Condition::Engaged(wing) => {
            _ = choice(ui, "Wing", wing, wings(draft, own).into_iter().map(|it| (it.clone(), it)));
        }
        Condition::LossesReach(share) | Condition::EnemyLossesReach(share) | Condition::Chance(share) => {
            fields::share(ui, share);
        }
        Condition::InArea { side, area, count } => {
            so_many(ui, count, side, "in");
            choice(ui, "Area", area, draft.areas.keys().map(|it| (it.clone(), fields::clipped(it, 14))));
        }
        Condition::Destroyed(id) => {
            ui.end_row();
            choice(ui, "Element", id, draft.recruits().map(|(_, it)| (it.id.clone(), called(it))));
        }
        Condition::Exited { side, edge, count } => {
            so_many(ui, count, side, "by");
            fields::edge(ui, "Edge", edge);
        }
        Condition::GeneralLost | Condition::All(_) | Condition::Any(_) => {}
    }
}
