//! Starting a game from its scenario, and opening one from its save.

use super::Driver;
use crate::save::{Damage, Saved};
use crate::stored::{Actor, FORMAT, Header, Remarks, Scenario, Step};
use crate::{Fault, Game, Terms};

impl<G: Game> Driver<G> {
    pub fn start(scenario: Scenario, terms: Terms) -> Result<Self, Vec<Fault>> {
        let tables = G::tables(&scenario)?;
        let start = G::set_up(&scenario, &tables)?;
        let Terms { seats, seed, manual_dice } = terms;
        let tables = serde_json::to_value(tables).unwrap_or_default();
        let command_seats = Default::default();
        let header =
            Header { format: FORMAT, scenario, tables, seats, seed, manual_dice, command_seats, umpired: false };
        let mut driver = Self::new(header, start);
        let mut events = Vec::new();
        driver.now.begin(&mut events);
        driver.push(Step {
            actor: Actor::Umpire,
            command: None,
            order: "begin".into(),
            remarks: Remarks::default(),
            dice: 0,
            events,
        });
        Ok(driver)
    }

    pub fn open(header: Header, saved: &mut Saved) -> Result<Self, Damage> {
        let damaged = |cause: String| Damage::at(1, format!("the header is damaged: {cause}"));
        let tables = serde_json::from_value(header.tables.clone()).map_err(|error| damaged(error.to_string()))?;
        let start = G::set_up(&header.scenario, &tables)
            .map_err(|faults| damaged(faults.into_iter().map(|fault| fault.cause).collect::<Vec<_>>().join("; ")))?;
        let mut driver = Self::new(header, start);
        while let Some((line, step)) = saved.next_step::<Step<G::Event>>()? {
            for event in &step.events {
                driver.now.vet(event).map_err(|cause| Damage::at(line, cause))?;
                driver.now.apply(event);
            }
            driver.push(step);
        }
        if driver.steps.is_empty() {
            return Err(Damage::at(2, "the save ends before the game begins"));
        }
        Ok(driver)
    }

    fn new(header: Header, mut start: G) -> Self {
        start.set_umpired(header.umpired);
        Driver { header, now: start.clone(), start, steps: Vec::new(), undone: Vec::new(), dice_thrown: 0 }
    }
}
