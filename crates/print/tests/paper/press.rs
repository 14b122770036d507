//! Prints things, and reads them back.

use std::process::Command;
use std::sync::LazyLock;

use gunbai_print::plan::{self, Options, Reader};
use gunbai_print::report::{self, Format};
use gunbai_print::{Fonts, Printed};
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::{Author, BySide, Match, Terms, read, registry};

pub static FONTS: LazyLock<Fonts> = LazyLock::new(|| {
    let font =
        |name| &*std::fs::read(format!("{}/../../assets/fonts/{name}.ttf", env!("CARGO_MANIFEST_DIR"))).unwrap().leak();
    Fonts { title: font("title"), text: font("text"), bold: font("bold"), japanese: font("japanese") }
});

pub fn scenario(ron: &str) -> Scenario {
    read::scenario(ron.as_bytes()).unwrap_or_else(|problems| panic!("{problems}"))
}

pub fn options(scenario: &Scenario, reader: &str) -> Options {
    Options { reader: Reader::named(reader, scenario).unwrap(), ..Options::default() }
}

pub fn pdf(ron: &str, reader: &str) -> Printed {
    plan::pdf(&scenario(ron), &options(&scenario(ron), reader), &FONTS).unwrap()
}

pub fn svg(ron: &str, reader: &str) -> String {
    String::from_utf8(plan::svg(&scenario(ron), &options(&scenario(ron), reader), &FONTS).unwrap().bytes).unwrap()
}

/// Two people have given these orders, which are separated by `; `, and typed in their dice.
pub fn played(ron: &str, orders: &str) -> Box<dyn Match> {
    let terms = Terms { seats: BySide::new(|_| Seat::Person), seed: 1, manual_dice: true };
    let mut game = registry::start(&scenario(ron), terms).unwrap();
    for order in orders.split("; ").filter(|it| !it.is_empty()) {
        game.submit(order, Author::Person).unwrap_or_else(|why| panic!("{order}: {why}"));
    }
    game
}

pub fn quick_report(game: &dyn Match, format: Format) -> Printed {
    report::print(game, &report::Options { format, quick: true, ..Default::default() }, &FONTS).unwrap()
}

pub fn report_text(game: &dyn Match, format: Format) -> String {
    String::from_utf8(quick_report(game, format).bytes).unwrap()
}

pub fn poppler(program: &str, flags: &[&str], printed: &Printed) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), &printed.bytes).unwrap();
    let run = Command::new(program).args(flags).arg(file.path()).arg("-").output().expect("poppler-utils is installed");
    assert!(run.status.success() && run.stderr.is_empty(), "{}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

/// The words of each page, as they are laid out, with single spaces.
pub fn pages(printed: &Printed) -> Vec<String> {
    let text = poppler("pdftotext", &["-layout"], printed);
    text.split_terminator('\u{c}').map(|page| page.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[track_caller]
pub fn assert_holds(text: &str, phrases: &[&str]) {
    // Without a page's fonts and drawings.
    let shown = text.lines().filter(|it| it.len() < 6000).collect::<Vec<_>>().join("\n");
    phrases.iter().for_each(|phrase| assert!(text.contains(phrase), "no `{phrase}` in:\n{shown}"));
}
