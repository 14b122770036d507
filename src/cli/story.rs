//! Tells a game: as sentences, or as one JSON object for each event.

use clap::builder::styling::{AnsiColor, Style};
use gunbai_rules::stored::{Ending, Outcome};
use gunbai_rules::view::{Cue, Idiom, Tone};
use gunbai_rules::words::capital;
use gunbai_rules::{Match, Side, Turn, registry};
use serde_json::{Value, json};

use super::plot;
use super::seats::describe;
use super::stop::Stop;
use super::terminal::{BOLD, DIM, Terminal, counted};

/// The title, who holds each side, and the seed that would repeat the game.
pub(super) fn introduce(game: &dyn Match, terminal: &mut Terminal) -> Result<(), Stop> {
    let header = game.header();
    let date = header.scenario.date.as_ref().map(|date| format!(", {date}")).unwrap_or_default();
    terminal.styled(BOLD, &format!("{}{date}", header.scenario.title))?;
    let [attacker, defender] =
        Side::BOTH.map(|side| format!("{} ({})", header.scenario.armies[side].name, describe(&header.seats[side])));
    let dice = if header.manual_dice { "The dice are typed in".to_owned() } else { format!("Seed {}", header.seed) };
    let umpired = if header.umpired { " An umpire mirrors the table." } else { "" };
    terminal.line(&format!("{attacker} attacks {defender}. {dice}.{umpired}"))?;
    plot::tell(game, game.position_after(1).as_ref(), terminal)
}

pub(super) fn tell(game: &dyn Match, step: usize, terminal: &mut Terminal) -> Result<(), Stop> {
    let Some(telling) = game.tell(step) else { return Ok(()) };
    let sentences = telling.cues.iter().filter_map(|cue| match cue {
        Cue::Say { text, tone, .. } => Some((text.as_str(), *tone)),
        _ => None,
    });
    if !terminal.json {
        return sentences.into_iter().try_for_each(|(text, tone)| say(text, tone, terminal));
    }
    let text = sentences.map(|(text, _)| text).collect::<Vec<_>>().join(" ");
    let mut events = game.report(step);
    if events.is_empty() && !text.is_empty() {
        events.push(json!({ "kind": telling.order.split(' ').next() }));
    }
    if let Some(Value::Object(first)) = events.first_mut().filter(|_| !text.is_empty()) {
        first.insert("text".into(), text.into());
    }
    events.into_iter().try_for_each(|event| terminal.object(&json!({ "event": event })))
}

pub(super) fn say(text: &str, tone: Tone, terminal: &mut Terminal) -> Result<(), Stop> {
    let (indent, style) = match tone {
        Tone::Heading => {
            terminal.line("")?;
            ("", BOLD)
        }
        Tone::Plain => ("  ", Style::new()),
        Tone::Detail => ("    ", DIM),
        Tone::Grave => ("  ", AnsiColor::Red.on_default()),
        Tone::Speech => ("  ", Style::new().italic()),
    };
    terminal.styled(style, &format!("{indent}{text}"))
}

pub(super) fn outcome(game: &dyn Match) -> Option<Outcome> {
    match game.position().turn() {
        Turn::Over(outcome) => Some(outcome),
        Turn::Player(..) | Turn::Chance(_) => None,
    }
}

/// `"attacker"`, `"defender"`, `"draw"` or, while the game goes on, null.
pub(super) fn winner(game: &dyn Match) -> Option<String> {
    outcome(game).map(|outcome| outcome.winner.map_or("draw".to_owned(), |side| side.to_string()))
}

/// How the game ended or where it stands, in a sentence.
pub(super) fn standing(game: &dyn Match) -> String {
    let (summary, armies) = (game.position().summary(), &game.header().scenario.armies);
    let Idiom { bound: noun, piece, .. } = registry::system(game.header().scenario.rules).idiom;
    let Some(Outcome { winner, ending, losses }) = outcome(game) else {
        let army = &armies[summary.side].name;
        return match summary.bound {
            0 => format!("Unfinished: {army} is deploying."),
            bound if noun == "turn" => format!("Unfinished: it is turn {bound}, and {army} is to play."),
            bound => format!("Unfinished: it is bound {bound}, and {army} has the turn."),
        };
    };
    let result = match (winner, ending) {
        (Some(side), _) => format!("{}, the {side}, wins", armies[side].name),
        (None, Ending::Nightfall) if summary.bound >= summary.bound_limit && noun == "bound" => {
            "A draw at nightfall".to_owned()
        }
        (None, _) => "A draw".to_owned(),
    };
    let [attacker, defender] = Side::BOTH.map(|side| format!("{} {}", armies[side].name, losses[side]));
    format!("{result} after {}. {}s lost: {attacker}, {defender}.", counted(summary.bound.into(), noun), capital(piece))
}

pub(super) fn conclude(game: &dyn Match, terminal: &mut Terminal) -> Result<(), Stop> {
    terminal.line("")?;
    terminal.styled(BOLD, &standing(game))
}
