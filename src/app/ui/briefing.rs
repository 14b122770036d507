//! Before a battle: its story, and who holds each side and command.

use bevy::prelude::{Commands, InMut, ResMut, World};
use bevy_egui::egui::{self, RichText, Ui};
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::view::Plot;
use gunbai_rules::{BySide, Side, registry};

use super::{column, plot, rulebook, seats, theme};
use crate::app::battle::Request;
use crate::app::lobby::Lobby;
use crate::app::{Screen, lobby};

pub(super) fn panel(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    mut lobby: ResMut<Lobby>,
    mut screen: ResMut<Screen>,
) {
    let Lobby { coming: Some((game, _)), written: Some(written), .. } = &mut *lobby else { return };
    // Two people at one screen each see their secrets in their own bounds.
    let header = game.header();
    let plot = game.position().plot(BySide::new(|side| header.has_person(side) && !header.has_person(side.enemy())));
    // A scenario with a plot has too much to tell for one column.
    let is_spread = plot != Plot::default() && ui.available_width() >= 1100.0;
    let (mut change, mut rules, mut way) = (None, None, (header.umpired, header.manual_dice));
    let tell = |ui: &mut Ui| {
        story(ui, &header.scenario);
        plot::briefing(ui, &plot, &header.scenario);
    };
    let mut choose = |ui: &mut Ui| {
        theme::caption(ui, "Who commands");
        change = seats::of_a_battle(ui, header, &plot.commands);
        theme::caption(ui, "The rules");
        rules = rulebook::picker(ui, header.scenario.rules, || registry::switches(written));
        theme::caption(ui, "Beside a real table");
        ui.horizontal_wrapped(|ui| {
            let mirror =
                "Mirror a game played with miniatures: anything can be dragged anywhere, and dice are optional.";
            ui.checkbox(&mut way.0, "I am the umpire").on_hover_text(mirror);
            ui.checkbox(&mut way.1, "I throw real dice")
                .on_hover_text("The computer's moves are read out for you to make.");
        });
    };
    let contents = |ui: &mut Ui| {
        if is_spread {
            ui.horizontal_top(|ui| {
                ui.allocate_ui(egui::vec2(300.0, 0.0), |ui| ui.vertical(tell));
                ui.add_space(12.0);
                ui.vertical(choose);
            });
        } else {
            tell(ui);
            choose(ui);
        }
    };
    column::show(ui, column::WIDTH + if is_spread { 328.0 } else { 0.0 }, contents, |ui| {
        if ui.add(theme::primary("Begin")).clicked() {
            commands.queue(lobby::begin);
        }
        if ui.button("Back").clicked() {
            *screen = Screen::Menu;
        }
    });
    rules.into_iter().for_each(|it| commands.queue(move |world: &mut World| lobby::switch(world, it)));
    if way.0 && !game.header().umpired {
        Side::BOTH.into_iter().for_each(|side| game.set_seat(side, Seat::Person));
    }
    game.set_umpired(way.0);
    game.set_manual_dice(way.1);
    match change {
        Some(Request::Seat(side, seat)) => game.set_seat(side, seat),
        Some(Request::CommandSeat(command, seat)) => game.set_command_seat(&command, seat),
        _ => {}
    }
}

pub(super) fn story(ui: &mut Ui, scenario: &Scenario) {
    ui.label(theme::title(&scenario.title, (ui.available_width() / 12.0).min(28.0)));
    scenario.date.iter().for_each(|date| drop(ui.label(RichText::new(date).color(theme::accent(ui)))));
    ui.label(scenario.briefing.as_deref().unwrap_or("Beat the enemy's army before night falls."));
}
