//! A turn (1): who acts next, which orders are legal, and what each sets going.

use super::{Action, Battle, Event, Illegal, Manner, Order, Phase, Troop, Unit};
use crate::table::TOLERANCE;
use crate::view::PieceId;
use crate::{D6, Die, Prompt, Throw, Turn};

/// 1.1, for the die and any messenger's bonus.
pub fn actions(total: u8) -> u8 {
    match total {
        ..=1 => 0,
        2..=4 => 1,
        _ => 2,
    }
}

impl Battle {
    pub(super) fn whose_turn(&self) -> Turn {
        let throw = |purpose, dice| Turn::Chance(Throw { purpose, dice, die: Die::Pips, faces: D6, chooser: None });
        match self.phase {
            Phase::Deployment => Turn::Player(self.side, Prompt::Deployment),
            Phase::Orders => Turn::Player(self.side, Prompt::Orders),
            Phase::Challenged([_, enemy]) => Turn::Player(self.piece(enemy).side, Prompt::Orders),
            Phase::Activating(..) => throw("activation", 1),
            Phase::Striking(blow) => throw(if blow.face.is_some() { "charge" } else { "shot" }, 1),
            Phase::Duelling(_) => throw("duel", 2),
            Phase::Wounding(_) => throw("wound", 1),
            Phase::Over(outcome) => Turn::Over(outcome),
        }
    }

    /// Whether an order is legal now.
    pub fn judge(&self, order: &Order) -> Result<(), Illegal> {
        match (order, self.phase) {
            (Order::Place(places), Phase::Deployment) => self.judge_places(places),
            (Order::End, Phase::Deployment) => {
                self.waiting(self.side).next().map_or(Ok(()), |it| Err(Illegal::StillToDeploy(it.id)))
            }
            (&Order::Send(id, to), Phase::Deployment | Phase::Orders) => self.judge_journey(id, to),
            (&Order::Activate(id), Phase::Orders) => self.judge_activation(id),
            (&Order::Act(id, action), Phase::Orders) => self.judge_action(id, action),
            (Order::End, Phase::Orders) | (Order::Accept | Order::Refuse, Phase::Challenged(_)) => Ok(()),
            (Order::Roll(dice), _) => match self.whose_turn() {
                Turn::Chance(throw) => {
                    let fair = dice.len() == usize::from(throw.dice) && dice.iter().all(|die| (1..=6).contains(die));
                    if fair { Ok(()) } else { Err(Illegal::WrongDice { wanted: throw.dice }) }
                }
                _ => Err(Illegal::NotNow),
            },
            _ => Err(Illegal::NotNow),
        }
    }

    pub(super) fn judge_unit(&self, id: PieceId) -> Result<&Unit, Illegal> {
        match self.piece(id) {
            unit if !unit.troop.is_unit() => Err(Illegal::NotAUnit(id)),
            unit if !unit.is_on_table() => Err(Illegal::NotOnTable(id)),
            unit => Ok(unit),
        }
    }

    /// An enemy's unit or tent.
    pub(super) fn judge_target(&self, unit: &Unit, id: PieceId) -> Result<&Unit, Illegal> {
        match self.piece(id) {
            enemy if enemy.side == unit.side => Err(Illegal::NotAnEnemy(id)),
            enemy if enemy.troop == Troop::Messenger => Err(Illegal::NotAUnit(id)),
            enemy if !enemy.is_on_table() => Err(Illegal::NotOnTable(id)),
            enemy => Ok(enemy),
        }
    }

    fn judge_activation(&self, id: PieceId) -> Result<(), Illegal> {
        match self.judge_unit(id)? {
            unit if unit.side != self.side => Err(Illegal::NotYours(id)),
            unit if unit.done => Err(Illegal::AlreadyActivated(id)),
            _ => Ok(()),
        }
    }

