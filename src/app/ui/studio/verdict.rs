//! The page that says whether the scenario is fair, and how to make it so.

use bevy::prelude::{Commands, World};
use bevy_egui::egui::{self, Align2, Button, FontId, Rect, RichText, Sense, Ui, vec2};
use gunbai_bots::balance::{FAIR, Report, Scores, Verdict};
use gunbai_bots::fairness::{self, Sample, Study};
use gunbai_bots::{NAMES, interval};
use gunbai_rules::Side;
use gunbai_rules::stored::Scenario;
use gunbai_rules::words::percent;

use super::fields::{self, choice, row};
use super::problems;
use crate::app::chores::Chores;
use crate::app::studio::{Chosen, Job, Studio, Trial};
use crate::app::table::kits;
use crate::app::ui::theme;
use crate::app::{Notice, Screen, lobby};

/// The height of the verdict, with its bar and its figures.
const SHARES: f32 = 112.0;

pub(super) fn page(ui: &mut Ui, studio: &mut Studio, scenario: &mut Scenario, commands: &mut Commands) {
    theme::caption(ui, "Is it fair?");
    if problems::stand_in_the_way(ui, &studio.draft) {
        return;
    }
    let Studio { trial, draft, chosen, .. } = studio;
    trial.refusal.iter().for_each(|it| _ = ui.colored_label(theme::alarm(ui), theme::sentence(&it.0)));
    // Whatever grows as results come in is kept below the controls, or they would move from under the pointer.
    ui.scope(|ui| {
        ui.set_min_height(SHARES);
        match trial.study() {
            Some(study) => shares(ui, study, draft),
            None if trial.is_running() => _ = ui.label("The first battle is being fought…"),
            None => _ = ui.label("No battle has been fought."),
        }
    });
    ui.horizontal(|ui| {
        let is_testing = matches!(trial.job(), Some(Job::Test(_)));
        if ui.add(Button::new(if is_testing { "Stop" } else { "Test again" }).min_size(vec2(84.0, 0.0))).clicked() {
            trial.stop();
            trial.asked = (!is_testing).then_some(Job::USUAL);
        }
        let games = trial.study().map_or(0, |it| it.tally.games);
        fields::hint(ui, &format!("{games} battles{}", if is_testing { " so far" } else { "" }));
    });
    theme::caption(ui, "Who plays");
    for side in Side::BOTH {
        let label = fields::clipped(&draft.armies[side].name, 11);
        ui.push_id(side, |ui| {
            row(ui, &label, |ui| {
                choice(
                    ui,
                    &format!("The {side}'s bot"),
                    &mut trial.bots[side],
                    NAMES.iter().map(|&(name, _)| (name, name.to_owned())),
                )
            })
        });
    }
    theme::caption(ui, "Make it fair");
    if let Some(cured) = balancing(ui, trial, draft) {
        (*scenario, *chosen) = (cured, Chosen::Nothing);
    }
    if let Some(study) = trial.study() {
        theme::caption(ui, "Watch one");
        samples(ui, study, draft).into_iter().for_each(|it| commands.queue(move |world: &mut World| watch(world, it)));
        theme::caption(ui, "How they ended");
        study.doubt(draft).iter().for_each(|it| fields::hint(ui, it));
        endings(ui, study);
        theme::caption(ui, "How many bounds");
        lengths(ui, &study.lengths());
    }
    fields::hint(ui, fairness::CAVEAT);
}

