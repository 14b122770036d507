//! The bar at the bottom: PIPs, the orders that need no dragging, the timeline and the views.

use bevy::prelude::{InMut, MessageWriter, Res, ResMut};
use bevy_egui::egui::{self, Align, Button, Layout, Sense, Ui, vec2};
use gunbai_rules::stored::Actor;
use gunbai_rules::view::{Choice, Idiom};
use gunbai_rules::{Prompt, Turn};

use super::timeline::timeline;
use super::{guide, pointing, purse, skirmish, theme};
use crate::app::actions::key_name;
use crate::app::battle::{Battle, Grip, Playback, Request, Shown};
use crate::app::guide::{Control, Course, Lesson};
use crate::app::settings::{SPEEDS, Settings};
use crate::app::table::{Framing, Lie};
use crate::app::{Action, Dialog};

/// Of the upper row, for all that is not one of the rules' orders.
const KEPT_FREE: f32 = 660.0;

pub(super) fn panel(
    InMut(ui): InMut<Ui>,
    (battle, lie, mut course): (Res<Battle>, Res<Lie>, Option<ResMut<Course>>),
    mut shown: ResMut<Shown>,
    mut playback: ResMut<Playback>,
    mut grip: ResMut<Grip>,
    mut settings: ResMut<Settings>,
    mut framing: ResMut<Framing>,
    mut dialog: ResMut<Dialog>,
    mut requests: MessageWriter<Request>,
) {
    egui::Panel::bottom("commands").resizable(false).frame(theme::panel(12, 7)).show(ui, |ui| {
        let narrow = ui.available_width() < 900.0;
        if narrow {
            ui.spacing_mut().button_padding.x = 4.0;
            ui.spacing_mut().item_spacing.x = 4.0;
        }
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 30.0), Layout::right_to_left(Align::Center), |ui| {
            requests.write_batch(orders(ui, &battle, &shown, &grip, &mut dialog));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if let Some(command) = shown.acting().filter(|_| !narrow) {
                    let name = egui::Label::new(theme::title(&command.name, 15.0).color(theme::GOLD)).truncate();
                    ui.add_sized([96.0, 24.0], name);
                }
                match (&shown.purse, &shown.skirmishing) {
                    (Some(held), _) => purse::hand(ui, held, &battle, &shown),
                    (_, Some(it)) => skirmish::bag::tokens(ui, it, battle.idiom(), narrow),
                    _ => pips(ui, shown.summary.pips, battle.idiom(), narrow),
                }
                requests.write_batch(second_thoughts(ui, &battle, &shown, &settings, &mut dialog));
            });
        });
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 24.0), Layout::right_to_left(Align::Center), |ui| {
            let hint = |action: Action| format!("{} ({})", action.label(), key_name(settings.key(action)));
            if ui.button("Menu").clicked() {
                *dialog = Dialog::Menu;
            }
            if ui.button("Help").clicked() {
                *dialog = Dialog::Help;
            }
            if ui.add(Button::new("Tape").selected(grip.tape_out)).on_hover_text(hint(Action::Tape)).clicked() {
                grip.toggle_tape();
            }
            let mut view = |ui: &mut Ui, action: Action, label: &str| {
                let button = ui.button(label).on_hover_text(hint(action));
                let asked = button.clicked().then(|| action.view(&battle, &shown, &grip, &lie)).flatten();
                asked.into_iter().for_each(|view| framing.glide_to(view));
                button
            };
            let others = |ui: &mut Ui| {
                let views =
                    [(Action::Soldier, "Soldier"), (Action::Overhead, "Overhead"), (Action::EnemySide, "Theirs")];
                views.into_iter().for_each(|(action, label)| drop(view(ui, action, label)));
            };
            if narrow {
                ui.menu_button("Views", others);
            } else {
                ui.scope(others);
            }
            let ours = view(ui, Action::OwnSide, "Our side");
            guide::spot(ui, Control::OurSide, ours.rect);
            course.iter_mut().filter(|_| ours.clicked()).for_each(|it| it.learn(Lesson::Look));
            ui.separator();
            if ui.button(format!("{}×", settings.speed)).on_hover_text("How fast moves and dice are shown").clicked() {
                settings.speed = SPEEDS.into_iter().find(|&it| it > settings.speed).unwrap_or(SPEEDS[0]);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| timeline(ui, &battle, &mut shown, &mut playback));
        });
    });
}

fn pips(ui: &mut Ui, pips: Option<u8>, idiom: &Idiom, narrow: bool) {
    let label = pips.map_or(idiom.currency.to_owned(), |left| format!("{} {left}", idiom.currency));
    let (width, label) = (22.0 + 9.0 * idiom.currency.len() as f32, egui::Label::new(theme::title(label, 15.0)));
    let mut whole = ui.add_sized([width, 24.0], label).on_hover_text(idiom.about).rect;
    for bead in (0..idiom.most).filter(|_| !narrow) {
        let (rect, _) = ui.allocate_exact_size(vec2(11.0, 16.0), Sense::hover());
        let fill = if bead < pips.unwrap_or(0) { theme::GOLD } else { theme::INK };
        ui.painter().circle(rect.center(), 7.0, fill, theme::RULE);
        whole |= rect.expand(3.0);
    }
    guide::spot(ui, Control::Pips, whole);
    ui.add_space(6.0);
}

