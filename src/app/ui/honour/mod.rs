//! The ledger of a Test of Honour campaign, page by page.

mod briefing;
pub(super) mod charter;
mod force;
mod history;
mod labels;
mod play;
mod player;
mod printing;
mod questions;
mod result;
mod standings;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{App, Commands, InMut, IntoScheduleConfigs, ResMut, Resource, Update, World, resource_added};
use bevy_egui::egui::{self, ComboBox, RichText, Ui};
use gunbai_rules::honour::campaign::Entry;

use super::{column, show, theme};
use crate::app::honour::Club;
use crate::app::{Dialog, Frame, Notice};

/// For a page with a column for each side.
const SPREAD: f32 = 820.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Play,
    Standings,
    History,
}

/// What lies over the tabs until it is done with.
#[derive(Clone)]
enum Form {
    Briefing(briefing::Sheet),
    Result(result::Form),
    Force(force::Form),
    Player(player::Form),
}

#[derive(Resource, Default)]
pub(super) struct Pages {
    tab: Tab,
    /// The last is on top.
    forms: Vec<Form>,
    play: play::Form,
    /// A new end to the campaign, while it is being typed.
    terms: Option<charter::Terms>,
    /// How often more of the history has been asked for.
    earlier: usize,
}

/// What a page can do.
#[derive(SystemParam)]
struct Desk<'w, 's> {
    club: ResMut<'w, Club>,
    pages: ResMut<'w, Pages>,
    notice: ResMut<'w, Notice>,
    dialog: ResMut<'w, Dialog>,
    commands: Commands<'w, 's>,
}

impl Desk<'_, '_> {
    /// Says whether it was taken.
    fn enter(&mut self, entry: Entry) -> bool {
        let entered = self.club.enter(entry);
        match &entered {
            Ok(()) => self.notice.clear_passing(),
            Err(refusal) => self.notice.tell(theme::sentence(&refusal.0)),
        }
        entered.is_ok()
    }

    fn confirm(&mut self, title: &str, warning: &str, entry: Entry) {
        *self.dialog = Dialog::Entry { title: title.into(), warning: warning.into(), entry };
    }

    /// A form's page, over a button that makes its entry if the ledger will take it.
    fn form<F>(&mut self, ui: &mut Ui, width: f32, mut form: F, page: Page<F>) -> Option<F> {
        let entry = (page.entry)(&form);
        let refusal = entry.iter().find_map(|it| self.club.judge(it.clone()).err());
        let (mut is_done, mut is_dropped) = (false, false);
        let contents = |ui: &mut Ui| {
            (page.fields)(ui, &mut form, self);
            refusal.iter().for_each(|it| _ = ui.label(RichText::new(theme::sentence(&it.0)).color(theme::alarm(ui))));
        };
        column::show(ui, width.min(ui.available_width()), contents, |ui| {
            is_done = theme::primary_if(ui, refusal.is_none() && !entry.is_empty(), page.button).clicked();
            is_dropped = ui.button("Cancel").clicked();
        });
        let is_closed = is_dropped || is_done && entry.into_iter().all(|it| self.enter(it));
        (!is_closed).then_some(form)
    }
}

/// How a form is drawn, and the entries that it makes.
struct Page<F> {
    fields: fn(&mut Ui, &mut F, &mut Desk),
    entry: fn(&F) -> Vec<Entry>,
    button: &'static str,
}

pub(super) fn plugin(app: &mut App) {
    let turn_to_the_front = |mut pages: ResMut<Pages>| *pages = Pages::default();
    app.init_resource::<Pages>()
        .add_systems(Update, turn_to_the_front.run_if(resource_added::<Club>).in_set(Frame::Overlays));
}

pub(super) fn panels(ui: &mut Ui, world: &mut World) {
    if world.contains_resource::<Club>() {
        show(world, ui, ledger);
        show(world, ui, labels::paint);
    }
}

