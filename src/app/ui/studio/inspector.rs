//! The bar under the table: what to do next, and the forms for whatever is selected.

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::{self, Align, Button, Label, Layout, RichText, Ui};
use gunbai_rules::stored::{Cover, PART_LIMIT, Recruit, Scenario, Terrain, same_name};
use gunbai_rules::table::{Point, Pose};
use gunbai_rules::{Side, edit, registry};

use super::fields::{self, choice};
use super::ground;
use super::skirmish;
use crate::app::studio::{Ahead, Chosen, Draft, Page, Shape, Studio, Tool, parts, ranks};
use crate::app::ui::theme;

pub(super) fn panel(InMut(ui): InMut<Ui>, mut studio: ResMut<Studio>, ahead: Res<Ahead>) {
    let panel = egui::Panel::bottom("inspector").resizable(false).exact_size(88.0).frame(theme::panel(10, 5));
    panel.show(ui, |ui| {
        fields::tighten(ui);
        ui.allocate_ui_with_layout(
            egui::vec2(ui.available_width(), 18.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                let ruler = studio.draft.ruler();
                let is_on_table =
                    |at: &Point| at.cmpge(Point::ZERO).all() && at.cmple(studio.draft.table.far_corner()).all();
                if let Some(at) =
                    studio.pointer.map(|it| it.ground).filter(|it| is_on_table(it) && ui.available_width() > 600.0)
                {
                    ui.label(theme::faded(format!("{} east, {} north", ruler.say(at.x), ruler.say(at.y))));
                }
                let next = RichText::new(next_step(&studio, &ahead)).color(theme::GOLD).size(12.5);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(next).truncate()));
            },
        );
        egui::ScrollArea::both()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .show(ui, |ui| super::form(ui, &mut studio, selection));
    });
}

fn next_step(studio: &Studio, ahead: &Ahead) -> String {
    if let Some(outlook) = &ahead.outlook {
        let contact =
            outlook.first_contact.map_or("meets no enemy".into(), |it| format!("may first fight in bound {it}"));
        let (sees, shoots) = (outlook.sees.len(), outlook.shoots.len());
        return format!(
            "Blue: its reach in 1, 2 and 3 bounds. Dashes: its sight. It sees {sees}, can shoot {shoots}, and {contact}."
        );
    }
    let words = match (&studio.hand.tool, &studio.chosen, studio.page) {
        (Tool::Pen(_), ..) if !studio.hand.stroke.is_empty() => {
            "Click the next corner. Click the last one again to finish."
        }
        (Tool::Pen(ink), ..) if ink.is_closed() => "Drag round its edge, or click corner by corner.",
        (Tool::Pen(_), ..) => "Drag along its course, or click bend by bend.",
        (Tool::Waterway, ..) => "Click where its shore is to be. The water runs from there to the nearest edge.",
        (Tool::Troop(_), ..) => "Click to put down one base, or drag for a line of them. Select moves them.",
        (Tool::Palisade, ..) => "Click at the front of your foot, or drag for a line.",
        (_, Chosen::Shape(..), _) => "Drag it to move it, a square to reshape it, or a dot to add a corner.",
        (_, Chosen::Elements(..) | Chosen::Palisade(..), _) => {
            "Drag to move, or drag the gold handle to turn. Shift-click adds more."
        }
        (.., Page::Table) => "Choose your table and your bases. Then take the pages at the top from left to right.",
        (.., Page::Ground) => "Pick a kind of ground and draw it. Click a piece to change it.",
        (.., Page::Test) => "Red ground is where most elements fell. The figure on each is its chance to survive.",
        _ => "Click an element, or draw a box round several.",
    };
    words.to_owned()
}

