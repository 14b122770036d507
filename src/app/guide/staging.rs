//! Which lesson the table allows now, and what it points at.

use gunbai_rules::Turn;
use gunbai_rules::table::{Hand, Point};
use gunbai_rules::view::{Figure, Piece, PieceId};

use super::course::PUPIL;
use super::{Card, Control, Course, Lesson, Sign, moves};
use crate::app::battle::{Battle, Grip, Shown, Sway};

/// In the scenario's paddy: the near corner, and the middle.
const PADDY: [Point; 2] = [Point::new(4.2, 5.1), Point::new(2.6, 5.9)];
/// The lessons of the second bound wait for it.
const SECOND_BOUND: u16 = 3;
/// Zones of control are taught with the enemy this near, in base widths.
const NEAR: f64 = 2.0;

pub(super) struct Stage<'a> {
    pub battle: &'a Battle,
    pub shown: &'a Shown,
    pub grip: &'a Grip,
    pub course: &'a Course,
    pub paused: bool,
    pub advised: bool,
}

pub(super) fn is_gunner(piece: &Piece) -> bool {
    piece.figure == Figure::Gunner
}

impl Stage<'_> {
    pub fn card(&self) -> Card {
        let Stage { battle, shown, course, .. } = self;
        let mut open = Lesson::COURSE.into_iter().filter(|&it| !course.knows(it));
        let go_on = vec![Sign::Control(if self.advised { Control::DoIt } else { Control::GoOn })];
        let (lesson, signs) = if let Turn::Over(_) = shown.turn {
            (Lesson::Over, Vec::new())
        } else if self.paused {
            (Lesson::LookingBack, Vec::new())
        } else if let Some(due) = open.find_map(|lesson| Some((lesson, self.signs(lesson)?))) {
            due
        } else if shown.commander(battle).or(shown.chooser(battle)).is_none() {
            (Lesson::Watch, Vec::new())
        } else if !course.knows(Lesson::Charge) {
            (Lesson::CloseIn, self.largest_group().and_then(|it| moves::advance(shown, it)).unwrap_or(go_on))
        } else {
            let may_move = !self.advised && self.ready().next().is_some();
            (Lesson::Finish, if may_move { Vec::new() } else { go_on })
        };
        Card { lesson, signs }
    }

    /// None if the lesson cannot be done now.
    fn signs(&self, lesson: Lesson) -> Option<Vec<Sign>> {
        let Stage { battle, shown, course, .. } = self;
        let control = |control, holds: bool| holds.then(|| vec![Sign::Control(control)]);
        let group = |piece: &Piece| shown.position.group(piece.id);
        match lesson {
            Lesson::Aim => control(Control::EnemyStrength, true),
            Lesson::Look => control(Control::OurSide, true),
            Lesson::Dice => control(Control::Sum, course.has_seen_dice),
            Lesson::Throw => control(Control::GoOn, shown.chooser(battle).is_some()),
            _ if shown.commander(battle) != Some(PUPIL) => None,
            Lesson::Select => Some(vec![Sign::Troops(self.largest_group()?), Sign::Control(Control::Pips)]),
            Lesson::Advance => moves::advance(shown, self.largest_group()?),
            Lesson::Undo => control(Control::Undo, battle.game.can_undo()),
            Lesson::Redo => control(Control::Redo, battle.game.can_redo()),
            Lesson::Wheel => self.ready().map(group).find(|it| it.len() > 1).map(|it| self.wheel(it)),
            Lesson::EndMoves => control(Control::GoOn, true),
            _ if shown.summary.bound < SECOND_BOUND => None,
            Lesson::Alone => {
                let away = |it: &&Piece| it.pose.map_or(f64::MAX, |pose| pose.at.distance(PADDY[0]));
                moves::towards(shown, vec![self.ready().min_by(|a, b| away(a).total_cmp(&away(b)))?.id], PADDY[0])
            }
            Lesson::Going => Some(vec![Sign::Place(PADDY[1])]),
            Lesson::General => moves::advance(shown, group(self.ready().find(|it| it.general)?)),
            Lesson::Shooting => moves::advance(shown, group(self.ready().find(|it| is_gunner(it))?)),
            Lesson::Control => self.nearest_enemy().map(|id| vec![Sign::Troops(vec![id])]),
            Lesson::Charge => moves::charge(shown, self.ready().map(group).collect()),
            Lesson::Flank => moves::flank(shown, self.ready().map(|it| it.id)),
            Lesson::Suggest => control(Control::Suggest, course.knows(Lesson::Charge)),
            _ => None,
        }
    }

    fn ready(&self) -> impl Iterator<Item = &Piece> {
        self.shown.pieces.iter().filter(|it| it.side == PUPIL && it.ready)
    }

    fn largest_group(&self) -> Option<Vec<PieceId>> {
        self.ready().map(|it| self.shown.position.group(it.id)).max_by_key(Vec::len).filter(|it| it.len() > 1)
    }

    /// The handles are there only once it is selected.
    fn wheel(&self, group: Vec<PieceId>) -> Vec<Sign> {
        let is_held = group.iter().all(|id| self.grip.selected.contains(id));
        let mut handles = self.grip.handles(self.shown, Sway::Side(PUPIL)).into_iter();
        match handles.find(|(hand, _)| is_held && *hand == Hand::Right) {
            Some((_, handle)) => vec![Sign::Drag(handle.at, handle.advanced(0.8).slid(-0.15).at)],
            None => vec![Sign::Troops(group)],
        }
    }

    /// Only before anything has moved in the bound, so that the lesson comes with the charge.
    fn nearest_enemy(&self) -> Option<PieceId> {
        let own: Vec<_> = self.ready().filter_map(Piece::footprint).collect();
        let gap = |it: &Piece| own.iter().filter_map(|base| Some(it.footprint()?.distance(base))).reduce(f64::min);
        let enemies = self.shown.pieces.iter().filter(|it| it.side != PUPIL && !self.battle.game.can_undo());
        let gaps = enemies.filter_map(|it| Some((it.id, gap(it).filter(|gap| (0.2..=NEAR).contains(gap))?)));
        gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }
}
