//! A battle of the campaign: sheltering, the way to fight it, the dice, and the retreat.

use bevy_egui::egui::{RichText, Ui};
use gunbai_rules::Side;
use gunbai_rules::campaign::{Body, Campaign, ClanId, Force, Handoff, Order, Prompt, ProvinceId, Unit, Way};

use super::card::{hosts, prospects};
use super::tally::{confirm, offer, some_of};
use crate::app::Folders;
use crate::app::campaign::{Form, Hand, Petition, Seen};
use crate::app::guide::Control;
use crate::app::ui::files::Files;
use crate::app::ui::{guide, theme};

/// How many of a dice battle's volleys are shown.
const BLOWS_SHOWN: usize = 4;

pub(super) fn decision(ui: &mut Ui, seen: &Seen, clan: ClanId, prompt: Prompt, hand: &mut Hand) -> Option<Order> {
    let campaign = &seen.campaign;
    let (clash, battle) = campaign.clash().zip(campaign.battle())?;
    ui.label(theme::sentence(&campaign.describe(clash)));
    hosts(ui, campaign, &battle);
    if clash.way.is_some() {
        let recent = &seen.blows[seen.blows.len().saturating_sub(BLOWS_SHOWN)..];
        recent.iter().for_each(|line| drop(ui.label(theme::faded(&line.text))));
    }
    if prompt != Prompt::Losses {
        prospects(ui, campaign, &battle, prompt == Prompt::Shelter);
    }
    let host = battle.hosts[clash.side_of(clan)];
    match prompt {
        Prompt::Shelter => {
            theme::caption(ui, "Who shelters");
            some_of(ui, "sheltering", host.total(), &mut hand.units);
            let label = if hand.units.is_empty() { "All take the field" } else { "Shelter these" };
            let some = confirm(ui, campaign, label, Order::Shelter(hand.units));
            offer(ui, "All shelter", &Order::Shelter(host.total())).or(some)
        }
        Prompt::Losses => {
            theme::caption(ui, "Who falls");
            let bodies = [(Body::Army, "army"), (Body::Provincial, "provincial")];
            for (body, whose) in bodies.into_iter().filter(|it| !host[it.0].without(Unit::Daimyo).is_empty()) {
                ui.label(theme::faded(format!("Of the {whose} units:")));
                some_of(ui, whose, host[body].without(Unit::Daimyo), &mut hand.losses[body]);
            }
            let chosen = confirm(ui, campaign, "Lose these", Order::Lose(Some(hand.losses)));
            offer(ui, "The cheapest first, for this whole battle", &Order::Lose(None)).or(chosen)
        }
        _ => {
            let chosen = confirm(ui, campaign, "Fight to the end", Order::PressOn);
            let chosen =
                (!clash.to_the_end).then(|| offer(ui, "Roll one sequence", &Order::Press)).flatten().or(chosen);
            offer(ui, if prompt == Prompt::Press { "Call off" } else { "Accept a draw" }, &Order::CallOff).or(chosen)
        }
    }
}

pub(super) fn way(ui: &mut Ui, campaign: &Campaign, clan: ClanId) -> Option<Petition> {
    let (clash, battle) = campaign.clash().zip(campaign.battle())?;
    ui.label(theme::sentence(&campaign.describe(clash)));
    hosts(ui, campaign, &battle);
    prospects(ui, campaign, &battle, true);
    if let Some(way) = clash.way {
        let asked = if way == Way::Dice { "dice" } else { "the table" };
        ui.label(format!("{} asks for {asked}.", campaign.clan_name(clash.clans.attacker)));
    }
    let [dice, table] = [Way::Dice, Way::Table].map(|way| Petition::Order(Order::Way(Some(way))));
    let choices = match battle.usual_way() {
        Way::Table => vec![("On the table", table), ("With dice", dice)],
        Way::Dice if clan == clash.clans.defender => vec![("With dice", dice), ("On the table", table)],
        Way::Dice => {
            vec![("Dice, to the end", Petition::Storm), ("Dice, a sequence at a time", dice), ("On the table", table)]
        }
    };
    let chosen = buttons(ui, choices);
    if battle.is_all_blades() {
        ui.label(
            RichText::new("Both sides are all Blades. On the table it can take very long.").small().color(theme::ALARM),
        );
    }
    chosen
}

/// The first is the usual one.
fn buttons(ui: &mut Ui, choices: Vec<(&str, Petition)>) -> Option<Petition> {
    choices.into_iter().enumerate().fold(None, |chosen, (nth, (label, petition))| {
        let button = if nth == 0 {
            let button = theme::wide_primary(ui, label);
            guide::spot(ui, Control::Answer, button.rect);
            button
        } else {
            theme::wide(ui, label)
        };
        button.clicked().then_some(petition).or(chosen)
    })
}

/// The four ways of fighting a table battle.
pub(super) fn table(
    ui: &mut Ui,
    campaign: &Campaign,
    handoff: &Handoff,
    hand: &mut Hand,
    files: &mut Files,
    folders: &Folders,
) -> Option<Petition> {
    let battle = campaign.battle()?;
    ui.label(theme::faded(handoff.scenario.briefing.as_deref().unwrap_or_default()));
    hosts(ui, campaign, &battle);
    let choices = vec![
        ("Take command", Petition::TakeTheField { watching: false }),
        ("Watch my general fight it", Petition::TakeTheField { watching: true }),
        ("Have it fought at once", Petition::FightAtOnce),
    ];
    let petition = buttons(ui, choices);
    theme::caption(ui, "With real miniatures");
    if theme::wide(ui, "Write out the scenario").clicked() {
        files.write_out(folders, &format!("battle-{}.ron", handoff.battle), handoff.sheet());
    }
    if theme::wide(ui, "Enter the result").clicked() {
        let survivors = gunbai_rules::BySide::new(|side: Side| handoff.hosts[side].total());
        hand.form = Some(Form { verdict: None, survivors, evacuated: Force::NONE, banzai: Default::default() });
    }
    petition
}

pub(super) fn retreat(ui: &mut Ui, campaign: &Campaign) -> Option<Order> {
    let retreat = campaign.war().retreats.last()?;
    ui.label(format!(
        "Beaten in {}: {}.",
        campaign.province_name(retreat.from),
        retreat.troops.host.total().in_words()
    ));
    campaign.refuges().into_iter().fold(None, |chosen, refuge| {
        let costs = [
            refuge.dissolving.then(|| "the army is dissolved and its daimyo dies".to_owned()),
            (refuge.surplus > 0).then(|| format!("no room for {}", refuge.surplus)),
            refuge.threatened.then(|| "all are lost if it falls to the attack now declared".to_owned()),
        ];
        let label = costs
            .into_iter()
            .flatten()
            .fold(format!("To {}", campaign.province_name(refuge.at)), |all, it| format!("{all}; {it}"));
        offer(ui, &label, &Order::Retreat { to: refuge.at, dissolving: refuge.dissolving }).or(chosen)
    })
}

pub(super) fn disband(
    ui: &mut Ui,
    campaign: &Campaign,
    clan: ClanId,
    at: ProvinceId,
    units: &mut Force,
) -> Option<Order> {
    let troops = campaign[at].troops_of(clan)?;
    ui.label(format!("{} has {} too many.", campaign.province_name(at), troops.surplus(campaign.tables())));
    some_of(ui, "disbanded", troops.host.provincial.without(Unit::Ronin), units);
    confirm(ui, campaign, "Disband these", Order::Disband(*units))
}
