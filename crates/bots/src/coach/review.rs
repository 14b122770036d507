//! Looking one side's moves over for those that gained or lost most.

use gunbai_rules::stored::Actor;
use gunbai_rules::view::Position;
use gunbai_rules::{Match, Prompt, Side, Turn, registry};

use super::{Moment, after, chances, moving, next_order};
use crate::Decision;
use crate::registry::playable;
use crate::seats::Bot;

const MOMENTS: usize = 3;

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
