//! Conditions as words.

use super::Standing;
use crate::Side;
use crate::stored::Condition;

/// Why a victory line has won the game.
pub(crate) fn triumph(game: &impl Standing, winner: Side, line: u8) -> String {
    let army = &game.scenario().armies[winner].name;
    match game.scenario().victory.get(usize::from(line)).map(|it| &it.when) {
        Some(Condition::Bound(_)) | None => format!("{army} wins: it has held out"),
        Some(when) => format!("{army} wins: {}", clause(game, when, winner, false)),
    }
}

/// For a primer, in place of its rule for nightfall, if a victory line ends the game first.
pub(crate) fn early_end(game: &impl Standing, nightfall: u16) -> Option<String> {
    let last = game.scenario().settling_bound(nightfall)?;
    Some(format!("This scenario is settled by the end of {} {last}.", game.bound_word()))
}

/// Each of the scenario's ways to win, as a sentence.
pub(crate) fn aims(game: &impl Standing) -> Vec<(Side, String)> {
    let aim = |side: Side, when: &Condition| {
        let army = &game.scenario().armies[side].name;
        match when {
            Condition::Bound(bound) => {
                format!("{army} wins by holding out to the end of {} {bound}.", game.bound_word())
            }
            _ => format!("{army} wins when {}.", clause(game, when, side, game.bound() > 1)),
        }
    };
    game.scenario().victory.iter().map(|it| (it.winner, aim(it.winner, &it.when))).collect()
}

/// "2 Takeda elements are in “the ford”". With `tally`, counts say how they stand now.
pub(crate) fn clause(game: &impl Standing, condition: &Condition, side: Side, tally: bool) -> String {
    let army = |side: Side| &game.scenario().armies[side].name;
    let so_many = |count: u16, side: Side, [one, more]: [&str; 2]| match count {
        1 => format!("1 {} element {one}", army(side)),
        _ => format!("{count} {} elements {more}", army(side)),
    };
    let so_far = |count: usize| if tally { format!(" (now {count})") } else { String::new() };
    let joined = |parts: &[Condition], word: &str| {
        let clause = |part: &Condition| match part {
            Condition::All(inner) | Condition::Any(inner) if inner.len() > 1 => {
                format!("({})", clause(game, part, side, tally))
            }
            _ => clause(game, part, side, tally),
        };
        parts.iter().map(clause).collect::<Vec<_>>().join(word)
    };
    match condition {
        Condition::Bound(bound) => format!("{} {bound} is reached", game.bound_word()),
        Condition::EnemyWithin(distance) => format!("the enemy is within {}", game.measure(*distance)),
        Condition::Engaged(wing) => format!("“{wing}” is in close combat"),
        Condition::LossesReach(share) => format!("{} has lost {}", army(side), percent(*share)),
        Condition::EnemyLossesReach(share) => format!("{} has lost {}", army(side.enemy()), percent(*share)),
        Condition::GeneralLost => format!("the {} general is destroyed", army(side)),
        Condition::Chance(chance) => format!("a chance of {} comes off", percent(*chance)),
        Condition::All(parts) if parts.is_empty() => "the battle has begun".into(),
        Condition::Any(parts) if parts.is_empty() => "the impossible happens".into(),
        Condition::All(parts) => joined(parts, " and "),
        Condition::Any(parts) => joined(parts, " or "),
        Condition::InArea { side, area, count } => {
            format!("{} in “{area}”{}", so_many(*count, *side, ["is", "are"]), so_far(game.count_in(*side, area)))
        }
        Condition::Destroyed(key) => format!("{} is destroyed", game.name_of(key)),
        Condition::Exited { side, edge, count } => {
            let (who, gone) = (so_many(*count, *side, ["has", "have"]), game.exited(*side, *edge));
            format!("{who} left by the {} edge{}", edge.name(), so_far(gone.into()))
        }
    }
}

fn percent(share: f64) -> String {
    format!("{}%", (share * 1000.0).round() / 10.0)
}
