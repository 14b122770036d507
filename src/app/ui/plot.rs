//! A scenario's victory lines, commands and reserves, as the briefing and the log's panel list them.

use bevy_egui::egui::{CollapsingHeader, Color32, Label, RichText, TextWrapMode, Ui};
use gunbai_rules::stored::Scenario;
use gunbai_rules::view::{Contingent, Plot, Reinforcement};

use super::theme;
use crate::app::table::kits;

/// In full, before or beside the battle.
pub(super) fn briefing(ui: &mut Ui, plot: &Plot, scenario: &Scenario) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if !plot.aims.is_empty() {
            theme::caption(ui, "To win");
            aims(ui, plot, scenario, 12.5);
            if plot.aims.len() <= scenario.victory.len() {
                ui.label(theme::faded("Either side also wins by beating the other's army."));
            }
        }
        let wavering = plot.commands.iter().filter_map(|it| Some((&it.name, it.wavering.as_ref()?)));
        if !plot.reserves.is_empty() || wavering.clone().next().is_some() {
            theme::caption(ui, "To come");
        }
        plot.reserves.iter().for_each(|it| reserve(ui, it, scenario, 12.5, TextWrapMode::Wrap));
        for (name, words) in wavering {
            ui.label(RichText::new(format!("{name} {words}")).size(12.5));
        }
    });
}

/// How it all stands, in brief. Each part folds away.
pub(super) fn standing(ui: &mut Ui, plot: &Plot, scenario: &Scenario) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 15.0;
    ui.spacing_mut().button_padding.y = 1.0;
    let mut part = |title: &str, wanted: bool, contents: &dyn Fn(&mut Ui)| {
        if wanted {
            CollapsingHeader::new(theme::title(title, 12.5).color(theme::accent(ui)))
                .default_open(true)
                .show_unindented(ui, contents);
        }
    };
    part("To win", !plot.aims.is_empty(), &|ui| aims(ui, plot, scenario, 11.0));
    part("Commands", !plot.commands.is_empty(), &|ui| plot.commands.iter().for_each(|it| command(ui, it, scenario)));
    part("Reserves", !plot.reserves.is_empty(), &|ui| {
        plot.reserves.iter().for_each(|it| reserve(ui, it, scenario, 11.0, TextWrapMode::Truncate))
    });
}

fn aims(ui: &mut Ui, plot: &Plot, scenario: &Scenario, size: f32) {
    for (side, words) in &plot.aims {
        ui.horizontal_top(|ui| {
            theme::crest(ui, kits(scenario)[*side], size + 3.0);
            ui.add(Label::new(RichText::new(words).size(size)).wrap());
        });
    }
}

fn reserve(ui: &mut Ui, reserve: &Reinforcement, scenario: &Scenario, size: f32, wrap: TextWrapMode) {
    ui.horizontal_top(|ui| {
        theme::crest(ui, kits(scenario)[reserve.side], size + 3.0);
        let secret = if reserve.secret { " (secret)" } else { "" };
        ui.add(
            Label::new(RichText::new(format!("{}{secret}: {}", reserve.name, reserve.coming)).size(size))
                .wrap_mode(wrap),
        );
    });
}

fn command(ui: &mut Ui, command: &Contingent, scenario: &Scenario) {
    let row = ui.horizontal(|ui| {
        theme::crest(ui, kits(scenario)[command.side], 14.0);
        let name = RichText::new(&command.name).size(11.5);
        ui.label(if command.acting { name.color(theme::INK).background_color(theme::GOLD) } else { name });
        let (plight, colour) = (command.plight(), if command.shaken { theme::ALARM } else { theme::GOLD });
        let note = match &command.player {
            _ if !plight.is_empty() => theme::faded(plight).color(colour),
            player => theme::faded(player.clone().unwrap_or_default()),
        };
        ui.add(Label::new(note).truncate());
    });
    let player = command.player.as_ref().map(|it| format!(" Player: {it}.")).unwrap_or_default();
    let wavering = command.wavering.as_ref().map(|it| format!(" It {it}")).unwrap_or_default();
    let losses = format!("Has lost {}, and is shaken at {}.", command.lost, command.shaken_at);
    row.response.on_hover_text(format!("{losses}{wavering}{player}"));
}

/// The words and colours of the tag that marks a command on the table.
pub(super) fn pennant(command: &Contingent) -> (String, (Color32, Color32)) {
    let plight = command.plight();
    let words = if plight.is_empty() { command.name.clone() } else { format!("{}: {plight}", command.name) };
    let colours = match command {
        Contingent { acting: true, .. } => (theme::GOLD, theme::INK),
        Contingent { shaken: true, .. } => (theme::VERMILION, Color32::WHITE),
        Contingent { idle: true, .. } => (theme::LACQUER, theme::FADED),
        _ => (theme::INK.gamma_multiply(0.85), theme::PAPER),
    };
    (words, colours)
}
