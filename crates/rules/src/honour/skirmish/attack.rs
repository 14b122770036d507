//! An attack, test by test (2.5), and the Tests of Honour that follow it (2.6).

use super::{Attack, Battle, Doom, Event, Grade, Length, Manner, Mark, Task, Trial, Unit};
use crate::stored::honour::{Arms, Skill, Territory};
use crate::table::bearing;
use crate::view::PieceId;

impl Battle {
    pub(super) fn declare(&mut self, attack: Attack, log: &mut Vec<Event>) {
        if self.passes_over_the_nearest(self.unit(attack.element), attack) {
            self.agenda.push(Task::Due(attack.element, Trial::Target(attack)));
        } else {
            self.launch(attack, log);
        }
    }

    pub(super) fn launch(&mut self, attack: Attack, log: &mut Vec<Event>) {
        let id = attack.element;
        if !attack.shooting
            && let Ok(route) = self.charge_route(self.unit(id), self.unit(attack.enemy))
        {
            self.walk(id, Manner::Charged, route.path, log);
        }
        let unit = *self.unit(id);
        let facing = [unit.facing, bearing(self.unit(attack.enemy).at - unit.at).round()];
        self.record(Event::Attacked { attack, at: unit.at, facing }, log);
        if attack.dishonourable {
            self.disgrace(unit.side, log);
        }
        if attack.shooting && unit.warrior.missile() == Some(Arms::Musket) {
            match self.uses_left(unit.side, Territory::Magazine) {
                0 => self.mark(id, Mark::Unloaded(true), log),
                _ => self.invoke(unit.side, Territory::Magazine, log),
            }
        }
        self.agenda.push(Task::Due(id, Trial::Strike(attack)));
    }

    pub(super) fn after_strike(&mut self, attack: Attack, grade: Grade, log: &mut Vec<Event>) {
        let fine = grade == Grade::Bonus;
        match grade {
            Grade::Fumble | Grade::Fail => self.close(attack),
            _ if self.unit(attack.enemy).actions > 0 => {
                self.agenda.push(Task::Due(attack.enemy, Trial::Avoid(attack, fine)))
            }
            _ => self.agenda.push(Task::Due(attack.element, Trial::Damage(attack, fine))),
        }
        if grade == Grade::Fumble {
            self.wound(attack.element, log);
        }
    }

    pub(super) fn after_avoid(&mut self, attack: Attack, fine: bool, grade: Grade, log: &mut Vec<Event>) {
        match grade {
            Grade::Bonus if !attack.shooting => self.wound(attack.element, log),
            Grade::Fumble if !self.unit(attack.enemy).fallen => self.mark(attack.enemy, Mark::Fallen(true), log),
            _ => {}
        }
        match grade.passes() {
            true => self.close(attack),
            false => self.agenda.push(Task::Due(attack.element, Trial::Damage(attack, fine))),
        }
    }

    pub(super) fn after_damage(&mut self, attack: Attack, grade: Grade, log: &mut Vec<Event>) {
        self.agenda.extend((grade == Grade::Bonus).then_some(Task::FreeMove(attack.element)));
        self.close(attack);
        match grade {
            Grade::Fumble => {}
            Grade::Fail => self.wound(attack.enemy, log),
            _ if self.unit(attack.enemy).may_stay_up() => {
                self.agenda.push(Task::Due(attack.enemy, Trial::LastStand(attack)))
            }
            _ => self.cut_down(attack, log),
        }
    }

    fn close(&mut self, attack: Attack) {
        self.agenda.extend((!attack.shooting).then_some(Task::Parting(attack.element)));
    }

    pub(super) fn wound(&mut self, element: PieceId, log: &mut Vec<Event>) {
        match self.unit(element) {
            unit if unit.can_play(Skill::Tough) => self.record(Event::Played { element, skill: Skill::Tough }, log),
            unit => self.mark(element, Mark::Blood(unit.blood.saturating_add(1)), log),
        }
    }

    /// A man of a group is a friend like any other, and first of all to the rest of his group.
    pub(super) fn cut_down(&mut self, attack: Attack, log: &mut Vec<Event>) {
        let victim = *self.unit(attack.enemy);
        match victim.men() {
            ..=1 => self.lose(victim.id, Doom::CutDown, log),
            men => self.mark(victim.id, Mark::Men(men - 1), log),
        }
        let witnesses = self.near(&victim, Length::Witness).filter(|it| it.is_commoner() || !victim.is_commoner());
        let tests: Vec<Task> = witnesses.map(|it| Task::Due(it.id, Trial::Nerve(attack))).collect();
        self.agenda.extend(tests.into_iter().rev());
    }

    pub(super) fn lose(&mut self, element: PieceId, doom: Doom, log: &mut Vec<Event>) {
        self.record(Event::Lost { element, doom, at: self.unit(element).at }, log);
        if self.escort == Some(element) {
            self.record(Event::Escorted { element: None }, log);
        }
    }
}

impl Unit {
    pub(super) fn may_stay_up(&self) -> bool {
        self.warrior.is_samurai() && !self.stood
    }
}
