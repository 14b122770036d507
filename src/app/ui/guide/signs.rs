//! The guide's rings and arrows, over the table, the map and the panels.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Color32, LayerId, Order, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use gunbai_rules::table::{Footprint, Point, Pose};

use super::spot;
use crate::app::battle::{Eye, Shown};
use crate::app::campaign::{Labels, MapEye};
use crate::app::guide::{Control, Course, Hints, Sign, Tip};
use crate::app::ui::{Layout, theme};

/// Edged in ink, so that it shows on any ground.
const COATS: [(f32, Color32); 2] = [(3.0, theme::INK), (0.0, Color32::from_rgb(255, 214, 92))];
/// In base widths, between troops and their ring.
const MARGIN: f64 = 0.22;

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
            Sign::Drag(from, to) => at(from).zip(at(to)).into_iter().for_each(|(from, to)| arrow(&painter, from, to)),
            Sign::Province(_) | Sign::Route(..) => {}
        }
    }
}

pub(super) fn on_map(
    InMut(ui): InMut<Ui>,
    tip: Option<Res<Tip>>,
    (layout, labels): (Res<Layout>, Res<Labels>),
    eye: MapEye,
) {
    let painter = ui.painter().with_clip_rect(ui.available_rect_before_wrap());
    // A province's count stands for it, and cannot be missed as a small province can.
    let at = |province| {
        let count = labels.0.iter().find(|it| it.0 == province).map(|it| it.1.center());
        count.or(eye.screen(eye.board.centre(province))).map(|it| layout.to_points(it))
    };
    let circle =
        |centre: Pos2| ring(&painter, (0..32).map(|nth| centre + Vec2::angled(nth as f32 * 0.196) * 17.0).collect());
    for sign in tip.iter().flat_map(|it| &it.signs) {
        let (first, second) = match *sign {
            Sign::Control(control) => return control_ring(ui, control),
            Sign::Province(province) => (at(province), None),
            Sign::Route(from, to) => (at(from), at(to)),
            Sign::Troops(_) | Sign::Drag(..) | Sign::Place(_) => continue,
        };
        first.into_iter().chain(second).for_each(circle);
        first.into_iter().for_each(|it| arrow(&painter, it + vec2(44.0, 52.0), it + vec2(13.0, 15.0)));
    }
}

/// The corners of a rectangle round bases that face one way.
fn surround(bases: &[Footprint]) -> Option<[Point; 4]> {
    let first = bases.first()?;
    let corners = bases.iter().flat_map(Footprint::corners).map(|it| first.local(it));
    let [low, high] = corners.fold([Point::MAX, Point::MIN], |[low, high], it| [low.min(it), high.max(it)]);
    let (low, high) = (low - MARGIN, high + MARGIN);
    let locals = [low, Point::new(low.x, high.y), high, Point::new(high.x, low.y)];
    Some(locals.map(|it| first.front + first.right() * it.x + first.ahead * it.y))
}

fn ring(painter: &Painter, points: Vec<Pos2>) {
    for (extra, colour) in COATS {
        painter.add(Shape::closed_line(points.clone(), Stroke::new(2.5 + extra, colour)));
    }
}

fn arrow(painter: &Painter, from: Pos2, to: Pos2) {
    let way = (to - from).normalized();
    let head = (from.distance(to) * 0.6).min(17.0);
    let (neck, barb) = (to - way * head, way.rot90() * head * 0.6);
    for (extra, colour) in COATS {
        painter.line_segment([from, neck + way], (5.0 + extra, colour));
        painter.circle_filled(from, 4.5 + extra / 2.0, colour);
        painter.add(Shape::convex_polygon(vec![to, neck + barb, neck - barb], colour, (extra, colour)));
    }
}

/// With an arrow from the side that faces the table.
fn control_ring(ui: &Ui, control: Control) {
    let Some(rect) = spot::find(ui, control).map(|it: Rect| it.expand(3.0)) else { return };
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, "signs".into()));
    for (extra, colour) in COATS {
        painter.rect_stroke(rect, 5, (2.5 + extra, colour), StrokeKind::Middle);
    }
    let (tip, away) = match control {
        Control::EnemyStrength | Control::Answer | Control::DoIt => (rect.left_center(), -Vec2::X),
        _ => (rect.center_top(), -Vec2::Y),
    };
    arrow(&painter, tip + away * 44.0, tip + away * 5.0);
}
