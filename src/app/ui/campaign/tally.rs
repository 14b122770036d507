//! Counting things out with plus and minus, and a button that knows whether its order is legal.

use bevy_egui::egui::{Align, Button, Label, Layout, RichText, Ui, WidgetInfo, WidgetType, vec2};
use gunbai_rules::campaign::{Campaign, Force, Order};
use gunbai_rules::words::capital;

use crate::app::guide::Control;
use crate::app::ui::{guide, theme};

/// Gives the step that was asked for. `name` tells its buttons from others on the panel.
pub(super) fn stepper(ui: &mut Ui, label: &str, name: &str, count: u8, [less, more]: [bool; 2]) -> i8 {
    let mut step = 0;
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 22.0), Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().interact_size.y = 20.0;
        ui.spacing_mut().button_padding = vec2(8.0, 1.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        let mut button = |ui: &mut Ui, sign: &str, word: &str, enabled: bool, by: i8| {
            let response = ui.add_enabled(enabled, Button::new(sign));
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, format!("{word} {name}")));
            step += by * i8::from(response.clicked());
        };
        button(ui, "+", "More", more, 1);
        ui.add_sized([24.0, 20.0], Label::new(theme::title(count.to_string(), 15.0)));
        button(ui, "−", "Fewer", less, -1);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(label).truncate()));
    });
    step
}

/// Some of a force. `whose` names them, as in "Oda".
pub(super) fn some_of(ui: &mut Ui, whose: &str, all: Force, chosen: &mut Force) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (unit, most) in all.counts() {
            let label = format!("{}, of {most}", capital(unit.plural()));
            let step = stepper(
                ui,
                &label,
                &format!("{whose} {}", unit.plural()),
                chosen[unit],
                [chosen[unit] > 0, chosen[unit] < most],
            );
            chosen[unit] = chosen[unit].saturating_add_signed(step).min(most);
        }
    });
}

/// The panel's main button. If its order is illegal, it says why instead.
pub(super) fn confirm(ui: &mut Ui, campaign: &Campaign, label: &str, order: Order) -> Option<Order> {
    let refusal = campaign.after(&order).err();
    let button = |ui: &mut Ui| theme::wide_primary(ui, label);
    let button = ui.add_enabled_ui(refusal.is_none(), button).inner;
    guide::spot(ui, Control::Answer, button.rect);
    refusal
        .into_iter()
        .for_each(|why| drop(ui.label(RichText::new(theme::sentence(&why.0)).small().color(theme::ALARM))));
    button.clicked().then_some(order)
}

/// A lesser button, for an order that is known to be legal.
pub(super) fn offer(ui: &mut Ui, label: &str, order: &Order) -> Option<Order> {
    ui.vertical_centered_justified(|ui| ui.add(Button::new(label).wrap().min_size(vec2(0.0, 26.0))))
        .inner
        .clicked()
        .then(|| order.clone())
}
