//! Before and after a battle: its title, each army, and the result.

use bevy::prelude::{DetectChanges, InMut, Res};
use bevy_egui::egui::{Align, Color32, Label, Layout, Ui};
use gunbai_rules::Side;
use gunbai_rules::view::Status;

use super::{band, grand, plain, theme, unit};
use crate::app::battle::{Battle, Journal, Shown};
use crate::app::show::{Act, Show};
use crate::app::table::Lie;
use crate::app::table::kits;

/// As much of a briefing as can be read while it is up, in letters.
const BLURB: usize = 170;

pub(super) fn card(
    InMut(ui): InMut<Ui>,
    show: Res<Show>,
    battle: Res<Battle>,
    shown: Res<Shown>,
    (journal, lie): (Res<Journal>, Res<Lie>),
) {
    if lie.is_changed() {
        theme::forget_textures(ui);
    }
    let (unit, scenario) = (unit(ui), &battle.game.header().scenario);
    let (crests, heading, aside, words) = match (show.act, shown.winner()) {
        (Act::Army(side), _) => {
            let general = scenario.armies[side]
                .elements
                .iter()
                .zip(shown.pieces.iter().filter(|it| it.side == side))
                .find(|it| it.1.general && !shown.hides(it.1.id));
            let led =
                general.and_then(|it| it.0.name.as_ref()).map(|name| format!(", under {name}")).unwrap_or_default();
            (vec![side], battle.army(side).to_owned(), format!("The {side}{led}"), muster(&battle, &shown, side))
        }
        (Act::Result, winner) => {
            let heading = winner.map_or("A draw".into(), |side| format!("{} wins", battle.army(side)));
            let verdict = journal.verdict(shown.steps).split_once(": ").map(|it| theme::sentence(it.1));
            // A battle that was cut short has no result.
            let Some(verdict) = verdict.filter(|_| show.seconds.is_finite()) else { return };
            (winner.map_or(Side::BOTH.into(), |it| vec![it]), heading, verdict, losses(&battle, &shown))
        }
        _ => {
            let rivals = format!("{} against {}", battle.army(Side::Attacker), battle.army(Side::Defender));
            let aside = scenario
                .date
                .iter()
                .filter(|_| scenario.generate.is_none())
                .fold(rivals, |rivals, date| format!("{date}  ·  {rivals}"));
            (Side::BOTH.into(), scenario.title.clone(), aside, blurb(scenario.briefing.as_deref().unwrap_or_default()))
        }
    };
    band(ui, false, 33.0, |ui| {
        ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
            crests.into_iter().for_each(|side| theme::crest(ui, kits(scenario)[side], 15.0 * unit));
            ui.add_space(unit);
            ui.vertical(|ui| {
                ui.add(Label::new(grand(heading, 8.5 * unit, Color32::WHITE)).truncate());
                ui.add(Label::new(plain(aside, 4.2 * unit, theme::GOLD)).truncate());
                ui.label(plain(words, 3.7 * unit, theme::PAPER));
            });
        });
    });
}

/// Whole sentences, if the first will fit.
fn blurb(briefing: &str) -> String {
    let words = briefing.split_whitespace().collect::<Vec<_>>().join(" ");
    let start: String = words.chars().take(BLURB).collect();
    match start.rfind(". ") {
        _ if start == words => words,
        Some(stop) => start[..=stop].to_owned(),
        None => format!("{}…", start.rsplit_once(' ').map_or(start.as_str(), |it| it.0)),
    }
}

/// "16 elements: spearmen × 6, gunners × 4".
fn muster(battle: &Battle, shown: &Shown, side: Side) -> String {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for piece in shown.pieces.iter().filter(|it| it.side == side && !shown.hides(it.id)) {
        match counts.iter_mut().find(|it| it.0 == piece.figure.troops()) {
            Some((_, count)) => *count += 1,
            None => counts.push((piece.figure.troops(), 1)),
        }
    }
    counts.sort_by_key(|it| std::cmp::Reverse(it.1));
    let listed: Vec<String> =
        counts.iter().take(7).map(|(name, count)| format!("{name}\u{a0}×\u{a0}{count}")).collect();
    format!("{} {}s: {}.", counts.iter().map(|it| it.1).sum::<usize>(), battle.idiom().piece, listed.join(", "))
}

fn losses(battle: &Battle, shown: &Shown) -> String {
    let [attacker, defender] = Side::BOTH.map(|side| {
        let army = || shown.pieces.iter().filter(|it| it.side == side);
        format!(
            "{} lost {} of {}",
            battle.army(side),
            army().filter(|it| it.status == Status::Destroyed).count(),
            army().count()
        )
    });
    format!("In {} {}s {attacker}, and {defender}.", shown.summary.bound, battle.idiom().bound)
}
