//! Each side's throws against what fair dice would give.

use bevy_egui::egui::{Align2, FontId, Rect, Sense, Ui, pos2, vec2};
use gunbai_rules::Side;

use super::theme;
use crate::app::battle::{Battle, Journal};

/// The standard deviation of one die.
const SPREAD: f64 = 1.7078;

pub(super) fn tally(ui: &mut Ui, battle: &Battle, journal: &Journal, steps: usize) {
    for side in Side::BOTH {
        let faces = journal.faces(side, steps);
        let thrown: u32 = faces.iter().sum();
        theme::caption(ui, battle.army(side));
        if thrown == 0 {
            ui.label(theme::faded("No dice yet."));
            continue;
        }
        bars(ui, faces, thrown);
        let mean = f64::from((1..).zip(faces).map(|(face, count)| face * count).sum::<u32>()) / f64::from(thrown);
        let (low, high) = expected_mean(thrown);
        ui.label(format!("{thrown} thrown, averaging {mean:.2}."));
        ui.label(theme::faded(format!("Fair dice average {low:.2} to {high:.2}, 19 times in 20.")));
    }
    ui.separator();
    ui.label(theme::faded(format!(
        "The dice come from seed {}, the same whoever holds a side.",
        battle.game.header().seed
    )));
}

fn expected_mean(thrown: u32) -> (f64, f64) {
    let margin = (1.96 * SPREAD / f64::from(thrown).sqrt()).min(2.5);
    (3.5 - margin, 3.5 + margin)
}

fn bars(ui: &mut Ui, faces: [u32; 6], thrown: u32) {
    let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), 70.0), Sense::hover());
    let (floor, width) = (whole.bottom() - 15.0, whole.width() / 6.0);
    let each = (floor - whole.top()) / faces.into_iter().max().unwrap_or(1) as f32;
    for (nth, count) in faces.into_iter().enumerate() {
        let middle = whole.left() + width * (nth as f32 + 0.5);
        let bar = Rect::from_min_max(
            pos2(middle - width * 0.35, floor - each * count as f32),
            pos2(middle + width * 0.35, floor),
        );
        ui.painter().rect_filled(bar, 1, theme::FADED);
        ui.painter().text(
            pos2(middle, floor + 2.0),
            Align2::CENTER_TOP,
            nth + 1,
            FontId::proportional(11.0),
            theme::PAPER,
        );
    }
    ui.painter().hline(whole.x_range(), floor - each * thrown as f32 / 6.0, (1.5, theme::VERMILION));
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_hundred_fair_dice_average_within_a_third_of_three_and_a_half() {
        // 1.96 standard errors of sqrt(35 / 12) / 10.
        let (low, high) = super::expected_mean(100);
        assert!((low - 3.1653).abs() < 1e-3 && (high - 3.8347).abs() < 1e-3);
    }
}
