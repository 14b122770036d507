//! Drawing, placing and dragging in the studio, as a pure state machine from touches on the table to changes in the draft.

use bevy::prelude::Vec2;
use gunbai_rules::Side;
use gunbai_rules::stored::{Scenario, Terrain};
use gunbai_rules::table::{Point, Pose, bearing, turn_between};

use super::laying::{before_a_front, carry, on_table};
use super::shape::{self, Ink, Shape, tidied};
use super::{Chosen, Page, Studio, ranks};

/// A press that strays no further than this, in pixels, is a click.
const CLICK: f32 = 5.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Pointer,
    Pen(Ink),
    Waterway,
    /// Of the side whose page is open.
    Troop(String),
    Palisade,
}

/// A model that can be picked up.
#[derive(bevy::prelude::Component, Clone, Copy, Debug, PartialEq)]
pub enum Model {
    Element(Side, usize),
    Palisade(Side, usize),
    Fence,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub screen: Vec2,
    pub ground: Point,
    /// How far off, in base widths, a handle is caught from.
    pub reach: f64,
    pub model: Option<Model>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grasp {
    /// The pen's stroke, or a line of troops.
    Tool,
    Whole,
    Point(usize),
    /// The middle of the side that ends at this point.
    NewPoint(usize),
    /// With the one that was picked up.
    Elements(usize),
    Turning,
    Boxing,
}

pub struct Gesture {
    pub grasp: Grasp,
    pub start: Touch,
    pub now: Touch,
    pub is_a_drag: bool,
    /// Each move is worked out afresh from this.
    before: Scenario,
    run: u64,
}

#[derive(Default)]
pub struct Hand {
    pub tool: Tool,
    pub gesture: Option<Gesture>,
    /// What the pen has drawn and not yet finished.
    pub stroke: Vec<Point>,
}

impl Studio {
    pub fn take_up(&mut self, tool: Tool) {
        self.let_go();
        self.hand = Hand { tool, ..Hand::default() };
    }

    /// Drops what is in hand, and changes nothing.
    pub(super) fn let_go(&mut self) {
        if let Some(gesture) = self.hand.gesture.take() {
            self.draft.abandon(gesture.run);
            self.check_chosen();
        }
    }

    /// The shapes that can be picked on the open page.
    pub fn shapes(&self) -> Vec<Shape> {
        match self.page {
            Page::Ground => (0..self.draft.terrain.len()).map(Shape::Terrain).collect(),
            Page::Plot => self.draft.areas.keys().cloned().map(Shape::Area).collect(),
            _ => Vec::new(),
        }
    }

    /// The handles of what is chosen. Where two are in reach the nearer is taken.
    pub fn handles(&self) -> Vec<(Grasp, Point)> {
        let ahead = |pose: Pose| vec![(Grasp::Turning, pose.advanced(1.2).at)];
        match &self.chosen {
            _ if self.hand.tool != Tool::Pointer => Vec::new(),
            Chosen::Shape(shape, _) => {
                let Some(points) = shape.points(&self.draft) else { return Vec::new() };
                let line = shape.line(&self.draft);
                let sides = line.windows(2).enumerate().filter(|(_, it)| it[0].distance(it[1]) > 1.2);
                let halves = sides.map(|(nth, it)| (Grasp::NewPoint(nth + 1), it[0].midpoint(it[1])));
                points.iter().enumerate().map(|(nth, at)| (Grasp::Point(nth), *at)).chain(halves).collect()
            }
            Chosen::Elements(side, all) => ranks::centre(&self.draft, *side, all).map(ahead).unwrap_or_default(),
            Chosen::Palisade(side, index) => ahead(self.draft.armies[*side].palisades[*index]),
            Chosen::Nothing => Vec::new(),
        }
    }

    pub(super) fn press(&mut self, touch: Touch, adding: bool) {
        let away = |at: Point| at.distance(touch.ground);
        let handles = self.handles().into_iter().filter(|it| away(it.1) < touch.reach);
        let grasp = match handles.min_by(|a, b| away(a.1).total_cmp(&away(b.1))) {
            _ if self.hand.tool != Tool::Pointer => Grasp::Tool,
            Some((grasp, _)) => grasp,
            None => self.pick(touch, adding),
        };
        if let (Grasp::Point(nth), Chosen::Shape(_, point)) = (grasp, &mut self.chosen) {
            *point = Some(nth);
        }
        self.draft.end_run();
        let (before, run) = (Scenario::clone(&self.draft), self.draft.revision());
        self.hand.gesture = Some(Gesture { grasp, start: touch, now: touch, is_a_drag: false, before, run });
    }

    fn pick(&mut self, touch: Touch, adding: bool) -> Grasp {
        match touch.model.filter(|_| self.page != Page::Ground) {
            Some(Model::Element(side, index)) if index < self.draft.armies[side].elements.len() => {
                if adding {
                    self.chosen.toggle(side, index);
                } else if !self.chosen.holds(side, index) {
                    self.chosen = Chosen::Elements(side, vec![index]);
                }
                self.side = side;
                self.check_chosen();
                Grasp::Elements(index)
            }
            Some(Model::Palisade(side, index)) => {
                (self.chosen, self.side) = (Chosen::Palisade(side, index), side);
                self.check_chosen();
                Grasp::Whole
            }
            _ => match Shape::under(self.shapes().into_iter(), &self.draft, touch.ground, touch.reach) {
                Some(shape) => {
                    self.chosen = Chosen::Shape(shape, None);
                    Grasp::Whole
                }
                None => Grasp::Boxing,
            },
        }
    }

