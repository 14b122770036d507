//! The first screen: Continue, the scenarios, and everything else.

use bevy::prelude::{AppExit, Commands, InMut, Res, ResMut, World};
use bevy_egui::egui::{self, Label, RichText, Sense, Ui, UiBuilder, vec2};
use gunbai_rules::stored::{Rules, Scenario};
use gunbai_rules::{Side, Turn, registry};

use super::files::Files;
use super::{column, guide, muster, recap, rulebook, seats, theme};
use crate::app::Folders;
use crate::app::battle::Battle;
use crate::app::campaign::Campaign;
use crate::app::guide::Course;
use crate::app::honour::Club;
use crate::app::lobby::Lobby;
use crate::app::table::kits;
use crate::app::{Dialog, Screen, lobby};

pub(super) fn panel(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    (lobby, battle, folders): (Res<Lobby>, Res<Battle>, Res<Folders>),
    (campaign, club, course): (Option<Res<Campaign>>, Option<Res<Club>>, Option<Res<Course>>),
    mut screen: ResMut<Screen>,
    mut dialog: ResMut<Dialog>,
    mut files: ResMut<Files>,
) {
    let is_guided = course.is_some() && !matches!(battle.game.position().turn(), Turn::Over(_));
    let contents = |ui: &mut Ui| {
        masthead(ui);
        let last = lobby.shelved.as_ref().or(Some(&*battle).filter(|it| it.path.is_some() || is_guided));
        let last = last.map(|it| format!("{}. {}", it.game.header().scenario.title, recap::battle(it)));
        let ledger = club.map(|it| format!("{}. {}", it.books().charter.title, it.standings.summary));
        if let Some(recap) = campaign.map(|it| recap::campaign(&it.ledger)).or(ledger).or(last) {
            if ui.add_sized([ui.available_width(), 34.0], theme::primary("Continue")).clicked() {
                commands.queue(lobby::resume);
            }
            ui.label(RichText::new(recap).size(12.5));
        }
        guide::entry(ui, &mut commands, is_guided);
        ui.columns_const(|[left, right]| {
            if theme::wide(left, "Start a campaign").on_hover_text("Conquer Japan, province by province.").clicked() {
                *screen = Screen::Founding;
            }
            let help = "Test of Honour: win territories with a small band, alone or as a club.";
            if theme::wide(right, "A skirmish campaign").on_hover_text(help).clicked() {
                *screen = Screen::Charter;
                commands.queue(|world: &mut World| lobby::set_the_scene(world, Rules::TestOfHonour));
            }
        });
        theme::caption(ui, "Fight a battle");
        let rules = rule_books(ui, &lobby.scenarios);
        if let Some(scenario) = scenarios(ui, &lobby.scenarios, rules).cloned() {
            commands.queue(move |world: &mut World| lobby::choose(world, &scenario));
        }
        if muster::is_offered(rules) && theme::wide(ui, "Quick battle: choose the armies").clicked() {
            commands.queue(move |world: &mut World| muster::open(world, rules));
        }
        ui.columns_const(|[left, right]| {
            if theme::wide(left, "Scenario studio").on_hover_text("Lay a game out, test it and print it.").clicked() {
                commands.queue(lobby::open_the_studio);
            }
            if theme::wide(right, "Run the show")
                .on_hover_text("Battle after battle, directed and captioned.")
                .clicked()
            {
                commands.queue(lobby::run_the_show);
            }
        });
    };
    let mut quit = false;
    column::show(ui, column::WIDTH, contents, |ui| {
        if ui.button("Open a file").clicked() {
            files.open(&folders);
        }
        for (label, its) in [("Options", Dialog::Options), ("Help", Dialog::Help)] {
            if ui.button(label).clicked() {
                *dialog = its;
            }
        }
        quit = ui.button("Quit").clicked();
    });
    if quit {
        commands.write_message(AppExit::Success);
    }
}

