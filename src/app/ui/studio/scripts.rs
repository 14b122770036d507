//! The page for how the computer commands each army: its temper, its wings and its plan.

use std::mem::discriminant;

use bevy_egui::egui::{Button, Slider, Ui};
use gunbai_rules::stored::{Condition, Line, Scenario, Script, Stance, Wing};
use gunbai_rules::{Place, Side};

use super::fields::{self, choice, row};
use super::{condition, problems};
use crate::app::studio::{Chosen, Draft, Studio, parts, unused};
use crate::app::ui::theme;

pub(super) fn page(ui: &mut Ui, studio: &mut Studio, scenario: &mut Scenario) {
    fields::armies(ui, studio);
    let (draft, side) = (&studio.draft, studio.side);
    let slot = &mut scenario.armies[side].script;
    let Some(script) = slot else {
        fields::hint(ui, "With no script the computer uses its own judgment, and plays to the ways to win.");
        if theme::wide(ui, "Give this army a script").clicked() {
            *slot = Some(Script { name: draft.armies[side].name.clone(), ..Script::default() });
        }
        return;
    };
    problems::of(ui, draft, Place::Script(side));
    theme::caption(ui, "Temper");
    if let Some(name) =
        row(ui, "Commander", |ui| fields::name(ui, "His name", &script.name, 210.0, |it| !it.is_empty()))
    {
        script.name = name;
    }
    let temper = &mut script.temper;
    for (label, value) in
        [("Boldness", &mut temper.boldness), ("Patience", &mut temper.patience), ("Flanking", &mut temper.flanking)]
    {
        row(ui, label, |ui| {
            ui.spacing_mut().slider_width = 210.0;
            let mut tenths = (*value * 10.0).round() as u8;
            if ui.add(Slider::new(&mut tenths, 0..=10).show_value(false)).changed() {
                *value = f64::from(tenths) / 10.0;
            }
        });
    }
    theme::caption(ui, "Wings");
    let renamed = wings(ui, script, draft, side, &studio.chosen);
    theme::caption(ui, "Plan");
    fields::hint(ui, "Each wing follows the last of its lines that has come true.");
    let mut nth = 0;
    script.plan.retain_mut(|it| {
        nth += 1;
        !line(ui, nth, it, draft, side)
    });
    ui.horizontal(|ui| {
        if ui.button("Add a line").clicked() {
            let when = (!draft.armies[side].script.iter().all(|it| it.plan.is_empty())).then_some(Condition::Bound(8));
            slot.iter_mut()
                .for_each(|it| it.plan.push(Line { wing: None, when: when.clone(), order: Stance::Attack, say: None }));
        }
        if ui.add(theme::quiet("Remove the script")).clicked() {
            *slot = None;
        }
    });
    renamed.into_iter().for_each(|(old, new)| parts::rename_wing(scenario, side, &old, &new));
}

/// Gives back the old name and the new, of one that is renamed.
fn wings(ui: &mut Ui, script: &mut Script, draft: &Draft, side: Side, chosen: &Chosen) -> Option<(String, String)> {
    let mut renamed = None;
    let (all, mut nth) = (condition::wings(draft, side), 0);
    script.wings.retain(|name, ids| {
        nth += 1;
        let is_free = |typed: &str| !typed.is_empty() && !all.iter().any(|it| it.eq_ignore_ascii_case(typed));
        // By its elements, as its place in the list moves with its name.
        let title = |ui: &mut Ui| {
            renamed = fields::name(ui, "Its name", name, 200.0, is_free).map(|it| (name.clone(), it)).or(renamed.take())
        };
        let label = format!("the wing of {}", ids.first().map_or(nth.to_string(), Clone::clone));
        !fields::entry(ui, &label, title, |ui| fields::hint(ui, &ids.join(", ")))
    });
    let listed = draft.armies[side].elements.iter().enumerate();
    let ids: Vec<String> =
        listed.filter(|(index, _)| chosen.holds(side, *index)).map(|(_, it)| it.id.clone()).collect();
    let add = ui.add_enabled(!ids.is_empty(), Button::new("Make the selected a wing"));
    if add.on_disabled_hover_text("Select elements of this army first.").clicked() {
        script.wings.values_mut().for_each(|old| old.retain(|it| !ids.contains(it)));
        script.wings.retain(|_, it| !it.is_empty());
        script.wings.insert(unused("wing", |name| script.wings.contains_key(name)), ids);
    }
    renamed
}

/// Says whether it is to be removed.
fn line(ui: &mut Ui, nth: usize, Line { wing, when, order, say }: &mut Line, draft: &Draft, side: Side) -> bool {
    let goal = if let Stance::Advance(goal) = *order { goal } else { draft.table.centre().round() };
    let mut aim = goal;
    let is_advancing = discriminant(order) == discriminant(&Stance::Advance(goal));
    let who = |ui: &mut Ui| {
        let wings = condition::wings(draft, side).into_iter().map(|it| (Some(it.clone()), fields::clipped(&it, 14)));
        choice(ui, "Wing", wing, [(None, "Everyone".to_owned())].into_iter().chain(wings));
        let orders = [
            (Stance::Hold, "holds"),
            (Stance::Attack, "attacks"),
            (Stance::Advance(goal), "advances"),
            (Stance::Flank(Wing::Left), "flanks left"),
            (Stance::Flank(Wing::Right), "flanks right"),
            (Stance::Screen, "screens"),
            (Stance::Reserve, "stays back"),
            (Stance::Withdraw, "withdraws"),
            (Stance::Banzai, "cries Banzai"),
            (Stance::CallOff, "calls it off"),
        ];
        choice(ui, "Order", order, orders.map(|(it, words)| (it, words.to_owned())));
    };
    let is_removed = fields::entry(ui, &format!("line {nth}"), who, |ui| {
        if is_advancing {
            ui.horizontal(|ui| {
                ui.label("to");
                fields::length(ui, &mut aim.x, draft.ruler(), 0.0..=draft.table.width);
                ui.label("east,");
                fields::length(ui, &mut aim.y, draft.ruler(), 0.0..=draft.table.depth);
                ui.label("north");
            });
        }
        let mut waits = when.is_some();
        if ui.checkbox(&mut waits, "Only when").changed() {
            *when = waits.then_some(Condition::Bound(8));
        }
        when.iter_mut().for_each(|it| condition::form(ui, it, draft, side));
        fields::words(ui, "What he says", say, f32::INFINITY);
    });
    if aim != goal {
        *order = Stance::Advance(aim);
    }
    is_removed
}
