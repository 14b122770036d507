//! The studio's panels: a page of forms, a bar for what is selected, and what is written over the table.

mod armies;
mod bar;
mod condition;
mod fields;
mod filing;
mod grid;
mod ground;
mod inspector;
mod paper;
mod pinning;
mod plot;
mod problems;
mod scripts;
mod setting;
mod skirmish;
mod tags;
mod verdict;

use bevy::prelude::{Commands, InMut, Res, ResMut, World};
use bevy_egui::egui::{self, Ui, vec2};
use gunbai_rules::stored::Scenario;

use super::{show, theme};
use crate::app::studio::{Page, Studio};
use crate::app::{Screen, lobby};

pub(super) fn panels(ui: &mut Ui, world: &mut World) {
    show(world, ui, bar::panel);
    show(world, ui, page);
    show(world, ui, inspector::panel);
    show(world, ui, tags::paint);
    theme::border(ui);
    show(world, ui, problems::card);
    show(world, ui, pinning::modal);
    show(world, ui, filing::question);
    show(world, ui, filing::take_drops);
}

/// Hands the fields a copy of the scenario. Whatever they change in it is one step of the draft.
fn form(ui: &mut Ui, studio: &mut Studio, fields: impl FnOnce(&mut Ui, &mut Studio, &mut Scenario)) {
    let (mut scenario, revision) = (Scenario::clone(&studio.draft), studio.draft.revision());
    fields(ui, studio, &mut scenario);
    let run = ui.ctx().dragged_id().or(ui.memory(egui::Memory::focused)).map(|it| it.value());
    if studio.draft.revision() == revision {
        studio.draft.replace(scenario, run);
    }
    if run.is_none() && studio.hand.gesture.is_none() {
        studio.draft.end_run();
    }
    studio.check_chosen();
}

fn page(InMut(ui): InMut<Ui>, mut commands: Commands, mut studio: ResMut<Studio>) {
    let panel = egui::Panel::left("studio page").resizable(false).exact_size(340.0).frame(egui::Frame::NONE);
    let contents = |ui: &mut Ui, studio: &mut Studio, scenario: &mut Scenario| match studio.page {
        Page::Table => setting::page(ui, scenario, &mut commands),
        Page::Ground => ground::page(ui, studio, scenario, &mut commands),
        Page::Armies => armies::page(ui, studio, scenario, &mut commands),
        Page::Plot => plot::page(ui, studio, scenario),
        Page::Scripts => scripts::page(ui, studio, scenario),
        Page::Test => verdict::page(ui, studio, scenario, &mut commands),
        Page::Print => paper::page(ui, studio, &mut commands),
    };
    panel.show(ui, |ui| {
        theme::sheet(ui, 16, |ui| {
            ui.set_min_size(ui.available_size());
            ui.set_max_width(308.0);
            fields::tighten(ui);
            egui::ScrollArea::vertical().id_salt(studio.page).auto_shrink(false).show(ui, |ui| {
                ui.set_max_width(298.0);
                form(ui, &mut studio, contents);
            });
        });
    });
}

/// Leads back from a battle of the draft.
pub(super) fn way_back(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    screen: Res<Screen>,
    studio: Option<ResMut<Studio>>,
) {
    let Some(mut studio) = studio.filter(|it| it.is_lent) else { return };
    if !matches!(*screen, Screen::Battle | Screen::Briefing) {
        studio.is_lent = false;
        return;
    }
    let corner = ui.available_rect_before_wrap().left_top() + vec2(8.0, 8.0);
    egui::Area::new("way back".into()).fixed_pos(corner).show(ui.ctx(), |ui| {
        if ui.button("Back to the studio").clicked() {
            commands.queue(lobby::open_the_studio);
        }
    });
}
