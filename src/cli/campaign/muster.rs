//! The table battle that a campaign waits for: who fights it, and how its result is entered.

use gunbai_rules::Side;
use gunbai_rules::campaign::Handoff;

use super::Books;
use crate::cli::stop::Stop;
use crate::cli::story;
use crate::cli::terminal::Terminal;

/// The stakes, and both sides' elements with their ids.
pub(super) fn show(books: &Books, handoff: &Handoff, terminal: &mut Terminal) -> Result<(), Stop> {
    let (campaign, scenario) = (books.ledger.campaign(), &handoff.scenario);
    scenario.briefing.iter().try_for_each(|briefing| terminal.line(briefing))?;
    if let Some(game) = &books.battle {
        terminal.line(&format!("It was begun on the screen. {}", story::standing(&**game)))?;
    }
    terminal.line("")?;
    let element = |side: Side, index: usize| match scenario.armies[side].elements.get(index) {
        Some(it) => {
            format!("{:<3} {}{}", it.id, it.troop, it.name.iter().map(|it| format!(" ({it})")).collect::<String>())
        }
        None => String::new(),
    };
    let [attacker, defender] =
        Side::BOTH.map(|side| format!("{}, the {side}", campaign.clan_name(handoff.clans[side])));
    let rows = 0..handoff.hosts.attacker.len().max(handoff.hosts.defender.len());
    terminal.table([&attacker, &defender], rows.map(|index| Side::BOTH.map(|side| element(side, index))))
}

pub(super) fn commands(handoff: &Handoff, file: &str, terminal: &mut Terminal) -> Result<(), Stop> {
    let (battle, armies) = (handoff.battle, &handoff.scenario.armies);
    let [attacker, defender] = Side::BOTH.map(|side| ids(handoff, side));
    let result = format!("gunbai campaign result {file} --battle {battle}");
    let evacuated = if armies.attacker.landing { " --evacuated none" } else { "" };
    let lines = [
        String::new(),
        "For a real table, write out the ground and the armies:".into(),
        format!("  gunbai campaign status {file} --scenario battle-{battle}.ron"),
        "Then name the winner (attacker, defender, draw or called-off), and take the dead out of these lists:".into(),
        format!("  {result} --winner WINNER --attacker {attacker} --defender {defender}{evacuated}"),
        format!("Or fight it on the screen with `gunbai {file}`, or leave it to bots:"),
        format!("  {result} --fight"),
    ];
    lines.iter().try_for_each(|line| terminal.line(line))
}

pub(super) fn ids(handoff: &Handoff, side: Side) -> String {
    handoff.scenario.armies[side].elements.iter().map(|it| it.id.as_str()).collect::<Vec<_>>().join(",")
}
