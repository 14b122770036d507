//! DBR, DBA and DBM as a [`Game`].

use super::rulebook::paces_per_bw;
use super::{Battle, Event, Illegal, Modifier, Order, Phase, Tables, books, house_rules, kinds, showing, switching};
use crate::inquiry::{Switched, TroopKind};
use crate::stored::{Rules, Scale, Scenario, WeatherPlan};
use crate::table::tidy;
use crate::view::primer::Primer;
use crate::view::{Cue, Idiom};
use crate::{Fault, Game, Refusal, Side};

impl Game for Battle {
    type Order = Order;
    type Event = Event;
    type Illegal = Illegal;
    type Tables = Tables;

    const IDIOM: Idiom = super::idiom::IDIOM;

    fn paces_per_bw(rules: Rules, scale: Scale) -> f64 {
        paces_per_bw(&books::usual(rules).tables, scale)
    }

    fn usual_bound_limit(rules: Rules) -> u16 {
        books::usual(rules).tables.night_falls
    }

    fn reference(rules: Rules) -> Primer {
        showing::reference(rules).unwrap_or_default()
    }

    fn adopt(scenario: &Scenario, rules: Rules) -> Option<Result<Switched, Refusal>> {
        books::plays(scenario.rules).then(|| switching::switch(scenario, rules))
    }

    fn troop_kinds(scenario: &Scenario, side: Side) -> Vec<TroopKind> {
        kinds::words(books::usual(scenario.rules)).filter_map(|word| kinds::kind(scenario, side, &word)).collect()
    }

    fn troop_kind(scenario: &Scenario, side: Side, typed: &str) -> Option<TroopKind> {
        kinds::kind(scenario, side, typed)
    }

    fn tables(scenario: &Scenario) -> Result<Tables, Vec<Fault>> {
        let mut tables = house_rules::tables(scenario).map_err(|fault| vec![fault])?;
        // 1.1: artillery and baggage stand on a square, whatever its size.
        for row in tables.classes.values_mut().filter(|row| row.depth < 1.0) {
            row.depth =
                tidy(if row.mounted { scenario.base.mounted } else { scenario.base.foot } / scenario.base.width);
        }
        // A Gunbai that knows nothing of commands can then open the save.
        if scenario.commands().next().is_none() {
            tables.modifiers.remove(&Modifier::Shaken);
        }
        Ok(tables)
    }

    fn set_up(scenario: &Scenario, tables: &Tables) -> Result<Battle, Vec<Fault>> {
        Battle::new(scenario, tables)
    }

    fn faults(&self) -> Vec<Fault> {
        self.opening_faults()
    }

    fn begin(&mut self, log: &mut Vec<Event>) {
        if self.setup.scenario.weather != WeatherPlan::Rolled {
            self.next_deployment(log);
        }
    }

    fn parse(&self, text: &str) -> Result<Order, Refusal> {
        self.read_order(text)
    }

    fn notate(&self, order: &Order) -> String {
        self.write_order(order)
    }

    fn thrown(faces: &[u8]) -> Order {
        Order::Roll(faces.into())
    }

    fn is_throw(order: &Order) -> bool {
        matches!(order, Order::Roll(_))
    }

    fn play(&mut self, order: &Order, log: &mut Vec<Event>) -> Result<(), Illegal> {
        match order {
            Order::Move(movers, legs) => self.make_move(&self.judge_move(movers, legs)?, log),
            Order::Charge(id, enemy, face) => self.make_move(&self.judge_charge(*id, *enemy, *face)?, log),
            Order::Exit(movers) => self.depart(self.judge_exit(movers)?, log),
            _ => {
                self.judge(order)?;
                self.carry_out(order, log);
            }
        }
        Ok(())
    }

    fn explain(&self, illegal: &Illegal) -> Refusal {
        Refusal(self.objection(illegal))
    }

    fn apply(&mut self, event: &Event) {
        self.change(event);
    }

    fn vet(&self, event: &Event) -> Result<(), String> {
        self.vet_event(event)
    }

    fn reveals(&self, event: &Event) -> bool {
        let &Event::Arrived { side, reserve, .. } = event else { return false };
        self.army(side).reserves.get(usize::from(reserve)).is_some_and(|it| it.secret)
    }

    fn cues(&self, event: &Event, into: &mut Vec<Cue>) {
        self.narrate(event, into);
    }

    fn report(&self, event: &Event) -> serde_json::Value {
        self.report_event(event)
    }
}

impl Battle {
    /// Whether an order is legal now.
    pub fn judge(&self, order: &Order) -> Result<(), Illegal> {
        match (order, self.phase) {
            (Order::Place(places), Phase::Deployment) => self.judge_places(places),
            (Order::Palisade(index, pose), Phase::Deployment) => self.judge_palisade(*index, *pose),
            (Order::Lift(index), Phase::Deployment) => self.judge_lift(*index),
            (Order::End, Phase::Deployment) => self.judge_deployed(),
            (Order::Move(movers, legs), _) => self.judge_move(movers, legs).map(drop),
            (Order::Charge(id, enemy, face), _) => self.judge_charge(*id, *enemy, *face).map(drop),
            (Order::Exit(movers), _) => self.judge_exit(movers).map(drop),
            (Order::Evacuate(id), Phase::Moves) => self.judge_evacuation(*id).map(drop),
            (Order::Banzai, Phase::Moves) => self.judge_banzai(),
            (Order::CallOff, Phase::Moves) => self.judge_call_off(),
            (Order::End, Phase::Moves) => Ok(()),
            (Order::Fight(id), Phase::Shooting | Phase::Fighting) => self.judge_choice(*id),
            (
                Order::Roll(dice),
                Phase::Weather | Phase::Pips | Phase::Chance(_) | Phase::Shooting | Phase::Fighting,
            ) => {
                let wanted = if matches!(self.phase, Phase::Pips | Phase::Chance(_)) { 1 } else { 2 };
                let fair = dice.len() == usize::from(wanted) && dice.iter().all(|die| (1..=6).contains(die));
                if fair { Ok(()) } else { Err(Illegal::WrongDice { wanted }) }
            }
            _ => Err(Illegal::NotNow),
        }
    }

    /// Any legal order but a move.
    fn carry_out(&mut self, order: &Order, log: &mut Vec<Event>) {
        let side = self.side;
        match order {
            Order::Place(places) => self.place(places, log),
            &Order::Palisade(index, pose) => {
                let index = index.unwrap_or(self.placed_palisades().len()) as u16;
                self.record(Event::PalisadePlaced { index, side, pose }, log);
            }
            &Order::Lift(index) => self.record(Event::PalisadeLifted { index: index as u16, side }, log),
            Order::End if self.phase == Phase::Deployment => self.next_deployment(log),
            Order::End => self.end_moves(log),
            Order::Evacuate(id) => self.evacuate(*id, log),
            Order::Banzai => self.record(Event::Banzai { side }, log),
            Order::CallOff => self.call_off(log),
            &Order::Fight(element) => self.record(Event::Chosen { element }, log),
            Order::Roll(dice) => self.throw(dice, log),
            Order::Move(..) | Order::Charge(..) | Order::Exit(_) => {}
        }
    }
}