fn shares(ui: &mut Ui, study: &Study, scenario: &Scenario) {
    let (tally, games) = (study.tally, study.tally.games as f64);
    let (low, high) = tally.interval();
    let favoured = |side: Side| format!("It favours {}", scenario.armies[side].name);
    let verdict = match () {
        () if low > 0.5 && tally.score() > 0.5 + FAIR => favoured(Side::Attacker),
        () if high < 0.5 && tally.score() < 0.5 - FAIR => favoured(Side::Defender),
        () if high - low > 3.0 * FAIR || (tally.score() - 0.5).abs() > FAIR => "Too soon to say".to_owned(),
        () if 2 * tally.draws > tally.games => "Mostly drawn".to_owned(),
        () => "It is fair".to_owned(),
    };
    ui.label(theme::title(verdict, 19.0));
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::hover());
    let field = |side| theme::colours(kits(scenario)[side]).0;
    let mut left = bar.left();
    for (count, colour) in [
        (tally.wins.attacker, field(Side::Attacker)),
        (tally.draws, theme::FADED),
        (tally.wins.defender, field(Side::Defender)),
    ] {
        let right = left + bar.width() * (count as f64 / games) as f32;
        let part = Rect::from_x_y_ranges(std::mem::replace(&mut left, right)..=right, bar.y_range());
        ui.painter().rect(part, 0, colour, (1.0, theme::INK), egui::StrokeKind::Middle);
    }
    ui.painter().vline(bar.center().x, bar.expand(3.0).y_range(), (1.5, theme::INK));
    let wins =
        Side::BOTH.map(|side| (format!("{} wins", fields::clipped(&scenario.armies[side].name, 18)), tally.wins[side]));
    egui::Grid::new("shares").spacing([12.0, 0.0]).min_row_height(18.0).show(ui, |ui| {
        for (result, count) in wins.into_iter().chain([("Drawn".to_owned(), tally.draws)]) {
            let (low, high) = interval(count as f64, tally.games);
            ui.label(result);
            ui.label(percent(count as f64 / games));
            ui.label(theme::faded(format!("{} to {}", percent(low), percent(high)))).on_hover_text("The 95% interval");
            ui.end_row();
        }
    });
}

fn endings(ui: &mut Ui, study: &Study) {
    for end in study.endings() {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.add_sized(
                [34.0, 15.0],
                egui::Label::new(RichText::new(percent(end.games as f64 / study.tally.games as f64)).size(12.0)),
            );
            ui.add(egui::Label::new(RichText::new(&end.words).size(12.0)).wrap());
        });
    }
}

fn lengths(ui: &mut Ui, counts: &[u64]) {
    let (whole, pointer) = ui.allocate_exact_size(vec2(ui.available_width(), 62.0), Sense::hover());
    let (most, floor) = (counts.iter().copied().max().unwrap_or(0).max(1), whole.bottom() - 14.0);
    let (width, every) = (whole.width() / (counts.len() + 1) as f32, 2 * counts.len().div_ceil(16).max(1));
    let middle = |bound: usize| whole.left() + width * (bound as f32 + 0.5);
    for (bound, &count) in counts.iter().enumerate() {
        let top = floor - (floor - whole.top()) * count as f32 / most as f32;
        let bar = Rect::from_x_y_ranges(middle(bound) - width * 0.42..=middle(bound) + width * 0.42, top..=floor);
        ui.painter().rect_filled(bar, 0, theme::VERMILION);
        if bound % every == 0 {
            let (at, ink) = (egui::pos2(middle(bound), floor + 2.0), ui.visuals().weak_text_color());
            ui.painter().text(at, Align2::CENTER_TOP, bound, FontId::proportional(10.0), ink);
        }
    }
    ui.painter().hline(whole.x_range(), floor, (1.0, ui.visuals().weak_text_color()));
    let under = pointer.hover_pos().map(|it| ((it.x - whole.left()) / width) as usize);
    if let Some((bound, count)) = under.and_then(|it| Some((it, counts.get(it)?))) {
        pointer.on_hover_text_at_pointer(format!("{count} ended in bound {bound}"));
    }
}

