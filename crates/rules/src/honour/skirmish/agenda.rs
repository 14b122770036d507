//! Who is awaited, and all that happens by itself until somebody is.

use super::pools::count;
use super::{Battle, Event, Illegal, Omen, Order, Task, Trial};
use crate::stored::honour::Face;
use crate::view::{PieceId, Token};
use crate::{Die, Prompt, Side, Throw, Turn};

impl Battle {
    /// Whose order, question, dice or draw it is.
    pub fn side(&self) -> Side {
        use Task::*;
        match self.task() {
            None | Some(Turning) => self.drawer,
            Some(Casting(omen) | Recasting(omen, _)) => self.caster(*omen),
            Some(Testing(test) | Retaking(test, ..)) => self.unit(test.element).side,
            Some(Fortifying(side) | Naming(side) | Informing(side, _) | Deploying(side)) => *side,
            Some(Dealing(side) | Giving(side, _) | Acting(side, _)) => *side,
            Some(FreeAction(id) | FreeMove(id) | Aiming(id) | Urging(id) | Due(id, _) | Parting(id)) => {
                self.unit(*id).side
            }
        }
    }

    pub(super) fn caster(&self, omen: Omen) -> Side {
        match omen {
            Omen::Spy(side) => side,
            Omen::Training { element } => self.unit(element).side,
        }
    }

    pub(super) fn whose_turn(&self) -> Turn {
        let throw = |purpose, dice, die, faces| Turn::Chance(Throw { purpose, dice, die, faces, chooser: None });
        let swords = |purpose, dice| throw(purpose, dice, Die::Swords, self.rules().die());
        match (self.outcome, self.task()) {
            (Some(outcome), _) => Turn::Over(outcome),
            (_, None) => throw("token", 1, Die::Token, self.bag_weights()),
            (_, Some(Task::Dealing(side))) => throw("card", 1, Die::Card, self.deck(*side)),
            (_, Some(Task::Casting(Omen::Spy(_)))) => swords("spy", 1),
            (_, Some(Task::Casting(_))) => swords("training", 1),
            (_, Some(Task::Testing(test))) => swords(test.trial.purpose(), count(&test.pool)),
            (_, Some(Task::Deploying(side))) => Turn::Player(*side, Prompt::Deployment),
            _ => Turn::Player(self.side(), Prompt::Orders),
        }
    }

    pub(super) fn obey(&mut self, order: &Order, log: &mut Vec<Event>) -> Result<(), Illegal> {
        let route = self.plan(order)?;
        match *order {
            Order::Place(ref places) => self.deploy(places, log),
            Order::Reserve(id) => self.record(Event::Reserved { elements: vec![id] }, log),
            Order::Cry(id) => self.cry(id, log),
            _ => match (self.agenda.pop(), order) {
                (task, Order::Roll(_, faces)) => self.take_throw(task, faces, log),
                (Some(task), _) if order.actor().is_some() => self.act(&task, order, route, log),
                (Some(task), _) => self.take_answer(task, order, log),
                (None, _) => {}
            },
        }
        self.carry_on(log);
        Ok(())
    }

    fn take_throw(&mut self, task: Option<Task>, faces: &[u8], log: &mut Vec<Event>) {
        let (first, swords) = (usize::from(faces[0] - 1), faces.iter().filter_map(|&it| Face::numbered(it)));
        match task {
            Some(Task::Testing(test)) => self.throw_test(test, swords.collect(), log),
            Some(Task::Casting(omen)) => self.cast(omen, Face::ALL[first], log),
            Some(Task::Dealing(side)) => self.deal(side, first, log),
            _ => self.draw([Token::Samurai, Token::Commoner, Token::Fate][first], log),
        }
    }

    fn take_answer(&mut self, task: Task, order: &Order, log: &mut Vec<Event>) {
        match (task, order) {
            (Task::Fortifying(side), &Order::Take(skill)) => self.fortify(side, skill, log),
            (Task::Naming(_), &Order::Choose(element)) => self.agenda.push(Task::Casting(Omen::Training { element })),
            (Task::Informing(_, face), &Order::Choose(id)) => self.betray(id, face, log),
            (Task::Giving(_, skill), &Order::Choose(element)) => {
                self.record(Event::Learned { element, skill, lent: false }, log)
            }
            (Task::Recasting(omen, _), Order::Reroll) => self.recast(omen, log),
            (Task::Recasting(omen, face), _) => self.heed(omen, face, log),
            (Task::Retaking(test, _, retake), Order::Reroll) => self.retake(test, retake, log),
            (Task::Retaking(test, grade, retake), _) => self.let_stand(&test, grade, retake, log),
            (Task::Aiming(id), _) => self.mark(id, super::Mark::Cautious(true), log),
            _ => {}
        }
    }

