//! The one place that knows which rule systems there are.

use crate::driver::Driver;
pub use crate::dux::levy::{Allowance, Host, Levy, List, Offer, Ploy};
use crate::honour::skirmish;
pub use crate::inquiry::{Question, Switched, TroopKind};
use crate::save::{Damage, Saved};
use crate::stored::{Header, Rules, Scale, Scenario};
use crate::table::{Ruler, Size};
use crate::view::primer::Primer;
use crate::view::{Forecast, Idiom};
use crate::{Fault, Game, Match, Refusal, Side, Terms, dbx, dux, generate, messengers, read};

/// A game opened from a save.
pub struct Opened {
    pub game: Box<dyn Match>,
    /// The last line, if it was cut short and left out.
    pub torn_line: Option<usize>,
}

type Adopted = Option<Result<Switched, Refusal>>;
type Started = Result<Box<dyn Match>, Vec<Fault>>;
type Reopened = Result<Box<dyn Match>, Damage>;

pub struct System {
    pub rules: Rules,
    pub title: &'static str,
    pub idiom: Idiom,
    odds: fn(Rules, &Question) -> Result<Forecast, Refusal>,
    paces_per_bw: fn(Rules, Scale) -> f64,
    usual_table: fn(Scale) -> Size,
    usual_bound_limit: fn(Rules) -> u16,
    reference: fn(Rules) -> Primer,
    adopt: fn(&Scenario, Rules) -> Adopted,
    troops: fn(&Scenario, Side) -> Vec<TroopKind>,
    troop: fn(&Scenario, Side, &str) -> Option<TroopKind>,
    check: fn(&Scenario) -> Vec<Fault>,
    start: fn(Scenario, Terms) -> Started,
    open: fn(Header, &mut Saved) -> Reopened,
}

const DBR: System = System::of::<dbx::Battle>(Rules::Dbr, "De Bellis Renationis", dbx::answer);
const DBA: System = System::of::<dbx::Battle>(Rules::Dba, "De Bellis Antiquitatis", dbx::answer);
const DBM: System = System::of::<dbx::Battle>(Rules::Dbm, "De Bellis Multitudinis", dbx::answer);
const MESSENGERS: System = System::of::<messengers::Battle>(Rules::Messengers, "Messengers", messengers::answer);
const DUX: System = System::of::<dux::Battle>(Rules::DuxBellorum, "Dux Bellorum", dux::answer);
const HONOUR: System = System::of::<skirmish::Battle>(Rules::TestOfHonour, "Test of Honour", skirmish::answer);

pub const SYSTEMS: [&System; 6] = [&DBR, &DBA, &DBM, &MESSENGERS, &DUX, &HONOUR];

pub fn system(rules: Rules) -> &'static System {
    match rules {
        Rules::Dbr => &DBR,
        Rules::Dba => &DBA,
        Rules::Dbm => &DBM,
        Rules::Messengers => &MESSENGERS,
        Rules::DuxBellorum => &DUX,
        Rules::TestOfHonour => &HONOUR,
    }
}

/// The lists and prices, in rules whose armies are bought with points.
pub fn levy(rules: Rules) -> Option<&'static Levy> {
    (rules == Rules::DuxBellorum).then(|| &*dux::levy::LEVY)
}

impl System {
    const fn of<G: Game>(
        rules: Rules,
        title: &'static str,
        odds: fn(Rules, &Question) -> Result<Forecast, Refusal>,
    ) -> System {
        System {
            rules,
            title,
            idiom: G::IDIOM,
            odds,
            usual_table: G::usual_table,
            paces_per_bw: G::paces_per_bw,
            usual_bound_limit: G::usual_bound_limit,
            reference: G::reference,
            adopt: G::adopt,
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

    pub fn odds(&self, question: &Question) -> Result<Forecast, Refusal> {
        (self.odds)(self.rules, question)
    }

    pub fn paces_per_bw(&self, scale: Scale) -> f64 {
        (self.paces_per_bw)(self.rules, scale)
    }

    pub fn usual_table(&self, scale: Scale) -> Size {
        (self.usual_table)(scale)
    }

    /// What its one-page reference sheet says.
    pub fn reference(&self) -> Primer {
        (self.reference)(self.rules)
    }
}

/// What turns a scenario's base widths into real lengths.
pub fn ruler(scenario: &Scenario) -> Ruler {
    scenario.ruler(system(scenario.rules).paces_per_bw(scenario.scale))
}

/// The last bound that can be played.
pub fn bound_limit(scenario: &Scenario) -> u16 {
    scenario.bound_limit.unwrap_or_else(|| (system(scenario.rules).usual_bound_limit)(scenario.rules))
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

/// The same battle under other rules. A scenario that was sound stays so, but a draft may be switched too.
pub fn switch(scenario: &Scenario, rules: Rules) -> Result<Switched, Refusal> {
    if rules == scenario.rules {
        return Ok(Switched { scenario: scenario.clone(), notes: Vec::new() });
    }
    let (from, to) = (system(scenario.rules), system(rules));
    let switched = (to.adopt)(scenario, rules).unwrap_or_else(|| {
        let cause = format!("a scenario for {} cannot be played with {}", from.title, to.title);
        Err(Refusal(format!("{cause}; choose one that was written for those rules")))
    })?;
    let known = read::faults(scenario);
    match read::faults(&switched.scenario).into_iter().find(|new| known.iter().all(|old| old.place != new.place)) {
        Some(fault) => Err(Refusal(format!("in {}, {}; {}", to.title, fault.cause, fault.cure))),
        None => Ok(switched),
    }
}

/// The systems that [`switch`] accepts for a scenario, its own among them.
pub fn switches(scenario: &Scenario) -> Vec<&'static System> {
    SYSTEMS.into_iter().filter(|it| switch(scenario, it.rules).is_ok()).collect()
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
