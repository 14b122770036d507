//! A turn (2): who acts next, which orders are legal, and what each sets going.

use super::{Arm, Battle, Event, Illegal, March, Move, Order, Phase, Stage, Stratagem, Trial, Use};
use crate::{BySide, D6, Die, Prompt, Side, Throw, Turn};

impl Battle {
    /// The side that is awaited, or whose dice are.
    pub fn side(&self) -> Side {
        let of = |id| self.unit(id).side;
        match self.phase {
            Phase::Deploying(side)
            | Phase::Giving(side)
            | Phase::Aiming(side)
            | Phase::Moving(side)
            | Phase::Offering(side) => Some(side),
            Phase::Interrupting(id) => Some(of(id)),
            Phase::Testing(test) | Phase::Swaying(test, _) => Some(of(test.element)),
            Phase::Pressing(nth) => self.blow(nth).map(|it| of(it.element)),
            Phase::Striking => self.blow(0).map(|it| of(it.element)),
            Phase::Parrying(nth) | Phase::Saving(nth, _) => self.blow(nth).map(|it| of(it.enemy)),
            Phase::Over(_) => None,
        }
        .unwrap_or(self.aggressor())
    }

    pub(super) fn whose_turn(&self) -> Turn {
        let throw = |purpose, dice| Turn::Chance(Throw { purpose, dice, die: Die::Pips, faces: D6, chooser: None });
        match self.phase {
            Phase::Deploying(side) => Turn::Player(side, Prompt::Deployment),
            Phase::Testing(test) => throw(if test.trial == Trial::Morale { "morale" } else { "bravery" }, 2),
            Phase::Striking => {
                let dice = self.exchanges.first().map_or(0, |it| it.count(0) + it.count(1));
                throw(if self.stage == Stage::Shooting { "shot" } else { "combat" }, dice.max(1))
            }
            Phase::Saving(_, dice) => throw("save", dice),
            Phase::Over(outcome) => Turn::Over(outcome),
            _ => Turn::Player(self.side(), Prompt::Orders),
        }
    }

    /// Whether an order is legal now.
    pub fn judge(&self, order: &Order) -> Result<(), Illegal> {
        match (order, self.phase, self.whose_turn()) {
            (Order::Place(places), Phase::Deploying(side), _) => self.judge_places(side, places),
            (Order::End, Phase::Deploying(side), _) => {
                self.waiting(side).next().map_or(Ok(()), |it| Err(Illegal::StillToDeploy(it.id)))
            }
            (Order::Give(ids, points), Phase::Giving(side), _) => self.judge_gift(side, ids, *points),
            (&Order::Hold(id), Phase::Aiming(side), _) => {
                self.archers(side).find(|it| it.id == id).map(drop).ok_or(Illegal::NeedNotHold(id))
            }
            (Order::Move(_) | Order::Charge(..), ..) => self.judge_move(order).map(drop),
            (&Order::Interrupt(id), Phase::Offering(side), _) => match self.unit(id) {
                unit if unit.side != side => Err(Illegal::NotYours(id)),
                _ if self.points(id) == 0 => Err(Illegal::HasNoPoints(id)),
                _ if self.sharers(id).any(|it| self.is_free(it)) => Ok(()),
                unit => Err(if unit.done { Illegal::AlreadyMoved(id) } else { Illegal::InCloseCombat(id) }),
            },
            (Order::Spend(points), ..) => {
                let (_, least, most) = self.expense().ok_or(Illegal::NotNow)?;
                if *points == 0 || (least..=most).contains(points) {
                    Ok(())
                } else {
                    Err(Illegal::WrongAmount { least, most })
                }
            }
            (Order::Wait, Phase::Offering(_), _) | (Order::End, _, Turn::Player(..)) => Ok(()),
            (Order::Roll(dice), _, Turn::Chance(throw)) => {
                let fair = dice.len() == usize::from(throw.dice) && dice.iter().all(|die| (1..=6).contains(die));
                if fair { Ok(()) } else { Err(Illegal::WrongDice { wanted: throw.dice }) }
            }
            _ => Err(Illegal::NotNow),
        }
    }

