//! What is written over the map: each province's strength and name, and an arrow for each attack.

use std::cmp::Reverse;

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::epaint::QuadraticBezierShape;
use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, vec2};
use gunbai_rules::campaign::{Body, Campaign, Fort, ProvinceId, Unit};
use gunbai_rules::table::Point;

use super::colours;
use crate::app::campaign::{Hand, Labels, MapEye, Pointed, Seen};
use crate::app::ui::{Layout, theme};

/// No clan wears it.
const LIT: Color32 = Color32::from_rgb(115, 255, 242);

pub(super) fn paint(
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
    let feet = |at: ProvinceId| spot(at, if campaign[at].fort.is_some() { 0.6 } else { 0.25 });
    let mut chips: Vec<(ProvinceId, Rect)> = campaign
        .provinces()
        .filter_map(|at| Some((at, chip(&painter, campaign, at, feet(at)?, lit.contains(&at)))))
        .collect();
    // Where names crowd, those that matter now have the room.
    let weight = |at: ProvinceId| (lit.contains(&at), campaign[at].troops().any(|it| it.banner.is_some()));
    chips.sort_by_key(|&(at, _)| Reverse(weight(at)));
    let mut taken = chips.clone();
    for (at, chip) in chips {
        let galley =
            painter.layout_no_wrap(campaign.province_name(at).to_owned(), FontId::proportional(10.5), theme::PAPER);
        let places = [
            Align2::CENTER_TOP.anchor_size(chip.center_bottom() + vec2(0.0, 1.0), galley.size()),
            Align2::LEFT_CENTER.anchor_size(chip.right_center() + vec2(3.0, 0.0), galley.size()),
            Align2::RIGHT_CENTER.anchor_size(chip.left_center() - vec2(3.0, 0.0), galley.size()),
        ];
        if let Some(place) = places.into_iter().find(|place| !taken.iter().any(|it| it.1.intersects(*place))) {
            painter.rect_filled(place.expand2(vec2(2.0, 0.0)), 2, theme::INK.gamma_multiply(0.82));
            painter.galley(place.min, galley, theme::PAPER);
            taken.push((at, place.expand2(vec2(3.0, 0.0))));
        }
    }
    labels.0 = taken.into_iter().map(|(at, rect)| (at, layout.to_pixels(rect))).collect();

    let aimed = hand.picked.zip(pointed.filter(|at| lit.contains(at))).map(|((from, body), to)| (from, to, body, LIT));
    let attacks = campaign.war().attacks.iter().chain(campaign.clash().map(|it| &it.attack));
    for (from, to, body, colour) in attacks.map(|it| (it.from, it.target, it.body, theme::VERMILION)).chain(aimed) {
        spot(from, 0.0).zip(spot(to, 0.0)).into_iter().for_each(|(from, to)| arrow(&painter, from, to, body, colour));
    }
}

/// The units there, an army's before a provincial force's, in their clan's colours.
fn chip(painter: &Painter, campaign: &Campaign, at: ProvinceId, top: Pos2, is_lit: bool) -> Rect {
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
    let galleys: Vec<_> = galleys.collect();
    let width = galleys.iter().map(|it| it.0.size().x + 7.0).sum::<f32>();
    let whole = Align2::CENTER_TOP.anchor_size(top, vec2(width.max(if is_lit { 12.0 } else { 0.0 }), 13.0));
    let mut left = whole.left();
    for (galley, fill) in galleys {
        let rect = Rect::from_x_y_ranges(left..=left + galley.size().x + 7.0, whole.y_range());
        painter.rect(rect, 3, fill, (1.0, theme::INK), StrokeKind::Outside);
        painter.galley(Align2::CENTER_CENTER.anchor_size(rect.center(), galley.size()).min, galley, theme::PAPER);
        left = rect.right();
    }
    if is_lit {
        painter.rect_stroke(whole.expand(1.0), 4, (2.0, LIT), StrokeKind::Outside);
    }
    whole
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
