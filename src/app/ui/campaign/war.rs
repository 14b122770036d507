//! A person's turn of war: the force in hand, the battles declared, and the ninja.

use bevy_egui::egui::{Button, Label, RichText, Ui};
use gunbai_bots::campaign::usual_chance;
use gunbai_rules::campaign::{Attack, Body, Campaign, Fort, Order, Phase, Prompt, ProvinceId, Tables, Unit, Way};

use super::tally::{offer, some_of};
use super::uncertain;
use crate::app::Dialog;
use crate::app::campaign::{Hand, Petition, Seen};
use crate::app::ui::theme;

pub(super) fn phase(ui: &mut Ui, seen: &Seen, hand: &mut Hand) -> Option<Order> {
    let campaign = &seen.campaign;
    let mut order = hand.picked.and_then(|(at, body)| picked(ui, seen, at, body, hand));
    if campaign.war().phase == Phase::Fight {
        seen.blows.iter().rev().take(1).for_each(|line| drop(ui.label(RichText::new(&line.text).color(theme::GOLD))));
    }
    if !campaign.war().attacks.is_empty() {
        theme::caption(ui, "Declared");
    }
    for &attack in &campaign.war().attacks {
        order = declared(ui, seen, attack).or(order);
    }
    for option in &seen.options {
        let name = |at| campaign.province_name(at);
        let label = match (option, campaign.war().phase) {
            (&Order::Betray(at), _) => {
                let chance = uncertain(Tables::chance(campaign.tables().treachery));
                format!("Send the ninja to open the gates of {} ({chance})", name(at))
            }
            (&Order::March { from, to, .. }, Phase::Fight) if hand.picked.is_none() => {
                format!("Step in from {} to {}, to attack again", name(from), name(to))
            }
            _ => continue,
        };
        order = offer(ui, &label, option).or(order);
    }
    if seen.options.iter().any(|it| matches!(it, Order::Assassinate { .. })) {
        order = ui.collapsing("Send the ninja to assassinate", |ui| ninja(ui, seen)).body_returned.flatten().or(order);
    }
    order
}

fn picked(ui: &mut Ui, seen: &Seen, at: ProvinceId, body: Body, hand: &mut Hand) -> Option<Order> {
    let (campaign, phase) = (&seen.campaign, seen.campaign.war().phase);
    let troops = campaign[at].troops_of(campaign.war().clan)?;
    theme::caption(ui, campaign.province_name(at));
    if troops.banner.is_some() && !troops.host.provincial.is_empty() && matches!(phase, Phase::Declare | Phase::Final) {
        ui.horizontal_wrapped(|ui| {
            for (its, label) in [(Body::Army, "The army"), (Body::Provincial, "The provincial force")] {
                if ui.add(Button::new(label).selected(its == body)).clicked() {
                    hand.pick(seen, at, its);
                }
            }
        });
    }
    campaign.army_name(troops).filter(|_| body == Body::Army).into_iter().for_each(|name| drop(ui.label(name)));
    if phase == Phase::Declare {
        ui.label(theme::faded(theme::sentence(&troops.host[body].in_words())));
        let inside = Order::Attack(Attack { from: at, body, target: at });
        let label = if campaign[at].owner() == Some(troops.clan) {
            "Declare a sortie"
        } else {
            "Declare an attack on the walls"
        };
        return seen.options.contains(&inside).then(|| offer(ui, label, &inside))?;
    } else if body == Body::Provincial {
        ui.label(theme::faded("Who goes:"));
        some_of(ui, "moving", campaign.unmoved(at), &mut hand.units);
        return None;
    }
    ui.label(theme::faded("Who goes with him. The rest stay as the provincial force:"));
    some_of(ui, "marching", troops.host.total().without(Unit::Daimyo), &mut hand.units);
    let regroup = Order::Regroup { at, army: hand.units };
    (hand.units != troops.host.army && campaign.allows(&regroup))
        .then(|| offer(ui, "Regroup so, without moving", &regroup))?
}

