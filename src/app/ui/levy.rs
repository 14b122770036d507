//! The army builder, for rules whose armies are bought with points.

use bevy_egui::egui::{self, Align, Button, ComboBox, DragValue, Layout, RichText, Ui, vec2};
use gunbai_rules::registry::{Allowance, Host, Levy};

use super::theme;

const MOST_POINTS: u16 = 200;

/// `owner` tells its buttons from those of another army on the same screen.
pub(super) fn army(ui: &mut Ui, levy: &Levy, host: &mut Host, owner: &str) {
    ui.push_id(owner, |ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, 3.0);
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) = (18.0, vec2(6.0, 0.0));
        heading(ui, levy, host, owner);
        ui.add_space(4.0);
        for allowance in levy.lists.get(host.list).iter().flat_map(|it| &it.allowances) {
            troops(ui, allowance, host, owner);
        }
        theme::caption(ui, &format!("Stratagems: {} at most", levy.most_stratagems));
        let taken = host.stratagems.values().filter(|&&it| it > 0).count();
        for ploy in &levy.stratagems {
            let count = host.stratagems.get(ploy.word).copied().unwrap_or(0);
            let is_open = count < ploy.most && (count > 0 || taken < levy.most_stratagems);
            let line = Line { label: &ploy.label, help: &theme::sentence(&ploy.about), cost: ploy.cost, owner };
            host.stratagems.extend(line.show(ui, count, is_open).map(|it| (ploy.word, it)));
        }
    });
}

fn heading(ui: &mut Ui, levy: &Levy, host: &mut Host, owner: &str) {
    ui.horizontal(|ui| {
        let name = levy.lists.get(host.list).map_or("", |it| &it.name);
        let lists = ComboBox::from_id_salt("list").selected_text(name).show_ui(ui, |ui| {
            for (nth, list) in levy.lists.iter().enumerate() {
                if ui.selectable_label(nth == host.list, &list.name).clicked() && nth != host.list {
                    *host = Host { points: host.points, ..list.ready.clone() };
                }
            }
        });
        lists
            .response
            .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::ComboBox, true, format!("{owner}'s list")));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label("points");
            ui.add(DragValue::new(&mut host.points).range(1..=MOST_POINTS)).on_hover_text("The agreed total.");
            let cost = levy.cost(host);
            let colour = if cost > host.points.into() { theme::alarm(ui) } else { ui.visuals().text_color() };
            ui.label(RichText::new(format!("{cost} of")).color(colour));
        });
    });
}

fn troops(ui: &mut Ui, Allowance { name, least, most, troops }: &Allowance, host: &mut Host, owner: &str) {
    let count = |host: &Host, word| host.troops.get(word).copied().unwrap_or(0);
    let all: u16 = troops.iter().map(|it| count(host, it.word)).sum();
    let range = if least == most { format!("exactly {most}") } else { format!("{least} to {most}") };
    for offer in troops {
        let help = format!("{}.\nThe list has {range} of {name}.", offer.stats);
        let line = Line { label: &offer.label, help: &help, cost: offer.cost, owner };
        // Where only one is allowed, taking another swaps them.
        let (now, swaps) = (count(host, offer.word), *most == 1);
        if let Some(new) = line.show(ui, now, if swaps { now == 0 } else { all < *most }) {
            host.troops.retain(|word, _| !swaps || troops.iter().all(|it| it.word != *word));
            host.troops.insert(offer.word, new);
        }
    }
}

/// One kind of troop, with buttons for more and fewer.
pub(super) struct Line<'a> {
    pub label: &'a str,
    pub help: &'a str,
    pub cost: u16,
    pub owner: &'a str,
}

impl Line<'_> {
    /// Gives back the new count, if it is changed.
    pub fn show(&self, ui: &mut Ui, count: u16, may_add: bool) -> Option<u16> {
        let step = |ui: &mut Ui, sign: &str, what: &str, enabled: bool| {
            let button = ui.add_enabled(enabled, Button::new(sign));
            let name = format!("{}: {what} {}", self.owner, self.label);
            button.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, enabled, &name));
            button.clicked()
        };
        let row = ui.horizontal(|ui| {
            let fewer = step(ui, "−", "fewer", count > 0);
            ui.add_sized(vec2(16.0, 18.0), egui::Label::new(if count > 0 { count.to_string() } else { "·".into() }));
            let more = step(ui, "+", "more", may_add);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(theme::faded(self.cost.to_string())).on_hover_text("Points for each.");
                let label = RichText::new(self.label).size(13.0);
                let label = egui::Label::new(if count > 0 { label } else { label.weak() }).truncate();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(label).on_hover_text(self.help));
            });
            (fewer || more).then(|| if more { count + 1 } else { count - 1 })
        });
        row.inner
    }
}
