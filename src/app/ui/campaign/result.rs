//! The form for a battle that was fought with real miniatures.

use bevy_egui::egui::{RichText, Ui};
use gunbai_rules::campaign::{Campaign, Handoff, Order, Verdict};
use gunbai_rules::{BySide, Side};

use super::tally::{confirm, some_of};
use crate::app::campaign::Form;
use crate::app::ui::theme;

pub(super) fn form(ui: &mut Ui, campaign: &Campaign, handoff: &Handoff, open: &mut Option<Form>) -> Option<Order> {
    let form = open.as_mut()?;
    let names = BySide::new(|side| campaign.clan_name(handoff.clans[side]));
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 18.0;
    for (_, verdict) in Verdict::WORDS {
        let words = match verdict {
            Verdict::Won(side) => format!("{} won", names[side]),
            Verdict::CalledOff => format!("{} called off", names.attacker),
            Verdict::BothBeaten => "Both were beaten".into(),
            Verdict::Nightfall => "Night fell".into(),
            Verdict::Pressing => format!("Night fell, with half of {} fighting or in the enemy's zone", names.attacker),
        };
        ui.radio_value(&mut form.verdict, Some(verdict), words);
    }
    for side in Side::BOTH {
        theme::caption(ui, &format!("{}: still on the table", names[side]));
        some_of(ui, names[side], handoff.hosts[side].total(), &mut form.survivors[side]);
        ui.checkbox(&mut form.banzai[side], format!("{} declared Banzai", names[side]));
    }
    if handoff.scenario.armies.attacker.landing {
        theme::caption(ui, &format!("{}: evacuated", names.attacker));
        some_of(ui, "evacuated", handoff.hosts.attacker.total(), &mut form.evacuated);
    }
    ui.add_space(6.0);

    let (survivors, evacuated) = (BySide::new(|side| form.survivors[side].to_string()), form.evacuated.to_string());
    let typed = |verdict| {
        campaign.typed_result(
            handoff.battle,
            verdict,
            BySide::new(|side| survivors[side].as_str()),
            &evacuated,
            form.banzai,
        )
    };
    let order = match form.verdict.map(typed) {
        Some(Ok(result)) => confirm(ui, campaign, "Enter it in the books", Order::Result(result)),
        unready => {
            let why = unready.and_then(Result::err).map_or("Say how it ended.".into(), |why| theme::sentence(&why.0));
            ui.label(RichText::new(why).small().color(theme::ALARM));
            None
        }
    };
    if theme::wide(ui, "Back").clicked() {
        *open = None;
    }
    order
}
