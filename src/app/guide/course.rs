//! The guided battle: its game, what has been learned in it, and the card that is up.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use gunbai_rules::stored::{Actor, Seat};
use gunbai_rules::view::PieceId;
use gunbai_rules::{BySide, Match, Side, Terms, read, registry};

use super::staging::Stage;
use super::{Lesson, Sign};
use crate::app::Screen;
use crate::app::battle::{Battle, Coach, Counsel, Grip, Playback, Shown};

pub(super) const PUPIL: Side = Side::Defender;
/// The pupil has PIPs to spare in the bounds that teach most.
const SEED: u64 = 2;
/// A lesson that has been passed over for so many bounds gives way to the next.
const PATIENCE: u16 = 4;

/// There is one while the guided battle is on the table.
#[derive(Resource, Default)]
pub struct Course {
    pub card: Option<Card>,
    /// The guide has been sent away, and the battle goes on.
    pub left: bool,
    pub(super) has_seen_dice: bool,
    learned: BTreeSet<Lesson>,
    /// The bound in which each lesson first came up.
    begun: BTreeMap<Lesson, u16>,
    title: String,
    /// All that the card was drawn up from. Finding its signs is too slow for every frame.
    drawn_for: Option<(u64, usize, usize, Vec<PieceId>, [bool; 2])>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub lesson: Lesson,
    pub signs: Vec<Sign>,
}

impl Course {
    pub fn start() -> Result<(Course, Box<dyn Match>), String> {
        let scenario = read::scenario(include_bytes!("battle.ron")).map_err(|problems| format!("{problems:?}"))?;
        // It walks straight at the pupil, so the battle comes to an end whatever he does.
        let seats = BySide::new(|side| if side == PUPIL { Seat::Person } else { Seat::bot("charge") });
        let game = registry::start(&scenario, Terms { seats, seed: SEED, manual_dice: false })
            .map_err(|faults| format!("{faults:?}"))?;
        Ok((Course { title: scenario.title, ..default() }, game))
    }

    pub fn learn(&mut self, lesson: Lesson) {
        self.learned.insert(lesson);
    }

    pub fn knows(&self, lesson: Lesson) -> bool {
        self.learned.contains(&lesson)
    }

    pub fn lessons_learned(&self) -> usize {
        self.learned.len()
    }

    pub fn is_teaching(&self, lesson: Lesson) -> bool {
        self.card.as_ref().is_some_and(|it| it.lesson == lesson)
    }
}

pub(super) fn drop_if_gone(
    mut commands: Commands,
    course: Option<Res<Course>>,
    (battle, screen): (Res<Battle>, Res<Screen>),
) {
    let is_its = |course: &Course| battle.path.is_none() && battle.game.header().scenario.title == course.title;
    if course.is_some_and(|it| !is_its(&it) || *screen == Screen::Campaign) {
        commands.remove_resource::<Course>();
    }
}

pub(super) fn turn_card(
    mut course: ResMut<Course>,
    (battle, shown, playback): (Res<Battle>, Res<Shown>, Res<Playback>),
    (grip, counsel, coach): (Res<Grip>, Res<Counsel>, Res<Coach>),
) {
    let course = &mut *course;
    if course.left || coach.real.is_some() {
        (course.card, course.drawn_for) = (None, None);
        return;
    }
    let bound = shown.summary.bound;
    course.learned.extend(course.begun.iter().filter(|(_, begun)| bound >= **begun + PATIENCE).map(|it| *it.0));
    let (paused, advised) = (playback.paused, counsel.suggestion.is_some());
    let now = Some((battle.revision(), shown.steps, course.learned.len(), grip.selected.clone(), [paused, advised]));
    if course.drawn_for == now {
        return;
    }
    course.drawn_for = now;
    // The card stays up while the pupil's own move is played out.
    if !paused && battle.game.actor(shown.steps) == Some(Actor::Person(PUPIL)) {
        course.card.iter_mut().for_each(|it| it.signs.clear());
        return;
    }
    let card = Stage { battle: &battle, shown: &shown, grip: &grip, course, paused, advised }.card();
    if Lesson::COURSE.contains(&card.lesson) {
        course.begun.entry(card.lesson).or_insert(bound);
    }
    course.card = Some(card);
}