fn selection(ui: &mut Ui, studio: &mut Studio, scenario: &mut Scenario) {
    let Studio { draft, chosen, looks_ahead, .. } = studio;
    ui.horizontal(|ui| match chosen.clone() {
        Chosen::Nothing => {}
        Chosen::Shape(Shape::Terrain(index), _) => terrain(ui, &mut scenario.terrain[index], draft),
        Chosen::Shape(Shape::Area(old), _) => {
            ui.label(theme::title("Area", 14.0));
            let is_free =
                |name: &str| !name.is_empty() && draft.areas.keys().all(|it| *it == old || !same_name(it, name));
            if let Some(new) = fields::name(ui, "Its name", &old, 220.0, is_free) {
                parts::rename_area(scenario, &old, &new);
                *chosen = Chosen::Shape(Shape::Area(new), None);
            }
        }
        Chosen::Palisade(side, _) => {
            drop(ui.label(theme::title(format!("{}'s palisade", draft.armies[side].name), 14.0)))
        }
        Chosen::Elements(side, all) => elements(ui, draft, scenario, side, &all, chosen),
    });
    if *chosen != Chosen::Nothing {
        ui.horizontal(|ui| deeds(ui, draft, scenario, chosen, looks_ahead));
    }
}

fn terrain(ui: &mut Ui, feature: &mut Terrain, draft: &Draft) {
    if !matches!(feature, Terrain::Area { .. }) {
        ui.label(theme::title(ground::name(feature), 14.0));
    }
    match feature {
        Terrain::Area { cover, .. } => {
            use Cover::*;
            let village = [Building, Bamboo].into_iter().filter(|_| skirmish::is_one(draft));
            let all = [Hill, SteepHill, Wood, Village, Marsh, Paddy, Rough].into_iter().chain(village);
            choice(ui, "Kind of ground", cover, all.map(|it| (it, it.name().into())));
        }
        Terrain::Road { .. } | Terrain::Barrier { .. } => {}
        Terrain::River { width, .. } => {
            fields::hint(ui, "Width");
            fields::length(ui, width, draft.ruler(), 0.1..=draft.table.depth / 2.0);
        }
        Terrain::Waterway { edge, depth } => {
            fields::edge(ui, "Its edge", edge);
            fields::hint(ui, "Depth");
            fields::length(ui, depth, draft.ruler(), 0.25..=draft.table.seen_from(*edge).depth / 2.0);
        }
        Terrain::Fence { side, .. } => {
            fields::hint(ui, "It shelters");
            fields::side(ui, "Whose fence", side, draft);
        }
    }
}

/// What they all have, if they are alike in it.
fn shared<T: PartialEq>(recruits: &[&Recruit], its: impl Fn(&Recruit) -> T) -> Option<T> {
    Some(its(recruits[0])).filter(|first| recruits.iter().all(|it| its(it) == *first))
}

fn elements(ui: &mut Ui, draft: &Draft, scenario: &mut Scenario, side: Side, all: &[usize], chosen: &mut Chosen) {
    let army = &draft.armies[side];
    let recruits: Vec<&Recruit> = all.iter().map(|&it| &army.elements[it]).collect();
    if let (&[index], &[recruit]) = (all, &recruits[..]) {
        let is_free = |id: &str| {
            let is_a_word =
                !id.is_empty() && id.len() <= 40 && !id.contains(|it: char| it.is_whitespace() || ",;#".contains(it));
            is_a_word && draft.recruits().all(|(_, it)| it.id == recruit.id || !same_name(&it.id, id))
        };
        fields::name(ui, "Id", &recruit.id, 40.0, is_free)
            .into_iter()
            .for_each(|id| _ = edit::rename(scenario, &recruit.id, &id));
        fields::words(ui, "Its name", &mut scenario.armies[side].elements[index].name, 170.0);
    } else {
        ui.label(theme::title(format!("{} elements", all.len()), 14.0));
    }
    let mut each =
        |change: &dyn Fn(&mut Recruit)| all.iter().for_each(|&it| change(&mut scenario.armies[side].elements[it]));
    let mut troop = shared(&recruits, |it| it.troop.to_lowercase());
    let kinds = registry::troops(draft, side);
    if choice(ui, "Troop", &mut troop, kinds.iter().map(|it| (Some(it.word.to_lowercase()), it.label.clone()))) {
        let word = kinds.iter().find(|it| Some(it.word.to_lowercase()) == troop).map(|it| it.word.clone());
        each(&|it| it.troop = word.clone().unwrap_or_default());
    }
    if skirmish::is_one(draft) {
        if let &[index] = all {
            skirmish::prowess(ui, &mut scenario.armies[side].elements[index]);
        }
        return;
    }
    let mut general = recruits[0].general;
    if all.len() == 1 && ui.checkbox(&mut general, "General").on_hover_text("Unticked, the first daimyo is.").changed()
    {
        each(&|it| it.general = general);
    }
    let mut command = shared(&recruits, |it| army.command_of(it));
    let commands = army.commands.iter().enumerate().map(|(nth, it)| (Some(nth), format!("Under {}", it.name)));
    if !army.commands.is_empty() && choice(ui, "Command", &mut command, commands) {
        command.into_iter().for_each(|nth| parts::post(scenario, side, all, nth));
    }
    let (mut reserve, new) = (shared(&recruits, |it| it.reserve), army.reserves.len() as u8);
    let held = (0..).zip(&army.reserves).map(|(nth, it)| (Some(nth), format!("In {}", it.name)));
    let fresh = (army.reserves.len() < PART_LIMIT).then(|| (Some(new), "In a new reserve".to_owned()));
    let offered = [(None, "There from the start".to_owned())].into_iter().chain(held).chain(fresh);
    if choice(ui, "Reserve", &mut reserve, offered.map(|(it, words)| (Some(it), words))) {
        if reserve == Some(Some(new)) {
            parts::add_reserve(scenario, side);
        }
        chosen.hold_back(scenario, reserve.flatten());
    }
}

