//! The one judge of orders, for play, previews and bots alike.

use super::{Attack, Battle, Illegal, Length, Order, Route, Task, Unit};
use crate::Turn;
use crate::stored::honour::{Skill, Warrior};
use crate::view::{PieceId, Status};

impl Battle {
    pub fn judge(&self, order: &Order) -> Result<(), Illegal> {
        self.plan(order).map(drop)
    }

    /// As [`Battle::judge`], with the way that the warrior would go, if he moves.
    pub fn plan(&self, order: &Order) -> Result<Option<Route>, Illegal> {
        match (self.whose_turn(), order, self.task()) {
            (Turn::Over(_), ..) => Err(Illegal::NotNow),
            (Turn::Chance(throw), Order::Roll(die, faces), _) => {
                let is_absent =
                    |face: &&u8| throw.faces.get(usize::from(**face).wrapping_sub(1)).is_none_or(|it| *it == 0);
                match faces.iter().find(is_absent) {
                    _ if die.is_some_and(|it| it != throw.die) || faces.len() != usize::from(throw.dice) => {
                        Err(Illegal::WrongDice)
                    }
                    Some(&face) => Err(Illegal::NoSuchFace(face)),
                    None => Ok(None),
                }
            }
            (Turn::Chance(_), ..) => Err(Illegal::NotNow),
            (_, _, Some(&Task::Deploying(side))) => self.judge_deployment(side, order).map(|()| None),
            (_, &Order::Cry(id), Some(Task::Acting(..))) => {
                self.own(id)?;
                self.crier(id).map(|_| None).ok_or(Illegal::NoCry(id))
            }
            (_, Order::End, Some(&Task::Acting(side, token))) if self.takers(side, token).next().is_some() => {
                Err(Illegal::NotNow)
            }
            (_, Order::End, _) => Ok(None),
            _ => match order.actor() {
                Some(id) => self.licence(id, order).and_then(|()| self.plan_action(self.unit(id), order)),
                None if self.answers().contains(order) => Ok(None),
                None => Err(Illegal::NotNow),
            },
        }
    }

    pub(super) fn own(&self, id: PieceId) -> Result<&Unit, Illegal> {
        match self.unit(id) {
            unit if unit.is_spy() => Err(Illegal::TheSpy),
            unit if unit.side != self.side() => Err(Illegal::NotYours(id)),
            unit => Ok(unit),
        }
    }

    /// Whether he could be given some order now.
    pub fn may_act(&self, id: PieceId) -> bool {
        let order = match self.task() {
            _ if self.outcome.is_some() => return false,
            Some(Task::Aiming(_)) => Order::Attack(Attack::shot(id, id)),
            Some(Task::Urging(_)) => Order::Attack(Attack::charge(id, id)),
            _ => Order::Wait(id),
        };
        self.licence(id, &order).is_ok()
    }

    /// Whether it is his turn, for this kind of thing.
    pub(super) fn licence(&self, id: PieceId, order: &Order) -> Result<(), Illegal> {
        match (self.task(), order) {
            (Some(&Task::Acting(_, token)), _) => match self.own(id)? {
                unit if !unit.is_on_table() && unit.status != Status::InReserve => Err(Illegal::NotOnTable(id)),
                unit if unit.token() != token => Err(Illegal::WrongToken(id, token)),
                unit if unit.actions == 0 => Err(Illegal::NoActions(id)),
                unit if !unit.is_on_table() && !self.is_due(unit) => Err(Illegal::NotDue(id)),
                _ => Ok(()),
            },
            (Some(&Task::FreeAction(only)), _)
            | (Some(&Task::FreeMove(only)), Order::Move(..) | Order::Wait(_))
            | (Some(&Task::Aiming(only)), Order::Attack(Attack { shooting: true, .. }))
                if only == id =>
            {
                Ok(())
            }
            (Some(&Task::Urging(sergeant)), Order::Attack(Attack { shooting: false, .. })) => {
                self.urged(sergeant).any(|it| it.id == id).then_some(()).ok_or(Illegal::NotUrged(id))
            }
            _ => Err(Illegal::NotNow),
        }
    }

