//! Choosing a rule system, and reading one that has no lessons.

use std::sync::Arc;

use bevy_egui::egui::{self, ComboBox, Grid, RichText, Ui};
use gunbai_rules::registry::{self, System};
use gunbai_rules::stored::{Rules, Scenario};
use gunbai_rules::view::primer::Primer;

use super::theme;

/// Gives back another of those offered, if one is chosen.
pub(super) fn picker(ui: &mut Ui, now: Rules, offered: impl FnOnce() -> Vec<&'static System>) -> Option<Rules> {
    let list = ComboBox::from_id_salt("rules").selected_text(registry::system(now).title).show_ui(ui, |ui| {
        let offered = offered().into_iter();
        offered.filter(|it| ui.selectable_label(it.rules == now, it.title).clicked()).last()
    });
    list.response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::ComboBox, true, "The rules"));
    Some(list.inner??.rules).filter(|it| *it != now)
}

/// What its printed sheet says.
pub(super) fn reference(ui: &mut Ui, rules: Rules) {
    let system = registry::system(rules);
    let id = egui::Id::new(system.title);
    let primer: Arc<Primer> =
        ui.data_mut(|it| it.get_temp_mut_or_insert_with(id, || Arc::new(system.reference())).clone());
    theme::caption(ui, system.title);
    Grid::new("troops").striped(true).spacing([16.0, 2.0]).min_row_height(16.0).show(ui, |ui| {
        primer.troops.headings.iter().for_each(|it| _ = ui.label(theme::faded(it)));
        for row in &primer.troops.rows {
            ui.end_row();
            row.iter().for_each(|it| _ = ui.label(RichText::new(it).size(13.0)));
        }
    });
    for topic in &primer.topics {
        theme::caption(ui, topic.title);
        topic
            .rules
            .iter()
            .for_each(|(lead, words)| _ = ui.label(RichText::new(format!("{lead} {words}").trim()).size(13.0)));
    }
}

/// The systems that can play such a scenario: "DBR, DBA, DBM".
pub(super) fn family(ui: &Ui, scenario: &Scenario) -> String {
    let titles = || Vec::from_iter(registry::switches(scenario).iter().map(|it| short_title(it.title))).join(", ");
    let id = egui::Id::new(("family", registry::system(scenario.rules).title));
    ui.data_mut(|it| it.get_temp_mut_or_insert_with(id, titles).clone())
}

/// As players say it: a long title by its initials.
fn short_title(title: &str) -> String {
    if title.len() > 16 { title.split(' ').filter_map(|it| it.chars().next()).collect() } else { title.to_owned() }
}
