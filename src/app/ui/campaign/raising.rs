//! Before the war: the plan, the swords, levies and ronin.

use bevy_egui::egui::{Button, RichText, Ui, vec2};
use gunbai_rules::campaign::{Campaign, Castles, ClanId, Force, Order, Plan, Prompt, Unit};
use gunbai_rules::words::capital;

use super::tally::{confirm, offer, stepper};
use crate::app::campaign::{Hand, Seen};
use crate::app::ui::theme;

pub(super) fn plan(ui: &mut Ui, campaign: &Campaign, clan: ClanId, plan: &mut Plan) -> Option<Order> {
    let (koku, cost) = (campaign[clan].koku, campaign.tables().build_cost);
    for rival in campaign.clans().filter(|&it| !campaign.are_friends(it, clan)) {
        let spied =
            campaign[rival].plan.map(|it| format!("Your spy: {} spends {}.", campaign.clan_name(rival), it.in_words()));
        spied.into_iter().for_each(|it| drop(ui.label(RichText::new(it).color(theme::GOLD))));
    }
    let castle = match campaign.charter().castles {
        Castles::Sieges => "A castle to shelter in, or a fortress.",
        Castles::Garrisons => "A castle or fortress, with its garrison.",
    };
    // Whatever is not spent elsewhere goes on levies, so the plan always adds up.
    let spare = plan.levy;
    ui.label(theme::title(format!("{koku} koku"), 15.0).color(theme::GOLD));
    ui.spacing_mut().item_spacing.y = 1.0;
    for (label, bin, each, most, help) in [
        ("Swords", &mut plan.swords, 1, koku, "The highest bid picks its turn first."),
        ("Build", &mut plan.build, cost, cost, castle),
        ("Ronin", &mut plan.ronin, 1, koku, "Two to a koku, hidden, for this round."),
        ("Ninja", &mut plan.ninja, 1, koku, "The one highest bid hires him."),
    ] {
        let step = stepper(
            ui,
            label,
            &format!("for {}", label.to_lowercase()),
            *bin,
            [*bin > 0, spare >= each && *bin < most],
        );
        *bin = if step > 0 { *bin + each } else { bin.saturating_sub(each * u8::from(step < 0)) };
        ui.label(theme::faded(help));
        ui.add_space(3.0);
    }
    plan.levy = koku.saturating_sub(Plan { levy: 0, ..*plan }.total() as u8);
    ui.label(format!("That leaves {} for levies.", plan.levy));
    ui.label(theme::faded("Each buys an archer, two swordsmen or gunners, or three spearmen."));
    ui.add_space(6.0);
    confirm(ui, campaign, "Seal the plan", Order::Plan(*plan))
}

/// A button for each answer.
pub(super) fn one_of(ui: &mut Ui, seen: &Seen) -> Option<Order> {
    let label = |order: &Order| match *order {
        Order::Spy(rival) => format!("Spy on {}", seen.campaign.clan_name(rival)),
        Order::Sword(place) => {
            format!(
                "Go {}",
                ["first", "second", "third", "fourth", "fifth"].get(usize::from(place) - 1).unwrap_or(&"last")
            )
        }
        Order::Promote(unit) => format!("Promote {}", Force::from(unit).in_words()),
        _ => "Pass".into(),
    };
    seen.options.iter().fold(None, |chosen, order| offer(ui, &label(order), order).or(chosen))
}

pub(super) fn recruit(ui: &mut Ui, seen: &Seen, clan: ClanId, prompt: Prompt, hand: &mut Hand) {
    let (campaign, tables) = (&seen.campaign, seen.campaign.tables());
    if prompt == Prompt::Ronin {
        ui.label(theme::title(format!("{} to place", campaign.ronin_to_place(clan)), 15.0).color(theme::GOLD));
    } else {
        let (koku, levied, stock) = (usize::from(campaign.plan_of(clan).levy), campaign.levied(), campaign.stock(clan));
        let left = koku.saturating_sub(tables.levy_cost(levied));
        ui.label(theme::title(format!("{left} of {koku} koku untouched"), 15.0).color(theme::GOLD));
        for unit in Unit::TROOPS {
            let afforded = (1..=stock[unit])
                .take_while(|&count| tables.levy_cost(levied + Force::of(count, unit)) <= koku)
                .count();
            let row = tables.units[unit];
            let text = format!("{}: {afforded} more", capital(unit.plural()));
            let button = Button::new(text).selected(hand.levy == unit).min_size(vec2(ui.available_width(), 24.0));
            let help = format!(
                "Hits on {} or less on a d12{}. {} left in stock.",
                row.hits,
                if row.ranged { ", before the melee" } else { "" },
                stock[unit]
            );
            if ui.add_enabled(afforded > 0, button).on_hover_text(&help).on_disabled_hover_text(&help).clicked() {
                hand.levy = unit;
            }
        }
    }
    ui.checkbox(&mut hand.into_armies, "Join an army where there is one");
}
