//! The umpire's calls, which are the same in any rules that count hits.

use crate::condition::Standing;
use crate::typing::{Typing, is, words};
use crate::view::{Choice, Piece, PieceId, Position, Status};
use crate::{Refusal, Side, Turn};

/// What only an umpire may say.
pub(crate) enum Call {
    Say(String),
    Remove(Vec<PieceId>),
    Restore(Vec<PieceId>),
    Hits(PieceId, u8),
    Next,
    /// With the winner.
    Result(Option<Side>),
    PlayOn,
}

/// None if it is an order that a player might give.
pub(crate) fn read(game: &impl Typing, text: &str) -> Result<Option<Call>, Refusal> {
    let words = words(text);
    let verb = words.first().map(|it| it.to_lowercase()).unwrap_or_default();
    let (is_over, refuse) = (matches!(game.turn(), Turn::Over(_)), |why: &str| Err(Refusal(why.into())));
    Ok(Some(match (verb.as_str(), words.get(1..).unwrap_or_default()) {
        ("say", [_, ..]) => {
            let said = text.trim().split_once(char::is_whitespace).map_or("", |it| it.1);
            Call::Say(said.trim().trim_matches(['"', '“', '”']).replace(char::is_control, " "))
        }
        ("remove", keys @ [_, ..]) => Call::Remove(game.read_ids(keys)?),
        ("restore", keys @ [_, ..]) => Call::Restore(game.read_ids(keys)?),
        ("hits", &[key, hits]) => {
            let (id, Ok(hits)) = (game.read_id(key)?, hits.parse()) else {
                return refuse("write it like `hits d2 5`");
            };
            Call::Hits(id, hits)
        }
        ("next", []) if is_over => return refuse("the battle is over; `play-on` withdraws the result"),
        ("next", []) => Call::Next,
        ("result", &[word]) => match Side::BOTH.into_iter().find(|it| is(word, &it.to_string())) {
            None if !is(word, "draw") => return refuse("the result is `attacker`, `defender` or `draw`"),
            winner => Call::Result(winner),
        },
        ("play-on", []) if is_over => Call::PlayOn,
        ("play-on", []) => return refuse("there is no result to withdraw"),
        ("say" | "remove" | "restore" | "hits" | "next" | "result" | "play-on", _) => {
            return refuse(&format!("this `{verb}` cannot be read; `help` shows how to write it"));
        }
        _ => return Ok(None),
    }))
}

/// The calls that are open, as buttons.
pub(crate) fn open(game: &(impl Position + Standing), selected: &[PieceId]) -> Vec<Choice> {
    let (mut choices, pieces) = (Vec::new(), game.pieces());
    let mut offer = |label: &str, help: &str, order: String| {
        let grave = order.starts_with("result");
        choices.push(Choice { label: label.into(), help: help.into(), order, legal: true, grave });
    };
    if matches!(game.turn(), Turn::Chance(_)) {
        offer("Throw", "Gunbai throws the dice that are awaited.", "roll".into());
    }
    let selected: Vec<&Piece> = selected.iter().filter_map(|id| pieces.get(id.index())).collect();
    for (status, label, help) in [
        (Status::OnTable, "Remove", "Take the selection off the table, as eliminated."),
        (Status::Destroyed, "Restore", "Put the selection back where it last stood."),
    ] {
        let keys: Vec<&str> = selected.iter().filter(|it| it.status == status).map(|it| it.key.as_str()).collect();
        if !keys.is_empty() {
            offer(label, help, format!("{} {}", label.to_lowercase(), keys.join(",")));
        }
    }
    if let [Piece { key, hits: Some(now), status: Status::OnTable, .. }] = selected[..] {
        let hits = |hits: u8| format!("hits {key} {hits}");
        offer("Add a hit", "Mark one more on it.", hits(now.taken.saturating_add(1)));
        now.taken.checked_sub(1).into_iter().for_each(|it| offer("Take off a hit", "Mark one fewer.", hits(it)));
    }
    match game.turn() {
        Turn::Over(_) => offer("Play on", "Withdraw the result.", "play-on".into()),
        _ if game.summary().bound == 0 => offer("First bound", "The armies stay as they stand.", "next".into()),
        _ => offer("Next bound", "Whatever has not been thrown for is passed over.", "next".into()),
    }
    for side in Side::BOTH {
        offer(&format!("{} wins", game.scenario().armies[side].name), "Declare the result.", format!("result {side}"));
    }
    offer("A draw", "Declare the result.", "result draw".into());
    choices
}

/// An objection without its cure, as the umpire notes a breach.
pub(crate) fn note(objection: &str) -> String {
    objection.split_once("; ").map_or(objection, |it| it.0).to_owned()
}
