//! The names over the realms. A click on one goes to it.

use bevy::prelude::{Camera, InMut, Res, ResMut, Single, Transform, Vec3, With};
use bevy_egui::egui::{Align2, CursorIcon, FontId, Pos2, Rect, Sense, Ui, vec2};
use gunbai_rules::table::Point;

use crate::app::Layout;
use crate::app::honour::{Club, Realms};
use crate::app::table::TableCamera;
use crate::app::ui::pen::clear_place;
use crate::app::ui::theme;

/// Of a tile's ground.
const GROUND: f32 = 0.36;

pub(super) fn paint(
    InMut(ui): InMut<Ui>,
    (mut club, realms, layout): (ResMut<Club>, Option<Res<Realms>>, Res<Layout>),
    camera: Single<(&Camera, &Transform), With<TableCamera>>,
) {
    let room = ui.available_rect_before_wrap();
    let (painter, mut taken) = (ui.painter().with_clip_rect(room), Vec::<Rect>::new());
    let screen = |at: Point, height: f32| {
        let seen = camera.0.world_to_viewport(&(*camera.1).into(), Vec3::new(at.x as f32, height, -at.y as f32));
        seen.ok().map(|it| layout.to_points(it))
    };
    let mut tag = |at: Option<Pos2>, words: String, font: FontId, (fill, ink)| {
        let galley = painter.layout_no_wrap(words, font, ink);
        let rect =
            clear_place(Align2::CENTER_CENTER.anchor_size(at?, galley.size()).expand2(vec2(6.0, 2.0)), &taken, 30.0)?;
        painter.rect(rect, 2, fill, theme::RULE, bevy_egui::egui::StrokeKind::Outside);
        painter.galley(rect.min + vec2(6.0, 2.0), galley, ink);
        taken.push(rect);
        Some(rect.intersect(room))
    };
    for realm in realms.iter().flat_map(|it| &it.all) {
        let Ok(name) = club.books().player(realm.player).map(|it| it.name.clone()) else { continue };
        let (is_viewed, foot) = (club.viewed == Some(realm.player), realm.centre - Point::Y * realm.radius());
        let words = format!("{name}  ·  {}", realm.territories.len());
        let plate = tag(screen(foot, 0.0), words, theme::display_font(15.0), theme::colours(realm.clan));
        let plate = plate.map(|it| ui.interact(it, ui.id().with(realm.player), Sense::click()));
        if plate.is_some_and(|it| it.on_hover_cursor(CursorIcon::PointingHand).clicked()) {
            club.viewed = Some(realm.player).filter(|_| !is_viewed);
        }
        for (nth, (territory, at)) in realm.plots().enumerate().filter(|_| is_viewed) {
            let (at, colours) = (screen(at - Point::Y * 0.85, GROUND), (theme::INK.gamma_multiply(0.9), theme::PAPER));
            let label = tag(at, territory.name().into(), FontId::proportional(12.0), colours);
            let label = label.map(|it| ui.interact(it, ui.id().with(nth), Sense::hover()));
            label.into_iter().for_each(|it| _ = it.on_hover_text(theme::sentence(territory.effect())));
        }
    }
}
