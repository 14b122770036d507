//! A leader's points, as gold rings that are dragged from the bar onto his units.

use bevy::prelude::{InMut, MessageWriter, Res, ResMut};
use bevy_egui::egui::{self, Align2, Color32, Id, LayerId, Order, Painter, Pos2, Sense, Ui, vec2};
use gunbai_rules::view::{Gift, PieceId, Purse};

use super::pen::Pen;
use super::{pointing, theme};
use crate::app::battle::{Battle, Eye, Grip, Request, Shown, Target};
use crate::app::{Layout, Notice};

/// In base widths: a drop on a unit's label is a drop on the unit.
const NEAR_ENOUGH: f64 = 0.6;

/// So many rings have been taken from the bar.
#[derive(Clone, Copy, Default)]
struct Handful {
    points: u8,
    state: Hold,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Hold {
    #[default]
    Carried,
    Dropped,
    /// They go to the selection.
    Clicked,
}

pub(super) fn ring(painter: &Painter, at: Pos2, radius: f32, colour: Color32) {
    painter.circle_stroke(at, radius * 0.7, (radius * 0.6 + 1.6, theme::INK));
    painter.circle_stroke(at, radius * 0.7, (radius * 0.6, colour));
}

/// The nth ring takes those before it along.
pub(super) fn hand(ui: &mut Ui, purse: &Purse, battle: &Battle, shown: &Shown) {
    let (side, idiom) = (shown.commander(battle).unwrap_or(battle.near_side()), battle.idiom());
    let given = purse.stacks.iter().filter(|it| it.pieces.first().is_some_and(|&id| shown.piece(id).side == side));
    let (in_hand, given) = (purse.in_hand[side], given.map(|it| it.points).sum::<u8>());
    let is_giving = purse.giving == Some(side) && shown.commander(battle).is_some();
    let count = if purse.giving.is_some() { in_hand } else { given };
    ui.label(theme::title(format!("{} {count}", idiom.currency), 15.0)).on_hover_text(idiom.about);
    let (mut lit, mut rings) = (0, Vec::new());
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for points in 1..=count {
            let sense = if is_giving { Sense::click_and_drag() } else { Sense::hover() };
            let (rect, ring) = ui.allocate_exact_size(vec2(if is_giving { 22.0 } else { 15.0 }, 26.0), sense);
            rings.push(rect.center());
            if !is_giving {
                continue;
            }
            ring.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, format!("Give {points}")));
            let held = [
                (ring.dragged(), Hold::Carried),
                (ring.drag_stopped(), Hold::Dropped),
                (ring.clicked(), Hold::Clicked),
            ];
            if let Some((_, state)) = held.into_iter().rfind(|it| it.0) {
                ui.data_mut(|data| data.insert_temp(Id::NULL, Handful { points, state }));
            }
            lit = if ring.hovered() || ring.dragged() { points } else { lit };
            let help = format!("Drag {points} onto a unit or a group, or click to give to the selection.");
            ring.on_hover_cursor(egui::CursorIcon::Grab).on_hover_text(help + " With Shift, to one unit alone.");
        }
    });
    for (nth, at) in (1..).zip(rings) {
        let colour = if nth <= lit { Color32::WHITE } else { theme::GOLD };
        ring(ui.painter(), at, if is_giving { 9.0 } else { 5.5 }, colour);
    }
    ui.add_space(6.0);
}

/// As many of them as it may have, or else why it may have none.
fn gift(shown: &Shown, onto: PieceId, points: u8, alone: bool) -> Option<Gift> {
    let mut gifts = (1..=points).rev().filter_map(|it| shown.position.gift(onto, it, alone));
    gifts.find(|it| it.choice.legal).or_else(|| shown.position.gift(onto, 1, alone))
}

pub(super) fn carry(
    InMut(ui): InMut<Ui>,
    (shown, grip, layout): (Res<Shown>, Res<Grip>, Res<Layout>),
    (mut requests, mut notice): (MessageWriter<Request>, ResMut<Notice>),
    eye: Eye,
) {
    let Some(Handful { points, state }) = ui.data_mut(|data| data.remove_temp(Id::NULL)) else { return };
    let (pointer, shift) = ui.input(|it| (it.pointer.latest_pos(), it.modifiers.shift));
    let screen = pointer.map(|it| bevy::math::vec2(it.x, it.y) * layout.scale).filter(|it| layout.is_over_table(*it));
    let beside = |at| eye.bases().map(|(it, base)| (it.id, base.distance_to(at))).min_by(|a, b| a.1.total_cmp(&b.1));
    let under = screen.and_then(|it| match eye.target(it) {
        Target::Piece(id) => Some(id),
        _ => beside(eye.ground(it)?).filter(|it| it.1 < NEAR_ENOUGH).map(|it| it.0),
    });
    let onto = if state == Hold::Clicked { grip.selected.first().copied() } else { under };
    let alone = shift || onto.is_some_and(|it| grip.selected == [it]);
    match (state, onto.and_then(|it| gift(&shown, it, points, alone))) {
        (Hold::Carried, gift) => {
            let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, "rings".into()));
            pointer
                .into_iter()
                .for_each(|at| draw(&Pen::new(painter.clone(), &eye, &layout), at, points, gift.as_ref(), &shown));
        }
        (_, Some(Gift { choice, .. })) if choice.legal => _ = requests.write(Request::Order(choice.order)),
        (_, Some(Gift { choice, .. })) => notice.tell(choice.help),
        (_, None) => notice.tell("Drag the rings onto one of your units, or select it first".to_owned()),
    }
}

fn draw(pen: &Pen, pointer: Pos2, points: u8, gift: Option<&Gift>, shown: &Shown) {
    if let Some(Gift { pieces, choice }) = gift {
        let colour = if choice.legal { theme::GOLD } else { theme::ALARM };
        pointing::outline(pen, shown, pieces.iter().copied(), colour);
        let words = if choice.legal { choice.label.clone() } else { theme::sentence(&choice.help) };
        let galley = pen.painter.layout(words, egui::FontId::proportional(13.0), colour, 260.0);
        let text = Align2::CENTER_TOP.anchor_size(pointer + vec2(0.0, 34.0), galley.size());
        pen.painter.rect_filled(text.expand2(vec2(6.0, 3.0)), 2, theme::INK);
        pen.painter.galley(text.min, galley, colour);
    }
    (0..points).for_each(|nth| ring(&pen.painter, pointer + vec2(9.0 * f32::from(nth), -6.0), 10.0, theme::GOLD));
}
