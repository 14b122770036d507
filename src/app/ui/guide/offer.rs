//! The ways into the guided battle from the menu, and on from it when it is over.

use bevy::prelude::{Commands, InMut, ResMut, World};
use bevy_egui::egui::{self, Align2, Ui};

use super::card;
use crate::app::battle::{Battle, Coach};
use crate::app::campaign::{self, Campaign};
use crate::app::guide::Course;
use crate::app::honour::{self, Club};
use crate::app::settings::Settings;
use crate::app::ui::lobby::{self, Lobby};
use crate::app::ui::{Dialog, Notice, Screen, theme};

pub(super) fn card(InMut(ui): InMut<Ui>, mut commands: Commands, mut settings: ResMut<Settings>) {
    if !settings.offer_battle {
        return;
    }
    let room = ui.available_rect_before_wrap();
    let room = room.shrink((room.width() * 0.04).min(32.0));
    egui::Area::new("offer".into()).pivot(Align2::RIGHT_BOTTOM).fixed_pos(room.right_bottom()).show(ui.ctx(), |ui| {
        ui.set_width(room.width().min(330.0));
        card::slip(ui, "New to the table?", "Learn in five minutes", |ui| {
            ui.label(
                "Lead seven elements in a small battle, with a guide at your elbow. After it you need no rulebook.",
            );
            ui.horizontal_wrapped(|ui| {
                if ui.add(theme::primary("Teach me")).clicked() {
                    commands.queue(begin);
                }
                settings.offer_battle &= !ui.button("No, thanks").on_hover_text("It stays on the menu.").clicked();
            });
        });
    });
}

/// The menu's button. `is_under_way`: the guided battle is on the table, and unfinished.
pub(in crate::app::ui) fn entry(ui: &mut Ui, commands: &mut Commands, is_under_way: bool) {
    if is_under_way {
        let [back, again] = ui.columns_const(|[left, right]| {
            [theme::wide(left, "Back to the guide").clicked(), theme::wide(right, "Start it again").clicked()]
        });
        if back {
            commands.queue(|world: &mut World| {
                world.get_resource_mut::<Course>().into_iter().for_each(|mut it| it.left = false);
                world.insert_resource(Screen::Battle);
            });
        } else if again {
            commands.queue(begin);
        }
    } else if theme::wide(ui, "Learn to play: the guided battle").clicked() {
        commands.queue(begin);
    }
}

/// In the result of the guided battle.
pub(in crate::app::ui) fn what_next(ui: &mut Ui, commands: &mut Commands, dialog: &mut Dialog) {
    ui.label("That is the game. Any rule that you have not met gets a hint when it comes up, and Help has them all.");
    theme::caption(ui, "What to try next");
    if ui.add_sized([ui.available_width(), 30.0], theme::primary("Hold the palisades at Nagashino")).clicked() {
        *dialog = Dialog::None;
        commands.queue(|world: &mut World| {
            let found = world.resource::<Lobby>().famous().cloned();
            found.into_iter().for_each(|it| lobby::choose(world, &it));
        });
    }
    ui.columns_const(|[left, right]| {
        if theme::wide(left, "Start a campaign").clicked() {
            *dialog = Dialog::None;
            commands.insert_resource(Screen::Founding);
        }
        if theme::wide(right, "Fight this again").clicked() {
            commands.queue(begin);
        }
    });
    ui.separator();
}

/// The battle has no file, and whatever Continue led to before is put back for it.
fn begin(world: &mut World) {
    let (course, game) = match Course::start() {
        Ok(started) => started,
        Err(cause) => return world.resource_mut::<Notice>().warn(format!("The guided battle cannot start: {cause}")),
    };
    let (mut war, club) = (world.remove_resource::<Campaign>(), world.remove_resource::<Club>());
    let mut shelved = world.resource_mut::<Lobby>().shelved.take();
    let real = world.resource_mut::<Coach>().real.take().map(|it| it.0);
    match (real.or(world.remove_resource::<Battle>()), &mut war) {
        (Some(last), Some(war)) if last.handoff().is_some() => war.shelved = Some(last.game),
        (Some(last), _) if last.path.is_some() => shelved = Some(last),
        _ => {}
    }
    lobby::play(world, Battle::new(game, None));
    campaign::set_up(world, war);
    honour::set_up(world, club);
    world.resource_mut::<Lobby>().shelved = shelved;
    world.resource_mut::<Settings>().offer_battle = false;
    world.insert_resource(course);
}
