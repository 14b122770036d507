//! The orders that need no place on the table, as buttons, and what the player is told to do next.

use crate::messengers::rulebook::inches;
use crate::messengers::{Action, Battle, Length, Number, Order, Phase, Troop, Unit, actions};
use crate::view::{Awaited, Choice, PieceId};
use crate::words::counted;

impl Battle {
    /// Every shot, charge and challenge that a unit could be ordered now.
    pub fn attacks(&self, id: PieceId) -> Vec<Action> {
        let enemies = self.solids().filter(|it| it.side != self.piece(id).side);
        let all = enemies.flat_map(|it| [Action::Shoot(it.id), Action::Charge(it.id), Action::Challenge(it.id)]);
        all.filter(|&it| self.judge(&Order::Act(id, it)).is_ok()).collect()
    }

    fn choice(&self, label: &str, help: &str, order: &Order) -> Choice {
        Choice::judged(label, help, self.write_order(order), self.judge(order).map_err(|it| self.objection(&it)))
    }

    pub(super) fn open_choices(&self, selected: &[PieceId]) -> Vec<Choice> {
        match self.phase {
            Phase::Deployment => vec![self.choice("Finish deploying", "Your army stays as it stands.", &Order::End)],
            Phase::Challenged(_) => {
                let cost = format!("Your unit takes {}.", counted(self.rules().count(Number::Refusal), "hit"));
                let duel = "Each throws a die. The loser takes hits, and a daimyo who loses badly dies.";
                vec![self.choice("Accept", duel, &Order::Accept), self.choice("Refuse", &cost, &Order::Refuse)]
            }
            Phase::Orders => {
                let help = match self.units(self.side).filter(|it| !it.done).count() {
                    0 => "The enemy's turn follows.".to_owned(),
                    idle => format!("{} will do nothing in this turn.", counted(idle.min(255) as u8, "unit")),
                };
                let own = selected.iter().filter_map(|id| self.pieces.get(id.index()));
                let own = own.filter(|it| it.side == self.side && it.is_on_table()).map(|it| it.id);
                let chosen = own.take(1).next().or(self.active.map(|it| it.unit));
                let mut choices = vec![self.choice("End turn", &help, &Order::End)];
                choices.extend(chosen.into_iter().flat_map(|id| self.choices_for(self.piece(id))));
                choices
            }
            _ => Vec::new(),
        }
    }

    fn choices_for(&self, piece: &Unit) -> Vec<Choice> {
        let mut choices = Vec::new();
        if piece.troop.is_unit() && !piece.done {
            let help = format!("Throw for its actions, and then choose them. {}.", self.prospects_of_acting(piece.id));
            choices.push(self.choice("Activate", &help, &Order::Activate(piece.id)));
        }
        if let Some(tent) = self.tent(self.side).filter(|it| it.id != piece.id && self.active.is_none()) {
            let own = if piece.troop == Troop::Messenger { Some(piece) } else { self.attending(piece.id).next() };
            let spare = self.attending(tent.id).min_by_key(|it| it.done);
            choices.extend(match (own, spare) {
                (Some(own), _) if own.post == Some(tent.id) => None,
                (Some(own), _) => {
                    let help = "He rides to the tent, and can be sent out again in your next turn.";
                    Some(self.choice("Recall messenger", help, &Order::Send(own.id, tent.id)))
                }
                (None, spare) => spare.map(|it| {
                    self.choice("Send messenger", "He adds 1 to its activation rolls.", &Order::Send(it.id, piece.id))
                }),
            });
        }
        for action in self.attacks(piece.id) {
            let (verb, enemy, help) = match action {
                Action::Shoot(enemy) => ("Shoot", enemy, "One action"),
                Action::Charge(enemy) => ("Charge", enemy, "One action"),
                Action::Challenge(enemy) => ("Challenge", enemy, "Two actions, and he may refuse"),
                Action::Move(_) => continue,
            };
            let odds = self.forecast(piece.id, action).map_or("is overrun".into(), |it| it.sides[1].outlook(it.throws));
            let risk = self.forecast(piece.id, action).filter(|it| it.sides[0].harmed() > 0);
            let risk = risk.map(|it| format!(" Yours: {}.", it.sides[0].outlook(it.throws))).unwrap_or_default();
            let help = format!("{help}. {}: {odds}.{risk}", self.name(enemy));
            choices.push(self.choice(&format!("{verb} {}", self.key(enemy)), &help, &Order::Act(piece.id, action)));
        }
        choices
    }

    /// "No action 17%, one 50%, two 33%".
    pub(super) fn prospects_of_acting(&self, id: PieceId) -> String {
        let share = |wanted| (1..=6).filter(|die| actions(die + self.bonus(id)) == wanted).count() as f64 * 100.0 / 6.0;
        format!("No action {:.0}%, one {:.0}%, two {:.0}%", share(0), share(1), share(2))
    }

    pub(super) fn next_step(&self) -> Option<Awaited> {
        let (army, name) = (&self.army(self.side).name, |id| self.name(id));
        let told = |typed: String, by_hand: &str| Some(Awaited { typed, by_hand: by_hand.into() });
        let throw = |what: String, dice: &str| {
            told(format!("Throw for {what}: `roll {dice}`"), &format!("The throw for {what}."))
        };
        let may_ride = || self.pieces.iter().any(|it| it.troop == Troop::Messenger && self.is_ready(it));
        match (self.phase, self.active) {
            (Phase::Deployment | Phase::Over(_), _) => None,
            (Phase::Orders, Some(active)) if active.actions > 0 => {
                let left = format!("{} has {}", name(active.unit), counted(active.actions, "action"));
                let by_hand = format!("{left}. Drag it to move, or onto an enemy to attack, or go on to another unit.");
                told(format!("{left}: `move`, `charge`, `shoot`, `challenge`, or go on to another unit"), &by_hand)
            }
            (Phase::Orders, _) if self.units(self.side).all(|it| it.done) => told(
                format!("{army} has activated every unit: `end`"),
                "Every unit has been activated. Press End turn.",
            ),
            (Phase::Orders, None) if may_ride() => told(
                format!("{army} to `send` or `recall` messengers, then `activate` a unit, or `end`"),
                "First drag messengers between the tent and your units. Then drag a unit, or select it and press Activate.",
            ),
            (Phase::Orders, _) => told(
                format!("{army} to `activate` a unit, or `end`"),
                "Drag an outlined unit to move or attack, or select it and press Activate to see its throw first.",
            ),
            (Phase::Challenged([first, second]), _) => {
                let challenge = format!("{} challenges {}", name(first), name(second));
                told(format!("{challenge}: `accept` or `refuse`"), &format!("{challenge}. Accept, or refuse."))
            }
            (Phase::Activating(id, _), _) => throw(format!("the activation of {}", name(id)), "N"),
            (Phase::Striking(blow), _) => {
                let what = if blow.face.is_some() { "charge" } else { "shot" };
                throw(format!("the {what} of {} at {}, with a D6", name(blow.element), name(blow.enemy)), "N")
            }
            (Phase::Duelling([first, second]), _) => {
                throw(format!("the duel, {} against {}", name(first), name(second)), "N N")
            }
            (Phase::Wounding([_, loser]), _) => throw(format!("the hits on {}, with a D6", name(loser)), "N"),
        }
    }

    pub(super) fn challenge_range(&self) -> String {
        inches(self.rules().length(Length::Challenge))
    }
}
