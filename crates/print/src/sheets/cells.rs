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
