//! Selecting and dragging, as a pure state machine from touches on the table to what the player means.

use bevy::prelude::{Resource, Vec2};
use gunbai_rules::table::{Hand, Point, Pose};
use gunbai_rules::view::{Intent, Piece, PieceId, Status};

use super::{Shown, Sway};

/// A press that strays no further than this, in pixels, is a click.
const CLICK: f32 = 5.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Target {
    #[default]
    Ground,
    Piece(PieceId),
    /// One that is placed, or the stack of spare ones.
    Palisade(Option<usize>),
    /// The handle at a front corner of the selection.
    Handle(Hand),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub screen: Vec2,
    pub ground: Point,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// Not yet a drag. `narrows`: a click here goes from the group to the one element, or back.
    Pressed {
        narrows: bool,
    },
    Moving(PieceId),
    Wheeling(Hand),
    Carrying(Option<usize>),
    Boxing,
    Measuring,
}

/// What the player has hold of.
#[derive(Resource, Default)]
pub struct Grip {
    pub selected: Vec<PieceId>,
    /// With the touch that began it, and the latest.
    pub gesture: Option<(Gesture, Touch, Touch)>,
    pub tape_out: bool,
    /// The last thing measured.
    pub tape: Option<(Point, Point)>,
}

impl Grip {
    pub fn toggle_tape(&mut self) {
        (self.tape_out, self.tape) = (!self.tape_out, None);
    }

    pub(super) fn press(&mut self, touch: Touch, adding: bool, shown: &Shown, sway: Sway) {
        let mut narrows = false;
        if let (Target::Piece(id), false) = (touch.target, self.tape_out) {
            let own = |id: PieceId| sway.covers(shown.piece(id).side);
            match self.selected.iter().position(|&it| it == id) {
                Some(index) if adding => drop(self.selected.remove(index)),
                None if adding && own(id) && self.selected.iter().all(|&it| own(it)) => self.selected.push(id),
                Some(_) => narrows = own(id),
                None => self.selected = if own(id) { shown.position.group(id) } else { vec![id] },
            }
        }
        self.gesture = Some((Gesture::Pressed { narrows }, touch, touch));
    }

    pub(super) fn drag(&mut self, touch: Touch, shown: &Shown, sway: Sway) {
        let Some((gesture, start, now)) = &mut self.gesture else { return };
        *now = touch;
        if matches!(gesture, Gesture::Pressed { .. }) && start.screen.distance(touch.screen) > CLICK {
            let movable = |id: PieceId| {
                let piece = shown.piece(id);
                let is_there = matches!(piece.status, Status::OnTable | Status::OffTable) || piece.ready;
                sway.covers(piece.side) && (is_there || sway == Sway::Everything)
            };
            let loose = |index: Option<usize>| {
                index.is_none_or(|it| {
                    shown.markers.get(it).is_some_and(|marker| marker.ready || sway == Sway::Everything)
                })
            };
            *gesture = match start.target {
                _ if self.tape_out => Gesture::Measuring,
                Target::Piece(id) if movable(id) && self.selected.contains(&id) => Gesture::Moving(id),
                Target::Handle(hand) => Gesture::Wheeling(hand),
                Target::Palisade(index) if sway != Sway::Nothing && loose(index) => Gesture::Carrying(index),
                _ => Gesture::Boxing,
            };
        }
        if *gesture == Gesture::Measuring {
            self.tape = Some((start.ground, touch.ground));
        }
    }

    /// Ends the gesture. `boxed` has the player's own pieces inside the box, if one was drawn.
    pub(super) fn release(&mut self, adding: bool, shown: &Shown, boxed: Vec<PieceId>) {
        match self.gesture.take() {
            Some((Gesture::Pressed { narrows: true }, Touch { target: Target::Piece(id), .. }, _)) => {
                self.selected = if self.selected.len() > 1 { vec![id] } else { shown.position.group(id) };
            }
            Some((Gesture::Pressed { .. }, Touch { target: Target::Ground, .. }, _)) if !adding => {
                self.selected.clear()
            }
            Some((Gesture::Boxing, ..)) => {
                self.selected.retain(|&id| {
                    adding
                        && !boxed.contains(&id)
                        && boxed.iter().all(|&it| shown.piece(it).side == shown.piece(id).side)
                });
                self.selected.extend(boxed);
            }
            _ => {}
        }
    }

    pub(super) fn intent(&self, shown: &Shown) -> Option<Intent> {
        let (gesture, start, now) = self.gesture?;
        match gesture {
            Gesture::Moving(id) => {
                let mut pieces = self.selected.clone();
                pieces.sort_by_key(|&it| (it != id, it));
                let piece = shown.piece(id);
                let from_shelf = || {
                    now.ground
                        + shown.summary.deployment_zone.map_or(Point::ZERO, |zone| zone.ahead * piece.depth / 2.0)
                };
                let to = piece.pose.map_or_else(from_shelf, |pose| pose.at + now.ground - start.ground);
                Some(Intent::Drag {
                    pieces,
                    to,
                    onto: if let Target::Piece(under) = now.target { Some(under) } else { None },
                })
            }
            Gesture::Wheeling(corner) => {
                let held = self.corner(shown, corner)?.corner(corner);
                Some(Intent::Wheel { pieces: self.selected.clone(), corner, towards: held + now.ground - start.ground })
            }
            Gesture::Carrying(marker) => {
                let placed = marker.and_then(|index| shown.markers.get(index));
                Some(Intent::Palisade {
                    marker,
                    to: placed.map_or(now.ground, |it| it.pose.at + now.ground - start.ground),
                    turn: 0.0,
                })
            }
            Gesture::Pressed { .. } | Gesture::Boxing | Gesture::Measuring => None,
        }
    }

    /// The selected base that is furthest out on one hand, and foremost there.
    fn corner(&self, shown: &Shown, hand: Hand) -> Option<Pose> {
        let poses: Vec<Pose> = self.selected.iter().map(|&id| shown.piece(id).pose).collect::<Option<_>>()?;
        let first = *poses.first()?;
        let rank = |pose: &Pose| first.local(pose.at).dot(Point::new(hand.sign() * 100.0, 1.0));
        poses.into_iter().max_by(|a, b| rank(a).total_cmp(&rank(b)))
    }

    /// Where the handles for wheeling are, while the selection is the player's to move.
    pub fn handles(&self, shown: &Shown, sway: Sway) -> Vec<(Hand, Pose)> {
        let turns = |it: &Piece| sway.covers(it.side) && it.with.is_none() && !it.figure.is_round();
        let own = self.selected.iter().all(|&id| turns(shown.piece(id))) && !self.tape_out;
        let handle = |hand: Hand| Some((hand, self.corner(shown, hand)?.slid(hand.sign() * 0.72).advanced(0.3)));
        Hand::BOTH.into_iter().filter(|_| own).filter_map(handle).collect()
    }
}
