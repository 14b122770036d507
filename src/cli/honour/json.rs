//! A campaign as `--json` gives it.

use gunbai_rules::honour::campaign::{
    Awaited, Books, Briefing, Date, Effect, Ending, Enrolled, FirstRoll, Orders, Post, Standing, Trial,
};
use gunbai_rules::honour::force::Budget;
use gunbai_rules::stored::Seat;
use gunbai_rules::stored::honour::Realm;
use serde_json::{Value, json};

pub(super) fn standings(books: &Books, today: Date) -> Value {
    let standings = books.standings(today);
    let ended = standings.ending.map(|it| match it {
        Ending::Agreed => "agreed",
        Ending::Date(_) => "date",
        Ending::Battles(_) => "battles",
    });
    json!({
        "title": books.charter.title,
        "battles": standings.battles,
        "term": books.charter.term,
        "ended": ended,
        "winners": standings.winners.iter().map(|it| &books[*it].name).collect::<Vec<_>>(),
        "players": standings.rows.iter().map(|it| player(books, it)).collect::<Vec<_>>(),
    })
}

pub(super) fn player(books: &Books, row: &Standing) -> Value {
    let (player, realm) = (&books[row.player], books.estate(row.player).realm);
    json!({
        "place": row.place,
        "name": player.name,
        "clan": player.clan,
        "bot": if let Seat::Bot { name, .. } = &player.seat { Some(name) } else { None },
        "won": row.won,
        "drawn": row.drawn,
        "lost": row.lost,
        "territories": territories(&realm),
        "dishonour": realm.dishonour,
        "force": force(&books.roll_call(row.player)),
    })
}

pub(super) fn briefing(briefing: &Briefing) -> Value {
    let (attacker, defender) = (orders(&briefing.sides.attacker), orders(&briefing.sides.defender));
    json!({ "battle": briefing.battle, "mission": briefing.mission.name(), "attacker": attacker, "defender": defender })
}

fn orders(orders: &Orders) -> Value {
    let effect = |it: &Effect| json!({ "source": it.source, "text": it.text });
    let roll = |it: &FirstRoll| {
        let made: Vec<_> = it.made.iter().map(|omen| &omen.dice).collect();
        json!({ "roll": trial(it.trial), "dice": it.dice, "left": it.left, "made": made, "table": it.trial.table() })
    };
    json!({
        "name": orders.name,
        "territories": territories(&orders.realm),
        "dishonour": orders.realm.dishonour,
        "points": points(orders.budget),
        "free_sergeant": orders.budget.free_sergeant,
        "cost": orders.cost,
        "force": force(&orders.force),
        "effects": orders.effects.iter().map(effect).collect::<Vec<_>>(),
        "rolls": orders.rolls.iter().map(roll).collect::<Vec<_>>(),
    })
}

pub(super) fn trial(trial: Trial) -> &'static str {
    ["shrine", "spy", "training"][trial as usize]
}

fn territories(realm: &Realm) -> Value {
    realm.territories.iter().map(|it| it.name()).collect()
}

pub(super) fn points(budget: Budget) -> Value {
    json!({ "any": budget.points, "melee": budget.melee, "mounted": budget.mounted, "missile": budget.missile })
}

pub(super) fn force(roll: &[Enrolled]) -> Value {
    let line = |it: &Enrolled| {
        json!({
            "warrior": it.warrior.word(),
            "label": it.label,
            "post": it.post.map(Post::word),
            "count": it.count,
            "abilities": it.profile.abilities,
            "points": it.profile.points,
            "cards": it.cards.iter().map(|card| card.name()).collect::<Vec<_>>(),
        })
    };
    roll.iter().map(line).collect()
}

pub(super) fn awaited(books: &Books, awaited: &Awaited, commands: Vec<String>) -> Value {
    let (kind, battle) = match awaited {
        Awaited::Roll { .. } => ("roll", None),
        Awaited::KeepOrReroll { .. } => ("keep-or-reroll", None),
        Awaited::Choice { .. } => ("choice", None),
        Awaited::Card { battle, .. } => ("card", Some(battle)),
        Awaited::Result { battle } => ("result", Some(battle)),
    };
    let player = awaited.player().map(|it| &books[it].name);
    json!({ "kind": kind, "player": player, "battle": battle, "text": books.question(awaited), "commands": commands })
}
