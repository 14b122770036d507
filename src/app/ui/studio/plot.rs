//! The page for what a scenario adds to a pitched battle: ways to win, reserves and commands.

use bevy_egui::egui::{Button, Ui};
use gunbai_rules::stored::{Condition, PART_LIMIT, Scenario, Victory, same_name};
use gunbai_rules::{Place, Side, registry};

use super::fields::{self, choice, row};
use super::{condition, problems};
use crate::app::studio::{Chosen, Ink, Shape, Studio, Tool, parts};
use crate::app::ui::theme;

pub(super) fn page(ui: &mut Ui, studio: &mut Studio, scenario: &mut Scenario) {
    theme::caption(ui, "Ways to win");
    ui.horizontal(|ui| {
        fields::tool(ui, studio, "Select", Tool::Pointer);
        fields::tool(ui, studio, "Draw an area", Tool::Pen(Ink::Area)).on_hover_text("Ground that is fought for.");
    });
    victory(ui, studio, scenario);
    ui.add_space(8.0);
    fields::armies(ui, studio);
    theme::caption(ui, "Reserves");
    reserves(ui, studio, scenario);
    theme::caption(ui, "Commands");
    commands(ui, studio, scenario);
}

fn victory(ui: &mut Ui, studio: &Studio, scenario: &mut Scenario) {
    let (draft, mut nth) = (&studio.draft, 0);
    scenario.victory.retain_mut(|Victory { winner, when }| {
        let (side, place) = (*winner, Place::Victory(nth));
        nth += 1;
        let who = |ui: &mut Ui| {
            fields::side(ui, "Winner", winner, draft);
            ui.label("wins when");
        };
        !fields::entry(ui, &format!("way to win {nth}"), who, |ui| {
            condition::form(ui, when, draft, side);
            problems::of(ui, draft, place);
        })
    });
    if scenario.victory.is_empty() {
        fields::hint(ui, "With none, only beating the enemy's army wins.");
    }
    if ui.button("Add a way to win").clicked() {
        let is_unused = |name: &&String| {
            let names = |it: &Condition| matches!(it, Condition::InArea { area, .. } if area == *name);
            !draft.conditions().flat_map(Condition::parts).any(names)
        };
        let chosen = if let Chosen::Shape(Shape::Area(name), _) = &studio.chosen { Some(name) } else { None };
        scenario.victory.push(match chosen.into_iter().chain(draft.areas.keys()).find(is_unused).cloned() {
            Some(area) => {
                // One or two could slip in past any defence.
                let count = draft.armies.attacker.elements.len().div_ceil(3).max(1) as u16;
                Victory { winner: Side::Attacker, when: Condition::InArea { side: Side::Attacker, area, count } }
            }
            None => Victory { winner: Side::Defender, when: Condition::Bound(registry::bound_limit(draft).min(24)) },
        });
    }
}

fn reserves(ui: &mut Ui, studio: &mut Studio, scenario: &mut Scenario) {
    let (draft, side, mut removed, mut joined) = (&studio.draft, studio.side, None, None);
    let has_chosen = matches!(studio.chosen, Chosen::Elements(its, _) if its == side);
    for (nth, reserve) in (0_u8..).zip(&mut scenario.armies[side].reserves) {
        let name = |ui: &mut Ui| {
            if let Some(typed) = fields::name(ui, "Its name", &reserve.name, 150.0, |it| !it.is_empty()) {
                reserve.name = typed;
            }
            ui.checkbox(&mut reserve.secret, "Secret").on_hover_text("The other side does not know of it.");
        };
        let rest = |ui: &mut Ui| {
            condition::form(ui, &mut reserve.when, draft, side);
            let length = draft.table.seen_from(reserve.edge).width;
            ui.horizontal_wrapped(|ui| {
                if fields::edge(ui, "Comes on at", &mut reserve.edge) {
                    reserve.between = None;
                }
                let whole = (0.0, length);
                let (mut from, mut to) = reserve.between.unwrap_or(whole);
                ui.label("from");
                fields::length(ui, &mut from, draft.ruler(), 0.0..=to - 1.0);
                ui.label("to");
                fields::length(ui, &mut to, draft.ruler(), from + 1.0..=length);
                if (from, to) != reserve.between.unwrap_or(whole) {
                    reserve.between = Some((from, to));
                }
            });
            let held = draft.armies[side].elements.iter().filter(|it| it.reserve == Some(nth));
            fields::hint(ui, &held.map(condition::called).collect::<Vec<_>>().join(", "));
            let join = ui.add_enabled(has_chosen, Button::new("Put the selected in it"));
            joined =
                join.on_disabled_hover_text("Select elements of this army first.").clicked().then_some(nth).or(joined);
            problems::of(ui, draft, Place::Reserve(side, nth.into()));
        };
        removed = fields::entry(ui, &format!("reserve {}", nth + 1), name, rest).then_some(nth).or(removed);
    }
    let add = ui.add_enabled(
        has_chosen && draft.armies[side].reserves.len() < PART_LIMIT,
        Button::new("Make the selected a reserve"),
    );
    if add.clicked() {
        joined = Some(parts::add_reserve(scenario, side));
    } else if !has_chosen {
        fields::hint(ui, "Click or box the elements that are to come on later.");
    }
    if let Some(nth) = removed {
        parts::remove_reserve(scenario, side, nth);
        studio.chosen = Chosen::Nothing;
    } else if joined.is_some() {
        studio.chosen.hold_back(scenario, joined);
    }
}

