//! The set-up plan: a pack for the umpire, and one for each player.

mod atlas;
mod briefing;
mod bringing;
mod cutouts;
mod discs;
mod primer;
mod reader;
pub mod reference;
mod roster;
mod secrets;
mod siting;

use gunbai_rules::Side;
use gunbai_rules::stored::Scenario;

pub use self::reader::{Player, Reader, readers};
pub use crate::Paper;
use crate::book::{Block, Book, Section};
use crate::draw::Typesetter;
use crate::setting::Setting;
use crate::sheets::Shortfall;
use crate::{Fonts, Misprint, Printed};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub reader: Reader,
    pub paper: Paper,
    /// What generated ground is grown from.
    pub seed: u64,
    /// What the owner's figures fall short by, if he has said what he owns.
    pub shortfall: Option<Vec<Shortfall>>,
}

pub type Press = fn(&Scenario, &Options, &Fonts) -> Result<Printed, Misprint>;

/// Each with the ending of its files' names.
pub const FORMATS: [(&str, Press); 2] = [("pdf", pdf), ("svg", svg)];

/// The scenario must be a checked one.
pub fn pdf(scenario: &Scenario, options: &Options, fonts: &Fonts) -> Result<Printed, Misprint> {
    print(scenario, options, fonts, |book| book.into_pdf())
}

/// The same pages as the PDF, one below another.
pub fn svg(scenario: &Scenario, options: &Options, fonts: &Fonts) -> Result<Printed, Misprint> {
    print(scenario, options, fonts, |book| Ok(book.into_svg()))
}

/// What one reader's pages are made from.
struct Pack<'a> {
    setting: &'a Setting,
    /// None for the umpire.
    player: Option<&'a Player>,
    paper: Paper,
    setter: &'a Typesetter,
    /// None if no ground was generated.
    seed: Option<u64>,
}

fn print(
    scenario: &Scenario,
    options: &Options,
    fonts: &Fonts,
    bind: fn(Book) -> Result<Printed, Misprint>,
) -> Result<Printed, Misprint> {
    let (setter, whole) = (Typesetter::new(fonts)?, Setting::new(scenario, options.seed)?);
    let seed = scenario.generate.map(|_| options.seed);
    let umpire = Pack { setting: &whole, player: None, paper: options.paper, setter: &setter, seed };
    let players = match &options.reader {
        Reader::Umpire => Vec::new(),
        Reader::All => reader::players(scenario),
        Reader::Player(player) => vec![player.clone()],
    };
    let mut book = Book::new(&scenario.title, options.paper, &setter);
    if !matches!(options.reader, Reader::Player(_)) {
        book.begin_part("For the umpire only".into());
        umpire.for_umpire(options).into_iter().for_each(|it| book.add(it));
    }
    for player in &players {
        // Printed on both sides, no sheet may be shared by two readers.
        if book.pages() % 2 == 1 {
            book.add(Section::upright(umpire.record_sheet()));
        }
        let setting = Setting::known_to(&whole.scenario, player.side)?;
        let pack = Pack { setting: &setting, player: Some(player), ..umpire };
        book.begin_part(format!("For {}", player.name(scenario)));
        pack.for_player(player, options.reader != Reader::All).into_iter().for_each(|it| book.add(it));
    }
    let mut printed = bind(book)?;
    let is_told = |side: &Side| players.iter().any(|it| it.side == side.enemy());
    printed.warnings.extend(Side::BOTH.into_iter().filter(is_told).flat_map(|side| secrets::leaks(scenario, side)));
    Ok(printed)
}

impl Pack<'_> {
    fn for_umpire(&self, options: &Options) -> Vec<Section> {
        let mut sections = vec![Section::upright([self.briefing(), self.terms(), self.secrets()].concat())];
        sections.push(self.full_map());
        sections.extend(self.enlargements());
        let armies = Side::BOTH.map(|side| self.roster(side, self.setting.army(side).to_owned())).concat();
        sections.push(Section::upright([armies, self.siting(), self.bringing(options.shortfall.as_deref())].concat()));
        sections.push(Section::upright([self.ruler(), self.labels(&Side::BOTH)].concat()));
        sections
    }

    fn for_player(&self, player: &Player, is_alone: bool) -> Vec<Section> {
        let army =
            [self.terms(), self.roster(player.side, "Your army".into()), self.enemy(player.side.enemy())].concat();
        let mut sections = vec![Section::upright([self.briefing(), self.small_map(), army].concat())];
        sections.extend(self.enlargements());
        sections.push(Section::upright(vec![Block::Fitted(self.primer(player.side))]));
        let last = if is_alone { self.labels(&[player.side]) } else { self.record_sheet() };
        sections.push(Section::upright([self.ruler(), last].concat()));
        sections
    }

    fn is_own(&self, side: Side) -> bool {
        self.player.is_none_or(|it| it.side == side)
    }

    fn width(&self) -> f64 {
        self.paper.room(false).x
    }
}
