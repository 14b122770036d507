//! The guide's rings and arrows, over the table, the map and the panels.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Color32, LayerId, Order, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2};
use gunbai_rules::table::{Footprint, Point, Pose};

use super::spot;
use crate::app::Layout;
use crate::app::battle::{Eye, Shown};
use crate::app::campaign::{Hand, Labels};
use crate::app::guide::{Control, Course, Hints, Sign, Tip};
use crate::app::ui::theme;

/// Each coat's extra width and its colour. They are edged, so that they show on any ground and any clan's colours.
type Coats = [(f32, Color32); 2];
const IN_RED: Coats = [(3.0, theme::PAPER), (0.0, Color32::from_rgb(226, 52, 26))];
const IN_GOLD: Coats = [(3.0, theme::INK), (0.0, Color32::from_rgb(255, 214, 92))];
/// In base widths, between troops and their ring. The labels are behind them.
const MARGIN: Point = Point::new(0.2, 0.3);
const BEHIND: Point = Point::new(0.2, 0.52);

pub(super) fn on_table(
    InMut(ui): InMut<Ui>,
    (course, hints): (Option<Res<Course>>, Res<Hints>),
    (shown, layout): (Res<Shown>, Res<Layout>),
    eye: Eye,
) {
    let painter = ui.painter().with_clip_rect(ui.available_rect_before_wrap());
    let at = |point: Point| eye.screen(point, 0.0).map(|it| layout.to_points(it));
    let hinted = hints.place(shown.summary.bound).map(Sign::Place);
    for sign in course.iter().flat_map(|it| &it.card).flat_map(|it| &it.signs).chain(&hinted) {
        match *sign {
            Sign::Control(control) => control_ring(ui, control),
            Sign::Troops(ref ids) => {
                let bases: Vec<Footprint> =
                    ids.iter().filter_map(|it| shown.pieces.get(it.index())?.footprint()).collect();
                ring(&painter, surround(&bases).into_iter().flatten().filter_map(at).collect());
            }
            Sign::Place(centre) => {
                let points = (0..36).map(|nth| Pose::new(centre, f64::from(nth) * 10.0).advanced(1.0).at);
                ring(&painter, points.filter_map(at).collect());
            }
            Sign::Drag(from, to) => at(from).zip(at(to)).into_iter().for_each(|(from, to)| pull(&painter, from, to)),
            Sign::Province(_) | Sign::Route(..) => {}
        }
    }
}

pub(super) fn on_map(
    InMut(ui): InMut<Ui>,
    tip: Option<Res<Tip>>,
    (layout, labels): (Res<Layout>, Res<Labels>),
    hand: Res<Hand>,
) {
    let painter = ui.painter().with_clip_rect(ui.available_rect_before_wrap());
    // A province's label stands for it, and cannot be missed as a small province can.
    let label = |province| {
        let (_, pixels) = labels.0.iter().find(|it| it.0 == province)?;
        Some(Rect::from_two_pos(layout.to_points(pixels.min), layout.to_points(pixels.max)).expand(4.0))
    };
    for sign in tip.iter().flat_map(|it| &it.signs) {
        let (first, second) = match *sign {
            Sign::Control(control) => return control_ring(ui, control),
            Sign::Province(province) => (label(province), None),
            Sign::Route(from, to) => (label(from), label(to)),
            Sign::Troops(_) | Sign::Drag(..) | Sign::Place(_) => continue,
        };
        let is_picked = matches!(*sign, Sign::Route(from, _) if hand.picked.is_some_and(|it| it.0 == from));
        let Some(next) = (if is_picked { second } else { first }) else { continue };
        // The map is too busy for a ring alone, so the rest of it is put in shade.
        let lit = first.into_iter().chain(second).fold(next, Rect::union);
        let (radius, reach) = (lit.size().length() / 2.0 + 26.0, painter.clip_rect().size().length());
        for step in 0..4 {
            painter.circle_stroke(lit.center(), radius + step as f32 * 7.0, (reach, Color32::from_black_alpha(26)));
        }
        for (extra, colour) in IN_GOLD {
            painter.rect_stroke(next, 4, (2.5 + extra, colour), StrokeKind::Middle);
        }
        let (tip, away) = match first.zip(second) {
            Some((first, second)) if (first.center().y < second.center().y) != is_picked => {
                (next.center_top(), -Vec2::Y)
            }
            _ => (next.center_bottom(), Vec2::Y),
        };
        arrow(&painter, tip + away * 52.0, tip + away * 5.0, IN_GOLD);
    }
}

/// The corners of a rectangle round bases that face one way.
fn surround(bases: &[Footprint]) -> Option<[Point; 4]> {
    let first = bases.first()?;
    let corners = bases.iter().flat_map(Footprint::corners).map(|it| first.local(it));
    let [low, high] = corners.fold([Point::MAX, Point::MIN], |[low, high], it| [low.min(it), high.max(it)]);
    let (low, high) = (low - BEHIND, high + MARGIN);
    let locals = [low, Point::new(low.x, high.y), high, Point::new(high.x, low.y)];
    Some(locals.map(|it| first.front + first.right() * it.x + first.ahead * it.y))
}

fn ring(painter: &Painter, points: Vec<Pos2>) {
    for (extra, colour) in IN_RED {
        painter.add(Shape::closed_line(points.clone(), Stroke::new(2.5 + extra, colour)));
    }
}

/// The ring is where to press, and leaves a handle there in view.
fn pull(painter: &Painter, from: Pos2, to: Pos2) {
    arrow(painter, from + (to - from).normalized() * 11.0, to, IN_RED);
    for (extra, colour) in IN_RED {
        painter.circle_stroke(from, 10.0 - extra / 2.0, (2.5 + extra, colour));
    }
}

fn arrow(painter: &Painter, from: Pos2, to: Pos2, coats: Coats) {
    let way = (to - from).normalized();
    let head = (from.distance(to) * 0.6).min(17.0);
    let (neck, barb) = (to - way * head, way.rot90() * head * 0.6);
    for (extra, colour) in coats {
        painter.line_segment([from - way * extra / 2.0, neck + way], (5.0 + extra, colour));
        painter.add(Shape::convex_polygon(vec![to, neck + barb, neck - barb], colour, (extra, colour)));
    }
}

/// With an arrow from the side that faces the table.
fn control_ring(ui: &Ui, control: Control) {
    let Some(rect) = spot::find(ui, control).map(|it: Rect| it.expand(3.0)) else { return };
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, "signs".into()));
    for (extra, colour) in IN_GOLD {
        painter.rect_stroke(rect, 5, (2.5 + extra, colour), StrokeKind::Middle);
    }
    let (tip, away) = match control {
        Control::EnemyStrength | Control::Answer | Control::DoIt | Control::Sum => (rect.left_center(), -Vec2::X),
        _ => (rect.center_top(), -Vec2::Y),
    };
    arrow(&painter, tip + away * 44.0, tip + away * 5.0, IN_GOLD);
}
