//! Says what the referee is waiting for, and what can be typed.

use gunbai_rules::stored::Rules;
use gunbai_rules::view::Idiom;
use gunbai_rules::{Die, Match, Prompt, Turn, registry};
use serde_json::json;

use crate::cli::stop::Stop;
use crate::cli::terminal::{BOLD, Terminal, counted};

const ALWAYS: &str = "  undo, redo                    back to the last roll
  take-back                     further; it is recorded, and fresh dice follow
  state, help, quit";

/// For `--help`, which knows of no game.
pub(super) fn usual_help() -> String {
    let Idiom { orders, calls, .. } = registry::system(Rules::Dbr).idiom;
    format!("{orders}\n{ALWAYS}\n\n{calls}\n\nThese are for DBR, DBA and DBM. In any game, `help` lists its own.")
}

pub(super) fn help(game: &dyn Match) -> impl Iterator<Item = &'static str> {
    let Idiom { orders, calls, .. } = registry::system(game.header().scenario.rules).idiom;
    [orders, ALWAYS, if game.header().umpired { calls } else { "" }].into_iter().flat_map(str::lines)
}

pub(super) fn wait(terminal: &mut Terminal) -> Result<(), Stop> {
    let request = "> Do that on the table, then press Enter";
    if terminal.json {
        terminal.note(request);
        return Ok(());
    }
    terminal.styled(BOLD, request)
}

pub(super) fn show(game: &dyn Match, terminal: &mut Terminal) -> Result<(), Stop> {
    let summary = game.position().summary();
    let command = game.position().commanding().map(|(_, name)| name);
    let army = command.unwrap_or(&game.header().scenario.armies[summary.side].name);
    let umpired = game.header().umpired;
    let own_words = game.position().awaited().map(|it| it.typed);
    let (awaited, request) = match game.position().turn() {
        Turn::Player(_, Prompt::Deployment) if own_words.is_some() => ("deployment", own_words.unwrap_or_default()),
        Turn::Player(..) if own_words.is_some() => ("orders", own_words.unwrap_or_default()),
        Turn::Chance(_) if own_words.is_some() => ("roll", own_words.unwrap_or_default()),
        Turn::Over(_) if umpired && !terminal.json => ("", "The battle is over: `quit`, or `play-on`".into()),
        Turn::Over(_) => return Ok(()),
        Turn::Player(_, Prompt::Deployment) => ("deployment", format!("{army} to deploy, then `end`")),
        Turn::Player(_, Prompt::Orders) => {
            ("orders", format!("{army} to move, with {}", counted(summary.pips.unwrap_or(0).into(), "PIP")))
        }
        Turn::Chance(throw) if !game.dice_wait() => {
            let choices: Vec<String> = game.position().forecasts().into_iter().filter_map(|it| it.order).collect();
            (
                "orders",
                format!("{army} to choose the next {}: {}; or `roll` them all", throw.purpose, choices.join(", ")),
            )
        }
        Turn::Chance(throw) if throw.purpose == "pips" && umpired && game.seat(summary.side).is_person() => {
            ("pips", format!("{army} to move, then `next`. To count PIPs: `pips N`, or `roll`"))
        }
        Turn::Chance(throw) if umpired && throw.purpose == "combat" && game.position().forecasts().is_empty() => {
            ("orders", "No combat is left: `end`, or `next`".into())
        }
        Turn::Chance(throw) if throw.purpose == "pips" => ("pips", format!("{army} to throw for PIPs: `roll N`")),
        Turn::Chance(throw) if throw.purpose == "chance" => {
            let stake = game.position().plot(game.header().open_books()).chance.unwrap_or_default();
            ("roll", format!("Throw for {stake}: `roll N`"))
        }
        Turn::Chance(throw) => {
            let next = game.position().forecasts().into_iter().next().filter(|_| summary.bound > 0);
            let between = next.map(|it| format!(", {} against {}", it.sides[0].name, it.sides[1].name));
            let dice = " N".repeat(throw.dice.into());
            let or = if umpired { ", or `end` with no dice" } else { "" };
            ("roll", format!("Throw for the {}{}: `roll{dice}`{or}", throw.purpose, between.unwrap_or_default()))
        }
    };
    if terminal.json {
        terminal.object(&match command {
            Some(command) => json!({ "awaiting": awaited, "command": command }),
            None => match game.position().query() {
                Some(query) => json!({ "awaiting": awaited, "answers": query.answers.iter().map(|it| &it.order).collect::<Vec<_>>() }),
                None => match game.position().turn() {
                    Turn::Chance(throw) if throw.die != Die::Pips => {
                        let faces = throw.die.faces().iter().zip(throw.faces).filter(|it| it.1 > 0).map(|it| it.0);
                        json!({ "awaiting": awaited, "dice": throw.dice, "faces": faces.collect::<Vec<_>>() })
                    }
                    _ => json!({ "awaiting": awaited }),
                },
            },
        })
    } else {
        terminal.styled(BOLD, &format!("> {request}"))
    }
}
