//! A whole system's rules in short, for no battle in particular.

use super::{Kind, Pupil, capital};
use crate::dbx::{Battle, Distance, Grade, Rulebook, books};
use crate::stored::{Rules, Scenario, WeatherPlan};
use crate::view::primer::{Chart, Primer};
use crate::{Side, edit};

pub(in crate::dbx) fn reference(rules: Rules) -> Option<Primer> {
    let book = books::usual(rules);
    let battle = Battle::new(&Scenario { rules, weather: WeatherPlan::Rolled, ..edit::blank() }, &book.tables).ok()?;
    let kind = |troop| {
        let profile = book.profile(&book.label(troop), false).ok()?;
        Some(Kind { profile, name: book.class(profile.troop.class).name.clone() })
    };
    let own = book.troops([Grade::O]).map(kind).collect::<Option<_>>()?;
    let covers = book.tables.going.keys().copied().collect();
    let pupil = Pupil { battle: &battle, side: Side::Attacker, own, enemy: Vec::new(), covers, any_battle: true };
    let mut troops = Chart { note: note(book), ..pupil.troops() };
    for (row, kind) in troops.rows.iter_mut().zip(&pupil.own) {
        row[1] = format!("{:?}", kind.profile.troop.class);
    }
    Some(Primer { troops, topics: pupil.topics(), ..Primer::default() })
}

fn note(book: &Rulebook) -> String {
    let figures: Vec<String> =
        book.tables.figures.iter().map(|(word, row)| format!("{word} {}", book.label(row.troop))).collect();
    let mut sentences = vec![format!("a base width is {} paces (p)", book.paces_per_bw)];
    sentences.extend(
        (!book.tables.ungraded)
            .then(|| format!("grade (F) adds {} to each move", book.paces(book.distance(Distance::FastBonus)))),
    );
    let short = book.tables.classes.iter().filter_map(|(class, row)| Some((class, row.inferior_range?)));
    sentences.extend(short.map(|(class, range)| format!("{class:?}(I) has a range of {range}p")));
    sentences.push(format!("the figures: {}", figures.join(", ")));
    sentences.iter().map(|it| capital(it) + ".").collect::<Vec<_>>().join(" ")
}
