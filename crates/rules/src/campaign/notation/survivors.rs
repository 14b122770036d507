//! A list of survivors as it is jotted down beside a table.

use unicode_normalization::UnicodeNormalization;

use crate::stored::Clan;

const NUMBERS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Each thing that is named, as an order spells it: "A1 to A3 and two gunners" is `a1-a3` and `2 gunners`.
pub(super) fn items(typed: &str) -> Vec<String> {
    let text = Clan::plain(&typed.nfkc().collect::<String>()).replace(['–', '—', '−'], "-").replace(['×', '*'], "x");
    let text = text.replace(" to ", "-").split('-').map(str::trim).collect::<Vec<_>>().join("-").replace(" and ", ",");
    let mut items = Vec::new();
    for part in text.trim_end().trim_end_matches('.').split([',', ';', '+', '&', '\n', '、']) {
        let mut words: Vec<&str> = part.split_whitespace().filter(|it| !["a", "an", "x"].contains(it)).collect();
        if matches!(words[..], [_, last] if count(last).is_some()) {
            words.reverse();
        }
        let mut words = words.into_iter();
        while let Some(word) = words.next() {
            items.push(match count(word) {
                Some(count) => format!("{count} {}", words.next().unwrap_or_default()),
                None if word == "nobody" => "none".into(),
                None => word.into(),
            });
        }
    }
    items
}

/// "2", "2x", "x2" or "two".
fn count(word: &str) -> Option<usize> {
    word.trim_matches('x').parse().ok().or_else(|| Some(NUMBERS.iter().position(|it| *it == word)? + 1))
}
