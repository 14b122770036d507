//! How a battle ended, and what it cost.

use bevy_egui::egui::Ui;
use gunbai_rules::Side;
use gunbai_rules::stored::{Ending, Outcome};
use gunbai_rules::view::Status;

use super::theme;
use crate::app::battle::{Battle, Journal, Shown};

pub(super) fn result(ui: &mut Ui, outcome: &Outcome, battle: &Battle, shown: &Shown, journal: &Journal) {
    let armies = &battle.game.header().scenario.armies;
    let is_followed = |side| battle.is_person(side) || battle.watched == Some(side);
    let word = match outcome.winner {
        None => "A draw",
        Some(winner) if !battle.is_person(winner) && is_followed(winner.enemy()) => "Defeat",
        Some(_) => "Victory",
    };
    ui.vertical_centered(|ui| {
        outcome.winner.into_iter().for_each(|winner| theme::crest(ui, battle.kit(winner), 72.0));
        ui.label(theme::title(word, 32.0));
        ui.label(format!("{}, in {} {}.", journal.verdict(shown.steps), battle.idiom().bound, shown.summary.bound));
        if matches!(outcome.ending, Ending::Objective(_)) && shown.manner.has_break_point {
            ui.label(
                theme::faded("Won by the scenario's own terms, with neither army beaten.").color(theme::accent(ui)),
            );
        }
        for side in Side::BOTH {
            let count = |status| {
                shown.pieces.iter().filter(|it| it.side == side && it.status == status && it.figure.counts()).count()
            };
            let (lost, saved) = (count(Status::Destroyed), count(Status::Evacuated));
            let evacuated = if saved > 0 { format!(", and evacuated {saved}") } else { String::new() };
            let gone = count(Status::Exited);
            let exited = if gone > 0 { format!(", and marched {gone} off the table") } else { String::new() };
            let all = shown.pieces.iter().filter(|it| it.side == side && it.figure.counts()).count();
            ui.label(theme::faded(format!("{} lost {lost} of {all}{evacuated}{exited}.", armies[side].name)));
        }
    });
    ui.separator();
}
