//! A hint for each rule, the first time that it comes up for the player.

use std::collections::VecDeque;

use bevy::prelude::*;
use gunbai_rules::table::Point;
use gunbai_rules::view::Cue;

use super::Course;
use super::rules::Rule;
use super::witness::Witnessed;
use crate::app::battle::{Battle, Proposal, Shown};
use crate::app::settings::Settings;

/// A hint goes after so many bounds. One that never reached the front waits for its rule to come up again.
const FRESH: u16 = 3;

/// The one that is shown comes first.
#[derive(Resource, Default)]
pub struct Hints(VecDeque<Hint>);

pub struct Hint {
    pub rule: Rule,
    /// Where it came up, and in which bound.
    at: Option<(Point, u16)>,
    bound: u16,
}

impl Hints {
    pub fn shown(&self) -> Option<&Hint> {
        self.0.front()
    }

    /// Where the shown one came up, until the troops there have had time to move.
    pub fn place(&self, bound: u16) -> Option<Point> {
        self.shown()?.at.filter(|it| it.1 == bound).map(|it| it.0)
    }

    pub fn dismiss(&mut self) {
        self.0.pop_front();
    }
}

pub(super) fn gather(
    mut witnessed: MessageReader<Witnessed>,
    (battle, shown, proposal): (Res<Battle>, Res<Shown>, Res<Proposal>),
    course: Option<Res<Course>>,
    mut hints: ResMut<Hints>,
    mut settings: ResMut<Settings>,
) {
    let bound = shown.summary.bound;
    let steps = witnessed.read().map(|Witnessed { telling, rules }| {
        (&rules[..], telling.cues.iter().find_map(|cue| if let Cue::Say { at, .. } = cue { *at } else { None }))
    });
    // This rule is mostly met as a move that cannot be made.
    let objection = proposal.preview.as_ref().and_then(|it| it.objection.as_ref());
    let pinned = objection.filter(|it| it.contains("zone of control")).map(|_| (&[Rule::ZoneOfControl][..], None));
    for (rules, at) in steps.chain(pinned) {
        let is_new = |rule: &&Rule| !settings.hinted.contains(rule) && hints.0.iter().all(|it| it.rule != **rule);
        // One for a step, or a first fight would bring five.
        let new = rules.iter().find(is_new).map(|&rule| Hint { rule, at: at.map(|at| (at, bound)), bound });
        hints.0.extend(new);
    }
    let is_wanted = settings.hints && !battle.is_added() && course.is_none_or(|it| it.left);
    hints.0.retain(|it| is_wanted && it.bound.abs_diff(bound) < FRESH);
    if let Some(hint) = hints.0.front_mut().filter(|it| !settings.hinted.contains(&it.rule)) {
        hint.bound = bound;
        settings.hinted.insert(hint.rule);
    }
}
