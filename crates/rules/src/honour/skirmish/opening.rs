//! What the territories do before a battle (1.6, 1.7).

use std::iter::repeat_n;

use super::{Battle, Event, Mark, Omen, Task, Trial, Unit};
use crate::Side;
use crate::stored::honour::{Face, Skill, Territory};
use crate::view::PieceId;

impl Battle {
    pub(super) fn open(&mut self, log: &mut Vec<Event>) {
        let first = self.setup.scenario.first;
        let mut tasks = Vec::new();
        // The Shrine comes before the spies, as a card for a spy who is caught is not a retained one.
        for territory in [Territory::Shrine, Territory::Spies, Territory::Fort, Territory::TrainingGround] {
            for side in [first, first.enemy()] {
                let task = match territory {
                    Territory::Shrine => self.hero(side).map(|it| Task::Due(it.id, Trial::Shrine)),
                    Territory::Spies => Some(Task::Casting(Omen::Spy(side))),
                    Territory::Fort => Some(Task::Fortifying(side)),
                    _ => Some(Task::Naming(side)),
                };
                tasks.extend(task.into_iter().flat_map(|it| repeat_n(it, self.holds(side, territory).into())));
            }
        }
        tasks.extend([Task::Deploying(first.enemy()), Task::Deploying(first), Task::Turning]);
        self.agenda = tasks.into_iter().rev().collect();
        self.carry_on(log);
    }

    pub(super) fn cast(&mut self, omen: Omen, face: Face, log: &mut Vec<Event>) {
        self.record(Event::Cast { omen, face }, log);
        // No face is always the best: a 2 is of no use to bowmen, nor against a lone hero.
        if self.uses_left(self.caster(omen), Territory::Castle) > 0 {
            self.agenda.push(Task::Recasting(omen, face));
        } else {
            self.heed(omen, face, log);
        }
    }

    pub(super) fn recast(&mut self, omen: Omen, log: &mut Vec<Event>) {
        self.invoke(self.caster(omen), Territory::Castle, log);
        self.agenda.push(Task::Casting(omen));
    }

    pub(super) fn heed(&mut self, omen: Omen, face: Face, log: &mut Vec<Event>) {
        match (omen, face) {
            (Omen::Spy(side), Face::Cross) => {
                self.invoke(side, Territory::Spies, log);
                self.disgrace(side, log);
            }
            (Omen::Spy(side), _) => self.agenda.push(Task::Informing(side, face)),
            (Omen::Training { .. }, Face::Cross) => {}
            (Omen::Training { element }, _) => {
                let times = self.unit(element).trained[face as usize].saturating_add(1);
                self.mark(element, Mark::Trained(face, times), log);
            }
        }
    }

    pub(super) fn disgrace(&mut self, side: Side, log: &mut Vec<Event>) {
        self.record(Event::Dishonoured { side, cards: self.dishonour(side).saturating_add(1) }, log);
    }

    /// The samurai of this side on whom a face of the spy's die can fall.
    pub(super) fn victims(&self, side: Side, face: Face) -> impl Iterator<Item = &Unit> {
        let samurai = self.force(side).filter(|it| it.warrior.is_samurai() && it.is_in_play());
        samurai.filter(move |it| it.warrior.is_hero() == (face == Face::One) && (face == Face::Two || it.actions > 0))
    }

    pub(super) fn betray(&mut self, id: PieceId, face: Face, log: &mut Vec<Event>) {
        match face {
            Face::Two => self.wound(id, log),
            _ => self.mark(id, Mark::Delayed(self.unit(id).actions.saturating_sub(1)), log),
        }
    }

    pub(super) fn forts_cards(&self, side: Side) -> impl Iterator<Item = Skill> {
        let hero = self.hero(side);
        Skill::ALL
            .into_iter()
            .filter(move |&skill| skill.is_commander() && hero.is_some_and(|it| !it.skills.has(skill)))
    }

    pub(super) fn fortify(&mut self, side: Side, skill: Skill, log: &mut Vec<Event>) {
        if let Some(element) = self.hero(side).map(|it| it.id) {
            self.record(Event::Learned { element, skill, lent: true }, log);
        }
    }
}