/// Gives back the one that is clicked.
fn samples(ui: &mut Ui, study: &Study, scenario: &Scenario) -> Option<Sample> {
    let best = Side::BOTH
        .map(|side| (format!("{}'s best", fields::clipped(&scenario.armies[side].name, 12)), study.best(side)));
    let all =
        [("Typical".to_owned(), study.typical())].into_iter().chain(best).filter_map(|(label, it)| Some((label, it?)));
    let is_clicked = |ui: &mut Ui, label, it: &Sample| {
        ui.button(label).on_hover_text(format!("{}, in bound {}.", study.words(it), it.bounds)).clicked()
    };
    ui.horizontal_wrapped(|ui| all.filter_map(|(label, it)| is_clicked(ui, label, &it).then_some(it)).last()).inner
}

fn watch(world: &mut World, sample: Sample) {
    let mut studio = world.resource_mut::<Studio>();
    studio.trial.stop();
    let (scenario, seats) = (Scenario::clone(&studio.draft), studio.trial.seats());
    let show = |world: &mut World, game| match game {
        Ok(game) if *world.resource::<Screen>() == Screen::Studio => {
            world.resource_mut::<Studio>().is_lent = true;
            lobby::watch(world, game);
        }
        Ok(_) => {}
        Err(refusal) => world.resource_mut::<Notice>().warn(format!("{refusal}")),
    };
    world.resource_mut::<Chores>().start(move || fairness::refight(&scenario, &seats, sample.seed), show);
}

/// Gives back the scenario with a cure, if one is taken.
fn balancing(ui: &mut Ui, trial: &mut Trial, scenario: &Scenario) -> Option<Scenario> {
    let attacker = fields::clipped(&scenario.armies.attacker.name, 14);
    if let Some(Job::Balance(_)) = trial.job() {
        ui.label(format!("{}…", trial.progress.stage.words()));
        ui.horizontal(|ui| {
            if ui.add(Button::new("Cancel").min_size(vec2(84.0, 0.0))).clicked() {
                trial.stop();
            }
            fields::hint(ui, &format!("{} battles so far", trial.progress.battles));
        });
        return None;
    }
    let id = egui::Id::new("target");
    let mut target = ui.data(|data| data.get_temp(id)).unwrap_or(0.5);
    ui.horizontal(|ui| {
        if ui.button("Find a cure").on_hover_text("Tries small changes, and lists those that come nearest.").clicked() {
            (trial.report, trial.asked) = (None, Some(Job::Balance(target)));
        }
        fields::hint(ui, &format!("to give {attacker}"));
        fields::share(ui, &mut target);
    });
    ui.data_mut(|data| data.insert_temp(id, target.clamp(0.05, 0.95)));
    cures(ui, trial.report.as_ref()?, &attacker)
}

fn cures(ui: &mut Ui, report: &Report, attacker: &str) -> Option<Scenario> {
    let scores = |it: &Scores| {
        let ((low, high), second) = (it.first.interval(), percent(it.second.score()));
        let doubt = if it.disagree() { "The bots disagree: a second gives" } else { "A second bot gives" };
        format!(
            "{attacker} scores {} ({} to {}). {doubt} {second}.",
            percent(it.first.score()),
            percent(low),
            percent(high)
        )
    };
    match report.verdict {
        Verdict::AlreadyFair => _ = ui.label("It needs no change."),
        Verdict::NoCure => {
            _ = ui.label(
                "No small change is enough. Take the nearest and look again, or change the forces or the ways to win.",
            )
        }
        Verdict::Cured => {}
    }
    fields::hint(ui, &format!("As it stands, {}", scores(&report.scores)));
    let mut taken = None;
    for (nth, cure) in report.cures.iter().enumerate() {
        ui.separator();
        cure.changes.iter().for_each(|it| _ = ui.label(theme::sentence(&it.words)));
        fields::hint(ui, &scores(&cure.scores));
        let label = if report.best == Some(nth) { "Take this cure: the best" } else { "Take this cure" };
        taken = ui.button(label).clicked().then(|| cure.scenario.clone()).or(taken);
    }
    taken
}