    /// Settles whatever needs nobody, and logs what is left.
    pub(super) fn carry_on(&mut self, log: &mut Vec<Event>) {
        while !self.decide(log)
            && let Some(task) = self.agenda.pop()
        {
            if !self.settle(&task, log) {
                self.agenda.push(task);
                break;
            }
        }
        if self.outcome.is_some() {
            self.agenda.clear();
        }
        self.record(Event::Awaited { agenda: self.agenda.clone() }, log);
    }

    /// Does a task that leaves no choice, or drops one that has lost its point. False if it must wait.
    fn settle(&mut self, task: &Task, log: &mut Vec<Event>) -> bool {
        let is_gone = |id: PieceId| !self.unit(id).is_on_table();
        match *task {
            Task::Casting(_) | Task::Recasting(..) => return false,
            Task::Deploying(side) => return !self.force(side).any(|it| self.is_deployable(it.id)),
            Task::Dealing(side) => return !self.can_deal(side),
            Task::Testing(ref test) | Task::Retaking(ref test, ..) => return !self.is_live(test.element, test.trial),
            Task::FreeAction(id) | Task::FreeMove(id) => return is_gone(id),
            Task::Aiming(_) | Task::Urging(_) => return self.options(task).is_empty(),
            Task::Acting(side, token) if self.takers(side, token).next().is_some() => return false,
            Task::Acting(side, token) => {
                let passed = self.takers(side.enemy(), token).next().map(|_| Task::Acting(side.enemy(), token));
                self.agenda.extend(passed);
            }
            Task::Fortifying(_) | Task::Naming(_) | Task::Informing(..) | Task::Giving(..) => {
                let options = self.options(task);
                // A second Fort brings the other card, so there is nothing to choose.
                let takes_all = matches!(task, Task::Fortifying(_)) && self.task() == Some(task);
                match options.first() {
                    Some(only) if options.len() == 1 || takes_all => self.take_answer(task.clone(), only, log),
                    first => return first.is_none(),
                }
            }
            Task::Turning => self.turn_over(log),
            Task::Due(id, trial) if self.is_live(id, trial) => self.open_test(id, trial, log),
            Task::Parting(id) if !is_gone(id) => self.part(id, log),
            Task::Due(..) | Task::Parting(_) => {}
        }
        true
    }

    /// Whether a test still has its warriors and its purpose.
    fn is_live(&self, id: PieceId, trial: Trial) -> bool {
        let unit = self.unit(id);
        match trial {
            Trial::Shrine => self.dishonour(unit.side) > 0,
            Trial::Entry(_) => unit.is_in_play() && !unit.is_on_table(),
            Trial::Nerve(_) | Trial::LastStand(_) | Trial::Search => unit.is_on_table(),
            Trial::Target(it) | Trial::Strike(it) | Trial::Avoid(it, _) | Trial::Damage(it, _) => {
                self.unit(it.element).is_on_table() && self.unit(it.enemy).is_on_table()
            }
        }
    }

    /// The legal answers to the question in hand, if there is one. The last lets the chance pass.
    pub fn answers(&self) -> Vec<Order> {
        use Task::*;
        match self.task().filter(|_| self.outcome.is_none()) {
            Some(
                task @ (Fortifying(_) | Naming(_) | Informing(..) | Giving(..) | Recasting(..) | Retaking(..)
                | Aiming(_) | Urging(_)),
            ) => self.options(task).into_iter().chain([Order::End]).collect(),
            _ => Vec::new(),
        }
    }

    fn options(&self, task: &Task) -> Vec<Order> {
        let choose = |it: &super::Unit| Order::Choose(it.id);
        match *task {
            Task::Fortifying(side) => self.forts_cards(side).map(Order::Take).collect(),
            Task::Naming(side) => self.force(side).filter(|it| it.warrior.is_group()).map(choose).collect(),
            Task::Informing(side, face) => self.victims(side.enemy(), face).map(choose).collect(),
            Task::Giving(side, _) => self.pupils(side).map(choose).collect(),
            Task::Recasting(..) | Task::Retaking(..) => vec![Order::Reroll],
            Task::Aiming(id) => self.attacks(self.unit(id), true).map(Order::Attack).collect(),
            Task::Urging(id) => self.urged(id).flat_map(|it| self.attacks(it, false)).map(Order::Attack).collect(),
            _ => Vec::new(),
        }
    }
}
