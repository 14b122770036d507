//! Before a battle: its story, and who holds each side.

use bevy::prelude::{Commands, InMut, ResMut};
use bevy_egui::egui::{Button, ComboBox, RichText, Ui};
use gunbai_rules::Side;
use gunbai_rules::stored::{Header, Scenario, Seat};

use super::lobby::{self, Lobby};
use super::{Screen, menu, theme};

pub(super) fn panel(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    mut lobby: ResMut<Lobby>,
    mut screen: ResMut<Screen>,
) {
    let Some((game, _)) = &mut lobby.coming else { return };
    menu::column(ui, |ui| {
        story(ui, &game.header().scenario);
        ui.separator();
        if let Some((side, seat)) = seats(ui, game.header()) {
            game.set_seat(side, seat);
        }
        ui.add_space(10.0);
        ui.horizontal(|ui| {
            if ui.add(theme::primary("Begin")).clicked() {
                commands.queue(lobby::begin);
            }
            if ui.button("Back").clicked() {
                *screen = Screen::Menu;
            }
        });
    });
}

pub(super) fn story(ui: &mut Ui, scenario: &Scenario) {
    ui.label(theme::title(&scenario.title, (ui.available_width() / 12.0).min(28.0)));
    scenario.date.iter().for_each(|date| drop(ui.label(RichText::new(date).color(theme::GOLD))));
    ui.label(scenario.briefing.as_deref().unwrap_or("Beat the enemy's army before night falls."));
}

/// Gives back any change that the player asks for.
pub(super) fn seats(ui: &mut Ui, header: &Header) -> Option<(Side, Seat)> {
    let mut change = None;
    for side in Side::BOTH {
        let army = &header.scenario.armies[side];
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            theme::crest(ui, army.clan, 28.0);
            ui.label(theme::title(&army.name, 15.0));
            ui.label(theme::faded(format!("{side}, {} elements", army.elements.len())));
        });
        change = ui.horizontal_wrapped(|ui| seat(ui, &header.seats[side])).inner.map(|seat| (side, seat)).or(change);
    }
    change
}

/// As `seat`, where a row has no room for the buttons.
pub(super) fn seat_box(ui: &mut Ui, row: usize, now: &Seat) -> Option<Seat> {
    let held = match now {
        Seat::Person => "Person".to_owned(),
        Seat::Bot { name, .. } => format!("Computer: {name}"),
    };
    ComboBox::from_id_salt(("seat", row)).width(156.0).selected_text(held).show_ui(ui, |ui| seat(ui, now)).inner?
}

/// A button for a person and for each bot. Gives back the one clicked, if that is a change.
pub(super) fn seat(ui: &mut Ui, now: &Seat) -> Option<Seat> {
    let bots = gunbai_bots::NAMES.iter().rev().map(|&(name, about)| (name, about, Seat::bot(name)));
    let mut change = None;
    for (name, about, seat) in [("person", "played at this screen", Seat::Person)].into_iter().chain(bots) {
        let held = match now {
            Seat::Person => seat.is_person(),
            Seat::Bot { name: its, .. } => its == name,
        };
        let label = theme::sentence(name).replace('.', "");
        if ui.add(Button::new(label).selected(held)).on_hover_text(theme::sentence(about)).clicked() && !held {
            change = Some(seat);
        }
    }
    change
}