/// An entry that has been confirmed. Whatever form asked for it is done with.
pub(super) fn confirmed(world: &mut World, entry: Entry) {
    world.resource_mut::<Pages>().forms.clear();
    if let Some(Err(refusal)) = world.get_resource_mut::<Club>().map(|mut it| it.enter(entry)) {
        world.resource_mut::<Notice>().tell(theme::sentence(&refusal.0));
    }
}

/// What Escape does. Says whether there was a form to close.
pub(super) fn close_form(pages: &mut Pages) -> bool {
    pages.forms.pop().is_some()
}

fn ledger(InMut(ui): InMut<Ui>, mut desk: Desk) {
    let (form, depth) = (desk.pages.forms.pop(), desk.pages.forms.len());
    let kept = match form {
        None => return tabs(ui, &mut desk),
        Some(Form::Briefing(it)) => briefing::page(ui, it, &mut desk).map(Form::Briefing),
        Some(Form::Result(it)) => desk.form(ui, SPREAD * 0.8, it, result::PAGE).map(Form::Result),
        Some(Form::Force(it)) => desk.form(ui, SPREAD, it, force::PAGE).map(Form::Force),
        Some(Form::Player(it)) => desk.form(ui, column::WIDTH, it, player::PAGE).map(Form::Player),
    };
    // Under any that it has opened.
    kept.into_iter().for_each(|it| desk.pages.forms.insert(depth, it));
}

fn tabs(ui: &mut Ui, desk: &mut Desk) {
    let contents = |ui: &mut Ui| {
        ui.add(egui::Label::new(theme::title(&desk.club.books().charter.title, 22.0)).truncate());
        ui.label(RichText::new(&desk.club.standings.summary).size(12.5).color(theme::accent(ui)));
        ui.horizontal(|ui| {
            for (tab, label) in [(Tab::Play, "Play"), (Tab::Standings, "Standings"), (Tab::History, "History")] {
                theme::tab(ui, &mut desk.pages.tab, tab, label);
            }
        });
        match desk.pages.tab {
            Tab::Play => play::page(ui, desk),
            Tab::Standings => standings::page(ui, desk),
            Tab::History => history::page(ui, desk),
        }
    };
    let (mut is_shared, mut dialog) = (false, None);
    column::show(ui, column::WIDTH + 20.0, contents, |ui| {
        is_shared =
            ui.button("Write a page to share").on_hover_text("Standings, realms and history, as a web page.").clicked();
        for (label, its) in [("Help", Dialog::Help), ("Menu", Dialog::Menu)] {
            dialog = ui.button(label).clicked().then_some(its).or(dialog.take());
        }
    });
    dialog.into_iter().for_each(|it| *desk.dialog = it);
    if is_shared {
        desk.commands.queue(printing::standings);
    }
}

/// A list to pick from, which a screen reader calls by its label.
fn pick<T: Clone + PartialEq>(
    ui: &mut Ui,
    label: &str,
    width: f32,
    now: &mut T,
    all: impl IntoIterator<Item = (T, String)>,
) {
    let all: Vec<(T, String)> = all.into_iter().collect();
    let chosen = all.iter().find(|it| it.0 == *now).map_or("", |it| &it.1);
    let list = ui.allocate_ui(egui::vec2(width, 24.0), |ui| {
        ComboBox::from_id_salt(label).width(width).height(440.0).truncate().selected_text(chosen).show_ui(ui, |ui| {
            all.iter().for_each(|(it, name)| _ = ui.selectable_value(now, it.clone(), name));
        })
    });
    list.inner.response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::ComboBox, true, label));
}

/// A button that shares its words with others on the page, and so has a longer name for a screen reader.
fn button(ui: &mut Ui, words: &str, name: String) -> egui::Response {
    let button = ui.button(words);
    button.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &name));
    button
}

fn small(ui: &mut Ui, words: impl Into<String>) -> egui::Response {
    ui.add(egui::Label::new(RichText::new(words).size(12.5)).wrap())
}
