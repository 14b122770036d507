//! One pass before RON sees a file: it mends a word processor's quotes, blanks out comments and matches brackets.

use std::ops::Range;

use super::Problem;

const NESTING_LIMIT: usize = 32;

/// Two copies of a file, with the same offsets.
#[derive(Default)]
pub(crate) struct Scanned {
    /// To be shown.
    pub text: String,
    /// To be parsed: spaces stand for comments and attributes.
    pub code: String,
    pub comments: Vec<Range<usize>>,
    /// The first quote, comment or bracket that does not close as it should.
    pub problem: Option<Problem>,
}

pub(crate) fn scan(typed: &str) -> Scanned {
    let mut scanned = Scanned::default();
    let mut open = Vec::new();
    let mut rest = typed;
    while let Some(letter) = rest.chars().next() {
        match scanned.token(letter, rest, &mut open) {
            Ok(length) => rest = &rest[length..],
            Err(problem) => {
                scanned.copy(rest);
                scanned.problem = Some(problem);
                return scanned;
            }
        }
    }
    scanned.problem = open.pop().map(|(at, closer)| {
        Problem::new(at..at + 1, "this bracket is never closed", format!("add the `{closer}` that ends it"))
    });
    scanned
}

impl Scanned {
    /// Takes in what `rest` starts with, and says how long that was.
    fn token(&mut self, letter: char, rest: &str, open: &mut Vec<(usize, char)>) -> Result<usize, Problem> {
        let at = self.text.len();
        let here = |cause: String, cure: &str| Problem::new(at..at + letter.len_utf8(), cause, cure);
        let unclosed = |what: &str, cure| here(format!("this {what} is never closed"), cure);
        let meant = narrow(letter);
        match meant {
            '/' if rest.starts_with("//") => return Ok(self.blank(&rest[..rest.find('\n').unwrap_or(rest.len())])),
            '/' if rest.starts_with("/*") => {
                let length = block_comment(rest).ok_or_else(|| unclosed("comment", "end it with `*/`"))?;
                return Ok(self.blank(&rest[..length]));
            }
            '#' if rest.starts_with("#![") => {
                let end = rest.find(']').ok_or_else(|| unclosed("attribute", "delete it: none is needed"))?;
                return Ok(self.blank(&rest[..=end]));
            }
            '#' => return Err(here("`#` does not start a comment in this file".into(), "use `//`")),
            'r' if rest[1..].trim_start_matches('#').starts_with('"') => {
                let length = raw_string(rest).ok_or_else(|| unclosed("text", "end it as it began"))?;
                self.copy(&rest[..length]);
                return Ok(length);
            }
            '"' | '“' | '”' | '„' => {
                return self.string(letter, rest).ok_or_else(|| unclosed("text", "end it with `\"`"));
            }
            '\'' | '‘' | '’' => return Err(here("text is in single quotes".into(), "use double quotes: \"...\"")),
            '(' | '[' | '{' if open.len() == NESTING_LIMIT => {
                let cause = format!("the nesting is deeper than the limit of {NESTING_LIMIT} levels");
                return Err(here(cause, "use fewer brackets inside one another"));
            }
            '(' => open.push((at, ')')),
            '[' => open.push((at, ']')),
            '{' => open.push((at, '}')),
            ')' | ']' | '}' => match open.pop() {
                Some((_, closer)) if closer == meant => {}
                Some((start, closer)) => {
                    let line = self.text[..start].matches('\n').count() + 1;
                    let cause = format!("`{letter}` does not match the bracket opened on line {line}");
                    return Err(here(cause, &format!("close that one first, with `{closer}`")));
                }
                None => return Err(here(format!("`{letter}` closes nothing"), "delete it, or an earlier one")),
            },
            _ => {}
        }
        self.push(match meant {
            '\n' | '\t' => letter,
            _ if letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}') => ' ',
            _ => meant,
        });
        Ok(letter.len_utf8())
    }

    /// Copies a string with straight quotes at its ends. Quotes inside it stay as they are.
    fn string(&mut self, opener: char, rest: &str) -> Option<usize> {
        let body = &rest[opener.len_utf8()..];
        let straight = unescaped(body).take_while(|_| opener == '"').find(|(_, letter)| *letter == '"');
        let sound = straight.filter(|&(at, _)| ends_value(&body[at + 1..]));
        let (end, closer) = sound.or_else(|| curly_end(body, opener))?;
        self.push('"');
        let mut copied = 0;
        for (at, _) in unescaped(&body[..end]).filter(|(_, letter)| *letter == '"') {
            self.copy(&body[copied..at]);
            self.push('\\');
            copied = at;
        }
        self.copy(&body[copied..end]);
        self.push('"');
        Some(opener.len_utf8() + end + closer.len_utf8())
    }

    fn push(&mut self, letter: char) {
        self.text.push(letter);
        self.code.push(letter);
    }

    fn copy(&mut self, text: &str) {
        self.text.push_str(text);
        self.code.push_str(text);
    }

    fn blank(&mut self, text: &str) -> usize {
        self.comments.push(self.text.len()..self.text.len() + text.len());
        self.text.push_str(text);
        self.code.extend(text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        text.len()
    }
}

/// What is meant outside a text by a word processor's dash, or by a Japanese keyboard's wide signs and digits.
fn narrow(letter: char) -> char {
    match letter {
        '−' | '–' => '-',
        '、' => ',',
        '（' | '）' | '，'..='．' | '０'..='：' | '［' | '］' | '｛' | '｝' => {
            char::from_u32(u32::from(letter) - 0xfee0).unwrap_or(letter)
        }
        _ => letter,
    }
}

/// Where a string ends that does not have straight quotes at both ends.
fn curly_end(body: &str, opener: char) -> Option<(usize, char)> {
    let mut inner = 0_usize;
    for (at, letter) in unescaped(body).filter(|(_, letter)| matches!(letter, '"' | '“' | '”')) {
        let ends = ends_value(&body[at + letter.len_utf8()..]);
        match letter {
            // A comma is missing after it, unless it has run on into the next line's text.
            '"' if opener == '"' => return (!body[..at].contains('\n')).then_some((at, letter)),
            '“' if !ends => inner += 1,
            '”' if inner > 0 => inner -= 1,
            '”' if opener != '"' && body[at..].chars().nth(1) == Some('\n') => return Some((at, letter)),
            _ if ends => return Some((at, letter)),
            _ => {}
        }
    }
    None
}

fn unescaped(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut escaped = false;
    text.char_indices().filter(move |&(_, letter)| {
        let plain = !escaped;
        escaped = plain && letter == '\\';
        plain
    })
}

fn ends_value(after: &str) -> bool {
    let next = after.trim_start();
    next.chars().next().is_none_or(|it| ",:)]}".contains(narrow(it)))
        || next.starts_with("//")
        || next.starts_with("/*")
}

pub(super) fn raw_string(rest: &str) -> Option<usize> {
    let quote = rest.find('"')?;
    let ending = format!("\"{}", &rest[1..quote]);
    Some(quote + 1 + rest[quote + 1..].find(&ending)? + ending.len())
}

/// Block comments nest.
fn block_comment(rest: &str) -> Option<usize> {
    let (mut at, mut depth) = (2, 1_usize);
    while depth > 0 {
        (at, depth) = match rest.as_bytes().get(at..at + 2)? {
            b"/*" => (at + 2, depth + 1),
            b"*/" => (at + 2, depth - 1),
            _ => (at + 1, depth),
        };
    }
    Some(at)
}