    pub(super) fn judge_move(&self, order: &Order) -> Result<(Move, March), Illegal> {
        let (
            Order::Move(Move { elements, .. }) | Order::Charge(elements, ..),
            Phase::Moving(_) | Phase::Interrupting(_),
        ) = (order, self.phase)
        else {
            return Err(Illegal::NotNow);
        };
        self.judge_group(self.side(), elements)?;
        elements.iter().try_for_each(|&id| self.judge_mover(self.unit(id)))?;
        let (order, march) = match *order {
            Order::Charge(_, enemy, _) if self.unit(enemy).side == self.side() => Err(Illegal::NotAnEnemy(enemy)),
            Order::Charge(_, enemy, _) if !self.unit(enemy).is_on_table() => Err(Illegal::NotOnTable(enemy)),
            Order::Charge(_, enemy, quarter) => self.charge(elements, self.unit(enemy), quarter),
            Order::Move(ref order) => self.march(order).map(|it| (order.clone(), it)),
            _ => Err(Illegal::NotNow),
        }?;
        if self.bound == 0 && !march.contacts.is_empty() { Err(Illegal::NoChargeYet) } else { Ok((order, march)) }
    }

    /// A refused order changes nothing.
    pub(super) fn obey(&mut self, order: &Order, log: &mut Vec<Event>) -> Result<(), Illegal> {
        if let Order::Move(_) | Order::Charge(..) = order {
            return self.judge_move(order).map(|it| self.declare(it, false, log));
        }
        self.judge(order)?;
        let points = if let Order::Spend(points) = *order { points } else { 0 };
        match (order, self.phase) {
            (Order::Place(places), _) => self.place(places, log),
            (_, Phase::Giving(side)) => {
                match order {
                    Order::Give(ids, points) => self.give(side, ids, *points, log),
                    _ => self.record(Event::Withheld { side }, log),
                }
                if !self.ask_for_gift(side.enemy(), log) {
                    self.move_on(log);
                }
            }
            (_, Phase::Aiming(side)) => {
                let held = if let Order::Hold(element) = *order { Some(element) } else { None };
                held.into_iter().for_each(|element| self.record(Event::Held { element }, log));
                let to_ask = held.map(|_| side).into_iter().chain((side == self.aggressor()).then_some(side.enemy()));
                if !self.take_aim(&to_ask.collect::<Vec<_>>(), log) {
                    self.move_on(log);
                }
            }
            (&Order::Interrupt(id), _) => {
                self.spend(id, 1, Use::Interrupt, log);
                self.wait_for(Phase::Interrupting(id), log);
            }
            (Order::Wait, Phase::Offering(side)) => {
                self.record(Event::Waived { side }, log);
                self.take_up(log);
            }
            (_, Phase::Offering(_) | Phase::Interrupting(_)) => self.take_up(log),
            (Order::Roll(dice), Phase::Testing(test)) => self.throw_test(test, [dice[0], dice[1]], log),
            (_, Phase::Swaying(test, total)) => self.decide(test, total, points, log),
            (_, Phase::Pressing(nth)) => {
                self.expense().into_iter().for_each(|(id, ..)| self.spend(id, points, Use::Aggression, log));
                self.ask_to_press(nth + 1, log);
            }
            (Order::Roll(dice), Phase::Striking) => self.strike(dice, log),
            (_, Phase::Parrying(nth)) => self.parry(nth, points, log),
            (Order::Roll(dice), Phase::Saving(nth, _)) => self.save(nth, dice, log),
            _ => self.move_on(log),
        }
        Ok(())
    }

