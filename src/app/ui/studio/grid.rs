//! The grid over the studio's table, its figures along two edges, and the compass.

use bevy_egui::egui::{self, Color32, Shape, vec2};
use gunbai_rules::table::ruler::FOOT;
use gunbai_rules::table::{Point, Pose, Units};

use crate::app::studio::{Page, Studio};
use crate::app::ui::pen::Pen;
use crate::app::ui::theme;

/// For each line, the way that it is counted, its distance in base widths, and that on the owner's tape.
fn marks(pen: &Pen, studio: &Studio) -> Vec<(Point, f64, String)> {
    let (ruler, far) = (studio.draft.ruler(), pen.eye.lie.size.far_corner());
    let (steps, unit, name) = match ruler.units {
        Units::Metric => ([10.0, 20.0, 50.0, 100.0, 1000.0], 10.0, "cm"),
        Units::Inches => ([0.5, 1.0, 2.0, 4.0, 32.0], FOOT, "ft"),
    };
    let count = |length: f64, step: f64| (length * ruler.base / (step * unit) + 0.01) as u32;
    let step = steps.into_iter().find(|&it| count(far.max_element(), it) <= 11).filter(|_| studio.page != Page::Test);
    let along = |(axis, step): (Point, f64)| {
        let figures = (1..=count(far.dot(axis), step)).map(move |nth| f64::from(nth) * step);
        figures.map(move |it| (axis, it * unit / ruler.base, format!("{it} {name}")))
    };
    [Point::X, Point::Y].into_iter().filter_map(|axis| Some((axis, step?))).flat_map(along).collect()
}

pub(super) fn lines(pen: &Pen, studio: &Studio) {
    let far = pen.eye.lie.size.far_corner();
    let colour = if studio.traced().is_some() { Color32::from_black_alpha(50) } else { Color32::from_white_alpha(40) };
    for (axis, along, _) in marks(pen, studio) {
        // In short steps, so that it follows the hills.
        let steps = (0..=32).map(|nth| axis * along + far * (Point::ONE - axis) * f64::from(nth) / 32.0);
        let points: Vec<_> = steps.filter_map(|it| pen.at(it, 0.0)).collect();
        pen.painter.extend(points.windows(2).map(|it| Shape::line_segment([it[0], it[1]], (1.0, colour))));
    }
}

pub(super) fn margins(pen: &Pen, studio: &Studio) {
    for (axis, along, words) in marks(pen, studio) {
        let at = pen.at(axis * along - (Point::ONE - axis) * 0.28, 0.0);
        at.map(|at| pen.tag_within(0.0, at, words, 9.5, (theme::INK.gamma_multiply(0.8), theme::FADED)));
    }
    let pointer = Pose::new(pen.eye.lie.size.centre(), studio.draft.north);
    let Some((from, to)) = pen.at(pointer.at, 0.0).zip(pen.at(pointer.advanced(1.0).at, 0.0)) else { return };
    let (rose, way) = (pen.painter.clip_rect().left_top() + vec2(32.0, 32.0), (to - from).normalized());
    pen.painter.circle(rose, 22.0, theme::INK, theme::RULE);
    let needle = vec![rose + way * 19.0, rose + way * 7.0 + way.rot90() * 6.0, rose + way * 7.0 - way.rot90() * 6.0];
    pen.painter.add(Shape::convex_polygon(needle, theme::VERMILION, egui::Stroke::NONE));
    pen.painter.text(rose - way * 3.0, egui::Align2::CENTER_CENTER, "N", theme::display_font(14.0), theme::PAPER);
}
