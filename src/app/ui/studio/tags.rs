//! What the studio writes over the table: outlines and handles, names, and marks on problems.

use bevy::prelude::{InMut, Query, Res};
use bevy_egui::egui::{self, Color32, Pos2, Rect, Shape as Drawn, Ui, Vec2};
use gunbai_rules::stored::Stance;
use gunbai_rules::table::{Footprint, Point};
use gunbai_rules::view::outlook::Outlook;
use gunbai_rules::{Place, Side};

use crate::app::Layout;
use crate::app::battle::{Eye, Standing};
use crate::app::studio::{Ahead, Chosen, Grasp, Model, Page, Shape, Studio, Tool, middle, parts};
use crate::app::ui::pen::Pen;
use crate::app::ui::theme;

const CHOSEN: Color32 = Color32::from_rgb(115, 255, 242);
const REACH: Color32 = Color32::from_rgb(90, 180, 255);
const WRONG: Color32 = Color32::from_rgb(255, 70, 45);
const PLAIN: (Color32, Color32) = (theme::INK, theme::PAPER);

pub(super) fn paint(
    InMut(ui): InMut<Ui>,
    (studio, layout, ahead): (Res<Studio>, Res<Layout>, Res<Ahead>),
    eye: Eye,
    models: Query<(&Model, &Standing)>,
) {
    let pen = &Pen::new(ui.painter().with_clip_rect(ui.available_rect_before_wrap()), &eye, &layout);
    super::grid::lines(pen, &studio);
    shapes(pen, &studio);
    ahead.outlook.iter().for_each(|it| outlook(pen, it));
    for (model, Standing(base)) in &models {
        // A label must not hide the rank behind.
        let spots = [base.reversed().strip_ahead(0.3).front, base.strip_ahead(0.3).front];
        let is_clear = |at: &Point| {
            models.iter().all(|(it, other)| !matches!(it, Model::Element(..)) || other.0.distance_to(*at) > 0.1)
        };
        mark(pen, &studio, *model, base, spots.into_iter().find(is_clear).unwrap_or(base.centre()));
    }
    landmarks(pen, &studio);
    super::grid::margins(pen, &studio);
    if let Some(gesture) = studio.hand.gesture.as_ref().filter(|it| it.grasp == Grasp::Boxing && it.is_a_drag) {
        let drawn = Rect::from_two_pos(layout.to_points(gesture.start.screen), layout.to_points(gesture.now.screen));
        pen.painter.rect(drawn, 0, theme::GOLD.gamma_multiply(0.12), (1.0, theme::GOLD), egui::StrokeKind::Middle);
    }
    handles(pen, &studio);
    if studio.pointer.is_some() && studio.hand.tool != Tool::Pointer {
        ui.ctx().set_cursor_icon(egui::CursorIcon::Crosshair);
    }
}

/// Over a dark line, so that it shows on a pale map as well as on grass.
fn line(pen: &Pen, points: impl IntoIterator<Item = Point>, width: f32, colour: Color32) {
    let points: Vec<Pos2> = points.into_iter().filter_map(|it| pen.at(it, 0.0)).collect();
    for stroke in [(width + 1.5, theme::INK.gamma_multiply(0.6)), (width, colour)] {
        pen.painter.extend(points.windows(2).map(|it| Drawn::line_segment([it[0], it[1]], stroke)));
    }
}

fn outlook(pen: &Pen, outlook: &Outlook) {
    let sight = outlook.sight.iter().chain(outlook.sight.first());
    let sight: Vec<Pos2> = sight.filter_map(|it| pen.at(*it, 0.0)).collect();
    pen.painter.extend(sight.windows(2).map(|it| Drawn::line_segment([it[0], it[1]], (2.0, theme::INK))));
    pen.painter.extend(Drawn::dashed_line(&sight, (1.5, Color32::WHITE), 5.0, 5.0));
    for (bounds, reach) in (1..).zip(&outlook.reach) {
        line(pen, reach.iter().chain(reach.first()).copied(), 2.0, REACH);
        let top = reach.iter().filter_map(|it| pen.at(*it, 0.0)).min_by(|a, b| a.y.total_cmp(&b.y));
        top.map(|at| pen.tag_within(14.0, at, format!("{bounds}"), 12.0, (REACH, theme::INK)));
    }
}

fn shapes(pen: &Pen, studio: &Studio) {
    let draft = &studio.draft;
    let is_idle = studio.hand.tool == Tool::Pointer && studio.hand.gesture.is_none();
    let under = studio
        .pointer
        .filter(|_| is_idle)
        .and_then(|it| Shape::under(studio.shapes().into_iter(), draft, it.ground, it.reach));
    for shape in studio.shapes() {
        match &studio.chosen {
            Chosen::Shape(its, _) if *its == shape => line(pen, shape.line(draft), 2.0, CHOSEN),
            _ if under.as_ref() == Some(&shape) => line(pen, shape.line(draft), 2.0, Color32::WHITE),
            // Under a picture, the ground itself is hard to see.
            _ if studio.traced().is_some() => line(pen, shape.line(draft), 1.5, theme::VERMILION),
            _ => {}
        }
    }
    for fault in draft.faults() {
        let shape = match fault.place {
            Place::Terrain(index) => Some(Shape::Terrain(index)),
            Place::Area(index) => draft.areas.keys().nth(index).cloned().map(Shape::Area),
            _ => None,
        };
        shape.into_iter().for_each(|it| line(pen, it.line(draft), 2.5, WRONG));
    }
    let stroke = &studio.hand.stroke;
    let next = studio.pointer.map(|it| it.ground).filter(|_| !stroke.is_empty());
    line(pen, stroke.iter().copied().chain(next), 2.0, CHOSEN);
    for at in stroke.iter().filter(|_| studio.hand.gesture.is_none()).filter_map(|it| pen.at(*it, 0.0)) {
        pen.painter.circle(at, 4.0, CHOSEN, (1.0, theme::INK));
    }
}

