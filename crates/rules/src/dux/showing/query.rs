//! The questions that play waits on. None is asked unless there is more than one answer.

use super::words::{dice, leader_points, needing, percent};
use crate::dux::{Battle, Exchange, Order, Phase, Trial, Unit, hit_chances};
use crate::view::{Choice, PieceId, Query};
use crate::words::counted;

impl Battle {
    /// The legal answers to the question in hand, if there is one. The last lets the chance pass.
    pub fn answers(&self) -> Vec<Order> {
        let others: Vec<Order> = match (self.phase, self.expense()) {
            (Phase::Aiming(side), _) => self.archers(side).map(|it| Order::Hold(it.id)).collect(),
            (Phase::Offering(side), _) => {
                let waits = (!self.leaders[side].waived).then_some(Order::Wait);
                self.interrupters(side).into_iter().map(Order::Interrupt).chain(waits).collect()
            }
            (_, Some((_, least, most))) => (least..=most).map(Order::Spend).collect(),
            _ => return Vec::new(),
        };
        others.into_iter().chain([Order::End]).collect()
    }

    pub(super) fn question(&self) -> Option<Query> {
        let has = |id: PieceId| format!("It can draw on {}.", leader_points(self.points(id)));
        let (text, at) = match self.phase {
            Phase::Aiming(side) => {
                let aim = |it: &Unit| Some(format!("{} at {}", self.name(it.id), self.name(self.target(it)?.id)));
                let shots: Vec<String> = self.archers(side).filter_map(aim).collect();
                let text = format!(
                    "Ready to shoot: {}. Foot that shoot with bows cannot move in this turn.",
                    shots.join("; ")
                );
                (text, self.archers(side).next().map(|it| it.centre()))
            }
            Phase::Offering(_) => {
                let it = self.intention()?;
                let deed = it.enemy.map_or("move".into(), |id| format!("charge {}", self.name(id)));
                (
                    format!("{} will now {deed}. Spend a Leader Point to move first?", self.names(&it.order.elements)),
                    Some(it.at),
                )
            }
            Phase::Swaying(test, total) => {
                let movers =
                    self.intention().filter(|_| test.trial == Trial::Move).map(|it| self.names(&it.order.elements));
                let fate = match test.trial {
                    Trial::Charge if total <= test.bravery => "will charge the nearest enemy",
                    Trial::Charge | Trial::Move => "will not move",
                    Trial::Morale => "will leave the table",
                };
                let (who, bravery) = (movers.unwrap_or(self.name(test.element)), test.bravery);
                (
                    format!("{who} threw {total} against Bravery {bravery}, and {fate}. {}", has(test.element)),
                    Some(self.unit(test.element).centre()),
                )
            }
            Phase::Pressing(nth) => {
                let (blow, fight) = (self.blow(nth)?, self.exchanges.first()?);
                let [own, enemy] = [nth, 1 - nth.min(1)].map(|it| dice(fight.count(it.into())));
                let who = format!("{} will fight {}", self.name(blow.element), self.name(blow.enemy));
                (
                    format!(
                        "{who}, with {own} against {enemy}. {} Add dice, or keep them to cancel hits?",
                        has(blow.element)
                    ),
                    Some(self.unit(blow.element).pose.at),
                )
            }
            Phase::Parrying(nth) => {
                let blow = self.blow(nth)?;
                let (unit, hits) = (self.unit(blow.enemy), counted(blow.hits, "hit"));
                let dealt =
                    self.blow(1 - nth.min(1)).map(|it| format!(", having dealt {}", it.hits)).unwrap_or_default();
                (
                    format!(
                        "{}, with {} Cohesion, must take {hits}{dealt}. {}",
                        self.name(unit.id),
                        self.cohesion(unit),
                        has(unit.id)
                    ),
                    Some(unit.centre()),
                )
            }
            _ => return None,
        };
        Some(Query { side: self.side(), text, at, answers: self.answers().iter().map(|it| self.answer(it)).collect() })
    }

    fn answer(&self, order: &Order) -> Choice {
        let points = if let Order::Spend(points) = *order { points } else { 0 };
        let (label, help): (String, String) = match (order, self.phase) {
            (&Order::Hold(id), _) => (format!("Hold {}", self.key(id)), "They do not shoot, and may move.".into()),
            (_, Phase::Aiming(_)) => ("Shoot".into(), "Each shoots at the nearest enemy.".into()),
            (&Order::Interrupt(id), _) => {
                let free: Vec<PieceId> = self.sharers(id).filter(|it| self.is_free(it)).map(|it| it.id).collect();
                (
                    format!("Interrupt with the {} ({})", self.kinds(&free), self.key(id)),
                    format!("{} will test and move now, and that is the move for this turn.", self.names(&free)),
                )
            }
            (Order::Wait, _) => ("No, and ask only of charges".into(), "For the rest of this turn.".into()),
            (_, Phase::Offering(_)) => ("No".into(), "The enemy's move goes on.".into()),
            (Order::Spend(_), Phase::Swaying(test, total)) => {
                let deed = match test.trial {
                    Trial::Charge if total <= test.bravery => "hold it back",
                    Trial::Charge => "charge",
                    Trial::Move => "move",
                    Trial::Morale => "stay",
                };
                (format!("Spend {points} to {deed}"), "Each point changes the throw by 1.".into())
            }
            (_, Phase::Pressing(nth)) => {
                let label = if points > 0 { format!("Add {}", dice(points)) } else { "No more dice".into() };
                (label, self.pressed(nth, points).unwrap_or_default())
            }
            (Order::Spend(_), Phase::Parrying(nth)) if self.rules().tables.save_dice => {
                let needs = self.blow(nth).map_or(6, |it| self.row(self.unit(it.enemy)).protection);
                let any = 1.0 - hit_chances(points, needs)[0];
                (
                    format!("Throw {} for {}", dice(points), needing(needs)),
                    format!("Each cancels a hit on {}: {} for at least one.", needing(needs), percent(any)),
                )
            }
            (_, Phase::Parrying(nth)) => {
                let label = if points > 0 { format!("Cancel {points}") } else { "Spend none".into() };
                (label, self.parried(nth, points).unwrap_or_default())
            }
            _ => ("Let it stand".into(), "The points are kept for later in this turn.".into()),
        };
        Choice { label, help, order: self.write_order(order), legal: true, grave: false }
    }

    /// The odds with so many more dice.
    fn pressed(&self, nth: u8, points: u8) -> Option<String> {
        let mut fight: Exchange = self.exchanges.first()?.clone();
        fight.blows_mut().get_mut(usize::from(nth))?.dice.leader = points as i8;
        let forecast = self.forecast(&fight, &[]);
        let enemy = &forecast.sides[usize::from(nth == 0)];
        let share = |count: u32| percent(f64::from(count) / f64::from(forecast.throws));
        Some(format!(
            "Before any hits are cancelled, the enemy retreats {} and is destroyed {}.",
            share(enemy.chances.recoils),
            share(enemy.chances.destroyed)
        ))
    }

    /// What comes of cancelling so many.
    fn parried(&self, nth: u8, points: u8) -> Option<String> {
        let blow = self.blow(nth)?;
        let hits = blow.hits.saturating_sub(points);
        let retreats = self.blow(1 - nth.min(1)).is_some_and(|it| it.hits < hits);
        Some(match self.cohesion(self.unit(blow.enemy)).saturating_sub(hits) {
            0 => "It is destroyed.".into(),
            left => format!("It is left with {left} Cohesion{}.", if retreats { ", and retreats" } else { "" }),
        })
    }
}
