//! The typefaces, built into the program once for the window and for paper.

use gunbai_print::Fonts;

pub static FONTS: Fonts = Fonts {
    title: include_bytes!("../../assets/fonts/title.ttf"),
    text: include_bytes!("../../assets/fonts/text.ttf"),
    bold: include_bytes!("../../assets/fonts/bold.ttf"),
    japanese: include_bytes!("../../assets/fonts/japanese.ttf"),
};

/// Fonts of this computer's that have these letters, each with the number of its face in its file.
#[cfg(feature = "window")]
pub fn fonts_with(letters: Vec<char>) -> Vec<(Vec<u8>, u32)> {
    let mut installed = fontdb::Database::new();
    installed.load_system_fonts();
    covering(&installed, letters)
}

#[cfg(feature = "window")]
fn covering(installed: &fontdb::Database, mut letters: Vec<char>) -> Vec<(Vec<u8>, u32)> {
    let mut faces: Vec<_> = installed.faces().collect();
    faces.sort_by_key(|it| (it.style != fontdb::Style::Normal, it.weight.0.abs_diff(400), &it.post_script_name));
    let useful = |file: &[u8], index: u32, letters: &mut Vec<char>| {
        let (face, before) = (ttf_parser::Face::parse(file, index).ok()?, letters.len());
        letters.retain(|&it| face.glyph_index(it).is_none());
        (letters.len() < before).then(|| (file.to_vec(), index))
    };
    let mut found = Vec::new();
    for face in faces {
        if !letters.is_empty() {
            found.extend(installed.with_face_data(face.id, |file, index| useful(file, index, &mut letters)).flatten());
        }
    }
    found
}

#[cfg(all(test, feature = "window"))]
mod tests {
    use super::*;

    #[test]
    fn only_a_font_that_has_a_missing_letter_is_borrowed() {
        let mut installed = fontdb::Database::new();
        [FONTS.title, FONTS.japanese].into_iter().for_each(|it| installed.load_font_data(it.to_vec()));
        assert!(covering(&installed, vec!['武', '田', '이']) == [(FONTS.japanese.to_vec(), 0)]);
    }
}