fn declared(ui: &mut Ui, seen: &Seen, attack: Attack) -> Option<Order> {
    let (campaign, Attack { from, body, target }) = (&seen.campaign, attack);
    let who = if body == Body::Army { "army" } else { "force" };
    let (home, name) = (campaign.province_name(from), campaign.province_name(target));
    let prospect = campaign.prospect(campaign.war().clan, attack);
    let odds = match prospect {
        None => "nobody to fight".into(),
        Some(it) if it.usual_way() == Way::Table => {
            format!("about {} on the table", uncertain(usual_chance(&it, campaign.tables())))
        }
        Some(it) => uncertain(usual_chance(&it, campaign.tables())),
    };
    if campaign.war().phase != Phase::Fight {
        ui.add(Label::new(format!("{name}, by the {who} in {home}: {odds}")).wrap());
        return None;
    }
    let (fight, reduce) = (Order::Fight { from, body }, Order::Reduce(target));
    let verb = if from != target {
        "Attack"
    } else if is_inside(campaign, from) {
        "Sally out in"
    } else {
        "Assault"
    };
    let fought = seen
        .options
        .contains(&fight)
        .then(|| offer(ui, &format!("{verb} {name} with the {who} in {home}: {odds}"), &fight));
    let may_reduce = from == target && campaign[target].fort == Some(Fort::Fortress) && campaign.allows(&reduce);
    let reduced = may_reduce.then(|| offer(ui, &format!("Reduce the fortress of {name} to a castle"), &reduce));
    if let (None, None, Err(why)) = (&fought, &reduced, campaign.after(&fight)) {
        ui.label(theme::faded(theme::sentence(&why.0)));
    }
    fought.flatten().or(reduced.flatten())
}

fn is_inside(campaign: &Campaign, at: ProvinceId) -> bool {
    campaign[at].owner() == Some(campaign.war().clan)
}

/// An attempt can cost the hirer a daimyo, and cannot be undone. Revenge risks nothing.
pub(super) fn second_thought(seen: &Seen, petition: &Petition) -> Option<Dialog> {
    let (Petition::Order(Order::Assassinate { victim, at }), Some((_, Prompt::War | Prompt::Ninja))) =
        (petition, seen.asked)
    else {
        return None;
    };
    let campaign = &seen.campaign;
    let kills = Tables::chance(campaign.tables().assassination);
    let warning = format!(
        "He kills {}'s daimyo in {} {} of the time. If he misses, they try the same on one of yours: a risk of {} in all.",
        campaign.clan_name(*victim),
        campaign.province_name(*at),
        uncertain(kills),
        uncertain((1.0 - kills) * kills)
    );
    Some(Dialog::Petition { title: "Send the ninja".into(), warning, petition: petition.clone() })
}

pub(super) fn ninja(ui: &mut Ui, seen: &Seen) -> Option<Order> {
    let campaign = &seen.campaign;
    campaign.clash().into_iter().for_each(|clash| drop(ui.label(theme::sentence(&campaign.describe(clash)))));
    // Declining comes first, as it is the usual answer.
    let mut options: Vec<&Order> = seen.options.iter().collect();
    options.sort_by_key(|it| matches!(it, Order::Assassinate { .. }));
    options.into_iter().fold(None, |chosen, order| {
        let label = match *order {
            Order::Assassinate { victim, at } => {
                let troops = campaign[at].troops_of(victim);
                let name = troops.and_then(|it| campaign.army_name(it)).unwrap_or_default();
                format!("{name}, of {} in {}", campaign.clan_name(victim), campaign.province_name(at))
            }
            Order::Pass => "Not now".into(),
            Order::Rest => "Keep him for my own turn and battles".into(),
            _ => return chosen,
        };
        offer(ui, &label, order).or(chosen)
    })
}
