//! What each event does to the position.

use super::{Battle, Event, Mark, Spot, Unit};
use crate::Die;
use crate::stored::honour::{Skill, Warrior};
use crate::view::{PieceId, Status};

impl Battle {
    pub(super) fn record(&mut self, event: Event, log: &mut Vec<Event>) {
        self.change(&event);
        log.push(event);
    }

    pub(super) fn mark(&mut self, element: PieceId, mark: Mark, log: &mut Vec<Event>) {
        self.record(Event::Marked { element, mark }, log);
    }

    fn unit_mut(&mut self, id: PieceId) -> &mut Unit {
        &mut self.units[id.index()]
    }

    fn put(&mut self, Spot { element, at, facing }: Spot) {
        *self.unit_mut(element) = Unit { facing, ..self.unit(element).placed(at) };
    }

    pub(super) fn change(&mut self, event: &Event) {
        match *event {
            Event::Awaited { ref agenda } => self.agenda.clone_from(agenda),
            Event::Cast { .. } | Event::Tested { .. } => self.last_die = Die::Swords,
            Event::Dealt { .. } => self.last_die = Die::Card,
            Event::Drew { side, fates, .. } => {
                (self.drawer, self.fates, self.last_die) = (side.enemy(), fates, Die::Token)
            }
            Event::Invoked { side, territory, used } => self.used[side][territory as usize] = used,
            Event::Placed { ref places } => places.iter().for_each(|it| self.put(*it)),
            Event::Reserved { ref elements } => {
                elements.iter().for_each(|&id| self.unit_mut(id).status = Status::InReserve)
            }
            Event::TurnBegan { turn } => {
                (self.bound, self.fates) = (turn, 0);
                // The first turn's actions are those that any spy has left.
                for unit in self.units.iter_mut().filter(|_| turn > 1) {
                    unit.actions = unit.profile.actions;
                    unit.played =
                        unit.played.iter().filter(|it| matches!(it, Skill::Tough | Skill::BattleCry)).collect();
                }
            }
            Event::Learned { element, skill, lent } => {
                let unit = self.unit_mut(element);
                (unit.skills, unit.lent) =
                    (unit.skills.with(skill), if lent { unit.lent.with(skill) } else { unit.lent });
            }
            Event::Played { element, skill } => self.unit_mut(element).played = self.unit(element).played.with(skill),
            Event::Dishonoured { side, cards } => self.dishonour[side] = cards,
            Event::Marked { element, mark } => self.unit_mut(element).take(mark),
            Event::Moved { element, ref path, facing: [_, facing], .. } => {
                path.last().into_iter().for_each(|&at| self.put(Spot { element, at, facing }));
            }
            Event::Attacked { attack, facing: [_, facing], .. } => self.unit_mut(attack.element).facing = facing,
            Event::Lost { element, .. } => self.unit_mut(element).status = Status::Destroyed,
            Event::Escorted { element } => {
                self.escort = element;
                if let Some((side, spy)) = element.map(|id| self.unit(id).side).zip(self.spy().map(|it| it.id)) {
                    self.unit_mut(spy).side = side;
                }
            }
            Event::Ended { outcome, .. } => self.outcome = Some(outcome),
            Event::Resumed {} => (self.outcome, self.played_on) = (None, Some(self.bound)),
            Event::Waited { .. } | Event::Noted { .. } | Event::Said { .. } => {}
        }
    }
}

impl Unit {
    fn take(&mut self, mark: Mark) {
        match mark {
            Mark::Actions(left) | Mark::Delayed(left) => self.actions = left,
            Mark::Blood(drops) => self.blood = drops,
            Mark::Men(men) => {
                if let Warrior::Group(arms, _) = self.warrior {
                    (self.warrior, self.blood) = (Warrior::Group(arms, men), 0);
                }
            }
            Mark::Fallen(fallen) => self.fallen = fallen,
            Mark::Unloaded(unloaded) => self.unloaded = unloaded,
            Mark::Cautious(cautious) => self.cautious = cautious,
            Mark::Stood => self.stood = true,
            Mark::Trained(face, times) => self.trained[face as usize] = times,
        }
    }
}
