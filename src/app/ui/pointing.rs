//! While the pointer is on a button, the bases that it speaks of are outlined on the table.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Color32, Id, Response, Shape, Ui};
use gunbai_rules::view::{Choice, PieceId};

use super::pen::Pen;
use super::theme;
use crate::app::Layout;
use crate::app::battle::{Eye, Shown, border};

#[derive(Clone, Default)]
struct Words(String);

pub(super) fn at_those_named(button: &Response, choice: &Choice) {
    if button.contains_pointer() {
        let words = Words(format!("{} {}", choice.order, choice.help));
        button.ctx.data_mut(|data| data.insert_temp(Id::NULL, words));
    }
}

pub(super) fn paint(InMut(ui): InMut<Ui>, (shown, layout): (Res<Shown>, Res<Layout>), eye: Eye) {
    let Some(Words(words)) = ui.data_mut(|data| data.remove_temp(Id::NULL)) else { return };
    let pen = Pen::new(ui.painter().with_clip_rect(ui.available_rect_before_wrap()), &eye, &layout);
    let named = shown.pieces.iter().filter(|it| words.split([' ', ',', '(', ')', '.']).any(|word| word == it.key));
    outline(&pen, &shown, named.map(|it| it.id), theme::GOLD);
}

pub(super) fn outline(pen: &Pen, shown: &Shown, pieces: impl Iterator<Item = PieceId>, colour: Color32) {
    for (piece, base) in pieces.map(|id| shown.piece(id)).filter_map(|it| Some((it, it.footprint()?))) {
        let corners = border(piece, &base).into_iter().filter_map(|it| pen.at(it, 0.05)).collect();
        pen.painter.add(Shape::closed_line(corners, (3.0, colour)));
    }
}
