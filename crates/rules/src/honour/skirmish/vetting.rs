//! The checks on events that are read from a file, and on positions in tests.

use super::odds::MOST_DICE;
use super::{Attack, Battle, Event, Mark, Omen, Task, Test, Trial, Unit};
use crate::stored::Ending;
use crate::table::{Point, TOLERANCE};
use crate::view::{PieceId, Token};

impl Battle {
    pub(super) fn vet_event(&self, event: &Event) -> Result<(), String> {
        let known = |id: &PieceId| id.index() < self.units.len();
        let fine = match event {
            Event::Awaited { agenda } => {
                let waits = match agenda.last() {
                    Some(Task::Turning | Task::Due(..) | Task::Parting(_)) => false,
                    Some(Task::Dealing(side)) => self.deck(*side).contains(&1),
                    _ => true,
                };
                waits && agenda.iter().all(|it| self.is_sound(it))
            }
            Event::Cast { omen, .. } => self.is_sound(&Task::Casting(*omen)),
            Event::Placed { places } => {
                !places.is_empty()
                    && places.iter().all(|it| known(&it.element) && is_near(&it.at) && it.facing.is_finite())
            }
            Event::Reserved { elements } => !elements.is_empty() && elements.iter().all(|it| self.is_warrior(it)),
            Event::Marked { element, mark: Mark::Men(men) } => self.is_warrior(element) && (1..=3).contains(men),
            Event::Learned { element, .. }
            | Event::Played { element, .. }
            | Event::Marked { element, .. }
            | Event::Waited { element } => self.is_warrior(element),
            Event::Moved { element, path, facing, .. } => {
                known(element) && path.len() > 1 && path.iter().all(is_near) && facing.iter().all(|it| it.is_finite())
            }
            Event::Attacked { attack, at, facing } => {
                self.is_aimed(attack) && is_near(at) && facing.iter().all(|it| it.is_finite())
            }
            Event::Tested { test, dice, at, .. } => {
                self.is_fair(test.element, &test.trial) && (1..=MOST_DICE.into()).contains(&dice.len()) && is_near(at)
            }
            Event::Lost { element, at, .. } => known(element) && is_near(at),
            Event::Escorted { element } => self.spy().is_some() && element.iter().all(|it| self.is_warrior(it)),
            Event::Ended { outcome, .. } => {
                !matches!(outcome.ending, Ending::Objective(line) if usize::from(line) >= self.setup.scenario.victory.len() + 2)
            }
            Event::Invoked { .. } | Event::TurnBegan { .. } | Event::Drew { .. } | Event::Dealt { .. } => true,
            Event::Dishonoured { .. } | Event::Noted { .. } | Event::Said { .. } | Event::Resumed {} => true,
        };
        fine.then_some(()).ok_or("an event names a warrior who is not in the game, or a number out of range".into())
    }

    fn is_warrior(&self, id: &PieceId) -> bool {
        self.recruit(*id).is_some()
    }

    fn is_aimed(&self, attack: &Attack) -> bool {
        self.is_warrior(&attack.element) && self.is_warrior(&attack.enemy)
    }

    fn is_fair(&self, element: PieceId, trial: &Trial) -> bool {
        use Trial::*;
        self.is_warrior(&element)
            && match trial {
                Target(it) | Strike(it) | Avoid(it, _) | Damage(it, _) | LastStand(it) | Nerve(it) => self.is_aimed(it),
                Entry(at) => is_near(at),
                Shrine | Search => true,
            }
    }

    fn is_sound(&self, task: &Task) -> bool {
        use Task::*;
        match task {
            Casting(Omen::Training { element: id }) | Recasting(Omen::Training { element: id }, _) => {
                self.is_warrior(id)
            }
            FreeAction(id) | FreeMove(id) | Aiming(id) | Urging(id) | Parting(id) => self.is_warrior(id),
            Due(element, trial) | Testing(Test { element, trial, .. }) | Retaking(Test { element, trial, .. }, ..) => {
                self.is_fair(*element, trial)
            }
            Acting(_, token) => *token != Token::Fate,
            Fortifying(_) | Naming(_) | Casting(_) | Recasting(..) | Informing(..) | Deploying(_) | Turning
            | Dealing(_) | Giving(..) => true,
        }
    }

    pub(super) fn position_breaches(&self) -> Vec<String> {
        let mut breaches = Vec::new();
        for unit in self.units.iter().filter(|it| it.is_on_table()) {
            let mut breach =
                |holds: bool, what: &str| breaches.extend(holds.then(|| format!("{} {what}", self.key(unit.id))));
            let overlaps = |it: &Unit| it.id < unit.id && it.gap(unit) < -TOLERANCE;
            breach(self.on_table().any(overlaps), "overlaps another base");
            breach(self.obstruction(unit, [], 0.0).is_some(), "is in a building, or off the table");
            breach(unit.actions > unit.profile.actions, "has too many actions");
            breach(
                unit.skills.iter().count() > unit.lent.iter().count() + usize::from(unit.profile.actions),
                "holds too many cards",
            );
        }
        let is_stuck =
            matches!(self.task(), Some(Task::Acting(..))) && !self.units.iter().any(|it| self.may_act(it.id));
        breaches.extend(is_stuck.then(|| "nobody can take the token".into()));
        breaches.extend((self.answers().len() == 1).then(|| format!("{:?} is no real choice", self.task())));
        breaches
            .extend(self.escort.filter(|&id| !self.unit(id).is_on_table()).map(|_| "the spy's escort is gone".into()));
        breaches
    }
}

fn is_near(at: &Point) -> bool {
    at.is_finite() && at.abs().max_element() <= 1e4
}
