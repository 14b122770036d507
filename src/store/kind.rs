//! Tells what a file is meant to be from how it starts, however wrong the rest may be.

use gunbai_rules::{read, save};

pub(super) const SAVE_START: &str = r#"{"format":"#;

/// Past any byte-order mark and the zeros of UTF-16.
fn start(bytes: &[u8]) -> String {
    bytes.iter().take(4096).filter(|byte| byte.is_ascii_graphic()).map(|&byte| char::from(byte)).collect()
}

/// Of a battle or of a campaign.
pub(super) fn is_save(bytes: &[u8]) -> bool {
    save::looks_like_save(&start(bytes))
}

/// As Gunbai writes one. One that an editor has spaced out or encoded afresh counts.
pub(super) fn is_own_save(bytes: &[u8]) -> bool {
    start(bytes).starts_with(SAVE_START)
}

/// Even one whose header is damaged, or from a newer Gunbai.
pub(super) fn is_campaign(bytes: &[u8]) -> bool {
    is_save(bytes) && start(bytes).contains(r#""campaign":{"#)
}

/// Of a Test of Honour campaign, even one whose header is damaged.
pub(super) fn is_ledger(bytes: &[u8]) -> bool {
    is_save(bytes) && start(bytes).contains(r#""honour_campaign":{"#)
}

pub(super) fn is_map(bytes: &[u8]) -> bool {
    let Ok(text) = read::decode(bytes) else { return false };
    let mut rest = text.trim_start();
    while let Some(end) = [("//", "\n"), ("/*", "*/"), ("#![", "]")].iter().find(|it| rest.starts_with(it.0)) {
        rest = rest.split_once(end.1).map_or("", |(_, after)| after.trim_start());
    }
    let name = rest.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    name.eq_ignore_ascii_case("Map") || rest.starts_with('(') && rest.contains("provinces:")
}
