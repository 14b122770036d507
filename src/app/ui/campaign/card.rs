//! The card in the corner: who is in a province, and the odds of attacking it.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{self, Align2, Label, RichText, Ui};
use gunbai_bots::campaign::table_chance;
use gunbai_rules::Side;
use gunbai_rules::campaign::{Campaign, Kind, Order, Prospect, ProvinceId, Way, odds};

use super::{crest, uncertain};
use crate::app::Layout;
use crate::app::campaign::{Hand, Pointed, Seen};
use crate::app::ui::theme;

const WIDTH: f32 = 270.0;

pub(super) fn card(
    InMut(ui): InMut<Ui>,
    (seen, hand, pointed, layout): (Res<Seen>, Res<Hand>, Res<Pointed>, Res<Layout>),
) {
    let (Some((at, pointer)), campaign) = (pointed.0, &seen.campaign) else { return };
    // In whichever top corner the pointer is not.
    let room = ui.available_rect_before_wrap().shrink(8.0);
    let pointer = layout.to_points(pointer);
    let on_left = pointer.x > room.center().x.min(room.left() + WIDTH + 60.0) || pointer.y > room.top() + 280.0;
    let (pivot, corner) =
        if on_left { (Align2::LEFT_TOP, room.left_top()) } else { (Align2::RIGHT_TOP, room.right_top()) };
    let area = egui::Area::new("province".into()).order(egui::Order::Tooltip).interactable(false);
    area.pivot(pivot).fixed_pos(corner).show(ui.ctx(), |ui| {
        theme::sheet(ui, 12, |ui| {
            ui.set_width(WIDTH.min(room.width() * 0.42).max(100.0));
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.spacing_mut().interact_size.y = 14.0;
            province(ui, campaign, at);
            let errand = hand.errand(&seen, at).filter(|_| hand.picked.is_some_and(|it| it.0 != at));
            match errand.as_ref().map(|order| (order, campaign.after(order))) {
                Some((&Order::Attack(attack), Ok(_))) => {
                    ui.separator();
                    match campaign.prospect(campaign.war().clan, attack) {
                        Some(prospect) => prospects(ui, campaign, &prospect, true),
                        None => drop(ui.label("There is nobody to fight.")),
                    }
                }
                Some((_, Err(why)))
                    if campaign[at].troops_of(campaign.war().clan).is_none() || hand.lit(&seen).contains(&at) =>
                {
                    ui.label(RichText::new(theme::sentence(&why.0)).size(12.5).color(theme::alarm(ui)));
                }
                _ => {}
            }
        });
    });
}

fn province(ui: &mut Ui, campaign: &Campaign, at: ProvinceId) {
    let (province, holding) = (campaign.province(at), campaign[at]);
    ui.add(Label::new(theme::title(format!("{}  {}", province.name, province.kanji), 16.0)).wrap());
    let relief = format!("{:?}{}", province.relief, if province.coastal { ", on the coast" } else { "" });
    ui.label(theme::faded(holding.fort.iter().fold(relief, |all, fort| format!("{all}, with a {}", fort.name()))));
    for (troops, inside) in [(holding.field, false), (holding.keep, true)] {
        let Some(troops) = troops else { continue };
        let plight = if inside {
            ", behind the walls"
        } else if holding.besieger().is_some() {
            ", besieging"
        } else {
            ""
        };
        ui.horizontal(|ui| {
            crest(ui, campaign, troops.clan, 18.0);
            ui.label(RichText::new(format!("{}{plight}", campaign.clan_name(troops.clan))).color(theme::accent(ui)));
        });
        let army = campaign.army_name(troops).unwrap_or("Of the army".into());
        for (name, force) in [(army.as_str(), troops.host.army), ("Provincial force", troops.host.provincial)] {
            if !force.is_empty() {
                ui.label(RichText::new(format!("{name}: {}", force.in_words())).size(12.5));
            }
        }
        if !troops.hidden.is_empty() {
            ui.label(theme::faded(format!("Hidden ronin: {}.", troops.hidden.len())));
        }
    }
    if holding.owner().is_none() {
        ui.label("Empty.");
    } else if !campaign.garrison(at).is_empty() {
        ui.label(RichText::new(format!("Garrison: {}", campaign.garrison(at).in_words())).size(12.5));
    }
    for (label, by_sea) in [("Borders", false), ("By sea", true)] {
        let names: Vec<&str> = campaign
            .borders(at)
            .iter()
            .filter(|it| it.by_sea == by_sea)
            .map(|it| campaign.province_name(it.to))
            .collect();
        if !names.is_empty() {
            ui.label(theme::faded(format!("{label}: {}", names.join(", "))));
        }
    }
}

pub(super) fn hosts(ui: &mut Ui, campaign: &Campaign, battle: &Prospect) {
    for side in Side::BOTH {
        ui.horizontal(|ui| {
            crest(ui, campaign, battle.clans[side], 22.0);
            ui.add(
                Label::new(RichText::new(theme::sentence(&battle.hosts[side].total().in_words())).size(12.5)).wrap(),
            );
        });
    }
}

/// `undecided`: the way of fighting it is still open, and some of the defenders may be unseen.
pub(super) fn prospects(ui: &mut Ui, campaign: &Campaign, battle: &Prospect, undecided: bool) {
    let (odds, attacker) =
        (odds(battle.hosts, battle.first_shot, campaign.tables()), campaign.clan_name(battle.clans.attacker));
    let accent = theme::accent(ui);
    let strong = |text: String| RichText::new(text).color(accent);
    if undecided && battle.usual_way() == Way::Table {
        ui.label(strong(format!("On the table, {attacker} wins about {}.", uncertain(table_chance(battle)))));
    }
    ui.label(strong(format!("With dice to the end, {attacker} wins {}.", uncertain(odds.wins.attacker))));
    let mut notes = vec![format!(
        "With dice it can expect to lose {:.1}, and to kill {:.1}.",
        odds.losses.attacker, odds.losses.defender
    )];
    let shot = if battle.kind == Kind::Landing { "against a landing fought with dice" } else { "at the walls" };
    notes.extend(battle.first_shot.map(|side| format!("The {side} has the first shot {shot}.")));
    if undecided {
        notes.extend((campaign[battle.clans.defender].ronin > 0).then(|| "The defender may have hidden ronin.".into()));
    }
    ui.label(theme::faded(notes.join(" ")));
}
