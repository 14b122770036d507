//! What is written over the map: each province's strength and name, and an arrow for each attack.

use std::cmp::Reverse;
use std::sync::Arc;

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::epaint::QuadraticBezierShape;
use bevy_egui::egui::{Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, vec2};
use gunbai_rules::campaign::{Body, Campaign, Fort, ProvinceId, Unit};
use gunbai_rules::table::Point;

use super::colours;
use crate::app::Layout;
use crate::app::campaign::{Hand, Labels, MapEye, Pointed, Seen};
use crate::app::ui::pen::clear_place;
use crate::app::ui::theme;

/// No clan wears it.
const LIT: Color32 = Color32::from_rgb(115, 255, 242);
/// In points: how far a label may stray from its province, and the room round each of its parts.
const LEEWAY: f32 = 44.0;
const PADDING: f32 = 5.0;
/// In square points for each province. A map that is drawn smaller has only its counts, or names would bury it.
const ROOM_FOR_A_NAME: f32 = 2000.0;

/// Words, and the colour behind them.
type Part = (Arc<Galley>, Color32);

pub(in crate::app::ui) fn paint(
    InMut(ui): InMut<Ui>,
    (seen, hand, pointed, layout): (Res<Seen>, Res<Hand>, Res<Pointed>, Res<Layout>),
    eye: MapEye,
    mut labels: ResMut<Labels>,
) {
    let (campaign, painter) = (&seen.campaign, ui.painter().with_clip_rect(ui.available_rect_before_wrap()));
    let spot = |at: ProvinceId, south: f64| {
        eye.screen(eye.board.centre(at) - Point::Y * south * eye.board.scale(at)).map(|it| layout.to_points(it))
    };
    let (lit, pointed) = (hand.lit(&seen), pointed.0.map(|it| it.0));
    // Arrows go first, so that they hide no name.
    let aimed = hand.picked.zip(pointed.filter(|at| lit.contains(at))).map(|((from, body), to)| (from, to, body, LIT));
    let attacks = campaign.war().attacks.iter().chain(campaign.clash().map(|it| &it.attack));
    for (from, to, body, colour) in attacks.map(|it| (it.from, it.target, it.body, theme::VERMILION)).chain(aimed) {
        spot(from, 0.0).zip(spot(to, 0.0)).into_iter().for_each(|(from, to)| arrow(&painter, from, to, body, colour));
    }

    let feet = |at: ProvinceId| spot(at, if campaign[at].fort.is_some() { 0.6 } else { 0.25 });
    // Armies have the nearest places, and no label moves for being lit.
    let mut places: Vec<(ProvinceId, Pos2)> = campaign.provinces().filter_map(|at| Some((at, feet(at)?))).collect();
    let spread = Rect::from_points(&places.iter().map(|it| it.1).collect::<Vec<_>>());
    let has_names = spread.area() >= ROOM_FOR_A_NAME * places.len() as f32;
    places.retain(|it| painter.clip_rect().expand(LEEWAY).contains(it.1));
    places.sort_by_key(|&(at, _)| Reverse(campaign[at].troops().any(|it| it.banner.is_some())));
    let (mut taken, threads) = (Vec::new(), painter.add(Shape::Noop));
    let mut ties = Vec::new();
    labels.0.clear();
    for (at, foot) in places {
        let mut parts = counts(&painter, campaign, at);
        if has_names || parts.is_empty() {
            let name = if has_names { campaign.province_name(at) } else { "–" };
            let name = painter.layout_no_wrap(name.to_owned(), FontId::proportional(10.5), theme::PAPER);
            parts.push((name, theme::INK.gamma_multiply(0.85)));
        }
        let place = |parts: &[Part]| {
            let width = parts.iter().map(|it| it.0.size().x + PADDING).sum::<f32>();
            Align2::CENTER_TOP.anchor_size(foot, vec2(width, 13.0))
        };
        // A name may have to go, but never a count.
        let whole = clear_place(place(&parts), &taken, LEEWAY).unwrap_or_else(|| {
            parts.truncate((parts.len() - 1).max(1));
            clear_place(place(&parts), &taken, LEEWAY).unwrap_or(place(&parts))
        });
        if !whole.expand(4.0).contains(foot) {
            ties.push(Shape::line_segment([foot, whole.clamp(foot)], (1.2, theme::INK)));
            ties.push(Shape::circle_filled(foot, 2.0, theme::INK));
        }
        label(&painter, whole, parts, lit.contains(&at));
        taken.push(whole.expand(0.5));
        labels.0.push((at, layout.to_pixels(whole)));
    }
    painter.set(threads, ties);
}

/// The units there, an army's before a provincial force's, in their clan's colours.
fn counts(painter: &Painter, campaign: &Campaign, at: ProvinceId) -> Vec<Part> {
    let galleys = campaign[at].troops().map(|troops| {
        let (fill, ink) = colours(campaign, troops.clan);
        let banner = if troops.host.army.has(Unit::Daimyo) { '◆' } else { '◇' };
        let walls = match campaign[at].fort.filter(|_| campaign[at].owner() == Some(troops.clan)) {
            None => "",
            Some(Fort::Castle) => "▲",
            Some(Fort::Fortress) => "▲▲",
        };
        let text = match (troops.host.army.len(), troops.host.provincial.len()) {
            (0, units) => format!("{walls}{units}"),
            (army, 0) => format!("{walls}{banner}{army}"),
            (army, units) => format!("{walls}{banner}{army}+{units}"),
        };
        (painter.layout_no_wrap(text, FontId::proportional(10.5), ink), fill)
    });
    galleys.collect()
}

fn label(painter: &Painter, whole: Rect, parts: Vec<Part>, is_lit: bool) {
    let mut left = whole.left();
    for (galley, fill) in parts {
        let rect = Rect::from_x_y_ranges(left..=left + galley.size().x + PADDING, whole.y_range());
        painter.rect_filled(rect, 0, fill);
        painter.galley(Align2::CENTER_CENTER.anchor_size(rect.center(), galley.size()).min, galley, theme::PAPER);
        left = rect.right();
    }
    painter.rect_stroke(whole, 1, if is_lit { (1.5, LIT) } else { (0.8, theme::INK) }, StrokeKind::Outside);
}

/// An army's bows one way and a provincial force's the other. Within one province it is a ring.
fn arrow(painter: &Painter, from: Pos2, to: Pos2, body: Body, colour: Color32) {
    let (bow, width) = if body == Body::Army { (0.25, 5.0) } else { (-0.25, 3.0) };
    let knee = from.lerp(to, 0.5) + (to - from).rot90() * bow;
    let (way, size) = ((to - knee).normalized(), 7.0 + width * 1.6);
    let (tip, neck) = (to - way * 3.0, to - way * (3.0 + size));
    for (extra, colour) in [(5.0, theme::INK), (2.5, Color32::WHITE), (0.0, colour)] {
        let stroke = Stroke::new(width + extra, colour);
        if from == to {
            painter.circle_stroke(from, 22.0 + bow * 16.0, stroke);
            continue;
        }
        painter.add(QuadraticBezierShape::from_points_stroke([from, knee, neck], false, Color32::TRANSPARENT, stroke));
        let barb = way.rot90() * size * 0.55;
        painter.add(Shape::convex_polygon(vec![tip, neck + barb, neck - barb], colour, (extra, colour)));
    }
}
