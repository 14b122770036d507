//! Putting right a player's name, clan or first territories.

use bevy_egui::egui::{TextEdit, Ui};
use gunbai_rules::honour::campaign::{Correction, Entry, Player, PlayerId};
use gunbai_rules::stored::honour::Territory;
use gunbai_rules::stored::{Clan, Seat};

use super::{Desk, Page, pick};
use crate::app::ui::{seats, theme};

#[derive(Clone)]
pub(super) struct Form {
    player: PlayerId,
    was: Particulars,
    now: Particulars,
}

#[derive(Clone)]
struct Particulars {
    who: (String, Clan, Seat),
    /// Once he has all three.
    start: Option<[Territory; 3]>,
}

pub(super) const PAGE: Page<Form> = Page { fields, entry, button: "Correct it" };

impl Form {
    pub fn of(player: &Player) -> Form {
        let start = || Some([player.rolled[0].territory()?, player.rolled[1].territory()?, player.chosen?]);
        let was = Particulars { who: (player.name.clone(), player.clan, player.seat.clone()), start: start() };
        Form { player: player.id, now: was.clone(), was }
    }
}

fn entry(&Form { player, ref was, ref now }: &Form) -> Vec<Entry> {
    let (name, clan, seat) = now.who.clone();
    let who = (now.who != was.who).then_some(Correction::Player { player, name, clan, seat });
    let start =
        now.start.filter(|_| now.start != was.start).map(|territories| Correction::Start { player, territories });
    who.into_iter().chain(start).map(Entry::Correct).collect()
}

fn fields(ui: &mut Ui, form: &mut Form, desk: &mut Desk) {
    let (name, clan, seat) = &mut form.now.who;
    ui.label(theme::title("Correct a player", 22.0));
    ui.add(TextEdit::singleline(name).char_limit(60).desired_width(f32::INFINITY));
    ui.horizontal(|ui| {
        theme::crest(ui, *clan, 22.0);
        pick(ui, "The clan", 120.0, clan, Clan::ALL.map(|it| (it, it.name().into())));
        seats::seat_box(ui, 0, seat).into_iter().for_each(|it| *seat = it);
    });
    for (territory, label) in form.now.start.iter_mut().flatten().zip(["Rolled first", "Rolled second", "Chosen"]) {
        ui.horizontal(|ui| {
            pick(ui, label, 190.0, territory, Territory::ALL.map(|it| (it, it.name().into())));
            ui.label(theme::faded(label));
        });
    }
    let strike = Entry::Correct(Correction::StrikePlayer(form.player));
    if desk.club.judge(strike.clone()).is_ok() && ui.button("Joined by mistake").clicked() {
        desk.confirm("Strike the player out", "The player leaves the standings.", strike);
    }
}
