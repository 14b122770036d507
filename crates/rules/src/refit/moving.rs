//! Moves a whole layout onto another table. What reached an edge still does.

use super::margins::{TOUCH, along};
use crate::Side;
use crate::stored::{Scenario, Stance, Terrain};
use crate::table::{Edge, Point, Size, TOLERANCE, join_corners, tidy};

/// One edge: where it was, once the layout has been shifted, and where it is to be.
#[derive(Clone, Copy)]
struct Border {
    edge: Edge,
    axis: usize,
    /// 1 or -1.
    outward: f64,
    old: f64,
    new: f64,
}

pub(super) fn onto(scenario: &mut Scenario, table: Size, shift: Point) {
    if table == scenario.table {
        return;
    }
    let (old, new) = (scenario.table.far_corner() + shift, table.far_corner());
    let borders = [
        Border { edge: Edge::West, axis: 0, outward: -1.0, old: shift.x, new: 0.0 },
        Border { edge: Edge::East, axis: 0, outward: 1.0, old: old.x, new: new.x },
        Border { edge: Edge::South, axis: 1, outward: -1.0, old: shift.y, new: 0.0 },
        Border { edge: Edge::North, axis: 1, outward: 1.0, old: old.y, new: new.y },
    ];
    let moved = |point: Point| (point + shift).map(tidy);
    let carry = |points: &mut Vec<Point>, is_closed: bool| {
        let extend = if is_closed { Border::extend_outline } else { Border::extend_course };
        points.iter_mut().for_each(|point| *point = moved(*point));
        join_corners(points, is_closed);
        for border in borders.into_iter().filter(|it| it.growth() > TOLERANCE) {
            extend(border, points);
            join_corners(points, is_closed);
        }
    };
    let snapped = |axis: usize, at: f64| {
        let reached = borders.iter().find(|it| it.axis == axis && it.is_reached(at));
        tidy(reached.map_or(at, |it| it.new)).min(new[axis]).max(0.0)
    };
    scenario.table = table;
    for feature in &mut scenario.terrain {
        match feature {
            Terrain::Area { outline, .. } => carry(outline, true),
            Terrain::Road { course }
            | Terrain::Barrier { course }
            | Terrain::River { course, .. }
            | Terrain::Fence { course, .. } => carry(course, false),
            Terrain::Waterway { edge, depth } => {
                *depth = tidy(*depth + borders.iter().find(|it| it.edge == *edge).map_or(0.0, |it| it.growth()));
            }
        }
    }
    scenario.areas.values_mut().for_each(|outline| carry(outline, true));
    for side in Side::BOTH {
        let army = &mut scenario.armies[side];
        let poses = army.elements.iter_mut().flat_map(|it| &mut it.place).chain(&mut army.palisades);
        poses.for_each(|pose| pose.at = moved(pose.at));
        for reserve in &mut army.reserves {
            let end = |at: f64| snapped(along(reserve.edge), at + shift[along(reserve.edge)]);
            reserve.between = reserve.between.map(|(from, to)| (end(from), end(to)));
        }
        for line in army.script.iter_mut().flat_map(|it| &mut it.plan) {
            if let Stance::Advance(to) = &mut line.order {
                *to = Point::new(snapped(0, to.x + shift.x), snapped(1, to.y + shift.y));
            }
        }
    }
}

impl Border {
    fn growth(self) -> f64 {
        (self.new - self.old) * self.outward
    }

    fn is_reached(self, at: f64) -> bool {
        (at - self.old) * self.outward >= -TOUCH
    }

    /// Straight out to the new edge, unless it is there already.
    fn beyond(self, mut point: Point) -> Point {
        if (self.new - point[self.axis]) * self.outward > 0.0 {
            point[self.axis] = tidy(self.new);
        }
        point
    }

    fn extend_course(self, course: &mut Vec<Point>) {
        for _ in 0..2 {
            // One that runs along the edge does not leave by it.
            let leaves =
                |it: &Point| self.is_reached(it[self.axis]) && course.iter().any(|it| !self.is_reached(it[self.axis]));
            let end = course.last().copied().filter(leaves);
            course.extend(end.map(|it| self.beyond(it)));
            course.reverse();
        }
    }

    /// Each stretch that lies along the edge is drawn out to the new one.
    fn extend_outline(self, outline: &mut Vec<Point>) {
        // One that lay wholly off the old table would be flattened against the new edge.
        if outline.iter().all(|it| self.is_reached(it[self.axis])) {
            return;
        }
        let mut drawn = Vec::new();
        for (index, &point) in outline.iter().enumerate() {
            let [before, after] = [outline.len() - 1, 1].map(|step| outline[(index + step) % outline.len()]);
            let square = |other: Point| other[1 - self.axis] == point[1 - self.axis];
            match [before, point, after].map(|it| self.is_reached(it[self.axis])) {
                [false, true, true] if !square(before) => drawn.extend([point, self.beyond(point)]),
                [true, true, false] if !square(after) => drawn.extend([self.beyond(point), point]),
                [true, true, _] | [_, true, true] => drawn.push(self.beyond(point)),
                _ => drawn.push(point),
            }
        }
        *outline = drawn;
    }
}
