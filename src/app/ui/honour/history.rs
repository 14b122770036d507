//! All that has been entered, the latest first, with a way to correct each result.

use bevy_egui::egui::{Label, RichText, Ui};

use super::{Desk, Form, button, result};
use crate::app::ui::theme;

/// More are laid out only when they are asked for.
const AT_A_TIME: usize = 100;

pub(super) fn page(ui: &mut Ui, desk: &mut Desk) {
    let (books, shown) = (desk.club.books(), (desk.pages.earlier + 1) * AT_A_TIME);
    let (mut day, mut subject, mut offered) = (None, None, Vec::new());
    ui.spacing_mut().item_spacing.y = 3.0;
    for it in desk.club.history.iter().rev().take(shown) {
        if day.replace(it.on) != Some(it.on) {
            theme::caption(ui, &it.on.in_words());
        }
        let has_result = |number: &u32| books.battle(*number).is_ok_and(|it| it.report.is_some());
        let is_another = std::mem::replace(&mut subject, it.battle) != it.battle;
        if is_another {
            ui.separator();
        }
        if let Some(number) = it.battle.filter(|_| is_another) {
            ui.horizontal(|ui| {
                (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) = (16.0, 0.0);
                ui.label(theme::title(format!("Battle {number}"), 12.5));
                let is_offered = has_result(&number) && !offered.contains(&number);
                if is_offered && button(ui, "Correct", format!("Correct battle {number}")).clicked() {
                    desk.pages.forms.extend(result::Form::of(books, number).map(Form::Result));
                }
            });
            offered.push(number);
        }
        let words = RichText::new(&it.text).size(12.5);
        let words = if it.is_correction { words.color(theme::accent(ui)) } else { words };
        ui.add(Label::new(if it.is_superseded { words.weak().strikethrough() } else { words }).wrap());
    }
    if desk.club.history.len() > shown && ui.button("Earlier").clicked() {
        desk.pages.earlier += 1;
    }
}
