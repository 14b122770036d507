//! What one cell means, and how text is kept from being taken for a formula.

use gunbai_rules::words::excerpt;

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
pub(crate) fn guarded(text: &str) -> String {
    if is_formula(text) { format!("'{text}") } else { text.to_owned() }
}

pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|it| is_formula(it)).unwrap_or(cell)
}

/// An empty cell is 1. "1.000" is refused, as it is a thousand in half of Europe.
pub(super) fn count(cell: &str, most: usize) -> Result<usize, Wrong> {
    let typed = plain(cell).replace(',', ".");
    let digits = typed.trim_end_matches("bases").trim_end_matches("base").trim_matches(['\'', ' ', 'x', '×']);
    let may_be_thousands = digits.split_once('.').is_some_and(|(_, after)| after.len() == 3 && !after.contains('e'));
    let is_count = |number: &f64| number.fract() == 0.0 && (0.0..=most as f64).contains(number);
    let cause = match digits.parse().ok().filter(is_count) {
        _ if typed.is_empty() => return Ok(1),
        _ if may_be_thousands => "may have decimals or thousands".into(),
        Some(count) => return Ok(count as usize),
        None => format!("is not a whole number from 0 to {most}"),
    };
    Err((format!("the count `{}` {cause}", excerpt(cell)), "give the number of bases in digits, such as 3".into()))
}
