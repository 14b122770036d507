//! The page for one army: who it is, the troops that can be put down, its roster, and its elements.

use std::path::Path;

use bevy::prelude::{Commands, World};
use bevy_egui::egui::{Button, CollapsingHeader, Ui};
use gunbai_print::sheets::{Joining, Roster};
use gunbai_rules::stored::{Clan, Scenario, Terrain};
use gunbai_rules::{Place, Side, registry};

use super::fields::{self, choice, row};
use super::{condition, filing, problems, skirmish};
use crate::app::Notice;
use crate::app::studio::{Chosen, Page, Studio, Tool, parts};
use crate::app::ui::{levy, theme};
use crate::store::{self, Failure};

pub(super) const SHEETS: &[&str] = &["csv", "tsv", "txt"];
/// The troops after so many are classes, and go in a list.
const FIGURES: usize = 6;

pub(super) fn page(ui: &mut Ui, studio: &mut Studio, scenario: &mut Scenario, commands: &mut Commands) {
    fields::armies(ui, studio);
    let side = studio.side;
    ui.push_id(side, |ui| identity(ui, scenario, side));
    if let Some(levy) = registry::levy(scenario.rules) {
        let before = levy.read(&scenario.armies[side]);
        let (mut host, cost) = (before.clone(), levy.cost(&before));
        let heading = CollapsingHeader::new(format!("Buy the army: {cost} of {} points", host.points)).id_salt("levy");
        heading.show_unindented(ui, |ui| levy::army(ui, levy, &mut host, "The army"));
        if host != before {
            levy.write(&host, scenario, side);
            studio.chosen = Chosen::Nothing;
        }
    }
    if skirmish::is_one(scenario) {
        skirmish::realm(ui, &mut scenario.armies[side]);
    }
    // Below the buttons that bring them on and cure them, which must not move.
    problems::of(ui, &studio.draft, Place::Army(side));
    theme::caption(ui, "Put down");
    troops(ui, studio);
    theme::caption(ui, "Roster");
    ui.horizontal(|ui| {
        let (take, add) = (
            "A spreadsheet's CSV file with the columns name, troop, count and command.",
            "As Import, but keeps the army too.",
        );
        for (label, help, adds) in [("Import", take, false), ("Add from a file", add, true)] {
            if ui.button(label).on_hover_text(help).clicked() {
                let then = move |world: &mut World, path: &Path| import(world, path, adds);
                commands.queue(move |world: &mut World| filing::pick(world, "Choose a roster", SHEETS, then));
            }
        }
        if ui.button("Export").clicked() {
            commands.queue(move |world: &mut World| {
                filing::place(world, "Write the roster to", &format!("-{side}.csv"), export)
            });
        }
    });
    theme::caption(ui, "Elements");
    elements(ui, studio, scenario);
}

fn identity(ui: &mut Ui, scenario: &mut Scenario, side: Side) {
    let rival = scenario.armies[side.enemy()].clan;
    let idiom = registry::system(scenario.rules).idiom;
    let clans = Clan::of(idiom.period);
    let army = &mut scenario.armies[side];
    row(ui, "Name", |ui| {
        fields::name(ui, "The army's name", &army.name, 120.0, |it| !it.is_empty())
            .into_iter()
            .for_each(|it| army.name = it);
        let (old, clans) = (army.clan, clans.iter().copied().filter(|&it| it != rival));
        if choice(ui, "Clan", &mut army.clan, clans.map(|it| (it, it.name().to_owned()))) && army.name == old.name() {
            army.name = army.clan.name().to_owned();
        }
    });
    let before = (army.edge, army.landing);
    row(ui, "Its edge", |ui| {
        fields::edge(ui, "Its edge", &mut army.edge);
        if side == Side::Attacker && (idiom.landings || army.landing) {
            ui.checkbox(&mut army.landing, "Lands from boats");
        }
    });
    if (army.edge, army.landing) == before {
        return;
    }
    let opposite = army.edge.opposite();
    let old = std::mem::replace(&mut scenario.armies[side.enemy()].edge, opposite);
    let (old, new) = (if side == Side::Attacker { before.0 } else { old }, scenario.armies.attacker.edge);
    // The sea goes with the boats.
    if scenario.armies.attacker.landing && !scenario.has_waterway(new) {
        let sea = |it: &Terrain| {
            before.1 == scenario.armies[side].landing && matches!(it, Terrain::Waterway { edge, .. } if *edge == old)
        };
        match scenario.terrain.iter().position(sea).map(|it| &mut scenario.terrain[it]) {
            Some(Terrain::Waterway { edge, .. }) => *edge = new,
            _ => scenario.terrain.push(Terrain::Waterway { edge: new, depth: 2.0 }),
        }
    }
}