/// The name, with its characters in a vermilion seal.
fn masthead(ui: &mut Ui) {
    ui.horizontal(|ui| {
        let (seal, _) = ui.allocate_exact_size(vec2(42.0, 70.0), Sense::hover());
        ui.painter().rect_filled(seal, 3, theme::VERMILION);
        ui.painter().rect_stroke(seal.shrink(3.0), 1, (1.0, theme::PAPER), egui::StrokeKind::Middle);
        for (character, down) in [("軍", -14.0), ("配", 14.0)] {
            let (at, font) = (seal.center() + vec2(0.0, down), egui::FontId::proportional(26.0));
            ui.painter().text(at, egui::Align2::CENTER_CENTER, character, font, theme::PAPER);
        }
        ui.add_space(6.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(theme::title("Gunbai", 40.0));
            ui.label(RichText::new("Miniatures battles of Sengoku Japan").weak());
        });
    });
    ui.separator();
}

/// A tab for each system that has scenarios of its own. Gives back the one that is open.
fn rule_books(ui: &mut Ui, all: &[Scenario]) -> Rules {
    let id = egui::Id::new("rule book");
    let mut open = ui.data(|data| data.get_temp(id)).unwrap_or(registry::SYSTEMS[0].rules);
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding.x) = (vec2(1.0, 3.0), 2.5);
        for first in registry::SYSTEMS.into_iter().filter_map(|it| all.iter().find(|its| its.rules == it.rules)) {
            let family = rulebook::family(ui, first);
            if ui.min_rect().width() > 0.0 {
                ui.painter().vline(ui.cursor().left(), ui.min_rect().y_range().shrink(5.0), theme::RULE);
                ui.add_space(1.0);
            }
            theme::tab_of_size(ui, &mut open, first.rules, &family, 11.0);
        }
    });
    ui.data_mut(|data| data.insert_temp(id, open));
    open
}

/// Gives back the one clicked. Those on generated ground have no crests.
fn scenarios<'a>(ui: &mut Ui, all: &'a [Scenario], rules: Rules) -> Option<&'a Scenario> {
    let own = all.iter().filter(|it| it.rules == rules);
    let (exercises, histories): (Vec<_>, Vec<_>) = own.partition(|it| it.generate.is_some());
    let mut chosen = None;
    for pair in histories.chunks(if histories.len() > 4 { 2 } else { 1 }) {
        ui.columns(pair.len(), |columns| {
            let clicked = columns.iter_mut().zip(pair).filter_map(|(ui, &it)| entry(ui, it).then_some(it));
            chosen = clicked.last().or(chosen);
        });
    }
    for row in exercises.chunks(3) {
        let letters = |it: &Scenario| it.title.chars().count() as f32 + 4.0;
        let room = ui.available_width() - ui.spacing().item_spacing.x * (row.len() - 1) as f32;
        let each = (room - 1.0) / row.iter().map(|it| letters(it)).sum::<f32>();
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 2.0;
            for &scenario in row {
                let button =
                    ui.add_sized([each * letters(scenario), 28.0], egui::Button::new(&scenario.title).truncate());
                name(&button, scenario);
                chosen = button.clicked().then_some(scenario).or(chosen);
            }
        });
    }
    chosen
}

fn name(button: &egui::Response, scenario: &Scenario) {
    button
        .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, format!("Fight {}", scenario.title)));
}

/// Says whether it was clicked.
fn entry(ui: &mut Ui, scenario: &Scenario) -> bool {
    let (attacker, defender) = (&scenario.armies.attacker, &scenario.armies.defender);
    let (rect, row) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::click());
    name(&row, scenario);
    let look = ui.style().interact(&row);
    ui.painter().rect(rect, 2, look.bg_fill, look.bg_stroke, egui::StrokeKind::Inside);

    let inside = UiBuilder::new().max_rect(rect.shrink2(vec2(5.0, 3.0)));
    let ui = &mut ui.new_child(inside.layout(egui::Layout::left_to_right(egui::Align::Center)));
    ui.spacing_mut().item_spacing = vec2(3.0, 0.0);
    Side::BOTH.into_iter().for_each(|side| theme::crest(ui, kits(scenario)[side], 22.0));
    ui.add_space(2.0);
    ui.vertical(|ui| {
        let [attackers, defenders] = [attacker, defender].map(seats::open_count);
        let year = lobby::year(scenario).map(|it| format!("{it}  ·  ")).unwrap_or_default();
        ui.add(Label::new(theme::title(&scenario.title, 14.0)).truncate());
        ui.add(Label::new(theme::faded(format!("{year}{attackers} v {defenders}"))).truncate());
    });
    row.clicked()
}
