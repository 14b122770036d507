//! The odds of one combat, asked away from any table.

use crate::Refusal;
use crate::dbx::{Class, Situation, Troop, books};
use crate::inquiry::Question;
use crate::stored::Rules;
use crate::view::{Forecast, PieceId};

/// In the first troop's bound. In close combat, it has just moved into contact.
pub fn answer(rules: Rules, question: &Question) -> Result<Forecast, Refusal> {
    let rules = books::usual(rules);
    let Question { troops, shooting, palisade, overlaps, going } = question;
    let (first, second) = (rules.profile(&troops[0], false)?, rules.profile(&troops[1], false)?);
    let refusal = if *shooting && first.range == 0.0 {
        Some(format!("{} does not shoot; name the shooter first, or leave out --shooting", rules.label(first.troop)))
    } else if *palisade && second.mounted {
        Some(format!(
            "{} is mounted, and only foot defend a palisade; name the defender second",
            rules.label(second.troop)
        ))
    } else if overlaps.iter().any(|&count| count > 2) {
        Some("an element has two flanks, so give 0, 1 or 2 overlaps".into())
    } else {
        (*shooting && *overlaps != [0, 0])
            .then(|| "overlaps count only in close combat; leave out --overlaps or --shooting".into())
    };
    if let Some(refusal) = refusal {
        return Err(Refusal(refusal));
    }
    let replies = *shooting && second.range > 0.0 && second.troop.class != Class::Art;
    let combat = rules.combat(&[
        Situation {
            shoots: *shooting,
            shot_at: replies,
            charged: !shooting,
            flanks: overlaps[0],
            going: *going,
            ..Situation::plain(first, true)
        },
        Situation {
            shoots: replies,
            shot_at: *shooting,
            defends_palisade: *palisade,
            flanks: overlaps[1],
            going: *going,
            ..Situation::plain(second, false)
        },
    ]);
    let name = |typed: &str, troop: String| {
        if Troop::parse(typed).is_some() { troop } else { format!("{} {troop}", typed.trim().to_lowercase()) }
    };
    let names = [name(&troops[0], rules.label(first.troop)), name(&troops[1], rules.label(second.troop))];
    Ok(combat.forecast([PieceId(0), PieceId(1)], names, [second.mounted, first.mounted], *shooting))
}
