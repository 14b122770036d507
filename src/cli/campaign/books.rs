//! A campaign with its file, and any table battle that was left unfinished in it.

use std::path::PathBuf;

use gunbai_rules::campaign::{BattleResult, Handoff, Ledger, Order, Stage};
use gunbai_rules::{Match, Refusal};

use crate::cli::stop::Stop;
use crate::cli::terminal::Terminal;
use crate::cli::{kinds, seats};
use crate::store::{self, Failure, Loaded};

pub(in crate::cli) struct Books {
    pub ledger: Ledger,
    pub battle: Option<Box<dyn Match>>,
    pub path: PathBuf,
}

impl Books {
    pub(super) fn open(path: PathBuf, terminal: &mut Terminal) -> Result<Books, Stop> {
        let (cause, cure) = match path.exists().then(|| store::load(&path)).transpose()? {
            Some(Loaded::Campaign { ledger, battle, warning }) => {
                warning.iter().for_each(|warning| terminal.warn(warning));
                return Ok(Books { ledger, battle, path });
            }
            Some(Loaded::Save { .. }) => ("this is a saved battle, not a campaign", "hear it by `gunbai replay`"),
            Some(Loaded::Scenario(_)) => ("this is a scenario, not a campaign", "play it by `gunbai referee`"),
            Some(Loaded::Honour { .. }) => return Err(kinds::unwanted_ledger(&path)),
            None => ("there is no such file", "check the path, or start a campaign with `gunbai campaign new FILE`"),
        };
        Err(Failure::new(path, cause, cure).into())
    }

    pub(super) fn text(&mut self) -> String {
        self.ledger.save(self.battle.as_deref())
    }

    /// A person's order or, with a reason, his steward's.
    pub(super) fn submit(&mut self, order: &Order, reason: Option<String>) -> Result<(), Refusal> {
        self.ledger.submit(order, reason)?;
        self.battle.take_if(|_| matches!(order, Order::Result(_)));
        Ok(())
    }

    /// Lets the bots and the dice have their turns, until a person is needed.
    pub(super) fn play_on(&mut self) -> Result<(), Refusal> {
        while gunbai_bots::campaign::advance(&mut self.ledger)? {
            self.battle = None;
        }
        Ok(())
    }

    pub(super) fn awaited(&self) -> Result<Handoff, Refusal> {
        let campaign = self.ledger.campaign();
        let cure = if matches!(campaign.stage(), Stage::Over(_)) { "" } else { " first" };
        let none = || Refusal(format!("no table battle is awaited: {}{cure}", campaign.question().waiting_for));
        self.ledger.handoff().ok_or_else(none)
    }

    /// Has bots fight the awaited battle. One that has begun goes on from where it stands.
    pub(super) fn fight(&mut self) -> Result<BattleResult, Refusal> {
        let handoff = self.awaited()?;
        let Some(game) = self.battle.as_deref_mut() else {
            return gunbai_bots::campaign::fight(&handoff, self.ledger.seats(&handoff));
        };
        seats::leave_to_bots(game)?;
        handoff.result(game)
    }
}
