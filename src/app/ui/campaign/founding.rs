//! Starting a campaign: its players and its options.

use bevy::prelude::{Commands, InMut, Res, ResMut, Resource, World};
use bevy_egui::egui::{self, RichText, Ui};
use gunbai_rules::campaign::{Castles, Charter, Ledger};
use gunbai_rules::stored::{Clan, Seat};

use crate::app::campaign::Campaign;
use crate::app::settings::Settings;
use crate::app::ui::files::Files;
use crate::app::ui::{column, rulebook, seats, theme};
use crate::app::{Folders, Screen, Seeds, lobby, studio};

#[derive(Resource)]
pub(in crate::app::ui) struct Founding {
    pub charter: Charter,
    /// By player.
    seats: Vec<Seat>,
}

impl Default for Founding {
    fn default() -> Founding {
        Founding { charter: Charter::new(4, &[Clan::Oda]), seats: usual_seats(4) }
    }
}

fn usual_seats(players: usize) -> Vec<Seat> {
    (0..players).map(|player| if player == 0 { Seat::Person } else { Seat::bot("samurai") }).collect()
}

pub(in crate::app::ui) fn panel(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    (folders, mut settings, mut seeds): (Res<Folders>, ResMut<Settings>, ResMut<Seeds>),
    (mut founding, mut screen, mut files): (ResMut<Founding>, ResMut<Screen>, ResMut<Files>),
) {
    let clans = &founding.charter.clans;
    let twice = (1..clans.len()).any(|it| clans[..it].contains(&clans[it]));
    let contents = |ui: &mut Ui| {
        ui.label(theme::title("The campaign", 26.0));
        ui.label("Conquer Japan, province by province. When two daimyo meet, their battle is fought on the table.");
        ui.checkbox(&mut settings.offer_round, "Guide me through the first round");
        theme::caption(ui, "The clans");
        players(ui, &mut founding);
        if twice {
            ui.label(RichText::new("Give each player another clan.").color(theme::alarm(ui)));
        }
        theme::caption(ui, "The war");
        let charter = &mut founding.charter;
        ui.horizontal_wrapped(|ui| {
            ui.label("Castles");
            ui.selectable_value(&mut charter.castles, Castles::Sieges, "Sieges")
                .on_hover_text("Troops shelter in a castle, and must be besieged.");
            ui.selectable_value(&mut charter.castles, Castles::Garrisons, "Garrisons")
                .on_hover_text("A castle adds units to the defence.");
        });
        ui.add(egui::Slider::new(&mut charter.rounds, 1..=60).text("rounds at most"));
        ui.checkbox(&mut charter.first_out, "End when the first clan is out");
        ui.horizontal(|ui| {
            ui.label("Battles under");
            charter.rules = rulebook::picker(ui, charter.rules, || gunbai_rules::registry::switches(&studio::blank()))
                .unwrap_or(charter.rules);
        });
        ui.checkbox(&mut charter.weather, "Throw for weather in battles");
        ui.horizontal_wrapped(|ui| {
            ui.label(format!("Map: {}", charter.map.title));
            if ui.button("Load another").clicked() {
                files.choose_map();
            }
        });
    };
    let mut raised = false;
    column::show(ui, column::WIDTH, contents, |ui| {
        raised = theme::primary_if(ui, !twice, "Raise the banners").clicked();
        if ui.button("Back").clicked() {
            *screen = Screen::Menu;
        }
    });
    if let Some(Ok(ledger)) = raised.then(|| Ledger::start(founding.charter.clone(), &founding.seats, seeds.draw())) {
        let campaign = Campaign::new(ledger, None, folders.new_save("campaign"));
        settings.guided_campaign = std::mem::take(&mut settings.offer_round).then(|| campaign.path.clone());
        commands.queue(move |world: &mut World| lobby::play_campaign(world, campaign));
    }
}

fn players(ui: &mut Ui, Founding { charter, seats: held }: &mut Founding) {
    ui.horizontal(|ui| {
        ui.label("Players");
        for count in Charter::PLAYERS {
            if ui.selectable_label(held.len() == count, count.to_string()).clicked() {
                let Charter { clans, allies, .. } = Charter::new(count, &charter.clans[..1]);
                (charter.clans, charter.allies, *held) = (clans, allies, usual_seats(count));
            }
        }
    });
    let each = if charter.allies { 2 } else { 1 };
    for (player, (clans, seat)) in charter.clans.chunks_mut(each).zip(held).enumerate() {
        ui.horizontal_wrapped(|ui| {
            for (nth, clan) in clans.iter_mut().enumerate() {
                theme::crest(ui, *clan, 22.0);
                egui::ComboBox::from_id_salt((player, nth)).width(120.0).selected_text(clan.name()).show_ui(ui, |ui| {
                    Clan::ALL.into_iter().for_each(|it| drop(ui.selectable_value(clan, it, it.name())));
                });
            }
            seats::seat_box(ui, player, seat).into_iter().for_each(|chosen| *seat = chosen);
        });
    }
}