fn troops(ui: &mut Ui, studio: &mut Studio) {
    let kinds = registry::troops(&studio.draft, studio.side);
    let (figures, classes) = kinds.split_at(FIGURES.min(kinds.len()));
    ui.horizontal_wrapped(|ui| {
        fields::tool(ui, studio, "Select", Tool::Pointer);
        figures.iter().for_each(|it| {
            _ = fields::tool(ui, studio, &it.label, Tool::Troop(it.word.clone()))
                .on_hover_text(theme::sentence(it.figure.troops()))
        });
        fields::tool(ui, studio, "Palisade", Tool::Palisade);
    });
    let mut held = classes.iter().map(|it| Tool::Troop(it.word.clone())).find(|it| *it == studio.hand.tool);
    let classes = classes.iter().map(|it| (Some(Tool::Troop(it.word.clone())), it.label.clone()));
    ui.horizontal(|ui| {
        if choice(ui, "Other troops", &mut held, [(None, "Other troops".to_owned())].into_iter().chain(classes)) {
            studio.take_up(held.unwrap_or_default());
        }
        if let Tool::Troop(troop) = studio.hand.tool.clone()
            && ui.button("One on the shelf").on_hover_text("With no place: its player deploys it.").clicked()
        {
            studio.enlist(&troop, [None].into_iter());
        }
    });
}

fn elements(ui: &mut Ui, studio: &mut Studio, scenario: &mut Scenario) {
    let (side, draft) = (studio.side, &studio.draft);
    let army = &draft.armies[side];
    let shelved = army.elements.iter().filter(|it| it.place.is_none() && it.reserve.is_none()).count();
    ui.horizontal(|ui| {
        if ui.button("Select all").clicked() {
            studio.chosen = Chosen::Elements(side, (0..army.elements.len()).collect());
        }
        let draw_up = ui.add_enabled(shelved > 0 && draft.faults().is_empty(), Button::new("Draw up the rest"));
        if draw_up.on_hover_text("The computer finds places for those on the shelf.").clicked() {
            parts::draw_up(scenario, side);
        }
    });
    let waiting =
        if shelved > 0 { format!("; {shelved} on the shelf, for their player to deploy") } else { String::new() };
    fields::hint(ui, &format!("{} in all{waiting}.", army.elements.len()));
    ui.spacing_mut().item_spacing.y = 0.0;
    for (index, recruit) in army.elements.iter().enumerate() {
        let note = match (army.reserve_of(recruit), recruit.place) {
            (Some(reserve), _) => fields::clipped(&reserve.name, 14),
            (None, None) => "shelf".to_owned(),
            (None, Some(_)) => {
                army.commands.get(army.command_of(recruit)).map(|it| fields::clipped(&it.name, 14)).unwrap_or_default()
            }
        };
        // A name hides what troop it is, which a roster may have guessed wrongly.
        let troop = recruit.name.as_ref().map(|_| fields::clipped(&recruit.troop, 12));
        let note = Vec::from_iter(troop.into_iter().chain([note]).filter(|it| !it.is_empty())).join(" · ");
        let called = fields::clipped(&condition::called(recruit), 38 - note.chars().count().clamp(10, 26));
        let line = Button::selectable(studio.chosen.holds(side, index), called);
        if ui.add(line.right_text(theme::faded(note)).min_size([ui.available_width(), 20.0].into())).clicked() {
            if !ui.input(|it| it.modifiers.shift || it.modifiers.command) {
                studio.chosen = Chosen::Nothing;
            }
            studio.chosen.toggle(side, index);
            studio.hand.tool = Tool::Pointer;
        }
    }
}

pub(super) fn import(world: &mut World, path: &Path, adds: bool) -> Result<(), Failure> {
    let mut studio = world.resource_mut::<Studio>();
    let (mut scenario, side) = (Scenario::clone(&studio.draft), studio.side);
    let joining = if adds { Joining::Add } else { Joining::Replace };
    if let Err(refusal) = store::load_roster(path)?.enlist(&mut scenario, side, joining) {
        world.resource_mut::<Notice>().warn(format!("{}: {refusal}", path.display()));
        return Ok(());
    }
    studio.draft.replace(scenario, None);
    studio.turn_to(Page::Armies);
    studio.chosen = Chosen::Nothing;
    let army = &studio.draft.armies[side];
    let words = format!("{} now has {} elements. Undo takes them back", army.name, army.elements.len());
    world.resource_mut::<Notice>().tell(words);
    Ok(())
}

fn export(world: &mut World, path: &Path) -> Result<(), Failure> {
    let studio = world.resource::<Studio>();
    store::save_roster(path, &Roster::of(&studio.draft.armies[studio.side]))?;
    world.resource_mut::<Notice>().tell(format!("The roster is in {}", path.display()));
    Ok(())
}
