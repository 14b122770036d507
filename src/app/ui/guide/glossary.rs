//! Every rule that has a hint, to browse or to search.

use bevy_egui::egui::{RichText, TextEdit, Ui, WidgetInfo, WidgetType};

use crate::app::guide::rules::{self, Topic};
use crate::app::ui::theme;

pub(in crate::app::ui) fn glossary(ui: &mut Ui) {
    let id = ui.id().with("search");
    let mut search: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let field = TextEdit::singleline(&mut search).hint_text("Search: flank, palisade, rain…").char_limit(60);
    let field = ui.add(field.margin(6).desired_width(f32::INFINITY));
    field.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, "Search the rules"));

    let mut found: Vec<&Topic> = rules::topics().iter().filter(|it| it.answers(&search)).collect();
    found.sort_by_key(|it| !it.title.to_lowercase().contains(search.trim().to_lowercase().as_str()));
    if found.is_empty() {
        ui.label(theme::faded("No rule has those words."));
    }
    let across = if ui.available_width() >= 700.0 { 2 } else { 1 };
    ui.spacing_mut().item_spacing.x = 26.0;
    for row in found.chunks(across) {
        ui.columns(across, |columns| {
            for (column, topic) in columns.iter_mut().zip(row) {
                column.vertical(|ui| {
                    theme::caption(ui, topic.title);
                    ui.label(RichText::new(topic.help).size(13.0));
                });
            }
        });
    }
    ui.data_mut(|data| data.insert_temp(id, search));
}
