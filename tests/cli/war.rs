//! A campaign in the file `war`, brought to the moment that a test needs without leaning on what a bot likes to do.

#![allow(clippy::unwrap_used, reason = "clippy knows a test's own body, but not what it calls")]

use gunbai_bots::campaign::{Council, advance};
use gunbai_rules::campaign::{Handoff, Kind, Ledger, Order, Prompt, Stage, Way};

use super::desk::Desk;

impl Desk {
    /// Oda, a person, against bots that fight their table battles quickly.
    pub fn at_war(rounds: u16) -> Desk {
        let desk = Desk::new();
        desk.run(&format!("campaign new war --bot charge --seed 1 --rounds {rounds}")).exits(0);
        desk
    }

    /// With a battle by land for Oda to fight, in which the defender has a retreat.
    pub fn before_battle() -> (Desk, Handoff) {
        let desk = Desk::at_war(20);
        loop {
            let handoff = desk.next_battle().unwrap();
            if handoff.scenario.armies.defender.can_retreat && !handoff.scenario.armies.attacker.landing {
                return (desk, handoff);
            }
            let draw = "--winner draw --attacker all --defender all";
            desk.run(&format!("campaign result war --battle {} {draw}", handoff.battle)).exits(0);
        }
    }

    pub fn ledger(&self) -> Ledger {
        Ledger::open(&self.read("war")).unwrap().ledger
    }

    /// Plays on, asking for the table whenever both sides have a few units. None at the end of the campaign.
    pub fn next_battle(&self) -> Option<Handoff> {
        let mut ledger = self.ledger();
        loop {
            while advance(&mut ledger).unwrap() {}
            let Stage::Ask(_, prompt) = ledger.campaign().stage() else { break };
            let battle = ledger.campaign().battle().filter(|it| it.kind == Kind::Field);
            let is_worthy = battle.is_some_and(|it| it.hosts.attacker.len() > 1 && it.hosts.defender.len() > 1);
            let order = match prompt {
                Prompt::Way if is_worthy => Order::Way(Some(Way::Table)),
                _ => Council::new(&ledger).unwrap().decide().order,
            };
            ledger.submit(&order, None).unwrap();
        }
        self.write("war", ledger.save(None));
        ledger.handoff()
    }
}
