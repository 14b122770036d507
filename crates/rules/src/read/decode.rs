//! Turns a file's bytes into text, whichever editor saved it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Problem, Problems};

/// Reads UTF-8 or UTF-16, drops a byte-order mark, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Problems> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        // Every file starts with an ASCII character, which gives unmarked UTF-16 away.
        [1..=127, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if text.contains('\0') {
        let problem = Problem::new(0..0, "this is not a text file", "save it as plain text, in UTF-8");
        return Err(Problems::one(String::new(), problem));
    }
    // Guessing at Windows-1252 or Shift JIS would garble names without a word.
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| damaged) {
        None => Ok(text),
        Some(at) => {
            let cause = format!("this character is not valid {}", encoding.name());
            let span = at..at + char::REPLACEMENT_CHARACTER.len_utf8();
            Err(Problems::one(text, Problem::new(span, cause, "save the file again with UTF-8 as its encoding")))
        }
    }
}
