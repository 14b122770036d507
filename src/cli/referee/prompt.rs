//! Says what the referee is waiting for, and what can be typed.

use gunbai_rules::{Match, Prompt, Turn};
use serde_json::json;

use crate::cli::stop::Stop;
use crate::cli::terminal::{BOLD, Terminal, counted};

pub(super) const ORDERS: &str = "\
Orders, one a line; `#` starts a comment:
  place a3 at 6,12 facing 180   while deploying
  palisade at 12,5 facing 0     `palisade 2 at ...` moves one; `lift 2` takes it up
  move a1,a2 forward 1.5        a group or one element; BW, or 150p, 60mm, 2in
  move a1,a2 wheel left 30      degrees; legs chain: wheel left 30 forward 0.5
  move a3 to 6.4,7.2 facing 90  a single element
  move a3 back 1.5
  charge a3 d2 front            or left, right, rear
  evacuate a4
  exit a1,a2                    off the table, by an edge that the scenario opens
  banzai
  call-off
  end                           finishes a deployment, or the moves of a bound or command
  fight a3                      chooses the next combat or shot
  roll                          throws the rest in scenario order
  roll 4, or roll 5 2           with --manual-dice
  undo, redo                    back to the last roll
  take-back                     further; it is recorded, and fresh dice follow
  state, help, quit";

pub(super) const CALLS: &str = "\
With --umpire, at any moment; a breach is noted, and not refused:
  place a3 at 6,12 facing 90    anything anywhere; more may follow: a4 at 7,12
  remove d2, restore d2         as destroyed; and back where it last stood
  pips 4                        or `pips 4 Tokugawa`, for a command
  next, or bound 7 defender     passes over whatever was not thrown for
  say \"Yamagata falls\"
  weather rain
  defect Kobayakawa             a command changes side
  result attacker               or defender, or draw; `play-on` withdraws any result
  roll 4, or a bare roll        dice are optional: typed in, or thrown by the seed";

pub(super) fn help(game: &dyn Match) -> impl Iterator<Item = &'static str> {
    ORDERS.lines().chain(if game.header().umpired { CALLS } else { "" }.lines())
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
    let (awaited, request) = match game.position().turn() {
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
            None => json!({ "awaiting": awaited }),
        })
    } else {
        terminal.styled(BOLD, &format!("> {request}"))
    }
}
