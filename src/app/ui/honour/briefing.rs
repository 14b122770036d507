//! Before a battle: each side's points, force and effects, and the rolls to make first.

use bevy::prelude::World;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{CollapsingHeader, FontId, Label, RichText, TextFormat, Ui};
use gunbai_rules::honour::campaign::{Briefing, Correction, Effect, Enrolled, Entry, FirstRoll, Orders};
use gunbai_rules::stored::honour::{Ability, Face};
use gunbai_rules::{Refusal, Side};

use super::{Desk, Form, SPREAD, button, force, printing, questions, result, small};
use crate::app::honour::{self, Club};
use crate::app::ui::{column, theme};

/// It is drawn up again only after an entry, as that lays a whole skirmish out.
#[derive(Clone)]
pub(super) struct Sheet {
    number: u32,
    revision: u64,
    briefing: Box<Briefing>,
    /// Why it cannot be fought on screen.
    refusal: Option<Refusal>,
}

impl Sheet {
    pub fn of(club: &Club, number: u32) -> Option<Sheet> {
        let briefing = Box::new(club.books().briefing(number).ok()?);
        Some(Sheet { number, revision: club.revision(), briefing, refusal: club.ledger().handoff(number).err() })
    }
}

/// Gives it back if it is to stay open.
pub(super) fn page(ui: &mut Ui, sheet: Sheet, desk: &mut Desk) -> Option<Sheet> {
    let sheet = if sheet.revision == desk.club.revision() { sheet } else { Sheet::of(&desk.club, sheet.number)? };
    let &Sheet { number, ref briefing, ref refusal, .. } = &sheet;
    let is_begun = desk.club.ledger().has_table(number);
    let are_bots = Side::BOTH.iter().all(|&side| !desk.club.books()[briefing.sides[side].player].seat.is_person());
    let contents = |ui: &mut Ui| {
        ui.label(theme::title(format!("Battle {number}: {}", briefing.mission.name()), 22.0));
        small(ui, format!("{} {} The bag has {}", briefing.mission.aim(), Briefing::TERMS, briefing.bag()));
        ui.spacing_mut().item_spacing.x = 24.0;
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (ui, side) in columns.iter_mut().zip(Side::BOTH) {
                ui.spacing_mut().item_spacing = [6.0, 2.0].into();
                ui.vertical(|ui| orders(ui, &briefing.sides[side], (number, side), is_begun, desk));
            }
        });
    };
    let mut pressed = None;
    column::show(ui, SPREAD.min(ui.available_width()), contents, |ui| {
        let main = if is_begun {
            "Go on with the skirmish"
        } else if are_bots {
            "Watch it"
        } else {
            "Fight it on screen"
        };
        let main = theme::primary_if(ui, refusal.is_none(), main);
        let main = main.on_disabled_hover_text(refusal.as_ref().map(|it| theme::sentence(&it.0)).unwrap_or_default());
        pressed = main.clicked().then_some(Deed::Fight);
        let settle = [("Settle it unseen", Deed::Settle)].into_iter().filter(|_| are_bots && refusal.is_none());
        let others = [
            ("Enter the result", Deed::Result),
            ("Print", Deed::Print),
            ("Call it off", Deed::Strike),
            ("Back", Deed::Back),
        ];
        settle.chain(others).for_each(|(label, deed)| pressed = ui.button(label).clicked().then_some(deed).or(pressed));
    });
    match pressed {
        Some(Deed::Fight) => desk.commands.queue(move |world: &mut World| honour::take_the_field(world, number)),
        Some(Deed::Settle) => desk.commands.queue(move |world: &mut World| honour::settle(world, number)),
        Some(Deed::Result) => desk.pages.forms.extend(result::Form::of(desk.club.books(), number).map(Form::Result)),
        Some(Deed::Print) => desk.commands.queue(move |world: &mut World| printing::briefing(world, number)),
        Some(Deed::Strike) => desk.confirm(
            "Call it off",
            "The battle is struck out, with any skirmish so far.",
            Entry::Correct(Correction::StrikeBattle(number)),
        ),
        Some(Deed::Back) | None => {}
    }
    (!matches!(pressed, Some(Deed::Fight | Deed::Settle | Deed::Back))).then_some(sheet)
}

