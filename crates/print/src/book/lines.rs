//! Breaks text into lines.

use crate::draw::{Drawing, Point, Style, Typesetter, at};

/// Stretches of text in different styles, each with its distance from the start of the line.
#[derive(Clone, Default)]
pub(super) struct Line {
    spans: Vec<(f64, String, Style)>,
    width: f64,
}

impl Line {
    /// A line that is not set to the left must be in one style.
    pub fn write(&self, start: Point, drawing: &mut Drawing) {
        self.spans.iter().for_each(|(x, words, style)| drawing.write(start + at(*x, 0.0), words.trim_end(), *style));
    }

    fn push(&mut self, word: &str, style: Style, width: f64) {
        match self.spans.last_mut() {
            Some((_, words, last)) if *last == style => words.push_str(word),
            _ => self.spans.push((self.width, word.to_owned(), style)),
        }
        self.width += width;
    }
}

/// There is always at least one. A word wider than a line is broken anywhere.
pub(super) fn wrap(spans: &[(&str, Style)], width: f64, setter: &Typesetter) -> Vec<Line> {
    let (mut lines, mut line) = (Vec::new(), Line::default());
    for &(text, style) in spans {
        let mut add = |word: &str| {
            if line.width > 0.0 && line.width + setter.width(word.trim_end(), style) > width + 1e-6 {
                lines.push(std::mem::take(&mut line));
            }
            line.push(word, style, setter.width(word, style));
        };
        for word in words(text) {
            if setter.width(word.trim_end(), style) > width + 1e-6 {
                word.split_inclusive(|_| true).for_each(&mut add);
            } else {
                add(word);
            }
        }
    }
    lines.push(line);
    lines
}

/// The stretches between which a line may end. Japanese has no spaces, and breaks before anything but a stop.
pub(super) fn words(text: &str) -> Vec<&str> {
    let is_wide = |letter: char| matches!(letter, '\u{3000}'..='\u{9fff}' | '\u{f900}'..='\u{ffef}');
    let (mut words, mut start, mut last) = (Vec::new(), 0, 'a');
    for (at, letter) in text.char_indices() {
        let clings =
            letter == ' ' || "、。，．）」』！？ー・\u{3099}\u{309a}".contains(letter) || "（「『".contains(last);
        if !clings && (last == ' ' || is_wide(last) && is_wide(letter)) {
            words.push(&text[start..at]);
            start = at;
        }
        last = letter;
    }
    words.push(&text[start..]);
    words
}
