//! Where a game stands, for the Continue card.

use gunbai_rules::campaign::{Ledger, Stage};
use gunbai_rules::view::{Cue, Tone};
use gunbai_rules::{Match, Side, Turn};

use super::theme;
use crate::app::battle::Battle;

pub(super) fn battle(battle: &Battle) -> String {
    let summary = battle.game.position().summary();
    if let Turn::Over(_) = battle.game.position().turn() {
        return format!("{}.", last_heading(battle.game.as_ref()).unwrap_or_default());
    } else if summary.bound == 0 {
        return format!("{} is deploying.", battle.army(summary.side));
    }
    let losses = Side::BOTH.map(|side| {
        let strength = summary.armies[side];
        format!("{} has lost {} of the {} that break it", battle.army(side), strength.lost, strength.break_point)
    });
    let now = format!("{}, {} to play.", battle.numbered(summary.bound), battle.army(summary.side));
    if battle.manner.has_break_point { format!("{now} {}.", losses.join("; ")) } else { now }
}

fn last_heading(game: &dyn Match) -> Option<String> {
    let tellings = (0..game.steps()).rev().filter_map(|step| game.tell(step));
    tellings.flat_map(|it| it.cues.into_iter().rev()).find_map(|cue| match cue {
        Cue::Say { text, tone: Tone::Heading, .. } => Some(text),
        _ => None,
    })
}

pub(super) fn campaign(ledger: &Ledger) -> String {
    let campaign = ledger.campaign();
    if let Stage::Over(victory) = campaign.stage() {
        return format!("The campaign. {}.", campaign.verdict(victory));
    }
    let standings: Vec<String> = campaign
        .clans_in_play()
        .map(|it| format!("{} {}", campaign.clan_name(it), campaign.realm(it).count()))
        .collect();
    let waiting = theme::sentence(&campaign.question().waiting_for);
    format!("The campaign, round {}. {waiting} Provinces: {}.", campaign.round().number, standings.join(", "))
}
