//! The fields that the studio's forms are made of.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Align, Button, ComboBox, DragValue, Layout, Response, TextEdit, Ui, WidgetInfo, WidgetType, vec2,
};
use gunbai_rules::Side;
use gunbai_rules::stored::Scenario;
use gunbai_rules::table::ruler::INCH;
use gunbai_rules::table::{Edge, Ruler, Units};

use crate::app::studio::{Studio, Tool};
use crate::app::table::kits;
use crate::app::ui::theme;

/// As a scenario file allows.
const NAME_LIMIT: usize = 200;

pub(super) fn tighten(ui: &mut Ui) {
    let spacing = ui.spacing_mut();
    (spacing.item_spacing, spacing.button_padding, spacing.interact_size.y) = (vec2(5.0, 5.0), vec2(7.0, 3.0), 22.0);
    spacing.combo_width = 40.0;
}

/// A label, and its fields in a column with those of the other rows.
pub(super) fn row<R>(ui: &mut Ui, label: &str, fields: impl FnOnce(&mut Ui) -> R) -> R {
    let both = |ui: &mut Ui| {
        ui.allocate_ui_with_layout(vec2(68.0, 22.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(68.0);
            ui.label(theme::faded(label));
        });
        ui.horizontal_wrapped(fields).inner
    };
    ui.push_id(label, |ui| ui.horizontal_top(both).inner).inner
}

pub(super) fn hint(ui: &mut Ui, words: &str) {
    ui.label(theme::faded(words));
}

/// One of a list's entries. Says whether it is to be removed.
pub(super) fn entry(ui: &mut Ui, name: &str, first: impl FnOnce(&mut Ui), rest: impl FnOnce(&mut Ui)) -> bool {
    let frame =
        egui::Frame::new().stroke(ui.visuals().widgets.noninteractive.bg_stroke).corner_radius(2).inner_margin(6);
    let contents = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        let top =
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 22.0), Layout::right_to_left(Align::Center), |ui| {
                let is_removed = cross(ui, name);
                ui.with_layout(Layout::left_to_right(Align::Center), first);
                is_removed
            });
        rest(ui);
        top.inner
    };
    ui.push_id(name, |ui| frame.show(ui, contents).inner).inner
}

pub(super) fn cross(ui: &mut Ui, name: &str) -> bool {
    let (button, label) = (ui.add(Button::new("×").frame_when_inactive(false)), format!("Remove {name}"));
    button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
    button.on_hover_text(&label).clicked()
}

/// A list that drops down. Says whether another was chosen.
pub(super) fn choice<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    all: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let all: Vec<(T, String)> = all.into_iter().collect();
    let now = all.iter().find(|(it, _)| it == value).map_or("Choose…".to_owned(), |(_, words)| clipped(words, 26));
    let list = ComboBox::from_id_salt(name).height(320.0).selected_text(now).show_ui(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        all.into_iter().filter(|(it, words)| ui.selectable_label(it == value, clipped(words, 60)).clicked()).last()
    });
    list.response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, name));
    list.inner.flatten().filter(|(it, _)| it != value).map(|(it, _)| *value = it).is_some()
}

pub(super) fn clipped(words: &str, most: usize) -> String {
    if words.chars().count() > most { words.chars().take(most - 1).chain(['…']).collect() } else { words.to_owned() }
}

/// Each under its own name in a scenario file.
pub(super) fn named<T: std::fmt::Debug>(all: impl IntoIterator<Item = T>) -> impl Iterator<Item = (T, String)> {
    all.into_iter().map(|it| (format!("{it:?}"), it)).map(|(name, it)| (it, name))
}

pub(super) fn edge(ui: &mut Ui, name: &str, edge: &mut Edge) -> bool {
    choice(ui, name, edge, named([Edge::North, Edge::East, Edge::South, Edge::West]))
}

pub(super) fn side(ui: &mut Ui, name: &str, side: &mut Side, scenario: &Scenario) -> bool {
    choice(ui, name, side, Side::BOTH.map(|it| (it, clipped(&scenario.armies[it].name, 16))))
}

