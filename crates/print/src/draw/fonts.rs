//! Turns words into glyphs, each from the first font that has it, and measures them.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::rc::Rc;

use rustybuzz::{Direction, ShapePlan, UnicodeBuffer, script};

use super::{Style, plain};
use crate::Misprint;

/// TrueType files. The program has them already for its window, so it lends them.
#[derive(Clone, Copy)]
pub struct Fonts {
    pub title: &'static [u8],
    pub text: &'static [u8],
    pub bold: &'static [u8],
    pub japanese: &'static [u8],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Title,
    Text,
    Bold,
    Japanese,
}

impl Face {
    pub(super) const ALL: [Face; 4] = [Face::Title, Face::Text, Face::Bold, Face::Japanese];
}

/// Stands for a letter that no font has.
const GAP: char = '□';

/// Lengths are in ems.
#[derive(Clone)]
pub(super) struct Glyph {
    pub face: Face,
    pub id: u32,
    pub advance: f64,
    /// The bytes of the word that it shows.
    pub letters: Range<usize>,
}

type Words = HashMap<String, Rc<[Glyph]>>;

pub struct Typesetter {
    pub(super) files: [&'static [u8]; 4],
    faces: Vec<(rustybuzz::Face<'static>, ShapePlan)>,
    shaped: RefCell<[Words; 4]>,
    missing: RefCell<BTreeSet<char>>,
}

impl Typesetter {
    pub fn new(fonts: &Fonts) -> Result<Typesetter, Misprint> {
        let files = [fonts.title, fonts.text, fonts.bold, fonts.japanese];
        let open = |file: &&'static [u8]| {
            let face = rustybuzz::Face::from_slice(file, 0)?;
            let plan = ShapePlan::new(&face, Direction::LeftToRight, Some(script::LATIN), None, &[]);
            Some((face, plan))
        };
        let faces = files.iter().map(open).collect::<Option<_>>().ok_or_else(damaged)?;
        Ok(Typesetter { files, faces, shaped: RefCell::default(), missing: RefCell::default() })
    }

    pub fn width(&self, words: &str, style: Style) -> f64 {
        let width = |word| self.shape(word, style.face).iter().map(|it| it.advance).sum::<f64>();
        plain(words).split_inclusive(' ').map(width).sum::<f64>() * style.size
    }

    /// Cut short, with an ellipsis, if it is wider than this.
    pub fn shorten(&self, words: &str, style: Style, width: f64) -> String {
        if self.width(words, style) <= width {
            return words.to_owned();
        }
        let ends: Vec<usize> = words.char_indices().map(|(at, _)| at).collect();
        let cut = |end: usize| format!("{}…", words[..end].trim_end());
        let fitting = ends.partition_point(|&end| self.width(&cut(end), style) <= width);
        fitting.checked_sub(1).map_or(String::new(), |last| cut(ends[last]))
    }

    /// Names the letters that have been asked for and that no font has.
    pub fn warning(&self) -> Option<String> {
        let missing = self.missing.borrow();
        let shown: Vec<String> = missing.iter().take(12).map(|it| format!("{it} (U+{:04X})", u32::from(*it))).collect();
        let more = if missing.len() > shown.len() { format!(" and {} more", missing.len() - 12) } else { "".into() };
        (!missing.is_empty()).then(|| {
            format!(
                "no font here has {}{more}, which may print as {GAP}; spell the name in Latin letters, kana or kanji",
                shown.join(", ")
            )
        })
    }

    /// The face that a letter is taken from.
    pub(super) fn face_for(&self, letter: char, wanted: Face) -> Option<Face> {
        [wanted, Face::Text, Face::Japanese].into_iter().find(|&it| self.glyph(letter, it).is_some())
    }

    pub(super) fn glyph(&self, letter: char, face: Face) -> Option<u16> {
        self.faces[face as usize].0.glyph_index(letter).map(|it| it.0)
    }

    pub(super) fn shape(&self, word: &str, wanted: Face) -> Rc<[Glyph]> {
        if let Some(glyphs) = self.shaped.borrow()[wanted as usize].get(word) {
            return glyphs.clone();
        }
        // A letter that no font has stays with the one before: it may be a macron that joins it.
        let mut runs: Vec<(Face, Range<usize>)> = Vec::new();
        for (at, letter) in word.char_indices() {
            let (face, end) = (self.face_for(letter, wanted), at + letter.len_utf8());
            match runs.last_mut() {
                Some((last, run)) if face.is_none_or(|it| it == *last) => run.end = end,
                _ => runs.push((face.unwrap_or(wanted), at..end)),
            }
        }
        let glyphs: Rc<[Glyph]> = runs.into_iter().flat_map(|(face, run)| self.shape_run(word, run, face)).collect();
        self.shaped.borrow_mut()[wanted as usize].insert(word.to_owned(), glyphs.clone());
        glyphs
    }

    fn shape_run(&self, word: &str, run: Range<usize>, face: Face) -> Vec<Glyph> {
        let (font, plan) = &self.faces[face as usize];
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&word[run.clone()]);
        buffer.set_direction(Direction::LeftToRight);
        buffer.set_script(script::LATIN);
        let shaped = rustybuzz::shape_with_plan(font, plan, buffer);
        let starts: Vec<usize> = shaped.glyph_infos().iter().map(|it| run.start + it.cluster as usize).collect();
        let glyph = |(nth, &start): (usize, &usize)| {
            let letters = start..starts[nth..].iter().copied().find(|&it| it > start).unwrap_or(run.end);
            let advance = f64::from(shaped.glyph_positions()[nth].x_advance) / f64::from(font.units_per_em());
            match shaped.glyph_infos()[nth].glyph_id {
                0 => {
                    let lacking = word[letters.clone()].chars().filter(|&it| self.face_for(it, face).is_none());
                    self.missing.borrow_mut().extend(lacking);
                    Glyph {
                        face: Face::Text,
                        id: self.glyph(GAP, Face::Text).map_or(0, u32::from),
                        advance: 1.0,
                        letters,
                    }
                }
                id => Glyph { face, id, advance, letters },
            }
        };
        starts.iter().enumerate().map(glyph).collect()
    }
}

pub(super) fn damaged() -> Misprint {
    Misprint("a font built into this program is damaged; install Gunbai again".into())
}
