//! What the steward settles without troubling the player.

use gunbai_bots::campaign::Council;
use gunbai_rules::campaign::{ClanId, Ledger, Order, Prompt, Stage, Way};

/// How much a person leaves to his steward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leave {
    /// Until he is asked something else.
    Question,
    /// With its table battles left to him.
    Round,
}

/// The steward's leave, with who gave it and when.
#[derive(Clone, Copy)]
pub(super) struct Warrant {
    pub leave: Leave,
    pub clan: ClanId,
    pub round: u16,
    pub question: &'static str,
}

pub(super) fn needs_a_person(ledger: &Ledger, warrant: Option<Warrant>, every_battle: bool) -> bool {
    let now = ledger.campaign();
    match now.stage() {
        Stage::Ask(clan, _) => {
            ledger.seat(clan).is_person() && !is_delegated(ledger, warrant) && routine(ledger, every_battle).is_none()
        }
        Stage::Table => now
            .clash()
            .is_none_or(|it| ledger.people().any(|clan| [it.clans.attacker, it.clans.defender].contains(&clan))),
        Stage::Lots(_) | Stage::Dice(_) => false,
        Stage::Over(_) => true,
    }
}

fn is_delegated(ledger: &Ledger, warrant: Option<Warrant>) -> bool {
    let now = ledger.campaign();
    // The questions of a battle are part of fighting it.
    let is_fighting = now.clash().is_some();
    warrant.is_some_and(|it| {
        matches!(now.stage(), Stage::Ask(clan, _) if now.are_friends(clan, it.clan))
            && now.round().number == it.round
            && (it.leave == Leave::Round || now.question().key == it.question || it.question == "fight" && is_fighting)
    })
}

/// The usual answer to what a bot's dice battle asks of a defender who has not asked to be troubled.
fn routine(ledger: &Ledger, every_battle: bool) -> Option<Order> {
    let battle =
        ledger.campaign().battle().filter(|it| !every_battle && !ledger.seat(it.clans.attacker).is_person())?;
    match ledger.campaign().stage() {
        Stage::Ask(_, Prompt::Losses) => Some(Order::Lose(None)),
        Stage::Ask(_, Prompt::Way) if battle.usual_way() == Way::Dice => Some(Order::Way(None)),
        _ => None,
    }
}

pub(super) fn stewards_answer(ledger: &Ledger, every_battle: bool) -> Option<Order> {
    let is_a_person = matches!(ledger.campaign().stage(), Stage::Ask(clan, _) if ledger.seat(clan).is_person());
    is_a_person.then(|| routine(ledger, every_battle).or_else(|| Some(Council::new(ledger)?.decide().order)))?
}
