//! The actions that are tried on the sketch.

use gunbai_rules::Side;
use gunbai_rules::honour::skirmish::{Attack, Battle, Length, Order, Task, Unit};
use gunbai_rules::stored::honour::{Skill, Warrior};
use gunbai_rules::table::within;

use super::lie::Lie;
use super::net::{Net, Scores};
use super::places::Care;
use super::sketch::{Sketch, Slot};
use crate::honour::Reasoned;
use crate::honour::ideas::{Idea, is_new, why_attack};

/// How much of its heed for `charge`, and for itself, is kept in play.
const WARINESS: (f32, f32) = (0.6, 0.35);

pub(super) struct Chooser<'a> {
    battle: &'a Battle,
    net: &'a Net,
    sketch: Sketch<'a>,
    heed: Scores,
    care: Care,
}

/// The scores against the rivals, each by how much he is heeded.
pub(super) fn blend(heed: Scores, scores: Scores) -> f64 {
    heed.iter().zip(scores).map(|(heed, score)| f64::from(heed * score)).sum()
}

impl<'a> Chooser<'a> {
    /// It is never told who its rival is. It heeds each kind by how much the position looks like his play.
    pub fn new(battle: &'a Battle, lie: &'a Lie<'a>, net: &'a Net, side: Side, care: Care) -> Chooser<'a> {
        let sketch = Sketch::new(battle, lie, side);
        Chooser { battle, net, heed: net.think(&sketch.signs()).likeness, sketch, care }
    }

    /// Against itself it learns that whoever waits is safer, and would draw 19 clashes in 20. So in play it takes every
    /// rival for partly a wanderer, who must be hunted.
    pub fn pressing(self) -> Chooser<'a> {
        let [_, charge, itself] = self.heed;
        let (charge, itself) = (WARINESS.0 * charge, WARINESS.1 * itself);
        Chooser { heed: [1.0 - charge - itself, charge, itself], ..self }
    }

    pub fn ideas(&self, most: usize) -> Vec<Reasoned> {
        let (battle, mut ideas) = (self.battle, Vec::new());
        let is_paid = matches!(battle.task(), Some(Task::Acting(..)));
        if !is_paid {
            ideas.push(Idea { order: Order::End, reason: "lets the chance go by", score: self.worth(&self.sketch) });
        } else if let Some(cry) = self.cry() {
            return vec![cry];
        }
        for (nth, _) in self.sketch.troops(0).filter(|it| battle.may_act(it.1.id)) {
            self.ideas_for(&self.spent((0, nth)), (0, nth), &mut ideas);
        }
        self.best(ideas, most)
    }

    /// Only a move that comes to the top is looked at closely, and it may sink again.
    fn best(&self, ideas: Vec<Idea>, most: usize) -> Vec<Reasoned> {
        let (mut ideas, mut chosen) = (Vec::from_iter(ideas.into_iter().map(|it| (it, false))), Vec::new());
        while chosen.len() < most
            && let Some(top) = (0..ideas.len()).max_by(|&a, &b| ideas[a].0.score.total_cmp(&ideas[b].0.score))
        {
            let (idea, is_sure) = ideas.swap_remove(top);
            if is_new(&chosen, &idea.order) && is_sure {
                chosen.push((idea.order, idea.reason));
            } else if is_new(&chosen, &idea.order) && self.battle.judge(&idea.order).is_ok() {
                ideas.push((Idea { score: idea.score + self.second_thought(&idea.order), ..idea }, true));
            }
        }
        chosen
    }

    /// What it adds to a move's worth to know which charges could really follow it.
    fn second_thought(&self, order: &Order) -> f64 {
        let (&Order::Move(id, at) | &Order::Creep(id, at)) = order else { return 0.0 };
        let Some(slot) = self.sketch.slot(id) else { return 0.0 };
        let mut moved = self.spent(slot);
        moved.place(slot, at);
        let guess = self.worth(&moved);
        moved.make_sure();
        self.worth(&moved) - guess
    }

    /// With his action paid for.
    fn spent(&self, slot: Slot) -> Sketch<'a> {
        let (mut spent, is_paid) = (self.sketch.clone(), matches!(self.battle.task(), Some(Task::Acting(..))));
        let unit = spent.unit_mut(slot);
        (unit.actions, unit.cautious) = (unit.actions.saturating_sub(is_paid.into()), false);
        spent
    }

    fn worth(&self, sketch: &Sketch) -> f64 {
        blend(self.heed, sketch.scores(self.net))
    }

    /// Of an attack from where he is sketched.
    fn attack(&self, sketch: &Sketch, attack: Attack) -> Option<f64> {
        let stakes = sketch.stakes(attack, self.net)?;
        let balks = if stakes.begins < 1.0 { (1.0 - stakes.begins) * self.worth(sketch) } else { 0.0 };
        let upshots = stakes.upshots.iter().map(|&(_, chance, adds)| chance * blend(self.heed, adds));
        Some(balks + stakes.begins * blend(self.heed, stakes.missed) + upshots.sum::<f64>())
    }

    /// The enemies whom he may be able to charge.
    fn in_reach(&self, sketch: &Sketch, slot: Slot) -> impl Iterator<Item = Attack> {
        let unit = sketch.unit(slot);
        let is_near = move |enemy: usize| f64::from(sketch.way(slot, enemy).gap) <= self.battle.speed(unit);
        sketch.troops(1).filter(move |it| !unit.fallen && is_near(it.0)).map(|it| Attack::charge(unit.id, it.1.id))
    }

    fn best_charge(&self, sketch: &Sketch, slot: Slot) -> Option<f64> {
        self.in_reach(sketch, slot).filter_map(|it| self.attack(sketch, it)).reduce(f64::max)
    }

    fn cry(&self) -> Option<Reasoned> {
        let (crier, _) = self.sketch.troops(0).find(|it| it.1.can_play(Skill::BattleCry))?;
        let mut cried = self.sketch.clone();
        let crier = cried.unit_mut((0, crier));
        crier.played = crier.played.iter().chain([Skill::BattleCry]).collect();
        let hearers = self.sketch.troops(0).filter(|it| self.battle.crier(it.1.id).is_some());
        let gains = hearers.filter_map(|(nth, unit)| Some((unit.id, self.best_charge(&cried, (0, nth))?)));
        let (id, worth) = gains.max_by(|a, b| a.1.total_cmp(&b.1))?;
        (worth > self.worth(&self.sketch)).then_some((Order::Cry(id), "cries a commoner on"))
    }

    fn ideas_for(&self, spent: &Sketch, slot: Slot, ideas: &mut Vec<Idea>) {
        let (unit, task) = (spent.unit(slot), self.battle.task());
        let mut change = |order, reason, unit: Unit| {
            let mut then = spent.clone();
            *then.unit_mut(slot) = unit;
            ideas.push(Idea { order, reason, score: self.worth(&then) });
        };
        if unit.fallen {
            return change(Order::Rise(unit.id), "gets up", Unit { fallen: false, ..*unit });
        } else if unit.unloaded {
            change(Order::Reload(unit.id), "reloads", Unit { unloaded: false, ..*unit });
        }
        if !matches!(task, Some(Task::FreeMove(_) | Task::Aiming(_))) {
            self.in_reach(spent, slot).for_each(|it| self.weigh(spent, it, Order::Attack, ideas));
        }
        if !matches!(task, Some(Task::FreeMove(_) | Task::Urging(_))) {
            self.shots(spent, slot, ideas);
        }
        if !matches!(task, Some(Task::Aiming(_) | Task::Urging(_))) {
            self.moves(spent, slot, ideas);
        }
    }

    /// With honour and without.
    fn weigh(&self, sketch: &Sketch, attack: Attack, order: impl Fn(Attack) -> Order, ideas: &mut Vec<Idea>) {
        let ways = if self.battle.unit(attack.element).is_commoner() { 1 } else { 2 };
        for attack in [attack, attack.dishonourably()].into_iter().take(ways) {
            let Some(score) = self.attack(sketch, attack) else { return };
            ideas.push(Idea { order: order(attack), reason: why_attack(self.battle, attack), score });
        }
    }

    /// At the hero and at the nearest, from where he stands and from a short move off.
    fn shots(&self, spent: &Sketch, slot: Slot, ideas: &mut Vec<Idea>) {
        let unit = spent.unit(slot);
        if unit.warrior.missile().is_none() || unit.unloaded {
            return;
        }
        let mut moved = spent.clone();
        for at in [unit.at].into_iter().chain(spent.steps(unit, self.care)) {
            moved.place(slot, at);
            let (gap, is_seen) = (|nth| moved.way(slot, nth).gap, |nth| !moved.way(slot, nth).between.hidden);
            let nearest = moved.troops(1).filter(|it| is_seen(it.0)).map(|it| gap(it.0)).fold(f32::INFINITY, f32::min);
            let marks = moved.troops(1).filter(|it| it.0 == 0 || gap(it.0) <= nearest);
            for (_, enemy) in marks.filter(|it| at == unit.at || is_seen(it.0)) {
                let order = |it| if at == unit.at { Order::Attack(it) } else { Order::ShootFrom(it, at) };
                self.weigh(&moved, Attack::shot(unit.id, enemy.id), order, ideas);
            }
        }
    }

    fn moves(&self, spent: &Sketch, slot: Slot, ideas: &mut Vec<Idea>) {
        let (unit, rules) = (spent.unit(slot), self.battle.rules());
        let is_action = !matches!(self.battle.task(), Some(Task::FreeMove(_)));
        let followers =
            spent.troops(0).filter(|it| unit.warrior == Warrior::Sergeant && it.1.is_commoner() && it.0 != slot.1);
        let gain = |nth: usize| Some(self.best_charge(spent, (0, nth))? - self.worth(spent));
        let charges: Vec<(&Unit, f64)> = followers.filter_map(|(nth, it)| Some((it, gain(nth)?))).collect();
        let mut moved = spent.clone();
        for (at, cost) in spent.places(unit, self.care) {
            let cautious = is_action && within(cost, rules.length(Length::Short));
            moved.place(slot, at);
            moved.unit_mut(slot).cautious = cautious;
            let hears = |it: &&(&Unit, f64)| {
                at != unit.at && within(it.0.gap(moved.unit(slot)), rules.length(Length::Sergeant))
            };
            let urges = charges.iter().filter(hears).map(|it| it.1).fold(0.0, f64::max);
            let nearer = spent.way(slot, 0).walk(unit) - moved.way(slot, 0).walk(unit);
            let reason = match () {
                _ if urges > 0.0 => "moves its sergeant to send a commoner in",
                _ if at == unit.at => "keeps its head down and lets the enemy come",
                _ if self.in_reach(&moved, slot).any(|it| it.enemy == moved.unit((1, 0)).id) => {
                    "moves to where it can strike at the hero"
                }
                _ if nearer > 0.5 => "closes on the enemy",
                _ if nearer > -0.5 => "shifts its ground",
                _ if unit.warrior.is_hero() => "draws its hero back",
                _ => "gives ground",
            };
            let order = if cautious { Order::Creep(unit.id, at) } else { Order::Move(unit.id, at) };
            ideas.push(Idea { order, reason, score: self.worth(&moved) + urges });
        }
    }
}