    /// Goes on with this stage, or else with the next that awaits anything.
    pub(super) fn carry_on(&mut self, log: &mut Vec<Event>) {
        if !self.ask(log) {
            self.move_on(log);
        }
    }

    /// Says whether this stage still awaits anything.
    fn ask(&mut self, log: &mut Vec<Event>) -> bool {
        let phase = match self.stage {
            Stage::Deployment(side) => self.must_deploy(side).then_some(Phase::Deploying(side)),
            Stage::Swift(side) => return self.ask_for_moves(side, None, log),
            Stage::Giving => return self.ask_for_gift(self.aggressor().enemy(), log),
            Stage::Shooting | Stage::Fighting => return self.open_exchange(log),
            Stage::Moving(side, arm) => return self.ask_for_moves(side, Some(arm), log),
            Stage::Morale => self.morale_test().map(Phase::Testing),
        };
        phase.inspect(|&it| self.wait_for(it, log)).is_some()
    }

    /// The one after this, if the turn has another. Any with nobody to act in it is left out.
    fn next_stage(&self) -> Option<Stage> {
        let (first, second) = (self.aggressor(), self.aggressor().enemy());
        let before = [Stage::Deployment(second), Stage::Deployment(first), Stage::Swift(second), Stage::Swift(first)];
        let moves = [Arm::Skirmishers, Arm::Mounted, Arm::Foot]
            .into_iter()
            .flat_map(|arm| [first, second].map(|it| Stage::Moving(it, arm)));
        let turn = [Stage::Giving, Stage::Shooting].into_iter().chain(moves).chain([Stage::Fighting, Stage::Morale]);
        let stages: Vec<Stage> = if before.contains(&self.stage) { before.into() } else { turn.collect() };
        stages.into_iter().skip_while(|it| *it != self.stage).skip(1).find(|it| match *it {
            Stage::Deployment(side) => self.must_deploy(side),
            Stage::Swift(side) => self.bought(side, Stratagem::SwiftDeployment) > 0,
            Stage::Moving(side, arm) => self.troops(side).any(|it| it.troop.arm() == arm && self.is_free(it)),
            _ => true,
        })
    }

    /// Leaves this stage for the next that awaits anything, in this turn or a later one.
    pub(super) fn move_on(&mut self, log: &mut Vec<Event>) {
        while !match self.next_stage() {
            Some(stage) => self.open_stage(stage, log),
            None => self.bound > 0 && self.close_turn(log) || self.open_turn(log),
        } {}
    }

    /// Says whether it awaits anything, or has ended the game.
    pub(super) fn open_stage(&mut self, stage: Stage, log: &mut Vec<Event>) -> bool {
        self.record(Event::StageBegan { stage }, log);
        match stage {
            Stage::Shooting => self.take_aim(&[self.aggressor(), self.aggressor().enemy()], log),
            Stage::Fighting => self.array(self.fights(&[]), log),
            Stage::Morale if self.rout(log) => true,
            Stage::Morale => {
                let shaken: Vec<Side> = Side::BOTH.into_iter().filter(|&side| self.is_shaken(side)).collect();
                shaken.into_iter().for_each(|side| self.record(Event::Shaken { side }, log));
                self.ask(log)
            }
            _ => self.ask(log),
        }
    }

    /// Says whether a leader has points to give.
    pub(super) fn open_turn(&mut self, log: &mut Vec<Event>) -> bool {
        self.record(Event::BoundBegan { bound: self.bound.saturating_add(1), side: self.aggressor() }, log);
        Side::BOTH.into_iter().for_each(|side| self.bring_on(side, log));
        self.record(Event::Counted { points: BySide::new(|side| self.allowance(side)) }, log);
        let is_asking = self.ask(log);
        // An umpire who plays on must be heard, even if nobody can act.
        if !is_asking && self.played_on.is_some() {
            self.wait_for(Phase::Giving(self.aggressor().enemy()), log);
        }
        is_asking || self.played_on.is_some()
    }
}
