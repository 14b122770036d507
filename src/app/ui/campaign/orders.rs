//! The panel at the right: what is asked now, over the news.

use bevy::prelude::{InMut, Local, MessageWriter, Res, ResMut};
use bevy_egui::egui::{self, Ui};
use gunbai_rules::campaign::{Prompt, Stage};

use super::chronicle::{self, Reading};
use super::{battle, crest, raising, result, war};
use crate::app::campaign::{Board, Hand, Petition, Seen};
use crate::app::guide::Tip;
use crate::app::settings::Settings;
use crate::app::table::Framing;
use crate::app::ui::files::Files;
use crate::app::ui::{guide, theme};
use crate::app::{Dialog, Folders};

/// A lower panel than this has no room for the news to scroll by itself.
const TALL: f32 = 420.0;

pub(super) fn panel(
    InMut(ui): InMut<Ui>,
    (seen, board, folders): (Res<Seen>, Res<Board>, Res<Folders>),
    (mut hand, mut framing, mut files): (ResMut<Hand>, ResMut<Framing>, ResMut<Files>),
    (mut dialog, mut settings, tip): (ResMut<Dialog>, ResMut<Settings>, Option<Res<Tip>>),
    mut reading: Local<Reading>,
    mut petitions: MessageWriter<Petition>,
) {
    let width = (ui.available_width() * 0.25).clamp(230.0, 360.0);
    egui::Panel::right("orders").resizable(false).exact_size(width).frame(theme::panel(12, 8)).show(ui, |ui| {
        let mut news = |ui: &mut Ui| {
            ui.separator();
            let place = chronicle::pages(ui, &seen, &mut reading);
            place.into_iter().for_each(|at| framing.glide_to(board.around(at, 12.0)));
        };
        let height = ui.available_height();
        // The form for a result needs the whole panel.
        let is_tall = height >= TALL && tip.is_none();
        let (news_inside, news_below) = (hand.form.is_none() && !is_tall, hand.form.is_none() && is_tall);
        let area = egui::ScrollArea::vertical().id_salt(seen.campaign.question().key).auto_shrink([false, true]);
        area.max_height(if news_below { height - 130.0 } else { height }).show(ui, |ui| {
            tip.iter().for_each(|tip| guide::tip(ui, tip, &mut settings));
            if let Some(petition) = question(ui, &seen, &mut hand, &mut files, &folders) {
                match war::second_thought(&seen, &petition) {
                    Some(asking) => *dialog = asking,
                    None => drop(petitions.write(petition)),
                }
            }
            if news_inside {
                ui.allocate_ui(
                    egui::vec2(
                        ui.available_width(),
                        (ui.clip_rect().bottom() - ui.cursor().top() - 12.0).clamp(140.0, height.max(140.0)),
                    ),
                    &mut news,
                );
            }
        });
        if news_below {
            news(ui);
        }
    });
    chronicle::chart(ui, &seen, &mut reading);
}

fn question(ui: &mut Ui, seen: &Seen, hand: &mut Hand, files: &mut Files, folders: &Folders) -> Option<Petition> {
    let (campaign, question) = (&seen.campaign, seen.campaign.question());
    if let Some(handoff) = &seen.handoff {
        ui.heading(&handoff.scenario.title);
        return match &mut hand.form {
            Some(_) => result::form(ui, campaign, handoff, &mut hand.form).map(Petition::Order),
            None => battle::table(ui, campaign, handoff, hand, files, folders),
        };
    } else if let Stage::Over(victory) = campaign.stage() {
        ui.vertical_centered(|ui| {
            victory.winner.into_iter().for_each(|winner| crest(ui, campaign, winner, 72.0));
            ui.label(theme::title(campaign.verdict(victory), 20.0));
        });
    }
    let (clan, prompt) = seen.asked?;
    ui.horizontal(|ui| {
        crest(ui, campaign, clan, 24.0);
        ui.heading(question.heading);
    });
    ui.label(theme::faded(question.help));
    let order = match prompt {
        Prompt::Reinforce(left) => {
            ui.label(format!("Provinces still to reinforce: {}.", u16::from(left) + 1));
            None
        }
        Prompt::Muster | Prompt::Build => None,
        Prompt::Spy | Prompt::Sword | Prompt::Promote(_) => raising::one_of(ui, seen),
        Prompt::Plan => raising::plan(ui, campaign, clan, &mut hand.plan),
        Prompt::Levy | Prompt::Ronin => {
            raising::recruit(ui, seen, clan, prompt, hand);
            None
        }
        Prompt::War => war::phase(ui, seen, hand),
        Prompt::Ninja | Prompt::Revenge(_) => war::ninja(ui, seen),
        Prompt::Way => return battle::way(ui, campaign, clan),
        Prompt::Shelter | Prompt::Press | Prompt::Losses | Prompt::Nightfall => {
            battle::decision(ui, seen, clan, prompt, hand)
        }
        Prompt::Retreat => battle::retreat(ui, campaign),
        Prompt::Disband(at) => battle::disband(ui, campaign, clan, at, &mut hand.units),
    };
    order.map(Petition::Order)
}
