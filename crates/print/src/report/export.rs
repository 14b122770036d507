//! A game's events as one flat list, for a spreadsheet or another program.

use std::collections::{BTreeMap, BTreeSet};

use gunbai_rules::stored::Actor;
use gunbai_rules::view::{Cue, Piece, Status, Tone};
use gunbai_rules::{BySide, Match, Side, Turn};
use serde_json::{Map, Value, json};

use super::{dice, open_books};
use crate::Misprint;
use crate::sheets::guarded;

/// Each event as `replay --json` gives it, after its step, its bound and who caused it.
fn events(game: &dyn Match) -> Vec<Map<String, Value>> {
    let hides = open_books(game) != BySide::new(|_| true);
    // That a chance is thrown for may show that there is a secret.
    let is_told = |event: &Value| !hides || event.get("for").is_none();
    let (mut all, mut bound, mut turn, mut number) = (Vec::new(), json!(0), Value::Null, 0);
    let mut actor = "dice";
    for (step, telling) in (0..game.steps()).filter_map(|step| Some((step, game.tell(step)?))) {
        let sentence = |it: &Cue| {
            if let Cue::Say { text, tone, .. } = it { (*tone != Tone::Heading).then(|| text.clone()) } else { None }
        };
        let text = telling.cues.iter().filter_map(sentence).collect::<Vec<_>>().join(" ");
        let mut events = game.report(step);
        if events.is_empty() && !text.is_empty() {
            events.push(json!({ "kind": telling.order.split(' ').next() }));
        }
        let is_whole = telling.actor != Actor::Dice || events.first().is_none_or(is_told);
        events.retain(is_told);
        // What follows a hidden throw is told as part of the step before it.
        if is_whole && !events.is_empty() {
            number += 1;
            actor = match telling.actor {
                Actor::Person(_) | Actor::TakeBack => "person",
                Actor::Bot(_) => "bot",
                Actor::Dice => "dice",
                Actor::Umpire => "umpire",
            };
        }
        for (nth, mut event) in events.into_iter().enumerate() {
            if event["kind"] == "bound-began" {
                (bound, turn) = (event["bound"].clone(), event["side"].clone());
            } else if event["kind"] == "turn-began" {
                // A skirmish's turn is its bound, and both sides act in it.
                bound = event["turn"].take();
            }
            let mut row = Map::from_iter(
                [("step", json!(number)), ("bound", bound.clone()), ("turn", turn.clone()), ("actor", json!(actor))]
                    .map(|(key, value)| (key.to_owned(), value)),
            );
            row.extend(event.as_object().cloned().unwrap_or_default());
            if nth == 0 {
                row.extend(is_whole.then(|| ("order".to_owned(), json!(telling.order))));
                row.extend(dice::thrown_in(&telling.cues).map(|(side, die)| (format!("{side}_die"), json!(die))));
                row.extend((!text.is_empty()).then(|| ("text".to_owned(), json!(text))));
            }
            all.push(row);
        }
    }
    all
}

pub(super) fn json(game: &dyn Match) -> Vec<u8> {
    let (position, scenario) = (game.position(), &game.header().scenario);
    let destroyed = |side| {
        position
            .pieces()
            .iter()
            .filter(|it| it.side == side && it.figure.counts() && it.status == Status::Destroyed)
            .count()
    };
    let (winner, losses) = match position.turn() {
        Turn::Over(it) => (Some(it.winner.map_or("draw".to_owned(), |side| side.to_string())), json!(it.losses)),
        Turn::Player(..) | Turn::Chance(_) => (None, json!(BySide::new(destroyed))),
    };
    let armies = BySide::new(|side| &scenario.armies[side].name);
    let totals = json!({
        "title": scenario.title, "armies": armies, "winner": winner, "bounds": position.summary().bound,
        "losses": losses, "dice": dice::faces(game),
    });
    // An event to a line, for tools that work by lines.
    let events: Vec<String> = events(game).into_iter().map(|it| Value::Object(it).to_string()).collect();
    let totals = totals.to_string();
    format!("{},\"events\":[\n{}\n]}}\n", &totals[..totals.len() - 1], events.join(",\n")).into_bytes()
}

