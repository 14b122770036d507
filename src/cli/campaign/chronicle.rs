//! Tells what has happened in a campaign: people's turns in full, and the bots' in brief.

use gunbai_rules::campaign::{Campaign, ClanId, Event, Ledger, Line};
use gunbai_rules::view::Tone;
use serde_json::json;

use super::{report, standing};
use crate::cli::stop::Stop;
use crate::cli::terminal::{BOLD, Terminal};
use crate::cli::{seats, story};

/// The map, who holds each clan, and the seed that would repeat the campaign.
pub(super) fn introduce(ledger: &Ledger, terminal: &mut Terminal) -> Result<(), Stop> {
    let campaign = ledger.campaign();
    terminal.styled(BOLD, &format!("The war for {}", campaign.charter().map.title))?;
    let leaders =
        campaign.clans().filter(|&clan| campaign.clans().find(|&it| campaign.are_friends(it, clan)) == Some(clan));
    let player = |clan| format!("{} ({})", campaign.side_name(clan), seats::describe(ledger.seat(clan)));
    terminal.line(&format!("{}. Seed {}.", leaders.map(player).collect::<Vec<_>>().join(", "), ledger.header().seed))
}

/// All of it, as an onlooker saw it.
pub(in crate::cli) fn replay(ledger: &Ledger, terminal: &mut Terminal) -> Result<(), Stop> {
    if terminal.json {
        as_objects(ledger, 0, None, terminal)?;
        return terminal.object(&json!({ "state": report::state(ledger, None) }));
    }
    introduce(ledger, terminal)?;
    say(ledger.events(0, None).filter_map(|event| ledger.campaign().tell(event)), terminal)?;
    terminal.line("")?;
    standing::clans(ledger, terminal)?;
    terminal.styled(BOLD, &standing::in_brief(ledger.campaign()))
}

/// The steps from this one on.
pub(super) fn tell(ledger: &Ledger, from: usize, terminal: &mut Terminal) -> Result<(), Stop> {
    let (campaign, viewer) = (ledger.campaign(), ledger.sole_player());
    if terminal.json {
        return as_objects(ledger, from, viewer, terminal);
    }
    let is_person = |clan: &ClanId| ledger.seat(*clan).is_person();
    let begins = |event: &Event| matches!(event, Event::TurnBegan { .. } | Event::RoundBegan { .. });
    let earlier = ledger.steps().iter().take(from).flat_map(|step| &step.events).rfind(|event| begins(event));
    let events: Vec<&Event> = ledger.events(from, viewer).collect();
    for part in events.chunk_by(|_, next| !begins(next)) {
        let opening = part.first().copied().filter(|event| begins(event)).or(earlier);
        let is_bots_turn = matches!(opening, Some(Event::TurnBegan { clan }) if !is_person(clan));
        // A digest looks after one player's interests, so a club hears every battle.
        if ledger.people().next().is_none() || is_bots_turn && viewer.is_some() {
            say(digest(campaign, part, viewer), terminal)?;
        } else {
            let lines = part.iter().filter_map(|event| campaign.tell(event));
            say(lines.filter(|line| line.tone != Tone::Detail || line.clans.iter().any(is_person)), terminal)?;
        }
    }
    Ok(())
}

/// A bot's turn has its heading only if a person is to read on under it.
fn digest(campaign: &Campaign, part: &[&Event], viewer: Option<ClanId>) -> Vec<Line> {
    let heading = part.first().filter(|event| viewer.is_some() && matches!(event, Event::TurnBegan { .. }));
    let heading = heading.and_then(|event| campaign.tell(event));
    heading.into_iter().chain(campaign.digest(part.iter().copied(), viewer)).collect()
}

fn say(lines: impl IntoIterator<Item = Line>, terminal: &mut Terminal) -> Result<(), Stop> {
    lines.into_iter().try_for_each(|line| story::say(&line.text, line.tone, terminal))
}

fn as_objects(ledger: &Ledger, from: usize, viewer: Option<ClanId>, terminal: &mut Terminal) -> Result<(), Stop> {
    ledger.events(from, viewer).try_for_each(|event| {
        let Some(line) = ledger.campaign().tell(event) else { return Ok(()) };
        let stored = json!(event);
        let kind = stored.as_object().and_then(|tagged| tagged.keys().next());
        terminal.object(&json!({ "event": { "kind": kind, "text": line.text } }))
    })
}
