//! Turns a sheet's bytes into text. A spreadsheet saves in its country's encoding, and does not say which.

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Problem, SIZE_LIMIT};

const SAVE_AS: &str = "in the spreadsheet choose Save As, and then CSV UTF-8";

/// Every line ends with `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let refuse = |cause: &str, cure: &str| Err(Problem::new(None, cause, cure));
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return refuse("this is a workbook (.xlsx, .xls or .ods), not a CSV file", SAVE_AS);
    } else if bytes.len() > SIZE_LIMIT {
        let cause = format!("the file is larger than the limit of {} MiB", SIZE_LIMIT >> 20);
        return refuse(&cause, "check that it is the right file");
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    match text.filter(|text| !text.contains('\0')) {
        Some(text) => Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")),
        None => refuse("this is not a text file, or it is damaged", SAVE_AS),
    }
}

fn unmarked(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, half of each letter of the headings is zero.
    let zeros = |from: usize| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    if zeros(0).max(zeros(1)) >= "troop".len() {
        if zeros(1) > zeros(0) { UTF_16LE } else { UTF_16BE }
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else if SHIFT_JIS.decode_without_bom_handling_and_without_replacement(bytes).is_some_and(|it| is_japanese(&it)) {
        SHIFT_JIS
    } else {
        WINDOWS_1252
    }
}

/// Western accents can also be read as Shift JIS, but come out as rare kanji, or stuck to Latin letters.
fn is_japanese(text: &str) -> bool {
    let letters: Vec<char> = format!(" {text} ").chars().collect();
    let is_common = |letter: char| matches!(*SHIFT_JIS.encode(letter.encode_utf8(&mut [0; 4])).0, [0x81..=0x9f, _]);
    letters.windows(3).any(|three| {
        let apart = !three.iter().any(char::is_ascii_alphabetic);
        apart && is_common(three[1]) || three.iter().all(|it| ('ｦ'..='ﾟ').contains(it))
    })
}
