//! Cuts the Japanese font down to the few letters that a page uses, so that it can be carried inside an SVG or HTML file.

use std::collections::BTreeSet;

fn number(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    Some(bytes.get(at..at + length)?.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte)))
}

/// The font with the outlines of all other glyphs left out. It must have long offsets, and no glyph made of others.
pub(super) fn keeping(font: &[u8], kept: &BTreeSet<u16>) -> Option<Vec<u8>> {
    let entry = |nth: usize| {
        let (at, length) = (number(font, 20 + 16 * nth, 4)?, number(font, 24 + 16 * nth, 4)?);
        Some((font.get(12 + 16 * nth..16 + 16 * nth)?, font.get(at..at + length)?))
    };
    let tables: Vec<(&[u8], &[u8])> = (0..number(font, 4, 2)?).map(entry).collect::<Option<_>>()?;
    let table = |name: &[u8]| tables.iter().find(|(tag, _)| *tag == name).map(|(_, bytes)| *bytes);
    let (old_outlines, old_offsets) = (table(b"glyf")?, table(b"loca")?);
    let (mut outlines, mut offsets) = (Vec::new(), vec![0; 4]);
    for glyph in 0..(old_offsets.len() / 4).checked_sub(1)? {
        if glyph == 0 || kept.contains(&(glyph as u16)) {
            let (from, to) = (number(old_offsets, 4 * glyph, 4)?, number(old_offsets, 4 * glyph + 4, 4)?);
            outlines.extend(old_outlines.get(from..to)?);
        }
        offsets.extend((outlines.len() as u32).to_be_bytes());
    }

    let (mut head, mut body) = (font.get(..12)?.to_vec(), Vec::new());
    for &(tag, old) in &tables {
        let bytes = match tag {
            b"glyf" => &outlines,
            b"loca" => &offsets,
            _ => old,
        };
        let start = body.len();
        body.extend(bytes);
        body.resize(body.len().next_multiple_of(4), 0);
        let words = (start..body.len()).step_by(4).filter_map(|at| number(&body, at, 4));
        let checksum = words.fold(0_u32, |sum, word| sum.wrapping_add(word as u32));
        head.extend(tag);
        head.extend(
            [checksum, (12 + 16 * tables.len() + start) as u32, bytes.len() as u32].map(u32::to_be_bytes).concat(),
        );
    }
    Some([head, body].concat())
}
