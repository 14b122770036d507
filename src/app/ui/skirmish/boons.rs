//! Each side's territories, skill cards and Dishonour, at the head of the log.

use bevy_egui::egui::{CollapsingHeader, Label, RichText, Ui};
use gunbai_rules::Side;
use gunbai_rules::view::Skirmishing;

use crate::app::battle::{Battle, Shown};
use crate::app::ui::theme;

const SIZE: f32 = 11.5;

pub fn standing(ui: &mut Ui, skirmishing: &Skirmishing, battle: &Battle, shown: &Shown) {
    let heading = CollapsingHeader::new(theme::title("Cards and territories", 12.5).color(theme::accent(ui)));
    heading.default_open(true).show_unindented(ui, |ui| {
        for side in Side::BOTH {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 11.0;
                theme::crest(ui, battle.kit(side), 14.0);
                let cards = skirmishing.dishonour[side];
                if cards > 0 {
                    ui.add(
                        Label::new(RichText::new(format!("Dishonour {cards}")).size(SIZE).color(theme::ALARM)).extend(),
                    )
                    .on_hover_text("Each card takes a die from all of the side's Tests of Honour.");
                }
                held(ui, skirmishing, side, shown);
            });
        }
    });
}

fn held(ui: &mut Ui, skirmishing: &Skirmishing, side: Side, shown: &Shown) {
    for &(territory, has_use) in &skirmishing.boons[side] {
        let name = RichText::new(territory.name()).size(SIZE);
        let name = if has_use { name } else { name.weak().strikethrough() };
        ui.add(Label::new(name).extend()).on_hover_text(theme::sentence(territory.effect()));
    }
    for plight in skirmishing.plights.iter().filter(|it| shown.piece(it.piece).side == side) {
        for skill in &plight.skills {
            let help = format!("{}: {}.", shown.piece(plight.piece).name, skill.effect());
            ui.add(Label::new(RichText::new(skill.name()).size(SIZE).color(theme::GOLD)).extend()).on_hover_text(help);
        }
    }
}
