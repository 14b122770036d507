//! Asking a clan's bot for its next order, and playing on while no person is needed.

use gunbai_rules::campaign::{Actor, BattleResult, Campaign, ClanId, Handoff, Ledger, Order, Prompt, Stage};
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::Seat;
use gunbai_rules::{BySide, Refusal};

use super::{Weights, charge, samurai};
use crate::seats::Bot;

/// The share of its orders that `ashigaru` gives as `charge` would.
const RASH: f64 = 0.3;

/// All that a bot may know. It can be sent to another thread.
pub struct Council {
    seen: Campaign,
    clan: ClanId,
    bot: Bot,
    random: Random,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub order: Order,
    /// Follows the clan's name: "turns on the leader".
    pub reason: String,
}

impl Council {
    /// For the clan that is being asked, if one is. If a person holds it, `samurai` answers for him.
    pub fn new(ledger: &Ledger) -> Option<Council> {
        let Stage::Ask(clan, _) = ledger.campaign().stage() else { return None };
        // By its own steps alone: how many a rival took could give a secret away.
        let is_own = |actor: Actor| actor == Actor::Bot(clan) || actor == Actor::Person(clan);
        let own = ledger.steps().iter().filter(|step| is_own(step.actor)).count();
        Council::of(
            ledger.campaign(),
            ledger.seat(clan),
            Random::new(ledger.header().seed, Stream::Lord(clan), own as u64),
        )
    }

    /// For a position that has no books.
    pub fn of(campaign: &Campaign, seat: &Seat, random: Random) -> Option<Council> {
        let Stage::Ask(clan, _) = campaign.stage() else { return None };
        Some(Council { seen: campaign.seen_by(Some(clan)), clan, bot: Bot::in_seat(seat), random })
    }

    pub fn decide(self) -> Advice {
        self.decide_by(&Weights::default())
    }

    /// With other weights for `samurai`, to try them out.
    pub fn decide_by(self, weights: &Weights) -> Advice {
        let Council { seen, clan, bot, mut random } = self;
        let bot = if bot == Bot::Ashigaru && random.chance(RASH) { Bot::Charge } else { bot };
        let advice = match (bot, seen.stage()) {
            // A bot agrees to what a person asks (5).
            (_, Stage::Ask(_, Prompt::Way)) => Advice::first(&seen, [Order::Way(None)], "will fight either way"),
            (Bot::Charge, Stage::Ask(_, prompt)) => charge::decide(&seen, clan, prompt),
            (Bot::Ashigaru | Bot::Samurai | Bot::Daimyo, Stage::Ask(_, prompt)) => {
                samurai::decide(&seen, clan, prompt, weights, &mut random)
            }
            _ => Some(super::random::decide(&seen, clan, &mut random)),
        };
        advice.unwrap_or_else(|| Advice::plainest(&seen))
    }
}

impl Advice {
    /// The first of these orders that is legal.
    pub(super) fn first(map: &Campaign, orders: impl IntoIterator<Item = Order>, reason: &str) -> Option<Advice> {
        orders.into_iter().find(|it| map.allows(it)).map(|order| Advice { order, reason: reason.into() })
    }

    /// To do no more, or else the usual thing.
    fn plainest(map: &Campaign) -> Advice {
        let (order, reason) = match map.stage() {
            Stage::Ask(_, Prompt::War | Prompt::Levy | Prompt::Ronin) => {
                (Some(Order::End), "sees no more to be gained")
            }
            Stage::Ask(_, Prompt::Ninja | Prompt::Spy) => (Some(Order::Pass), "bides its time"),
            Stage::Ask(_, Prompt::Losses | Prompt::Disband(_) | Prompt::Promote(_)) => (None, "spares its best men"),
            _ => (None, "takes the first course open"),
        };
        let order = order.or_else(|| map.options().into_iter().next()).unwrap_or(Order::End);
        Advice { order, reason: reason.into() }
    }
}

/// Fights a table battle at once. `samurai` stands in for a person.
pub fn fight(handoff: &Handoff, seats: BySide<Seat>) -> Result<BattleResult, Refusal> {
    let seats = BySide::new(|side| if seats[side].is_person() { Seat::bot("samurai") } else { seats[side].clone() });
    let mut game = handoff.start(seats)?;
    while crate::advance(game.as_mut())? {}
    handoff.result(game.as_ref())
}

/// Takes one step, if it is a bot's or the dice's to take, and says whether it did. A table battle between two bots is
/// one step.
pub fn advance(ledger: &mut Ledger) -> Result<bool, Refusal> {
    match ledger.campaign().stage() {
        Stage::Lots(_) | Stage::Dice(_) => ledger.roll()?,
        Stage::Ask(clan, _) if !ledger.seat(clan).is_person() => {
            let Some(Advice { order, reason }) = Council::new(ledger).map(Council::decide) else { return Ok(false) };
            ledger.submit(&order, Some(reason)).map_err(|why| {
                let (name, order) = (ledger.campaign().clan_name(clan), ledger.campaign().notate(&order));
                Refusal(format!("{name}'s bot gave the order `{order}`, which was refused: {why}"))
            })?;
        }
        Stage::Table => {
            let Some(handoff) = ledger.handoff() else { return Ok(false) };
            let seats = ledger.seats(&handoff);
            if seats.attacker.is_person() || seats.defender.is_person() {
                return Ok(false);
            }
            ledger.submit(&Order::Result(fight(&handoff, seats)?), None)?;
        }
        Stage::Ask(..) | Stage::Over(_) => return Ok(false),
    }
    Ok(true)
}
