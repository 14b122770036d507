//! Finds the members between a pair of brackets. RON could, but would parse all that is inside them again at each level.

use super::scan::raw_string;

/// With the spaces round them. The text must have no comments.
pub(super) fn members(text: &str, opener: char, closer: char) -> Option<Vec<&str>> {
    let (mut rest, mut members) = (text.strip_prefix(opener)?.strip_suffix(closer)?, Vec::new());
    while let Some(comma) = outside_brackets(rest, b',') {
        members.push(&rest[..comma]);
        rest = &rest[comma + 1..];
    }
    members.extend((!rest.trim().is_empty()).then_some(rest));
    Some(members)
}

/// The first place at which a sign stands in neither brackets nor quotes.
pub(super) fn outside_brackets(text: &str, sign: u8) -> Option<usize> {
    let (mut at, mut depth, mut quoted) = (0, 0_usize, false);
    loop {
        match *text.as_bytes().get(at)? {
            b'"' => quoted = !quoted,
            b'\\' if quoted => at += 1,
            _ if quoted => {}
            b'r' if text[at + 1..].trim_start_matches('#').starts_with('"') => at += raw_string(&text[at..])? - 1,
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.checked_sub(1)?,
            byte if byte == sign && depth == 0 => return Some(at),
            _ => {}
        }
        at += 1;
    }
}
