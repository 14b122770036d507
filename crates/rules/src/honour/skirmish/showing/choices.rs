//! The orders that need no place on the table, as buttons.

use super::forecast::in_brief;
use super::words;
use crate::honour::skirmish::pools::count;
use crate::honour::skirmish::{Attack, Battle, Factor, Length, Omen, Order, Task, Trial, Unit};
use crate::view::{Awaited, Choice, PieceId, Status};
use crate::words::{dice, percent, possessive};

impl Battle {
    pub(super) fn choice(&self, label: &str, help: &str, order: &Order) -> Choice {
        Choice::judged(label, help, self.write_order(order), self.judge(order).map_err(|it| self.objection(&it)))
    }

    pub(super) fn attack_choice(&self, attack: Attack, offered: &[Attack]) -> Choice {
        let (deed, how) = (
            if attack.shooting { "Shoot" } else { "Charge" },
            if attack.dishonourable { " dishonourably" } else { "" },
        );
        let odds = self.odds(self.unit(attack.element), attack).map(|it| in_brief(&it)).unwrap_or_default();
        let price = if attack.dishonourable { " It brings a Dishonour card." } else { "" };
        let label = format!("{deed} their {}{how}", self.parties(attack, offered)[1]);
        self.choice(&label, &format!("At {}. {odds}.{price}", self.name(attack.enemy)), &Order::Attack(attack))
    }

    /// A question's answers are not among them.
    pub(super) fn open_choices(&self, selected: &[PieceId]) -> Vec<Choice> {
        let selected = selected.iter().find_map(|id| self.units.get(id.index()));
        let only_if_legal = |it: Choice| Some(it).filter(|it| it.legal);
        match self.task().filter(|_| self.outcome.is_none()) {
            Some(Task::Deploying(_)) => {
                let held = selected.filter(|it| it.is_on_table()).map(|it| Order::Reserve(it.id));
                let held = held
                    .and_then(|it| only_if_legal(self.choice("Keep in reserve", "Another can then be deployed.", &it)));
                [self.choice("Finish deploying", "Your force stays as it stands.", &Order::End)]
                    .into_iter()
                    .chain(held)
                    .collect()
            }
            Some(Task::FreeMove(_)) => vec![self.choice("Stay", "He does not take his free move.", &Order::End)],
            Some(&Task::FreeAction(id)) => self.actions(self.unit(id)),
            Some(Task::Acting(..)) => selected.map(|it| self.actions(it)).unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    fn actions(&self, unit: &Unit) -> Vec<Choice> {
        let (id, chance) = (unit.id, |trial| percent(self.chance(unit, trial)));
        let attacks = [true, false].into_iter().flat_map(|shooting| self.attacks(unit, shooting));
        let attacks: Vec<Attack> = attacks.filter(|_| self.may_act(id)).collect();
        let mut choices: Vec<Choice> = attacks.iter().map(|it| self.attack_choice(*it, &attacks)).collect();
        let mut offer = |label: &str, help: &str, order: Order| choices.push(self.choice(label, help, &order));
        if unit.status == Status::InReserve && !unit.is_spy() {
            let test = if self.must_test_to_enter() {
                format!("A test of Wits: {}.", chance(Trial::Entry(unit.at)))
            } else {
                "No test is needed.".into()
            };
            offer("Enter", &format!("Towards the middle; or drag him to where he should go. {test}"), self.entry(id));
        }
        if let Some(route) = Some(unit)
            .filter(|_| self.escort == Some(id))
            .and_then(|it| self.towards(it, self.home(it), self.speed(it)))
        {
            offer("Lead the spy home", "A move towards your own edge. Reaching it wins.", Order::Move(id, route.end()));
        }
        offer("Search", &format!("A test of Wits finds the spy: {}.", chance(Trial::Search)), Order::Search(id));
        offer("Get up", "He can then move and fight again.", Order::Rise(id));
        offer("Reload", "The muskets can then shoot again.", Order::Reload(id));
        let (lost, short) = (dice(self.rules().dice(Factor::Cautious).unsigned_abs()), self.length(Length::Short));
        let cautious =
            format!("Shots at him lose {lost} until he next acts. So they do after any move of up to {short}.");
        offer("Stay, cautiously", &cautious, Order::Creep(id, unit.at));
        offer("Wait", "He spends the action on nothing.", Order::Wait(id));
        let cried = if unit.is_commoner() {
            vec![id]
        } else {
            self.troops(unit.side).map(|it| it.id).filter(|&it| self.crier(it) == Some(id)).collect()
        };
        for &it in &cried {
            let help = format!("{} acts for free, and you keep the token. Once a battle.", self.name(it));
            let kind = self.told_apart(it, cried.iter().copied(), |it| self.kind(it));
            offer(&format!("Battle Cry for your {kind}"), &help, Order::Cry(it));
        }
        choices.retain(|it| it.legal);
        choices
    }

    /// None in deployment, for which every game has the same words.
    pub(super) fn next_step(&self) -> Option<Awaited> {
        let (army, name) = (&self.army(self.side()).name, |id| self.name(id));
        let told = |typed: String, by_hand: String| Some(Awaited { typed, by_hand });
        let throw = |what: String, count: u8| {
            told(
                format!("Throw {} for {what}: `roll{}`", dice(count), " N".repeat(count.into())),
                format!("{} for {what}.", crate::words::capital(&dice(count))),
            )
        };
        match self.task() {
            _ if self.outcome.is_some() => None,
            None => told(
                format!("{army} to draw from the bag: `roll samurai`, `roll commoner` or `roll fate`"),
                format!("{army} draws from the bag."),
            ),
            Some(Task::Dealing(_)) => told(
                format!("{army} to draw a skill card: `roll` and its name, like `roll keen-eye`"),
                format!("{army} draws a skill card."),
            ),
            Some(Task::Casting(Omen::Spy(_))) => throw(format!("{} spy", possessive(army)), 1),
            Some(&Task::Casting(Omen::Training { element })) => throw(format!("the training of {}", name(element)), 1),
            Some(Task::Testing(test)) => {
                throw(format!("{} {}", name(test.element), self.aim(test.trial)), count(&test.pool))
            }
            Some(&Task::Acting(side, token)) => {
                let (keys, kind) =
                    (self.takers(side, token).map(|it| self.key(it.id)).collect::<Vec<_>>(), words::token(token));
                told(
                    format!("{army} to give a {kind} an action, or have him `wait`: {}", keys.join(", ")),
                    match self.escort.map(|id| self.unit(id)) {
                        Some(it) if it.side == side => {
                            format!("A {kind} token. {} has the spy: get him to your edge.", name(it.id))
                        }
                        Some(it) => format!(
                            "A {kind} token. {} has the spy: cut him down before he reaches his edge.",
                            name(it.id)
                        ),
                        None => format!(
                            "A {kind} token. Drag an outlined warrior to move or attack, or select him for more."
                        ),
                    },
                )
            }
            Some(&Task::FreeAction(id)) => told(
                format!("{army} to give {} a free action, or `pass`", self.key(id)),
                format!("A Battle Cry: {} may act for free.", name(id)),
            ),
            Some(&Task::FreeMove(id)) => told(
                format!("{army} to `move` {} for free, or `pass`", self.key(id)),
                format!("A free move. Drag {}, or press Stay.", name(id)),
            ),
            Some(_) => self.question().and_then(|query| {
                let orders: Vec<String> = query.answers.iter().map(|it| format!("`{}`", it.order)).collect();
                told(format!("{army} to answer “{}” with one of {}", query.text, orders.join(", ")), query.text)
            }),
        }
    }
}
