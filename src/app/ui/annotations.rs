//! What is written over the table: labels, handles, badges on fights, and the note by the pointer.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, RichText, Shape, Stroke, Ui, vec2};
use gunbai_rules::table::{Footprint, Outline, Point, Pose};
use gunbai_rules::view::{Cue, Status, Tone};

use super::odds::share;
use super::pen::Pen;
use super::{plot, skirmish, theme};
use crate::app::Layout;
use crate::app::battle::{Battle, Element, Eye, Gesture, Grip, Hover, Playback, Proposal, Shown, Target};
use crate::app::settings::Settings;

/// A fight's badge floats this far above it, clear of the flags.
const BADGE_HEIGHT: f32 = 1.25;
const PENNANT_HEIGHT: f32 = 1.3;
/// As the areas and the exits are chalked.
const PRIZE: Color32 = Color32::from_rgb(255, 242, 184);
const EXIT: Color32 = Color32::from_rgb(150, 218, 255);
/// A base narrower than this on the screen has no room for a label.
const LEGIBLE: f32 = 24.0;

/// Where each fight's badge was drawn in this frame.
pub(super) fn badges_drawn(ui: &Ui) -> Vec<(Point, Rect)> {
    ui.data(|data| data.get_temp("badges".into())).unwrap_or_default()
}

pub(super) fn paint(
    InMut(ui): InMut<Ui>,
    (battle, shown, playback): (Res<Battle>, Res<Shown>, Res<Playback>),
    (grip, hover, proposal): (Res<Grip>, Res<Hover>, Res<Proposal>),
    (layout, settings): (Res<Layout>, Res<Settings>),
    eye: Eye,
) {
    let room = ui.available_rect_before_wrap();
    let pen = Pen::new(ui.painter().with_clip_rect(room), &eye, &layout);
    match &shown.skirmishing {
        _ if !settings.labels => {}
        Some(it) => skirmish::tags::paint(&pen, it, &battle, &shown),
        None => labels(&pen, &battle, &shown),
    }
    let is_still = playback.so_far().next().is_none();
    let drawn = if is_still { badges(&pen, &battle, &shown, &proposal) } else { Vec::new() };
    ui.data_mut(|data| data.insert_temp("badges".into(), drawn));
    pennants(&pen, &shown);
    landmarks(&pen, &battle, &shown);
    let paper = (theme::INK.gamma_multiply(0.9), theme::PAPER);
    let stack = eye.lie.stack(shown.summary.side).advanced(-0.95);
    if let (Some(at), 1..) = (pen.at(stack.at, 0.0), shown.summary.palisades_left) {
        pen.tag(at, format!("Palisades: {}", shown.summary.palisades_left), 11.0, paper);
    }
    if grip.gesture.is_none_or(|it| matches!(it.0, Gesture::Pressed { .. })) {
        grip.handles(&shown, shown.sway(&battle)).into_iter().for_each(|(hand, pose)| handle(&pen, pose, hand.sign()));
    }
    if let Some((Gesture::Boxing, from, to)) = grip.gesture {
        let drawn = Rect::from_two_pos(layout.to_points(from.screen), layout.to_points(to.screen));
        pen.painter.rect(drawn, 0, theme::GOLD.gamma_multiply(0.12), (1.0, theme::GOLD), egui::StrokeKind::Middle);
    }
    if let Some((at, bw)) = grip.tape.and_then(|(from, to)| Some((pen.at(from.midpoint(to), 0.3)?, from.distance(to))))
    {
        let ruler = gunbai_rules::registry::ruler(&battle.game.header().scenario);
        let (length, places) = (bw * shown.summary.paces_per_bw, usize::from(shown.summary.paces_per_bw < 20.0));
        pen.tag(
            at,
            format!("{length:.places$}{}  ·  {bw:.2} BW  ·  {}", battle.idiom().mark, ruler.say(bw)),
            13.0,
            paper,
        );
    }
    let speech = playback
        .so_far()
        .last()
        .and_then(|(cue, _)| if let Cue::Say { text, tone: Tone::Speech, .. } = cue { Some(text) } else { None });
    let ground = hover
        .ground
        .filter(|_| hover.target == Target::Ground && grip.gesture.is_none())
        .map(|at| shown.position.describe_ground(at));
    if let Some(text) = speech.cloned().or(ground.filter(|it| !it.is_empty())) {
        pen.tag(room.center_bottom() - vec2(0.0, 16.0), text, if speech.is_some() { 17.0 } else { 12.5 }, paper);
    }
    note(ui, &proposal, &grip, hover.screen.map(|it| layout.to_points(it)));
}