    pub(super) fn drag(&mut self, touch: Touch) {
        let Some(gesture) = &mut self.hand.gesture else { return };
        gesture.now = touch;
        gesture.is_a_drag |= gesture.start.screen.distance(touch.screen) > CLICK;
        if !gesture.is_a_drag {
            return;
        }
        let at = on_table(&self.draft, touch.ground);
        if let (Grasp::Tool, Tool::Pen(_)) = (gesture.grasp, &self.hand.tool) {
            let first = self.hand.stroke.is_empty().then(|| on_table(&self.draft, gesture.start.ground));
            return self.hand.stroke.extend(first.into_iter().chain([at]));
        }
        let (mut scenario, shift) = (gesture.before.clone(), at - on_table(&self.draft, gesture.start.ground));
        match (gesture.grasp, &mut self.chosen) {
            (Grasp::Point(nth), Chosen::Shape(shape, _)) => shape.reshape(&mut scenario, |it| it[nth] = at),
            (Grasp::NewPoint(nth), Chosen::Shape(shape, point)) => {
                shape.reshape(&mut scenario, |it| it.insert(nth, at));
                *point = Some(nth);
            }
            (Grasp::Whole, Chosen::Shape(shape, _)) => {
                shape.reshape(&mut scenario, |points| points.iter_mut().for_each(|it| *it += shift));
            }
            (Grasp::Whole, &mut Chosen::Palisade(side, index)) => {
                let pose = &mut scenario.armies[side].palisades[index];
                *pose = before_a_front(&self.draft, side, pose.shifted(shift));
            }
            (Grasp::Elements(held), Chosen::Elements(side, all)) if all.contains(&held) => {
                carry(&self.draft, &mut scenario, *side, all, held, [gesture.start.ground, touch.ground]);
            }
            (Grasp::Turning, chosen) => {
                let pivot = match chosen {
                    Chosen::Elements(side, all) => ranks::centre(&scenario, *side, all),
                    Chosen::Palisade(side, index) => Some(scenario.armies[*side].palisades[*index]),
                    _ => None,
                };
                let towards = |it: Pose| turn_between(it.facing(), ranks::notched(bearing(touch.ground - it.at)));
                chosen.turn(&mut scenario, pivot.map_or(0.0, towards));
            }
            _ => return,
        }
        self.draft.replace(scenario, Some(gesture.run));
    }

    /// `boxed` has the elements inside the box, if one was drawn.
    pub(super) fn release(&mut self, adding: bool, boxed: &[(Side, usize)]) {
        let laid = self.to_lay();
        let Some(Gesture { grasp, now, is_a_drag, .. }) = self.hand.gesture.take() else { return };
        self.draft.end_run();
        match (grasp, self.hand.tool.clone()) {
            (Grasp::Boxing, _) => {
                let side = if boxed.iter().any(|it| it.0 == self.side) { self.side } else { self.side.enemy() };
                self.chosen = if adding { self.chosen.clone() } else { Chosen::Nothing };
                for &(side, index) in boxed.iter().filter(|it| it.0 == side && self.page != Page::Ground) {
                    self.side = side;
                    if !self.chosen.holds(side, index) {
                        self.chosen.toggle(side, index);
                    }
                }
            }
            (Grasp::Elements(index), _) if !is_a_drag && !adding => {
                self.chosen = Chosen::Elements(self.side, vec![index])
            }
            (Grasp::Tool, Tool::Pen(ink)) => {
                let (stroke, at) = (&mut self.hand.stroke, on_table(&self.draft, now.ground));
                let ends = [stroke.first().filter(|_| ink.is_closed()), stroke.last()];
                if is_a_drag || ends.into_iter().flatten().any(|it| it.distance(at) < now.reach) {
                    *stroke = shape::simplified(stroke, (now.reach / 6.0).min(0.15));
                    self.finish_stroke();
                } else {
                    stroke.push(at);
                }
            }
            (Grasp::Tool, Tool::Waterway) => {
                let (edge, inset) = shape::nearest_edge(self.draft.table, now.ground);
                let depth = tidied(Point::splat(inset.min(self.draft.table.seen_from(edge).depth / 2.0).max(1.0))).x;
                self.draft.edit(|it| {
                    it.terrain.retain(|old| !matches!(old, Terrain::Waterway { edge: its, .. } if *its == edge));
                    it.terrain.push(Terrain::Waterway { edge, depth });
                });
                self.chosen = Chosen::Shape(Shape::Terrain(self.draft.terrain.len() - 1), None);
            }
            (Grasp::Tool, Tool::Troop(troop)) => self.enlist(&troop, laid.into_iter().map(Some)),
            (Grasp::Tool, Tool::Palisade) => self.draft.edit(|it| it.armies[self.side].palisades.extend(laid)),
            _ => {}
        }
        self.check_chosen();
    }
}
