//! The odds of an attack, test by test.

use bevy_egui::egui::{Align, Color32, Layout, Rect, RichText, Sense, Ui, vec2};
use gunbai_rules::view::{Forecast, Test};
use gunbai_rules::words::{dice, percent};

use crate::app::ui::odds::share;
use crate::app::ui::theme;

const BLOODIED: Color32 = Color32::from_rgb(226, 150, 110);

pub fn odds(ui: &mut Ui, forecast: &Forecast) {
    let [attacker, target] = &forecast.sides;
    ui.label(theme::title(forecast.title, 13.0).color(theme::accent(ui)));
    ui.label(RichText::new(format!("{} against {}", attacker.name, target.name)).size(12.5));

    let (cut_down, bloodied) = (target.chances.destroyed, target.bloodied());
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 7.0), Sense::hover());
    let reach = |count: u32| bar.left() + bar.width() * (count as f32 / forecast.throws as f32).min(1.0);
    for (to, colour) in [(forecast.throws, theme::FADED), (cut_down + bloodied, BLOODIED), (cut_down, theme::VERMILION)]
    {
        ui.painter().rect_filled(Rect::from_x_y_ranges(bar.left()..=reach(to), bar.y_range()), 0, colour);
    }
    ui.horizontal_wrapped(|ui| {
        let say = |count, what: &str| RichText::new(format!("{} {what}", share(count, forecast.throws))).size(13.5);
        ui.label(say(cut_down, "cut down").color(theme::alarm(ui)));
        ui.label(say(bloodied, "a blood drop"));
    });
    if attacker.harmed() > 0 {
        let risk = share(attacker.harmed(), forecast.throws);
        ui.label(theme::faded(format!("The attacker risks a blood drop: {risk}.")));
    }
    ui.separator();
    forecast.tests.iter().for_each(|it| test(ui, it));
}

fn test(ui: &mut Ui, test: &Test) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(format!("{}: {}", test.name, dice(test.dice))).size(12.5));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(RichText::new(format!("passes {}", percent(test.passes))).size(12.5));
        });
    });
    let term = |(nth, (words, value)): (usize, &(String, i8))| match nth {
        0 => format!("{words} {value}"),
        _ => format!("{value:+} {words}"),
    };
    ui.label(theme::faded(test.modifiers.iter().enumerate().map(term).collect::<Vec<_>>().join(", ")));
}