/// Laid out from the right, the main one first.
fn orders(ui: &mut Ui, battle: &Battle, shown: &Shown, grip: &Grip, dialog: &mut Dialog) -> Option<Request> {
    if shown.throw(battle).is_some() {
        return None;
    } else if shown.chooser(battle).is_some() {
        let button = ui.add(theme::primary("Throw all"));
        guide::spot(ui, Control::GoOn, button.rect);
        return button.clicked().then_some(Request::ThrowAll);
    } else if let (Turn::Over(_), Some(_)) = (shown.turn, &battle.errand) {
        return ui.add(theme::primary("To the campaign")).clicked().then_some(Request::Report);
    } else if shown.steps < battle.game.steps() || shown.commander(battle).is_none() {
        return None;
    }
    let mut request = None;
    let mut offer = |ui: &mut Ui, button: Button, choice: Choice| {
        let help = theme::sentence(&choice.help);
        let button = ui.add_enabled(choice.legal, button).on_hover_text(&help).on_disabled_hover_text(&help);
        pointing::at_those_named(&button, &choice);
        match (button.clicked(), choice.grave) {
            (true, true) => *dialog = confirmation(choice),
            (true, false) => request = Some(Request::Order(choice.order)),
            (false, _) => {}
        }
        button.rect
    };
    // A question has its own buttons.
    let mut choices = if shown.query(battle).is_some() { Vec::new() } else { shown.position.choices(&grip.selected) };
    // The bag takes more of the row, and its buttons have longer names.
    let (kept, share, least) =
        if shown.skirmishing.is_some() { (KEPT_FREE + 60.0, 0.7, 1) } else { (KEPT_FREE, 0.55, 3) };
    let mut room = ui.available_width() - kept.min(ui.available_width() * share);
    let fitting = choices.iter().take_while(|it| {
        room -= 30.0 + 7.0 * it.label.len() as f32;
        room > 0.0
    });
    let rest = choices.split_off(fitting.count().max(least).min(choices.len()));
    for (nth, choice) in choices.into_iter().enumerate() {
        // With no moves to end, no action is the usual one.
        let is_main = nth == 0 && (shown.manner.ends_moves || shown.summary.bound == 0);
        let button = if is_main { theme::primary(&choice.label) } else { Button::new(choice.label.clone()) };
        let drawn = offer(ui, button, choice);
        if nth == 0 {
            guide::spot(ui, Control::GoOn, drawn);
        }
    }
    if !rest.is_empty() {
        ui.menu_button("More", |ui| rest.into_iter().for_each(|it| _ = offer(ui, Button::new(it.label.clone()), it)));
    }
    let (label, help, advice) = match shown.turn {
        Turn::Player(_, Prompt::Deployment) => {
            ("Deploy for me", "Your general draws up the army. You can still change it.", Request::DeployForMe)
        }
        _ => ("Suggest", "Your general shows a move, and says why.", Request::Suggest),
    };
    let button = ui.button(label).on_hover_text(help);
    guide::spot(ui, Control::Suggest, button.rect);
    button.clicked().then_some(advice).or(request)
}

pub(super) fn confirmation(Choice { label, help, order, .. }: Choice) -> Dialog {
    Dialog::Confirm { title: label, warning: theme::sentence(&help), request: Request::Order(order) }
}

fn second_thoughts(
    ui: &mut Ui,
    battle: &Battle,
    shown: &Shown,
    settings: &Settings,
    dialog: &mut Dialog,
) -> Option<Request> {
    let game = &battle.game;
    let looking_back = shown.steps < game.steps();
    let key = |action| format!("Key: {}", key_name(settings.key(action)));
    let undo = ui.add_enabled(game.can_undo() && !looking_back, Button::new("Undo")).on_hover_text(key(Action::Undo));
    let undo = undo.on_disabled_hover_text("Undo is free back to the last roll.");
    let redo = ui.add_enabled(game.can_redo(), Button::new("Redo")).on_hover_text(key(Action::Redo));
    guide::spot(ui, Control::Undo, undo.rect);
    guide::spot(ui, Control::Redo, redo.rect);

    let last_own = || (1..game.steps()).rev().find(|&step| matches!(game.actor(step), Some(Actor::Person(_))));
    let back_to = if looking_back { Some(shown.steps) } else { last_own().filter(|_| !game.can_undo()) };
    let help = "Go back past a roll: to your last order, or to where the timeline stands.";
    if let (true, Some(steps)) =
        (ui.add_enabled(back_to.is_some(), Button::new("Take back")).on_hover_text(help).clicked(), back_to)
    {
        let warning =
            "Everything since then is forgotten. The log records the take-back, and fresh dice follow.".into();
        *dialog = Dialog::Confirm { title: "Take back".into(), warning, request: Request::TakeBack(steps) };
    }
    undo.clicked().then_some(Request::Undo).or(redo.clicked().then_some(Request::Redo))
}
