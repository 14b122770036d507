//! The coach: a side's chance of winning, a move to suggest, and the moments on which a battle turned.
//!
//! Every figure comes from playing the position on, with `samurai` on both sides and make-believe dice, so it is the
//! chance between two such players. The same position always gives the same figure.

use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::{Actor, Remarks};
use gunbai_rules::view::Position;
use gunbai_rules::{Author, Match, Prompt, Refusal, Side, Turn, capital, registry};

use crate::Decision;
use crate::registry::{Mind, playable};
use crate::seats::Bot;

const SEED: u64 = 1575;
/// How many times a position is played on for one figure.
const SETS: u64 = 48;
const MOMENTS: usize = 3;

/// A side's chances in these positions, which all come of `from`. They are thrown the same dice, so they compare well.
fn chances<const N: usize>(from: &dyn Position, side: Side, positions: [&dyn Position; N]) -> [f64; N] {
    let all = chances_in(from, side, &positions);
    std::array::from_fn(|index| all[index])
}

fn chances_in(from: &dyn Position, side: Side, positions: &[&dyn Position]) -> Vec<f64> {
    let Some(game) = playable(from) else { return vec![0.5; positions.len()] };
    game.results(side, positions, SEED, SETS).into_iter().map(|sum| (sum / SETS as f64).clamp(0.0, 1.0)).collect()
}

fn after(position: &dyn Position, order: &str) -> Option<Box<dyn Position>> {
    playable(position)?.after(order)
}

/// The side that is giving orders, other than in its deployment.
fn moving(position: &dyn Position) -> Option<Side> {
    if let Turn::Player(side, Prompt::Orders) = position.turn() { Some(side) } else { None }
}

/// From 0 to 1, with a draw as half a win. None before the first bound.
pub fn chance(position: &dyn Position, side: Side) -> Option<f64> {
    playable(position).filter(|_| position.summary().bound > 0)?;
    let seen = position.seen_by(side);
    Some(chances(&*seen, side, [&*seen])[0])
}

/// How many steps there had been as each bound began, and at the end. The chance is worth asking for at these.
pub fn milestones(game: &dyn Match) -> Vec<usize> {
    let is_milestone = |step: &usize| {
        game.report(*step)
            .iter()
            .any(|event| matches!(event["kind"].as_str(), Some("bound-began" | "turn-began" | "ended")))
    };
    (0..game.steps()).filter(is_milestone).map(|step| step + 1).collect()
}

pub struct Advice {
    pub decision: Decision,
    /// The chance of winning if the advice is taken, and if the moves end now instead.
    pub chances: Option<[f64; 2]>,
}

/// What `daimyo` would do next, for the side whose turn it is.
pub fn advise(position: &dyn Position) -> Option<Advice> {
    let side = moving(position).unwrap_or(position.summary().side);
    let seen = &*position.seen_by(side);
    let decision = next_order(seen, side, Bot::Daimyo, &[])?;
    let outcomes = moving(seen).and_then(|_| after(seen, &decision.order).zip(after(seen, "end")));
    Some(Advice { decision, chances: outcomes.map(|(taken, not)| chances(seen, side, [&*taken, &*not])) })
}

/// Up to three different orders for the side that is moving, to choose among. Empty at any other time.
pub fn shortlist(position: &dyn Position) -> Vec<Advice> {
    let Some(side) = moving(position) else { return Vec::new() };
    let seen = &*position.seen_by(side);
    let decisions = playable(seen).map(|it| it.shortlist()).unwrap_or_default();
    let (count, orders) = (decisions.len(), decisions.iter().map(|it| it.order.as_str()).chain(["end"]));
    let outcomes: Vec<Box<dyn Position>> = orders.filter_map(|it| after(seen, it)).collect();
    let is_a_choice = count > 1 && outcomes.len() == count + 1;
    let chances = is_a_choice.then(|| chances_in(seen, side, &outcomes.iter().map(Box::as_ref).collect::<Vec<_>>()));
    let advice =
        |(nth, decision)| Advice { decision, chances: chances.as_ref().map(|it: &Vec<f64>| [it[nth], it[count]]) };
    decisions.into_iter().enumerate().map(advice).collect()
}

/// With no script, which is all that may be supposed of anyone.
fn next_order(position: &dyn Position, side: Side, bot: Bot, memory: &[u16]) -> Option<Decision> {
    playable(position)?.decide(Mind { bot, script: None, memory }, &mut Random::new(SEED, Stream::Bot(side), 0))
}

/// One throw's worth of moves by a bot, and where they leave the battle.
fn moves_of(start: &dyn Position, side: Side, bot: Bot) -> (Vec<Decision>, Box<dyn Position>) {
    let (mut now, mut decisions) = (start.snapshot(), Vec::<Decision>::new());
    while moving(&*now) == Some(side)
        && let Some(decision) = next_order(&*now, side, bot, decisions.last().map_or(&[], |it| &it.remarks.memory))
        && let Some(next) = after(&*now, &decision.order)
    {
        now = next;
        decisions.push(decision);
    }
    (decisions, now)
}

/// A bound in which the player's moves, and not his dice, gained or lost much.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub bound: u16,
    /// What its rules call one.
    noun: &'static str,
    /// In an army of several.
    pub command: Option<String>,
    /// How many steps there had been when his moves began, and when they ended.
    pub steps: [usize; 2],
    /// The chance of winning after his moves, and after `samurai`'s with the same PIPs.
    pub played: f64,
    pub usual: f64,
    /// The best other moves that the coach can find, and the chance after those.
    pub other: Vec<Decision>,
    pub other_chance: f64,
}