fn deeds(ui: &mut Ui, draft: &Draft, scenario: &mut Scenario, chosen: &mut Chosen, looks_ahead: &mut bool) {
    for (label, degrees) in [("Turn left", -15.0), ("Turn right", 15.0)] {
        if ui.button(label).clicked() {
            chosen.turn(scenario, degrees);
        }
    }
    match chosen {
        Chosen::Shape(shape, point) => {
            for (label, scale) in [("Larger", 1.15), ("Smaller", 1.0 / 1.15)] {
                if ui.button(label).clicked() {
                    shape.transform(scenario, scale, 0.0);
                }
            }
            if ui.button("Round off").clicked() {
                shape.round_off(scenario);
                *point = None;
            }
            let corner = point
                .filter(|&it| shape.can_lose_a_point(draft) && shape.points(draft).is_some_and(|all| it < all.len()));
            if let (true, Some(nth)) =
                (ui.add_enabled(corner.is_some(), Button::new("Remove corner")).clicked(), corner)
            {
                shape.reshape(scenario, |it| _ = it.remove(nth));
                *point = None;
            }
        }
        Chosen::Elements(side, all) => {
            formations(ui, draft, scenario, *side, all);
            let may_look = all.len() == 1 && draft.base_of(*side, all[0]).is_some() && draft.faults().is_empty();
            let look = ui.add_enabled(may_look, Button::new("Look ahead").selected(*looks_ahead && may_look));
            *looks_ahead ^=
                look.on_disabled_hover_text("For one element on the table, when there are no problems.").clicked();
        }
        Chosen::Nothing | Chosen::Palisade(..) => {}
    }
    if ui.button("Copy").clicked() {
        chosen.copy(draft, scenario);
    }
    if ui.button("Delete").clicked() {
        chosen.remove(scenario);
    }
}

fn formations(ui: &mut Ui, draft: &Draft, scenario: &mut Scenario, side: Side, all: &[usize]) {
    let army = &mut scenario.armies[side];
    let loose: Vec<usize> = all.iter().copied().filter(|&it| army.elements[it].reserve.is_none()).collect();
    let front: Pose = ranks::centre(draft, side, &loose).unwrap_or(draft.table.baseline(army.edge).advanced(3.0));
    for (label, abreast) in [("Line", loose.len()), ("Two ranks", loose.len().div_ceil(2)), ("Column", 1)] {
        if ui.add_enabled(loose.len() > 1, Button::new(label)).clicked() {
            for (index, pose) in ranks::form_up(draft, side, &loose, abreast, front) {
                army.elements[index].place = Some(pose);
            }
        }
    }
    let lift = ui.add_enabled(loose.iter().any(|&it| army.elements[it].place.is_some()), Button::new("To the shelf"));
    if lift.on_hover_text("Their player deploys them.").clicked() {
        loose.iter().for_each(|&it| army.elements[it].place = None);
    }
}
