//! The token that has been drawn, and those still in the bag.

use bevy_egui::egui::{Align2, Color32, FontId, Sense, Ui, vec2};
use gunbai_rules::view::{Idiom, Skirmishing, Token};

use crate::app::ui::theme;

/// Its name, its character, and the colours of both.
fn face(token: Token) -> (&'static str, &'static str, (Color32, Color32)) {
    match token {
        Token::Samurai => ("Samurai", "侍", (theme::VERMILION, Color32::WHITE)),
        Token::Commoner => ("Commoner", "兵", (theme::PAPER, theme::INK)),
        Token::Fate => ("Fate", "運", (theme::GOLD, theme::INK)),
    }
}

fn disc(ui: &mut Ui, token: Option<Token>, radius: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(radius, radius) * 2.0, Sense::hover());
    let (_, character, (fill, ink)) = token.map_or(("", "", (theme::INK, theme::INK)), face);
    ui.painter().circle(rect.center(), radius, fill, theme::RULE);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, character, FontId::proportional(radius * 1.3), ink);
}

pub fn tokens(ui: &mut Ui, skirmishing: &Skirmishing, idiom: &Idiom, narrow: bool) {
    let drawn = skirmishing.drawn.map(|(token, _)| token);
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        disc(ui, drawn, 13.0);
        if narrow {
            return;
        }
        let name = bevy_egui::egui::Label::new(theme::title(drawn.map_or("", |it| face(it).0), 15.0));
        ui.add_sized([100.0, 24.0], name);
        ui.label(theme::faded("In the bag"));
        for (token, count) in skirmishing.bag {
            disc(ui, Some(token), 8.0);
            ui.add_sized([14.0, 24.0], bevy_egui::egui::Label::new(count.to_string()));
        }
    });
    let left = skirmishing.bag.map(|(token, count)| format!("{count} {}", face(token).0.to_lowercase()));
    row.response.on_hover_text(format!("{}\nIn the bag: {}.", idiom.about, left.join(", ")));
    ui.add_space(6.0);
}