const COLUMNS: [&str; 23] = [
    "step",
    "bound",
    "turn",
    "actor",
    "order",
    "kind",
    "side",
    "element",
    "name",
    "enemy",
    "enemy_name",
    "x",
    "y",
    "attacker_die",
    "defender_die",
    "pips",
    "total",
    "enemy_total",
    "fate",
    "enemy_fate",
    "losses",
    "text",
    "details",
];

/// In UTF-8 with a byte-order mark, without which a spreadsheet garbles Japanese.
pub(super) fn csv(game: &dyn Match) -> Result<Vec<u8>, Misprint> {
    let failed = |error: String| Misprint(format!("the CSV could not be made ({error}); try JSON"));
    let (scenario, pieces) = (&game.header().scenario, game.position().pieces());
    let mut sides: BTreeMap<&str, (Side, &str)> = BTreeMap::new();
    for ((side, _), piece) in scenario.recruits().zip(&pieces) {
        // The dead stay with the side that they fell for.
        sides.insert(&piece.key, (if piece.status == Status::Destroyed { piece.side } else { side }, &piece.name));
    }
    let mut sheet =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer("\u{feff}".as_bytes().to_vec());
    sheet.write_record(COLUMNS).map_err(|it| failed(it.to_string()))?;
    let mut events = events(game);
    mark_losses(&mut events, &pieces);
    for mut event in events {
        flatten(&mut event);
        for (id, name) in [("element", "name"), ("enemy", "enemy_name")] {
            if let Some(&(side, its_name)) = event.get(id).and_then(Value::as_str).and_then(|it| sides.get(it)) {
                event.insert(name.into(), its_name.into());
                if id == "element" && is_a_death(&event) {
                    event.insert("side".into(), json!(side));
                }
            }
        }
        let mut cells: Vec<String> =
            COLUMNS[..COLUMNS.len() - 1].iter().map(|it| cell(event.shift_remove(*it))).collect();
        cells.push(if event.is_empty() { String::new() } else { Value::Object(event).to_string() });
        sheet.write_record(cells).map_err(|it| failed(it.to_string()))?;
    }
    sheet.into_inner().map_err(|it| failed(it.to_string()))
}

fn is_a_death(event: &Map<String, Value>) -> bool {
    matches!(event["kind"].as_str(), Some("destroyed" | "lost"))
}

/// The umpire may bring a piece back, so only its last death counts. Nor does one with a beaten army (DBR 8.2, 9.4).
fn mark_losses(events: &mut [Map<String, Value>], pieces: &[Piece]) {
    let dead = pieces.iter().filter(|it| it.figure.counts() && it.status == Status::Destroyed);
    let mut dead: BTreeSet<&str> = dead.map(|it| it.key.as_str()).collect();
    for event in events.iter_mut().rev().filter(|it| is_a_death(it)) {
        let word = |key| event.get(key).and_then(Value::as_str).unwrap_or_default();
        if dead.remove(word("element")) && !matches!(word("doom"), "banzai" | "stranded") {
            event.insert("losses".into(), 1.into());
        }
    }
}

/// Lifts what a spreadsheet would sort or add up out of an event's lists.
fn flatten(event: &mut Map<String, Value>) {
    let (tracks, scores, at) = (event.shift_remove("tracks"), event.get("scores").cloned(), event.shift_remove("at"));
    let mut set = |key: &str, value: &Value| _ = event.insert(key.into(), value.clone());
    let tracks = tracks.as_ref().and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
    if !tracks.is_empty() {
        set("element", &tracks.iter().filter_map(|it| it["element"].as_str()).collect::<Vec<_>>().join(" ").into());
    }
    let end = tracks.first().and_then(|it| it["path"].as_array()?.last());
    for place in at.as_ref().or(end).into_iter() {
        [("x", 0), ("y", 1)]
            .into_iter()
            .for_each(|(key, nth)| set(key, &place[nth].as_f64().map(gunbai_rules::table::tidy).into()));
    }
    for (score, [element, total, fate]) in scores
        .iter()
        .flat_map(|it| [&it[0], &it[1]])
        .zip([["element", "total", "fate"], ["enemy", "enemy_total", "enemy_fate"]])
    {
        set(element, &score["element"]);
        set(total, &score["total"]);
        set(fate, &score["fate"].as_str().map(str::to_lowercase).into());
    }
}

fn cell(value: Option<Value>) -> String {
    match value {
        None | Some(Value::Null) => String::new(),
        Some(Value::String(words)) => guarded(&words),
        Some(other) => other.to_string(),
    }
}
