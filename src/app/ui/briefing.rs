//! Before a battle: its story, and who holds each side and command.

use bevy::prelude::{Commands, InMut, ResMut, World};
use bevy_egui::egui::{self, Button, ComboBox, Label, RichText, Ui};
use gunbai_rules::stored::{Army, Header, Scenario, Script, Seat};
use gunbai_rules::view::{Contingent, Plot};
use gunbai_rules::words::capital;
use gunbai_rules::{BySide, Side, registry};

use super::{menu, plot, rulebook, theme};
use crate::app::battle::Request;
use crate::app::lobby::Lobby;
use crate::app::table::kits;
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
        change = seats(ui, header, &plot.commands);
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
    menu::column_over(ui, menu::COLUMN + if is_spread { 328.0 } else { 0.0 }, contents, |ui| {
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

/// Gives back any change that the player asks for.
pub(super) fn seats(ui: &mut Ui, header: &Header, commands: &[Contingent]) -> Option<Request> {
    let mut change = None;
    for side in Side::BOTH {
        let army = &header.scenario.armies[side];
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            theme::crest(ui, kits(&header.scenario)[side], 28.0);
            ui.label(theme::title(&army.name, 15.0));
            ui.label(theme::faded(format!(
                "{side}, {} {}s",
                open_count(army),
                registry::system(header.scenario.rules).idiom.piece
            )));
        });
        let held = &header.seats[side];
        let buttons = |ui: &mut Ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 5.0);
            ui.style_mut().override_font_id = Some(egui::FontId::proportional(12.0));
            seat(ui, held)
        };
        let chosen = [ui.horizontal_wrapped(buttons).inner, character(ui, side, held)];
        change = chosen.into_iter().flatten().next().map(|seat| Request::Seat(side, seat)).or(change);
        for command in commands.iter().filter(|it| it.side == side) {
            change = ui.horizontal(|ui| command_seat(ui, header, command)).inner.or(change);
        }
    }
    change
}

/// A list of the characters that a bot who follows scripts can take. Gives back its seat in the one that is chosen.
fn character(ui: &mut Ui, side: Side, now: &Seat) -> Option<Seat> {
    const AS_WRITTEN: &str = "Usual character";
    let Seat::Bot { name, script } = now else { return None };
    if ["random", "charge"].contains(&name.as_str()) {
        return None;
    }
    let title = |script: &Option<Script>| script.as_ref().map_or(AS_WRITTEN.into(), |it| format!("As {}", it.name));
    let choose = |ui: &mut Ui| {
        let scripted = gunbai_bots::characters().filter_map(|(key, about)| match gunbai_bots::character(key)? {
            Seat::Bot { script, .. } => Some((script, format!("He {about}."))),
            Seat::Person => None,
        });
        let all = [(None, "He follows the scenario's script, if it has one.".to_owned())].into_iter().chain(scripted);
        all.filter(|(its, about)| ui.selectable_label(its == script, title(its)).on_hover_text(about).clicked()).last()
    };
    let list =
        ComboBox::from_id_salt(("character", side)).width(160.0).selected_text(title(script)).show_ui(ui, choose);
    list.response
        .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::ComboBox, true, format!("The {side}'s character")));
    Some(Seat::Bot { name: name.clone(), script: list.inner??.0 })
}

/// An army's elements, but for its secrets.
pub(super) fn open_count(army: &Army) -> usize {
    army.elements.iter().filter(|it| army.reserve_of(it).is_none_or(|reserve| !reserve.secret)).count()
}

fn command_seat(ui: &mut Ui, header: &Header, command: &Contingent) -> Option<Request> {
    const AS_SIDE: &str = "As its side";
    let own = header.command_seats.get(&command.name);
    let choose = |ui: &mut Ui| {
        let as_side = ui.add(Button::new(AS_SIDE).selected(own.is_none())).clicked().then_some(None);
        // No button is lit for a seat that it only has through its side.
        seat(ui, own.unwrap_or(&Seat::bot(""))).map(Some).or(as_side)
    };
    let list =
        ComboBox::from_id_salt(("command", &command.name)).width(150.0).selected_text(own.map_or(AS_SIDE.into(), held));
    let list = list.show_ui(ui, choose);
    list.response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::WidgetType::ComboBox, true, format!("Who holds {}", command.name))
    });
    ui.label(&command.name);
    let notes = command.player.clone().into_iter().chain(Some(command.plight()).filter(|it| !it.is_empty()));
    ui.add(Label::new(theme::faded(notes.collect::<Vec<_>>().join(", "))).truncate());
    Some(Request::CommandSeat(command.name.clone(), list.inner??))
}

fn held(seat: &Seat) -> String {
    match seat {
        Seat::Person => "Person".to_owned(),
        Seat::Bot { name, .. } => format!("Computer: {name}"),
    }
}

/// As `seat`, where a row has no room for the buttons.
pub(super) fn seat_box(ui: &mut Ui, row: usize, now: &Seat) -> Option<Seat> {
    ComboBox::from_id_salt(("seat", row)).width(156.0).selected_text(held(now)).show_ui(ui, |ui| seat(ui, now)).inner?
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
        let label = capital(name);
        if ui.add(Button::new(label).selected(held)).on_hover_text(theme::sentence(about)).clicked() && !held {
            change = Some(seat);
        }
    }
    change
}