fn commands(ui: &mut Ui, Studio { draft, side, chosen, .. }: &Studio, scenario: &mut Scenario) {
    let (side, mut joined) = (*side, None);
    let has_chosen = matches!(chosen, Chosen::Elements(its, _) if *its == side);
    let (army, mut removed, mut renamed) = (&draft.armies[side], None, None);
    for (nth, command) in scenario.armies[side].commands.iter_mut().enumerate() {
        let is_free = |name: &str| {
            !name.is_empty() && draft.commands().all(|(_, it)| !same_name(&it.name, name) || it.name == command.name)
        };
        let name = |ui: &mut Ui| {
            renamed =
                fields::name(ui, "Its name", &command.name, 130.0, is_free).map(|it| (nth, it)).or(renamed.take());
            fields::words(ui, "Player", &mut command.player, 90.0);
        };
        let rest = |ui: &mut Ui| {
            let own = army.elements.iter().filter(|it| army.command_of(it) == nth);
            fields::hint(ui, &own.clone().map(|it| it.id.as_str()).collect::<Vec<_>>().join(", "));
            let join = ui.add_enabled(has_chosen, Button::new("Give it the selected"));
            joined =
                join.on_disabled_hover_text("Select elements of this army first.").clicked().then_some(nth).or(joined);
            let leaders = own.map(|it| (Some(it.id.clone()), condition::called(it)));
            row(ui, "General", |ui| {
                choice(ui, "General", &mut command.general, [(None, "Its daimyo".into())].into_iter().chain(leaders))
            });
            let mut wavers = command.changes_side.is_some();
            if ui.checkbox(&mut wavers, "It changes side when").changed() {
                (command.changes_side, command.idle) = (wavers.then_some(Condition::LossesReach(0.25)), false);
            }
            if let Some(when) = &mut command.changes_side {
                condition::form(ui, when, draft, side);
                ui.checkbox(&mut command.idle, "Until then it stands idle");
            }
            problems::of(ui, draft, Place::Command(side, nth));
        };
        removed = fields::entry(ui, &format!("command {}", nth + 1), name, rest).then_some(nth).or(removed);
    }
    if ui
        .add_enabled(has_chosen && army.commands.len() < PART_LIMIT, Button::new("Make the selected a command"))
        .clicked()
    {
        parts::add_command(scenario, side);
        joined = Some(scenario.armies[side].commands.len() - 1);
    } else if !has_chosen {
        fields::hint(ui, "Select the elements that are to have their own general, PIP die and player.");
    }
    if let (Some(nth), Chosen::Elements(_, all)) = (joined, chosen) {
        parts::post(scenario, side, all, nth);
    }
    renamed.into_iter().for_each(|(nth, name)| parts::rename_command(scenario, side, nth, &name));
    removed.into_iter().for_each(|nth| parts::remove_command(scenario, side, nth));
}