    fn judge_action(&self, id: PieceId, action: Action) -> Result<(), Illegal> {
        match self.active.filter(|it| it.unit == id) {
            Some(it) if it.actions < self.cost(id, action) => return Err(Illegal::TooFewActions(id, it.actions)),
            Some(_) => {}
            None => self.judge_activation(id)?,
        }
        let unit = self.judge_unit(id)?;
        match action {
            Action::Move(to) => self.march(unit, to).map(drop),
            Action::Charge(enemy) => self.charge(unit, self.judge_target(unit, enemy)?).map(drop),
            Action::Shoot(enemy) => self.shot(unit, self.judge_target(unit, enemy)?).map(drop),
            Action::Challenge(enemy) => self.judge_challenge(unit, self.judge_target(unit, enemy)?),
        }
    }

    /// 1.2, in actions. The pivot that ends a move is free (2.2).
    pub fn cost(&self, id: PieceId, action: Action) -> u8 {
        let (unit, may_pivot) = (self.piece(id), self.active.is_some_and(|it| it.unit == id && it.may_pivot));
        match action {
            Action::Move(to) if may_pivot && unit.at(to).centre().distance(unit.centre()) <= TOLERANCE => 0,
            Action::Challenge(_) => 2,
            _ => 1,
        }
    }

    /// 1.3
    pub fn bonus(&self, id: PieceId) -> u8 {
        self.attending(id).next().is_some().into()
    }

    /// Any legal order.
    pub(super) fn carry_out(&mut self, order: &Order, log: &mut Vec<Event>) {
        match (order, self.phase) {
            (Order::Place(places), _) => self.place(places, log),
            (&Order::Send(id, to), _) => self.ride(id, to, log),
            (&Order::Activate(element), _) => self.record(Event::Chosen { element, intent: None }, log),
            (&Order::Act(id, action), _) if self.active.is_some_and(|it| it.unit == id) => self.act(id, action, log),
            (&Order::Act(element, action), _) => self.record(Event::Chosen { element, intent: Some(action) }, log),
            (Order::Accept | Order::Refuse, Phase::Challenged(pair)) => self.answer(pair, *order == Order::Accept, log),
            (Order::End, Phase::Deployment) => self.next_deployment(log),
            (Order::End, _) => self.end_turn(log),
            (Order::Roll(dice), Phase::Activating(id, intent)) => self.activate(id, dice[0], intent, log),
            (Order::Roll(dice), Phase::Striking(blow)) => self.strike(blow, dice[0], log),
            (Order::Roll(dice), Phase::Duelling(pair)) => self.fight_duel(pair, [dice[0], dice[1]], log),
            (Order::Roll(dice), Phase::Wounding(pair)) => self.wound(pair, dice[0], log),
            (Order::Accept | Order::Refuse | Order::Roll(_), _) => {}
        }
        self.test_armies(log);
    }

    fn activate(&mut self, element: PieceId, die: u8, intent: Option<Action>, log: &mut Vec<Event>) {
        let (bonus, at) = (self.bonus(element), self.piece(element).centre());
        let actions = actions(die + bonus);
        let short = matches!(intent, Some(Action::Challenge(_))) && actions < 2;
        self.record(Event::Activated { element, die, bonus, actions, short, at }, log);
        if let Some(action) = intent.filter(|&it| self.judge_action(element, it).is_ok()) {
            self.act(element, action, log);
        }
    }

    fn act(&mut self, element: PieceId, action: Action, log: &mut Vec<Event>) {
        let (unit, cost) = (*self.piece(element), self.cost(element, action));
        if cost > 0 {
            self.record(Event::Acted { element, left: self.active.map_or(0, |it| it.actions - cost) }, log);
        }
        match action {
            Action::Move(to) => {
                let Ok(march) = self.march(&unit, to) else { return };
                let mut path = march.path.to_vec();
                path.dedup_by(|later, earlier| later == earlier);
                let manner = if cost == 0 { Manner::Pivoted } else { Manner::Ordered };
                self.record(Event::Moved { manner, tracks: self.tracks(element, &path) }, log);
            }
            Action::Charge(enemy) => {
                self.charge(&unit, self.piece(enemy)).into_iter().for_each(|it| self.make_charge(&it, log));
            }
            Action::Shoot(enemy) => {
                self.shot(&unit, self.piece(enemy)).into_iter().for_each(|it| self.record(Event::Aimed(it), log));
            }
            Action::Challenge(enemy) => {
                self.record(Event::Challenged { element, enemy, at: self.between([element, enemy]) }, log);
            }
        }
    }
}
