//! What is counted on a base: the hits that it has taken, and the points that its leader has given it.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Pos2, Rect, Ui, vec2};
use gunbai_rules::table::{Footprint, Point};
use gunbai_rules::view::{Hits, Status};

use super::pen::Pen;
use super::{purse, theme};
use crate::app::Layout;
use crate::app::battle::{Eye, Shown};

/// Over the figures' heads.
const HEIGHT: f32 = 0.72;
/// From the middle of a base's label to its leader's points.
const CLEAR: f32 = 17.0;

pub(super) fn paint(InMut(ui): InMut<Ui>, (shown, layout): (Res<Shown>, Res<Layout>), eye: Eye) {
    let pen = Pen::new(ui.painter().with_clip_rect(ui.available_rect_before_wrap()), &eye, &layout);
    // What a base width comes to on the screen, about there.
    let span = |at: Point| {
        let [middle, east, north] = [Point::ZERO, Point::X, Point::Y].map(|it| pen.at(at + it, HEIGHT));
        Some((middle?, middle?.distance(east?).max(middle?.distance(north?))))
    };
    for (element, base) in eye.bases() {
        let piece = shown.piece(element.id);
        let hits = piece.hits.filter(|it| it.taken > 0 && piece.status == Status::OnTable);
        hits.zip(span(base.centre())).into_iter().for_each(|(hits, (at, span))| beads(&pen, at, span * 0.85, hits));
    }
    for stack in shown.purse.iter().flat_map(|it| &it.stacks).filter(|it| it.points > 0) {
        let bases = eye.bases().filter(|(it, _)| stack.pieces.contains(&it.id));
        // Behind the bases and beyond their labels, where nothing else is written.
        let post = |base: &Footprint| {
            let rear = base.reversed().strip_ahead(0.2).front;
            let is_far = pen.at(base.front, 0.0)?.y > pen.at(rear, 0.0)?.y;
            Some(if is_far { pen.at(rear, 0.75)? - vec2(0.0, CLEAR) } else { pen.at(rear, 0.0)? + vec2(0.0, CLEAR) })
        };
        let (posts, middles): (Vec<Pos2>, Vec<Point>) =
            bases.filter_map(|(_, it)| post(it).zip(Some(it.centre()))).unzip();
        let Some((_, span)) = middles.first().and_then(|it| span(*it)) else { continue };
        let at = (posts.iter().fold(vec2(0.0, 0.0), |all, it| all + it.to_vec2()) / posts.len() as f32).to_pos2();
        let radius = (span * 0.11).clamp(4.5, 8.0);
        posts.iter().for_each(|&end| _ = pen.painter.line_segment([at, end], (1.5, theme::GOLD)));
        for nth in 0..stack.points {
            let across = (f32::from(nth) - f32::from(stack.points - 1) / 2.0) * radius * 2.1;
            purse::ring(&pen.painter, at + vec2(across, 0.0), radius, theme::GOLD);
        }
    }
}

/// A notch for each hit that it can bear, red once it has been taken.
fn beads(pen: &Pen, at: Pos2, width: f32, Hits { taken, limit }: Hits) {
    let notches = limit.max(taken).min(12);
    let each = (width.clamp(26.0, 72.0) / f32::from(notches)).min(10.0);
    let bar = Rect::from_center_size(at, vec2(each * f32::from(notches) + 1.0, each.clamp(4.0, 7.0) + 2.0));
    pen.painter.rect_filled(bar, 1, theme::INK);
    for notch in 0..notches {
        let bead = Rect::from_min_size(
            bar.min + vec2(each * f32::from(notch) + 1.0, 1.0),
            vec2(each - 1.0, bar.height() - 2.0),
        );
        pen.painter.rect_filled(bead, 0, if notch + taken >= notches { theme::VERMILION } else { theme::PAPER });
    }
}
