//! Pinning the table's four corners on the picture that is to be traced.

use std::sync::Arc;

use bevy::prelude::{InMut, Local, ResMut};
use bevy_egui::egui::{
    self, Align2, Color32, ColorImage, FontId, Pos2, Rect, Sense, Shape, TextureHandle, Ui, Vec2, vec2,
};
use gunbai_models::Picture;

use crate::app::studio::{Studio, is_convex};
use crate::app::ui::theme;
use crate::store::Pinning;

const CORNERS: [&str; 4] = ["NW", "NE", "SE", "SW"];
const PIN: f32 = 14.0;

pub(super) fn modal(
    InMut(ui): InMut<Ui>,
    mut studio: ResMut<Studio>,
    mut shown: Local<Option<(Arc<Picture>, TextureHandle)>>,
) {
    let studio = &mut *studio;
    let Some(tracing) = studio.tracing.as_mut().filter(|_| studio.is_pinning) else {
        (*shown, studio.is_pinning) = (None, false);
        return;
    };
    shown.take_if(|(old, _)| !Arc::ptr_eq(old, &tracing.picture));
    let (_, texture) = shown.get_or_insert_with(|| {
        let Picture { width, height, rgba } = &*tracing.picture;
        let image = ColorImage::from_rgba_unmultiplied([*width as usize, *height as usize], rgba);
        (tracing.picture.clone(), ui.ctx().load_texture("tracing", image, egui::TextureOptions::LINEAR))
    });
    let (room, pins) =
        ((ui.ctx().content_rect().size() - vec2(120.0, 210.0)).max(vec2(60.0, 60.0)), &mut tracing.pinning.pins);
    let size = texture.size_vec2() * (room / texture.size_vec2()).min_elem();
    let modal = egui::Modal::new("pinning".into()).frame(egui::Frame::NONE).show(ui.ctx(), |ui| {
        theme::sheet(ui, 18, |ui| {
            ui.set_width((size.x + 2.0 * PIN).max(480.0));
            ui.heading("Pin the table's corners");
            match is_convex(*pins) {
                true => ui.label("Drag each pin to a corner of the ground that your table is to show."),
                false => ui.colored_label(theme::alarm(ui), "The pins must go round clockwise, and make no dent."),
            };
            let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), size.y + 2.0 * PIN), Sense::hover());
            board(ui, Rect::from_center_size(whole.center(), size), texture, pins);
            let buttons = |ui: &mut Ui| {
                let is_done = theme::primary_if(ui, is_convex(*pins), "Done").clicked();
                if ui.button("Turn a quarter").on_hover_text("For a map that lies on its side.").clicked() {
                    pins.rotate_right(1);
                }
                if ui.button("Whole picture").clicked() {
                    *pins = Pinning::WHOLE;
                }
                is_done
            };
            ui.horizontal(buttons).inner
        })
    });
    studio.is_pinning = !modal.inner && !ui.input(|it| it.key_pressed(egui::Key::Escape));
}

fn board(ui: &mut Ui, picture: Rect, texture: &TextureHandle, pins: &mut [[f32; 2]; 4]) {
    ui.painter().image(texture.id(), picture, Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0)), Color32::WHITE);
    let place = |pin: [f32; 2]| picture.min + Vec2::from(pin) * picture.size();
    for (width, colour) in [(4.0, Color32::WHITE), (2.0, theme::VERMILION)] {
        ui.painter().add(Shape::closed_line(pins.map(place).into(), (width, colour)));
    }
    for (pin, name) in pins.iter_mut().zip(CORNERS) {
        let grip = ui.interact(Rect::from_center_size(place(*pin), Vec2::splat(2.0 * PIN)), name.into(), Sense::drag());
        grip.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, format!("{name} pin")));
        if let Some(at) = grip.interact_pointer_pos() {
            *pin = ((picture.clamp(at) - picture.min) / picture.size()).into();
        }
        // Held, it is only a ring, so that the corner under it can be seen.
        let (fill, ink) = if grip.dragged() {
            (Color32::TRANSPARENT, Color32::TRANSPARENT)
        } else {
            (theme::VERMILION, Color32::WHITE)
        };
        ui.painter().circle(place(*pin), PIN, fill, (2.0, Color32::WHITE));
        ui.painter().text(place(*pin), Align2::CENTER_CENTER, name, FontId::proportional(11.0), ink);
        grip.on_hover_cursor(egui::CursorIcon::Grab);
    }
}
