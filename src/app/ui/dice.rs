//! Each side's throws against what fair dice would give.

use bevy_egui::egui::{Align2, FontId, Rect, Sense, Ui, pos2, vec2};
use gunbai_rules::{Die, Side};

use super::theme;
use crate::app::battle::{Battle, Journal, Shown};

/// One face of a die.
#[derive(Clone, Copy)]
struct Face {
    name: &'static str,
    /// Its pips or its swords.
    worth: f64,
    chance: f64,
}

fn faces(die: Die, weights: &[u16]) -> Vec<Face> {
    let all: f64 = weights.iter().copied().map(f64::from).sum();
    let face = |(&name, &weight): (&&'static str, &u16)| Face {
        name,
        worth: name.parse().unwrap_or(0.0),
        chance: f64::from(weight) / all,
    };
    die.faces().iter().zip(weights).map(face).collect()
}

pub(super) fn tally(ui: &mut Ui, battle: &Battle, journal: &Journal, shown: &Shown) {
    let faces = faces(battle.idiom().die, &shown.position.die_weights());
    for side in Side::BOTH {
        let counts = journal.faces(side, shown.steps);
        let thrown: u32 = counts.iter().sum();
        theme::caption(ui, battle.army(side));
        if thrown == 0 {
            ui.label(theme::faded("No dice yet."));
            continue;
        }
        bars(ui, &faces, counts, thrown);
        let total: f64 = faces.iter().zip(counts).map(|(face, count)| face.worth * f64::from(count)).sum();
        let (low, high) = expected_mean(&faces, thrown);
        ui.label(format!("{thrown} thrown, averaging {:.2}.", total / f64::from(thrown)));
        ui.label(theme::faded(format!("Fair dice average {low:.2} to {high:.2}, 19 times in 20.")));
    }
    ui.separator();
    ui.label(theme::faded(format!(
        "The dice come from seed {}, the same whoever holds a side.",
        battle.game.header().seed
    )));
}

fn expected_mean(faces: &[Face], thrown: u32) -> (f64, f64) {
    let mean: f64 = faces.iter().map(|it| it.chance * it.worth).sum();
    let variance: f64 = faces.iter().map(|it| it.chance * (it.worth - mean).powi(2)).sum();
    let margin = 1.96 * (variance / f64::from(thrown)).sqrt();
    let [least, most] = [faces.first(), faces.last()].map(|it| it.map_or(mean, |face| face.worth));
    ((mean - margin).max(least), (mean + margin).min(most))
}

fn bars(ui: &mut Ui, faces: &[Face], counts: [u32; 6], thrown: u32) {
    let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), 70.0), Sense::hover());
    let (floor, width) = (whole.bottom() - 15.0, whole.width() / faces.len() as f32);
    let fair = |face: &Face| face.chance as f32 * thrown as f32;
    let tallest = faces.iter().zip(counts).map(|(face, count)| fair(face).max(count as f32)).fold(1.0, f32::max);
    let each = (floor - whole.top()) / tallest;
    for (nth, (face, count)) in faces.iter().zip(counts).enumerate() {
        let middle = whole.left() + width * (nth as f32 + 0.5);
        let bar = Rect::from_min_max(
            pos2(middle - width * 0.35, floor - each * count as f32),
            pos2(middle + width * 0.35, floor),
        );
        ui.painter().rect_filled(bar, 1, theme::FADED);
        let (foot, font) = (pos2(middle, floor + 2.0), FontId::proportional(11.0));
        ui.painter().text(foot, Align2::CENTER_TOP, face.name, font, theme::PAPER);
        let across = middle - width / 2.0..=middle + width / 2.0;
        ui.painter().hline(across, floor - each * fair(face), (1.5, theme::VERMILION));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hundred_fair_dice_average_within_a_third_of_three_and_a_half() {
        // 1.96 standard errors of sqrt(35 / 12) / 10.
        let (low, high) = expected_mean(&faces(Die::Pips, &gunbai_rules::D6), 100);
        assert!((low - 3.1653).abs() < 1e-3 && (high - 3.8347).abs() < 1e-3);
    }

    #[test]
    fn a_hundred_sword_dice_average_about_two_thirds_of_a_sword() {
        // X, 0, 0, 1, 1, 2 has a variance of 5 / 9.
        let (low, high) = expected_mean(&faces(Die::Swords, &[1, 2, 2, 1]), 100);
        assert!((low - 0.5206).abs() < 1e-3 && (high - 0.8128).abs() < 1e-3);
    }
}
