//! Tells a scenario's victory lines, commands and reserves. Of a pitched battle it says nothing.

use gunbai_rules::Match;
use gunbai_rules::view::{Contingent, PieceId, Position, Reinforcement};
use serde_json::{Value, json};

use super::seats::describe;
use super::stop::Stop;
use super::terminal::Terminal;

pub(super) fn tell(game: &dyn Match, position: &dyn Position, terminal: &mut Terminal) -> Result<(), Stop> {
    let header = game.header();
    let (plot, armies) = (position.plot(header.open_books()), &header.scenario.armies);
    let command = |it: &Contingent| {
        let seat = header.command_seats.get(&it.name).map(|seat| format!("held by {}", describe(seat)));
        let notes = it.player.clone().into_iter().chain(seat).chain(Some(it.plight()).filter(|it| !it.is_empty()));
        let notes: String = notes.map(|note| format!("; {note}")).collect();
        let wavering = it.wavering.as_ref().map(|words| format!(" It {words}")).unwrap_or_default();
        format!("Command of {}: {}{notes}.{wavering}", armies[it.side].name, it.name)
    };
    let reserve = |it: &Reinforcement| {
        let kind = if it.secret { "Secret reserve" } else { "Reserve" };
        format!("{kind} of {}: {}; {}", armies[it.side].name, it.name, it.coming)
    };
    let aims = plot.aims.iter().map(|(_, words)| words.clone());
    let areas = plot.areas.iter().map(|(name, outline)| {
        let corners: Vec<String> = outline.iter().map(|it| format!("{},{}", it.x, it.y)).collect();
        format!("The corners of {name}: {}", corners.join("  "))
    });
    let mut lines = aims.chain(areas).chain(plot.commands.iter().map(command)).chain(plot.reserves.iter().map(reserve));
    lines.try_for_each(|line| terminal.line(&line))
}

/// Adds to the JSON of `state` whichever of `command`, `commands` and `reserves` the scenario has a use for.
pub(super) fn add_to(state: &mut Value, game: &dyn Match) {
    let (position, scenario) = (game.position(), &game.header().scenario);
    let (plot, pieces) = (position.plot(game.header().open_books()), position.pieces());
    let keys = |ids: &[PieceId]| ids.iter().map(|id| &pieces[id.index()].key).collect::<Vec<_>>();
    if scenario.commands().next().is_some() {
        let command = |it: &Contingent| {
            json!({
                "name": it.name, "side": it.side, "player": it.player, "elements": keys(&it.pieces),
                "shaken": it.shaken, "idle": it.idle, "changed_side": it.defected,
            })
        };
        state["command"] = position.commanding().map(|(_, name)| name).into();
        state["commands"] = plot.commands.iter().map(command).collect();
    }
    if !plot.reserves.is_empty() {
        let reserve = |it: &Reinforcement| json!({ "name": it.name, "side": it.side, "secret": it.secret, "elements": keys(&it.pieces) });
        state["reserves"] = plot.reserves.iter().map(reserve).collect();
    }
}
