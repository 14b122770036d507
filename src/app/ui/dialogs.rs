//! Whatever stops the table to ask or tell something: the menu, a confirmation, the result.

use std::path::Path;

use bevy::prelude::{AppExit, ButtonInput, Commands, InMut, KeyCode, Local, MessageWriter, Res, ResMut, World};
use bevy_egui::egui::{self, Ui};
use gunbai_rules::Turn;
use gunbai_rules::stored::{Rules, Seat};

use super::files::Files;
use super::result::result;
use super::{guide, help, options, reporting, seats, theme};
use crate::app::battle::{Battle, Journal, Playback, Request, Shown};
use crate::app::campaign::{Campaign, Petition};
use crate::app::guide::Course;
use crate::app::honour::{self, Club};
use crate::app::settings::Settings;
use crate::app::{Dialog, Screen};

pub(super) fn modal(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    (battle, journal, keys): (Res<Battle>, Res<Journal>, Res<ButtonInput<KeyCode>>),
    (mut shown, mut playback): (ResMut<Shown>, ResMut<Playback>),
    (mut dialog, mut screen, mut settings, mut files): (
        ResMut<Dialog>,
        ResMut<Screen>,
        ResMut<Settings>,
        ResMut<Files>,
    ),
    (campaign, club, course): (Option<Res<Campaign>>, Option<Res<Club>>, Option<Res<Course>>),
    (mut requests, mut petitions): (MessageWriter<Request>, MessageWriter<Petition>),
    (mut was_fighting, mut was_open): (Local<bool>, Local<bool>),
) {
    // Only as the end is reached by play, not by the timeline.
    if let (Turn::Over(outcome), true) = (shown.turn, *was_fighting) {
        *dialog = Dialog::Result(outcome);
    }
    *was_fighting = *screen == Screen::Battle && !matches!(shown.turn, Turn::Over(_)) && !playback.paused;
    let just_opened = !std::mem::replace(&mut *was_open, *dialog != Dialog::None);
    if *dialog == Dialog::None {
        return;
    }

    let (window, open) = (ui.ctx().content_rect().size(), dialog.clone());
    let width: f32 = if matches!(open, Dialog::Help | Dialog::Rebinding(_)) { 860.0 } else { 400.0 };
    let id = egui::Id::new(("dialog", width as u32));
    let modal = egui::Modal::new(id).frame(egui::Frame::NONE).show(ui.ctx(), |ui| {
        page(ui, width.min(window.x - 70.0), window.y - 64.0, |ui| match &open {
            Dialog::Menu => {
                let ledger = club.as_deref().map(|it| (it.path.as_path(), it.autosave.has_failed()));
                match (campaign.as_deref(), ledger) {
                    (Some(campaign), _) if *screen == Screen::Campaign => {
                        let menu = super::campaign::dialogs::menu;
                        petitions.write_batch(menu(ui, campaign, &mut dialog, &mut settings, &mut files));
                    }
                    (_, Some((path, unsaved))) if *screen == Screen::Honour => {
                        if theme::wide_primary(ui, "Back to the ledger").clicked() {
                            *dialog = Dialog::None;
                        }
                        housekeeping(ui, path, unsaved, &mut dialog, &mut files);
                    }
                    (campaign, ledger) => {
                        let errand = campaign
                            .map(|it| (it.path.as_path(), it.autosave.has_failed()))
                            .or(ledger)
                            .filter(|_| battle.errand.is_some());
                        let file = errand.or(battle.path.as_deref().map(|it| (it, battle.autosave.has_failed())));
                        requests.write_batch(menu(ui, &battle, &shown, file, &mut dialog, &mut files));
                        if errand.and(ledger).is_some()
                            && theme::wide(ui, "Leave it for now, and go to the ledger").clicked()
                        {
                            commands.queue(honour::leave_the_field);
                        }
                        if reporting::button(ui, &mut commands) {
                            *dialog = Dialog::None;
                        }
                    }
                }
                leave(ui, &mut commands, &mut dialog, &mut screen);
            }
            Dialog::Help | Dialog::Rebinding(_) => {
                let is_honour = matches!(*screen, Screen::Charter | Screen::Honour);
                let rules = if is_honour { Rules::TestOfHonour } else { battle.game.header().scenario.rules };
                help::page(ui, (*screen, rules), &mut dialog, &mut settings, &keys)
            }
            Dialog::Options => options::options(ui, &mut dialog, &mut settings),
            Dialog::Confirm { title, warning, request } => {
                requests.write_batch(confirm(ui, title, warning, &mut dialog).then(|| request.clone()));
            }
            Dialog::Petition { title, warning, petition } => {
                petitions.write_batch(confirm(ui, title, warning, &mut dialog).then(|| petition.clone()));
            }
            Dialog::Entry { title, warning, entry } => {
                if confirm(ui, title, warning, &mut dialog) {
                    let entry = entry.clone();
                    commands.queue(move |world: &mut World| super::honour::confirmed(world, entry));
                }
            }
            Dialog::Result(outcome) => {
                result(ui, outcome, &battle, &shown, &journal);
                let is_guided = course.is_some();
                if is_guided {
                    guide::what_next(ui, &mut commands, &mut dialog);
                }
                let mut main = |label| theme::wide_primary(ui, label).clicked();
                let replay = match battle.errand {
                    Some(_) => {
                        requests.write_batch(main("Back to the campaign").then_some(Request::Report));
                        theme::wide(ui, "Watch it again").clicked()
                    }
                    None if is_guided => theme::wide(ui, "Watch it again").clicked(),
                    None => main("Watch it again"),
                };
                if replay {
                    playback.seek(&battle, &mut shown, 1);
                    playback.paused = false;
                }
                let review = theme::wide(ui, "See the turning points").clicked();
                if review {
                    commands.insert_resource(super::journal::Tab::Coach);
                    settings.log_folded = Some(false);
                }
                let report = reporting::button(ui, &mut commands);
                if replay || review || report || theme::wide(ui, "Look at the table").clicked() {
                    *dialog = Dialog::None;
                }
                leave(ui, &mut commands, &mut dialog, &mut screen);
            }
            Dialog::None => {}
        });
    });
    // The Escape that opened it must not close it too.
    if modal.should_close() && !just_opened && !matches!(open, Dialog::Rebinding(_)) {
        *dialog = Dialog::None;
    }
}

