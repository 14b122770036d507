//! The ledger's first page: what is waited for, the next battle, and new players.

use bevy::prelude::World;
use bevy_egui::egui::{Key, TextEdit, Ui};
use gunbai_rules::honour::campaign::{Books, Entry, PlayerId};
use gunbai_rules::stored::Seat;
use gunbai_rules::stored::honour::Mission;
use gunbai_rules::{BySide, Side};

use super::briefing::Sheet;
use super::{Desk, button, pick, questions, result, small};
use crate::app::honour;
use crate::app::ui::{seats, theme};

/// So many of the latest lines of the history.
const NEWS: usize = 8;

pub(super) struct Form {
    pub dice: questions::Dice,
    players: BySide<Option<PlayerId>>,
    mission: Option<Mission>,
    name: String,
    seat: Seat,
}

impl Default for Form {
    fn default() -> Form {
        let (dice, players, mission, name) = Default::default();
        Form { dice, players, mission, name, seat: Seat::Person }
    }
}

pub(super) fn page(ui: &mut Ui, desk: &mut Desk) {
    questions::all(ui, desk);
    pending(ui, desk);
    if desk.club.standings.ending.is_none() {
        pairing(ui, desk);
        joining(ui, desk);
    }
    if !desk.club.history.is_empty() {
        theme::caption(ui, "Lately");
        desk.club.history.iter().rev().take(NEWS).for_each(|it| _ = ui.label(theme::faded(&it.text)));
    }
}

fn pending(ui: &mut Ui, desk: &mut Desk) {
    let numbers: Vec<u32> = desk.club.books().pending().map(|it| it.number).collect();
    if !numbers.is_empty() {
        theme::caption(ui, "Being fought");
    }
    for number in numbers {
        small(ui, desk.club.books().billing(number));
        if desk.club.settling.contains(&number) {
            ui.label(theme::faded("The computer is fighting it."));
            continue;
        }
        ui.horizontal(|ui| {
            if desk.club.ledger().has_table(number)
                && button(ui, "Go on", format!("Go on with battle {number}")).clicked()
            {
                desk.commands.queue(move |world: &mut World| honour::take_the_field(world, number));
            }
            if button(ui, "Briefing", format!("Briefing for battle {number}")).clicked() {
                desk.pages.forms.extend(Sheet::of(&desk.club, number).map(super::Form::Briefing));
            }
            if button(ui, "Enter the result", format!("Enter the result of battle {number}")).clicked() {
                desk.pages.forms.extend(result::Form::of(desk.club.books(), number).map(super::Form::Result));
            }
        });
    }
}

/// A person before a bot, and then whoever has met the other least, and fought least.
fn suggested(books: &Books, rival: Option<PlayerId>) -> Option<PlayerId> {
    let free = books.players().filter(|it| Some(it.id) != rival && books.pending().all(|b| b.side_of(it.id).is_none()));
    let rank = |id| {
        let met = books.fought_by(id).filter(|it| rival.is_some_and(|rival| it.side_of(rival).is_some()));
        (!books[id].seat.is_person(), met.count(), books.fought_by(id).count())
    };
    free.map(|it| it.id).min_by_key(|it| rank(*it))
}

fn pairing(ui: &mut Ui, desk: &mut Desk) {
    let (books, form) = (desk.club.books(), &mut desk.pages.play);
    let chosen = BySide::new(|side| form.players[side].filter(|it| books.player(*it).is_ok()));
    let attacker = chosen.attacker.or_else(|| suggested(books, chosen.defender));
    let Some((attacker, defender)) = attacker.zip(chosen.defender.or_else(|| suggested(books, attacker))) else {
        return;
    };
    let mut players = BySide { attacker, defender };
    theme::caption(ui, "The next battle");
    ui.horizontal(|ui| {
        for (side, label) in [(Side::Attacker, "The attacker"), (Side::Defender, "The defender")] {
            let before = players[side];
            pick(ui, label, 150.0, &mut players[side], books.players().map(|it| (it.id, it.name.clone())));
            form.players[side] = Some(players[side]).filter(|it| *it != before).or(chosen[side]);
            if side == Side::Attacker {
                ui.label("against");
            }
        }
    });
    let missions = Mission::ALL.map(|it| (Some(it), it.name().to_owned()));
    let entry = Entry::Pair { players, mission: form.mission };
    let refusal = desk.club.judge(entry.clone()).err();
    let row = ui.horizontal(|ui| {
        pick(ui, "The mission", 150.0, &mut form.mission, [(None, "Any mission".into())].into_iter().chain(missions));
        theme::primary_if(ui, refusal.is_none(), "Brief them").clicked()
    });
    refusal.iter().for_each(|it| _ = ui.label(theme::faded(theme::sentence(&it.0))));
    if row.inner && desk.enter(entry) {
        desk.pages.play.players = BySide::default();
        let number = desk.club.books().battles().len() as u32;
        desk.pages.forms.extend(Sheet::of(&desk.club, number).map(super::Form::Briefing));
    }
}

fn joining(ui: &mut Ui, desk: &mut Desk) {
    theme::caption(ui, "A new player");
    let form = &mut desk.pages.play;
    let row = ui.horizontal(|ui| {
        let name = ui.add(TextEdit::singleline(&mut form.name).hint_text("Name").char_limit(60).desired_width(130.0));
        seats::seat_box(ui, 0, &form.seat).into_iter().for_each(|it| form.seat = it);
        ui.button("Join").clicked() || name.lost_focus() && ui.input(|it| it.key_pressed(Key::Enter))
    });
    let entry = Entry::Join { name: form.name.clone(), clan: None, seat: form.seat.clone() };
    if row.inner && desk.enter(entry) {
        desk.pages.play.name.clear();
    }
}
