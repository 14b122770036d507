//! Who has been destroyed or driven back, and where, as far as the table has shown.

use bevy::prelude::*;
use gunbai_rules::table::Pose;
use gunbai_rules::view::{Cue, Gait, PieceId, Plight, Status, Tone, Track};

use crate::app::battle::{Battle, Playback, Shown};
use crate::app::table::Lie;

#[derive(Resource, Default)]
pub struct Aftermath {
    /// In the order that they happened.
    blows: Vec<Blow>,
    /// The step and cue at which each bound began.
    headings: Vec<(usize, usize)>,
    /// How many steps have been read.
    steps: usize,
    /// How many blows have been seen to fall, and how many of those were before the last bound.
    seen: (usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    pub piece: PieceId,
    pub fate: Fate,
    pub from: Pose,
    pub to: Pose,
    pub step: usize,
    cue: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// So many times, in rules that count them.
    Hit(u8),
    /// In a skirmish: a blood drop, a man of a group cut down, and a fall.
    Bloodied,
    Thinned,
    Fell,
    Recoiled,
    Fled,
    Destroyed,
}

impl Aftermath {
    pub fn all(&self) -> &[Blow] {
        &self.blows[..self.seen.0]
    }

    /// Those of this bound and the last.
    pub fn recent(&self) -> &[Blow] {
        &self.blows[self.seen.1..self.seen.0]
    }

    pub(in crate::app::battle) fn forget_from(&mut self, steps: usize) {
        self.seen = (0, 0);
        self.steps = self.steps.min(steps);
        self.blows.truncate(self.blows.partition_point(|it| it.step < self.steps));
        self.headings.truncate(self.headings.partition_point(|it| it.0 < self.steps));
    }

    fn read(&mut self, battle: &Battle, steps: usize, counts_hits: bool) {
        self.forget_from(steps);
        for step in self.steps..steps {
            let (cues, mut before) = (battle.game.tell(step).map(|it| it.cues).unwrap_or_default(), None);
            let first = self.blows.len();
            for (cue, what) in cues.iter().enumerate() {
                match what {
                    Cue::Say { tone: Tone::Heading, .. } => self.headings.push((step, cue)),
                    Cue::Move { gait: Gait::Driven, tracks } => {
                        self.blows.extend(tracks.iter().filter_map(|it| giving_way(it, step, cue)))
                    }
                    &Cue::Remove { piece, status: Status::Destroyed } => {
                        let stood =
                            before.get_or_insert_with(|| battle.game.position_after(step).pieces())[piece.index()].pose;
                        let driven = self.blows.iter().rfind(|it| (it.piece, it.step) == (piece, step)).map(|it| it.to);
                        self.blows.extend(driven.or(stood).map(|at| Blow {
                            piece,
                            fate: Fate::Destroyed,
                            from: at,
                            to: at,
                            step,
                            cue,
                        }));
                    }
                    _ => {}
                }
            }
            if counts_hits {
                let thrown = cues.iter().rposition(|it| matches!(it, Cue::Roll { .. }));
                self.blows.extend(hits(battle, step, thrown.unwrap_or(0)));
                self.blows[first..].sort_by_key(|it| it.cue);
            }
        }
        self.steps = steps;
    }
}

/// Those that a step marks on pieces which outlive it.
fn hits(battle: &Battle, step: usize, cue: usize) -> impl Iterator<Item = Blow> {
    let [before, after] = [step, step + 1].map(|it| {
        let position = battle.game.position_after(it);
        let plights = position.skirmishing().into_iter().flat_map(|it| it.plights);
        position.pieces().into_iter().zip(plights.chain(std::iter::repeat(Plight::default())))
    });
    before.zip(after).filter_map(move |((before, was), (after, is))| {
        let taken = before.hits.zip(after.hits).map_or(0, |(was, is)| is.taken.saturating_sub(was.taken));
        let fates = [
            (taken > 0, Fate::Hit(taken)),
            (before.figure != after.figure && after.figure.is_round(), Fate::Thinned),
            (is.blood > was.blood, Fate::Bloodied),
            (is.fallen && !was.fallen, Fate::Fell),
        ];
        let (_, fate) = fates.into_iter().find(|it| it.0)?;
        Some(Blow { piece: after.id, fate, from: before.pose?, to: after.pose?, step, cue })
    })
}

/// None for a pursuit.
fn giving_way(track: &Track, step: usize, cue: usize) -> Option<Blow> {
    let (&from, &to) = track.path.first().zip(track.path.last())?;
    let fate = if from.ahead().dot(to.ahead()) < 0.0 { Fate::Fled } else { Fate::Recoiled };
    (from.local(to.at).y < 0.0).then_some(Blow { piece: track.element, fate, from, to, step, cue })
}

pub(super) fn reckon(
    (battle, shown, playback, lie): (Res<Battle>, Res<Shown>, Res<Playback>, Res<Lie>),
    mut aftermath: ResMut<Aftermath>,
) {
    if lie.is_changed() {
        *aftermath = default();
    }
    let counts_hits = shown.skirmishing.is_some() || shown.pieces.iter().any(|it| it.hits.is_some());
    aftermath.read(&battle, shown.steps + usize::from(playback.so_far().next().is_some()), counts_hits);
    let now = (shown.steps, playback.so_far().filter(|(_, progress)| *progress > 0.5).count());
    let since = aftermath.headings.iter().rev().filter(|it| **it < now).nth(1).copied().unwrap_or_default();
    aftermath.seen = [now, since].map(|then| aftermath.blows.partition_point(|it| (it.step, it.cue) < then)).into();
}
