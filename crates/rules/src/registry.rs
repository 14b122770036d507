//! The one place that knows which rule systems there are.

use crate::driver::Driver;
use crate::save::{Damage, Saved};
use crate::stored::{Header, Rules, Scale, Scenario};
use crate::table::Ruler;
use crate::view::{Figure, Forecast};
use crate::{Fault, Game, Match, Refusal, Side, Terms, dbx, generate, read};

/// One combat between two troops, as `gunbai odds` asks it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Question {
    pub troops: [String; 2],
    pub shooting: bool,
    /// The second troop defends one.
    pub palisade: bool,
    /// Those that each troop suffers.
    pub overlaps: [u8; 2],
    /// The going that both stand in.
    pub going: crate::table::Going,
}

/// Something that an element can be.
#[derive(Clone, Debug, PartialEq)]
pub struct TroopKind {
    /// As a scenario spells it: "gunner", "Bd(S)".
    pub word: String,
    /// As a menu shows it: "Gunner", "Superior Blades".
    pub label: String,
    pub figure: Figure,
    /// Of its base, in base widths.
    pub depth: f64,
}

/// A game opened from a save.
pub struct Opened {
    pub game: Box<dyn Match>,
    /// The last line, if it was cut short and left out.
    pub torn_line: Option<usize>,
}

type Started = Result<Box<dyn Match>, Vec<Fault>>;
type Reopened = Result<Box<dyn Match>, Damage>;

pub struct System {
    pub rules: Rules,
    pub title: &'static str,
    pub odds: fn(&Question) -> Result<Forecast, Refusal>,
    pub paces_per_bw: fn(Scale) -> f64,
    usual_bound_limit: fn() -> u16,
    troops: fn(&Scenario, Side) -> Vec<TroopKind>,
    troop: fn(&Scenario, Side, &str) -> Option<TroopKind>,
    check: fn(&Scenario) -> Vec<Fault>,
    start: fn(Scenario, Terms) -> Started,
    open: fn(Header, &mut Saved) -> Reopened,
}

const DBR: System = System::of::<dbx::Battle>(Rules::Dbr, "De Bellis Renationis", dbx::answer);

pub const SYSTEMS: [&System; 1] = [&DBR];

pub fn system(rules: Rules) -> &'static System {
    match rules {
        Rules::Dbr => &DBR,
    }
}

impl System {
    const fn of<G: Game>(
        rules: Rules,
        title: &'static str,
        odds: fn(&Question) -> Result<Forecast, Refusal>,
    ) -> System {
        System {
            rules,
            title,
            odds,
            paces_per_bw: G::paces_per_bw,
            usual_bound_limit: G::usual_bound_limit,
            troops: G::troop_kinds,
            troop: G::troop_kind,
            check: |scenario| match G::tables(scenario).and_then(|tables| G::set_up(scenario, &tables)) {
                Ok(game) => game.faults(),
                Err(faults) => faults,
            },
            start: |scenario, terms| Ok(Box::new(Driver::<G>::start(scenario, terms)?)),
            open: |header, saved| Ok(Box::new(Driver::<G>::open(header, saved)?)),
        }
    }
}

/// What turns a scenario's base widths into real lengths.
pub fn ruler(scenario: &Scenario) -> Ruler {
    let paces_per_bw = (system(scenario.rules).paces_per_bw)(scenario.scale);
    Ruler { base: scenario.base.width, paces_per_bw, units: scenario.units }
}

/// The last bound that can be played.
pub fn bound_limit(scenario: &Scenario) -> u16 {
    scenario.bound_limit.unwrap_or_else(system(scenario.rules).usual_bound_limit)
}

/// What this army can be made of: the figures, and then each class at each grade. The scenario need not be sound.
pub fn troops(scenario: &Scenario, side: Side) -> Vec<TroopKind> {
    (system(scenario.rules).troops)(scenario, side)
}

/// The one of [`troops`] that is meant by a troop as it was typed.
pub fn troop(scenario: &Scenario, side: Side, typed: &str) -> Option<TroopKind> {
    (system(scenario.rules).troop)(scenario, side, typed)
}

/// What the scenario's own rules find wrong with it. It must already be within [`read::limits`].
pub fn check(scenario: &Scenario) -> Vec<Fault> {
    (system(scenario.rules).check)(scenario)
}

/// Starts a game of a checked scenario, generating its ground if it asks for that.
pub fn start(scenario: &Scenario, terms: Terms) -> Started {
    let mut scenario = scenario.clone();
    if let Some(relief) = scenario.generate.take() {
        let terrain = generate::terrain(&scenario, relief, terms.seed);
        scenario.terrain.extend(terrain);
    }
    (system(scenario.rules).start)(scenario, terms)
}

/// Opens a save by applying its events.
pub fn open(text: &str) -> Result<Opened, Damage> {
    let mut saved = Saved::new(text);
    let header: Header = saved.header()?;
    if let Some(fault) = read::limits(&header.scenario).first() {
        return Err(Damage::at(1, format!("the header is damaged: {}", fault.cause)));
    }
    let game = (system(header.scenario.rules).open)(header, &mut saved)?;
    Ok(Opened { game, torn_line: saved.torn })
}
