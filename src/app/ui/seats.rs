//! Choosing who holds a side, a command or a clan: a person, or which bot.

use bevy_egui::egui::{self, Button, ComboBox, Label, Ui};
use gunbai_rules::stored::{Army, Header, Script, Seat};
use gunbai_rules::view::Contingent;
use gunbai_rules::words::capital;
use gunbai_rules::{Side, registry};

use super::theme;
use crate::app::battle::Request;
use crate::app::table::kits;

/// Gives back any change that the player asks for.
pub(super) fn of_a_battle(ui: &mut Ui, header: &Header, commands: &[Contingent]) -> Option<Request> {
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
fn seat(ui: &mut Ui, now: &Seat) -> Option<Seat> {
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