/// The two armies, of which one is being worked on.
pub(super) fn armies(ui: &mut Ui, studio: &mut Studio) {
    ui.columns(2, |columns| {
        for (ui, side) in columns.iter_mut().zip(Side::BOTH) {
            ui.horizontal(|ui| {
                theme::crest(ui, kits(&studio.draft)[side], 28.0);
                let button = Button::new(&studio.draft.armies[side].name).truncate().selected(studio.side == side);
                let button = ui.add_sized([ui.available_width(), 28.0], button).on_hover_text(format!("The {side}"));
                button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("The {side}")));
                if button.clicked() {
                    studio.side = side;
                }
            });
        }
    });
}

/// A button that takes a tool up, or puts it down again.
pub(super) fn tool(ui: &mut Ui, studio: &mut Studio, label: &str, tool: Tool) -> Response {
    let is_held = studio.hand.tool == tool;
    let button = ui.add(Button::new(label).selected(is_held).min_size(vec2(95.0, 26.0)));
    if button.clicked() {
        studio.take_up(if is_held { Tool::Pointer } else { tool });
    }
    button
}

/// In the owner's units. It can be dragged, or typed with any unit.
pub(super) fn length(ui: &mut Ui, bw: &mut f64, ruler: Ruler, range: RangeInclusive<f64>) -> Response {
    let (unit, notch) = match ruler.units {
        Units::Metric => (if *bw * ruler.base < 200.0 { 1.0 } else { 10.0 }, 1.0),
        Units::Inches => (INCH, 0.125),
    };
    let unit = unit / ruler.base;
    let read = |typed: &str| {
        typed.trim().parse().ok().or_else(|| Some(ruler.read(typed)? / unit)).filter(|it: &f64| it.is_finite())
    };
    let mut number = *bw / unit;
    let field = DragValue::new(&mut number).speed(notch / 2.0).update_while_editing(false);
    let field = ui.add(field.custom_formatter(|it, _| ruler.say(it * unit)).custom_parser(read));
    // What is shown is rounded, and must not replace the length merely because the field was entered.
    if field.changed() && ruler.say(number * unit) != ruler.say(*bw) {
        let number = if field.dragged() { (number / notch).round() * notch } else { number };
        *bw = (number * unit).clamp(*range.start(), range.end().max(*range.start()));
    }
    field
}

pub(super) fn count(ui: &mut Ui, value: &mut u16, range: RangeInclusive<u16>) -> Response {
    ui.add(DragValue::new(value).range(range).clamp_existing_to_range(false).speed(0.1))
}

pub(super) fn share(ui: &mut Ui, value: &mut f64) {
    let mut percent = *value * 100.0;
    let field = DragValue::new(&mut percent).range(1..=100).clamp_existing_to_range(false).max_decimals(0).suffix("%");
    if ui.add(field.speed(0.4)).changed() {
        *value = percent.round() / 100.0;
    }
}

/// A name that others go by. What is typed stays in the field, and is given back only when it will do.
pub(super) fn name(ui: &mut Ui, label: &str, now: &str, width: f32, will_do: impl Fn(&str) -> bool) -> Option<String> {
    let id = ui.id().with(label);
    let typing = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|it| it.has_focus(id)));
    let mut typed = typing.unwrap_or_else(|| now.to_owned());
    let colour = (!will_do(typed.trim()) && typed.trim() != now).then(|| theme::alarm(ui));
    let field =
        TextEdit::singleline(&mut typed).id(id).hint_text(faint(label)).char_limit(NAME_LIMIT).text_color_opt(colour);
    let is_changed = ui.add(field.desired_width(width)).changed();
    ui.data_mut(|data| data.insert_temp(id, typed.clone()));
    Some(typed.trim().to_owned()).filter(|it| is_changed && it != now && will_do(it))
}

/// A line that may be left empty.
pub(super) fn words(ui: &mut Ui, label: &str, value: &mut Option<String>, width: f32) {
    if let Some(typed) = name(ui, label, value.as_deref().unwrap_or_default(), width, |_| true) {
        *value = Some(typed).filter(|it| !it.is_empty());
    }
}

pub(super) fn passage(ui: &mut Ui, label: &str, value: &mut Option<String>, rows: usize) {
    let mut typed = value.clone().unwrap_or_default();
    let field =
        TextEdit::multiline(&mut typed).id_salt(label).hint_text(faint(label)).desired_rows(rows).char_limit(20_000);
    if ui.add(field.desired_width(f32::INFINITY)).changed() {
        *value = Some(typed).filter(|it| !it.is_empty());
    }
}

/// So that an empty field is not taken for a full one.
fn faint(words: &str) -> egui::RichText {
    egui::RichText::new(words).italics().size(12.0)
}