fn mark(pen: &Pen, studio: &Studio, model: Model, base: &Footprint, label: Point) {
    let draft = &studio.draft;
    let (is_chosen, places) = match model {
        Model::Element(side, index) => {
            (studio.chosen.holds(side, index), [Place::Element(side, index), Place::Troop(side, index)])
        }
        Model::Palisade(side, index) => {
            (studio.chosen == Chosen::Palisade(side, index), [Place::Palisade(side, index); 2])
        }
        Model::Fence => return,
    };
    let is_wrong = draft.faults().iter().any(|it| places.contains(&it.place));
    let is_under = studio.pointer.is_some_and(|it| it.model == Some(model)) && studio.hand.tool == Tool::Pointer;
    let colours = [(is_wrong, WRONG), (is_chosen, CHOSEN), (is_under && studio.page != Page::Ground, Color32::WHITE)];
    if let Some((_, colour)) = colours.into_iter().find(|it| it.0) {
        let corners = Footprint { depth: base.depth.max(0.12), ..*base }.corners();
        line(pen, corners.into_iter().chain([corners[0]]), 2.0, colour);
    }
    if let Some(at) = pen.at(base.front, 0.0).filter(|_| is_wrong) {
        pen.tag(at, "⚠".into(), 12.0, (WRONG, Color32::WHITE));
    }
    let Model::Element(side, index) = model else { return };
    let (Some(recruit), Some(at)) = (draft.armies[side].elements.get(index), pen.at(label, 0.0)) else {
        return;
    };
    let before = if side == Side::Defender { draft.armies.attacker.elements.len() } else { 0 };
    let survival = studio
        .trial
        .study()
        .filter(|_| studio.page == Page::Test)
        .and_then(|it| Some(it.survival(it.elements.get(before + index)?)));
    let colours = theme::colours(pen.eye.lie.kits[side]);
    match survival {
        Some(chance) => pen.tag_within(14.0, at, format!("{:.0}", 100.0 * chance), 10.0, colours),
        None if is_under => pen.tag(at, super::condition::called(recruit), 12.0, PLAIN),
        None if studio.page == Page::Ground => None,
        None => pen.tag_within(
            4.0,
            at,
            recruit.id.clone(),
            9.0,
            if recruit.reserve.is_some() { (theme::INK, theme::GOLD) } else { colours },
        ),
    };
}

fn landmarks(pen: &Pen, studio: &Studio) {
    let (draft, table) = (&studio.draft, pen.eye.lie.size);
    let write = |at: Point, words: String| pen.at(at, 0.0).map(|at| pen.tag(at, words, 11.5, PLAIN));
    // On its edge, as troops may stand in its middle.
    let foot =
        |outline: &[Point]| Point::new(middle(outline).x, outline.iter().map(|it| it.y).fold(table.depth, f64::min));
    draft.areas.iter().for_each(|(name, outline)| _ = write(foot(outline), name.clone()));
    for side in Side::BOTH {
        for reserve in &draft.armies[side].reserves {
            let inward = table.baseline(reserve.edge).ahead() * 1.5;
            write(middle(&parts::gateway(table, reserve)) + inward, format!("{} to come", reserve.name));
        }
    }
    let plan = draft.armies[studio.side].script.iter().flat_map(|it| &it.plan).filter(|_| studio.page == Page::Scripts);
    for (nth, line) in plan.enumerate() {
        if let Stance::Advance(goal) = line.order {
            write(goal, format!("× line {}", nth + 1));
        }
    }
}

fn handles(pen: &Pen, studio: &Studio) {
    for (grasp, at) in studio.handles().into_iter().filter_map(|(grasp, at)| Some((grasp, pen.at(at, 0.0)?))) {
        let edge = egui::Stroke::new(1.0, theme::INK);
        match grasp {
            Grasp::Point(nth) => {
                let fill = if matches!(studio.chosen, Chosen::Shape(_, Some(its)) if its == nth) {
                    theme::VERMILION
                } else {
                    CHOSEN
                };
                pen.painter.rect(Rect::from_center_size(at, Vec2::splat(8.0)), 0, fill, edge, egui::StrokeKind::Middle)
            }
            Grasp::Turning => pen.painter.circle(at, 7.0, theme::GOLD, edge),
            _ => pen.painter.circle(at, 3.0, Color32::WHITE, edge),
        };
    }
}
