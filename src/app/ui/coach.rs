//! The coach's tab: the chance of winning over the battle, and the moments on which it turned.

use bevy::prelude::{InMut, MessageWriter, Res};
use bevy_egui::egui::{self, Align2, RichText, Ui, vec2};
use egui_plot::{GridMark, HLine, Line, Plot, Points, VLine};
use gunbai_bots::coach::Moment;
use gunbai_rules::Turn;
use gunbai_rules::words::percent;

use super::theme;
use crate::app::battle::{Battle, Coach, Lesson, Shown};

pub(super) enum Wish {
    Lesson(Lesson),
    /// Show the position after so many steps.
    Seek(usize),
}

pub(super) fn tab(ui: &mut Ui, battle: &Battle, shown: &Shown, coach: &Coach) -> Option<Wish> {
    let real = coach.real_battle(battle);
    let bound = real.idiom().bound;
    let now =
        coach.marks.iter().rfind(|it| coach.real.as_ref().map_or(it.steps <= shown.steps, |real| it.bound <= real.1));
    ui.label(theme::title(format!("{}'s chance", real.army(coach.side?)), 13.0).color(theme::GOLD)).on_hover_text(
        format!(
            "Of winning, as each {bound} began, if two ordinary generals played on from there. A draw counts as half."
        ),
    );
    if coach.marks.is_empty() {
        ui.label(theme::faded(if coach.is_thinking() {
            "Working it out…".to_owned()
        } else {
            format!("This begins with the first {bound}.")
        }));
        return None;
    }
    now.into_iter().for_each(|mark| drop(ui.label(theme::title(percent(mark.chance), 22.0))));
    let mut wish = graph(ui, battle, coach, now.map(|it| it.bound)).map(Wish::Seek).filter(|_| coach.real.is_none());

    theme::caption(ui, "Turning points");
    let is_over = matches!(real.game.position().turn(), Turn::Over(_));
    match &coach.moments {
        Some(moments) if moments.is_empty() => drop(ui.label(theme::faded("No moves have been made yet."))),
        Some(moments) => {
            for (nth, moment) in moments.iter().enumerate() {
                wish = turning_point(ui, nth, moment).map(Wish::Lesson).or(wish);
            }
        }
        None if coach.is_thinking() => drop(ui.label(theme::faded("The coach is thinking…"))),
        None => drop(
            ui.label(theme::faded(format!("The three {bound}s in which your moves, and not your dice, told most."))),
        ),
    }
    if !is_over && !coach.is_thinking() && theme::wide(ui, "Look over my moves so far").clicked() {
        wish = Some(Wish::Lesson(Lesson::Review));
    }
    wish
}

/// Gives back the steps of a bound that is clicked.
fn graph(ui: &mut Ui, battle: &Battle, coach: &Coach, now: Option<u16>) -> Option<usize> {
    let points: Vec<[f64; 2]> = coach.marks.iter().map(|it| [it.bound.into(), 100.0 * it.chance]).collect();
    let last = points.last().map_or(0.0, |it| it[0]).max(8.0);
    let every = 2.0 * (last / 12.0).ceil();
    let plot = Plot::new("chances")
        .height(120.0)
        .default_x_bounds(0.6, last + 0.6)
        .default_y_bounds(-8.0, 108.0)
        .y_grid_spacer(|_| [0.0, 50.0, 100.0].map(|value| GridMark { value, step_size: 100.0 }).to_vec())
        .x_grid_spacer(move |_| {
            (1..=8).map(|nth| GridMark { value: f64::from(nth) * every, step_size: 100.0 }).collect()
        })
        .y_axis_min_width(26.0)
        .show_grid(false)
        .show_x(false)
        .show_y(false)
        .cursor_color(egui::Color32::TRANSPARENT)
        .reset();
    let drawn = plot.allow_zoom(false).allow_drag(false).allow_scroll(false).allow_boxed_zoom(false).show(ui, |plot| {
        plot.hline(HLine::new("", 50.0).color(theme::RULE.color));
        now.into_iter().for_each(|bound| plot.vline(VLine::new("", bound).color(theme::FADED).width(0.7)));
        plot.line(Line::new("", points.clone()).color(theme::GOLD).width(2.0).fill(50.0).fill_alpha(0.18));
        let is_moment = |it: &&[f64; 2]| coach.moments.iter().flatten().any(|moment| f64::from(moment.bound) == it[0]);
        plot.points(
            Points::new("", points.iter().filter(is_moment).copied().collect::<Vec<_>>())
                .color(theme::ALARM)
                .radius(3.5),
        );
        plot.pointer_coordinate()
    });
    let away = |bound: u16| (f64::from(bound) - drawn.inner.map_or(0.0, |it| it.x)).abs();
    let nearest = coach.marks.iter().min_by(|a, b| away(a.bound).total_cmp(&away(b.bound)))?;
    let help = format!("{}: {}. Click to look at it.", battle.numbered(nearest.bound), percent(nearest.chance));
    drawn.response.on_hover_text_at_pointer(help).clicked().then_some(nearest.steps)
}

fn turning_point(ui: &mut Ui, nth: usize, moment: &Moment) -> Option<Lesson> {
    let colour = if moment.swing() < 0.0 { theme::ALARM } else { theme::PAPER };
    ui.label(RichText::new(moment.headline()).color(colour));
    ui.label(theme::faded(moment.verdict()));
    let buttons = ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        let mut button = |label: &str, help: &str| {
            let button = ui.button(label).on_hover_text(help);
            button.widget_info(|| {
                egui::WidgetInfo::labeled(egui::WidgetType::Button, true, format!("{label}, bound {}", moment.bound))
            });
            button.clicked()
        };
        let yours = button("Watch yours", "Plays those moves again as they went.").then_some(Lesson::Watch(nth));
        button("Try the coach's", "Makes the coach's moves in a copy of the battle, which you can play on.")
            .then_some(Lesson::Try(nth))
            .or(yours)
    });
    ui.add_space(4.0);
    buttons.inner
}

/// Says that what is on the table is not the real battle, and leads back to that.
pub(super) fn variation(InMut(ui): InMut<Ui>, coach: Res<Coach>, mut lessons: MessageWriter<Lesson>) {
    let Some(when) = coach.real.as_ref().map(|(battle, bound)| battle.numbered(*bound)) else { return };
    let corner = ui.available_rect_before_wrap().left_top() + vec2(8.0, 8.0);
    egui::Area::new("variation".into()).pivot(Align2::LEFT_TOP).fixed_pos(corner).show(ui.ctx(), |ui| {
        theme::sheet(ui, 13, |ui| {
            ui.set_width(210.0);
            ui.label(theme::title("What might have been", 13.0).color(theme::accent(ui)));
            ui.label(theme::faded(format!(
                "{when} with the coach's moves, and fresh dice. Play on if you like; it is not saved."
            )));
            lessons.write_batch(theme::wide(ui, "Back to the real battle").clicked().then_some(Lesson::Return));
        });
    });
}
