//! `samurai`'s candidates for an action, each scored by what it gains and by where it leaves the warrior.

use std::sync::LazyLock;

use gunbai_rules::honour::skirmish::{Attack, Battle, Length, Order, Task, Trial, Unit};
use gunbai_rules::stored::honour::Warrior;
use gunbai_rules::table::{Point, Pose, tidy, within};
use gunbai_rules::view::PieceId;

use super::Reasoned;
use super::appraisal::Appraiser;
use super::goals::Goal;
use super::reach::turns_left;

/// Of the places that look best, so many legal ones are looked at closely.
const CLOSER_LOOKS: usize = 4;

pub(super) static COMPASS: LazyLock<[Point; 12]> =
    LazyLock::new(|| std::array::from_fn(|nth| Pose::new(Point::ZERO, 30.0 * nth as f64).ahead()));

pub(super) struct Idea {
    pub order: Order,
    pub reason: &'static str,
    pub score: f64,
}

impl Appraiser<'_> {
    /// Up to so many that differ in their warrior or their kind, the best first.
    pub fn ideas(&self, most: usize) -> Vec<Reasoned> {
        let battle = self.battle;
        let is_paid = matches!(battle.task(), Some(Task::Acting(..)));
        let mut ideas: Vec<Idea> = Vec::new();
        for unit in battle.force(self.plan.side).filter(|it| battle.may_act(it.id)) {
            ideas.extend(self.ideas_for(unit, is_paid));
        }
        if !is_paid {
            ideas.push(Idea { order: Order::End, reason: "lets the chance go by", score: 0.0 });
        } else if let Some(cry) = self.cry() {
            return vec![cry];
        }
        ideas.sort_by(|a, b| b.score.total_cmp(&a.score));
        let mut chosen: Vec<Reasoned> = Vec::new();
        for Idea { order, reason, .. } in ideas {
            if chosen.len() < most && is_new(&chosen, &order) && battle.judge(&order).is_ok() {
                chosen.push((order, reason));
            }
        }
        chosen
    }

    fn cry(&self) -> Option<Reasoned> {
        let least = if turns_left(self.battle) > 0.0 { self.weights.cry } else { 0.05 };
        let hearers = self.battle.troops(self.plan.side).filter(|it| self.battle.crier(it.id).is_some());
        let best = hearers.map(|it| (it.id, self.best_attack(it, false).max(self.best_attack(it, true))));
        let (id, _) = best.filter(|it| it.1 > least).max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some((Order::Cry(id), "cries a commoner on"))
    }

    fn best_attack(&self, unit: &Unit, shooting: bool) -> f64 {
        let gain = |attack| Some(self.gain(unit, attack, &self.battle.odds(unit, attack)?));
        self.battle.attacks(unit, shooting).filter_map(gain).fold(0.0, f64::max)
    }

    /// Each is scored against his staying as he is.
    fn ideas_for(&self, unit: &Unit, is_paid: bool) -> Vec<Idea> {
        let (battle, id, points) = (self.battle, unit.id, f64::from(unit.profile.points));
        let idea = |order, reason, score| Idea { order, reason, score };
        if !unit.is_on_table() {
            let goal = self.goal(&Unit { at: battle.deployment_zone(unit.side).centre(), ..*unit });
            let comes = if battle.must_test_to_enter() { battle.chance(unit, Trial::Entry(goal.at)) } else { 1.0 };
            let score = comes * self.weights.entry * points * f64::from(unit.men()).sqrt();
            let entry =
                battle.entry_near(unit, goal.at).map(|to| idea(Order::Enter(id, to), "calls up its reserve", score));
            return entry.into_iter().chain([idea(Order::Wait(id), "has no room to come on", -1e3)]).collect();
        }
        let goal = self.goal(unit);
        let spent = Unit { actions: unit.actions - u8::from(is_paid), cautious: false, ..*unit };
        let standing = |it: &Unit| self.rough(it, goal) + self.closer_look(it) - self.fire(it);
        let stays = standing(&spent);
        let mut ideas = vec![idea(Order::Wait(id), "waits", stays - 0.01)];
        if unit.fallen {
            ideas.push(idea(Order::Rise(id), "gets up", standing(&Unit { fallen: false, ..spent }) + 0.2 * points));
        } else {
            ideas.push(idea(Order::Reload(id), "reloads", stays + self.weights.reload * points));
            ideas.push(idea(Order::Search(id), "searches for the spy", stays + self.search(&spent)));
            self.charges(&spent, &standing, &mut ideas);
            self.shots(&spent, goal, &standing, &mut ideas);
            if !matches!(battle.task(), Some(Task::Aiming(_) | Task::Urging(_))) {
                self.moves(&spent, goal, &mut ideas);
            }
        }
        let before = standing(unit);
        ideas.iter_mut().for_each(|it| it.score -= before);
        ideas
    }

    /// All but the enemy's shooting.
    fn rough(&self, unit: &Unit, goal: Goal) -> f64 {
        self.progress(unit, goal) + self.promise(unit, None) + self.company(unit) - self.threat(unit)
    }

    /// What the exact odds of a charge at his quarry add to that.
    fn closer_look(&self, unit: &Unit) -> f64 {
        self.promise(unit, self.quarry(unit).map(|it| it.id)) - self.promise(unit, None)
    }

    fn charges(&self, unit: &Unit, standing: &dyn Fn(&Unit) -> f64, ideas: &mut Vec<Idea>) {
        let battle = self.battle;
        for enemy in battle.troops(unit.side.enemy()) {
            let Ok(route) = battle.charge_route(unit, enemy) else { continue };
            let parted =
                route.end() + (route.end() - enemy.at).normalize_or_zero() * battle.rules().length(Length::Apart);
            self.attack(unit, Attack::charge(unit.id, enemy.id), standing(&unit.placed(parted)), Order::Attack, ideas);
        }
    }

    /// From where he stands, and from a short move off.
    fn shots(&self, unit: &Unit, goal: Goal, standing: &dyn Fn(&Unit) -> f64, ideas: &mut Vec<Idea>) {
        let battle = self.battle;
        if unit.warrior.missile().is_none() || unit.unloaded {
            return;
        }
        let step = (goal.at - unit.at).normalize_or(Point::Y) * 0.99 * battle.rules().length(Length::Short);
        let steps = [0, 2, 4, 6, 8, 10].map(|nth| (unit.at + COMPASS[nth].perp().rotate(-step)).map(tidy));
        let is_open = |to: &Point| battle.judge(&Order::Creep(unit.id, *to)).is_ok();
        for at in [unit.at].into_iter().chain(steps.into_iter().filter(is_open)) {
            let (moved, order) =
                (unit.placed(at), |it| if at == unit.at { Order::Attack(it) } else { Order::ShootFrom(it, at) });
            let there = standing(&moved);
            for enemy in battle.troops(unit.side.enemy()) {
                self.attack(&moved, Attack::shot(unit.id, enemy.id), there, order, ideas);
            }
        }
    }

    /// With honour and without. `there` is the worth of where it leaves him.
    fn attack(&self, unit: &Unit, attack: Attack, there: f64, order: impl Fn(Attack) -> Order, ideas: &mut Vec<Idea>) {
        for attack in [attack, attack.dishonourably()] {
            let Some(odds) = self.battle.odds(unit, attack) else { return };
            let reason = why_attack(self.battle, attack);
            ideas.push(Idea { order: order(attack), reason, score: there + self.gain(unit, attack, &odds) });
        }
    }

    fn moves(&self, unit: &Unit, goal: Goal, ideas: &mut Vec<Idea>) {
        let (battle, id) = (self.battle, unit.id);
        let (speed, short) = (battle.speed(unit), battle.rules().length(Length::Short));
        let is_action = !matches!(battle.task(), Some(Task::FreeMove(_)));
        let followers = battle.troops(unit.side).filter(|it| it.is_commoner() && it.id != id);
        let followers = followers.filter(|_| is_action && unit.warrior == Warrior::Sergeant);
        let charges: Vec<(&Unit, f64)> = followers.map(|it| (it, self.best_attack(it, false))).collect();
        let urges = |moved: &Unit| {
            let near = charges.iter().filter(|it| within(it.0.gap(moved), battle.rules().length(Length::Sergeant)));
            if moved.at == unit.at { 0.0 } else { near.map(|it| it.1).fold(0.0, f64::max) }
        };
        let way = (goal.at - unit.at).normalize_or(Point::Y);
        let ring = |far: f64| COMPASS.map(|it| (unit.at + it.perp().rotate(-way) * 0.99 * far).map(tidy));
        let onward = battle.towards(unit, goal.at, speed).map(|it| it.end());
        // Beside its quarry, where no other enemy is nearer and no test of Wits is needed.
        let quarry = self.quarry(unit).filter(|it| it.gap(unit) < 1.5 * speed);
        let apart = 1.05 * battle.rules().length(Length::Apart) + unit.radius();
        let beside =
            quarry.into_iter().flat_map(|it| COMPASS.map(|way| (it.at + way * (it.radius() + apart)).map(tidy)));
        let beside = beside.filter(|at| at.distance(unit.at) < speed);
        let places = [unit.at].into_iter().chain(onward).chain(beside).chain(ring(speed)).chain(ring(short));
        let places =
            places.filter(|&at| at == unit.at || battle.obstacle_at(unit, at).is_none()).map(|at| unit.placed(at));
        let mut places: Vec<(Unit, f64)> = places.map(|it| (it, self.rough(&it, goal) + urges(&it))).collect();
        places.sort_by(|a, b| b.1.total_cmp(&a.1));
        let legal = places.into_iter().filter_map(|it| Some((it, battle.route(unit, it.0.at, speed).ok()?.cost)));
        for ((moved, rough), cost) in legal.take(CLOSER_LOOKS) {
            let rough = rough + self.closer_look(&moved);
            let cautious = is_action && within(cost, short);
            let reason = match () {
                _ if urges(&moved) > 0.0 => "moves its sergeant to send a commoner in",
                _ if self.progress(&moved, goal) > self.progress(unit, goal) + 0.01 => goal.reason,
                _ if moved.at == unit.at => "keeps its head down and lets the enemy come",
                _ if self.threat(&moved) >= self.threat(unit) => "moves to where it can strike next",
                _ if unit.warrior.is_hero() => "keeps its hero out of harm's way",
                _ => "finds a safer place",
            };
            let order = if cautious { Order::Creep(id, moved.at) } else { Order::Move(id, moved.at) };
            ideas.push(Idea { order, reason, score: rough - self.fire(&Unit { cautious, ..moved }) });
        }
    }
}

pub(super) fn why_attack(battle: &Battle, attack: Attack) -> &'static str {
    let (unit, enemy) = (battle.unit(attack.element), battle.unit(attack.enemy));
    match () {
        _ if attack.dishonourable => "stoops to a foul blow to make sure",
        _ if battle.escort() == Some(enemy.id) => "attacks the man who has the spy",
        _ if enemy.actions == 0 && attack.shooting => "shoots at one who cannot avoid it",
        _ if enemy.actions == 0 => "strikes at one who cannot avoid it",
        _ if unit.is_commoner() && !enemy.is_commoner() => "makes a samurai spend an action to avoid",
        _ if attack.shooting => "takes its best shot",
        _ if enemy.warrior.is_hero() => "goes for the enemy hero",
        _ => "charges at good odds",
    }
}

pub(super) fn is_new(chosen: &[Reasoned], order: &Order) -> bool {
    chosen.iter().all(|it| it.0.actor() != order.actor() || target(&it.0) != target(order))
}

fn target(order: &Order) -> Option<(PieceId, bool)> {
    if let Order::Attack(it) | Order::ShootFrom(it, _) = order { Some((it.enemy, it.dishonourable)) } else { None }
}
