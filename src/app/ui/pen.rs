//! Writes tags at points of the table, each clear of the others.

use std::cell::RefCell;

use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, vec2};
use gunbai_rules::table::Point;

use crate::app::Layout;
use crate::app::battle::Eye;

/// How far a tag may stray to be clear of others, in points.
const LEEWAY: f32 = 90.0;

/// Draws at points of the table.
pub(super) struct Pen<'a, 'w, 's> {
    pub painter: Painter,
    pub eye: &'a Eye<'w, 's>,
    layout: &'a Layout,
    /// Where tags have been written in this frame.
    taken: RefCell<Vec<Rect>>,
}

/// The nearest place to the one wanted that is clear of the others, and no further off than `reach`.
pub(super) fn clear_place(wanted: Rect, taken: &[Rect], reach: f32) -> Option<Rect> {
    if !taken.iter().any(|it| it.expand(0.9).intersects(wanted)) {
        return Some(wanted);
    }
    let near: Vec<Rect> =
        taken.iter().map(|it| it.expand(1.0)).filter(|it| it.intersects(wanted.expand(reach))).collect();
    // The best place is hard against something that is in the way.
    let across = near.iter().flat_map(|it| [it.left() - wanted.right(), it.right() - wanted.left()]).chain([0.0]);
    let down = near.iter().flat_map(|it| [it.top() - wanted.bottom(), it.bottom() - wanted.top()]).chain([0.0]);
    let shifts = across.flat_map(|x| down.clone().map(move |y| vec2(x, y))).filter(|it| it.length() <= reach);
    let clear = shifts.filter(|&shift| !near.iter().any(|it| it.shrink(0.1).intersects(wanted.translate(shift))));
    clear.min_by(|a, b| a.length().total_cmp(&b.length())).map(|shift| wanted.translate(shift))
}

impl<'a, 'w, 's> Pen<'a, 'w, 's> {
    pub fn new(painter: Painter, eye: &'a Eye<'w, 's>, layout: &'a Layout) -> Self {
        Pen { painter, eye, layout, taken: RefCell::default() }
    }

    pub fn at(&self, point: Point, height: f32) -> Option<Pos2> {
        self.eye.screen(point, height).map(|it| self.layout.to_points(it))
    }

    pub fn tag(&self, at: Pos2, text: String, size: f32, colours: (Color32, Color32)) -> Option<Rect> {
        self.tag_within(LEEWAY, at, text, size, colours)
    }

    /// It gives way to the tags before it, and is left out if there is no room within reach.
    pub fn tag_within(
        &self,
        reach: f32,
        at: Pos2,
        text: String,
        size: f32,
        (fill, ink): (Color32, Color32),
    ) -> Option<Rect> {
        let galley = self.painter.layout_no_wrap(text, FontId::proportional(size), ink);
        let padding = vec2(size * 0.3, 0.5);
        let wanted = Align2::CENTER_CENTER.anchor_size(at, galley.size()).expand2(padding);
        let rect = self.claim(wanted, reach)?;
        self.painter.rect_filled(rect, 2, fill);
        self.painter.galley(rect.min + padding, galley, ink);
        Some(rect)
    }

    /// The nearest clear place, which later tags will keep off.
    pub fn claim(&self, wanted: Rect, reach: f32) -> Option<Rect> {
        let rect = clear_place(wanted, &self.taken.borrow(), reach)?;
        self.taken.borrow_mut().push(rect);
        Some(rect)
    }
}