/// The names of the scenario's areas, exits and reserves.
fn landmarks(pen: &Pen, battle: &Battle, shown: &Shown) {
    let write = |at: Point, words: String, ink| {
        pen.at(at, 0.0).map(|at| pen.tag(at, words, 11.5, (theme::INK.gamma_multiply(0.9), ink)));
    };
    let size = pen.eye.lie.size;
    for (name, outline) in &shown.plot.areas {
        let (min, max) = Outline::new(outline).bounds();
        write(min.max(Point::ZERO).midpoint(max.min(size.far_corner())), name.clone(), PRIZE);
    }
    for &(side, edge) in &shown.plot.exits {
        let shared = shown.plot.exits.contains(&(side.enemy(), edge));
        let who = if shared { "Either side" } else { battle.army(side) };
        let inset = shown.manner.exit_inset;
        write(size.baseline(edge).advanced(inset).at, format!("{who} may leave by this edge"), EXIT);
    }
    for (nth, reserve) in shown.plot.reserves.iter().enumerate() {
        let sharing = shown.plot.reserves[..nth].iter().filter(|it| it.gateway == reserve.gateway).count();
        let inward = size.baseline(reserve.edge).ahead() * (1.3 + 0.6 * sharing as f64);
        write(
            reserve.gateway[0].midpoint(reserve.gateway[1]) + inward,
            format!("{} to come", reserve.name),
            theme::PAPER,
        );
    }
}

/// Each command's name and plight, behind its general, where it hides none of the troops before him.
fn pennants(pen: &Pen, shown: &Shown) {
    let place = |base: &Footprint| {
        let (front, rear) = (pen.at(base.front, 0.0)?, pen.at(base.reversed().front, 0.0)?);
        let overhead = pen.at(base.centre(), PENNANT_HEIGHT)? - vec2(0.0, 12.0);
        Some(if rear.y > front.y { rear + vec2(0.0, 22.0) } else { overhead })
    };
    for command in &shown.plot.commands {
        let bearer = pen.eye.bases().find(|(it, _)| Some(&it.id) == command.pieces.first());
        if let Some(at) = bearer.and_then(|(_, base)| place(base)) {
            let (words, colours) = plot::pennant(command);
            pen.tag(at, words, 12.0, colours);
        }
    }
}

fn labels(pen: &Pen, battle: &Battle, shown: &Shown) {
    let bases: Vec<_> = pen.eye.bases().collect();
    for &(element, base) in &bases {
        let piece = shown.piece(element.id);
        let behind = base.reversed().strip_ahead(0.2);
        let is_behind = |(it, other): &(&Element, &Footprint)| {
            other.front.distance_squared(base.front) < 9.0
                && other.overlaps(&behind)
                && shown.piece(it.id).with.is_none()
        };
        // A label would hide the rank behind.
        if piece.status == Status::Destroyed || piece.with.is_some() || bases.iter().any(is_behind) {
            continue;
        }
        let [.., right, left] = base.corners().map(|corner| pen.at(corner, 0.0));
        let Some((width, at)) =
            left.zip(right).map(|(left, right)| left.distance(right)).zip(pen.at(behind.front, 0.0))
        else {
            continue;
        };
        // The far side's rear edge is behind its figures, so the label goes over their heads.
        let far = pen.at(base.front, 0.0).is_some_and(|front| front.y > at.y);
        let at = pen.at(behind.front, if far { 0.75 } else { 0.0 }).unwrap_or(at);
        if width >= LEGIBLE {
            let colours = theme::colours(battle.kit(piece.side));
            // Orders are read out by the ids that are on the miniatures' own labels.
            let label = if battle.is_on_a_real_table() { &piece.key } else { &piece.label };
            let text = if piece.general { format!("◆{label}") } else { label.clone() };
            pen.tag_within(width * 0.35, at, text, (width * 0.23).clamp(8.0, 12.0).round(), colours);
        }
    }
}

