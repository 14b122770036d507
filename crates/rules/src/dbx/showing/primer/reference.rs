//! A whole system's rules in short, for no battle in particular.

use super::{Kind, Pupil};
use crate::dbx::{Battle, Distance, Grade, Rulebook, books};
use crate::stored::{Rules, Scenario, WeatherPlan};
use crate::view::primer::{Chart, Primer};
use crate::words::capital;
use crate::{Side, edit};

pub(in crate::dbx) fn reference(rules: Rules) -> Option<Primer> {
    let book = books::usual(rules);
    let battle = Battle::new(&Scenario { rules, weather: WeatherPlan::Rolled, ..edit::blank() }, &book.tables).ok()?;
    let kind = |troop| {
        let profile = book.profile(&book.label(troop), false).ok()?;
        Some(Kind { others: String::new(), profile, name: book.class(profile.troop.class).name.clone() })
    };
    let own = book.troops([Grade::O]).map(kind).collect::<Option<_>>()?;
    let covers = book.tables.going.keys().copied().collect();
    let pupil = Pupil { battle: &battle, side: Side::Attacker, own, enemy: Vec::new(), covers, any_battle: true };
    let mut troops = Chart { note: note(book), ..pupil.troops() };
    for (row, kind) in troops.rows.iter_mut().zip(&pupil.own) {
        row[1] = format!("{:?}", kind.profile.troop.class);
    }
    let mut topics = pupil.topics();
    topics.iter_mut().for_each(|it| it.rules = tightened(std::mem::take(&mut it.rules)));
    Some(Primer { troops, topics, ..Primer::default() })
}

/// Classes with the same fates share a paragraph, and so do rules of a few words, or they would not fit a page.
fn tightened(rules: Vec<(String, String)>) -> Vec<(String, String)> {
    let is_short = |(lead, words): &(String, String)| lead.len() + words.len() < 48 && words.ends_with('.');
    let (mut kept, mut after_short) = (Vec::<(String, String)>::new(), false);
    for rule in rules {
        let joins = std::mem::replace(&mut after_short, is_short(&rule)) && after_short;
        if let Some(alike) = kept.iter_mut().find(|it| it.1 == rule.1 && it.0.ends_with('.')) {
            alike.0 = format!("{}, {}", alike.0.trim_end_matches('.'), rule.0);
        } else if let Some(last) = kept.last_mut().filter(|_| joins) {
            last.1 = format!("{} {}", last.1, format!("{} {}", rule.0, rule.1).trim_start());
        } else {
            kept.push(rule);
        }
    }
    kept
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
