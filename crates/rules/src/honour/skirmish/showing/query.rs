//! The questions that play waits on. None is asked unless there is a true choice.

use super::words;
use crate::honour::skirmish::pools::count;
use crate::honour::skirmish::{Attack, Battle, Grade, Omen, Order, Retake, Task};
use crate::view::{Choice, Query};
use crate::words::{capital, counted, dice, percent};

impl Battle {
    pub(super) fn question(&self) -> Option<Query> {
        let (name, task) = (|id| self.name(id), self.task().filter(|_| self.outcome.is_none())?);
        let (text, about) = match *task {
            Task::Fortifying(_) => ("The Fort lends your hero a Commander card for this battle. Which?".into(), None),
            Task::Naming(_) => ("One group of commoners rolls for a bonus at the Training Ground. Which?".into(), None),
            Task::Informing(_, face) => (format!("Thanks to your spy, {}. Which?", words::tidings(face)), None),
            Task::Giving(_, skill) => (format!("You drew {}: {}. Who takes it?", skill.name(), skill.effect()), None),
            Task::Recasting(omen, face) => {
                let what = if let Omen::Spy(_) = omen { words::tidings(face) } else { words::training(face) };
                (format!("The die shows {}: {what}. Use the Castle's re-roll?", words::face(face)), None)
            }
            Task::Retaking(ref test, grade, retake) => {
                let did = if grade == Grade::Fumble { "fumbled the attempt" } else { "failed" };
                let offer = match retake {
                    Retake::Temple => {
                        "The Temple lets this one be retaken, but a fumble would leave the table. Retake it?".into()
                    }
                    _ => {
                        let passes = percent(self.rules().chance_to_pass(count(&test.pool)));
                        format!("Use the {}'s re-roll? It passes {passes}.", words::retake(retake))
                    }
                };
                (format!("{} {did} {}. {offer}", name(test.element), self.aim(test.trial)), Some(test.element))
            }
            Task::Aiming(id) => {
                (format!("After so short a move, {} may shoot, or else be cautious.", name(id)), Some(id))
            }
            Task::Urging(id) => {
                (format!("{} has moved, and one commoner nearby may charge for free.", name(id)), Some(id))
            }
            _ => return None,
        };
        let at = about.map(|id| self.unit(id)).filter(|it| it.is_on_table()).map(|it| it.at);
        let offered = self.answers();
        let answers = offered.iter().map(|it| self.answer(task, it, &offered)).collect();
        Some(Query { side: self.side(), text, at, answers })
    }

    fn answer(&self, task: &Task, order: &Order, offered: &[Order]) -> Choice {
        let attacks: Vec<Attack> =
            offered.iter().filter_map(|it| if let Order::Attack(it) = *it { Some(it) } else { None }).collect();
        let (label, help): (String, String) = match (order, task) {
            (&Order::Attack(attack), Task::Urging(_)) => {
                let [own, enemy] = self.parties(attack, &attacks);
                let label = format!("Send your {own} at their {enemy}");
                return Choice { label, ..self.attack_choice(attack, &attacks) };
            }
            (&Order::Attack(attack), _) => return self.attack_choice(attack, &attacks),
            (Order::Take(skill), _) => (skill.name().into(), capital(skill.effect()) + "."),
            (&Order::Choose(id), _) => {
                let unit = self.unit(id);
                let cards = counted(unit.skills.iter().count() as u8, "skill card");
                let others = offered.iter().filter_map(|it| if let Order::Choose(it) = *it { Some(it) } else { None });
                (
                    self.told_apart(id, others, |it| self.title(it)),
                    format!("{}, with {cards}.", capital(unit.warrior.word())),
                )
            }
            (Order::Reroll, Task::Retaking(test, ..)) => {
                let [fumble, _, pass, bonus] = self.rules().chances(count(&test.pool));
                let (thrown, passes, fumbles) = (dice(count(&test.pool)), percent(pass + bonus), percent(fumble));
                ("Throw again".into(), format!("With {thrown}: passes {passes}, fumbles {fumbles}."))
            }
            (Order::Reroll, _) => ("Throw again".into(), "The new result stands.".into()),
            (_, Task::Retaking(_, _, Retake::Temple)) => {
                ("Retreat".into(), "The Temple will not help a later test.".into())
            }
            (_, Task::Retaking(..) | Task::Recasting(..)) => {
                ("Let it stand".into(), "Keep the re-roll for later.".into())
            }
            (_, Task::Aiming(_)) => {
                ("Be cautious".into(), "No shot, and he is harder to hit until he next acts.".into())
            }
            _ => ("None".into(), "Let the chance go by.".into()),
        };
        self.choice(&label, &help, order)
    }
}
