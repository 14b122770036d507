//! When the computer commands miniatures on a real table, each of its moves is read out, and the game waits for it.

use bevy::prelude::*;
use gunbai_rules::table::{Pose, bearing};
use gunbai_rules::view::Dictation;

use super::{Battle, Shown};
use crate::app::Frame;
use crate::app::table::{Chalk, Mark};

const ARROW: Srgba = Srgba::rgb(0.45, 1.0, 0.95);
const BEFORE: Srgba = Srgba::new(1.0, 0.98, 0.92, 0.9);

#[derive(Resource, Default)]
pub struct Dictated {
    /// How many steps have been carried out on the real table.
    done: usize,
    /// What the next one asks for.
    waiting: Vec<Dictation>,
}

#[derive(Component)]
struct Arrows;

impl Dictated {
    /// What is to be done, once the table has shown it.
    pub fn now(&self, shown: &Shown) -> &[Dictation] {
        if shown.steps == self.done + 1 { &self.waiting } else { &[] }
    }

    pub(super) fn carried_out(&mut self) {
        self.done += usize::from(!std::mem::take(&mut self.waiting).is_empty());
    }

    /// Says whether the game must wait. Whoever has gone on to another order has carried out the last.
    pub(super) fn keep_up(&mut self, battle: &Battle) -> bool {
        let last = battle.game.steps() - 1;
        if self.done != last && self.done != last + 1 {
            // After an undo nothing is new.
            *self = Dictated { done: if self.done < last { last } else { last + 1 }, waiting: Vec::new() };
        }
        if self.done == last && self.waiting.is_empty() {
            self.waiting = if battle.game.header().is_dictated() { battle.game.dictate(last) } else { Vec::new() };
            self.done += usize::from(self.waiting.is_empty());
        }
        !self.waiting.is_empty()
    }

    pub(super) fn forget_after(&mut self, steps: usize) {
        *self = Dictated { done: steps, waiting: Vec::new() };
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_arrows.in_set(Frame::Overlays));
}

/// A game that is opened again repeats its last order.
pub(super) fn begin(world: &mut World, battle: &Battle) {
    world.insert_resource(Dictated { done: battle.game.steps() - 1, waiting: Vec::new() });
    world.spawn((Arrows, Chalk::default()));
}

fn draw_arrows(dictated: Res<Dictated>, shown: Res<Shown>, mut chalk: Single<&mut Chalk, With<Arrows>>) {
    let mut marks = Vec::new();
    for dictation in dictated.now(&shown) {
        for track in &dictation.tracks {
            let base = |pose: &Pose| shown.piece(track.element).base_at(*pose);
            let path: Vec<_> = track.path.iter().map(|it| base(it).centre()).collect();
            marks.extend(track.path.first().map(|it| Mark::ring(base(it).corners(), 0.05, BEFORE)));
            marks.extend(
                track.path.last().into_iter().flat_map(|it| Mark::ring(base(it).corners(), 0.1, ARROW).edged()),
            );
            if let [.., from, to] = path[..] {
                // The base stands on the end of its path, so the head is drawn short of it.
                let tip = Pose::new(to, bearing(to - from)).advanced(-0.45);
                marks.extend(Mark::Line { points: path, width: 0.07, colour: ARROW }.edged());
                marks.extend(Mark::chevron(tip, 0.22, ARROW).edged());
            }
        }
        marks.extend(dictation.tracks.is_empty().then(|| Mark::circle(dictation.at, 0.8, 0.1, ARROW)));
    }
    chalk.set_if_neq(Chalk(marks));
}
