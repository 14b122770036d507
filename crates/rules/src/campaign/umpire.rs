//! Works an order out on a copy of the campaign, so that a refused one changes nothing.

use std::ops::{Deref, DerefMut};

use super::{Campaign, Cast, Chance, Changes, ClanId, Event, Lots, Order, Prompt, Stage, Tables};
use crate::Refusal;

pub(super) type Ruling = Result<(), Refusal>;

pub(super) struct Umpire {
    copy: Campaign,
    events: Vec<Event>,
}

impl Campaign {
    /// The campaign as it would be after an order. Previews, bots and play all ask here.
    pub fn after(&self, order: &Order) -> Result<Campaign, Refusal> {
        self.work_out(order).map(|umpire| umpire.copy)
    }

    pub fn allows(&self, order: &Order) -> bool {
        self.work_out(order).is_ok()
    }

    pub fn play(&mut self, order: &Order) -> Result<(Vec<Event>, Changes), Refusal> {
        let Umpire { copy, events } = self.work_out(order)?;
        let changes = self.changes_to(&copy);
        self.apply(&changes);
        Ok((events, changes))
    }

    fn work_out(&self, order: &Order) -> Result<Umpire, Refusal> {
        let mut umpire = Umpire { copy: self.clone(), events: Vec::new() };
        umpire.hear(order)?;
        Ok(umpire)
    }

    pub(super) fn out_of_turn(&self) -> Refusal {
        let question = self.question();
        Refusal(format!("that cannot be done now: {}; {}", question.waiting_for, question.orders))
    }
}

impl Umpire {
    fn hear(&mut self, order: &Order) -> Ruling {
        match (self.stage, order) {
            (_, Order::Result(result)) => self.enter_result(result),
            (Stage::Lots(lots), Order::Lots(drawn)) => self.draw(lots, drawn),
            (Stage::Dice(cast), Order::Roll(dice)) => self.roll(cast, dice),
            (Stage::Ask(clan, prompt), _) => self.answer(clan, prompt, order),
            _ => Err(self.out_of_turn()),
        }
    }

    fn draw(&mut self, lots: Lots, drawn: &[u16]) -> Ruling {
        let is_whole = (0..drawn.len()).all(|it| drawn.iter().any(|&lot| usize::from(lot) == it));
        insist!(
            self.chance() == Some(Chance::Lots(drawn.len())) && is_whole,
            "the lots must name each thing once; count them from 0"
        );
        let clans = || drawn.iter().map(|&lot| ClanId(lot as u8)).collect();
        match lots {
            Lots::Provinces => self.deal(drawn),
            Lots::Precedence => self.begin_set_up(clans()),
            Lots::Swords => self.rank_bids(clans()),
        }
        Ok(())
    }

    fn roll(&mut self, cast: Cast, dice: &[u8]) -> Ruling {
        if let Some(Chance::Dice(count)) = self.chance() {
            let are_faces = dice.iter().all(|die| (1..=Tables::DIE).contains(die));
            insist!(
                dice.len() == count && are_faces,
                "the roll takes {count} dice, each from 1 to 12; give just those"
            );
        }
        match cast {
            Cast::Volley => self.roll_volley(dice)?,
            Cast::Attempt { by, victim, at, revenge } => self.roll_attempt(by, victim, at, revenge, dice[0]),
            Cast::Treachery { at } => self.roll_treachery(at, dice[0]),
        }
        Ok(())
    }

    fn answer(&mut self, clan: ClanId, prompt: Prompt, order: &Order) -> Ruling {
        match (prompt, order) {
            (Prompt::Reinforce(left), &Order::Reinforce(at)) => self.reinforce(clan, at, left)?,
            (Prompt::Muster, &Order::Muster(at)) => self.muster(clan, at)?,
            (Prompt::Spy, &Order::Spy(rival)) => self.spy(clan, rival)?,
            (Prompt::Spy, Order::Pass) => self.next_plan(),
            (Prompt::Plan, &Order::Plan(plan)) => self.plan(clan, plan)?,
            (Prompt::Sword, &Order::Sword(place)) => self.take_sword(clan, place)?,
            (Prompt::Build, &Order::Build(at)) => self.build(clan, at)?,
            (Prompt::Levy, &Order::Levy { at, body, unit }) => self.levy(clan, at, body, unit)?,
            (Prompt::Levy, Order::End) => self.next_levy(Some(clan)),
            (Prompt::Ronin, &Order::Hire { at, body, ronin }) => self.hire(clan, at, body, ronin)?,
            (Prompt::Ronin, Order::End) => self.next_hiring(Some(clan)),
            (Prompt::War | Prompt::Ninja, &Order::Assassinate { victim, at }) => self.send_ninja(clan, victim, at)?,
            (Prompt::War, _) => self.wage(order)?,
            (Prompt::Ninja, Order::Pass | Order::Rest) => {
                self.round.ninja_rests |= *order == Order::Rest;
                self.carry_on();
            }
            (Prompt::Revenge(hirer), &Order::Assassinate { victim, at }) => self.avenge(clan, hirer, victim, at)?,
            (Prompt::Shelter, &Order::Shelter(units)) => self.shelter(units)?,
            (Prompt::Way, &Order::Way(way)) => self.wish(clan, way)?,
            (Prompt::Press | Prompt::Nightfall, Order::Press | Order::PressOn) => {
                self.press(*order == Order::PressOn)?
            }
            (Prompt::Press, Order::CallOff) => self.call_off(),
            (Prompt::Nightfall, Order::CallOff) => self.accept_nightfall()?,
            (Prompt::Losses, &Order::Lose(units)) => self.choose_losses(clan, units)?,
            (Prompt::Retreat, &Order::Retreat { to, dissolving }) => self.choose_refuge(to, dissolving)?,
            (Prompt::Disband(at), &Order::Disband(units)) => self.disband(clan, at, units)?,
            (Prompt::Promote(at), &Order::Promote(unit)) => self.choose_successor(clan, at, unit)?,
            _ => return Err(self.out_of_turn()),
        }
        Ok(())
    }

    pub fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn ask(&mut self, clan: ClanId, prompt: Prompt) {
        self.stage = Stage::Ask(clan, prompt);
    }

    /// The next clan in the turn order of which something holds. With no `last`, the first.
    pub fn next_clan(&self, last: Option<ClanId>, holds: impl Fn(ClanId) -> bool) -> Option<ClanId> {
        let done = self.round.order.iter().position(|&it| Some(it) == last).map_or(0, |index| index + 1);
        self.round.order[done..].iter().copied().find(|&clan| !self[clan].out && holds(clan))
    }
}

impl Deref for Umpire {
    type Target = Campaign;

    fn deref(&self) -> &Campaign {
        &self.copy
    }
}

impl DerefMut for Umpire {
    fn deref_mut(&mut self) -> &mut Campaign {
        &mut self.copy
    }
}
