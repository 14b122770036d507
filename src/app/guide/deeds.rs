//! Judges what the pupil has done. Any move of the right kind will do, and at any time.

use bevy::prelude::*;
use gunbai_rules::stored::Actor;
use gunbai_rules::view::{Cue, Track};
use leafwing_input_manager::prelude::ActionState;

use super::course::PUPIL;
use super::rules::Rule;
use super::witness::Witnessed;
use super::{Course, Lesson};
use crate::app::Action;
use crate::app::battle::{Battle, Counsel, Grip, Hover, Shown, Target};
use crate::app::settings::Settings;

/// A pointer that rests so many seconds on something was not just passing.
const DWELL: f32 = 0.7;

pub(super) fn judge(
    mut witnessed: MessageReader<Witnessed>,
    (battle, shown, counsel): (Res<Battle>, Res<Shown>, Res<Counsel>),
    (grip, hover, time): (Res<Grip>, Res<Hover>, Res<Time<Real>>),
    actions: Single<&ActionState<Action>>,
    (mut course, mut settings): (ResMut<Course>, ResMut<Settings>),
    mut resting_since: Local<Option<f32>>,
) {
    let mut done = Vec::new();
    for step in witnessed.read() {
        course.has_seen_dice |= step.telling.cues.iter().any(|cue| matches!(cue, Cue::Roll { at: Some(_), .. }));
        done.extend(deeds(step, &shown, &course));
    }
    let is_studying = match (hover.target, hover.ground) {
        (Target::Piece(id), _) if course.is_teaching(Lesson::Control) => shown.piece(id).side != PUPIL,
        (_, Some(at)) if course.is_teaching(Lesson::Going) => {
            ["rough going", "difficult going"].iter().any(|it| shown.position.describe_ground(at).contains(it))
        }
        _ => false,
    };
    // Only as the pointer leaves, or the card would go while it was being read.
    let now = time.elapsed_secs();
    let has_studied = resting_since.take_if(|_| !is_studying).is_some_and(|since| now - since >= DWELL);
    *resting_since = resting_since.or(is_studying.then_some(now));

    let states = [
        (Lesson::Look, actions.just_pressed(&Action::OwnSide)),
        (Lesson::Select, grip.selected.len() > 1 && course.is_teaching(Lesson::Select)),
        (Lesson::Undo, battle.game.can_redo()),
        (Lesson::Redo, course.knows(Lesson::Undo) && !battle.game.can_redo()),
        (Lesson::Going, has_studied && course.is_teaching(Lesson::Going)),
        (Lesson::Control, has_studied && course.is_teaching(Lesson::Control)),
        (Lesson::Suggest, counsel.suggestion.is_some()),
    ];
    for (lesson, _) in done.into_iter().chain(states).filter(|it| it.1) {
        // A rule has been explained only if its card was up.
        if course.is_teaching(lesson) {
            settings.hinted.extend(lesson.rules());
        }
        course.learn(lesson);
    }
}

fn deeds(Witnessed { telling, rules }: &Witnessed, shown: &Shown, course: &Course) -> Vec<(Lesson, bool)> {
    if telling.actor != Actor::Person(PUPIL) {
        let is_thrown = rules.contains(&Rule::CloseCombat) || rules.contains(&Rule::Shooting);
        return vec![(Lesson::Throw, is_thrown && course.is_teaching(Lesson::Throw))];
    }
    let moved =
        telling.cues.iter().find_map(|cue| if let Cue::Move { tracks, .. } = cue { Some(tracks) } else { None });
    let tracks = moved.filter(|_| telling.order != "end").map_or(&[][..], Vec::as_slice);
    let turns = |it: &Track| it.path.first().zip(it.path.last()).is_some_and(|(from, to)| !from.faces_same_way(to));
    let is_fighting = |it: &Track| shown.forecasts_of(it.element).any(|forecast| !forecast.shooting);
    let moves = |is_it: fn(&gunbai_rules::view::Piece) -> bool| tracks.iter().any(|it| is_it(shown.piece(it.element)));
    let if_taught = |lesson, holds| (lesson, holds && course.is_teaching(lesson));
    vec![
        (Lesson::Aim, true),
        (Lesson::Look, true),
        (Lesson::Select, tracks.len() > 1),
        (Lesson::Advance, tracks.len() > 1),
        (Lesson::Wheel, tracks.iter().any(turns) && course.knows(Lesson::Advance)),
        (Lesson::EndMoves, telling.order == "end"),
        (Lesson::Alone, tracks.len() == 1),
        if_taught(Lesson::General, moves(|it| it.general)),
        if_taught(Lesson::Shooting, moves(super::staging::is_gunner) || telling.order == "end"),
        if_taught(Lesson::Charge, tracks.iter().any(is_fighting)),
        if_taught(Lesson::Flank, rules.contains(&Rule::Flank)),
        (Lesson::Throw, telling.order.starts_with("fight")),
    ]
}
