//! Throwing a test (2.2), taking it again, and what comes of it.

use super::pools::count;
use super::{Battle, Doom, Event, Factor, Grade, Length, Mark, Retake, Task, Test, Trial, Unit};
use crate::stored::honour::{Face, Skill, Territory};
use crate::view::PieceId;

impl Grade {
    pub fn passes(self) -> bool {
        self >= Grade::Pass
    }
}

impl Trial {
    pub(super) fn purpose(self) -> &'static str {
        match self {
            Trial::Strike(_) => "strike",
            Trial::Avoid(..) => "avoid",
            Trial::Damage(..) => "damage",
            Trial::LastStand(_) | Trial::Nerve(_) | Trial::Shrine => "honour",
            Trial::Target(_) | Trial::Entry(_) | Trial::Search => "wits",
        }
    }
}

impl Battle {
    pub(super) fn open_test(&mut self, element: PieceId, trial: Trial, log: &mut Vec<Event>) {
        let pool = self.pool(self.unit(element), trial);
        match trial {
            Trial::Avoid(..) => self.spend_action(element, log),
            Trial::LastStand(_) => self.mark(element, Mark::Stood, log),
            _ => {}
        }
        if pool.iter().any(|it| it.0 == Factor::Nimble) {
            self.record(Event::Played { element, skill: Skill::Nimble }, log);
        }
        self.agenda.push(Task::Testing(Test { element, trial, pool, retaken: None }));
    }

    pub(super) fn throw_test(&mut self, test: Test, dice: Vec<Face>, log: &mut Vec<Event>) {
        let swords = dice.iter().map(|it| usize::from(it.swords())).sum();
        let grade = self.rules().grade(swords, dice.iter().filter(|it| **it == Face::Cross).count());
        let unit = *self.unit(test.element);
        let at = match test.trial {
            Trial::Entry(to) => to,
            _ if unit.is_on_table() => unit.at,
            _ => self.deployment_zone(unit.side).centre(),
        };
        self.record(Event::Tested { test: test.clone(), dice, grade, at }, log);
        let is_unused = |it: &Retake| test.retaken.is_none_or(|last| *it > last);
        let free = self.free_retakes(&unit, test.trial).find(is_unused);
        let can_gain = grade == Grade::Fumble || self.rules().chance_to_pass(count(&test.pool)) > 0.0;
        match free {
            _ if grade.passes() => self.resolve(&test, grade, log),
            // A retreat might be turned into a flight, so this is the player's to choose.
            Some(Retake::Temple) if grade == Grade::Fail && matches!(test.trial, Trial::Nerve(_)) => {
                self.agenda.push(Task::Retaking(test, grade, Retake::Temple));
            }
            Some(retake) if can_gain || matches!(retake, Retake::Temple | Retake::Scouts) => {
                self.retake(test, retake, log)
            }
            _ if can_gain && self.uses_left(unit.side, Territory::Castle) > 0 => {
                self.agenda.push(Task::Retaking(test, grade, Retake::Castle));
            }
            _ => self.resolve(&test, grade, log),
        }
    }

    /// All but a Castle's, in order.
    pub(super) fn free_retakes(&self, unit: &Unit, trial: Trial) -> impl Iterator<Item = Retake> + use<> {
        let has = |territory| self.uses_left(unit.side, territory) > 0;
        let is_honour = matches!(trial, Trial::LastStand(_) | Trial::Nerve(_));
        [
            (Retake::Temple, is_honour && has(Territory::Temple)),
            (Retake::Scouts, matches!(trial, Trial::Entry(_)) && has(Territory::Scouts)),
            (
                Retake::SwordMaster,
                matches!(trial, Trial::Strike(it) if !it.shooting) && unit.can_play(Skill::SwordMaster),
            ),
            (Retake::Inspiring, is_honour && self.inspirer(unit).is_some()),
        ]
        .into_iter()
        .filter_map(|(retake, applies)| applies.then_some(retake))
    }

    fn inspirer(&self, unit: &Unit) -> Option<PieceId> {
        self.near(unit, Length::Card).find(|it| it.id != unit.id && it.can_play(Skill::Inspiring)).map(|it| it.id)
    }

    pub(super) fn retake(&mut self, test: Test, retake: Retake, log: &mut Vec<Event>) {
        let unit = *self.unit(test.element);
        match retake {
            Retake::Temple => self.invoke(unit.side, Territory::Temple, log),
            Retake::Scouts => self.invoke(unit.side, Territory::Scouts, log),
            Retake::Castle => self.invoke(unit.side, Territory::Castle, log),
            Retake::SwordMaster => self.record(Event::Played { element: unit.id, skill: Skill::SwordMaster }, log),
            Retake::Inspiring => {
                let element = self.inspirer(&unit).unwrap_or(unit.id);
                self.record(Event::Played { element, skill: Skill::Inspiring }, log);
            }
        }
        self.agenda.push(Task::Testing(Test { retaken: Some(retake), ..test }));
    }

    /// The Temple helps only the first test to fail, so its offer is not made again.
    pub(super) fn let_stand(&mut self, test: &Test, grade: Grade, offer: Retake, log: &mut Vec<Event>) {
        if offer == Retake::Temple {
            self.invoke(self.unit(test.element).side, Territory::Temple, log);
        }
        self.resolve(test, grade, log);
    }

    fn resolve(&mut self, test: &Test, grade: Grade, log: &mut Vec<Event>) {
        let (id, side) = (test.element, self.unit(test.element).side);
        match (test.trial, grade) {
            (Trial::Strike(attack), _) => self.after_strike(attack, grade, log),
            (Trial::Avoid(attack, fine), _) => self.after_avoid(attack, fine, grade, log),
            (Trial::Damage(attack, _), _) => self.after_damage(attack, grade, log),
            (Trial::LastStand(_), Grade::Pass | Grade::Bonus) => self.wound(id, log),
            (Trial::LastStand(attack), _) => self.cut_down(attack, log),
            (Trial::Nerve(attack), Grade::Fail) => self.retreat(id, self.unit(attack.element).at, log),
            (Trial::Nerve(_), Grade::Fumble) => self.lose(id, Doom::Fled, log),
            (Trial::Nerve(_), _) | (_, Grade::Fail | Grade::Fumble) => {}
            (Trial::Target(attack), _) => self.launch(attack, log),
            (Trial::Shrine, _) => {
                self.record(Event::Dishonoured { side, cards: self.dishonour(side).saturating_sub(1) }, log)
            }
            (Trial::Entry(to), _) => self.enter(id, to, log),
            (Trial::Search, _) => self.find_the_spy(id, log),
        }
    }
}
