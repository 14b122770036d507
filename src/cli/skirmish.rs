//! What `state` and `odds` say of a game of single figures, whose bases are round and whose attacks are runs of tests.

use gunbai_rules::stored::honour::Warrior;
use gunbai_rules::table::{Point, tidy};
use gunbai_rules::view::{Figure, Forecast, Piece, Plight, Prospect, Skirmishing, Status, Test, Token};
use gunbai_rules::words::capital;
use gunbai_rules::{BySide, Die, Match, Side};
use serde_json::{Value, json};

use super::numbers::percent;
use super::stop::Stop;
use super::terminal::{Terminal, counted};

/// Orders name the middle of a round base.
fn centre(piece: &Piece) -> Option<Point> {
    piece.pose.map(|it| it.advanced(-piece.depth / 2.0).at.map(tidy))
}

fn men(piece: &Piece) -> u8 {
    if let Figure::Skirmish(Warrior::Group(_, men)) = piece.figure { men } else { 1 }
}

fn token(token: Token) -> &'static str {
    Die::Token.faces()[token as usize]
}

fn plight(beside: &Skirmishing, piece: &Piece) -> Plight {
    beside.plights.iter().find(|it| it.piece == piece.id).cloned().unwrap_or_default()
}

/// Adds to the JSON of `state`, if the game is a skirmish.
pub(super) fn add_to(state: &mut Value, game: &dyn Match) {
    let Some(beside) = game.position().skirmishing() else { return };
    for (piece, element) in game.position().pieces().iter().zip(state["elements"].as_array_mut().into_iter().flatten())
    {
        let (it, at) = (plight(&beside, piece), centre(piece));
        let markers = json!({
            "x": at.map(|it| it.x), "y": at.map(|it| it.y), "men": men(piece), "ready": piece.ready,
            "actions": it.actions.0, "blood": it.blood, "fallen": it.fallen, "unloaded": it.unloaded,
            "cautious": it.cautious, "skills": it.skills.iter().map(|it| it.name()).collect::<Vec<_>>(),
        });
        markers.as_object().into_iter().flatten().for_each(|(name, value)| element[name] = value.clone());
    }
    state["bag"] = Value::Object(beside.bag.iter().map(|&(kind, left)| (token(kind).into(), left.into())).collect());
    state["token"] = beside.drawn.map(|it| token(it.0)).into();
    state["dishonour"] = json!(beside.dishonour);
    let building =
        |it: &gunbai_rules::view::Objective| json!({ "x": tidy(it.at.x), "y": tidy(it.at.y), "holder": it.holder });
    state["buildings"] = beside.objectives.iter().map(building).collect();
}

pub(super) fn tell_state(game: &dyn Match, beside: &Skirmishing, terminal: &mut Terminal) -> Result<(), Stop> {
    let (pieces, armies) = (game.position().pieces(), &game.header().scenario.armies);
    let row = |piece: &Piece| {
        let is_spy = piece.figure == Figure::Skirmish(Warrior::Spy);
        let place = match (centre(piece), piece.status) {
            (Some(at), _) => format!("at {},{}", at.x, at.y),
            _ if is_spy => "in hiding".into(),
            (_, Status::InReserve) => "in reserve".into(),
            (_, Status::OffTable) => "not yet deployed".into(),
            _ => return [piece.key.clone(), piece.name.clone(), "lost".into(), String::new()],
        };
        let escort = piece.with.map(|it| format!("with {}", pieces[it.index()].key));
        let markers = if is_spy { escort.unwrap_or_default() } else { markers(piece, &plight(beside, piece)) };
        [piece.key.clone(), piece.name.clone(), place, markers]
    };
    terminal.table(["id", "warrior", "place", "state"], pieces.iter().map(row))?;
    let bag: Vec<String> = beside.bag.iter().map(|&(kind, left)| format!("{left} {}", token(kind))).collect();
    let drawn = beside.drawn.map(|(kind, side)| format!(" {} has a {} token to use.", armies[side].name, token(kind)));
    terminal.line(&format!("Tokens in the bag: {}.{}", bag.join(", "), drawn.unwrap_or_default()))?;
    let boons =
        BySide::new(|side| beside.boons[side].iter().filter(|it| it.1).map(|it| it.0.name()).collect::<Vec<_>>());
    for side in Side::BOTH {
        let cards = counted(beside.dishonour[side].into(), "Dishonour card");
        let boons =
            Some(boons[side].join(", ")).filter(|it| !it.is_empty()).map(|it| format!(", and the use of: {it}"));
        terminal.line(&format!("{} has {cards}{}.", armies[side].name, boons.unwrap_or_default()))?;
    }
    beside
        .objectives
        .iter()
        .try_for_each(|it| terminal.line(&format!("The building at {:.1},{:.1}: {}", it.at.x, it.at.y, it.label)))
}

fn markers(piece: &Piece, plight: &Plight) -> String {
    let (left, all) = plight.actions;
    let markers = [
        (true, format!("{left} of {}", counted(all.into(), "action"))),
        (men(piece) > 1, format!("{} men", men(piece))),
        (plight.blood > 0, counted(plight.blood.into(), "blood drop")),
        (plight.fallen, "fallen".into()),
        (plight.unloaded, "unloaded".into()),
        (plight.cautious, "cautious".into()),
    ];
    let markers = markers.into_iter().filter(|it| it.0).map(|it| it.1);
    let cards = plight.skills.iter().map(|it| it.name().to_owned());
    markers.chain(cards).chain(piece.ready.then(|| "ready".into())).collect::<Vec<_>>().join("; ")
}

/// The chances that the target is cut down, that he bleeds, that the attacker does, and of none of these.
fn results(forecast: &Forecast) -> [f64; 4] {
    let bleeds = |side: &Prospect| side.hits.iter().map(|it| it.1).sum();
    let [first, second] = &forecast.sides;
    [second.chances.destroyed, bleeds(second), bleeds(first), forecast.no_effect]
        .map(|count| f64::from(count) / f64::from(forecast.throws))
}

pub(super) fn odds_as_json(forecast: &Forecast) -> Value {
    let [cut_down, wounded, attacker_wounded, no_effect] = results(forecast);
    let test = |it: &Test| {
        let by = if it.piece == forecast.sides[0].piece { "first" } else { "second" };
        json!({ "test": it.name.to_lowercase(), "by": by, "dice": it.dice, "passes": (it.passes * 1e6).round() / 1e6 })
    };
    json!({
        "tests": forecast.tests.iter().map(test).collect::<Vec<_>>(),
        "cut_down": cut_down, "wounded": wounded, "attacker_wounded": attacker_wounded, "no_effect": no_effect,
    })
}

pub(super) fn tell_odds(forecast: &Forecast, terminal: &mut Terminal) -> Result<(), Stop> {
    let row = |test: &Test| {
        let by = &forecast.sides[usize::from(test.piece != forecast.sides[0].piece)].name;
        let dice: Vec<String> = test.modifiers.iter().map(|(why, value)| format!("{value:+} {why}")).collect();
        [capital(test.name), by.clone(), test.dice.to_string(), percent(test.passes), dice.join("; ")]
    };
    terminal.table(["test", "by", "dice", "passes", "from"], forecast.tests.iter().map(row))?;
    terminal.line("")?;
    let names =
        ["The target is cut down, or loses a man", "It takes a blood drop", "The attacker takes one", "No harm done"];
    names
        .into_iter()
        .zip(results(forecast))
        .try_for_each(|(name, it)| terminal.line(&format!("{name}: {}", percent(it))))
}
