//! The line at the top: the round, what to do next, and how near each clan is to winning.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{self, Align, Label, Layout, RichText, Ui};
use gunbai_rules::campaign::{Phase, Prompt, Stage};

use super::crest;
use crate::app::campaign::{Hand, Seen, ending};
use crate::app::ui::theme;

pub(super) fn panel(InMut(ui): InMut<Ui>, seen: Res<Seen>, hand: Res<Hand>) {
    let campaign = &seen.campaign;
    egui::Panel::top("standings").resizable(false).exact_size(58.0).frame(theme::panel(12, 5)).show(ui, |ui| {
        let narrow = ui.available_width() < 900.0;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let order = &campaign.round().order;
            let mut clans: Vec<_> = campaign.clans_in_play().collect();
            clans.sort_by_key(|clan| order.iter().position(|it| it == clan));
            for clan in clans.into_iter().rev() {
                let fortune = campaign.fortune(clan);
                let (name, daimyo) = (campaign.clan_name(clan), campaign.daimyo_left(clan));
                ui.add_space(6.0);
                ui.label(theme::title(fortune.provinces.to_string(), if narrow { 14.0 } else { 19.0 })).on_hover_text(
                    format!(
                        "{name} has {} provinces, {} units and {daimyo} daimyo, and would collect {} koku.",
                        fortune.provinces, fortune.units, fortune.koku
                    ),
                );
                crest(ui, campaign, clan, if narrow { 20.0 } else { 32.0 });
            }
            if !narrow {
                ui.add_space(8.0);
                let pair = if campaign.charter().allies { " for a pair" } else { "" };
                ui.label(theme::faded(format!("{} provinces win{pair}", campaign.goal())));
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add(Label::new(theme::title(heading(&seen), if narrow { 14.0 } else { 18.0 })).truncate());
                let next = RichText::new(next_step(&seen, &hand)).color(theme::GOLD);
                ui.label(if narrow { next.size(10.5) } else { next });
            });
        });
    });
}

fn heading(seen: &Seen) -> String {
    let (campaign, round) = (&seen.campaign, seen.campaign.round().number);
    let when = match round {
        0 => "Setting up".to_owned(),
        _ => format!("{:?}  ·  round {round} of {}", campaign.season(), campaign.charter().rounds),
    };
    match campaign.stage() {
        Stage::Over(victory) => campaign.verdict(victory),
        Stage::Ask(clan, _) => format!("{}  ·  {when}", campaign.clan_name(clan)),
        _ => when,
    }
}

fn next_step(seen: &Seen, hand: &Hand) -> String {
    let is_idle = hand.picked.is_none() && hand.lit(seen).is_empty();
    match ending(seen) {
        Some(button) if is_idle => format!("There is nothing more to do on the map. Press {button}."),
        _ => advice(seen, hand).into(),
    }
}

fn advice(seen: &Seen, hand: &Hand) -> &'static str {
    let Some((_, prompt)) = seen.asked else {
        return match seen.campaign.stage() {
            Stage::Over(_) => "The campaign is over. The chronicle and the chart tell how it went.",
            _ if hand.form.is_some() => "Say how it ended and who is left, then press Enter it in the books.",
            _ if seen.handoff.is_some() => "Choose how the battle is to be fought.",
            _ if seen.covered.is_some() => "",
            _ => "The other clans are moving.",
        };
    };

    match (prompt, seen.campaign.war().phase, hand.picked) {
        (Prompt::Reinforce(_), ..) => "Click a lit province to reinforce it, or leave it to your steward.",
        (Prompt::Muster, ..) => "Click a lit province to place an army there.",
        (Prompt::Plan, ..) => "Divide your koku, then seal the plan.",
        (Prompt::Build, ..) => "Click a lit province to build there.",

        (Prompt::Levy, ..) => "Choose a kind of unit, then click a lit province for each one.",

        (Prompt::Ronin, ..) => "Click a lit province for each ronin.",
        (Prompt::War, Phase::Fight, None) => "Click a battle, on the map or in the list, to fight it.",

        (Prompt::War, Phase::March, None) => "Click an army to move it, or go on to declare battles.",
        (Prompt::War, Phase::Declare, None) => "Click a force of yours, then the neighbour that it is to attack.",
        (Prompt::War, Phase::Final, None) => "Click a force to move it. Move into what you have cleared, armies first.",
        (Prompt::War, Phase::Declare, Some(_)) => "Point at a lit neighbour for the odds, and click it to declare.",
        (Prompt::War, _, Some(_)) => "Choose who goes, then click a lit province.",
        _ => "Answer in the panel at the right.",
    }
}
