//! A tag under each warrior, with his actions and his blood drops, and one over each objective.

use bevy_egui::egui::{Align2, Color32, FontId, Pos2, Rect, Stroke, Vec2, vec2};
use gunbai_rules::stored::honour::Warrior;
use gunbai_rules::table::{Footprint, Point};
use gunbai_rules::view::{Figure, Piece, Plight, Skirmishing, Status};

use crate::app::battle::{Battle, Shown};
use crate::app::ui::pen::Pen;
use crate::app::ui::theme;

const TALL: f32 = 0.7;
const ROOF: f32 = 1.5;
const MOST_DROPS: u8 = 6;

pub fn paint(pen: &Pen, skirmishing: &Skirmishing, battle: &Battle, shown: &Shown) {
    let body = |base: &Footprint| {
        let (foot, head) = pen.at(base.centre(), 0.1).zip(pen.at(base.centre(), TALL))?;
        Some(Rect::from_two_pos(foot, head).expand2(vec2(foot.distance(head) * base.width as f32 / 2.0, 0.0)))
    };
    let bodies: Vec<Rect> = pen.eye.bases().filter_map(|(_, base)| body(base)).collect();
    for (element, base) in pen.eye.bases() {
        let piece = shown.piece(element.id);
        if let Some(plight) = shown.plight(piece.id).filter(|_| piece.status != Status::Destroyed) {
            warrior(pen, (piece, plight), base, battle, &bodies);
        }
    }
    for objective in skirmishing.objectives.iter().filter(|it| !it.label.is_empty()) {
        let plain = (theme::INK.gamma_multiply(0.9), theme::PAPER);
        let colours = objective.holder.map_or(plain, |side| theme::colours(battle.kit(side)));
        pen.at(objective.at, ROOF).map(|at| pen.tag(at, objective.label.clone(), 11.5, colours));
    }
}

fn warrior(
    pen: &Pen,
    (piece, plight): (&Piece, &Plight),
    base: &Footprint,
    battle: &Battle,
    bodies: &[Rect],
) -> Option<()> {
    let [middle, east, north] = [Point::ZERO, Point::X, Point::Y].map(|it| pen.at(base.centre() + it, 0.0));
    // What a base width comes to on the screen, across and down.
    let span = (east? - middle?).abs().max((north? - middle?).abs());
    let size = (span.x * 0.24).clamp(9.0, 12.0).round();
    let (fill, ink) = theme::colours(battle.kit(piece.side));
    // Orders are read out by the ids that are on the miniatures' own labels.
    let label = if battle.is_on_a_real_table() { piece.key.clone() } else { known_as(piece, battle) };
    let ((left, actions), drops, step) = (plight.actions, plight.blood.min(MOST_DROPS), size * 0.66);
    let rim = middle? + vec2(0.0, span.y * base.width as f32 / 2.0 - 1.0);
    let under = |words: Vec2| {
        Align2::CENTER_TOP.anchor_size(rim, words + vec2(size * 0.6 + step * f32::from(actions + drops), 1.0))
    };
    let mut galley = Some(pen.painter.layout_no_wrap(label, FontId::proportional(size), ink));
    // In a press it keeps only its beads, or it would hide the man in front.
    galley.take_if(|it| {
        !battle.is_on_a_real_table() && bodies.iter().any(|body| body.intersects(under(it.size()).shrink(1.0)))
    });
    let written = galley.as_ref().map_or(vec2(-size * 0.2, step * 1.2), |it| it.size());
    let tag = pen.claim(under(written), size * 1.6)?;
    let words = tag.min + vec2(size * 0.25, 0.5);
    let first = Pos2::new(words.x + written.x + step * 0.65, tag.center().y);
    pen.painter.rect_filled(tag, 2, fill);
    galley.into_iter().for_each(|it| pen.painter.galley(words, it, ink));
    for nth in 0..actions + drops {
        let at = first + vec2(step * f32::from(nth), 0.0);
        match nth {
            _ if nth < left => _ = pen.painter.circle_filled(at, step * 0.38, ink),
            _ if nth < actions => _ = pen.painter.circle_stroke(at, step * 0.3, (0.8, ink)),
            _ => blood_drop(pen, at, step * 0.42),
        }
    }
    Some(())
}

/// A samurai goes by his own name, as in the log. A hero is marked as a general is.
fn known_as(piece: &Piece, battle: &Battle) -> String {
    let Figure::Skirmish(Warrior::Samurai { hero, .. }) = piece.figure else { return piece.label.clone() };
    let name = battle.game.header().scenario.recruits().nth(piece.id.index()).and_then(|(_, it)| it.name.as_deref());
    let name = name.and_then(|it| it.split_whitespace().next_back()).unwrap_or(&piece.label);
    hero.then_some('◆').into_iter().chain(name.chars().take(10)).collect()
}

/// Edged, so that it shows on a red tag.
fn blood_drop(pen: &Pen, at: Pos2, radius: f32) {
    let rim = [(0.0, -1.7), (0.9, -0.1), (0.9, 0.7), (0.4, 1.25), (-0.4, 1.25), (-0.9, 0.7), (-0.9, -0.1)];
    let rim = rim.map(|(x, y)| at + vec2(x, y) * radius).into();
    let (blood, edge) = (Color32::from_rgb(225, 20, 20), Stroke::new(0.7, Color32::WHITE));
    pen.painter.add(bevy_egui::egui::Shape::convex_polygon(rim, blood, edge));
}
