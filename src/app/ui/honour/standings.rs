//! Who leads, one player's realm, and ending the campaign.

use bevy_egui::egui::{Button, CollapsingHeader, Grid, Ui};
use gunbai_rules::honour::campaign::{Ending, Entry, PlayerId};

use super::charter::Terms;
use super::{Desk, Form, briefing, force, player};
use crate::app::ui::theme;

pub(super) fn page(ui: &mut Ui, desk: &mut Desk) {
    let (books, mut viewed) = (desk.club.books(), desk.club.viewed);
    Grid::new("standings").spacing([10.0, 2.0]).min_col_width(14.0).show(ui, |ui| {
        ["", "", "", "Territories", "Won", "Drawn", "Lost"].into_iter().for_each(|it| _ = ui.label(theme::faded(it)));
        for row in &desk.club.standings.rows {
            ui.end_row();
            ui.label(row.place.to_string());
            theme::crest(ui, books[row.player].clan, 20.0);
            let is_viewed = viewed == Some(row.player);
            let name = Button::new(&books[row.player].name).selected(is_viewed).truncate();
            if ui.add_sized([108.0, 22.0], name).on_hover_text("Look at this realm, or at them all again.").clicked() {
                viewed = Some(row.player).filter(|_| !is_viewed);
            }
            [row.territories, row.won, row.drawn, row.lost].into_iter().for_each(|it| _ = ui.label(it.to_string()));
        }
    });
    desk.club.viewed = viewed;
    match viewed {
        Some(player) => realm(ui, player, desk),
        None => _ = ui.label(theme::faded("Click a name for that player's realm and force.")),
    }
    ui.add_space(6.0);
    CollapsingHeader::new("The end of the campaign").show_unindented(ui, |ui| end(ui, desk));
}

fn realm(ui: &mut Ui, player: PlayerId, desk: &mut Desk) {
    let books = desk.club.books();
    let realm = books.estate(player).realm;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        theme::caption(ui, "The realm");
        briefing::effects(ui, &realm.effects());
        if realm.dishonour > 0 {
            super::small(ui, "Retains a Dishonour card.");
        }
        theme::caption(ui, "The force");
        briefing::roll_call(ui, &books.roll_call(player));
    });
    ui.horizontal(|ui| {
        let forms = &mut desk.pages.forms;
        forms.extend(ui.button("Change the force").clicked().then(|| Form::Force(force::Form::of(books, player))));
        forms
            .extend(ui.button("Correct this player").clicked().then(|| Form::Player(player::Form::of(&books[player]))));
    });
}

fn end(ui: &mut Ui, desk: &mut Desk) {
    let agreed = Terms::of(desk.club.books().charter.term);
    let mut terms = desk.pages.terms.take().unwrap_or(agreed.clone());
    terms.fields(ui);
    ui.horizontal(|ui| {
        if ui.add_enabled(terms != agreed, Button::new("Agree to that")).clicked() {
            match terms.read() {
                Ok(term) => terms = if desk.enter(Entry::Agree(term)) { agreed.clone() } else { terms.clone() },
                Err(refusal) => desk.notice.tell(theme::sentence(&refusal.0)),
            }
        }
        match desk.club.standings.ending {
            Some(Ending::Agreed) if ui.button("Reopen it").clicked() => _ = desk.enter(Entry::Reopen),
            None if ui.button("End it now").clicked() => _ = desk.enter(Entry::End),
            _ => {}
        }
    });
    desk.pages.terms = Some(terms).filter(|it| *it != agreed);
}
