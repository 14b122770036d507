//! The page for drawing terrain, and for the picture that it is traced from.

use std::path::Path;

use bevy::prelude::{Commands, World};
use bevy_egui::egui::{Slider, Ui};
use gunbai_rules::generate;
use gunbai_rules::stored::{Cover, Relief, Scenario, Terrain};

use super::fields::{self, choice, named};
use super::{filing, skirmish};
use crate::app::Seeds;
use crate::app::studio::{Chosen, Ink, Page, Shape, Studio, Tool, Tracing};
use crate::app::ui::theme;
use crate::store::Failure;

const TOOLS: [(&str, Tool, &str); 12] = [
    ("Select", Tool::Pointer, "Move and reshape what is drawn."),
    ("Hill", Tool::Pen(Ink::Cover(Cover::Hill)), "Good going. It blocks sight, and helps whoever is uphill."),
    ("Steep hill", Tool::Pen(Ink::Cover(Cover::SteepHill)), "Difficult going."),
    ("Wood", Tool::Pen(Ink::Cover(Cover::Wood)), "Difficult going. It blocks sight."),
    ("Village", Tool::Pen(Ink::Cover(Cover::Village)), "Difficult going. It blocks sight."),
    ("Marsh", Tool::Pen(Ink::Cover(Cover::Marsh)), "Difficult going."),
    ("Paddy", Tool::Pen(Ink::Cover(Cover::Paddy)), "Rough going."),
    ("Rough", Tool::Pen(Ink::Cover(Cover::Rough)), "Brush and rocks: rough going."),
    ("Road", Tool::Pen(Ink::Road), "Columns move faster along it."),
    ("River", Tool::Pen(Ink::River), "It slows a move that touches it."),
    ("Fence", Tool::Pen(Ink::Fence), "A palisade of any length."),
    ("Waterway", Tool::Waterway, "Impassable water along a whole edge."),
];

const VILLAGE_TOOLS: [(&str, Tool, &str); 3] = [
    ("Building", Tool::Pen(Ink::Cover(Cover::Building)), "One house. Click its four corners. Nobody enters it."),
    ("Bamboo", Tool::Pen(Ink::Cover(Cover::Bamboo)), "It slows a move and gives cover, as trees do."),
    ("Barrier", Tool::Pen(Ink::Barrier), "A low wall or hedge. It gives cover, and costs 1\" to cross."),
];

pub(super) fn page(ui: &mut Ui, studio: &mut Studio, scenario: &mut Scenario, commands: &mut Commands) {
    theme::caption(ui, "Trace a map");
    tracing(ui, studio, commands);
    theme::caption(ui, "Draw");
    ui.horizontal_wrapped(|ui| {
        let village = VILLAGE_TOOLS.into_iter().filter(|_| skirmish::is_one(scenario));
        for (label, tool, help) in TOOLS.into_iter().chain(village) {
            fields::tool(ui, studio, label, tool).on_hover_text(help);
        }
    });
    theme::caption(ui, "Grow");
    let reliefs = || named([Relief::Plain, Relief::Rolling, Relief::Hilly]);
    fields::row(ui, "Now", |ui| {
        for (relief, name) in reliefs() {
            if ui.button(name).on_hover_text("Adds ground round what is there, for you to change.").clicked() {
                commands.queue(move |world: &mut World| grow(world, relief));
            }
        }
    });
    fields::row(ui, "Each game", |ui| {
        let fresh = reliefs().map(|(it, name)| (Some(it), format!("Fresh {} ground", name.to_lowercase())));
        choice(ui, "Each game", &mut scenario.generate, [(None, "Just what is drawn".into())].into_iter().chain(fresh));
    });
    if !scenario.terrain.is_empty() {
        theme::caption(ui, "On the table");
    }
    ui.horizontal_wrapped(|ui| {
        for (index, feature) in scenario.terrain.iter().enumerate() {
            let is_chosen = matches!(studio.chosen, Chosen::Shape(Shape::Terrain(its), _) if its == index);
            if ui.selectable_label(is_chosen, name(feature)).clicked() {
                studio.take_up(Tool::Pointer);
                studio.chosen = Chosen::Shape(Shape::Terrain(index), None);
            }
        }
    });
}

fn grow(world: &mut World, relief: Relief) {
    let seed = world.resource_mut::<Seeds>().draw();
    let draft = &mut world.resource_mut::<Studio>().draft;
    // Ground cannot be grown round a table or a feature that makes no sense.
    if gunbai_rules::read::limits(draft).is_empty() {
        draft.edit(|scenario| scenario.terrain.extend(generate::terrain(scenario, relief, seed)));
    }
}

pub(super) fn name(feature: &Terrain) -> &'static str {
    match feature {
        Terrain::Area { cover, .. } => cover.name(),
        Terrain::Road { .. } => "road",
        Terrain::River { .. } => "river",
        Terrain::Waterway { .. } => "waterway",
        Terrain::Fence { .. } => "fence",
        Terrain::Barrier { .. } => "low barrier",
    }
}

fn tracing(ui: &mut Ui, studio: &mut Studio, commands: &mut Commands) {
    let Some(tracing) = &mut studio.tracing else {
        if theme::wide(ui, "Choose a picture").clicked() {
            commands.queue(|world: &mut World| {
                filing::pick(world, "Choose a picture to trace", &["png", "jpg", "jpeg"], trace)
            });
        }
        return fields::hint(
            ui,
            "A photo or a scan, PNG or JPEG. You can also drop it on the window. It is never printed.",
        );
    };
    fields::row(ui, "Strength", |ui| {
        ui.spacing_mut().slider_width = 210.0;
        ui.add(Slider::new(&mut tracing.pinning.strength, 0.0..=1.0).show_value(false));
    });
    ui.horizontal(|ui| {
        studio.is_pinning |= ui.button("Pin its corners").clicked();
        if ui.button("Take it away").clicked() {
            studio.take_tracing_away();
        }
    });
}

pub(super) fn trace(world: &mut World, path: &Path) -> Result<(), Failure> {
    let mut studio = world.resource_mut::<Studio>();
    studio.tracing = Some(Tracing::of(path)?);
    studio.turn_to(Page::Ground);
    studio.is_pinning = true;
    Ok(())
}
