//! What one cell means, and how text is kept from being taken for a formula.

use gunbai_rules::registry::{self, TroopKind};
use gunbai_rules::stored::Scenario;
use gunbai_rules::{Side, did_you_mean, edit};

/// A cause and its cure.
pub(super) type Wrong = (String, String);

/// In lower case, with single spaces, and without macrons or full-width forms.
pub(super) fn plain(cell: &str) -> String {
    let narrow = |letter: char| match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - 0xfee0),
        'ō' | 'ô' => Some('o'),
        '\u{304}' | '\u{302}' | '\u{200b}' | '\u{feff}' => None,
        _ => Some(letter),
    };
    let narrowed: String = cell.to_lowercase().chars().filter_map(narrow).collect();
    narrowed.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// With the apostrophe that tells a spreadsheet that it is text.
pub(super) fn guarded(text: &str) -> String {
    if is_formula(text) { format!("'{text}") } else { text.to_owned() }
}

pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|it| is_formula(it)).unwrap_or(cell)
}

pub(super) fn excerpt(cell: &str) -> String {
    let kept: String = cell.chars().take(40).collect();
    if kept.len() < cell.len() { kept + "…" } else { kept }
}

/// An empty cell is 1. "1.000" is refused, as it is a thousand in half of Europe.
pub(super) fn count(cell: &str, most: usize) -> Result<usize, Wrong> {
    let typed = plain(cell);
    let (whole, decimals) =
        typed.trim_start_matches('\'').split_once(['.', ',']).unwrap_or((typed.trim_start_matches('\''), ""));
    let is_whole = decimals.len() != 3 && decimals.bytes().all(|it| it == b'0');
    match whole.parse() {
        _ if typed.is_empty() => Ok(1),
        Ok(count) if is_whole && count <= most => Ok(count),
        _ => {
            let cause = format!("the count `{}` is not a whole number from 0 to {most}", excerpt(cell));
            Err((cause, "give the number of bases, such as 3".into()))
        }
    }
}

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
}

impl Troops {
    pub fn usual() -> Troops {
        let listed = |system: &registry::System| {
            let scenario = Scenario { rules: system.rules, ..edit::blank() };
            Listed { kinds: registry::troops(&scenario, Side::Defender), scenario }
        };
        Troops(registry::SYSTEMS.map(listed).into())
    }

    pub fn find(&self, cell: &str) -> Result<TroopKind, Wrong> {
        self.0.iter().find_map(|it| it.find(cell)).ok_or_else(|| self.0[0].unknown(cell))
    }
}

impl Listed {
    /// As a scenario spells it, as a menu shows it or as a sentence names it, in the singular or the plural.
    fn find(&self, cell: &str) -> Option<TroopKind> {
        let typed = plain(cell);
        let singular = |word: &str| word.strip_suffix('s').map_or_else(|| word.replace("men", "man"), str::to_owned);
        let spelled = |word: &str| registry::troop(&self.scenario, Side::Defender, word);
        let labelled = |label: &str| self.kinds.iter().find(|it| singular(&plain(&it.label)) == singular(label));
        let by_figure = || {
            let alike = self.kinds.iter().filter(|it| singular(it.figure.troops()) == singular(&typed));
            alike.min_by_key(|it| !it.label.starts_with("Ordinary"))
        };
        let named = || labelled(&typed).or_else(|| labelled(&format!("ordinary {typed}"))).or_else(by_figure).cloned();
        let known_as = || spelled(OTHER_NAMES.iter().find(|(_, names)| names.contains(&singular(&typed).as_str()))?.0);
        spelled(&typed).or_else(|| spelled(&singular(&typed))).or_else(named).or_else(known_as)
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
