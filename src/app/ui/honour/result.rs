//! Entering the result of a battle on a real table, or putting one right.

use bevy_egui::egui::{Label, Slider, Ui};
use gunbai_rules::honour::campaign::{Books, Correction, Entry, Keepsake, PlayerId, Report, Toll};
use gunbai_rules::stored::honour::{Skill, Territory};
use gunbai_rules::{BySide, Side};

use super::{Desk, Page, pick};
use crate::app::ui::theme;

#[derive(Clone)]
pub(super) struct Form {
    battle: u32,
    players: BySide<PlayerId>,
    report: Report,
    /// A draw is chosen like any result, and never taken for granted.
    is_decided: bool,
    is_correction: bool,
    territory: Option<Territory>,
    /// The entry that would only repeat what the ledger says.
    stands: Vec<Entry>,
}

pub(super) const PAGE: Page<Form> = Page { fields, entry, button: "Enter it" };

impl Form {
    pub fn of(books: &Books, number: u32) -> Option<Form> {
        let battle = books.battle(number).ok()?;
        let foretold = || Report { winner: None, sides: BySide::new(|side| battle.foretold(side)) };
        let form = Form {
            stands: Vec::new(),
            battle: number,
            players: battle.players,
            report: battle.report.clone().unwrap_or_else(foretold),
            is_decided: battle.report.is_some(),
            is_correction: battle.report.is_some(),
            territory: battle.prize.territory(),
        };
        Some(Form { stands: if battle.struck { Vec::new() } else { entry(&form) }, ..form })
    }
}

fn entry(form: &Form) -> Vec<Entry> {
    let Form { battle, players, report, territory, .. } = form.clone();
    let territory = territory.filter(|_| report.winner.is_some());
    let entry = match (form.is_decided, form.is_correction) {
        (false, _) => Vec::new(),
        (true, false) => vec![Entry::Result { battle, report }],
        (true, true) => vec![Entry::Correct(Correction::Result { battle, players, report, territory })],
    };
    if entry == form.stands { Vec::new() } else { entry }
}

fn fields(ui: &mut Ui, form: &mut Form, desk: &mut Desk) {
    let books = desk.club.books();
    let verb = if form.is_correction { "Correct" } else { "The result of" };
    ui.label(theme::title(format!("{verb} battle {}", form.battle), 22.0));
    ui.horizontal_wrapped(|ui| {
        for winner in [Some(Side::Attacker), Some(Side::Defender), None] {
            let words = winner.map_or("A draw".into(), |side| format!("{} won", books[form.players[side]].name));
            if ui.radio(form.is_decided && form.report.winner == winner, words).clicked() {
                (form.is_decided, form.report.winner) = (true, winner);
            }
        }
    });
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, side) in columns.iter_mut().zip(Side::BOTH) {
            ui.vertical(|ui| {
                let player = &mut form.players[side];
                ui.horizontal(|ui| {
                    theme::crest(ui, books[*player].clan, 24.0);
                    match form.is_correction {
                        true => pick(
                            ui,
                            &format!("The {side}"),
                            180.0,
                            player,
                            books.players().map(|it| (it.id, it.name.clone())),
                        ),
                        false => _ = ui.add(Label::new(theme::title(&books[*player].name, 15.0)).truncate()),
                    }
                });
                toll(ui, &mut form.report.sides[side], books, form.battle, *player);
            });
        }
    });
    if form.is_correction {
        ui.separator();
        if form.territory.is_some() && form.report.winner.is_some() {
            ui.horizontal(|ui| {
                ui.label("The territory won");
                pick(
                    ui,
                    "The territory won",
                    190.0,
                    &mut form.territory,
                    Territory::ALL.map(|it| (Some(it), it.name().into())),
                );
            });
        }
        if ui.button("It was never fought").clicked() {
            let warning = "The battle is struck out, with all that came of it. Later battles stand.";
            desk.confirm("Strike it out", warning, Entry::Correct(Correction::StrikeBattle(form.battle)));
        }
    }
}

fn toll(ui: &mut Ui, toll: &mut Toll, books: &Books, battle: u32, player: PlayerId) {
    let (estate, force) = (books.estate_before(player, battle), &books[player].force);
    ui.checkbox(&mut toll.dishonoured, "Took a Dishonour card");
    if toll.cleansed || estate.realm.dishonour > 0 && estate.realm.holds(Territory::Shrine) > 0 {
        ui.checkbox(&mut toll.cleansed, "The Shrine rid him of his old one");
    }
    let spies = u8::try_from(estate.realm.holds(Territory::Spies)).unwrap_or(u8::MAX).max(toll.spies_caught);
    if spies > 0 {
        ui.add(Slider::new(&mut toll.spies_caught, 0..=spies).text("spies caught"));
    }
    for post in force.serving() {
        let (name, before) = (&force[post].name, toll.card_of(post));
        ui.label(theme::faded(format!("{name} keeps")));
        let open =
            Skill::ALL.into_iter().filter(|&skill| Some(skill) == before || estate.can_keep(Keepsake { post, skill }));
        let all = [(None, "No new card".to_owned())]
            .into_iter()
            .chain(open.map(|it| (Some(it), format!("{} ({})", it.name(), it.kind()))));
        let mut card = before;
        pick(ui, &format!("{}: {name}'s new card", books[player].name), 230.0, &mut card, all);
        if card != before {
            toll.cards.retain(|it| it.post != post);
            toll.cards.extend(card.map(|skill| Keepsake { post, skill }));
        }
    }
}
