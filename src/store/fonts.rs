//! The typefaces, built into the program once for the window and for paper.

use gunbai_print::Fonts;

pub static FONTS: Fonts = Fonts {
    title: include_bytes!("../../assets/fonts/title.ttf"),
    text: include_bytes!("../../assets/fonts/text.ttf"),
    bold: include_bytes!("../../assets/fonts/bold.ttf"),
    japanese: include_bytes!("../../assets/fonts/japanese.ttf"),
};
