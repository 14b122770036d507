//! The scenario being made, with all its earlier states and what is now wrong with it.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering};

use gunbai_rules::generate::{self, Muster};
use gunbai_rules::registry::{self, TroopKind};
use gunbai_rules::stored::{Clan, Relief, Scenario, Season, Weather, WeatherPlan};
use gunbai_rules::table::{Footprint, Pose, Ruler};
use gunbai_rules::{BySide, Fault, Side, read};

pub struct Draft {
    scenario: Scenario,
    past: Vec<Scenario>,
    future: Vec<Scenario>,
    /// The drag or the field that made the last change. More from the same one is undone with it.
    run: Option<u64>,
    revision: u64,
    /// A change was refused, as no file could have held it.
    pub(super) has_overflowed: bool,
    faults: Vec<Fault>,
    /// None for a troop that the rules do not know.
    troops: BySide<Vec<Option<TroopKind>>>,
}

/// Two generals on a bare table.
pub fn blank() -> Scenario {
    let mut scenario = generate::scenario(Muster {
        clans: BySide { attacker: Clan::Takeda, defender: Clan::Oda },
        troops: BySide::new(|_| vec![("daimyo".to_owned(), 1)]),
        relief: Relief::Plain,
        season: Season::Summer,
        weather: WeatherPlan::Fixed(Weather::Clear),
        landing: false,
    });
    (scenario.title, scenario.generate) = ("A new battle".to_owned(), None);
    scenario
}

impl Deref for Draft {
    type Target = Scenario;

    fn deref(&self) -> &Scenario {
        &self.scenario
    }
}

impl Draft {
    pub fn new(scenario: Scenario) -> Draft {
        let (past, future, faults, troops) = Default::default();
        let mut draft = Draft { scenario, past, future, run: None, revision: 0, has_overflowed: false, faults, troops };
        draft.review();
        draft
    }

    pub fn replace(&mut self, scenario: Scenario, run: Option<u64>) {
        if scenario == self.scenario {
            return;
        } else if !read::fits_a_file(&scenario) && read::fits_a_file(&self.scenario) {
            self.has_overflowed = true;
            return;
        }
        let before = std::mem::replace(&mut self.scenario, scenario);
        if run.is_none() || run != self.run {
            self.past.push(before);
        }
        self.run = run;
        self.future.clear();
        self.review();
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Scenario)) {
        let mut scenario = self.scenario.clone();
        change(&mut scenario);
        self.replace(scenario, None);
    }

    /// The next change is a step of its own, even from the same field.
    pub fn end_run(&mut self) {
        self.run = None;
    }

    /// Takes back what this run has done, as if it had never begun.
    pub fn abandon(&mut self, run: u64) {
        if self.run == Some(run) {
            self.undo();
            self.future.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if let Some(scenario) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.scenario, scenario));
            self.run = None;
            self.review();
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(scenario) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.scenario, scenario));
            self.run = None;
            self.review();
        }
    }

    /// No two states have the same one, even in different drafts.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    pub fn ruler(&self) -> Ruler {
        registry::ruler(self)
    }

    pub fn troop(&self, side: Side, index: usize) -> Option<&TroopKind> {
        self.troops[side].get(index)?.as_ref()
    }

    pub fn depth(&self, side: Side, index: usize) -> f64 {
        self.troop(side, index).map_or(self.base.foot / self.base.width, |it| it.depth)
    }

    /// None for an element with no place.
    pub fn base_of(&self, side: Side, index: usize) -> Option<Footprint> {
        Some(self.base_at(side, index, self.armies[side].elements.get(index)?.place?))
    }

    pub fn base_at(&self, side: Side, index: usize, pose: Pose) -> Footprint {
        let width = self.troop(side, index).map_or(1.0, |it| it.figure.width());
        Footprint { width, ..Footprint::base(pose, self.depth(side, index)) }
    }

    fn review(&mut self) {
        static REVISIONS: AtomicU64 = AtomicU64::new(0);
        self.revision = REVISIONS.fetch_add(1, Ordering::Relaxed);
        let scenario = &self.scenario;
        self.faults = read::faults(scenario);
        self.troops = BySide::new(|side| {
            let mut known = HashMap::new();
            let words = scenario.armies[side].elements.iter().map(|it| &it.troop);
            words
                .map(|word| known.entry(word).or_insert_with(|| registry::troop(scenario, side, word)).clone())
                .collect()
        });
    }
}
