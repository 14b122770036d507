//! Practice games, and what the network is to learn from each position in them.

use gunbai_rules::dice::Random;
use gunbai_rules::honour::skirmish::{Attack, Battle, Order, Task, Unit};
use gunbai_rules::view::{Position, Token};
use gunbai_rules::{Game, Side, Turn};

use super::choices::Chooser;
use super::lie::Lie;
use super::net::Net;
use super::places::Care;
use super::signs::Signs;
use super::sketch::Sketch;
use super::suits;
use crate::honour::{Plan, answers, charge, deployment, random};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Random,
    Charge,
    Itself,
}

impl Rival {
    pub const ALL: [Rival; 3] = [Rival::Random, Rival::Charge, Rival::Itself];
}

/// The terms of a practice game.
#[derive(Clone, Copy)]
pub struct Drill<'a> {
    pub net: &'a Net,
    pub rival: Rival,
    /// The share of its own actions that are given to a whim, so that it sees what it would not choose.
    pub whims: f64,
    /// How much of a lesson comes from the next position's lesson, and not from the network's own guess at it.
    pub hindsight: f32,
}

pub struct Lesson {
    pub signs: Signs,
    pub rival: Rival,
    /// What the network should have said. With luck taken out, it can be beyond 0 or 1.
    pub score: f32,
}

/// A position before a draw from the bag.
struct Moment {
    signs: Signs,
    guess: f32,
    /// What the draw and the dice then brought, beyond what could be expected.
    luck: f32,
    /// What followed was a whim, which says nothing of the position.
    strayed: bool,
}

struct Pupil<'a> {
    side: Side,
    drill: Drill<'a>,
    lie: &'a Lie<'a>,
    moments: Vec<Moment>,
}

/// Plays a clash out, and gives the side's score and the lessons.
pub fn practise(start: &Battle, side: Side, drill: Drill, luck: &mut Random) -> (f32, Vec<Lesson>) {
    let (lie, mut battle, mut events) = (&Lie::new(start), start.clone(), Vec::new());
    let learners = [side, side.enemy()].into_iter().take(if drill.rival == Rival::Itself { 2 } else { 1 });
    let mut pupils: Vec<Pupil> = learners.map(|side| Pupil { side, drill, lie, moments: Vec::new() }).collect();
    // The position at the last attack, until its dice are all thrown.
    let mut attacked = None;
    let outcome = loop {
        let (turn, is_drawing) = (battle.turn(), battle.task().is_none());
        if let Some((before, attack)) =
            attacked.take_if(|_| !matches!(battle.task(), Some(Task::Testing(_) | Task::Retaking(..))))
        {
            pupils.iter_mut().for_each(|it| it.see_attack(&before, attack, &battle));
        }
        let order = match turn {
            Turn::Over(outcome) => break outcome,
            Turn::Chance(throw) => {
                let faces: Vec<u8> = (0..throw.dice).map(|_| luck.throw(&throw.faces)).collect();
                if is_drawing && suits(&battle) {
                    pupils.iter_mut().for_each(|it| it.see_draw(&battle, faces[0] == Token::Fate as u8 + 1));
                }
                Battle::thrown(&faces)
            }
            Turn::Player(player, _) => match pupils.iter_mut().find(|it| it.side == player) {
                Some(pupil) => pupil.order(&battle, luck),
                None if drill.rival == Rival::Random => random::order(&battle, luck).0,
                None => charge::order(&battle, &Plan::usual(&battle, player)).0,
            },
        };
        attacked = attacked.or_else(|| about_to_attack(&battle, &order));
        events.clear();
        battle.play(&order, &mut events).expect("a bot gives only legal orders");
    };
    let score = |side| outcome.winner.map_or(0.5, |it| f32::from(u8::from(it == side)));
    (score(side), pupils.into_iter().flat_map(|it| it.lessons(score(it.side))).collect())
}

/// If the order is an attack: the position with its action paid for, and any step before a shot taken.
fn about_to_attack(battle: &Battle, order: &Order) -> Option<(Battle, Attack)> {
    let (attack, from) = match *order {
        Order::Attack(attack) => (attack, battle.unit(attack.element).at),
        Order::ShootFrom(attack, from) => (attack, from),
        _ => return None,
    };
    let unit = battle.unit(attack.element).placed(from);
    let actions = unit.actions - u8::from(matches!(battle.task(), Some(Task::Acting(..))));
    suits(battle).then(|| (battle.supposing(&Unit { actions, ..unit }), attack))
}

impl Pupil<'_> {
    fn order(&mut self, battle: &Battle, luck: &mut Random) -> Order {
        if let Some(Task::Deploying(_)) = battle.task() {
            return deployment::order(battle, &Plan::usual(battle, self.side)).0;
        } else if let Some((answer, _)) = answers::answer(battle) {
            return answer;
        } else if suits(battle) && !luck.chance(self.drill.whims) {
            return Chooser::new(battle, self.lie, self.drill.net, self.side, Care::Hasty)
                .ideas(1)
                .pop()
                .map_or(Order::End, |it| it.0);
        }
        self.moments.last_mut().into_iter().for_each(|it| it.strayed = true);
        random::order(battle, luck).0
    }

    fn see_draw(&mut self, battle: &Battle, is_fate: bool) {
        let (sketch, head) = (Sketch::new(battle, self.lie, self.side), self.drill.rival as usize);
        let signs = sketch.signs();
        let (guess, fated) = (
            self.drill.net.think(&signs).scores[head],
            sketch.fated().map_or(0.5, |it| it.scores(self.drill.net)[head]),
        );
        let [samurai, commoners, fates] =
            [Token::Samurai, Token::Commoner, Token::Fate].map(|it| f32::from(battle.in_bag(it)));
        let share = if is_fate { (samurai + commoners).min(1.0) } else { -fates / (samurai + commoners) };
        let luck = share * (fated - guess);
        self.moments.push(Moment { signs, guess, luck, strayed: false });
    }

    fn see_attack(&mut self, before: &Battle, attack: Attack, after: &Battle) {
        let stakes = Sketch::new(before, self.lie, self.side).stakes(attack, self.drill.net);
        let (Some(stakes), Some(moment)) = (stakes, self.moments.last_mut()) else { return };
        let [before, after] = [before, after].map(|it| [attack.element, attack.enemy].map(|id| it.unit(id)));
        for (upshot, chance, adds) in stakes.upshots {
            moment.luck +=
                (f32::from(u8::from(upshot.is_seen(before, after))) - chance as f32) * adds[self.drill.rival as usize];
        }
    }

    /// Luck comes to nothing on average, so taking it out changes no lesson's mean, and far fewer games are needed.
    fn lessons(&self, score: f32) -> Vec<Lesson> {
        let mut next = score;
        let lesson = |moment: &Moment| {
            let score = if moment.strayed { moment.guess } else { next - moment.luck };
            next = moment.guess + self.drill.hindsight * (score - moment.guess);
            (!moment.strayed).then_some(Lesson { signs: moment.signs, rival: self.drill.rival, score })
        };
        self.moments.iter().rev().filter_map(lesson).collect()
    }
}
