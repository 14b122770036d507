//! Shows where everything stands, as `state` asks.

use gunbai_rules::table::{Pose, tidy};
use gunbai_rules::view::{Piece, Stack, Status};
use gunbai_rules::{Match, Side, registry};
use serde_json::json;

use super::stop::Stop;
use super::terminal::Terminal;
use super::{plot, skirmish, story};

pub(super) fn show(game: &dyn Match, terminal: &mut Terminal) -> Result<(), Stop> {
    let known = game.header().open_books();
    let (summary, all) = (game.position().summary_for(known), game.position().pieces());
    let pieces: Vec<&Piece> = all.iter().filter(|it| it.secret.is_none_or(|side| known[side])).collect();
    let currency = registry::system(game.header().scenario.rules).idiom.currency.to_lowercase();
    let host = |piece: &Piece| piece.with.filter(|_| piece.status != Status::Destroyed).map(|it| &all[it.index()].key);
    let acting = game.position().acting().map(|it| &all[it.index()]);
    let stacks = game.position().purse().map(|it| it.stacks);
    let keys = |stack: &Stack| stack.pieces.iter().map(|it| all[it.index()].key.as_str()).collect::<Vec<_>>();
    if terminal.json {
        let element = |piece: &Piece| {
            let pose = piece.pose.map(Pose::tidied);
            let (x, y, facing) = (pose.map(|it| it.at.x), pose.map(|it| it.at.y), pose.map(|it| tidy(it.facing())));
            let status = if piece.status == Status::InReserve { Status::OffTable } else { piece.status };
            let mut element = json!({ "id": piece.key, "x": x, "y": y, "facing": facing, "status": status });
            if let Some(hits) = piece.hits {
                (element["hits"], element["ready"]) = (hits.taken.into(), piece.ready.into());
            }
            if let Some(host) = host(piece) {
                (element["with"], element["ready"]) = (host.as_str().into(), piece.ready.into());
            }
            element
        };
        let elements: Vec<_> = pieces.iter().copied().map(element).collect();
        let mut state = json!({
            "bound": summary.bound, "side": summary.side, (&currency): summary.pips, "winner": story::winner(game),
            "elements": elements,
        });
        acting.iter().for_each(|it| state["acting"] = it.key.as_str().into());
        let given = |it: &Stack| json!({ "elements": keys(it), "points": it.points });
        stacks.iter().for_each(|it| state["points"] = it.iter().map(given).collect());
        if let Some(query) = game.position().query() {
            state["answers"] = query.answers.into_iter().map(|it| it.order).collect();
        }
        skirmish::add_to(&mut state, game);
        plot::add_to(&mut state, game);
        return terminal.object(&json!({ "state": state }));
    }
    if let Some(beside) = game.position().skirmishing() {
        skirmish::tell_state(game, &beside, terminal)?;
        return plot::tell(game, game.position(), terminal);
    }
    let row = |piece: &Piece| {
        let place = match (piece.pose.map(Pose::tidied), piece.status) {
            (Some(pose), _) => format!("at {},{} facing {}", pose.at.x, pose.at.y, tidy(pose.facing())),
            (None, Status::Destroyed) => "destroyed".to_owned(),
            (None, Status::Evacuated) => "evacuated".to_owned(),
            (None, Status::InReserve) => "in reserve".to_owned(),
            (None, Status::Exited) => "left the table".to_owned(),
            (None, _) => "not yet deployed".to_owned(),
        };
        let hits = piece.hits.filter(|_| piece.pose.is_some()).map(|it| format!("; {} of {} hits", it.taken, it.limit));
        let ready =
            if piece.ready && summary.bound > 0 && (hits.is_some() || piece.with.is_some()) { "; ready" } else { "" };
        let place = host(piece).map_or(place, |it| format!("with {it}")) + &hits.unwrap_or_default() + ready;
        [piece.key.clone(), piece.label.clone(), piece.name.clone(), place]
    };
    terminal.table(["id", "class", "element", "place"], pieces.iter().copied().map(row))?;
    if let Some((piece, left)) = acting.zip(summary.pips) {
        terminal.line(&format!("{} is acting, and its {currency} left are {left}.", piece.name))?;
    }
    for stack in stacks.iter().flatten() {
        terminal.line(&format!(
            "{} can draw on {} {}.",
            keys(stack).join(","),
            stack.points,
            currency.to_uppercase()
        ))?;
    }
    // Those that can be moved now, by the numbers that `palisade` and `lift` take.
    let (armies, markers) = (&game.header().scenario.armies, game.position().markers());
    for (number, marker) in (1..).zip(&markers).filter(|(_, it)| it.ready) {
        let (Pose { at, .. }, facing) = (marker.pose.tidied(), tidy(marker.pose.facing()));
        terminal.line(&format!(
            "Palisade {number}, of {}: at {},{} facing {facing}",
            armies[marker.side].name, at.x, at.y
        ))?;
    }
    for side in Side::BOTH {
        let (army, strength) = (&armies[side].name, summary.armies[side]);
        let (lost, start, limit) = (strength.lost, strength.start, tidy(strength.break_point));
        terminal.line(&format!("{army} has lost {lost} of {start}, and is beaten at {limit}."))?;
    }
    plot::tell(game, game.position(), terminal)
}