fn points(chance: f64) -> i32 {
    (100.0 * chance).round() as i32
}

impl Moment {
    /// What his moves gained on an ordinary general's. A loss is negative.
    pub fn swing(&self) -> f64 {
        self.played - self.usual
    }

    /// Whether the coach's moves are any better than his.
    pub fn can_be_bettered(&self) -> bool {
        points(self.other_chance) > points(self.played)
    }

    pub fn headline(&self) -> String {
        let counted = |points: i32| format!("{points} point{}", if points == 1 { "" } else { "s" });
        let what = match points(self.played) - points(self.usual) {
            0 if self.can_be_bettered() => {
                format!("missed {}", counted(points(self.other_chance) - points(self.played)))
            }
            0 => "well played".into(),
            lost @ ..0 => format!("lost {}", counted(-lost)),
            gained => format!("gained {}", counted(gained)),
        };
        let command = self.command.as_ref().map_or(String::new(), |it| format!(", {it}"));
        format!("{} {}{command}: {what}", capital(self.noun), self.bound)
    }

    pub fn verdict(&self) -> String {
        let [played, usual, other] = [self.played, self.usual, self.other_chance].map(points);
        let reason = self.other.iter().find(|it| it.order != "banzai").map_or("", |it| &it.remarks.reason);
        let coach = if self.can_be_bettered() {
            format!("The coach {reason}, for {other}%.")
        } else {
            "The coach finds nothing better.".into()
        };
        format!("Your moves left {played}%, and an ordinary general's {usual}%. {coach}")
    }

    /// A copy of the game that goes back to this moment, and makes the coach's moves instead.
    pub fn variation(&self, game: &dyn Match) -> Result<Box<dyn Match>, Refusal> {
        let mut copy = registry::open(&game.save()).map_err(|damage| Refusal(damage.to_string()))?.game;
        copy.take_back(self.steps[0])?;
        for Decision { order, remarks } in &self.other {
            copy.submit(order, Author::Bot(Remarks { reason: remarks.reason.clone(), ..Remarks::default() }))?;
        }
        Ok(copy)
    }
}

type Ends = [Box<dyn Position>; 2];

/// One side's moves in a game, taken out of it so that they can be looked over on another thread.
pub struct Review {
    side: Side,
    noun: &'static str,
    /// The steps and the positions as its moves began and as they ended, with only what it could know.
    turns: Vec<([usize; 2], Ends)>,
}

impl Review {
    /// If a person has given any of the side's orders, only his turns are looked at.
    pub fn new(game: &dyn Match, side: Side) -> Review {
        let is_moving = |steps: &usize| game.position_after(*steps).turn() == Turn::Player(side, Prompt::Orders);
        let moving: Vec<usize> = (1..=game.steps()).filter(is_moving).collect();
        let seen = |steps| game.position_after(steps).seen_by(side);
        let turn = |run: &[usize]| {
            let (from, last) = (run[0], run[run.len() - 1]);
            // His last order is played on the copy, as in the real game it may have brought a secret on.
            let (start, end) = (seen(from), after(&*seen(last), &game.tell(last)?.order)?);
            playable(&*start)?.is_weighty().then_some(([from, last + 1], [start, end]))
        };
        let mut turns: Vec<_> = moving.chunk_by(|a, b| a + 1 == *b).filter_map(turn).collect();
        let is_persons =
            |&[from, to]: &[usize; 2]| (from..to).any(|step| game.actor(step) == Some(Actor::Person(side)));
        if turns.iter().any(|it| is_persons(&it.0)) {
            turns.retain(|it| is_persons(&it.0));
        }
        Review { side, noun: registry::system(game.header().scenario.rules).idiom.bound, turns }
    }

    /// The three that gained or lost most, in the order in which they came.
    pub fn moments(&self) -> Vec<Moment> {
        let mut turns = Vec::new();
        for (steps, [start, end]) in &self.turns {
            let (start, bound) = (start.as_ref(), start.summary().bound);
            let ((other, usual), idle) = (moves_of(start, self.side, Bot::Samurai), after(start, "end"));
            let [played, usual, idle] = chances(start, self.side, [&**end, &*usual, idle.as_deref().unwrap_or(start)]);
            let command = start.commanding().map(|(_, name)| name.to_owned());
            let moment =
                Moment { bound, noun: self.noun, command, steps: *steps, played, usual, other, other_chance: usual };
            // Where he did much as anyone would, those in which most was at stake come first.
            turns.push((moment, start, (played - usual).abs() + (usual - idle).abs() / 10.0));
        }
        turns.sort_by(|a, b| b.2.total_cmp(&a.2));
        turns.truncate(MOMENTS);
        turns.sort_by_key(|it| it.0.steps);
        let improve = |(moment, start, _): (Moment, &dyn Position, f64)| {
            let (other, after) = moves_of(start, self.side, Bot::Daimyo);
            let [other_chance] = chances(start, self.side, [&*after]);
            if other_chance > moment.other_chance { Moment { other, other_chance, ..moment } } else { moment }
        };
        turns.into_iter().map(improve).collect()
    }
}
