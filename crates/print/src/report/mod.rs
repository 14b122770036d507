//! The story of a battle, finished or not, and its events as a flat list.

mod armies;
mod dice;
mod episodes;
mod export;
mod fortune;
mod maps;
mod passage;
mod swords;

use gunbai_rules::registry;
use gunbai_rules::stored::Scenario;
use gunbai_rules::view::{Cue, Idiom, Tone};
use gunbai_rules::{BySide, Match, Side, Turn};

use self::fortune::Fortune;
use self::passage::Passage;
pub use crate::Paper;
use crate::book::{Block, Book, Section, html};
use crate::draw::Typesetter;
use crate::setting::Setting;
use crate::words::counted;
use crate::{Fonts, Misprint, Printed};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// One page, which needs nothing from outside itself.
    #[default]
    Html,
    Pdf,
    /// A row for each event.
    Csv,
    Json,
}

impl Format {
    /// Each with the ending of its files' names.
    pub const ALL: [(&str, Format); 4] =
        [("html", Format::Html), ("pdf", Format::Pdf), ("csv", Format::Csv), ("json", Format::Json)];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub format: Format,
    pub paper: Paper,
    /// Leave out the chance of winning, which takes nearly all the time.
    pub quick: bool,
}

/// It plays each bound on many times, so keep it off a thread that draws frames.
pub fn print(game: &dyn Match, options: &Options, fonts: &Fonts) -> Result<Printed, Misprint> {
    let unpaged = |bytes| Printed { bytes, pages: None, warnings: Vec::new() };
    match options.format {
        Format::Csv => return export::csv(game).map(unpaged),
        Format::Json => return Ok(unpaged(export::json(game))),
        Format::Html | Format::Pdf => {}
    }
    let (setter, passages) = (Typesetter::new(fonts)?, passage::all(game));
    let fortune = if options.quick { Fortune::default() } else { Fortune::new(game, &passages) };
    let (scenario, open) = (&game.header().scenario, open_books(game));
    let setting = Setting::showing(scenario, open);
    let is_screen = options.format == Format::Html;
    let width = if is_screen { SCREEN } else { options.paper.room(false).x };
    // A save opens even if its scenario could no longer be set up.
    let report =
        Report { game, scenario, open, setting: setting.ok(), passages, fortune, setter: &setter, width, is_screen };
    if is_screen {
        // A browser has fonts of its own for any script, so there is nothing to warn of.
        return Ok(unpaged(html::page(&scenario.title, &report.standing(), &report.blocks(), &setter).into_bytes()));
    }
    let mut book = Book::new(&scenario.title, options.paper, &setter);
    book.begin_part("A battle report".into());
    book.add(Section::upright(report.blocks()));
    book.into_pdf()
}

/// The width that a web page's figures are drawn for, in millimetres: small enough for their words to be read on a phone.
const SCREEN: f64 = 112.0;

/// Until the battle is over, what a person is playing against is hidden, unless an umpire keeps the game.
fn open_books(game: &dyn Match) -> BySide<bool> {
    let (header, is_over) = (game.header(), matches!(game.position().turn(), Turn::Over(_)));
    BySide::new(|side| is_over || !header.has_person(side.enemy()) || header.umpired && header.has_person(side))
}

struct Report<'a> {
    game: &'a dyn Match,
    scenario: &'a Scenario,
    open: BySide<bool>,
    setting: Option<Setting>,
    /// The deployment, and then each bound.
    passages: Vec<Passage>,
    fortune: Fortune,
    setter: &'a Typesetter,
    width: f64,
    is_screen: bool,
}

impl Report<'_> {
    fn army(&self, side: Side) -> &str {
        &self.scenario.armies[side].name
    }

    fn idiom(&self) -> Idiom {
        registry::system(self.scenario.rules).idiom
    }

    fn is_skirmish(&self) -> bool {
        self.passages[0].after.iter().any(|it| it.figure.is_round())
    }

    /// What one of the things on the table is called.
    fn element(&self) -> &'static str {
        if self.is_skirmish() { "warrior" } else { "element" }
    }

    fn blocks(&self) -> Vec<Block> {
        let scenario = self.scenario;
        let armies = format!("{} attacks {}", self.army(Side::Attacker), self.army(Side::Defender));
        let mut blocks = vec![Block::Title {
            above: "A battle report".into(),
            title: scenario.title.clone(),
            below: scenario.date.iter().map(|it| format!("{it}  ·  ")).collect::<String>() + &armies,
        }];
        blocks.extend(scenario.briefing.clone().map(Block::Story));
        blocks.extend(self.setting.iter().flat_map(|it| &it.plot.aims).map(|(_, aim)| Block::Item(aim.clone())));
        blocks.extend(
            [self.field(), self.armies(), self.episodes(), self.turning_points(), self.dice(), self.result()].concat(),
        );
        blocks
    }

    /// How the battle ended or where it stands, in a sentence or two.
    fn standing(&self) -> String {
        let summary = self.game.position().summary();
        let Turn::Over(outcome) = self.game.position().turn() else {
            return match summary.bound {
                0 => "The battle has not begun: the armies are still deploying.".into(),
                bound => format!(
                    "The battle is not over. It is {} {bound}, and {} {}.",
                    self.idiom().bound,
                    self.army(summary.side),
                    if self.is_skirmish() { "is to act" } else { "has the turn" }
                ),
            };
        };
        let headings = (0..self.game.steps())
            .rev()
            .filter_map(|step| self.game.tell(step))
            .flat_map(|it| it.cues.into_iter().rev());
        let mut headings = headings
            .filter_map(|it| if let Cue::Say { text, tone: Tone::Heading, .. } = it { Some(text) } else { None });
        let [attacker, defender] = Side::BOTH
            .map(|side| format!("{} lost {}", self.army(side), counted(outcome.losses[side].into(), self.element())));
        format!(
            "{}. In {}, {attacker} and {defender}.",
            headings.next().unwrap_or_default(),
            counted(summary.bound.into(), self.idiom().bound)
        )
    }
}