    /// 2.4, whoever's turn it is.
    pub(super) fn plan_action(&self, unit: &Unit, order: &Order) -> Result<Option<Route>, Illegal> {
        let (id, short) = (unit.id, self.rules().length(Length::Short).min(self.speed(unit)));
        match *order {
            Order::Wait(_) => Ok(None),
            Order::Enter(..) if unit.status != Status::InReserve => Err(Illegal::NotInReserve(id)),
            Order::Enter(_, to) => self.entrance(unit, to).map(Some),
            _ if !unit.is_on_table() => Err(Illegal::NotOnTable(id)),
            Order::Rise(_) => unit.fallen.then_some(None).ok_or(Illegal::NotFallen(id)),
            _ if unit.fallen => Err(Illegal::Fallen(id)),
            Order::Reload(_) => unit.unloaded.then_some(None).ok_or(Illegal::Loaded(id)),
            Order::Search(_) => self.judge_search(unit).map(|()| None),
            Order::Move(_, to) => self.route(unit, to, self.speed(unit)).map(Some),
            Order::Creep(_, to) => self.route(unit, to, short).map(Some),
            Order::Attack(attack) => self.judge_attack(unit, attack),
            Order::ShootFrom(attack, to) => {
                let route = self.route(unit, to, short)?;
                self.judge_attack(&unit.placed(to), Attack { shooting: true, ..attack }).map(|_| Some(route))
            }
            _ => Err(Illegal::NotNow),
        }
    }

    /// From where this copy of him stands, whoever's turn it is. A charge comes with its way.
    pub fn judge_attack(&self, unit: &Unit, attack: Attack) -> Result<Option<Route>, Illegal> {
        match self.unit(attack.enemy) {
            enemy if enemy.is_spy() => Err(Illegal::TheSpy),
            enemy if enemy.side == unit.side => Err(Illegal::NotAnEnemy(enemy.id)),
            enemy if !enemy.is_on_table() => Err(Illegal::NotOnTable(enemy.id)),
            _ if attack.dishonourable && !unit.warrior.is_samurai() => Err(Illegal::NotASamurai(unit.id)),
            enemy if attack.shooting => self.judge_shot(unit, enemy).map(|()| None),
            enemy => self.charge_route(unit, enemy).map(Some),
        }
    }

    /// Every shot, or every charge, that he could make from where this copy of him stands.
    pub fn attacks(&self, unit: &Unit, shooting: bool) -> impl Iterator<Item = Attack> {
        let enemies = self.troops(unit.side.enemy()).filter(|_| unit.is_on_table() && !unit.fallen);
        let plain = enemies.map(move |it| Attack { shooting, ..Attack::charge(unit.id, it.id) });
        let ways = if unit.warrior.is_samurai() { 2 } else { 1 };
        plain
            .filter(|it| self.judge_attack(unit, *it).is_ok())
            .flat_map(move |it| [it, it.dishonourably()].into_iter().take(ways))
    }

    /// Whether it needs a test of Wits: he could attack a nearer enemy in the same way.
    pub fn passes_over_the_nearest(&self, unit: &Unit, attack: Attack) -> bool {
        let gap = unit.gap(self.unit(attack.enemy));
        let mut nearer = self.troops(unit.side.enemy()).filter(|it| crate::table::compare(unit.gap(it), gap).is_lt());
        nearer.any(|it| self.judge_attack(unit, Attack { enemy: it.id, ..attack }).is_ok())
    }

    /// The commoners whom a sergeant could send in (2.7).
    pub(super) fn urged(&self, sergeant: PieceId) -> impl Iterator<Item = &Unit> {
        let unit = self.unit(sergeant);
        let can_urge = unit.is_on_table() && unit.warrior == Warrior::Sergeant;
        self.near(unit, Length::Sergeant)
            .filter(move |it| can_urge && it.is_commoner() && it.id != sergeant && !it.fallen)
    }

    /// The samurai whose Battle Cry could have this commoner act.
    pub fn crier(&self, id: PieceId) -> Option<PieceId> {
        let unit = Some(self.unit(id)).filter(|it| it.is_on_table() && it.is_commoner())?;
        self.near(unit, Length::Card).find(|it| it.can_play(Skill::BattleCry)).map(|it| it.id)
    }
}