fn page(ui: &mut Ui, width: f32, most_height: f32, contents: impl FnOnce(&mut Ui)) {
    theme::sheet(ui, 22, |ui| {
        ui.set_width(width);
        egui::ScrollArea::vertical().min_scrolled_height(most_height).max_height(most_height).show(ui, contents);
    });
}

/// `file` is where it is kept, and whether the last attempt to save there failed.
fn menu(
    ui: &mut Ui,
    battle: &Battle,
    shown: &Shown,
    file: Option<(&Path, bool)>,
    dialog: &mut Dialog,
    files: &mut Files,
) -> Vec<Request> {
    ui.heading(&battle.game.header().scenario.title);
    let mut requests: Vec<Request> =
        seats::of_a_battle(ui, battle.game.header(), &shown.plot.commands).into_iter().collect();
    ui.separator();
    if theme::wide_primary(ui, "Back to the table").clicked() {
        *dialog = Dialog::None;
    }
    let near = battle.near_side();
    if battle.is_person(near) && theme::wide(ui, "Let my general finish the battle").clicked() {
        requests.push(Request::Seat(near, Seat::bot("samurai")));
        let is_own = |name: &String| battle.game.header().command_seats.get(name).is_some_and(Seat::is_person);
        let own = shown.plot.commands.iter().filter(|it| it.side == near && is_own(&it.name));
        requests.extend(own.map(|it| Request::CommandSeat(it.name.clone(), None)));
        *dialog = Dialog::None;
    }
    match file {
        Some((path, unsaved)) => housekeeping(ui, path, unsaved, dialog, files),
        None => {
            ui.label(theme::faded("This battle is not saved."));
            if theme::wide(ui, "Options").clicked() {
                *dialog = Dialog::Options;
            }
        }
    }
    requests
}

pub(super) fn housekeeping(ui: &mut Ui, path: &Path, unsaved: bool, dialog: &mut Dialog, files: &mut Files) {
    if theme::wide(ui, "Save as").clicked() {
        files.save_as(&path.file_name().unwrap_or_default().to_string_lossy());
        *dialog = Dialog::None;
    }
    ui.label(match unsaved {
        true => theme::faded(format!("Not saved: {} cannot be written.", path.display())).color(theme::alarm(ui)),
        false => theme::faded(format!("Saved after every order, in {}", path.display())),
    });
    if theme::wide(ui, "Options").clicked() {
        *dialog = Dialog::Options;
    }
}

fn confirm(ui: &mut Ui, title: &str, warning: &str, dialog: &mut Dialog) -> bool {
    ui.heading(format!("{title}?"));
    ui.label(warning);
    let (agreed, declined) =
        ui.horizontal(|ui| (ui.add(theme::primary("Yes")).clicked(), ui.button("No").clicked())).inner;
    if agreed || declined {
        *dialog = Dialog::None;
    }
    agreed
}

fn leave(ui: &mut Ui, commands: &mut Commands, dialog: &mut Dialog, screen: &mut Screen) {
    ui.columns_const(|[left, right]| {
        if theme::wide(left, "Main menu").clicked() {
            (*dialog, *screen) = (Dialog::None, Screen::Menu);
        }
        if theme::wide(right, "Quit").clicked() {
            commands.write_message(AppExit::Success);
        }
    });
}
