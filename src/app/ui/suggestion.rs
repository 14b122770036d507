//! What the player's general would do, with the reason and the odds.

use bevy::prelude::{InMut, MessageWriter, Res, ResMut};
use bevy_egui::egui::{self, Align2, Ui};
use gunbai_rules::view::Forecast;
use gunbai_rules::words::percent;

use super::commands::confirmation;
use super::odds::share;
use super::{guide, theme};
use crate::app::Dialog;
use crate::app::battle::{Battle, Counsel, Request, Shown, Suggestion};
use crate::app::guide::Control;

pub(super) fn card(
    InMut(ui): InMut<Ui>,
    battle: Res<Battle>,
    shown: Res<Shown>,
    mut counsel: ResMut<Counsel>,
    mut dialog: ResMut<Dialog>,
    mut requests: MessageWriter<Request>,
) {
    if counsel.is_suggesting() {
        let at = Align2::CENTER_TOP.pos_in_rect(&ui.available_rect_before_wrap().shrink(8.0));
        let words = egui::Label::new("Your general is thinking…").extend();
        let area = egui::Area::new("thinking".into()).pivot(Align2::CENTER_TOP).fixed_pos(at).interactable(false);
        area.show(ui.ctx(), |ui| theme::sheet(ui, 13, |ui| drop(ui.add(words))));
        return;
    }
    let Some((suggestion, side)) = counsel.suggestion.as_ref().zip(shown.commander(&battle)) else { return };
    let mut answers = shown.query(&battle).into_iter().flat_map(|it| &it.answers);
    let answer = answers.find(|it| Some(&it.order) == suggestion.preview.order.as_ref());
    let mover = match &suggestion.preview.ghosts[..] {
        _ if answer.is_some() => answer.map(|it| format!("Its answer is “{}”.", it.label)),
        _ if shown.purse.as_ref().is_some_and(|it| it.giving.is_some()) => suggestion.preview.facts.first().cloned(),
        [] => None,
        [(id, _)] => Some(format!("{} {}, ringed in blue.", shown.manner.suggested_mover, shown.piece(*id).name)),
        group => Some(format!("It moves the {} elements ringed in blue.", group.len())),
    };
    let (words, order) = (
        format!("{} {}.", shown.acting().map_or(battle.army(side), |it| &it.name), suggestion.reason),
        suggestion.preview.order.clone(),
    );
    let odds = odds_of(suggestion, &shown);
    // At the far side, as the move is on the near.
    let room = ui.available_rect_before_wrap();
    let (pivot, width) =
        if shown.manner.suggests_in_a_corner { (Align2::LEFT_TOP, 230.0) } else { (Align2::CENTER_TOP, 340.0) };
    let area = egui::Area::new("suggestion".into()).pivot(pivot).fixed_pos(pivot.pos_in_rect(&room.shrink(8.0)));
    area.show(ui.ctx(), |ui| {
        theme::sheet(ui, 13, |ui| {
            ui.set_width((room.width() - 40.0).clamp(120.0, width));
            ui.label(theme::title("Your general suggests", 13.0).color(theme::accent(ui)));
            ui.label(words);
            mover.into_iter().chain(odds).for_each(|line| drop(ui.label(theme::faded(line))));
            ui.horizontal(|ui| {
                let agree = ui.button("Do it");
                guide::spot(ui, Control::DoIt, agree.rect);
                if agree.clicked() {
                    let grave = shown
                        .position
                        .choices(&[])
                        .into_iter()
                        .find(|it| it.grave && Some(&it.order) == order.as_ref());
                    match grave {
                        Some(choice) => *dialog = confirmation(choice),
                        None => {
                            requests.write_batch(order.map(Request::Order));
                        }
                    }
                }
                if ui.button("No").clicked() {
                    counsel.suggestion = None;
                }
            });
        });
    });
}

/// A line for each of the first few fights that it brings on, and one for the battle.
fn odds_of(suggestion: &Suggestion, shown: &Shown) -> Vec<String> {
    let is_moved = |it: &&Forecast| suggestion.preview.ghosts.iter().any(|(id, _)| *id == it.sides[0].piece);
    let fight = |it: &Forecast| {
        let [own, theirs] = [0, 1].map(|side| share(it.sides[side].chances.destroyed, it.throws));
        let wins = share(it.sides[1].beaten(), it.throws);
        if !it.tests.is_empty() {
            let blood = share(it.sides[1].bloodied(), it.throws);
            return format!("Against {}: {theirs} to cut down, {blood} to draw blood.", it.sides[1].name);
        }
        format!(
            "Against {}: {wins} to win, {theirs} to destroy, {own} to be destroyed.",
            shown.piece(it.sides[1].piece).name
        )
    };
    let is_a_move = shown.manner.ends_moves
        && shown.position.query().is_none()
        && shown.purse.as_ref().is_none_or(|it| it.giving.is_none());
    // A few dozen rehearsals cannot make a certainty.
    let battle = suggestion.chances.map(|chances| match chances.map(|it| percent(it.clamp(0.01, 0.99))) {
        [taken, not] if taken == not || !is_a_move => format!("Your chance of winning the battle is about {taken}."),
        [taken, not] => format!("Your chance of winning the battle: about {taken} with this and the moves to follow, and {not} with no more moves."),
    });
    suggestion.preview.forecasts.iter().filter(is_moved).take(3).map(fight).chain(battle).collect()
}