/// Each fight in prospect, with the near side's chance of winning and of losing it.
fn badges(pen: &Pen, battle: &Battle, shown: &Shown, proposal: &Proposal) -> Vec<(Point, Rect)> {
    let mut drawn = Vec::new();
    let forecasts = proposal.preview.as_ref().map_or(&shown.forecasts, |it| &it.forecasts);
    let choosing = shown.chooser(battle).is_some();
    for forecast in forecasts.iter().filter(|it| !choosing || it.order.is_some()) {
        let Some((at, foot)) = pen.at(forecast.at, BADGE_HEIGHT).zip(pen.at(forecast.at, 0.1)) else { continue };
        let enemy = forecast.sides.iter().find(|it| shown.piece(it.piece).side != battle.near_side());
        let (wins, hits) = enemy.map_or((0, &[][..]), |it| (forecast.beaten(it), &it.hits));
        // Being shot at with no reply cannot be won, so its danger is shown instead.
        let words = match wins {
            _ if !forecast.tests.is_empty() => share(forecast.sides[1].chances.destroyed, forecast.throws),
            // A blow that is sure to land is told by how hard.
            _ if wins == forecast.throws && !hits.is_empty() => format!("{:.1} hits", mean(hits, forecast.throws)),
            0 => format!("risk {}", share(forecast.throws - forecast.no_effect, forecast.throws)),
            _ => share(wins, forecast.throws),
        };
        // Plain against any clan's colours.
        let colours = match (choosing, forecast.shooting) {
            (true, _) => (Color32::WHITE, theme::INK),
            (false, true) => (theme::INK, theme::GOLD),
            (false, false) => (theme::INK, theme::PAPER),
        };
        let stem = pen.painter.add(Shape::Noop);
        let Some(badge) = pen.tag(at, words, 12.0, colours) else { continue };
        pen.painter.set(stem, Shape::line_segment([badge.center(), foot], (1.0, theme::PAPER.gamma_multiply(0.6))));
        pen.painter.rect_stroke(badge, 2, (1.0, colours.1), egui::StrokeKind::Inside);
        drawn.push((forecast.at, badge));
    }
    drawn
}

fn mean(hits: &[(u8, u32)], throws: u32) -> f64 {
    hits.iter().map(|&(hits, count)| f64::from(hits) * f64::from(count)).sum::<f64>() / f64::from(throws)
}

/// A round grip, with an arrowhead the way that pulling it forward wheels.
fn handle(pen: &Pen, pose: Pose, outward: f64) {
    let Some((at, ahead)) = pen.at(pose.at, 0.0).zip(pen.at(pose.advanced(0.3).slid(-0.15 * outward).at, 0.0)) else {
        return;
    };
    let way = (ahead - at).normalized();
    pen.painter.circle(at, 8.0, theme::GOLD, (1.5, theme::INK));
    let arrow = vec![at + way * 5.0, at - way * 3.0 + way.rot90() * 4.0, at - way * 3.0 - way.rot90() * 4.0];
    pen.painter.add(Shape::convex_polygon(arrow, theme::INK, Stroke::NONE));
}

/// The distance, the cost and any objection to the move in hand.
fn note(ui: &Ui, proposal: &Proposal, grip: &Grip, pointer: Option<Pos2>) {
    let told = proposal.preview.as_ref().filter(|it| !it.facts.is_empty() || it.objection.is_some());
    let Some((preview, pointer)) = told.zip(pointer) else { return };
    // Away from the odds card, which is across the table from the pointer.
    let on_left = pointer.x <= ui.available_rect_before_wrap().center().x;
    let (pivot, across) = if on_left { (Align2::RIGHT_TOP, -46.0) } else { (Align2::LEFT_TOP, 46.0) };
    let area = egui::Area::new("note".into())
        .order(egui::Order::Tooltip)
        .interactable(false)
        .pivot(pivot)
        .fixed_pos(pointer + vec2(across, 50.0));
    area.show(ui.ctx(), |ui| {
        theme::card().inner_margin(7).show(ui, |ui| {
            let is_brief =
                preview.objection.is_none() && !proposal.amends && preview.facts.iter().all(|it| it.len() < 16);
            ui.set_width(if is_brief && preview.order.is_some() { 100.0 } else { 235.0 });
            ui.spacing_mut().item_spacing.y = 2.0;
            preview.facts.iter().for_each(|fact| drop(ui.label(RichText::new(fact).size(12.5))));
            if proposal.amends {
                ui.label(theme::faded("Part of the move just made."));
            }
            if let Some(objection) = &preview.objection {
                ui.label(RichText::new(theme::sentence(objection)).size(12.5).color(theme::ALARM));
            }
            if preview.order.is_none() && grip.selected.len() > 1 {
                ui.label(theme::faded("To move just one of them, click it first."));
            }
        });
    });
}
