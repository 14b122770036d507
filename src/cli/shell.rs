//! Words as they must be typed, in the commands that Gunbai suggests.

use std::ffi::OsStr;
use std::path::MAIN_SEPARATOR;

pub(super) fn quoted(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let is_plain = |it: char| it.is_alphanumeric() || "_-./:=".contains(it) || it == MAIN_SEPARATOR;
    // zsh takes a word that starts with `=` for the name of a program.
    if word.chars().all(is_plain) && !word.starts_with('=') {
        word.into_owned()
    } else if cfg!(windows) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