#[derive(Clone, Copy)]
enum Deed {
    Fight,
    Settle,
    Result,
    Print,
    Strike,
    Back,
}

fn orders(ui: &mut Ui, orders: &Orders, (battle, side): (u32, Side), is_begun: bool, desk: &mut Desk) {
    ui.horizontal(|ui| {
        theme::crest(ui, orders.clan, 28.0);
        ui.add(Label::new(theme::title(&orders.name, 16.0)).truncate());
    });
    small(ui, theme::sentence(&orders.points.join("; ")));
    theme::caption(ui, &format!("The force: {} of {} points", orders.cost, orders.allowed));
    roll_call(ui, &orders.force);
    if !is_begun && button(ui, "Change the force", format!("Change {}'s force", orders.name)).clicked() {
        desk.pages.forms.push(Form::Force(force::Form::of(desk.club.books(), orders.player)));
    }
    theme::caption(ui, "In force");
    effects(ui, &orders.effects);
    if !orders.rolls.is_empty() && !is_begun {
        ui.add_space(6.0);
        let heading = theme::title("With miniatures, roll first", 13.5).color(theme::accent(ui));
        let is_a_club = desk.club.books().players().all(|it| it.seat.is_person());
        CollapsingHeader::new(heading).id_salt(side).default_open(is_a_club).show_unindented(ui, |ui| {
            ui.label(theme::faded(
                "On screen the skirmish makes these itself, so to roll here is to choose miniatures.",
            ));
            for roll in &orders.rolls {
                let dice = first_roll(ui, roll, &orders.name, desk);
                dice.into_iter().for_each(|dice| _ = desk.enter(Entry::Try { battle, side, trial: roll.trial, dice }));
            }
            let books = desk.club.books();
            let count =
                books.battle(battle).ok().and_then(|it| books.retriable(it, side)).map(|it| it.dice.len() as u8);
            let typed = &mut desk.pages.play.dice;
            let dice = count.and_then(|it| questions::throw(ui, "Use the Castle", &orders.name, it, typed));
            dice.into_iter().for_each(|dice| _ = desk.enter(Entry::Retry { battle, side, dice }));
        });
    }
}

fn first_roll(ui: &mut Ui, roll: &FirstRoll, name: &str, desk: &mut Desk) -> Option<Option<Vec<Face>>> {
    let territory = roll.trial.territory().name();
    small(ui, format!("{territory}. {}.", roll.how));
    roll.trial
        .table()
        .iter()
        .filter(|_| roll.left > 0)
        .for_each(|(dice, what)| _ = ui.label(theme::faded(format!("{dice}: {what}."))));
    roll.made.iter().for_each(|it| _ = ui.label(RichText::new(it.in_words()).size(12.5).color(theme::accent(ui))));
    let whose = format!("{name}'s {territory}");
    (roll.left > 0).then(|| questions::throw(ui, "Roll", &whose, roll.dice, &mut desk.pages.play.dice))?
}

pub(super) fn roll_call(ui: &mut Ui, force: &[Enrolled]) {
    for it in force {
        let cards = it.cards.iter().map(|card| format!("\n{}: {}.", card.name(), card.effect()));
        let abilities =
            Ability::ALL.map(|ability| format!("{} {}", ability.name(), it.profile.abilities[ability as usize]));
        let names: Vec<&str> = it.cards.iter().map(|card| card.name()).collect();
        let held = if names.is_empty() { String::new() } else { format!(" ({})", names.join(", ")) };
        small(ui, format!("{}{held}", it.label)).on_hover_text(abilities.join(", ") + &cards.collect::<String>());
    }
}

pub(super) fn effects(ui: &mut Ui, effects: &[Effect]) {
    for effect in effects {
        let mut line = LayoutJob::default();
        for (words, colour) in [
            (format!("{}. ", effect.source), theme::accent(ui)),
            (theme::sentence(&effect.text), ui.visuals().text_color()),
        ] {
            line.append(&words, 0.0, TextFormat::simple(FontId::proportional(12.5), colour));
        }
        ui.add(Label::new(line).wrap());
    }
}
