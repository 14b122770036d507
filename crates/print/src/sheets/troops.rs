//! Tells a troop from any of the names that a sheet may give it.

use gunbai_rules::registry::{self, TroopKind};
use gunbai_rules::stored::Scenario;
use gunbai_rules::words::excerpt;
use gunbai_rules::{Side, did_you_mean, edit};

use super::cells::{Wrong, plain};

/// What the period's books and figure makers call them, in the singular.
const OTHER_NAMES: [(&str, &[&str]); 5] = [
    ("gunner", &["teppo", "teppo ashigaru", "ashigaru teppo", "ashigaru gunner", "arquebusier", "鉄砲"]),
    ("spearman", &["yari", "ashigaru", "yari ashigaru", "ashigaru yari", "ashigaru spearman", "足軽"]),
    ("swordsman", &["samurai", "foot samurai", "侍"]),
    ("Ln(F)", &["cavalry", "mounted samurai", "samurai cavalry", "騎馬"]),
    ("Bw(O)", &["foot archer", "yumi", "ashigaru archer"]),
];

/// The troops that a sheet may name: those of every rule system, as it may be meant for any.
pub(super) struct Troops(Vec<Listed>);

struct Listed {
    scenario: Scenario,
    kinds: Vec<TroopKind>,
    /// Of each kind, plain and in the singular.
    labels: Vec<String>,
}

impl Troops {
    pub fn usual() -> Troops {
        let listed = |system: &registry::System| {
            let scenario = Scenario { rules: system.rules, ..edit::blank() };
            let kinds = registry::troops(&scenario, Side::Defender);
            Listed { labels: kinds.iter().map(|it| singular(&plain(&it.label))).collect(), kinds, scenario }
        };
        Troops(registry::SYSTEMS.map(listed).into())
    }

    pub fn find(&self, cell: &str) -> Result<TroopKind, Wrong> {
        // No troop has a name that is too long to quote.
        let typed = excerpt(&plain(cell));
        self.0.iter().find_map(|it| it.find(&typed)).ok_or_else(|| self.0[0].unknown(cell))
    }
}

impl Listed {
    /// As a scenario spells it, as a menu shows it or as a sentence names it, in the singular or the plural.
    fn find(&self, typed: &str) -> Option<TroopKind> {
        let one = singular(typed);
        let spelled = |word: &str| registry::troop(&self.scenario, Side::Defender, word);
        let labelled = |label: &str| self.kinds.get(self.labels.iter().position(|it| it == label)?);
        let by_figure = || {
            let alike = self.kinds.iter().filter(|it| singular(it.figure.troops()) == one);
            alike.min_by_key(|it| !it.label.starts_with("Ordinary"))
        };
        let named = || labelled(&one).or_else(|| labelled(&format!("ordinary {one}"))).or_else(by_figure).cloned();
        let known_as = || spelled(OTHER_NAMES.iter().find(|(_, names)| names.contains(&one.as_str()))?.0);
        spelled(typed).or_else(|| spelled(&one)).or_else(named).or_else(known_as)
    }

    fn unknown(&self, cell: &str) -> Wrong {
        let words = self.kinds.iter().map(|it| it.word.as_str());
        let figures: Vec<&str> = words.clone().filter(|it| !it.contains('(')).collect();
        let cure = match did_you_mean(cell, words) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("use one of {}, or a class and grade such as Bd(O)", figures.join(", ")),
        };
        let cause =
            if cell.is_empty() { "it names no troop".into() } else { format!("there is no troop `{}`", excerpt(cell)) };
        (cause, cure)
    }
}

fn singular(word: &str) -> String {
    word.strip_suffix('s').map_or_else(|| word.replace("men", "man"), str::to_owned)
}
