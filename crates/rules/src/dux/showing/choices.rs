//! The orders that need no place on the table, as buttons, and what the player is told to do next.

use super::words::{dice, leader_points};
use crate::dux::{Battle, Order, Phase, Stage, Trial};
use crate::view::{Awaited, Choice, Gift, PieceId, Purse, Stack};
use crate::{BySide, Turn};

impl Battle {
    fn choice(&self, label: &str, help: &str, order: &Order) -> Choice {
        Choice::judged(label, help, self.write_order(order), self.judge(order).map_err(|it| self.objection(&it)))
    }

    /// A question's answers are not among them.
    pub(super) fn open_choices(&self, selected: &[PieceId]) -> Vec<Choice> {
        let (label, help) = match self.phase {
            Phase::Deploying(_) => ("Finish deploying", "Your army stays as it stands."),
            Phase::Giving(_) => ("Give no more", "Leader Points that are not given out are lost."),
            Phase::Moving(_) => {
                ("End moves", "Any that have not moved can still interrupt, if they have a Leader Point.")
            }
            Phase::Interrupting(_) => ("Stay", "The point is spent, and the enemy's move goes on."),
            _ => return Vec::new(),
        };
        let mut choices = vec![self.choice(label, help, &Order::End)];
        let movers: Vec<PieceId> = selected
            .iter()
            .filter_map(|id| self.units.get(id.index()))
            .filter(|it| self.may_move(it))
            .map(|it| it.id)
            .collect();
        for enemy in self.troops(self.side().enemy()).filter(|_| !movers.is_empty()) {
            let order = Order::Charge(movers.clone(), enemy.id, None);
            let help = format!("At {}, by the shortest way. {}.", self.name(enemy.id), self.nerve(&movers));
            choices.extend(
                Some(self.choice(&format!("Charge {}", self.key(enemy.id)), &help, &order)).filter(|it| it.legal),
            );
        }
        choices
    }

    pub(super) fn leaders_purse(&self) -> Option<Purse> {
        let keepers = self.units.iter().filter(|it| it.keeper == Some(it.id) && self.points(it.id) > 0);
        let stacks = keepers.map(|it| Stack { pieces: self.recipients(it.id, false), points: self.points(it.id) });
        let giving = if let Phase::Giving(side) = self.phase { Some(side) } else { None };
        let in_hand = BySide::new(|side| if giving.is_some() { self.in_hand(side) } else { 0 });
        (self.bound > 0).then(|| Purse { in_hand, giving, stacks: stacks.filter(|it| !it.pieces.is_empty()).collect() })
    }

    pub(super) fn offer(&self, onto: PieceId, points: u8, alone: bool) -> Option<Gift> {
        let pieces = self.recipients(self.units.get(onto.index()).filter(|it| it.is_on_table())?.id, alone);
        let label = format!("Give {points} to {}{}", self.names(&pieces), self.waste(&pieces, points));
        let choice = self.choice(&label, "They can be spent in this turn only.", &Order::Give(pieces.clone(), points));
        Some(Gift { pieces, choice })
    }

    /// A warning, if this gift would leave points in hand and no unit that could take them.
    pub(super) fn waste(&self, pieces: &[PieceId], points: u8) -> String {
        let (side, cap) = (self.side(), self.rules().count(crate::dux::Number::Cap));
        let after = |id| self.points(id).saturating_add(if pieces.contains(&id) { points } else { 0 });
        match self.in_hand(side).saturating_sub(points) {
            left if left > 0 && self.troops(side).all(|it| after(it.id) >= cap) => {
                format!(". The other {left} would go unused, as no unit can draw on more than {cap}")
            }
            _ => String::new(),
        }
    }

    pub(in crate::dux) fn next_step(&self) -> Option<Awaited> {
        let (side, name) = (self.side(), |id| self.name(id));
        let (army, told) = (&self.army(side).name, |typed: String, by_hand: String| Some(Awaited { typed, by_hand }));
        if let Some(query) = self.question() {
            let answers: Vec<String> =
                query.answers.iter().map(|it| format!("`{}` ({})", it.order, it.label.to_lowercase())).collect();
            return told(format!("{} {}", query.text, answers.join(", ")), query.text);
        }
        let count = if let Turn::Chance(throw) = self.whose_turn() { throw.dice } else { 0 };
        let throw = |what: String| {
            told(format!("Throw for {what}: `roll{}`", " N".repeat(count.into())), format!("The throw for {what}."))
        };
        match self.phase {
            Phase::Giving(_) => {
                let has = leader_points(self.in_hand(side));
                told(
                    format!("{army} to `give` some of {has}, or `end`"),
                    format!("You have {has} to give out. Drag the first, second or third ring onto a unit or a group."),
                )
            }
            Phase::Moving(_) => {
                let who = if let Stage::Moving(_, arm) = self.stage { arm.name() } else { "troops" };
                let by_hand =
                    format!("Your {who} move. Drag an outlined unit or group, or drop it on an enemy to charge.");
                told(format!("{army} to `move` or `charge` with the {who}, or `end`"), by_hand)
            }
            Phase::Interrupting(id) => {
                let keys = self.keys(&self.recipients(id, false));
                told(
                    format!("{army} to `move` or `charge` with any of {keys}, or `end`"),
                    "You move first. Drag the outlined unit or group.".into(),
                )
            }
            Phase::Testing(test) => {
                let what = match test.trial {
                    Trial::Move => "move",
                    Trial::Charge => "uncontrolled charge",
                    Trial::Morale => "morale",
                };
                throw(format!("the {what} of {}, needing {} or less", name(test.element), test.bravery))
            }
            Phase::Striking => {
                let exchange = self.exchanges.first()?;
                let each = exchange
                    .blows()
                    .iter()
                    .enumerate()
                    .map(|(nth, it)| format!("{} against {}", dice(exchange.count(nth)), name(it.enemy)));
                let what = if self.stage == Stage::Shooting { "shooting" } else { "close combat" };
                throw(format!("{what}, {}", each.collect::<Vec<_>>().join(" and then ")))
            }
            Phase::Saving(nth, _) => throw(format!("cancelling the hits on {}", name(self.blow(nth)?.enemy))),
            _ => None,
        }
    }
}
